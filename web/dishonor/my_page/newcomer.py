"""A player rolls a character of his own, to send to a referee."""

from dataclasses import replace

from rules.campaign import Rulings
from rules.dishonor.character import STARTING_DICE, VALUES, roll_character
from rules.dishonor.newcomers import starting_purse
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.panel import Panel
from web.dishonor.fields import LIMITS
from web.exchange.links import Parcel
from web.storage.identities import new_identity
from web.ui import player_characters
from web.ui.templating import render


def _rulings(desk: Desk) -> Rulings:
    """Those of the table that he last heard from."""
    return next((each.rulings for each in player_characters.everyone(desk)), Rulings())


def _form(desk: Desk) -> Form:
    player = next(
        (each.sheet.player for each in player_characters.everyone(desk) if each.sheet.player), ""
    )
    return desk.form("newcomer", social_level=_rulings(desk).dishonor.start_level, player=player)


def view(desk: Desk, *_: str) -> str:
    return render(
        "dishonor/my_page/newcomer.html",
        desk=desk,
        form=_form(desk),
        throws=[(key, VALUES[key][0], count) for key, count in STARTING_DICE.items()],
        limits=LIMITS,
    )


@action
def on_roll(desk: Desk) -> None:
    form = _form(desk)
    name, player = form.line("name"), form.line("player", "The player’s name")
    level = form.number("social_level", *LIMITS.social_level, "Social Level")
    sheet, _ = form.with_dice(desk.dice, lambda dice: roll_character(name, level, dice))
    sheet = replace(
        sheet, player=player, identity=new_identity(), purse=starting_purse(_rulings(desk).dishonor)
    )
    me = player_characters.keep(desk, Parcel(Rulings(), (sheet,)), newcomer=True)
    form.forget()
    desk.tell(f"Rolled {name}: Social Level {level}, Endurance {sheet.endurance}.")
    desk.go("me", me.identity)


PANEL = Panel(__name__, view, tab="me")
