"""How many seeded random cases the tests draw. TEST_SCALE=N draws N times as many."""

import os

SCALE = int(os.environ.get("TEST_SCALE", "1"))
IS_LONG = SCALE >= 10
"""Whether tests that sample a fixed set of cases take all of it."""
