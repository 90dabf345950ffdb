"""The system's random bytes, seeded: a campaign's keys come from them, and so do a month's dice.

What is made once and shared has a seed of its own, so the order of the tests does not matter.
"""

import os
from contextlib import contextmanager, nullcontext
from random import Random
from unittest.mock import patch

import pytest


@contextmanager
def seeded(name):
    """Also a decorator, for a function whose result is cached."""
    generator = Random(f"{os.environ.get('SALLE_SEED', '')} {name}")
    with patch("os.urandom", generator.randbytes):
        yield


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    with seeded(collector.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with seeded(item.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    shared = fixturedef.scope != "function"
    with seeded(f"{fixturedef.baseid} {fixturedef.argname}") if shared else nullcontext():
        return (yield)
