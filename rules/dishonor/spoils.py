"""What a finished duel or contest does to the sheets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.dishonor.character import MAX_ENDURANCE, Character, at_endurance
from rules.dishonor.options import Options
from rules.dishonor.status import award


@dataclass(frozen=True)
class Spoil:
    """One participant's wounds and Status Points. A stranger has no `id`, and so no sheet.

    `left` is the Endurance that a fight left him, if it could wound. It is `exact` once the fight
    has been told of a change on his sheet, as it then has the whole story.
    """

    id: str
    name: str
    wounds: int = 0
    points: int = 0
    left: int | None = None
    exact: bool = False


def apply(character: Character, spoil: Spoil, reason: str, options: Options) -> Character:
    """No fight kills someone who lived through it (ruling), though old saves hold two at once."""
    if character.dead:
        return character
    left = character.endurance - spoil.wounds
    if spoil.left is not None and spoil.exact:
        left = min(spoil.left, character.max_endurance)
    elif spoil.left is not None and spoil.left > 0:
        left = max(left, min(1, character.endurance))
    wounded = at_endurance(character, max(-MAX_ENDURANCE, left), options)
    return award(wounded, spoil.points, reason) if spoil.points else wounded


def apply_all(
    sheets: Mapping[str, object], spoils: Iterable[Spoil], reason: str, options: Options
) -> dict[str, Character]:
    """Each spoil's sheet as it would become. Strangers and the deleted are passed over."""
    return {
        spoil.id: apply(sheet, spoil, reason, options)
        for spoil in spoils
        if isinstance(sheet := sheets.get(spoil.id), Character)
    }
