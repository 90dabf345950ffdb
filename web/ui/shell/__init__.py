"""What surrounds the panels: the header, alerts, newest result and navigation."""

from collections.abc import Iterator
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from rules.dice import Roll
from rules.errors import RuleError
from web.core.desk import Desk
from web.core.games import Tab
from web.core.notices import Alert, Result
from web.storage import codec, history
from web.ui import panels, seasons
from web.ui.shell import front_door, reading, tabs
from web.ui.templating import render

# Safari clears a site's storage after a week away, so the prompt comes well before that.
BACKUP_AFTER = timedelta(days=3)
BACKUP_AFTER_ENTRIES = 50
DICE_SHOWN = 3
_AROUND_THE_VIEW = "nav", "bar", "front", "alerts", "result", "result-tools", "qr"

_STORAGE_FAULTS = {
    "blocked": "This browser is not letting Salle save.",
    "full": "This browser’s storage is full.",
    "waiting": "Salle is waiting for this browser’s storage: wake or close its other tabs.",
}


class Drawing(NamedTuple):
    """The HTML of each part of the page that can change, by id, and the view's slow work."""

    regions: dict[str, str]
    work: Iterator[bool] | None


def draw(desk: Desk, result_number: int = 0) -> Drawing:
    view, lit = panels.on_show(desk)
    if desk.only_watching:
        return Drawing({"view": view.html} | dict.fromkeys(_AROUND_THE_VIEW, ""), None)
    result = desk.result
    # A player's page has none of the referee's controls.
    in_use = tuple(tabs.in_use(desk))
    only_plays = all(tab.route != "sheets" for tab in in_use)
    as_player = lit in ("me", seasons.ROUTE) or desk.reading
    as_player |= only_plays and desk.route.partition("/")[0] in ("challenge", "rules")
    lit = reading.lit(desk) if lit == reading.READ else lit
    regions = {
        "view": view.html,
        "nav": _nav(in_use, lit),
        "bar": _bar(desk, as_player),
        "front": front_door.region(desk),
        "alerts": _part("alerts", desk=desk, alerts=dict(_alerts(desk, as_player))),
        "result": _part("result", result=result, number=result_number, thrown=_thrown(result)),
        "result-tools": _part(
            "result-tools",
            rule=result.rule if result and not desk.embed else "",
            undoable=result and desk.may_undo_result,
        ),
        "qr": _part("qr", code=_qr(desk.qr)) if desk.qr else "",
    }
    return Drawing(regions, view.work)


def _part(part: str, /, **context: object) -> str:
    return render(f"ui/shell/{part}.html", **context)


def _bar(desk: Desk, as_player: bool) -> str:
    return _part(
        "bar",
        as_player=as_player,
        reading=desk.reading,
        campaign=desk.shown_campaign,
        saving=desk.storage == "working",
        trail=history.trail(desk.library.records),
    )


@lru_cache(maxsize=32)
def _nav(in_use: tuple[Tab, ...], lit: str) -> str:
    return _part("nav", tabs=in_use, overflow=tabs.overflow(list(in_use)), lit=lit)


def _thrown(result: Result | None) -> tuple[Roll, ...]:
    """The dice that are shown beside a result, if they fit."""
    rolls = result.rolls if result else ()
    return rolls if 0 < sum(len(roll.faces) or 1 for roll in rolls) <= DICE_SHOWN else ()


def _qr(link: str) -> Markup:
    import segno

    code = segno.make(link, error="l", micro=False, mask=0, boost_error=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="QR code of the link"))


def _alerts(desk: Desk, as_player: bool) -> Iterator[tuple[str, Alert]]:
    if desk.question:
        yield "question", desk.question
    yield from desk.alerts.items()
    if desk.embed:
        return
    backup = Alert("", "Download a backup", "campaign.back_up")
    lasting = {f"aside-{id}": _set_aside(id, fault) for id, fault in desk.library.set_aside.items()}
    if fault := _STORAGE_FAULTS.get(desk.storage):
        text = f"{fault} Play goes on, but new work is lost when the page closes."
        lasting[desk.storage] = backup._replace(text=text)
    elif not as_player and _backup_is_due(desk):
        text = "Browsers can clear what they store, and your recent play has no backup."
        lasting["backup"] = backup._replace(text=text)
    yield from ((key, alert) for key, alert in lasting.items() if key not in desk.dismissed)


def _set_aside(id: str, fault: RuleError) -> Alert:
    text, download = (
        f"A saved campaign was set aside, untouched: {fault}.",
        ("Download it", "campaign.salvage"),
    )
    if isinstance(fault, codec.Newer):
        return Alert(text, *download, (("id", id),))
    return Alert(
        text, "Open what can be read", "campaign.open_readable", (("id", id),), second=download
    )


def _backup_is_due(desk: Desk) -> bool:
    log, backed_up = desk.campaign.log, desk.library.backed_up
    if len(log) <= backed_up or not desk.campaign.sheets or front_door.is_sample(desk.campaign.id):
        return False
    aged = log[backed_up].at < (desk.clock() - BACKUP_AFTER).isoformat()
    return aged or len(log) - backed_up >= BACKUP_AFTER_ENTRIES
