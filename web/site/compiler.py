"""Choose the modules that the page can reach, and compile them. Runs in Pyodide under Node.

Reads /job/sources.zip and Pyodide's standard library; writes /job/library.zip. /job/memo holds
each module's result from the last build.
"""

import ast
import hashlib
import marshal
import sys
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from web.site.trimming import OURS, REWRITES, UNSEEN, UNWANTED

Import = tuple[str, bool]  # a module's name, and whether importing it may never be needed
Compiled = tuple[bytes, list[Import]]

# Python imports these before `importer.py` can serve it, so it must find them in a zip.
BEFORE_THE_IMPORTER = ("encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize")


def read_sources(*archives: str | Path) -> dict[str, tuple[ZipFile, str]]:
    """Where to find each module's source, by the module's name."""
    return {
        path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (archive, path)
        for archive in map(ZipFile, archives)
        for path in archive.namelist()
        if path.endswith(".py")
    }


def find_imports(node: ast.AST, package: str, optional: bool = False) -> Iterator[Import]:
    match node:
        case ast.Import(names):
            yield from ((alias.name, optional) for alias in names)
        case ast.ImportFrom(module, names, level):
            parent = resolve_name("." * level + (module or ""), package)
            yield from ((f"{parent}.{alias.name}", optional) for alias in names)
        case ast.expr():
            pass
        case _:
            optional |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.If | ast.Try)
            for child in ast.iter_child_nodes(node):
                yield from find_imports(child, package, optional)


def rewritten(path: str, text: str) -> str:
    for before, after in REWRITES.get(path, {}).items():
        if before not in text:
            raise ValueError(f"{path} no longer has {before!r}")
        text = text.replace(before, after)
    return text


def compile_module(path: str, text: str) -> Compiled:
    # Docstrings and assertions are dropped, but Pyodide reads its own docstrings as it starts.
    optimize = 0 if path.startswith(("_pyodide/", "pyodide/")) else 2
    code = compile(text, path, "exec", dont_inherit=True, optimize=optimize)
    package = path.rpartition("/")[0].replace("/", ".")
    return marshal.dumps(code), list(find_imports(ast.parse(text), package))


def lineage(name: str) -> list[str]:
    """A module's name, and the names of the packages that hold it."""
    return [name.rsplit(".", depth)[0] for depth in range(name.count(".") + 1)]


def in_the_interpreter(name: str) -> bool:
    """The modules that Python needs in order to start are frozen into its binary."""
    return name.startswith("importlib._bootstrap") or FrozenImporter.find_spec(name) is not None


def write_library(file: Path, modules: dict[str, tuple[str, bytes]]) -> None:
    """As `importer.py` reads it: a table, the modules' code, and then a small zip."""
    places, code = {}, bytearray()
    for name, (path, bytecode) in sorted(modules.items()):
        if name not in BEFORE_THE_IMPORTER:
            places[name] = path, len(code), len(bytecode)
            code += bytecode
    # Later versions mark what is referred to twice, which can differ from one build to the next.
    table = marshal.dumps(places, 2)
    file.write_bytes(len(table).to_bytes(4) + table + code)
    with ZipFile(file, "a") as archive:
        for path, bytecode in map(modules.__getitem__, BEFORE_THE_IMPORTER):
            archive.writestr(ZipInfo(f"{path}c"), MAGIC_NUMBER + bytes(12) + bytecode)


def main(job: Path) -> None:
    standard_library = next(path for path in sys.path if path.endswith(".zip"))
    sources = read_sources(standard_library, job / "sources.zip")
    memo_file = job / "memo"
    memo: dict[bytes, Compiled] = (
        marshal.loads(memo_file.read_bytes()) if memo_file.exists() else {}
    )
    used: dict[bytes, Compiled] = {}
    library: dict[str, tuple[str, bytes]] = {}
    unwanted = set(UNWANTED.split())

    ours = {name for name in sources if name.partition(".")[0] in OURS}
    waiting = [*sorted(ours), *UNSEEN.split()]
    while waiting:
        for name in lineage(waiting.pop()):
            if name not in sources:  # seen already, built in, not a module, or not for Pyodide
                continue
            archive, path = sources.pop(name)
            source = rewritten(path, archive.read(path).decode())
            key = hashlib.sha256((path + source).encode()).digest()
            used[key] = memo.get(key) or compile_module(path, source)
            bytecode, imports = used[key]
            if not in_the_interpreter(name):
                library[name] = path, bytecode
            waiting += [
                imported
                for imported, optional in imports
                if name in ours or not optional or unwanted.isdisjoint(lineage(imported))
            ]

    write_library(job / "library.zip", library)
    memo_file.write_bytes(marshal.dumps(used))
