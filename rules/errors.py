"""The one error that the rules raise, and the checks that most often raise it."""

import re

MAX_NAME = 60
MAX_REASON = 200
MAX_NOTES = 5000
MAX_ADDRESS = 200
MAX_REVISION = 10**15

_CODE = re.compile("[a-z0-9]{0,32}")
_FOLDER = re.compile(
    r"https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?/(?:[\w.~%+@=,-]+/)*", re.ASCII
)
_NOT_ONE_LINE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class RuleError(ValueError):
    """A refusal, in a sentence that a player can act on.

    `field` names the value at fault, so that a page can put the sentence beside it.
    """

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


def within(value: int, low: int, high: int, label: str, field: str = "") -> int:
    """Give `value` back, or refuse it unless it is a whole number from `low` to `high`."""
    if type(value) is not int or not low <= value <= high:
        raise RuleError(
            f"{label} must be a whole number from {low} to {high}, not {value!r}.", field
        )
    return value


def whole_number(text: str, low: int, high: int, label: str, field: str = "") -> int:
    """Read a number that somebody typed."""
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    wanted = f"a whole number from {low} to {high}"
    if not text:
        raise RuleError(f"{label} is blank: type {wanted}.", field)
    if not re.fullmatch(r"[+-]?\d{1,12}", text):
        raise RuleError(f"{label} must be {wanted}, not “{text[:20]}”.", field)
    return within(int(text), low, high, label, field)


def at_most(text: str, limit: int, label: str, field: str = "") -> str:
    """Give `text` back, or refuse it if it is longer than `limit`."""
    if len(text) > limit:
        raise RuleError(f"{label} can hold {limit:,} characters, not {len(text):,}.", field)
    return text


def named(text: str, label: str = "The name", field: str = "name", limit: int = MAX_NAME) -> str:
    """Give a name back, or refuse one that is blank, too long or not a single line."""
    if not text.strip():
        raise RuleError(f"{label} is blank: type one.", field)
    if _NOT_ONE_LINE.search(text):
        raise RuleError(f"{label} must be one line of plain text.", field)
    return at_most(text, limit, label, field)


def coded(text: str, label: str) -> str:
    """Give a code back, or refuse one that is not a few small letters and digits."""
    if not _CODE.fullmatch(text):
        raise RuleError(f"{label} must be at most 32 small letters and digits.")
    return text


def web_folder(text: str, label: str, field: str = "") -> str:
    """Give a folder's address back, or refuse one that could not stand in a link as it is."""
    if not _FOLDER.fullmatch(at_most(text, MAX_ADDRESS, label, field)):
        raise RuleError(
            f"{label} must be like https://example.org/court/, with no space, ? or #.", field
        )
    return text
