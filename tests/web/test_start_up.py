"""What a start loads, counted in a new Python. All of it is time that a player waits."""

import json
import subprocess
import sys

import pytest

from web.app import App
from web.site.folders import ROOT

START = """
import json, sys
from web.app import App
from web.ui.templating import environment

App().receive(json.load(sys.stdin))
print(json.dumps([list(sys.modules), len(environment.cache)]))
"""
LATER = (
    "rules.month.resolution",
    "rules.month.publishing",
    "rules.dishonor.odds",
    "rules.pools.odds",
    "web.exchange.unpacking",
    "web.exchange.post.codes",
    "web.exchange.rosters",
    "web.screens.publish.files",
    "web.dishonor.month.desk",
    "charset_normalizer",
    "segno",
)


def loaded_by_a_start(records):
    host = {"here": "https://example.org/", "base": ""}
    args = {"route": "matrix", "host": host, "framed": False, "carried": "", "fetched": "null"}
    message = {"action": "page.start", "args": args, "typed": {}, "records": records}
    message |= {"storage": "working", "persistent": False}
    printed = subprocess.check_output(
        [sys.executable, "-c", START], input=json.dumps(message), text=True, cwd=ROOT
    )
    return json.loads(printed)


@pytest.mark.parametrize(("sample", "most_modules"), [("", 125), ("dishonor", 140)])
def test_a_start_loads_only_what_its_first_screen_needs(sample, most_modules):
    written = App().handle("welcome.sample", {"game": sample}).writes if sample else {}
    modules, templates = loaded_by_a_start({key: text for key, text in written.items() if text})
    assert "web.dishonor.matrix.panel" in modules
    assert ("cattrs" in modules) == bool(sample)
    assert [name for name in LATER if name in modules] == []
    assert sum(name.startswith(("rules.", "web.")) for name in modules) <= most_modules
    assert templates <= 12
