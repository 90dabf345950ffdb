"""The tabs that a phone has no room for."""

from web.desk import Desk
from web.panel import Panel
from web.ui.shell import tabs
from web.ui.templating import render


def view(desk: Desk, *_: str) -> str:
    return render("ui/shell/more.html", tabs=tabs.overflow(tabs.in_use(desk)))


PANEL = Panel(__name__, view, tab="more")
