"""How many seeded random cases the tests draw. TEST_SCALE=N draws N times as many."""

import os

import pytest

SCALE = int(os.environ.get("TEST_SCALE", "1"))
IS_LONG = SCALE >= 10
"""Whether tests that sample a fixed set of cases take all of it."""


def sampled(cases, every=3):
    """Parameters of a test, of which one in `every` is not marked slow."""
    params = (each if hasattr(each, "marks") else pytest.param(each) for each in cases)
    return [
        pytest.param(*each.values, id=each.id, marks=[pytest.mark.slow] if number % every else [])
        for number, each in enumerate(params)
    ]
