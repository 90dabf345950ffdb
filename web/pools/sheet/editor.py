"""Making a dice-pool sheet: typing it in and editing it."""

from dataclasses import replace

from rules.dice import MAX_DICE
from rules.errors import MAX_REASON, RuleError
from rules.pools.character import MAX_DP, Character, Gear, Skill
from rules.pools.wounds import MIN_HEALTH, Health, with_dice
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form, Prompt, fields_under
from web.core.panel import Panel
from web.pools.sheet import lists
from web.pools.wording import STATES
from web.ui import sheets
from web.ui.templating import render
from web.wording.figures import figure

_BLANK = Character("New", 3, 3, Health.full(3))
_PLAIN = ("name", "player", "visibility", "template", "athletics", "reaction", "dp", "notes")
# The names given to the gear of a simple fighter, and to its skills.
_WEAPON, _ARMOUR = "Weapon", "Armour"
_WEAPON_SKILL, _ARMOUR_SKILL = "Fighting", "Armour skill"


def _sheet(desk: Desk, id: str) -> Character:
    return _BLANK if id == "new" else desk.campaign.sheet(id, Character)


def _form(desk: Desk, id: str) -> Form:
    sheet = _sheet(desk, id)
    plain = {key: getattr(sheet, key) for key in _PLAIN}
    form = desk.form(f"fighter-{id}", **plain).belonging_to(id)
    form.suggest({"health_dice": sheet.health.dice, "health": sheet.health.points})
    if id == "new":
        form.suggest({"name": "", "health": ""})
    lists.suggest(form, sheet)
    return form


def _health(form: Form, old: Health) -> Health:
    health = with_dice(old, form.number("health_dice", 1, MAX_DICE, "Health dice"))
    if "health" not in form.typed:
        return health
    points = form.number("health", MIN_HEALTH, health.maximum, "Health", health.maximum)
    return Health(health.dice, points, health.stable and health.points <= points < 0)


def _simply_armed(form: Form, sheet: Character) -> Character:
    """A new fighter's three numbers stand for a weapon, its skill and an armour, put to use."""
    skill = lists.dice(form, "weapon_skill", "Weapon skill", blank=0)
    weapon = lists.dice(form, "weapon_dice", "Weapon dice", blank=0)
    armour = lists.dice(form, "armour_dice", "Armour dice", blank=0)
    with fields_under("save", otherwise="save"):
        if skill:
            sheet = replace(sheet, skills=(Skill(_WEAPON_SKILL, skill), *sheet.skills))
        if skill or weapon:
            weapons = Gear(_WEAPON, _WEAPON_SKILL, weapon), *sheet.weapons
            sheet = replace(sheet, weapons=weapons, wielded=0)
        if armour:
            armours = Gear(_ARMOUR, _ARMOUR_SKILL, armour), *sheet.armours
            sheet = replace(sheet, armours=armours, worn=0)
    return sheet


def _typed(form: Form, old: Character, name: str) -> Character:
    athletics = lists.dice(form, "athletics", "Athletics")
    reaction = lists.dice(form, "reaction", "Reaction")
    health, abilities = _health(form, old.health), lists.abilities(form)
    weapons, wielded = lists.gear(form, "weapons", old.wielded)
    armours, worn = lists.gear(form, "armours", old.worn)
    skills = lists.skills(form, armours)
    dp = form.number("dp", 0, MAX_DP, "Development Points", blank=0)
    player = form.optional_line("player", "The player’s name")
    with fields_under("notes", otherwise="save"):
        sheet = replace(
            old,
            name=name,
            athletics=athletics,
            reaction=reaction,
            health=health,
            extra_abilities=abilities,
            skills=skills,
            weapons=weapons,
            armours=armours,
            wielded=wielded,
            worn=worn,
            dp=dp,
            notes=form.text("notes"),
            template=form.flag("template"),
            player=player,
            visibility=sheets.visibility(form),
        )
    return _simply_armed(form, sheet)


def view(desk: Desk, id: str = "new", *_: str) -> str:
    form = _form(desk, id)
    try:
        preview = _typed(form, _BLANK, _BLANK.name) if id == "new" else None
    except RuleError:
        preview = None
    return render(
        "pools/sheet/editor.html",
        form=form,
        id=id,
        rows={key: lists.prefixes(form, key) for key in lists.KEYS},
        bases=lists.bases(form).items(),
        preview=preview,
    )


def _ask_before_felling(form: Form, old: Character, sheet: Character) -> None:
    """Whoever types −15 for a man on his feet may mean a wound of 15."""
    points = sheet.health.points
    if old.health.points >= 0 > points and form.text("felled") != str(points):
        form.typed["felled"] = str(points)
        raise Prompt(
            f"That sets Health to {figure(points)}, leaving {sheet.name} "
            f"{STATES[sheet.health.state]}. Save again if that is meant. "
            f"To take {-points} off, use Wound on the sheet.",
            "health",
        )


@action
def on_save(desk: Desk, id: str) -> None:
    old, form = _sheet(desk, id), _form(desk, id)
    sheet = _typed(form, old, form.line("name"))
    reason = form.optional_line("reason", "The reason", MAX_REASON)
    _ask_before_felling(form, old, sheet)
    if id == "new":
        sheets.add(desk, sheet, f"Added {sheet.name}.")
    else:
        sheets.save_edit(desk, id, sheet, reason, form=form)
    form.forget()


PANEL = Panel(__name__, view, tab="sheets", heading="Sheets")
