"""A list of players, as people type or paste one."""

import re

from rules.errors import RuleError, named
from web.wording.names import folded

MAX_PLAYERS = 100
_MAX_TEXT = 20_000
_BULLET = re.compile(r"^(?:\d+[.):]|[-*•–—·])?\s*@?")
# "Ada: Armand", "Ada - Armand", "Ada (Armand)", "Ada plays Armand", or two cells.
_PLAYS = re.compile(r"[:=\t(]| [-–—] | (?:plays|playing|as) ")
_NEXT = re.compile(r"[,;&]| and ")


def _entries(line: str, *, alone: bool) -> list[str]:
    """Commas part players, but not a character's name from his title, nor one line of several."""
    parts = _NEXT.split(line)
    if _PLAYS.search(line):
        return parts if all(map(_PLAYS.search, parts)) else [line]
    if not alone and len(parts) == 2 and "," in line and len(parts[1].split()) > 1:
        return [line.replace(",", ":")]
    return parts


def read(text: str, field: str) -> list[tuple[str, str]]:
    """Each player once, with his character's name if one is given."""
    too_many = RuleError(f"Add up to {MAX_PLAYERS} players at a time.", field)
    if len(text) > _MAX_TEXT:
        raise too_many
    lines = [_BULLET.sub("", each.strip()) for each in text.splitlines() if each.strip()]
    found: dict[str, tuple[str, str]] = {}
    for line in lines:
        for entry in _entries(line, alone=len(lines) == 1):
            player, character = (*_PLAYS.split(entry, maxsplit=1), "")[:2]
            player = " ".join(player.split()).removeprefix("@")
            character = " ".join(character.split())
            if character.count(")") > character.count("("):
                character = character.removesuffix(")").strip()
            # "Players:" heads a list, and is nobody.
            if not (player or character) or (folded(player), character) == ("players", ""):
                continue
            named(player, f"The player’s name in “{entry.strip()[:20]}”", field)
            if character:
                named(character, f"The name of {player}’s character", field)
            if folded(player) in found:
                raise RuleError(f"{player} is listed twice. Two players need two names.", field)
            found[folded(player)] = player, character
    if len(found) > MAX_PLAYERS:
        raise too_many
    return list(found.values())
