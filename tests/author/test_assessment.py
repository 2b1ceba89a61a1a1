"""Lint, solve, the studio and export all give the engine's one assessment."""

import re
from pathlib import Path

import pytest

from escape_author import (
    Config,
    FileFaultError,
    assess,
    export_escapebench,
    format_game_page,
    lint,
    load_room,
    parse_room,
)
from escape_author.author.preflight import export_warnings
from escape_author.author.solving.batch import Request, solve_files
from escape_author.author.studio import jobs
from escape_author.engine.assessment import SEVERITY
from escape_author.engine.budget import Deadline
from tests.engine.design.fixtures import CASES, VAULT

FIXTURES = Path(__file__).parents[1] / "fixtures"
DEAD_ENDING = CASES / "rooms" / "ending-never-reached.yaml"
FALSE_EXPECT = VAULT + "expect:\n- shortest_at_least: 99\n"


def answers(path, linted):
    """The rules that each front end reports."""
    room = load_room(path)
    [solved] = solve_files([path], Request("escape", True, 10, False), 1)
    *_, verdict = jobs.verdict(jobs.Work(str(path), room.source.text, 10))
    assert (verdict["tone"] == "good") == (not verdict["faults"])
    warnings = "\n".join(export_warnings(room, Deadline(10)))
    return {
        "lint": {found.rule for found in linted},
        "solve": {issue["rule"] for issue in solved.record["issues"]},
        "studio": {fault["rule"] for fault in verdict["faults"]},
        "export": set(re.findall(r"\[([\w-]+)\]$", warnings, re.MULTILINE)),
    }


def runnable():
    for path in sorted(FIXTURES.rglob("*.yaml")):
        try:
            load_room(path)
        except FileFaultError:
            continue
        marks = [pytest.mark.slow] if path.stat().st_size > 4000 else []
        yield pytest.param(path, id=str(path.relative_to(FIXTURES)), marks=marks)


@pytest.mark.parametrize("path", list(runnable()))
def test_the_front_ends_agree(path, monkeypatch):
    monkeypatch.setattr("escape_author.engine.solution._plan", lambda *_: None)  # Only for speed.
    expected = {issue.rule for issue in assess(load_room(path)).issues}
    linted = lint(path, spelling=False, config=Config())
    found = answers(path, linted)
    errors = {each.rule for each in linted if each.severity == "error"}
    assert errors - SEVERITY.keys() <= found["export"]
    if errors - SEVERITY.keys():  # Lint reports the slip, and assesses the room with that mended.
        del found["lint"]
    assert {name: rules & SEVERITY.keys() for name, rules in found.items()} == dict.fromkeys(
        found, expected
    )


@pytest.mark.parametrize(
    ("text", "rule", "line"),
    [(DEAD_ENDING.read_text(), "unreachable-ending", 17), (FALSE_EXPECT, "expectation-failed", 64)],
    ids=["ending", "expect"],
)
def test_both_exports_tell_of_what_lint_fails(tmp_path, text, rule, line):
    (path := tmp_path / "room.yaml").write_text(text)
    assert all(rule in rules for rules in answers(path, lint(path)).values())
    room = load_room(path)
    for remarks in (format_game_page(room).warnings, export_escapebench(room).notes):
        assert any(f"{path}:{line}: " in each and f"[{rule}]" in each for each in remarks)


def test_export_tells_of_an_error_that_is_no_part_of_the_assessment():
    both = "requires: ['item, dial, south', 'item, dial, east']"
    room = parse_room(VAULT.replace("ending: rich", both))
    assert not assess(room).issues
    assert "[impossible-condition]" in "".join(format_game_page(room).warnings)


def test_what_the_budget_leaves_open_is_never_sound():
    found = assess(parse_room(FALSE_EXPECT), budget=0)
    assert [(issue.kind, issue.rule, issue.severity) for issue in found.issues] == [
        ("unwinnable", "undecided", "warning"),
        ("expectation-failed", "undecided", "warning"),
    ]


def test_solve_shows_a_lost_clue_and_a_dead_ending_and_still_exits_with_0(cli):
    result = cli("solve", "--summary", DEAD_ENDING, CASES / "lighthouse" / "clue-left-behind.yaml")
    assert result.returncode == 0
    assert "no softlock; 1 unreachable ending" in result.stdout
    assert "the clue to 'dinghy' may be out of reach" in result.stdout


def test_export_finds_an_impossible_condition_without_a_second_proof(monkeypatch):
    monkeypatch.delattr("escape_author.author.lint.logic.play.prove")
    text = """
version: 2
counters: {turns: {max: 9}}
scenes:
- name: hall
  desc: Bare.
  items:
  - {name: door, desc: Oak., transitions: {wait_for: click, ending: out, reward: Free.}}
  - {name: ghost, desc: Pale., requires: ["item, crank, 0", "count, turns > 0"]}
  - name: crank
    states:
    - desc: Up.
      transitions: {wait_for: click, trigger: ["change_state, 1", "add, turns, 1"], reward: Ok.}
    - desc: Down.
"""
    [warning] = export_warnings(parse_room(text), Deadline(10))
    assert warning.endswith("'ghost' is never shown [impossible-condition]")
