"""The table of typed lines, for whichever player is under test."""

from pathlib import Path

import yaml

from tests.engine.random_rooms import as_room

_TABLE = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
ROOM = as_room(_TABLE["room"])


def cases():
    """The lines that lead up to a case, its own line, and the case."""
    for situation, listed in _TABLE["cases"].items():
        for case in listed:
            *first, last = [case["type"]] if isinstance(case["type"], str) else case["type"]
            yield [*_TABLE["situations"][situation], *first], last, case


def check(case, actions, answer):
    assert actions == case.get("does", []), case
    assert case.get("says", "") in answer, case
