"""The manual's examples are run, and its page is kept current."""

from pathlib import Path
from textwrap import indent

import pytest

from escape_author.author.lint.catalogue import checks, rules
from escape_author.author.lint.reports.manual import markdown_page
from escape_author.author.review.rules import REVIEW_RULES
from tests.author.lint.support import (
    EXTENDED,
    SAMPLE,
    VERSION_2,
    edited,
    findings,
    fixed,
    with_lines,
)

# The lines of the sample room that an example stands in for, where they are not its `right`.
NOTE, CODE = "desc: A note says to try the cellar.\n", "- input, 1931\n"
EXIT, KEY_WAIT = "Go down: cellar\n", "- wait_for:\n  - apply, brass key\n"
STANDS_FOR = {
    "yaml-syntax": NOTE,
    "unquoted-colon": NOTE,
    "cut-by-comment": NOTE,
    "duplicate-key": "scene_relations:\n  Go down: cellar\n",
    "split-phrase": KEY_WAIT,
    "unknown-rule": CODE,
    "malformed-clue": CODE,
    "duplicate-name": EXIT,
    "untypeable-name": EXIT,
    "unquoted-value": EXIT,
    "spelling": "neg_reward: It is locked.\n",
    "accidental-ending": "neg_reward: It is locked.\n",
    "early-ending": "reward: The lid lifts.\n",
    "no-clue": CODE,
    "clue-case": CODE,
    "look-alike-text": EXIT,
    **dict.fromkeys(("bad-color", "poor-contrast", "bad-countdown"), "theme: {font: serif}\n"),
    **dict.fromkeys(
        ("unknown-words", "malformed-words", "wrong-placeholder"),
        "theme: {font: serif}\n",
    ),
    "prize-elsewhere": "reward: There is a scrap of paper under it.\n",
}
# Further changes that an example needs around it.
SETTING = {
    "clue-behind-lock": (
        "reward: You are out. GAME END!\n",
        "trigger:\n- change_state, tool, old map, 2\nreward: You are out. GAME END!\n",
    ),
}
YARD = """\
- name: yard
  desc: It is walled in.
  items:
  - position: ahead
    item:
      name: gate
      states:
      - desc: It has a keypad too.
        transitions:
        - {wait_for: ["input, 1931"], reward: GAME END}
"""
SOCKETS = """\
- name: shrine
  desc: It is behind the store.
  scene_relations: {Go back: store}
  tools:
  - {position: here, tool: {name: ruby, states: [{desc: Red.}]}}
  - {position: here, tool: {name: opal, states: [{desc: White.}]}}
  items:
  - position: ahead
    item:
      name: idol
      states:
"""
WITH_EXAMPLES = [rule for rule in rules().values() if rule.wrong and rule not in REVIEW_RULES]


def room_with(rule, example):
    room = VERSION_2 if rule.version else EXTENDED if rule.extended else SAMPLE
    if rule.name == "prize-elsewhere":
        room = with_lines("name: chest\n", "name: chest\nvisible: False\n")
    if rule.name == "tool-counts-twice":
        room = with_lines("Go back: pump room\n", "Go back: pump room\nGo on: shrine\n", room)
        return room.replace("expect:", SOCKETS + indent(example, " " * 6) + "expect:")
    if rule.name == "unbeatable-timer":
        bell = (
            "  - {name: bell, desc: Brass., transitions: {wait_for: 'apply, taper', reward: Ding.}}"
        )
        return edited(
            "timers:\n", f"timers:\n{example}", "  tools:", f"{bell}\n  tools:", room=room
        )
    if rule.name == "clue-left-behind" and "yard" in example:
        room += YARD
    return with_lines(STANDS_FOR.get(rule.name, rule.examples[1]), example, room)


@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.name)
def test_the_wrong_example_breaks_its_rule(rule):
    room = room_with(rule, rule.examples[0])
    if rule.name in SETTING:
        room = with_lines(*SETTING[rule.name], room=room)
    found = {each.rule: each for each in findings(room, spelling=rule.name == "spelling")}
    assert found[rule.name].severity == rule.severity
    assert found[rule.name].help
    assert rule.fixable or not found[rule.name].fix_is_safe


@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.name)
def test_the_right_example_is_clean(rule):
    assert findings(room_with(rule, rule.examples[1]), spelling=rule.name == "spelling") == []


@pytest.mark.parametrize(
    "rule",
    [rule for rule in WITH_EXAMPLES if rule.fixable and rule.name != "duplicate-key"],
    ids=lambda rule: rule.name,
)
def test_fix_mends_the_wrong_example(rule):
    assert findings(fixed(room_with(rule, rule.examples[0]))) == []


def test_the_sample_room_is_clean():
    assert findings(SAMPLE, spelling=True) == []


def test_the_rule_page_is_current():
    page = Path(__file__).parents[3] / "docs" / "rules.md"
    advice = "run: escape-author rules --markdown --brief > docs/rules.md"
    assert page.read_text(encoding="utf-8") == markdown_page(brief=True) + "\n", advice


def test_the_full_page_has_every_example():
    page = markdown_page()
    assert all(f"### {rule.name}\n" in page and rule.examples[0] in page for rule in WITH_EXAMPLES)


def test_every_check_stands_where_lint_looks_for_it():
    with_checks = {rule for rule in rules().values() if rule.in_room or rule.in_play}
    assert with_checks <= set(checks(extended=True))
