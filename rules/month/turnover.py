"""Who has died and who has come since the last month ended, however it came about."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.campaign import Campaign, Reckoning
from rules.dishonor.character import Character
from rules.dishonor.chronicle import Death, Newcomer
from rules.dishonor.duel import Duel


def _names(records: Iterable[Reckoning | Death], *, hidden: bool = True) -> set[str]:
    """Their identities. An old record has only a name."""
    return {each.identity or each.name for each in records if hidden or not each.hidden}


def _records(campaign: Campaign, *, hidden: bool) -> Iterator[set[str]]:
    """All whom earlier months record, with or without those `hidden` then. The likeliest first."""
    chronicles = campaign.chronicles.values()
    yield _names(_last_month(campaign), hidden=hidden)
    yield _names((dead for each in chronicles for dead in each.deaths), hidden=hidden)
    for lines in reversed(campaign.months[:-1]):
        yield _names(lines, hidden=hidden)
    # Format 2 recorded a death only in its duel.
    duels = (affair for each in chronicles if not each.deaths for affair in each.affairs)
    yield {side.name for each in duels for side in each.sides if side.dead}


def _not_among(sheets: Mapping[str, Character], records: Iterable[set[str]]) -> set[str]:
    """It looks no further into the records than it must."""
    left, unread = dict(sheets), iter(records)
    while left and (names := next(unread, None)) is not None:
        left = {id: e for id, e in left.items() if not (e.identity in names or e.name in names)}
    return set(left)


def _last_month(campaign: Campaign) -> tuple[Reckoning, ...]:
    return campaign.months[-1] if campaign.months else ()


def newly_dead(campaign: Campaign, sheets: Mapping[str, Character]) -> dict[str, Character]:
    """The dead who were alive when the last month ended, or of whom no month has any record."""
    dead = {id: sheet for id, sheet in sheets.items() if sheet.dead}
    absent = _not_among(dead, [_names(_last_month(campaign))])
    unrecorded = _not_among(dead, _records(campaign, hidden=True))
    return {id: sheet for id, sheet in dead.items() if id not in absent or id in unrecorded}


def death(sheet: Character, foe: str = "") -> Death:
    titles = tuple(post.name for post in sheet.posts)
    hidden = sheet.visibility == "hidden"
    return Death(sheet.name, sheet.social_level, sheet.identity, foe, sheet.club, titles, hidden)


def deleting(campaign: Campaign, id: str) -> Campaign:
    """Without that sheet. A death that no month has recorded yet is remembered."""
    sheet = campaign.current.get(id)
    if sheet and sheet.visibility == "hidden":
        from rules.month.publishing import hidden_for_good

        campaign = hidden_for_good(campaign, id)
    untold = newly_dead(campaign, {id: sheet}) if isinstance(sheet, Character) else {}
    deaths = (*campaign.untold_deaths, *map(death, untold.values()))
    return replace(campaign.without_sheet(id), untold_deaths=deaths)


def death_without_sheet(campaign: Campaign, duel: Duel, side: int) -> Death:
    """That of someone killed in a duel whose sheet has been deleted since.

    Format 2 had no `untold_deaths`, so in a month saved in it only the duel is left.
    """
    own, foe = duel.sides[side], duel.sides[1 - side]
    hidden = any(line.hidden and line.name == own.name for line in _last_month(campaign))
    return Death(own.name, own.social_level, foe=foe.name, hidden=hidden)


def newcomers(campaign: Campaign) -> Iterator[Newcomer]:
    """In the first month everyone is new, which is no news. The hidden arrive when they are shown.

    An heir is the next character of a player whose last has died.
    """
    everyone = campaign.roster(Character)
    in_town = {id: e for id, e in everyone.items() if e.visibility != "hidden" and not e.dead}
    new = _not_among(in_town, _records(campaign, hidden=False))
    latest: dict[str, Character] = {}
    for id, sheet in everyone.items():
        late, latest[sheet.player] = latest.get(sheet.player), sheet
        if id not in new:
            continue
        if sheet.player and late and late.dead and late.visibility != "hidden":
            yield Newcomer(sheet.name, late.name)
        elif campaign.months:
            yield Newcomer(sheet.name)
