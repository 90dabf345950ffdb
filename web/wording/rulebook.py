"""The shape of a game's rules in brief: topics, each rule's mark, and the options."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

Mark = Literal["book", "ruling", "house"]


class Option(NamedTuple):
    """How to ask for an option: among `choices`, or else as a number within `limits`.

    One that goes `by_round` is a list with a choice for each round, and `limits` bound its length.
    """

    label: str
    choices: tuple[tuple[object, str], ...] = ()
    limits: tuple[int, int] = (0, 0)
    by_round: bool = False
    bears_on_results: bool = True

    @property
    def named(self) -> list[tuple[str, str]]:
        """The choices as a form holds them."""
        return [(str(value), label) for value, label in self.choices]

    def setting(self, value: object) -> str:
        """Such as "Pistols fire: In turn"."""
        values = value if isinstance(value, tuple) else (value,)
        return f"{self.label}: {', '.join(dict(self.choices).get(v, str(v)) for v in values)}"


class Topic(NamedTuple):
    """Rules that are read together. Results link here by `key`.

    A rule's text names its game's options as `{name}`, or is a function of them.
    """

    key: str
    title: str
    rules: tuple[tuple[Mark, str | Callable[[Any], str]], ...]
    options: tuple[str, ...] = ()

    def stated(self, options: object) -> list[tuple[Mark, str]]:
        """The rules as a table with these options plays them. One that is blank does not apply."""
        texts = [
            (mark, text.format_map(vars(options)) if isinstance(text, str) else text(options))
            for mark, text in self.rules
        ]
        return [(mark, text) for mark, text in texts if text]


def one_fight(measure: str) -> str:
    """The ruling that both games share, on Endurance or on Health."""
    return (
        "A character can be in only one fight that wounds, until its result is applied or "
        f"discarded. Meanwhile his sheet shows the {measure} that he has in that fight. Discarding "
        "the fight takes back its wounds, but not wounds or healing entered on his sheet."
    )


class Rulebook(NamedTuple):
    topics: Sequence[Topic]
    options: Mapping[str, Option]
