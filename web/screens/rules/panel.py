"""The rules in brief, where the table also sets its options."""

from dataclasses import replace
from itertools import zip_longest

from rules.campaign import Rulings, Settings
from web.core.actions import action
from web.core.changes import all_departures
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import GAMES
from web.core.panel import Panel
from web.ui import rounds as by_round
from web.ui.templating import render
from web.wording.figures import listed
from web.wording.rulebook import Option


def _form(desk: Desk) -> Form:
    form = desk.form("options")
    for game in GAMES.values():
        for name, option in game.rulebook().options.items():
            value = getattr(getattr(desk.campaign.rulings, game.key), name)
            if option.by_round:
                by_round.suggest(form, value, option.limits[1])
            else:
                form.suggest({name: str(value)})
    return form


def _table_form(desk: Desk) -> Form:
    settings = desk.settings
    games = " ".join(settings.games)
    return desk.form(
        "table",
        games=games,
        real_dice=settings.real_dice,
        players_roll=settings.players_roll,
        no_odds=not settings.odds,
    )


def view(desk: Desk, wanted: str = "", *_: str) -> str:
    """The contents, unless `wanted` is a topic's key, "options" or "notices"."""
    if wanted == "notices":
        return render("screens/rules/notices.html")
    if wanted == "options":
        return render(
            "screens/rules/every_option.html",
            form=_form(desk),
            games=[GAMES[key] for key in desk.games],
            changed=all_departures(desk.campaign.rulings),
        )
    # A link to the other game's rule still finds it.
    for game in GAMES.values() if wanted else ():
        topics = game.rulebook().topics
        for topic, following in zip_longest(topics, topics[1:]):
            if topic.key == wanted:
                return render(
                    "screens/rules/topic.html",
                    game=game,
                    topic=topic,
                    following=following,
                    stated=topic.stated(getattr(desk.campaign.rulings, game.key)),
                    form=_form(desk),
                )
    return render(
        "screens/rules/rules.html",
        table=_table_form(desk),
        at_table=wanted == "table",
        games=[GAMES[key] for key in desk.games],
        game_choices=[
            ("", "Whichever has sheets"),
            *((g.key, g.title) for g in GAMES.values()),
            (" ".join(GAMES), "Both"),
        ],
        changed=all_departures(desk.campaign.rulings),
    )


def _value(form: Form, name: str, option: Option) -> object:
    if not option.choices:
        return form.number(name, *option.limits, option.label)
    choices = {str(value): value for value, _ in option.choices}
    if option.by_round:
        return by_round.chosen(form, list(choices))
    return choices[form.choice(name, choices)]


def adopt(desk: Desk, rulings: Rulings, text: str) -> None:
    if rulings != desk.campaign.rulings:
        desk.record(replace(desk.campaign, rulings=rulings), "campaign", text)


@action
def on_set(desk: Desk, game: str, name: str, rounds: int | None = None) -> None:
    form, rulings, option = _form(desk), desk.campaign.rulings, GAMES[game].rulebook().options[name]
    if rounds:
        form.typed["rounds"] = str(rounds)
    value = _value(form, name, option)
    options = replace(getattr(rulings, game), **{name: value})
    adopt(desk, replace(rulings, **{game: options}), f"Ruling set. {option.setting(value)}.")
    form.forget(name, "round-", "rounds")


@action
def on_reset(desk: Desk) -> None:
    adopt(desk, Rulings(), "Every option is back at its default.")
    _form(desk).forget()


def _settle_on(desk: Desk, settings: Settings) -> None:
    games = listed(GAMES[key].title for key in settings.games if key in GAMES)
    told = {
        "games": f"The campaign plays {games if settings.games else 'whichever game has sheets'}.",
        "real_dice": f"The table {'always uses' if settings.real_dice else 'may use'} real dice.",
        "players_roll": (
            "In a melee, players roll and Salle rolls the foes."
            if settings.players_roll
            else "In a melee, anyone’s real dice can be typed."
        ),
        "odds": f"The odds are {'shown' if settings.odds else 'hidden'}.",
    }
    changed = [told[name] for name in told if vars(settings)[name] != vars(desk.settings)[name]]
    if changed:
        desk.record(replace(desk.campaign, settings=settings), "campaign", " ".join(changed))


@action
def on_table(desk: Desk) -> None:
    form = _table_form(desk)
    games = tuple(form.text("games").split())
    _settle_on(
        desk,
        replace(
            desk.settings,
            games=games,
            real_dice=form.flag("real_dice"),
            odds=not form.flag("no_odds"),
            players_roll=form.flag("players_roll"),
        ),
    )
    form.forget()


@action
def on_real_dice(desk: Desk) -> None:
    _settle_on(desk, replace(desk.settings, real_dice=True))


@action
def on_players_roll(desk: Desk, only: bool) -> None:
    _settle_on(desk, replace(desk.settings, players_roll=only))


PANEL = Panel(__name__, view, tab="rules", heading="Rules")
