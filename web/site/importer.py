"""Imports the page's bytecode straight from its place in the library. Shipped as `sitecustomize`.

Python's zip importer would parse every entry of the archive, then read each module twice.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec
from io import FileIO

# Only what is built into the interpreter can be imported yet, and `typing` is not.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

LIBRARY = __file__.rpartition("/")[0]


class Importer:
    def __init__(self) -> None:
        with FileIO(LIBRARY) as library:
            size = int.from_bytes(library.read(4))
            # By a module's name: its file's, and where its code lies after this table.
            self._places: dict[str, tuple[str, int, int]] = marshal.loads(library.read(size))
            self._start = library.tell()

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._places:
            return None
        path = self._places[name][0]
        package = path.endswith("/__init__.py")
        spec = ModuleSpec(name, self, origin=f"{LIBRARY}/{path}", is_package=package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, _: ModuleSpec) -> None:
        """None asks for an ordinary module."""

    def exec_module(self, module: "ModuleType") -> None:
        _, offset, size = self._places[module.__name__]
        with FileIO(LIBRARY) as library:
            library.seek(self._start + offset)
            code = marshal.loads(library.read(size))
        exec(code, vars(module))


sys.meta_path.insert(0, Importer())
