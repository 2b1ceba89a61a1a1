"""Findings, dossiers and the rating, through the Python call and the command."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from escape_author import Config, format_review, lint_text, list_puzzles, parse_room, review
from escape_author.author.review.rules import REVIEW_RULES
from tests.author.lint.support import case, edited

HERE = Path(__file__).parent
SAMPLE, CAREFUL, CARELESS = (
    (HERE / f"{name}.yaml").read_text(encoding="utf-8")
    for name in ("sample", "careful", "careless")
)


def reviewed(text, **options):
    return review(parse_room(text), **{"config": Config(), **options})


def rules_in(text, **options):
    return [each.rule for each in reviewed(text, **options).diagnostics]


def by_puzzle(found):
    return {each.title: sorted(f.rule for f in each.findings) for each in found.puzzles}


def dossier(text, title):
    return next(each for each in reviewed(text).puzzles if each.title == title)


def corridor(length, *, locked):
    """Scenes in a row. The way out is in the first, and its key in the last."""
    scenes = [
        {"name": f"cell {n}", "desc": "It is bare.", "scene_relations": {}} for n in range(length)
    ]
    for number, (near, far) in enumerate(pairwise(scenes)):
        near["scene_relations"]["On"], far["scene_relations"]["Back"] = far["name"], near["name"]
        opening = ["change_state, 1", f"change_visible, scene, {far['name']}, true"]
        step = {"wait_for": f"apply, key {number}" if locked else "click", "trigger": opening}
        states = [{"desc": "It is locked.", "transitions": step}, {"desc": "It is open."}]
        near["items"], far["visible"] = [{"name": f"door {number}", "states": states}], False
        near["tools"] = [{"name": f"key {number}", "desc": "Iron."}] * locked
    leaving = {"wait_for": "apply, crowbar", "ending": "out"}
    scenes[0]["items"] += [{"name": "hatch", "desc": "It is stuck.", "transitions": leaving}]
    scenes[-1]["tools"] = [{"name": "crowbar", "desc": "Steel."}]
    return yaml.dump({"version": 2, "scenes": scenes})


@pytest.mark.parametrize("rule", [r for r in REVIEW_RULES if r.wrong], ids=lambda rule: rule.name)
def test_the_wrong_example_of_a_rule_breaks_it_and_lint_says_nothing(rule):
    room = edited(rule.right, rule.wrong, room=SAMPLE)
    [found] = (each for each in reviewed(room).diagnostics if each.rule == rule.name)
    assert found.help
    assert rule.name not in {each.rule for each in lint_text(room, config=Config())}


@pytest.mark.parametrize("room", [SAMPLE, CAREFUL])
def test_a_careful_room_has_no_findings(room):
    assert rules_in(room) == []


def test_every_fault_of_a_room_that_passes_lint_is_named_at_its_puzzle():
    assert by_puzzle(reviewed(case("unfair"))) == {
        "clock": ["unannounced-effect", "uncued-action"],
        "panel": ["guessable-code", "unannounced-effect"],
        "vase": ["empty-clue", "unannounced-effect", "uncued-action"],
        "door": ["silent-refusal", "unanswered-idea"],
    }


def test_a_careless_room_of_version_2():
    assert [(each.line, each.rule) for each in reviewed(CARELESS).diagnostics] == [
        (7, "unwarned-loss"),
        (19, "silent-refusal"),
        (21, "unanswered-idea"),
        (24, "silent-refusal"),
        (31, "unwarned-loss"),
        (42, "empty-clue"),
        (42, "unannounced-effect"),
        (47, "empty-clue"),
        (62, "unwarned-loss"),
    ]


@pytest.mark.parametrize(
    ("length", "locked", "expected"),
    [(6, True, []), (7, False, ["long-walk"]), (7, True, ["long-bottleneck", "long-walk"])],
)
def test_long_walks_and_long_stretches(length, locked, expected):
    assert sorted(rules_in(corridor(length, locked=locked))) == expected


def test_a_refusal_that_no_player_can_meet_is_no_finding():
    silent = edited("neg_reward: It beeps, but the cat is lying on the hinge.", "", room=SAMPLE)
    assert rules_in(silent) == ["silent-refusal"]
    revealed = '["change_state, fed", "change_visible, item, safe, true"]'
    hidden = edited(
        *("name: safe\n", "name: safe\n    visible: false\n", '"change_state, fed"', revealed),
        room=silent,
    )
    assert rules_in(hidden) == []


def test_a_refusal_keeps_an_and_in_a_name():
    silent = edited("neg_reward: It beeps, but the cat is lying on the hinge.", "", room=SAMPLE)
    [found] = reviewed(silent.replace("cat", "cat and kitten")).diagnostics
    assert "'cat and kitten' is not in state" in found.message


def test_checks_that_read_english_are_off_in_another_language():
    found = reviewed("version: 2\nlanguage: de\n" + case("unfair"))
    assert sorted(each.rule for each in found.diagnostics) == ["guessable-code", "silent-refusal"]
    assert "not in English" in format_review(found)


def test_a_code_that_is_shorter_than_its_lock_says_is_found():
    word = edited("four digits", "five capital letters", "input, 1931", "input, LOOM", room=SAMPLE)
    assert rules_in(word) == rules_in(SAMPLE.replace("1931", "931")) == ["odd-code"]


def test_a_clue_may_be_in_the_picture_of_its_scene_unless_its_text_denies_it():
    picture = "name: hall\n  image: {path: hall.png, alt: A hall.}\n"
    room = edited("name: hall\n", picture, room=SAMPLE)
    clue = "Its weaver worked in the year nineteen thirty-one."
    assert rules_in(room.replace(clue, "A rug.")) == []
    assert rules_in(room.replace(clue, "Nothing special.")) == ["empty-clue"]


def test_findings_are_silenced_as_in_lint():
    short = edited("input, 1931", "input, 19  #", "four digits", "two digits", room=SAMPLE)
    assert rules_in(short) == ["guessable-code"]
    commented = short.replace("  #", "  # escape-author: ignore[guessable-code]")
    assert rules_in(commented) == lint_text(commented, config=Config()) == []
    assert rules_in("# escape-author: ignore-file[guessable-code]\n" + short) == []
    assert rules_in(short, config=Config(ignore=frozenset(["guessable-code"]))) == []


def test_a_dossier_has_what_can_be_read_before_and_nothing_from_after():
    safe = dossier(SAMPLE, "safe")
    texts = {each.text: each.role for each in safe.texts}
    assert texts["Its weaver worked in the year nineteen thirty-one."] == "clue"
    assert texts["It is washing."] == "condition"
    assert not {"It is open.", "The bolts draw back.", "The last thing in the safe."} & set(texts)
    assert safe.needs == ("the code '1931'", "'cat' is in state fed")
    assert safe.after == (dossier(SAMPLE, "cat").id,)
    assert (safe.round, safe.clue_moves, safe.clue_rounds, safe.choices) == (3, 0, 2, 10_000)
    [early] = safe.too_early
    assert early.answer == "It beeps, but the cat is lying on the hinge."


def test_a_clue_in_another_scene_is_some_moves_back():
    assert dossier(edited("item, rug", "item, lever", room=SAMPLE), "safe").clue_moves == 1


def test_the_rating():
    assert reviewed(SAMPLE).rating[:2] == ("losses", {"poisoned": True})
    harmless = edited("name: bottle\n", "name: bottle\n    visible: false\n", room=SAMPLE)
    assert reviewed(harmless).rating[:2] == ("no-way-to-lose", {"poisoned": False})
    trap = edited("{Go down: hall}", "{}", room=SAMPLE)
    assert reviewed(trap).rating.level == "unwinnable"
    assert reviewed(case("pit")).rating.level == "dead-ends"


def test_without_a_budget_the_rating_is_unknown_and_the_report_says_so():
    found = reviewed(SAMPLE, budget=0)
    assert (found.rating.level, found.complete, len(found.puzzles)) == ("unknown", False, 4)
    assert "--budget" in format_review(found)


def test_room_text_cannot_steer_the_terminal():
    assert "\x1b" not in format_review(reviewed(SAMPLE.replace("Cobbles.", '"\\e[2JCobbles."')))


def test_the_command_advises_and_never_fails(cli, tmp_path):
    (tmp_path / "room.yaml").write_text(case("unfair"))
    result = cli("review", "room.yaml", "--format", "json")
    data = json.loads(result.stdout)
    assert (result.returncode, data["rating"]["level"]) == (0, "no-way-to-lose")
    ids = {each.id for each in list_puzzles(parse_room(case("unfair")))}
    assert {each["id"] for each in data["puzzles"]} == ids
    [panel] = (each for each in data["puzzles"] if each["title"] == "panel")
    found = data["diagnostics"][panel["findings"][0]]
    assert (found["rule"], found["path"], found["line"]) == ("guessable-code", "room.yaml", 8)
    assert cli("review", "absent.yaml").returncode == 2
