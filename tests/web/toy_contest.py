"""High Roll, a contest that Salle does not ship: each throws a die, and the highest gain 1 SP.

It is the worked example of "Adding a contest" in docs/architecture.md: its rules, its
`BoutKind`, and its panel.
"""

from collections import namedtuple
from dataclasses import dataclass, replace

from rules.dishonor import status
from rules.dishonor.character import Character
from rules.dishonor.options import Options
from web.core.actions import action
from web.core.games import BoutKind
from web.core.panel import Panel
from web.exchange.markup.sections import story, table
from web.ui import bouts
from web.ui.templating import environment
from web.wording.figures import listed

Thrower = namedtuple("Thrower", "id name arms", defaults=[""])


@dataclass(frozen=True)
class HighRoll:
    names: tuple[str, ...]
    sheet_ids: tuple[str, ...]
    options: Options
    throws: tuple[int, ...] = ()

    game = Character
    holds = ()

    @property
    def parts(self):
        return [*map(Thrower, self.sheet_ids or [""] * len(self.names), self.names)]

    def numbers(self, place, sheet):
        return {}

    def recast(self, ids):
        return replace(self, sheet_ids=tuple(ids))

    @property
    def over(self):
        return len(self.throws) == len(self.names)

    def best_of(self, values):
        pairs = zip(values, self.throws, strict=False)
        return [value for value, throw in pairs if throw == max(self.throws)]

    def among_strangers(self):
        return replace(self, sheet_ids=())

    def aftermath(self, sheets, reason):
        winners = [id for id in self.best_of(self.sheet_ids) if id in sheets]
        return {id: status.award(sheets[id], 1, reason) for id in winners}


def ending(play):
    return f"Highest: {listed(play.best_of(play.names))}."


KIND = BoutKind(
    route="high_roll",
    logged_as="contest",
    preview=lambda desk, play, abandoned: show(desk, "", play, abandoned),
    title=lambda play: "High Roll",
    terms=lambda play: "One die each",
    ending=ending,
    report=lambda play: [table("", ("Name", "Throw"), zip(play.names, play.throws, strict=False))],
    account=lambda play: story([f"{listed(play.names)} dice."], ending(play) if play.over else ""),
)

_PAGE = environment.from_string("""
{% import "ui/widgets.html" as ui %}
{% import "ui/bouts.html" as bouts %}
{% if bout %}
  {{ bouts.heading(bout, bout.title, play.throws|join(", ")) }}
  {% if bout.running %}{{ ui.button("Throw", "high_roll.throw", "primary", id=bout.id) }}{% endif %}
  {% if bout.over or bout.settled %}{{ bouts.verdict(bout) }}{% endif %}
  {{ bouts.tools(bout, "Another", "high_roll", "status") }}
{% else %}
  {{ ui.button("Begin", "high_roll.begin", "primary") }}
{% endif %}
""")


def show(desk, id, play, abandoned=False):
    return _PAGE.render(bout=bouts.shown(desk, id, play, abandoned), play=play)


def view(desk, id="", *_):
    found = bouts.chosen(desk, HighRoll, id)
    return show(desk, *found) if found else _PAGE.render(bout=None)


@action
def on_begin(desk):
    everyone = desk.campaign.roster(Character)
    names = tuple(sheet.name for sheet in everyone.values())
    play = HighRoll(names, tuple(everyone), desk.campaign.rulings.dishonor)
    bouts.record(desk, "", play, "High Roll begins.", "")


@action
def on_throw(desk, id: str):
    play = desk.campaign.unsettled(id, HighRoll)
    throw = desk.dice.roll(1).total
    text = f"{play.names[len(play.throws)]} throws {throw}."
    bouts.record(desk, id, replace(play, throws=(*play.throws, throw)), text, "")


PANEL = Panel(__name__, view, tab="contests")
