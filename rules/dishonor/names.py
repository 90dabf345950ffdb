"""Invented names for a court (house)."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rules.dice import Dice

Item = TypeVar("Item")

# fmt: off
WOMEN = (
    "Adélaïde", "Agathe", "Apolline", "Aurore", "Blanche", "Clarisse", "Delphine", "Éléonore",
    "Félicité", "Héloïse", "Honorine", "Léonie", "Mathilde", "Mélisande", "Ninon", "Odile",
    "Perrine", "Rosalie", "Sidonie", "Solange", "Sylvaine", "Victoire", "Violaine", "Yolande",
)
MEN = (
    "Alaric", "Amaury", "Anselme", "Aurélien", "Baptiste", "Bastien", "Corentin", "Crispin",
    "Évrard", "Fabrice", "Florimond", "Gaultier", "Hilaire", "Isidore", "Josselin", "Lazare",
    "Léandre", "Maxence", "Octave", "Raoul", "Séverin", "Tancrède", "Urbain", "Valère",
)
FAMILIES = (
    "Aubelac", "Bellegrive", "Boisgivre", "Brisevent", "Cendrelac", "Chantegrêle", "Clairorme",
    "Corbelune", "Dorvanne", "Escarvel", "Fauvelande", "Fontgrise", "Givrecourt", "Grandsaule",
    "Hautegrive", "Jonquerolle", "Lormevaux", "Malaubier", "Merlefosse", "Montgrèbe", "Noirsaule",
    "Ormevieil", "Pervanche", "Pontgivre", "Quillebrune", "Rochebrume", "Roncevive", "Sablemer",
    "Sombreuse", "Taillebrume", "Tourmelin", "Valcendre", "Vaugrive", "Verlorme", "Vieuxsaule",
    "Ysambre",
)
# fmt: on
# From this Social Level up, a family has its "de".
NOBLE = 5


def pick(items: Sequence[Item], dice: Dice) -> Item:
    """One of them. Five dice leave no favour worth the name among a few dozen."""
    return items[sum((face - 1) * 6**at for at, face in enumerate(dice.roll(5).faces)) % len(items)]


def roll_name(level: int, taken: Iterable[str], dice: Dice) -> str:
    """A name of either sex that shares no part with those `taken`, while the lists last."""
    names = set(taken)
    parts = {part for name in names for part in name.replace("’", " ").split()}
    everyone = (*WOMEN, *MEN)
    given = pick([each for each in everyone if each not in parts] or everyone, dice)
    family = pick([each for each in FAMILIES if each not in parts] or FAMILIES, dice)
    particle = "" if level < NOBLE else "d’" if family[0] in "AEIOUY" else "de "
    name = plain = f"{given} {particle}{family}"
    number = 1
    while name in names:
        number += 1
        name = f"{plain} {number}"
    return name
