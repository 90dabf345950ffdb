"""Delimited text to and from rows: separators, quotes, and finding the header."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from rules.campaign import MAX_SHEETS
from rules.errors import RuleError
from web.exchange.rosters.formulas import guard, unguard
from web.exchange.rosters.header import Layout, choose, letters
from web.exchange.rosters.row import Row, excerpt, whole

MAX_BYTES = 10_000_000
MAX_ROWS = 100_000
MAX_COLUMNS = 16_384
# The header is sought only this far in, so that a foreign file is refused quickly.
HEAD_ROWS = 100
HEAD_LENGTH = 100_000

_QUOTED_CELL = re.compile(
    r'(?<![^\t\r\n])(?: *+"(?:[^"]++|"")*+" *+(?![^\t\r\n])|(?P<loose>"[^\t\r\n]*+))'
)

Line = tuple[int, list[str]]


def write(rows: Sequence[Mapping[str, str | int]], delimiter: str) -> str:
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter)
    writer.writerow(rows[0])
    for row in rows:
        writer.writerow(guard(cell) if isinstance(cell, str) else cell for cell in row.values())
    return out.getvalue()


def read(text: str, layouts: Sequence[Layout]) -> tuple[Layout, list[Row]]:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RuleError(f"A roster can be {MAX_BYTES // 10**6} MB at most: split this one.")
    csv.field_size_limit(MAX_BYTES)
    text = text.lstrip("\N{BYTE ORDER MARK}")
    # A chat puts cells between code fences.
    if text.lstrip().startswith("```") and text.rstrip().endswith("\n```"):
        text = text.rstrip().removesuffix("```")
    # Excel hides this line, so it is not counted as a row.
    if hint := re.match(r'(?i)"?sep=([,;\t|])"?[,;\t ]*+(?:\r\n?|\n)', text):
        text = text[hint.end() :]
    delimiter, start = _find_header(text, hint[1] if hint else ",;\t", layouts)
    if delimiter == "\t":
        text = _QUOTED_CELL.sub(_requote, text)
    lines = _lines(text, delimiter)
    headings = _headings(lines, start)
    layout = choose(layouts, headings, start)
    body = list(islice((line for line in lines if line[1] != headings), MAX_SHEETS + 1))
    if not body:
        raise RuleError("The roster has a header but no characters: add a row for each.")
    if len(body) > MAX_SHEETS:
        raise RuleError(f"A roster can hold {MAX_SHEETS:,} characters at most: split this one.")
    # Copied cells often lose their last tabs, so only files are held to this.
    if delimiter != "\t" and not text.endswith(("\n", "\r")):
        _refuse_cut_off(body, len(headings))
    rows = _rows(body, headings, layout)
    _refuse_totals(rows, layout)
    return layout, rows


def has_header(text: str, layouts: Sequence[Layout]) -> bool:
    """Whether some row has most of a game's headings, which ordinary words never do."""
    head = text[:HEAD_LENGTH].lstrip("\N{BYTE ORDER MARK}")
    return any(
        2 * len(layout.found(cells)) > len(layout.required)
        for delimiter in ",;\t|"
        for cells in islice(_split(head, delimiter), HEAD_ROWS)
        for layout in layouts
    )


def _requote(cell: re.Match[str]) -> str:
    """Copied cells may come unquoted even when they start with a quote, as in `"Red" Jean`."""
    loose = cell["loose"]
    return '"' + loose.replace('"', '""') + '"' if loose and loose.count('"') % 2 == 0 else cell[0]


def _split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    source = io.StringIO(text, newline="")
    return csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _find_header(text: str, delimiters: str, layouts: Sequence[Layout]) -> tuple[str, int]:
    """The separator and row that show the most required headings."""
    best, found = 1, None
    for delimiter in delimiters:
        head = islice(_split(text[:HEAD_LENGTH], delimiter), HEAD_ROWS)
        for number, cells in enumerate(head, 1):
            if (score := max(len(layout.found(cells)) for layout in layouts)) > best:
                best, found = score, (delimiter, number)
    if found is None:
        wanted = "; or ".join(f"{', '.join(each.required)} for {each.game}" for each in layouts)
        raise RuleError(
            "No header was found. Above the characters, put a row of headings parted by commas, "
            f"semicolons or tabs: {wanted}."
        )
    return found


def _lines(text: str, delimiter: str) -> Iterator[Line]:
    """Each row that is not empty, with its number in a spreadsheet."""
    # Only a strict reader sees broken quotes, but it also objects to padding after sound ones.
    checked = _split(re.sub(r'" ++(?!")', '"', text), delimiter, strict=True)
    for number, cells in enumerate(_split(text, delimiter), 1):
        try:
            next(checked)
        except csv.Error:
            raise RuleError(
                f"Row {number} has a cell that opens with a double quote but does not end with "
                "one. If the text was cut off, copy or save it again; otherwise mend the quotes."
            ) from None
        if number > MAX_ROWS or len(cells) > MAX_COLUMNS:
            raise RuleError(
                f"A roster can span {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns, empty ones "
                "included: copy only the filled cells."
            )
        if "".join(cells).strip():
            yield number, [cell.strip() for cell in cells]


def _headings(lines: Iterator[Line], start: int) -> list[str]:
    """Pass over titles, but not over what may be a character."""
    for number, cells in lines:
        if number == start:
            return cells
        if sum(whole(cell) is not None for cell in cells) >= 3:
            raise RuleError(
                f"Row {number} looks like a character, but is above the header in row {start}: "
                "move it down, or delete it. A roster is one table."
            )
    raise RuleError("The header cannot be read: check its double quotes.")


def _refuse_cut_off(body: Sequence[Line], width: int) -> None:
    *earlier, (number, cells) = body
    if earlier and len(cells) < width and all(len(line[1]) >= width for line in earlier):
        raise RuleError(
            f"Row {number} stops after {len(cells)} of {width} cells, as if cut off. Copy or "
            "save the roster again; if the row is whole, add its missing separators."
        )


def _refuse_totals(rows: Sequence[Row], layout: Layout) -> None:
    """The sums of a few characters can make a valid sheet."""
    *earlier, last = rows
    if (
        earlier
        and re.search(r"(?i)\b(totals?|sum)\b", last.text("Name"))
        and all(
            whole(last.text(column)) == sum(whole(row.text(column)) or 0 for row in earlier)
            for column in layout.required
            if column != "Name"
        )
    ):
        raise last.fault("Name", "This row adds up the others: delete it.")


def _rows(body: Sequence[Line], headings: Sequence[str], layout: Layout) -> list[Row]:
    width = max(place for place, heading in enumerate(headings, 1) if heading)
    columns = [layout.column(heading) for heading in headings]
    typed = {column: heading for column, heading in zip(columns, headings, strict=True) if column}
    rows = []
    for number, cells in body:
        known, others = {}, []
        for place, cell in enumerate(cells):
            if not cell:
                continue
            if place >= width:
                raise RuleError(
                    f"Row {number} has more cells than the header: “{excerpt(cell)}” is in column "
                    f"{letters(place)}. Give that column a heading, or put double quotes around "
                    "any cell that holds a separator."
                )
            if column := columns[place]:
                known[column] = unguard(cell)
            else:
                heading = headings[place][:100] or f"Column {letters(place)}"
                others.append(f"{heading}: {unguard(cell)}")
        rows.append(Row(number, known, typed, tuple(others)))
    return rows
