"""A list with a choice for each round, such as a tournament's difficulties, in a form."""

from collections.abc import Sequence

from web.core.forms import Choice, Form


def suggest(form: Form, usual: Sequence[str], most: int) -> None:
    """A round that is added starts as the last one."""
    form.suggest({"rounds": len(usual)})
    form.suggest({f"round-{n}": usual[min(n, len(usual) - 1)] for n in range(most)})


def chosen(form: Form, choices: Sequence[Choice]) -> tuple[Choice, ...]:
    return tuple(form.choice(f"round-{n}", choices) for n in range(int(form.text("rounds"))))
