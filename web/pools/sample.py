"""An invented party, with foes to meet, wounds to tend and lessons to buy."""

from dataclasses import replace

from rules.campaign import Campaign, Entry, settle
from rules.dice import RandomDice
from rules.pools import play, training
from rules.pools.character import Character, Gear, Skill
from rules.pools.fighter import quick_foe
from rules.pools.lineup import Line, Lineup, assemble
from rules.pools.melee import Melee
from rules.pools.wounds import Health
from web.pools.melee import wording
from web.ui.bouts import settlement
from web.wording.figures import listed

_PARTY = ("1", "2", "3", "4")
_GOBLIN, _OGRE = "6", "7"
_EVENING = "2026-01-10T20:{:02}:00+00:00"
_SEED = 7
_AWARD = 12


def _armed(
    name: str, abilities: tuple[int, int, int], weapon: Gear, skill: int, armour: Gear, drill: int
) -> Character:
    """`skill` and `drill` are his dice in the weapon's skill and the armour's."""
    athletics, reaction, health = abilities
    skills = Skill(weapon.skill, skill), Skill(armour.skill, drill, "Reaction")
    return Character(
        name,
        athletics,
        reaction,
        Health.full(health),
        skills=tuple(each for each in skills if each.dice),
        weapons=(weapon,),
        armours=(armour,),
        wielded=0,
        worn=0,
    )


def _cast() -> list[Character]:
    leather, mail = Gear("Leather jack", "Light armour", 1), Gear("Mail shirt", "Mail", 2)
    hide = Gear("Hide", "Light armour", 1)
    brenna = _armed("Brenna", (5, 2, 4), Gear("Bearded axe", "Axe", 2), 5, mail, 1)
    corin = _armed("Corin", (4, 3, 3), Gear("Heirloom sword", "Sword", 2, magic=1), 4, leather, 1)
    ysolde = _armed("Ysolde", (4, 4, 3), Gear("Boar spear", "Spear", 2), 5, leather, 0)
    wat = _armed("Wat", (4, 3, 3), Gear("Short sword", "Sword", 1), 3, leather, 0)
    hale = _armed("Old Hale", (4, 2, 3), Gear("Drill sword", "Sword", 1), 8, mail, 3)
    goblin = _armed("Goblin", (4, 2, 2), Gear("Cleaver", "Blade", 1), 3, hide, 0)
    ogre = _armed("Ogre", (10, 2, 7), Gear("Gatepost", "Club", 5), 9, replace(hide, dice=2), 0)
    cast = [
        replace(brenna, player="Ada"),
        replace(corin, player="Ben"),
        replace(ysolde, player="Cleo"),
        replace(wat, player="Dev", notes="The ferryman’s boy. He wants lessons from Old Hale."),
        replace(hale, notes="Keeps the toll house, and teaches the sword for his supper."),
        replace(goblin, template=True),
        replace(ogre, template=True),
    ]
    marks = "xlux", "cyv9", "10hc", "ubyi", "lrvf", "4ea4", "4894"
    return [
        replace(each, identity=f"{mark}fordsample") for each, mark in zip(cast, marks, strict=True)
    ]


def _lineup(name: str, *foes: Line) -> Lineup:
    return Lineup(name, tuple(Line("Party", id) for id in _PARTY), foes)


def _begun(ford: Campaign, lineup: Lineup) -> Melee:
    return play.begin(assemble(lineup, ford.roster(Character)), lineup.terms, ford.rulings.pools)


def _with_melee(ford: Campaign, melee: Melee) -> Campaign:
    ford = ford.with_new_play(melee)
    text = f"{wording.title(melee)}. {wording.ending(melee)}"
    at = _EVENING.format(10 * len(ford.log))
    return ford.logged(Entry(at, "melee", text, who=_PARTY, rule="attack", bout=ford.newest))


def _applied(ford: Campaign) -> Campaign:
    after = settle(ford, ford.newest, "")
    text, working = settlement(ford, after)
    at = _EVENING.format(10 * len(ford.log))
    return after.logged(Entry(at, "melee", text, working, _PARTY, bout=ford.newest))


def _rewarded(ford: Campaign) -> Campaign:
    for id in _PARTY:
        ford = ford.with_sheet(id, training.award(ford.sheet(id, Character), _AWARD))
    text = f"{listed(ford.sheets[id].name for id in _PARTY)} are awarded {_AWARD} DP each."
    at = _EVENING.format(10 * len(ford.log))
    return ford.logged(Entry(at, "training", text, who=_PARTY, rule="training"))


def campaign() -> Campaign:
    """Wolves have been beaten off, and line-ups are ready for the goblins and the ogre."""
    wolves = _lineup(
        "Wolves", Line("Foes", stranger=quick_foe("Wolf", "Foes", 9, 2, 0, 2), count=4)
    )
    goblins = _lineup("Goblins at the ford", Line("Foes", _GOBLIN, count=6))
    ogre = _lineup("The ogre’s toll", Line("Foes", _OGRE), Line("Foes", _GOBLIN, count=2))
    ford = Campaign("sampleford", "The Ford at Dusk", lineups=(goblins, ogre))
    ford = ford.with_new_sheets(*_cast())
    ford = _with_melee(ford, play.play_to_end(_begun(ford, wolves), RandomDice(_SEED)))
    return _rewarded(_applied(ford))
