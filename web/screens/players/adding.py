"""Adding players from a typed list. Each gets a seat, and a character if one is rolled for him."""

from typing import Any

from markupsafe import Markup

from rules.errors import RuleError
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import Game
from web.exchange.post import seats
from web.screens.players import typed_list
from web.ui.templating import render
from web.wording.figures import listed
from web.wording.names import folded

_ROLLED_BY = {"referee": "Rolled now", "player": "They roll their own"}


def fields(form: Form, game: Game[Any]) -> Markup:
    rolled_by = _ROLLED_BY.items() if game.setup().newcomer else ()
    return Markup(render("screens/players/adding.html", form=form, rolled_by=rolled_by))


def add(desk: Desk, form: Form, game: Game[Any]) -> str:
    """Say who was added. Anyone who has a living character already is left as he is."""
    if not (typed := typed_list.read(form.text("players"), "players")):
        raise RuleError("Type the players’ names, one on each line.", "players")
    campaign, keys, roll = desk.campaign, desk.library.keys, game.setup().newcomer
    playing = {folded(each.seat.player) for each in seats.everyone(campaign, keys) if each.living}
    new = [(player, name) for player, name in typed if folded(player) not in playing]
    if not new:
        return "They all have characters already."
    players = listed(player for player, _ in new)
    for player, name in new:
        if roll and (name or form.choice("rolled-by", _ROLLED_BY) == "referee"):
            campaign = campaign.with_new_sheets(roll(campaign, player, name, desk.dice))
        else:
            keys = seats.expecting(campaign, keys, player)
    desk.library.keep_keys(keys)
    if who := sorted(campaign.sheets.keys() - desk.campaign.sheets.keys(), key=int):
        text = f"Rolled {listed(campaign.sheets[id].name for id in who)}."
        desk.record(campaign, "sheet", text, who=who, rule="newcomers")
    return f"Added {players}."
