"""The rooms of docs/recipes.md, as a reader would paste them."""

import re
from pathlib import Path

import pytest

from escape_author import lint_text, parse_room, solve

PAGE = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## ([^\n]*)\n.*?```yaml\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
SHORTEST = {
    "Key and door": 4,
    "Code lock": 1,
    "Two switches": 3,
    "An order of presses": 4,
    "Dials": 4,
    "A one-way passage": 4,
    "Two endings": 1,
}


def test_these_are_all_the_recipes():
    assert list(RECIPES) == list(SHORTEST)


@pytest.mark.parametrize("name", SHORTEST)
def test_a_recipe_lints_clean_and_is_won_as_meant(name):
    assert lint_text(RECIPES[name]) == []
    plan = solve(parse_room(RECIPES[name])).plan
    assert (len(plan.actions), plan.optimal, list(plan.assumed)) == (SHORTEST[name], True, [])


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("Key and door", "  visible: false\n", ""),
        ("Two switches", ', "item, starboard switch, up"', ""),
        ("An order of presses", "          among: [cracked bell]\n", ""),
        ("Dials", '"item, sky dial, moon"', '"item, sky dial, star"'),
    ],
)
def test_a_recipes_expectation_catches_a_slip(name, old, new):
    assert old in RECIPES[name]
    findings = lint_text(RECIPES[name].replace(old, new))
    assert "expectation-failed" in {finding.rule for finding in findings}
