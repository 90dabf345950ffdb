"""Who has died and who has come since the last month ended, however it came about."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.campaign import Campaign, Reckoning
from rules.dishonor.character import Character
from rules.dishonor.chronicle import Chronicle, Death, Newcomer
from rules.dishonor.duel import Duel


def _is_among(sheet: Character, keys: set[str]) -> bool:
    """An old record has a name and no identity."""
    return sheet.identity in keys or sheet.name in keys


def _keys(records: Iterable[Reckoning | Death]) -> set[str]:
    return {each.identity or each.name for each in records}


def _last_month(campaign: Campaign) -> tuple[Reckoning, ...]:
    return campaign.months[-1] if campaign.months else ()


def _known(campaign: Campaign, *, hidden: bool) -> set[str]:
    """All whom an earlier month records, with or without those who were `hidden` then."""
    keys: set[str] = set()
    for number, lines in enumerate(campaign.months, 1):
        chronicle = campaign.chronicles.get(str(number), Chronicle())
        records: list[Reckoning | Death] = [*lines, *chronicle.deaths]
        keys |= _keys(each for each in records if hidden or not each.hidden)
        # Format 2 recorded a death only in its duel.
        if not chronicle.deaths:
            keys |= {side.name for each in chronicle.affairs for side in each.sides if side.dead}
    return keys


def newly_dead(campaign: Campaign, sheets: Mapping[str, Character]) -> dict[str, Character]:
    """The dead who were alive when the last month ended, or of whom no month has any record."""
    if not (dead := {id: sheet for id, sheet in sheets.items() if sheet.dead}):
        return {}
    alive, known = _keys(_last_month(campaign)), _known(campaign, hidden=True)
    return {id: e for id, e in dead.items() if _is_among(e, alive) or not _is_among(e, known)}


def death(sheet: Character, foe: str = "") -> Death:
    titles = tuple(post.name for post in sheet.posts)
    hidden = sheet.visibility == "hidden"
    return Death(sheet.name, sheet.social_level, sheet.identity, foe, sheet.club, titles, hidden)


def deleting(campaign: Campaign, id: str) -> Campaign:
    """Without that sheet. A death that no month has recorded yet is remembered."""
    sheet = campaign.current.get(id)
    untold = newly_dead(campaign, {id: sheet}) if isinstance(sheet, Character) else {}
    deaths = (*campaign.untold_deaths, *map(death, untold.values()))
    return replace(campaign.without_sheet(id), untold_deaths=deaths)


def death_without_sheet(campaign: Campaign, duel: Duel, side: int) -> Death:
    """That of someone killed in a duel whose sheet has been deleted since."""
    own, foe = duel.sides[side], duel.sides[1 - side]
    hidden = any(line.hidden and line.name == own.name for line in _last_month(campaign))
    return Death(own.name, own.social_level, foe=foe.name, hidden=hidden)


def newcomers(campaign: Campaign) -> Iterator[Newcomer]:
    """In the first month everyone is new, which is no news. The hidden arrive when they are shown.

    An heir is the next character of a player whose last has died.
    """
    known = _known(campaign, hidden=False)
    latest: dict[str, Character] = {}
    for sheet in campaign.roster(Character).values():
        late, latest[sheet.player] = latest.get(sheet.player), sheet
        if sheet.visibility == "hidden" or sheet.dead or _is_among(sheet, known):
            continue
        if sheet.player and late and late.dead and late.visibility != "hidden":
            yield Newcomer(sheet.name, late.name)
        elif campaign.months:
            yield Newcomer(sheet.name)
