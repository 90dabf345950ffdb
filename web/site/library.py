"""The archive of bytecode that the page imports from: ours, our libraries' and Python's own."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from web.site.cache import cached, fingerprint, write_whole
from web.site.errors import BuildError
from web.site.folders import ROOT, SITE, WEB, cache_folder
from web.site.node import LOCK, node_modules, run_script
from web.site.precompile import page_templates

LIBRARIES = (
    "attrs",
    "cattrs",
    "charset-normalizer",
    "Jinja2",
    "MarkupSafe",
    "segno",
    "typing_extensions",
)
RENAMED = {"salle_boot.py": "boot.py", "sitecustomize.py": "importer.py"}
TOOLS = ("ahead.py", "compile.mjs", "compiler.py", "precompile.py", "trimming.py")


def our_modules() -> dict[str, Path]:
    """The source files of ours that the page ships, by their paths from the root."""
    return {
        file.relative_to(ROOT).as_posix(): file
        for package in ("rules", "web")
        for file in sorted((ROOT / package).rglob("*.py"))
        if not file.is_relative_to(SITE)
    }


def library() -> bytes:
    sources = {path: file.read_bytes() for path, file in _source_files().items()}
    tools = [LOCK.read_bytes(), *((SITE / name).read_bytes() for name in TOOLS)]
    inputs = [*tools, *map(str.encode, sources), *sources.values()]
    for file in sorted([*WEB.rglob("*.html"), *WEB.rglob("*.css")]):
        inputs += [file.relative_to(WEB).as_posix().encode(), file.read_bytes()]
    memo = cache_folder() / f"bytecode-{fingerprint(tools)[:12]}"

    def compiled() -> bytes:
        made = {**_templates(), "salle_contents.py": _contents().encode()}
        return _compile(sources | made, memo)

    return cached("library", inputs, compiled)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _contents() -> str:
    """The source of a module that lists what goes into a snapshot, and what is loaded ahead."""
    modules = [module_name(path) for path in our_modules() if path != "web/browser.py"]
    ahead = _run("web.site.ahead", fault="The app does not start")
    return f"MODULES = {modules!r}\nTEMPLATES = {page_templates()!r}\n{ahead}"


def _source_files() -> dict[str, Path]:
    files = our_modules() | {name: SITE / file for name, file in RENAMED.items()}
    for name in LIBRARIES:
        for module in distribution(name).files or ():
            if module.suffix == ".py" and ".." not in module.parts:
                files[module.as_posix()] = Path(module.locate())
    for file in sorted((node_modules() / "@pyscript/core/src/stdlib/pyscript").glob("*.py")):
        files[f"pyscript/{file.name}"] = file
    return files


def _templates() -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        _run("web.site.precompile", folder, fault="The templates do not compile")
        Path(folder, "__init__.py").touch()
        return {
            f"salle_templates/{file.name}": file.read_bytes() for file in Path(folder).iterdir()
        }


def _run(module: str, *arguments: str, fault: str) -> str:
    # Jinja's output follows the order of sets, so it needs a process with a fixed hash seed.
    done = subprocess.run(
        [sys.executable, "-m", module, *arguments],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "0"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise BuildError(f"{fault}:\n{done.stderr.strip()}")
    return done.stdout


def _compile(sources: dict[str, bytes], memo: Path) -> bytes:
    with TemporaryDirectory() as folder:
        job = Path(folder)
        with ZipFile(job / "sources.zip", "w") as archive:
            for path, source in sources.items():
                archive.writestr(path, source)
        if memo.exists():
            shutil.copy(memo, job / "memo")
        else:
            print("Compiling Python's library for the page...", file=sys.stderr)
        run_script("compile.mjs", WEB, job)
        write_whole(memo, (job / "memo").read_bytes())
        return (job / "library.zip").read_bytes()
