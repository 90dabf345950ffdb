"""What any report is made of."""

from collections.abc import Callable, Iterable, Sequence

from web.exchange.markup.document import Document, Section, Table
from web.wording.figures import figure

NOT_OVER = "It is not yet over."


def table(heading: str, header: Iterable[str], rows: Iterable[Iterable[object]]) -> Section:
    """A section holding one table, or nothing if there are no rows."""
    cells = tuple(
        tuple(figure(cell) if isinstance(cell, int | float) else str(cell) for cell in row)
        for row in rows
    )
    return Section(heading, table=Table(tuple(header), cells)) if cells else Section()


def document(title: str, *sections: Section) -> Document:
    return Document(title, tuple(section for section in sections if section != Section()))


def as_part(told: Document) -> list[Section]:
    """For a longer document. Markup has one level of heading, so each says whose it is."""
    return [
        Section(told.title),
        *(
            Section(each.heading and f"{told.title}: {each.heading}", each.paragraphs, each.table)
            for each in told.sections
        ),
    ]


def reworded(told: Document, change: Callable[[str], str]) -> Document:
    """With its title, paragraphs and cells passed through `change`."""

    def section(old: Section) -> Section:
        rows = tuple(tuple(map(change, row)) for row in old.table.rows) if old.table else ()
        cells = old.table and Table(old.table.header, rows)
        return Section(old.heading, tuple(map(change, old.paragraphs)), cells)

    return Document(change(told.title), tuple(map(section, told.sections)), told.link)


def working(paragraphs: Sequence[str]) -> Section:
    return Section("Working", tuple(paragraphs)) if paragraphs else Section()


def story(sentences: Iterable[str], ending: str) -> list[Section]:
    """An onlooker's account. `ending` is "" while there is none."""
    return [Section(paragraphs=(" ".join(sentences), *filter(None, [ending])))]


def wounded(name: str, times: int) -> str:
    how = {0: "is untouched", 1: "is wounded once", 2: "is wounded twice"}
    return f"{name} {how.get(times, 'is wounded again and again')}."
