"""Entrants who have no sheet, read from a list as people type one."""

import re
from collections.abc import Iterable

from rules.dishonor.character import MAX_SKILL
from rules.dishonor.contests import Entrant
from rules.dishonor.standings import MAX_ENTRANTS
from rules.errors import MAX_NAME, RuleError, at_most, whole_number
from web.wording.names import folded

_LONGEST_LIST = 2 * MAX_NAME * MAX_ENTRANTS
_BULLET = re.compile(r"^(?:[-–—*•]|\d+[.)]) ")
# After a skill, the next entrant follows a comma or the like, "and", or just a space.
_JOINT = re.compile(r"(?<=[\d)\]])(?: ?[,;/&|] ?(?:and )?|\.? (?:and )?)(?=[^\W\d])")
_SKILL_LAST = re.compile(r"(.*?[^\d.])(\d[\d.]*)")
_SKILL_FIRST = re.compile(r"(\d+)\W{0,2} (\D+)")
_TOO_LOW = re.compile(r" [012]$")
_BETWEEN = " ,;:=([-–—−"


def read(text: str, entered: Iterable[str], field: str) -> list[Entrant]:
    """Each is a name and a skill. None may have the name of one who has already `entered`."""
    at_most(text, _LONGEST_LIST, "The list of entrants", field)
    only_line = len(text.strip().splitlines()) == 1
    lines = [(n, _entries(line, only_line)) for n, line in enumerate(text.splitlines(), 1)]
    if (count := sum(len(entries) for _, entries in lines)) > MAX_ENTRANTS:
        raise RuleError(f"A contest takes at most {MAX_ENTRANTS} entrants, not {count}.", field)
    guests, taken = [], set(map(folded, entered))
    for number, entry in ((number, entry) for number, entries in lines for entry in entries):
        try:
            guest = _guest(entry)
            if folded(guest.name) in taken:
                raise RuleError(f"{guest.name} is entered already: tell the two apart by name.")
        except RuleError as error:
            raise RuleError(f"Line {number}: {error}", field) from None
        guests.append(guest)
        taken.add(folded(guest.name))
    return guests


def _entries(line: str, only_line: bool) -> list[str]:
    """A line holds several entrants, unless a number was only in the middle of a name."""
    line = _BULLET.sub("", " ".join(line.split())).rstrip(".,; ")
    if not line or _SKILL_FIRST.fullmatch(line):
        return [line] if line else []
    entries, start = [], 0
    for joint in _JOINT.finditer(line):
        ends_in_skill = line[start : joint.start()].rstrip(")]")[-1:].isdecimal()
        # No 3d6 skill is 1 or 2, and a list that has a line for each needs no spaces to part it.
        in_name = not only_line or bool(_TOO_LOW.search(line, start, joint.start()))
        runs_on = joint[0] == " " and (in_name or line[joint.end()].islower())
        if ends_in_skill and not runs_on:
            entries.append(line[start : joint.start()])
            start = joint.end()
    return [*entries, line[start:]]


def _guest(entry: str) -> Entrant:
    if found := _SKILL_FIRST.fullmatch(entry):
        skill, name = found.groups()
    elif found := _SKILL_LAST.fullmatch(entry.rstrip(")]")):
        name, skill = found[1].rstrip(_BETWEEN), found[2]
    if not found or not name:
        raise RuleError(f"“{entry[:MAX_NAME]}” needs a name and then a skill, such as “Jean 11”.")
    return Entrant(name, whole_number(skill, 1, MAX_SKILL, f"The skill of {name[:MAX_NAME]}"))
