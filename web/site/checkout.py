"""What build.py adds to the `salle` command: its own virtual environment, and --test."""

import importlib
import os
import subprocess
import sys
import tomllib
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from web.site import cli
from web.site.chromium import ensure_chromium
from web.site.errors import BuildError
from web.site.folders import ROOT
from web.site.node import find_node, node_modules

VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# A later flag of the same name takes the place of one of these. Each process may hold a browser.
PYTEST_DEFAULTS = (
    *("-m", "not wikis and not engines and not integration and not exhaustive"),
    *("--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup"),
)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["--test"]
    if not testing:
        flags = cli.parser()
        flags.epilog = (
            "Or: build.py --test [--no-browser] [PYTEST ARGUMENTS] installs the tools and runs "
            "the tests."
        )
        flags.parse_args(arguments)  # --help and a mistyped flag should install nothing
    try:
        find_node()
        if missing := [pin for pin in _pins(testing) if not _installed(pin)]:
            if Path(sys.prefix).resolve() != VENV.resolve():
                _create_venv()
                return _become([str(VENV_PYTHON), str(ROOT / "build.py"), *arguments])
            _install(missing)
        return _test(arguments[1:]) if testing else cli.main(arguments)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _pins(testing: bool) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *(project["optional-dependencies"]["dev"] if testing else ())]


def _installed(pin: str) -> bool:
    name, _, wanted = pin.partition("==")
    try:
        return version(name) == wanted
    except PackageNotFoundError:
        return False


def _create_venv() -> None:
    # A venv that failed half-way has a Python but no pip.
    if VENV_PYTHON.exists() and any(VENV_PYTHON.parent.glob("pip*")):
        return
    if subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True).returncode:
        raise BuildError(f"Python could not create {VENV}; on Debian, install python3-venv.")


def _install(pins: list[str]) -> None:
    print("Installing the Python packages in .venv...", file=sys.stderr)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, *pins]).returncode:
        raise BuildError("pip could not install the packages; a first build needs the network.")
    importlib.invalidate_caches()


def _test(arguments: list[str]) -> int:
    if arguments[:1] == ["--no-browser"]:
        arguments = ["--ignore=tests/browser", "--ignore=tests/site", *arguments[1:]]
    else:
        node_modules()
        ensure_chromium()
    os.chdir(ROOT)
    return _become([sys.executable, "-m", "pytest", *PYTEST_DEFAULTS, *arguments])


def _become(command: list[str]) -> int:
    """Hand over to a command, so that stopping this process stops it too."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.run(command).returncode
