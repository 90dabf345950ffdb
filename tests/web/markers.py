"""Each game's sample, with a marker in every private field.

A small number cannot be searched for, so there are two variants that differ in every private
value. Whatever is public must come out the same from both.
"""

from dataclasses import replace
from functools import cache

from rules.campaign import Campaign, Cleared, Lineage, Reckoning
from rules.dice import Roll
from rules.dishonor.attempts import Attempt, Attempted
from rules.dishonor.calendar import Month
from rules.dishonor.character import VALUES, Award, Character
from rules.dishonor.chronicle import (
    Affair,
    Chronicle,
    Death,
    Gazette,
    GazetteLetter,
    Meeting,
    Newcomer,
    News,
    Passage,
    PrivateReply,
    Side,
    Sighting,
)
from rules.dishonor.heard import Heard
from rules.dishonor.orders import Judgement, Orders, Week
from rules.dishonor.purse import Booking, Post, Purse
from rules.dishonor.rolls import Rolls
from rules.pools.character import Character as PoolsCharacter
from rules.pools.character import Gear, Part, Skill
from rules.pools.wounds import Health
from rules.reports.month import Report
from tests.seeded import seeded
from tests.web.months import resolve, sample_referee
from web.pools import sample

MARKER = "Zq-private"
SECRET = "5ec2e7" * 5
# The id and name of the referee's character who is hidden. Each is in a bout.
HIDDEN = {"dishonor": ("11", "Old Barnabé"), "pools": ("6", "Goblin")}


def leaks(text, game):
    name = HIDDEN[game][1]
    return [each for each in (MARKER, SECRET, name, name.removesuffix("é")) if each in text]


def _purse(n):
    return Purse(7000 + n, 70 + n, (Booking(n, f"{MARKER} booking {n}"),))


def _ledger(old, n):
    """The total is that of the old one, as an open sheet's is public."""
    return Award(n, f"{MARKER} award {n}"), Award(sum(each.points for each in old) - n, MARKER)


def _orders(old, n):
    week = Week("other", words=f"{MARKER} order {n}", judgement=Judgement(n, n, MARKER))
    return {id: Orders(2, (week,) * 4, n == 1, yields_at=n) for id in old}


def _attempted(n):
    attempt = Attempt(n, "judgement", MARKER, "etiquette", n, 8, n)
    return Attempted(MARKER, "a", attempt, Roll(2, 7), 7, 0)


_ON_ANY_SHEET = {
    "notes": lambda old, n: f"{MARKER} note {n}",
    "player": lambda old, n: old and f"{MARKER} player {n}",
    "private_past": lambda old, n: f"{SECRET}{n}",
    # Set by `planted`, as it decides what else is private.
    "visibility": lambda old, n: old,
}
# For each private field, its new value from the old one and the variant's number.
PLANTS = {
    Campaign: {
        "log": lambda old, n: tuple(
            replace(e, text=f"{MARKER} {n}", working=(MARKER,)) for e in old
        ),
        "orders": _orders,
        "heard": lambda old, n: (Heard("a", "b", n, 1, f"{SECRET}{n}", waiting=MARKER),),
        "lineage": lambda old, n: Lineage({MARKER: n}, MARKER, receipts=(MARKER,)),
        "reports": lambda old, n: {"1": (Report("a", MARKER, 1, n, n),)},
        "untold_deaths": lambda old, n: (Death(MARKER, n, hidden=True),),
        "withheld": lambda old, n: ((f"{MARKER} {n}", n),),
        "cleared": lambda old, n: {"1": Cleared((f"{SECRET}{n}",))},
        "lineups": lambda old, n: tuple(replace(e, name=f"{MARKER} {n} {e.name}") for e in old),
        # They leave one at a time, each as `shows_figures` allows.
        "bouts": lambda old, n: old,
    },
    Character: {
        **_ON_ANY_SHEET,
        "ledger": _ledger,
        "temper": lambda old, n: ("rake", "wit")[n - 1],
        "marks": lambda old, n: ("etiquette",) * n,
        "purse": lambda old, n: _purse(n),
    },
    Post: {"crowns": lambda old, n: 900 + n},
    PoolsCharacter: _ON_ANY_SHEET,
    Month: dict.fromkeys(("secret", "next_secret"), lambda old, n: f"{SECRET}0{n}"),
    Reckoning: {"ledger": _ledger, "purse": lambda old, n: _purse(n), "hidden": lambda old, n: old},
    Chronicle: {
        "secret": lambda old, n: f"{SECRET}0{n}",
        "affairs": lambda old, n: (Affair(n, "1", "swords", "first blood", (Side(MARKER),) * 2),),
        "meetings": lambda old, n: (Meeting(n, "1", MARKER, "wager", "etiquette", (MARKER,)),),
        "sightings": lambda old, n: (Sighting(n, MARKER, MARKER),),
        "rolls": lambda old, n: ((f"{SECRET}{n}", (Rolls(n, "swords", "12"),)),),
        "news": lambda old, n: (News(n, MARKER),),
        "attempts": lambda old, n: (_attempted(n),),
        "replies": lambda old, n: (PrivateReply(n, "a", MARKER, MARKER),),
        "deaths": lambda old, n: (Death(MARKER, n),),
        "newcomers": lambda old, n: (Newcomer(f"{MARKER} {n}"),),
        "letters": lambda old, n: (GazetteLetter(f"{MARKER} {n}", MARKER, True),),
    },
    Gazette: {},
    Passage: {"wordings": lambda old, n: (n,)},
}


def _plant(value, n):
    if isinstance(value, tuple):
        return tuple(_plant(each, n) for each in value)
    if isinstance(value, dict):
        return {key: _plant(each, n) for key, each in value.items()}
    if type(value) not in PLANTS:
        return value
    plants = PLANTS[type(value)]
    return type(value)(
        **{
            name: plants[name](held, n) if name in plants else _plant(held, n)
            for name, held in vars(value).items()
        }
    )


def _with_other_numbers(sheet, n):
    if isinstance(sheet, Character):
        numbers = {name: 70 + n for name in VALUES if name != "social_level"}
        posts = tuple(replace(post, points=n) for post in sheet.posts)
        return replace(
            sheet, **numbers, endurance=4000 + n, ledger=(Award(n, MARKER),), posts=posts
        )
    gear, skills = (Gear(MARKER, MARKER, n, n),), (Skill(MARKER, n),)
    numbers = {"athletics": 20 + n, "reaction": 20 + n, "health": Health(20 + n, n), "dp": n}
    lists = {"extra_abilities": (Part(MARKER, n),), "weapons": gear, "armours": gear}
    return replace(sheet, **numbers, **lists, skills=skills, wielded=0, worn=0)


@cache
@seeded("markers")
def _played(game):
    if game == "pools":
        return sample.campaign()
    return resolve(sample_referee()).tap("Write the Gazette").campaign


def planted(game, n):
    campaign, hidden = _played(game), HIDDEN[game][0]
    sheets = {
        id: sheet if sheet.player else _with_other_numbers(sheet, n)
        for id, sheet in campaign.sheets.items()
    }
    assert sheets[hidden].name == HIDDEN[game][1]
    sheets[hidden] = replace(sheets[hidden], visibility="hidden")
    if game == "dishonor":
        sheets["1"] = replace(sheets["1"], posts=(Post("Cornet", 1),))
    return _plant(replace(campaign, sheets=sheets), n)
