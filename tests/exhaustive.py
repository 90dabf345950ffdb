"""Slow cases that repeat a quicker one run only under `-m exhaustive`."""

import pytest


def usually(first, cases):
    """The cases for `parametrize`: the `first` so many run every time, and the rest are marked."""
    return [
        pytest.param(case, marks=() if place < first else pytest.mark.exhaustive)
        for place, case in enumerate(cases)
    ]
