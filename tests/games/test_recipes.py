import re
from pathlib import Path

import pytest

from escape_author import (
    UsageError,
    lint_text,
    list_recipes,
    parse_room,
    read_recipe,
    review,
    solve,
)

SHORTEST = {
    "bad-ending": 2,
    "closing-box": 4,
    "code-lock": 2,
    "collect-three": 7,
    "craft": 6,
    "dark-room": 7,
    "dials": 6,
    "gauge": 4,
    "jugs": 7,
    "key-and-door": 4,
    "move-limit": 3,
    "one-way": 3,
    "sequence": 4,
    "timed-door": 4,
    "two-endings": 1,
    "two-switches": 3,
}


def test_the_manual_lists_every_recipe_as_it_describes_itself():
    page = (Path(__file__).parents[2] / "docs" / "extended-format.md").read_text("utf-8")
    assert dict(re.findall(r"^\| \[`(.*?)`\]\S* \| (.*) \|$", page, re.MULTILINE)) == list_recipes()
    assert list(list_recipes()) == list(SHORTEST)


@pytest.mark.parametrize("name", SHORTEST)
def test_a_recipe_lints_clean_and_is_won_as_meant(name):
    assert lint_text(read_recipe(name)) == []
    assert review(parse_room(read_recipe(name))).diagnostics == ()
    solution = solve(parse_room(read_recipe(name)), verify=True)
    assert (solution.issues, solution.verification.agrees) == ((), True)
    plan = solution.plan
    assert (len(plan.actions), plan.optimal, list(plan.assumed)) == (SHORTEST[name], True, [])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("key-and-door", "  visible: false\n", ""),
        ("two-switches", "      - item, starboard switch, up\n", ""),
        ("sequence", "        among: cracked bell\n", ""),
        ("dials", "hour = 4", "hour = 3"),
        ("collect-three", "paid = 3", "paid >= 2"),
        ("dark-room", ', "tool, lantern, lit"', ""),
        ("closing-box", "    requires: item, trunk, open\n", ""),
        ("move-limit", "  loses: true\n", ""),
    ],
)
def test_a_recipes_expectation_catches_a_slip(name, old, new):
    assert old in read_recipe(name)
    findings = lint_text(read_recipe(name).replace(old, new))
    assert "expectation-failed" in {finding.rule for finding in findings}


@pytest.mark.parametrize(
    ("name", "advice"), [("jug", "did you mean 'jugs'"), ("../templates/plain", "choose from bad")]
)
def test_an_unknown_recipe_gets_advice(name, advice):
    with pytest.raises(UsageError, match=advice):
        read_recipe(name)
