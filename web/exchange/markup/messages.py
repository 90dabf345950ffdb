"""Packing lines into chat messages of limited length."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

LIMIT = 2000
_CUT = 1800  # leaves room for headings above the first piece of a long line


@dataclass(frozen=True)
class LineGroup:
    """Lines that may be parted. Each message with some of them gets `opening` and `closing`."""

    lines: Sequence[str]
    opening: str = ""
    closing: str = ""
    is_heading: bool = False

    def can_be_sent(self) -> bool:
        return all(fits(self.opening + line + self.closing) for line in self.lines)


def fits(text: str, limit: int = LIMIT) -> bool:
    """Count UTF-16 units, as a browser does. That is never below Discord's count of code points."""
    return len(text.encode("utf-16-le")) <= 2 * limit


def cut(line: str, dress: Callable[[str], str]) -> Iterator[str]:
    """Part a line, at spaces if it has any. Each piece is dressed alone, so no escape is split."""
    while not fits(dress(line)):
        starts = [line[:length] for length in range(1, _CUT)]
        end = bisect_right(starts, False, key=lambda start: not fits(dress(start), _CUT))
        space = line.rfind(" ", end // 2, end)
        end = space if space > 0 else end
        yield dress(line[:end].rstrip())
        line = line[end:].lstrip()
    yield dress(line)


def pack(passages: Iterable[LineGroup]) -> tuple[str, ...]:
    """Fill messages. Only what is too long for one is parted; headings stay with their text."""
    pieces: list[str] = []
    above = ""
    for passage in passages:
        *full, last = _pieces(passage, above)
        pieces += full
        if passage.is_heading:
            above = last
        else:
            pieces.append(last)
            above = ""
    messages = [""]
    for piece in filter(None, [*pieces, above]):
        joined = f"{messages[-1]}\n\n{piece}" if messages[-1] else piece
        if fits(joined):
            messages[-1] = joined
        else:
            messages.append(piece)
    return tuple(messages)


def _pieces(passage: LineGroup, above: str) -> Iterator[str]:
    first, *rest = passage.lines
    text = passage.opening + first
    if above and fits(f"{above}\n\n{text}{passage.closing}"):
        text = f"{above}\n\n{text}"
    elif above:
        yield above
    for line in rest:
        if fits(f"{text}\n{line}{passage.closing}"):
            text += f"\n{line}"
        else:
            yield text + passage.closing
            text = passage.opening + line
    yield text + passage.closing
