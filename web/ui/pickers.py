"""Menus of characters, as the value and label pairs that a select takes."""

from collections import Counter
from collections.abc import Mapping

from rules.campaign import Sheet
from web.wording.names import alphabetical, folded

Choices = tuple[tuple[str, str], ...]


def labels(sheets: Mapping[str, Sheet]) -> dict[str, str]:
    """Names by id. Namesakes are told apart by their numbers, which are in their addresses too."""
    bearers = Counter(folded(sheet.name) for sheet in sheets.values())
    return {
        id: f"{sheet.name} (no. {id})" if bearers[folded(sheet.name)] > 1 else sheet.name
        for id, sheet in sheets.items()
    }


def by_name(sheets: Mapping[str, Sheet]) -> Choices:
    return tuple(
        sorted(labels(sheets).items(), key=lambda pair: alphabetical(sheets[pair[0]].name))
    )
