"""What is public (house). Whatever is shared or published is made from what this module gives.

Each value is built up from the fields that `PUBLIC` names, so a new field is private until it is
named there. The rulings, and a bout that `shows_figures`, pass whole.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from hashlib import sha256
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from rules.campaign import (
    MAX_SHEETS,
    Bout,
    Campaign,
    Entry,
    Playable,
    Reckoning,
    Rulings,
    Settings,
    Sheet,
)
from rules.dates import Date
from rules.dice import Roll
from rules.dishonor.calendar import Event, Month
from rules.dishonor.character import MAX_POINTS, VALUES, Award, Character
from rules.dishonor.chronicle import Chronicle, Gazette, Passage
from rules.dishonor.purse import Club, Post
from rules.faces import Face
from rules.month.sealing import unsealed
from rules.pools.character import Character as PoolsCharacter
from rules.pools.character import Gear, Part, Skill
from rules.pools.wounds import Health

Value = TypeVar("Value")

MOST_REPLAYS = 60

_WHO = "name", "identity", "arms", "revision", "public_past"
PUBLIC: Mapping[type, tuple[str, ...]] = {
    Campaign: (
        *("id", "name", "rulings", "settings", "serial", "for_players", "sheets", "faces"),
        *("month", "months", "clubs", "chronicles", "gazettes"),
    ),
    Settings: ("games", "real_dice", "odds", "players_roll", "site"),
    Face: ("id", "name", "arms", "social_level", "club", "titles", "dead"),
    Character: (*_WHO, *VALUES, "endurance", "cut_from", "dead", "club", "posts"),
    Post: ("name", "points"),
    PoolsCharacter: (
        *(*_WHO, "athletics", "reaction", "health", "extra_abilities", "skills"),
        *("weapons", "armours", "wielded", "worn", "dp", "template"),
    ),
    Health: ("dice", "points", "stable", "cut_from"),
    Part: ("name", "amount"),
    Skill: ("name", "dice", "ability"),
    Gear: ("name", "skill", "dice", "magic"),
    Month: ("date", "events"),
    Date: ("year", "month"),
    Event: ("week", "name", "kind", "skill", "difficulty", "prize", "monthly", "identity"),
    Club: ("name", "lowest_level", "dues", "points", "identity"),
    Reckoning: ("name", "level", "next_level", "identity"),
    # Not its facts, which the referee may have struck from the Gazette.
    Chronicle: ("date", "events", "next_seal", "seal", "corrected"),
    Gazette: ("title", "passages", "edition"),
    Passage: ("column", "key", "text", "own"),
}
# What a player may see of his own sheet, besides.
_HIS_OWN = "player", "ledger", "marks", "purse", "posts"


def _named(value: Value, **given: object) -> Value:
    """`value` with its public fields alone, all the way down, and any that are `given`."""
    held: Any = value
    if isinstance(value, tuple):
        held = tuple(map(_named, value))
    elif is_dataclass(value) and not isinstance(value, Rulings):
        names = [name for name in PUBLIC[held.__class__] if name not in given]
        held = held.__class__(**{name: _named(getattr(value, name)) for name in names}, **given)
    kept: Value = held
    return kept


def listed(campaign: Campaign) -> dict[str, Sheet]:
    """The sheets that may be named in a list: all but the hidden."""
    return {id: sheet for id, sheet in campaign.current.items() if sheet.visibility != "hidden"}


def open_ids(campaign: Campaign) -> set[str]:
    """Whose numbers are public: players' and open sheets, or all until a sheet names a player."""
    everyone = not campaign.has_players
    sheets = listed(campaign).items()
    return {id for id, sheet in sheets if everyone or sheet.player or sheet.visibility == "open"}


def face(id: str, sheet: Sheet) -> Face:
    if isinstance(sheet, PoolsCharacter):
        return Face(id, sheet.name, sheet.borne_arms, dead=sheet.health.state == "dead")
    titles = tuple(post.name for post in sheet.posts)
    level = sheet.social_level
    return Face(id, sheet.name, sheet.borne_arms, level, sheet.club, titles, sheet.dead)


def faces(campaign: Campaign) -> tuple[Face, ...]:
    """Everyone who may be listed."""
    return *(face(*each) for each in listed(campaign).items()), *_named(campaign.faces)


def ledger_total(points: int) -> tuple[Award, ...]:
    """A ledger's reasons can quote a private order."""
    return (Award(max(-MAX_POINTS, min(MAX_POINTS, points)), "In all"),) if points else ()


def open_sheet(sheet: Sheet) -> Sheet:
    """A sheet as anyone may see it if it is open, or if the referee shares that one sheet."""
    if isinstance(sheet, Character):
        return _named(sheet, ledger=ledger_total(sheet.status_points))
    return _named(sheet)


def omitted(sheets: Iterable[Sheet]) -> tuple[str, ...]:
    """The fields that `open_sheet` leaves out of these, as a link names them."""
    kinds = {type(sheet) for sheet in sheets}
    names = {name for kind in kinds for name in _private(kind)}
    if Character in kinds:
        names |= {f"posts.{name}" for name in _private(Post)}
    return tuple(sorted(names))


def _private(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in PUBLIC[kind]]


def own_sheet(sheet: Sheet) -> tuple[Sheet, tuple[str, ...]]:
    """A sheet as its own player may see it, and the fields that it omits."""
    his = {name: getattr(sheet, name) for name in _HIS_OWN if hasattr(sheet, name)}
    return _named(sheet, **his), tuple(name for name in _private(type(sheet)) if name not in his)


def standings(campaign: Campaign, lines: Iterable[Reckoning]) -> tuple[Reckoning, ...]:
    """A month's lines, less those of anyone hidden then or now. Only open sheets show points."""
    # An old line has a name and no identity.
    ids = {key: id for id, each in campaign.sheets.items() for key in (each.identity, each.name)}
    hidden, shown = campaign.sheets.keys() - listed(campaign), open_ids(campaign)
    return tuple(
        _named(line, ledger=ledger_total(line.points) if id in shown else ())
        for line in lines
        if (id := ids.get(line.identity or line.name)) not in hidden and not line.hidden
    )


def _as_written(names: set[str]) -> set[str]:
    """A sentence gives "le Comte" a capital, or takes that of "The Provost"."""
    raised = {name[:1].upper() + name[1:] for name in names}
    return names | raised | {name[:1].lower() + name[1:] for name in names if " " in name}


def _withheld(campaign: Campaign, since: int) -> set[str]:
    """Those deleted while hidden, in that month or later, unless someone listed has the name."""
    names = {name for name, month in campaign.withheld if month >= since}
    return names and names - {each.name for each in listed(campaign).values()}


def name_hider(
    campaign: Campaign, play: Playable | None = None, month: int = 0
) -> Callable[[str], str]:
    """Calls the hidden "a stranger" in a text.

    If it tells of a `play` or a `month`, so are those in it who have been deleted since.
    """
    known = listed(campaign)
    hidden = {id: sheet for id, sheet in campaign.sheets.items() if id not in known}
    names = {sheet.name for sheet in hidden.values()}
    if month:
        names |= _withheld(campaign, month)
    if play:
        names |= {each.name for each in play.parts if each.id in hidden}
        if deleted := {e.name for e in play.parts if e.id and e.id not in campaign.sheets}:
            names |= deleted & _withheld(campaign, 1)
    if not names:
        return str
    # "Jean Bart" is left whole though "Jean" is hidden.
    longer = {each.name for each in known.values() if any(name in each.name for name in names)}
    names, longer = _as_written(names), _as_written(longer)
    either = "|".join(map(re.escape, sorted(names | longer, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{either})(?!\w)")

    def stand_in(found: re.Match[str]) -> str:
        if found[0] not in names:
            return found[0]
        opens = found.string[: found.start()].rstrip()[-1:] in ".!?"
        # The stop that ends "Esq." may be ending its sentence too.
        rest = found.string[found.end() :].lstrip()[:1]
        stop = "." if found[0].endswith(".") and (not rest or rest.isupper()) else ""
        return ("A stranger" if opens else "a stranger") + stop

    return lambda text: pattern.sub(stand_in, text)


def shows_figures(campaign: Campaign, play: Playable) -> bool:
    """Dice give numbers away, so all in it must be open. One with no sheet is the referee's."""
    shown, hide = open_ids(campaign), name_hider(campaign, play)
    strangers = [each.name for each in play.parts if each.id not in campaign.sheets]
    # A template's copies have no sheet, but bear its name.
    if strangers and (campaign.has_players or any(hide(name) != name for name in strangers)):
        return False
    return all(id in shown for id in play.sheet_ids if id in campaign.sheets)


def replays(campaign: Campaign) -> dict[str, Bout]:
    """The newest of the bouts that were played out and applied, if they may be seen die by die."""
    newest = (
        (id, Bout(bout.play, "applied", month=bout.month))
        for id, bout in reversed([*campaign.bouts.items()])
        if bout.settled == "applied" and bout.play.over and shows_figures(campaign, bout.play)
    )
    return dict(reversed([*islice(newest, MOST_REPLAYS)]))


class Seen(NamedTuple):
    """Someone in a bout, as an onlooker knows him, and whether his numbers are `open`."""

    name: str
    arms: str
    open: bool


class Onlooker:
    """What anyone may know of a campaign's people, worked out once for any number of bouts."""

    def __init__(self, campaign: Campaign, month: int = 0) -> None:
        self._known, self._shown = listed(campaign), open_ids(campaign)
        self.hide = name_hider(campaign, month=month)

    def seen_in(self, play: Playable) -> list[Seen]:
        """Those in a bout, in its order. One whose sheet is deleted may have been hidden."""
        parts = play.parts
        unnamed = [
            place
            for place, each in enumerate(parts)
            if (each.id not in self._known if each.id else self.hide(each.name) != each.name)
        ]
        seen = [Seen(each.name, each.arms, each.id in self._shown) for each in parts]
        for number, place in enumerate(unnamed, 1):
            seen[place] = Seen(f"Stranger {number}" if unnamed[1:] else "A stranger", "", False)
        return seen


class SeenThrow(NamedTuple):
    """A lone roll as an onlooker knows it. Only a check has a `success`."""

    name: str
    of: str
    against: str
    success: bool | None
    roll: Roll | None = None
    target: str = ""
    score: int | None = None


def seen_throw(campaign: Campaign, entry: Entry) -> SeenThrow | None:
    """A roll that concerns anyone hidden is secret. With anyone closed, only its outcome shows."""
    throw, known = entry.throw, listed(campaign)
    if throw is None or not known.keys() >= set(entry.who):
        return None
    name = known[entry.who[0]].name if entry.who else ""
    success = throw.score is not None if throw.target else None
    seen = SeenThrow(name, throw.of, throw.against, success)
    if not open_ids(campaign) >= set(entry.who):
        return seen if throw.target else None
    if not entry.who and campaign.has_players:
        # The skill that was typed may be that of a referee's character.
        return seen._replace(roll=throw.roll)
    return seen._replace(roll=throw.roll, target=throw.target, score=throw.score)


def hidden_in_month(campaign: Campaign, number: int) -> set[str]:
    """The names that a month's Gazette withholds: of anyone hidden now, or when it ended."""
    known, deaths = listed(campaign), campaign.chronicles.get(str(number), Chronicle()).deaths
    # Someone deleted during the month is as the one before left him.
    months = campaign.months[max(0, number - 2) : number]
    then = {line.name: line.hidden for lines in months for line in lines}
    then |= {each.name: each.hidden for each in deaths}
    now = {sheet.name for id, sheet in campaign.sheets.items() if id not in known}
    return now | _withheld(campaign, number) | {name for name, hidden in then.items() if hidden}


def printed(campaign: Campaign, month: int, passages: Iterable[Passage]) -> tuple[Passage, ...]:
    """A Gazette names nobody hidden, whoever wrote it and whenever."""
    hide = name_hider(campaign, month=month)
    return tuple(_named(each, text=hide(each.text)) for each in passages)


def hidden_for_good(campaign: Campaign, id: str) -> Campaign:
    """Before a hidden sheet is deleted, as nothing would then say that his name is withheld."""
    sheet = campaign.sheets[id]

    def shows_him(line: Reckoning) -> bool:
        return not line.hidden and (line.identity or line.name) in (sheet.identity, sheet.name)

    def marked(month: tuple[Reckoning, ...]) -> tuple[Reckoning, ...]:
        if not any(map(shows_him, month)):
            return month
        return tuple(replace(each, hidden=True) if shows_him(each) else each for each in month)

    withheld = campaign.withheld
    if all(each.name != sheet.name for each in listed(campaign).values()):
        others = (each for each in withheld if each[0] != sheet.name)
        withheld = (*others, (sheet.name, campaign.month_number))[-MAX_SHEETS:]
    return replace(campaign, months=tuple(map(marked, campaign.months)), withheld=withheld)


def without_secrets(campaign: Campaign) -> Campaign:
    """Everything, private matter too, but for the secrets that format 2 stored."""
    chronicles = {number: replace(each, secret="") for number, each in campaign.chronicles.items()}
    return replace(unsealed(campaign), chronicles=chronicles)


def public_id(campaign: Campaign) -> str:
    """So that its public matter is never taken for a newer copy of the referee's campaign."""
    own_id = sha256(f"public {campaign.id}".encode()).hexdigest()[:12]
    return campaign.id if campaign.for_players else own_id


def public_matter(campaign: Campaign) -> Campaign:
    """Open sheets, the faces of closed ones, standings, announcements and Gazettes."""
    shown = open_ids(campaign)
    return _named(
        campaign,
        id=public_id(campaign),
        for_players=True,
        sheets={id: open_sheet(sheet) for id, sheet in campaign.current.items() if id in shown},
        faces=tuple(each for each in faces(campaign) if each.id not in shown),
        months=tuple(standings(campaign, month) for month in campaign.months),
        chronicles={number: _named(each) for number, each in campaign.chronicles.items()},
        gazettes={
            number: _named(each, passages=printed(campaign, int(number), each.passages))
            for number, each in campaign.gazettes.items()
        },
    )
