"""The rules' own tests, run again by pytest in the browser against the shipped bytecode."""

import base64
import json
from importlib.metadata import distribution

import pytest

from tests.browser.visits import Visit
from web.site.folders import ROOT
from web.site.node import node_modules

# In one process, so that pytest is loaded there once.
pytestmark = [pytest.mark.exhaustive, pytest.mark.xdist_group("pyodide")]

TOOLS = "hypothesis icepool iniconfig packaging pluggy pygments pytest sortedcontainers"
FILES = sorted(
    file.relative_to(ROOT).as_posix() for file in (ROOT / "tests/rules").rglob("test_*.py")
)
CANARY = "def test_true(): assert 1 + 1 == 2\ndef test_false(): assert 1 + 1 == 3\n"

UNPACK = """
import base64, json, pathlib, sys
for name, content in json.loads(kit).items():
    file = pathlib.Path("/kit", name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(base64.b64decode(content))
sys.path.append("/kit")
"""
RUN = "import inside_pyodide; inside_pyodide.run(path)"


def kit():
    """All that the tests need and the page lacks. The `rules` package is not in it."""
    files = {
        "python_stdlib.zip": node_modules() / "pyodide/python_stdlib.zip",
        "inside_pyodide.py": ROOT / "tests/browser/inside_pyodide.py",
        "pyproject.toml": ROOT / "pyproject.toml",
        "docs/sealed-dice.md": ROOT / "docs/sealed-dice.md",
        "tests/conftest.py": ROOT / "tests/conftest.py",
    }
    for name in TOOLS.split():
        files |= {
            file.as_posix(): file.locate()
            for file in distribution(name).files
            if file.suffix != ".pyc" and ".." not in file.parts
        }
    for file in [*ROOT.glob("tests/rules/**/*.py"), *ROOT.glob("tests/fixtures/**/*.*")]:
        files[file.relative_to(ROOT).as_posix()] = file
    contents = {path: file.read_bytes() for path, file in files.items()}
    contents["tests/test_canary.py"] = CANARY.encode()
    return json.dumps({path: base64.b64encode(each).decode() for path, each in contents.items()})


@pytest.fixture(scope="module")
def browser(optimising_chromium, site):
    with optimising_chromium.new_context(offline=True) as context:
        visit = Visit(context).open((site / "index.html").as_uri())
        visit.python(UNPACK, kit=kit())
        yield visit
    assert visit.problems() == []


@pytest.mark.parametrize("path", FILES)
def test_in_pyodide(browser, subtests, path):
    result = json.loads(browser.python(RUN, path=path))
    for name, failure in result["failures"].items():
        with subtests.test(name):
            if failure:
                pytest.fail(failure, pytrace=False)
    assert result["status"] == pytest.ExitCode.OK, result["output"][-2000:]
    assert browser.python("import rules; rules.__file__").endswith(".zip/rules/__init__.py")


def test_a_failure_in_pyodide_comes_out_under_its_own_name(browser):
    result = json.loads(browser.python(RUN, path="tests/test_canary.py"))
    assert result["status"] == pytest.ExitCode.TESTS_FAILED
    assert result["failures"]["tests/test_canary.py::test_true"] is None
    assert "assert (1 + 1) == 3" in result["failures"]["tests/test_canary.py::test_false"]
