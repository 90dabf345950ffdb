"""Settings for every test. This file also runs inside Pyodide."""

import gc
import sys

from hypothesis import HealthCheck, settings

if sys.platform != "emscripten":
    # A plugin, so that the tests of every folder share one build and one browser.
    pytest_plugins = ["tests.browser.fixtures", "tests.seeded", "tests.template_cache"]

# The same examples on every run, and nothing that depends on the machine's speed.
settings.register_profile(
    "salle",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("salle")


def pytest_collection_finish():
    # Parsed pages are full of cycles, and by default every few of them set off a full sweep.
    gc.freeze()
    gc.set_threshold(100_000)
