"""The sample campaign: a small invented court, caught in the middle of a busy month."""

from base64 import b32encode
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from rules.campaign import Campaign, Entry, Playable, Settings, settle
from rules.dice import SealedDice
from rules.dishonor import contests, duel, status, steeplechase
from rules.dishonor.character import VALUES, Character, Skill, fresh
from rules.dishonor.matrix import Difficulty
from web.core.games import bout_kind
from web.dishonor.month.sample import with_month

# A fixed evening, so that the sample is the same for everyone.
_WHEN = "2026-01-01T20:00:00+00:00"


class _Courtier(NamedTuple):
    """`values` are in the order of `VALUES`. With no `player`, he is the referee's."""

    name: str
    player: str
    values: tuple[int, ...]
    notes: str


# fmt: off
_COURT = (
    _Courtier("Armand de Brissac", "Ada", (15, 11, 10, 8, 13, 12, 5, 2, 4),
              "A younger son, with a good wrist and no prospects."),
    _Courtier("Célestine Aubry", "Ben", (10, 14, 13, 12, 10, 12, 2, 5, 6),
              "Rides to win, and bets on it."),
    _Courtier("Étienne Marchand", "Cleo", (12, 9, 15, 6, 11, 13, 4, 3, 3),
              "A gunsmith’s boy, who has tried every pistol that his father sold."),
    _Courtier("Gaspard Rochefeu", "Dev", (13, 12, 11, 5, 16, 12, 6, 1, 2),
              "Takes offence quickly, and explanations slowly."),
    _Courtier("Isaure de Valmont", "Elif", (9, 12, 10, 14, 9, 11, 1, 6, 9),
              "Has ended three careers with one eyebrow."),
    _Courtier("Lucien Delorme", "Finn", (11, 13, 12, 10, 11, 10, 3, 4, 5),
              "Owes his tailor, and dresses accordingly."),
    _Courtier("Margot Sansterre", "Gus", (14, 10, 12, 7, 12, 13, 4, 2, 3),
              "Teaches fencing by day. Does not say what she does by night."),
    _Courtier("Thibault d’Orsay", "Hana", (10, 15, 9, 11, 12, 11, 5, 3, 7),
              "Prefers horses to people, and both know it."),
    _Courtier("Captain Morvan", "", (14, 13, 13, 9, 13, 13, 6, 2, 6),
              "Of the Cardinal’s guard. Looking for a reason."),
    _Courtier("The Comtesse de Lys", "", (8, 11, 12, 17, 8, 10, 1, 6, 12),
              "Her Thursdays decide who is anybody."),
    _Courtier("Old Barnabé", "", (12, 8, 14, 4, 9, 9, 3, 1, 1),
              "Keeps the range, and holds the stakes."),
)
# fmt: on

# Status so far this month, by sheet: someone will rise, most will hold, and someone may fall.
_STATUS = (
    ("1", 3, "Seen at the Comtesse’s Thursday"),
    ("2", 7, "Gave a supper that is still talked of"),
    ("3", 12, "Stopped the Dauphin’s runaway coach"),
    ("5", 10, "An epigram, much repeated"),
    ("6", 5, "A new coat"),
    ("7", 4, "Disarmed a braggart"),
    ("8", 6, "Lent the King a horse"),
)


def campaign() -> Campaign:
    """A wager and a duel lie behind the court. A tournament and an exhibition are under way."""
    court = Campaign(
        "sample", "The Court of Belrive", settings=Settings(games=("dishonor",))
    ).with_new_sheets(*map(_sheet, _COURT))
    for id, points, reason in _STATUS:
        sheet = court.sheet(id, Character)
        court = court.with_sheet(id, status.award(sheet, points, reason))
        text = f"{sheet.name}: +{points} SP ({reason})."
        court = court.logged(Entry(_WHEN, "status", text, who=(id,), rule="status"))

    # Sealed dice fall the same way in every version of Python.
    dice = SealedDice(b"Belrive")
    shots = _entrants(court, "marksmanship", "2", "11", "6", "3")
    wager = contests.begin(
        "wager", "marksmanship", shots, ("Average",), prize=2, name="The Candle Wager"
    )
    court = _with_bout(court, steeplechase.play_out(wager, dice))
    quarrel = duel.Duel("swords", _sides(court, "4", "7"), "first blood")
    court = _with_bout(court, duel.fight(quarrel, dice))

    riders = _entrants(court, "horsemanship", "2", "5", "6", "8", "9")
    course: tuple[Difficulty, ...] = ("Easy", "Average", "Challenging")
    cup = contests.begin(
        "tournament", "horsemanship", riders, course, prize=3, name="The Queen’s Ribbon"
    )
    court = _with_bout(court, steeplechase.play_round(cup, dice))
    # A duel that could wound would hold its two men, and the month with them.
    show = duel.Duel("exhibition", _sides(court, "1", "9"), public=True)
    court = _with_bout(court, duel.begin(show))
    return with_month(court)


def _sheet(courtier: _Courtier) -> Character:
    return replace(
        fresh(courtier.name, dict(zip(VALUES, courtier.values, strict=True))),
        notes=courtier.notes,
        player=courtier.player,
        # Shaped like any other identity, which ends in a letter.
        identity=b32encode(sha256(courtier.name.encode()).digest()).decode().lower()[:7] + "x",
    )


def _entrants(court: Campaign, skill: Skill, *ids: str) -> list[contests.Entrant]:
    return [contests.entrant(court.sheet(id, Character), skill, id) for id in ids]


def _sides(court: Campaign, first: str, second: str) -> tuple[duel.Duellist, duel.Duellist]:
    one, other = (
        duel.duellist(court.sheet(id, Character), "swordsmanship", id) for id in (first, second)
    )
    return one, other


def _with_bout(court: Campaign, play: Playable) -> Campaign:
    """Add a bout and log it. One that is over is applied."""
    kind, court = bout_kind(play), court.with_new_play(play)
    title = kind.title(play)
    if play.over:
        court = settle(court, court.newest, title)
    text = f"{title}. {kind.ending(play)}" if play.over else f"{title} begins."
    return court.logged(Entry(_WHEN, kind.logged_as, text, who=play.sheet_ids, bout=court.newest))
