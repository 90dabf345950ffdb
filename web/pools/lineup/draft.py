"""The line-up's form: the party as ticks, and the foes as lines."""

from collections.abc import Iterable, Mapping

from rules.errors import RuleError
from rules.pools import play
from rules.pools.character import Character
from rules.pools.lineup import Line, Lineup, assemble
from rules.pools.melee import MAX_FIGHTERS, Melee
from web.core.desk import Desk
from web.pools.lineup import lines
from web.pools.rows import Rows
from web.pools.wording import TERMS

FIRST = {"party": "The party", "foes": "The foes"}


class LineupDraft:
    """Untouched, it pits the players' characters, or else the first sheet, against a likely foe."""

    def __init__(self, desk: Desk) -> None:
        self._options = desk.campaign.rulings.pools
        self.roster = desk.campaign.roster(Character)
        self.form = form = desk.form("lineup", terms="down", first="party", foe="0").with_sheets_in(
            "who-*", "all-who-*", "foe-*-who"
        )
        self.foes = Rows(form, "foe")
        self.menus = lines.menus(self.roster, form.choice("terms", TERMS))
        self.fit = {
            id: sheet
            for id, sheet in self.roster.items()
            if not sheet.template and sheet.health.state == "up"
        }
        # Who can be ticked. The samples stand in while there is nobody else.
        self.candidates = self.fit | {
            key: sheet
            for key, sheet in lines.SAMPLES.items()
            if not self.fit or form.typed.get(f"who-{key}")
        }
        self._suggest()

    def _suggest(self) -> None:
        form, usual = self.form, lines.usual_source(self.roster)
        party = [id for id, sheet in self.fit.items() if sheet.player]
        if not 0 < len(party) < MAX_FIGHTERS:
            party = list(self.candidates)[:1]
        for prefix in self.foes.prefixes:
            form.suggest({"who": usual, "count": 1, "side": lines.FOES}, prefix)
        if usual == lines.QUICK and len(self.candidates) <= 2 and len(party) == 1:
            offered = dict(self.menus.sources)
            others = (id for id in (*self.candidates, *reversed(lines.SAMPLES)) if id in offered)
            form.suggest({"foe-0-who": next((id for id in others if id not in party), usual)})
        form.suggest({f"who-{id}": True for id in party})
        # "Them all" means all who are not among the foes, whichever is chosen first.
        foes = self.foe_sheets
        ticked = (id for id in self.candidates if f"all-who-{id}" in form.typed)
        form.suggest({f"who-{id}": id not in foes for id in ticked})

    @property
    def foe_sheets(self) -> set[str]:
        return {self.form.text(f"{prefix}who") for prefix in self.foes.prefixes}

    @property
    def party(self) -> list[str]:
        return [id for id in self.candidates if self.form.flag(f"who-{id}")]

    def tick(self, ids: Iterable[str]) -> None:
        for id in ids:
            self.form.typed.pop(f"who-{id}", None)
            self.form.typed[f"all-who-{id}"] = "on"

    def untick(self) -> None:
        self._type({f"who-{id}": "" for id in self.party})
        self.form.forget("all-who-")

    def lineup(self, name: str = "Unnamed") -> Lineup:
        form, roster, terms = self.form, self.roster, self.menus.terms
        party = tuple(
            lines.of_sheet(form, f"party-{id}-", id, roster, terms, lines.PARTY)
            for id in self.party
        )
        foes = tuple(lines.read(form, prefix, roster, self.menus) for prefix in self.foes.prefixes)
        if (count := sum(line.count for line in (*party, *foes))) > MAX_FIGHTERS:
            raise RuleError(
                f"That makes {count} fighters; a melee holds {MAX_FIGHTERS}.", "fighters"
            )
        if len({line.side for line in (*party, *foes)}) < 2:
            raise RuleError("Tick someone for the party, and give them a foe.", "fighters")
        return Lineup(name, party, foes, terms, form.choice("first", FIRST) == "foes")

    def melee(self) -> Melee:
        lineup = self.lineup()
        return play.begin(assemble(lineup, self.roster), lineup.terms, self._options)

    def tidy(self) -> None:
        """The next melee starts from the usual terms and orders, with the same fighters."""
        orders = (prefix + each for prefix in self.foes.prefixes for each in ("counter", "yields"))
        self.form.forget("terms", "first", "party-", *orders)

    def load(self, lineup: Lineup) -> list[Line]:
        """Fill the form in from a saved line-up. Gives the lines that can no longer be used."""
        self.form.forget()
        self._type({field: "" for field in self.form.defaults if field.startswith("who-")})
        first = "foes" if lineup.foes_first else "party"
        self._type({"title": lineup.name, "terms": lineup.terms, "first": first, "foe": ""})
        absent = [line for line in lineup.party if line.sheet and line.sheet not in self.fit]
        gone = [line for line in lineup.foes if line.sheet and line.sheet not in self.roster]
        for line in lineup.party:
            if line not in absent:
                self._type({f"who-{lines.source(line)}": "on"})
                self._type(lines.orders_as_typed(line), f"party-{lines.source(line)}-")
        for line in lineup.foes:
            if line not in gone:
                self._type(lines.as_typed(line), self.foes.add())
        return absent + gone

    def _type(self, values: Mapping[str, object], prefix: str = "") -> None:
        self.form.typed.update({prefix + field: str(value) for field, value in values.items()})
