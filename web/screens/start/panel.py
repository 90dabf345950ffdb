"""`#/start`: a new campaign's name, game and players, and whatever its game asks besides."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from rules.campaign import Settings
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import GAMES, Game
from web.core.panel import Panel
from web.screens.players import adding
from web.storage.library import new_campaign
from web.ui.templating import render


def _open(desk: Desk) -> tuple[Form, Game[Any]]:
    form = desk.form("start")
    game = GAMES[form.choice("game", GAMES)]
    form.suggest(game.setup().defaults)
    return form, game


def view(desk: Desk, *_: str) -> str:
    form, game = _open(desk)
    return render(
        "screens/start/start.html",
        form=form,
        games=[(key, each.title) for key, each in GAMES.items()],
        asked=Markup(game.setup().fields(form)),
        players=adding.fields(form, game),
    )


@action
def on_start(desk: Desk) -> None:
    form, game = _open(desk)
    name = form.line("name", "The campaign’s name")
    campaign = replace(new_campaign(name), settings=Settings(games=(game.key,)))
    desk.library.add(game.setup().begun(campaign, form))
    joined = adding.add(desk, form, game) if form.text("players").strip() else ""
    form.forget()
    desk.dismissed.discard("backup")
    desk.tell(f"{name} is open. {joined}".strip())
    desk.go("sheets")


PANEL = Panel(__name__, view, tab="sheets", heading="A new campaign")
