"""Apostrophes that keep a cell's text from being run as a formula, or trimmed as padding."""

import re

_SIGN = "[-=+@－＝＋＠]"
# A spreadsheet that expects another separator starts cells in the middle of ours.
_BREAK = r"(?<=[,;\t\r\n])"
_RISK = rf"""(?:^(?='*+(?:\s|"*+{_SIGN}))|{_BREAK}(?='*+"*+{_SIGN}))"""
_UNGUARDED = re.compile(_RISK)
_GUARDED = re.compile(_RISK + "'")


def guard(text: str) -> str:
    """Text that already has an apostrophe in such a place gets another, so none is lost."""
    return _UNGUARDED.sub("'", text) + "'" * _ends_in_space(text)


def unguard(cell: str) -> str:
    """Undo `guard` exactly."""
    return _GUARDED.sub("", cell.removesuffix("'") if _ends_in_space(cell) else cell)


def _ends_in_space(text: str) -> bool:
    return text.rstrip("'")[-1:].isspace()
