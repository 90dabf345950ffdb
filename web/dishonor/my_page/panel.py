"""A Death Before Dishonor! character on his player's page: his rolls, his standing, his affairs."""

from contextlib import suppress

from markupsafe import Markup

from rules.campaign import Campaign
from rules.dishonor import matrix
from rules.dishonor.character import SKILLS, Character, Skill, require_on_feet
from rules.errors import RuleError
from rules.month import publishing
from rules.month.orders import Court
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import ByPost, OwnPage
from web.core.notices import Result, Tone
from web.core.panel import Panel
from web.dishonor import checks
from web.dishonor.fields import DIFFICULTY_CHOICES, LIMITS, modifier
from web.dishonor.friendly import waiting
from web.dishonor.month import dice_check
from web.dishonor.month.desk.events import announcements
from web.dishonor.month.desk.newcomers import vacancy
from web.dishonor.month.desk.post import take_own_orders
from web.dishonor.month.gazette.report import latest
from web.dishonor.month.orders import challenged
from web.dishonor.month.orders.call import abridged, with_call
from web.dishonor.month.orders.panel import section
from web.dishonor.month.orders.wording import month_name
from web.dishonor.my_page import heir, story
from web.dishonor.sheet.view import read_only, sheet_view
from web.exchange.messages import IncomingPost
from web.exchange.player_character import PlayerCharacter
from web.ui import player_characters
from web.ui.templating import render


def _form(desk: Desk, me: PlayerCharacter) -> Form:
    return desk.form(f"own-x{me.identity}", against="Average", modifier=0)


def _sheet(desk: Desk, me: PlayerCharacter) -> str:
    sheet, form, change = me.sheet_of(Character), _form(desk, me), 0
    with suppress(RuleError):
        change = modifier(form)
    opposition = matrix.OPPOSITION[form.choice("against", matrix.DIFFICULTIES)]
    targets = {skill: matrix.target(sheet.skill(skill) + change, opposition) for skill in SKILLS}
    rolls = render(
        "dishonor/my_page/rolls.html",
        view=sheet_view(sheet, me.rulings.dishonor),
        aims={skill: checks.aim(target, desk.settings.odds) for skill, target in targets.items()},
        identity=me.identity,
        form=form,
        difficulties=DIFFICULTY_CHOICES,
        limits=LIMITS,
        settings=desk.settings,
    )
    return read_only(sheet, me.rulings, Markup(rolls) if sheet.endurance > 0 else "")


def _affairs(desk: Desk, me: PlayerCharacter) -> str:
    sheet = me.sheet_of(Character)
    return render(
        "dishonor/my_page/affairs.html",
        sheet=sheet,
        identity=me.identity,
        shelf=Markup(story.shelf(desk, me)),
        orders=Markup(section(desk, me)),
    )


def _owing(campaign: Campaign) -> list[str]:
    owing, listed = Court(campaign).owing, publishing.listed(campaign)
    return [listed[id].name for id in owing if id in listed]


def _take(desk: Desk, post: IncomingPost) -> bool:
    is_challenged = challenged.take(desk, post)
    return take_own_orders(desk, post) or waiting.open_latest(desk, post) or is_challenged


@action
def on_test(desk: Desk, identity: str, skill: Skill) -> None:
    """A player's own roll goes in no campaign's log."""
    me = player_characters.find(desk, identity)
    sheet, form = me.sheet_of(Character), _form(desk, me)
    require_on_feet(sheet)
    difficulty, change = form.choice("against", matrix.DIFFICULTIES), modifier(form)
    roll = form.with_dice(desk.dice, lambda dice: dice.roll(2, "roll"))
    check = matrix.Check(sheet.skill(skill), matrix.OPPOSITION[difficulty], roll, change)
    worth = matrix.POINT_MODIFIER[difficulty]
    tone: Tone = "success" if check.success else "miss"
    working = checks.working(check, worth, difficulty, odds=desk.settings.odds)
    text = f"{sheet.name}’s {skill.capitalize()} {working}"
    desk.result = Result(text, (roll,), "check", tone, checks.at_a_glance(check, worth))


OWN_PAGE = OwnPage(
    sheet=_sheet,
    affairs=_affairs,
    story=lambda desk, me: heir.notice(desk, me) + Markup(story.latest(desk, me)),
    past=story.past,
    waiting=lambda desk: heir.first_characters(desk) + waiting.listing(desk),
    vacancy=vacancy,
    addressed=with_call,
    abridged=abridged,
    by_post=ByPost(
        name=lambda campaign: month_name(campaign, campaign.month_number),
        announcements=lambda desk: announcements(desk, "send"),
        owing=_owing,
        gazette=latest,
    ),
    received=dice_check.note_seal,
    month_called=lambda parcel: parcel.call.number if parcel.call else 0,
    codes=(waiting.CODES, challenged.CODES),
    take=_take,
    rolled_at="newcomer",
)


PANEL = Panel(__name__)
