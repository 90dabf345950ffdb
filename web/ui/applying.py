"""Applying a bout that came by link to the open campaign: the offer, its warnings, and the deed."""

from collections.abc import Sequence
from dataclasses import fields
from typing import NamedTuple

from markupsafe import Markup

from rules import campaign as rules
from rules import linked
from rules.campaign import Campaign, Playable
from rules.errors import MAX_REASON, RuleError
from web.core.changes import departures
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import GAMES, bout_kind
from web.ui import bouts, holding
from web.ui.pickers import by_name
from web.ui.templating import render
from web.wording.figures import figure

# With more unknown than this, it is some other table's bout, and nobody is asked who they are.
MOST_ASKED = 4
_NOBODY = "nobody"


class SharedBout(NamedTuple):
    """A finished bout, the identities of those in it, and what it is known by."""

    play: Playable
    cast: Sequence[str]
    origin: str


def _form(desk: Desk, arrival: SharedBout) -> Form:
    return desk.form(f"apply-x{arrival.origin}").with_sheets_in("who-*")


def _matched(campaign: Campaign, arrival: SharedBout) -> list[str]:
    """A bout that began here and was played on among strangers goes back to its own sheets."""
    ids = linked.matched(campaign, arrival.play, arrival.cast)
    if not any(ids) and (twin := linked.twin(campaign, arrival.origin)):
        here, come = campaign.bouts[twin].play.parts, arrival.play.parts
        if [each.name for each in here] == [each.name for each in come]:
            return [each.id for each in here]
    return ids


def concerns(campaign: Campaign, arrival: SharedBout) -> bool:
    """Whether anyone in it has a sheet in this campaign."""
    return any(_matched(campaign, arrival))


def _recast(desk: Desk, arrival: SharedBout) -> Playable:
    """With each of those in it given his own sheet, or else the one that the referee chose."""
    form, offered = _form(desk, arrival), linked.candidates(desk.campaign, arrival.play)
    ids = _matched(desk.campaign, arrival)
    chosen = (form.text(f"who-{at}") for at in range(len(ids)))
    ids = [
        id or (by_hand if by_hand in offered else "")
        for id, by_hand in zip(ids, chosen, strict=True)
    ]
    return linked.recast(arrival.play, ids)


def _mismatches(campaign: Campaign, play: Playable, origin: str) -> list[str]:
    return [
        f"{each.name} played with {each.label} {figure(each.played)}; "
        f"the sheet has {figure(each.sheet)}."
        for each in linked.discrepancies(campaign, play, origin)
    ]


def _warnings(campaign: Campaign, play: Playable) -> list[str]:
    told = [
        f"{each.name} has the sheet of {sheet.name}."
        for each in play.parts
        if (sheet := campaign.sheets.get(each.id)) and sheet.name != each.name
    ]
    for key, ours in vars(campaign.rulings).items():
        for field in fields(ours) if type(ours) is type(play.options) else ():
            option = GAMES[key].rulebook().options[field.name]
            played, held = getattr(play.options, field.name), getattr(ours, field.name)
            if played != held and option.bears_on_results:
                told.append(
                    f"It was played with “{option.setting(played)}”; "
                    f"this campaign has “{option.setting(held)}”."
                )
    return told


def _applied(campaign: Campaign, play: Playable, arrival: SharedBout) -> tuple[Campaign, str]:
    taken, id = linked.take_in(campaign, play, arrival.origin)
    if mismatches := _mismatches(campaign, play, arrival.origin):
        raise RuleError(f"It cannot be applied. {' '.join(mismatches[:MOST_ASKED])}")
    return rules.settle(taken, id, bouts.title(play)[:MAX_REASON]), id


def _already_settled(campaign: Campaign, arrival: SharedBout, twin: str, *, spoil: bool) -> Markup:
    told: Sequence[str] = ("Its report has since been cleared out.",)
    same, route = True, ""
    if twin:
        play = campaign.bouts[twin].play
        same = play.among_strangers() == arrival.play.among_strangers()
        told, route = bouts.fate(campaign, twin) if spoil else (), bouts.route(twin, play)
    return Markup(render("ui/applied.html", campaign=campaign, same=same, told=told, route=route))


def offer(desk: Desk, arrival: SharedBout, action: str, *, spoil: bool = True) -> Markup:
    """A card whose button runs `action`, or nothing if the campaign has no sheet of this game.

    Unless it may `spoil` the ending, it keeps back what would change.
    """
    campaign = desk.campaign
    offered, twin = linked.candidates(campaign, arrival.play), linked.twin(campaign, arrival.origin)
    if linked.is_settled(campaign, arrival.origin):
        return _already_settled(campaign, arrival, twin, spoil=spoil)
    if not offered:
        return Markup()
    held, mismatches = Markup(), list[str]()
    try:
        play = _recast(desk, arrival)
        held = holding.offer(desk, play.holds, but=twin)
        mismatches = _mismatches(campaign, play, arrival.origin)
        warnings = _warnings(campaign, play)
        changes = bouts.foreseen(campaign, play) if spoil else None
    except RuleError as error:
        warnings, changes = [str(error)], None
    ids, names = _matched(campaign, arrival), [each.name for each in arrival.play.parts]
    unknown = {at: names[at] for at, id in enumerate(ids) if not id}
    free = {id: sheet for id, sheet in offered.items() if id not in ids}
    return Markup(
        render(
            "ui/applying.html",
            campaign=campaign,
            form=_form(desk, arrival),
            unknown=unknown,
            choices=((_NOBODY, "Nobody’s"), *by_name(free)) if len(unknown) <= MOST_ASKED else (),
            held=held,
            mismatches=mismatches,
            warnings=warnings,
            changes=changes,
            replaces=bool(twin),
            action=action,
        )
    )


def apply(desk: Desk, arrival: SharedBout) -> None:
    """Take the bout in and settle it, as one step that can be undone."""
    play = _recast(desk, arrival)
    campaign, id = _applied(desk.campaign, play, arrival)
    kind, warnings = bout_kind(play), _warnings(desk.campaign, play)
    told = f"{bouts.title(play)}. {bouts.source(campaign.bouts[id])}. {kind.ending(play)}"
    came = rules.Entry(desk.now, kind.logged_as, told, tuple(warnings), play.sheet_ids, bout=id)
    text, working = bouts.settlement(desk.campaign, campaign)
    desk.record(
        campaign.logged(came),
        kind.logged_as,
        text,
        working=working,
        who=play.sheet_ids,
        bout=id,
        rulings=departures(play.options),
    )
    _form(desk, arrival).forget()
    desk.go(bouts.route(id, play))
