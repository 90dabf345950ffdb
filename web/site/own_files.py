"""The page's recipe for the files that the build writes, so that it can publish itself exactly."""

import base64
import json
import zlib
from collections.abc import Iterator, Mapping

# The element that holds the recipe, which is itself a part of the page.
RECIPE = "own-files"
EMPTY_RECIPE = f'<script type="text/plain" id="{RECIPE}"></script>'

Piece = str | dict[str, str]


def with_recipe(page: str, elements: Mapping[str, str], others: Mapping[str, bytes]) -> str:
    """`elements` has the large texts by id, in the page's order. The recipe only names those."""
    by_content = {text.encode(): id for id, text in elements.items()}
    recipe: dict[str, list[Piece]] = {"index.html": [*_pieces(page, elements)]}
    for path, content in others.items():
        id = by_content.get(content)
        recipe[path] = [{"id": id} if id else {"base64": base64.b64encode(content).decode()}]
    packed = base64.b64encode(zlib.compress(json.dumps(recipe).encode(), 9, wbits=31)).decode()
    return page.replace(EMPTY_RECIPE, EMPTY_RECIPE.replace("><", f">{packed}<"), 1)


def _pieces(page: str, elements: Mapping[str, str]) -> Iterator[Piece]:
    done = 0
    for id, text in elements.items():
        start = page.index(">", page.index(f' id="{id}"', done)) + 1
        yield page[done:start]
        yield {"id": id}
        done = start + len(text)
    yield page[done:]
