"""What has been typed into a form, laid over the form's defaults."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Self, TypeVar

from rules.dice import Dice, Roll, TypedDice
from rules.errors import RuleError, named, whole_number

Choice = TypeVar("Choice", bound=str)
Outcome = TypeVar("Outcome")

# Beside a typed field stands, under this prefix, what it held when the typing began.
WAS = "was:"
# The step that a form was drawn for, which is noted with whatever is typed into it.
STEP = "for-step"
_ROLL_THE_REST = "Type the other dice too, or press again and Salle will roll them."


class Prompt(RuleError):
    """A question that halts an action, though nothing is wrong."""


@dataclass
class SerialFields:
    """The serial numbers in a form, which an undo can free for another sheet or bout."""

    owner: str = ""
    sheet_fields: tuple[str, ...] = ()


class Form:
    """Templates draw their fields from this, and actions read the same values back.

    The page reports only the fields that were touched. The rest keep following their defaults,
    so a form left open never undoes a change that was made elsewhere.
    """

    def __init__(
        self,
        name: str,
        typed: dict[str, str],
        defaults: Mapping[str, object],
        refusal: RuleError | None = None,
        serials: SerialFields | None = None,
    ) -> None:
        self.name = name
        self.typed = typed
        self.defaults = {field: _as_text(value) for field, value in defaults.items()}
        self._refusal = refusal
        self._serials = serials or SerialFields()
        self._stale: dict[str, str] | None = None

    def belonging_to(self, id: str) -> Self:
        """Name the sheet or bout that this form is about."""
        self._serials.owner = id
        return self

    def with_sheets_in(self, *patterns: str) -> Self:
        """Name the menus whose value is a sheet's id, and the tick boxes whose name ends in one."""
        self._serials.sheet_fields = patterns
        return self

    def for_step(self, step: str) -> Self:
        """Real dice serve the step that they were typed for, and are not read at any other."""
        if self.typed.get(STEP, step) != step:
            # A copy, as a view changes nothing. `drop_stale_dice` does so at the next tap.
            self._stale, self.typed = self.typed, dict(self.typed)
            self.forget(STEP, "dice-")
        self.defaults[STEP] = step
        return self

    def drop_stale_dice(self) -> None:
        if self._stale is not None:
            self.typed, self._stale = self._stale, None
            self.forget(STEP, "dice-")

    def suggest(self, defaults: Mapping[str, object], prefix: str = "") -> None:
        """Add defaults that depend on other fields."""
        self.defaults |= {prefix + field: _as_text(value) for field, value in defaults.items()}

    def id(self, field: str) -> str:
        return f"{self.name}--{field}"

    def text(self, field: str) -> str:
        return self.typed.get(field, self.defaults.get(field, ""))

    def line(self, field: str, label: str = "The name", limit: int = 60) -> str:
        return named(self.text(field).strip(), label, field, limit)

    def optional_line(self, field: str, label: str = "The name", limit: int = 60) -> str:
        return self.text(field).strip() and self.line(field, label, limit)

    def flag(self, field: str) -> bool:
        return bool(self.text(field))

    def number(self, field: str, low: int, high: int, label: str, blank: int | None = None) -> int:
        if blank is not None and not self.text(field).strip():
            return blank
        return whole_number(self.text(field), low, high, label, field)

    def choice(self, field: str, options: Iterable[Choice]) -> Choice:
        """What is chosen. If that is no longer on offer, the default or else the first."""
        offered = {str(option): option for option in options}
        for wanted in (self.text(field), self.defaults.get(field)):
            if wanted in offered:
                return offered[wanted]
        return next(iter(offered.values()))

    def error(self, field: str) -> str:
        return str(self._refusal) if self._refusal and self._refusal.field == field else ""

    @property
    def prompting(self) -> bool:
        return isinstance(self._refusal, Prompt)

    def forget(self, *prefixes: str) -> None:
        """Go back to the defaults: in the fields that start so, or in all."""
        for field in list(self.typed):
            if field.removeprefix(WAS).startswith(prefixes or ""):
                del self.typed[field]

    def keep_only(self, *patterns: str) -> None:
        """Go back to the defaults in all other fields, as the form for a new bout does."""
        for field in list(self.typed):
            if not any(fnmatchcase(field.removeprefix(WAS), each) for each in patterns):
                del self.typed[field]

    def overtaken(self) -> list[str]:
        """The typed fields whose defaults have since changed to something else."""
        return [
            field
            for field, now in self.defaults.items()
            if field in self.typed
            and now not in (self.typed.get(WAS + field, now), self.typed[field])
        ]

    @property
    def typed_dice(self) -> list[str]:
        """Each field that holds real dice, with what it holds."""
        return sorted(
            f"{field}={text}"
            for field, text in self.typed.items()
            if field.startswith("dice-") and text.strip()
        )

    def dice(self, otherwise: Dice) -> "FormDice":
        return FormDice(self, otherwise)

    def with_dice(self, otherwise: Dice, move: Callable[[Dice], Outcome]) -> Outcome:
        """Make a move with the real dice typed here. If they are too few, ask before rolling."""
        dice = self.dice(otherwise)
        outcome = move(dice)
        typed = self.typed_dice
        if typed and dice.rolled and self.typed.get("asked") != str(typed):
            self.typed["asked"] = str(typed)
            raise Prompt(_ROLL_THE_REST, dice.rolled[0])
        dice.spend()
        self.typed.pop("asked", None)
        return outcome


class FormDice:
    """Real dice from the fields `dice-NAME`. Call `spend` once the move has been accepted."""

    def __init__(self, form: Form, otherwise: Dice) -> None:
        self._form = form
        self._used: set[str] = set()
        # The fields whose dice Salle had to roll.
        self.rolled: list[str] = []
        self._dice = TypedDice(form.typed, otherwise)

    def roll(self, count: int, name: str = "") -> Roll:
        field = f"dice-{name}"
        self._used.add(field)
        roll = self._dice.roll(count, field)
        if count and not roll.typed:
            self.rolled.append(field)
        return roll

    def spend(self) -> None:
        for field in self._used:
            self._form.typed.pop(field, None)


@contextmanager
def fields_under(prefix: str, otherwise: str = "") -> Iterator[None]:
    """Point a rule's refusal at the form's field, which is the rule's own name with a prefix."""
    try:
        yield
    except RuleError as error:
        if not error.field.startswith(prefix):
            error.field = otherwise or prefix + error.field
        raise


def _as_text(value: object) -> str:
    return "on" if value is True else "" if value is False or value is None else str(value)
