"""Setting names and numbers into sentences."""

import re
from collections.abc import Mapping, Sequence

from web.wording.figures import listed

MOST_NAMED = 8
STRANGER = "a stranger"

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"
_BLANK = re.compile(r"\{(\w+)\}(\.| (?=[\w{])|)")


def filled(phrase: str, blanks: Mapping[str, object]) -> str:
    """A sentence that starts with a capital and ends with one stop, whatever names are in it."""

    def fill(found: re.Match[str]) -> str:
        text, after = str(blanks[found[1]]), found[2]
        if after == "." and text.endswith((".", "!", "?")):
            return text
        # What follows a comma in a name, as in "Hugh Vane, Esq.", is closed by another.
        closes = after == " " and ", " in re.split("; | and ", text)[-1]
        return f"{text}, " if closes else text + after

    sentence = _BLANK.sub(fill, phrase)
    return sentence[:1].upper() + sentence[1:]


def named(people: Sequence[str]) -> str:
    """A list of people. Strangers are counted, and so is the end of a long list."""
    known = [name for name in people if name != STRANGER]
    if len(people) > MOST_NAMED + 1 and known:
        shown = known[:MOST_NAMED]
        return _listed([*shown, in_words(len(people) - len(shown), "other")])
    if strangers := len(people) - len(known):
        known.append(STRANGER if strangers == 1 else in_words(strangers, "stranger"))
    return _listed(known)


def _listed(items: Sequence[str]) -> str:
    *others, last = items or [""]
    if not any(", " in each for each in others):
        return listed(items)
    return f"{'; '.join(others)}{';' if others[1:] else ','} and {last}"


def in_words(count: int, noun: str = "") -> str:
    words = _NUMBERS.split()
    number = words[count] if 0 <= count < len(words) else f"{count:,}"
    return f"{number} {noun if count == 1 else noun + 's'}" if noun else number


def quoted(words: str) -> str:
    """A player's words as one line, so that they cannot pass for a second letter."""
    return f"“{' '.join(words.split())}”"
