"""A player at the page, on CPython: he reads the real HTML and presses its real buttons."""

import json
from datetime import UTC, datetime

import lxml.html
from bs4 import BeautifulSoup

from rules.dice import RandomDice
from web.app import App
from web.core.desk import Desk
from web.site.sodium import SodiumCipher

SITE = "https://example.org/salle/"
NOW = datetime(2026, 3, 1, 20, 0, tzinfo=UTC)


def words(element):
    return " ".join(element.get_text().split())


def _words(node):
    return " ".join(node.text_content().split())


def _as_soup(node):
    html = lxml.html.tostring(node, encoding="unicode", with_tail=False)
    return BeautifulSoup(html, "lxml").find(node.tag)


class Player:
    """`store` stands where the browser's would: give two players one, and they are two tabs.

    Each starts as if the others were closed, unless he comes from `new_tab`.
    """

    def __init__(
        self,
        route="matrix",
        store=None,
        seed=1,
        here=SITE,
        carried="",
        framed=False,
        drafts="",
        **start,
    ):
        self.store = {} if store is None else store
        self.now = NOW
        self.storage = "working"
        self.app = App(Desk(RandomDice(seed), lambda: self.now, SodiumCipher()))
        self.effects, self.folds, self.drafts = [], [], drafts
        self.long_drafts = self.kept = self.last_screen = ""
        self._regions, self._typed, self._seen, self._page = {}, {}, None, None
        host = {"here": here, "base": ""}
        start = {"alone": True, **start}
        self.send(
            "page.start",
            route=route,
            host=host,
            framed=framed,
            carried=carried,
            drafts=drafts,
            **start,
        )

    @property
    def campaign(self):
        return self.app.desk.campaign

    @property
    def has_heard(self):
        """Whether he has seen all that other tabs wrote."""
        return self.store == self._seen

    @property
    def page(self):
        if self._page is None:
            self._page = BeautifulSoup(self._html(*self._regions), "lxml")
        return self._page

    def _html(self, *ids):
        return "".join(f'<div id="{id}">{self._regions[id]}</div>' for id in ids)

    def _nodes(self, *ids):
        """Bare lxml is many times quicker than `page`, so tapping, typing and reading use it."""
        return lxml.html.document_fromstring(self._html(*ids or self._regions))

    @property
    def text(self):
        return _words(self._nodes("view"))

    @property
    def result(self):
        return _words(self._nodes("result"))

    @property
    def alerts(self):
        return _words(self._nodes("alerts"))

    def send(self, action, /, **args):
        message = {"action": action, "args": args, "typed": self._typed}
        message |= {"storage": self.storage, "persistent": False, "folds": self.folds}
        if self.store != self._seen:
            message["records"] = self.store
        reply = self.app.receive(json.loads(json.dumps(message)))
        for key, text in reply.writes.items():
            self.store.pop(key, None) if text is None else self.store.update({key: text})
        self._typed, self._page = {}, None
        if action != "page.note":
            self._seen = dict(self.store)
        self._regions |= reply.regions
        self.effects += reply.effects
        self.drafts = reply.drafts.get("short", self.drafts)
        self.long_drafts = reply.drafts.get("long", self.long_drafts)
        self.kept = reply.kept or self.kept
        self.last_screen = reply.last_screen or self.last_screen
        self.route, self.reply = reply.route, reply
        assert not any("fault of its own" in html for html in reply.regions.values()), self.text
        return self

    def go(self, route):
        return self.send("page.go", route=route)

    def reload(self):
        self.send("page.note")
        kept = {"drafts": self.drafts, "left": [self.long_drafts], "kept": self.kept}
        return Player(self.route, self.store, seed=len(self.campaign.log), **kept)

    def new_tab(self, route="matrix", **options):
        return Player(route, self.store, alone=False, **options)

    def close(self):
        """Close the tab, and give the drafts that it leaves."""
        return self.send("page.note").drafts

    def unfold(self, key):
        self.folds.append(key)
        return self.send("page.redraw")

    def wait(self):
        """Let background work finish."""
        while self.reply.busy:
            self.send("page.work")
        return self

    def _best(self, elements, name, name_of, nth):
        exact = [each for each in elements if name_of(each) == name]
        found = exact or [each for each in elements if name_of(each).startswith(name)]
        assert found, f"No {name!r} among {[name_of(each) for each in elements]}"
        return found[nth]

    def buttons(self):
        return self.page.select('button[data-action]:not([disabled]), a[href^="#/"]:not([target])')

    def tap(self, name, nth=0):
        """Press the button or link with this name, or failing that one whose name starts so."""
        buttons = self._nodes().xpath(
            '//button[@data-action and not(@disabled)] | //a[starts-with(@href, "#/")]'
        )
        found = self._best(buttons, name, lambda each: each.get("aria-label") or _words(each), nth)
        return self.press(_as_soup(found))

    def press(self, element):
        if element.name == "a":
            return self.go(element["href"][2:])
        return self.send(element["data-action"], **json.loads(element.get("data-args", "{}")))

    def control(self, label, nth=0):
        found = self._best(self.page.select("label"), label, words, nth)
        return self.page.find(id=found["for"]) if found.get("for") else found.input

    def value(self, label, nth=0):
        control = self.control(label, nth)
        if control.name == "select":
            return words(control.find(selected=True))
        return (
            control.get_text().removeprefix("\n")
            if control.name == "textarea"
            else control["value"]
        )

    def fill(self, label, value="on", nth=0):
        """Type in a field, choose an option by its text, or tick a box or a choice."""
        nodes = self._nodes()
        found = self._best(nodes.xpath("//label"), label, _words, nth)
        id = found.get("for")
        control = _as_soup(nodes.get_element_by_id(id) if id else found.find(".//input"))
        if control.name == "select":
            value = self._best(control.select("option"), value, words, 0)["value"]
        elif control.get("type") == "radio":
            value = control["value"]
        return self.enter(control, value)

    def enter(self, control, value):
        form, field = control["name"].split(":")
        self._typed.setdefault(form, {})[field] = str(value)
        if control.has_attr("data-action"):
            return self.press(control)
        return self.send("page.redraw") if control.has_attr("data-live") else self

    def fill_in(self, values):
        for label, value in values.items():
            self.fill(label, value)
        return self

    def error_at(self, label, nth=0):
        """The message beside a field, or ""."""
        described = self.control(label, nth).get("aria-describedby")
        return words(self.page.find(id=described)) if described else ""

    def sheet(self, name):
        return next(sheet for sheet in self.campaign.sheets.values() if sheet.name == name)

    def open_sheet(self, name):
        return self.go("sheets").tap(name)


def with_samples(**options):
    """A player whose campaign has the five samples."""
    return Player("sheets", **options).tap("Add three samples").tap("Add the master and student")
