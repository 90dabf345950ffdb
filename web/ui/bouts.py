"""What every kind of bout shares: finding one, logging its steps and settling it."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from markupsafe import Markup

from rules import campaign as rules
from rules.campaign import AnyPlay, Bout, Campaign, Playable, Sheet
from rules.dice import Roll
from rules.errors import MAX_REASON, RuleError
from web.core.actions import action
from web.core.changes import departures, differences
from web.core.desk import Desk
from web.core.games import Link, bout_kind
from web.core.panel import Panel
from web.exchange.markup.sections import NOT_OVER

LISTED = 8
AS_TOLD = "As its sender tells it"


class Shown(NamedTuple):
    """What every bout's template needs. With no `id`, the bout is only on show."""

    id: str
    title: str
    over: bool
    settled: str
    embedded: bool
    ending: str
    rulings: tuple[str, ...]
    changes: list[str]
    others: list[Link]
    # What became of it.
    fate: tuple[str, ...]
    source: str

    @property
    def hearsay(self) -> bool:
        return self.source == AS_TOLD

    @property
    def live(self) -> bool:
        """Whether it can still be played on or applied."""
        return bool(self.id) and not self.settled

    @property
    def running(self) -> bool:
        return self.live and not self.over


def preview(desk: Desk, play: Playable, settled: str) -> Markup:
    """A bout that is in no campaign here, as its sender `settled` it."""
    return Markup(bout_kind(play).preview(desk, play, bool(settled) and not play.over))


def chosen(desk: Desk, kind: type[AnyPlay], id: str) -> tuple[str, AnyPlay] | None:
    """The bout that a route names; with no name, the newest that is not settled."""
    campaign = desk.campaign
    for key in [id] if id else reversed(campaign.open_bouts):
        if key in campaign.bouts and isinstance(play := campaign.play(key), kind):
            return key, play
    return None


def others(desk: Desk, kind: type[Playable], id: str = "") -> list[Link]:
    """The bouts of a kind other than `id`: the unsettled, then the newest reports."""
    bouts = desk.campaign.bouts
    waiting = [
        key for key in reversed(desk.campaign.open_bouts) if bouts[key].kind is kind and key != id
    ]
    # Beside a bout, only those that still need attention.
    newest = () if id else reversed(list(bouts))
    reports = (key for key in newest if bouts[key].kind is kind and bouts[key].settled)
    return [link(key, bouts[key]) for key in (*waiting[: 5 * LISTED], *islice(reports, LISTED))]


def route(id: str, play: Playable) -> str:
    return f"{bout_kind(play).route}/{id}"


def title(play: Playable) -> str:
    return bout_kind(play).title(play)


def link(id: str, bout: Bout) -> Link:
    return Link(route(id, bout.play), title(bout.play), _state(bout))


def _state(bout: Bout) -> str:
    if not bout.play.over:
        return "Abandoned" if bout.settled else "Under way"
    note = {"": " Not yet applied.", "practice": " (Practice)", "applied": ""}[bout.settled]
    return bout_kind(bout.play).ending(bout.play) + note


def shown(desk: Desk, id: str, play: Playable, abandoned: bool = False) -> Shown:
    """`abandoned` is for a bout with no `id`, as the campaign knows it of the others."""
    bout = desk.campaign.bouts[id] if id else Bout(play)
    settled = "practice" if abandoned else bout.settled
    return Shown(
        id,
        title(play),
        play.over,
        settled,
        embedded=bool(desk.embed),
        ending=bout_kind(play).ending(play) if play.over else "",
        rulings=departures(play.options),
        changes=foreseen(desk.campaign, play) if id and play.over and not settled else [],
        others=others(desk, type(play), id) if id and not desk.embed else [],
        fate=fate(desk.campaign, id) if id and settled else (),
        source=source(bout),
    )


def source(bout: Bout) -> str:
    """A campaign cannot vouch for a bout that came by link."""
    return AS_TOLD if bout.origin else ""


def fate(campaign: Campaign, id: str, *, public: bool = False) -> tuple[str, ...]:
    """What became of a bout. Its screen, its reports and its links all say this."""
    bout = campaign.bouts[id]
    if not bout.play.over:
        return ("Abandoned before its end. No sheet was changed." if bout.settled else NOT_OVER,)
    if not bout.settled:
        return ("Not yet applied to the sheets.",)
    if bout.settled == "practice":
        return ("Discarded as practice: no sheet was changed.",)
    if public:
        return ()
    # A settled bout's last entry is the one that settled it, with what it then did to the sheets.
    last = next((e for e in reversed(campaign.log) if e.bout == id), None)
    return (last.text, *last.working) if last else ("The result stands.",)


def foreseen(campaign: Campaign, play: Playable) -> list[str]:
    try:
        return _changes(campaign, rules.aftermath(campaign, play, _reason(play)))
    except RuleError as error:
        return [str(error)]


def _changes(before: Campaign, after: Mapping[str, Sheet]) -> list[str]:
    return [
        f"{sheet.name}: {'; '.join(differences(before.sheets[id], sheet))}."
        for id, sheet in after.items()
        if sheet is not before.sheets[id]
    ]


def _reason(play: Playable) -> str:
    return title(play)[:MAX_REASON]


def record(
    desk: Desk,
    id: str,
    play: Playable,
    text: str,
    rule: str,
    working: Iterable[str] = (),
    rolls: Iterable[Roll] = (),
    brief: str = "",
) -> None:
    """Save a step of the bout `id`, or with no `id` a new bout, and show it."""
    campaign = desk.campaign.with_play(id, play) if id else desk.campaign.with_new_play(play)
    id = id or campaign.newest
    desk.record(
        campaign,
        bout_kind(play).logged_as,
        text.strip(),
        working=working,
        who=play.sheet_ids,
        rule=rule,
        bout=id,
        rolls=rolls,
        rulings=departures(play.options),
        brief=brief,
    )
    desk.go(route(id, play))


@action
def on_settle(desk: Desk, id: str, apply: bool) -> None:
    settle(desk, desk.campaign, id, apply=apply)
    desk.go(route(id, desk.campaign.bouts[id].play))


def settle(desk: Desk, before: Campaign, id: str, *, apply: bool) -> None:
    """Apply or discard the bout `id` of `before`, as one step."""
    if id not in before.bouts:
        raise RuleError("That bout is no longer in the campaign.")
    play = before.play(id)
    campaign = rules.settle(before, id, _reason(play) if apply else None)
    text, working = settlement(desk.campaign, campaign)
    brief = "Applied." if working or campaign.sheets != desk.campaign.sheets else "Kept."
    if not apply:
        text, brief = (
            f"{title(play)} is {'discarded as practice' if play.over else 'abandoned'}.",
            "",
        )
    kind = bout_kind(play).logged_as
    desk.record(campaign, kind, text, working=working, who=play.sheet_ids, bout=id, brief=brief)


def settlement(before: Campaign, after: Campaign) -> tuple[str, tuple[str, ...]]:
    """The text and working of the log entry that applies a bout: what really changed."""
    changes = _changes(before, after.sheets)
    if len(changes) > 3:
        return f"Applied to {len(changes)} sheets.", tuple(changes)
    return f"Applied. {' '.join(changes) or 'No sheet changes.'}", ()


PANEL = Panel(__name__)
