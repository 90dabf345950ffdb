"""The sample court's month: its clubs and purses, two events, and orders ready to resolve."""

from dataclasses import replace

from rules.campaign import Campaign
from rules.dates import Date
from rules.dishonor.calendar import Event, Month
from rules.dishonor.character import Character
from rules.dishonor.orders import Challenge, Judgement, Orders, Week
from rules.dishonor.purse import Club, Post, Purse

_LANTERN, _HERON = Club("The Green Lantern", 2, 5, 2), Club("The Silver Heron", 6, 15, 4)
_EVENTS = (
    Event(2, "The Provost’s Foils", "tournament", "swordsmanship", prize=3),
    Event(4, "The Belrive Chase", "steeplechase", "horsemanship", prize=2, monthly=True),
)

# Purse, club and posts, by sheet.
_MEANS: dict[str, tuple[Purse, str, tuple[Post, ...]]] = {
    "1": (Purse(30, 20), _LANTERN.name, ()),
    "2": (Purse(140, 45), _HERON.name, ()),
    "3": (Purse(22, 12), "", ()),
    "4": (Purse(9, 5), _LANTERN.name, (Post("Sergeant of the Watch", 1, 8),)),
    "5": (Purse(310, 70), _HERON.name, (Post("Lady of the Bedchamber", 4, 20),)),
    "6": (Purse(-85, 18), _LANTERN.name, ()),
    "7": (Purse(41, 0), "", (Post("Mistress of Arms", 0, 16),)),
    "8": (Purse(120, 40), "", ()),
    "9": (Purse(60, 0), _LANTERN.name, (Post("Captain of the Guard", 3, 25),)),
    "10": (Purse(900, 120), _HERON.name, ()),
}

_ENTER, _REST, _CAROUSE = Week("event"), Week("rest"), Week("carouse")
_COURT = Week("court", patron="10")
_FENCE, _RIDE = Week("train", "swordsmanship"), Week("train", "horsemanship")
_SHOOT, _BOW = Week("train", "marksmanship"), Week("train", "etiquette")
_PORTRAIT = Week(
    "other",
    words="Sit for my portrait, and hang it where the Comtesse must pass it",
    judgement=Judgement(
        2, -25, "A portrait of Isaure de Valmont has been hung, and much looked at."
    ),
)
_ORDERS = {
    "1": Orders(1, (_CAROUSE, _ENTER, _FENCE, _CAROUSE), triple_support=True),
    "2": Orders(1, (_RIDE, _COURT, _CAROUSE, _ENTER)),
    "3": Orders(
        1,
        (_SHOOT, _CAROUSE, _SHOOT, Week()),
        club=_LANTERN.name,
        challenges=(Challenge(3, "6", "pistols", "one exchange"),),
    ),
    "4": Orders(
        1,
        (_REST, _ENTER, _CAROUSE, _REST),
        challenges=(Challenge(1, "8", "swords", "until one yields"),),
        accepts="any",
    ),
    "5": Orders(1, (_COURT, _PORTRAIT, _BOW, Week()), challenges=(Challenge(3, "2", "repartee"),)),
    "6": Orders(1, (_CAROUSE, _ENTER, _SHOOT, _ENTER)),
    "7": Orders(1, (_FENCE, _ENTER, _FENCE, _BOW), challenges=(Challenge(4, "1"),)),
    "8": Orders(1, (_RIDE, _RIDE, _BOW, _ENTER), accepts="bloodless"),
    "9": Orders(1, (Week(), _ENTER, Week(), _ENTER)),
}


def with_month(court: Campaign) -> Campaign:
    options = replace(court.rulings.dishonor, purses=True, clubs=True, posts=True)
    provided = {
        id: replace(court.sheet(id, Character), purse=purse, club=club, posts=posts)
        for id, (purse, club, posts) in _MEANS.items()
    }
    date = Date(1631, 3)
    return replace(
        court,
        rulings=replace(court.rulings, dishonor=options),
        sheets={**court.sheets, **provided},
        log=tuple(replace(entry, date=date) for entry in court.log),
        month=Month(date, _EVENTS),
        clubs=(_LANTERN, _HERON),
        orders=_ORDERS,
    )
