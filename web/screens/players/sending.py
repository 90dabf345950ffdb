"""`#/send`: "Send the month" asks what the players must be told, and gives their messages."""

from dataclasses import replace
from datetime import timedelta

from markupsafe import Markup

from rules.errors import RuleError
from web.core.actions import action
from web.core.desk import Desk
from web.core.forms import Form
from web.core.games import GAMES, ByPost
from web.core.panel import Panel
from web.exchange.post import seats
from web.screens.players import deliveries
from web.storage.keys import Keys
from web.ui.templating import render
from web.wording.days import day

_TIME_TO_ANSWER = timedelta(days=7)
_NAME_SHOWN = 40


def _by_post(desk: Desk) -> ByPost | None:
    """The month of whichever game has one, if that game has players here."""
    played = [each for each in desk.campaign.sheets.values() if each.player]
    months = (
        game.own_page().by_post
        for game in GAMES.values()
        if any(type(each) is game.sheet for each in played)
    )
    return next(filter(None, months), None)


def title(desk: Desk) -> str:
    return "Send the month" if _by_post(desk) else "Send the sheets"


def _due(desk: Desk) -> str:
    keys = desk.library.stored_keys
    return keys.due_in(desk.campaign.month_number) if keys else ""


def _form(desk: Desk) -> Form:
    usual = (desk.clock() + _TIME_TO_ANSWER).date().isoformat()
    return desk.form(f"send-m{desk.campaign.month_number}", due=_due(desk) or usual)


def _just_sent(desk: Desk) -> Keys | None:
    """None if the campaign has changed since, as the messages would then have another number."""
    keys = deliveries.current_keys(desk)
    return keys if keys and keys.sent == keys.count else None


def _heading(desk: Desk) -> str:
    month, due = _by_post(desk), day(_due(desk))
    name = month.name(desk.campaign) if month else "your sheets"
    return f"{desk.campaign.name[:_NAME_SHOWN]}, {name}." + (f" Orders by {due}." if due else "")


def view(desk: Desk, screen: str = "", *_: str) -> str:
    month = _by_post(desk)
    if screen == "reminder" and month:
        owing = month.owing(desk.campaign)
        text = deliveries.reminder(_heading(desk), owing) if owing else ""
        return render("screens/players/reminder.html", text=text)
    if screen == "messages" and (keys := _just_sent(desk)):
        return render(
            "screens/players/messages.html",
            title=title(desk),
            messages=deliveries.messages(
                desk, keys, _heading(desk), month and month.gazette(desk.campaign)
            ),
            month=month,
            site=desk.host.site,
            published=desk.settings.site,
        )
    keys = desk.library.stored_keys
    return render(
        "screens/players/send.html",
        title=title(desk),
        name=month.name(desk.campaign) if month else "",
        announcements=Markup(month.announcements(desk)) if month else "",
        form=_form(desk),
        number=desk.campaign.month_number,
        first=not (keys and keys.sent),
    )


@action
def on_send(desk: Desk, month: int) -> None:
    """Number the messages. From here on, the reports of every month gone by have gone out."""
    campaign, library, form = desk.campaign, desk.library, _form(desk)
    if month != campaign.month_number:
        raise RuleError("The month has changed since, in another tab. Look again before you send.")
    due = form.text("due").strip() if _by_post(desk) else ""
    if due and not day(due):
        raise RuleError("Give the day as year, month and day, such as 2026-03-08.", "due")
    deliveries.learn_keys(desk)
    keys = seats.numbered(campaign, library.keys, library.newest_step)
    if not any(deliveries.has_post(desk, each) for each in seats.everyone(campaign, keys)):
        raise RuleError("No living character has a player. Add the players first.")
    months_sent = max(keys.months_sent, month - 1)
    library.keep_keys(
        replace(keys, sent=keys.count, months_sent=months_sent, due=due, due_month=month)
    )
    form.forget()
    desk.go("send", "messages")


PANEL = Panel(__name__, view, tab="month")
