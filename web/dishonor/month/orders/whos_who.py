"""Who's Who, drawn alike for a player and for a campaign's site."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from rules.month.whos_who import Person
from web.ui.templating import render
from web.wording.figures import counted
from web.wording.names import alphabetical


def record(person: Person) -> str:
    """Such as "Won 2 duels, lost 1 · Won 1 contest", or "" for someone who has done neither."""
    told = []
    if person.won:
        lost = f", lost {person.lost}" if person.lost else ""
        told.append(f"Won {counted(person.won, 'duel')}{lost}")
    elif person.lost:
        told.append(f"Lost {counted(person.lost, 'duel')}")
    if person.prizes:
        told.append(f"Won {counted(person.prizes, 'contest')}")
    return " · ".join(told)


def whos_who(
    people: Iterable[Person], moves: Callable[[Person], str] = lambda _: "", own: str = ""
) -> Markup:
    """In order of precedence, with the dead last. Tapping someone shows his `moves`, if he has any.

    `own` is the reader's identity.
    """
    ranked = sorted(people, key=lambda e: (e.dead, -e.social_level, alphabetical(e.name)))
    rows = [(each, record(each), moves(each)) for each in ranked]
    return Markup(render("dishonor/month/orders/whos_who.html", rows=rows, own=own))
