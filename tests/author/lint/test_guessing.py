"""`--fix` repairs what the room confirms, and never turns a meaning round."""

import pytest

from tests.author.lint.support import SAMPLE, case, edited, faults, findings, fixed

HIDDEN, SHOW_MAP = "visible: False", "change_visible, tool, old map, True"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            (HIDDEN, f"{key}: True")
            for key in ("invisible", "unvisible", "not_visible", "nvisible")
        ),
        *((HIDDEN, f"{key}: True") for key in ("invisble", "nonvisible", "invisibility", "Hidden")),
        *((HIDDEN, f"visible: {value}") for value in ("untrue", "not true", "'!true'", "-1")),
        *(
            ("name: rug", f"name: rug\n      {key}: False")
            for key in ("noninteractable", "uninteractable", "non_interactive", "disabled")
        ),
        *(("change_visible", verb) for verb in ("change_invisible", "unchange_visible")),
        ("change_visible", "change invisible"),
        ("change_interact", "change_noninteract"),
        ("change_interact", "change_uninteractable"),
        ("- click", "- unclick"),
        ("- apply, brass key", "- apply, !brass key"),
        ("- apply, brass key", "- unapply brass key"),
        ("- apply, brass key", "- supply, brass key"),
        ("- input, 1931", "- enter cellar"),
        ("old map, True", "old map, untrue"),
        ("old map, True", "old map, !True"),
        ("old map, True", "old map, ~True"),
        (SHOW_MAP, "change_visible, not, old map, True"),
        ("neg_reward", "hint"),
        ("trigger:", "actions:"),
    ],
)
def test_what_may_mean_something_else_is_one_error_and_is_left_alone(old, new):
    room = edited(old, new)
    assert [each.severity for each in findings(room) if each.severity != "note"] == ["error"]
    assert fixed(room) == room


def test_an_opposite_key_is_told_its_opposite_value():
    (found,) = findings(room := case("invisible"))
    assert "`visible: False`" in found.help
    assert fixed(room) == room


def test_a_name_is_not_repaired_on_its_spelling_alone():
    (found,) = findings(room := case("gold-tap"))
    assert (found.suggestion, fixed(room)) == ("cold tap", room)


@pytest.mark.parametrize(
    "changes",
    [
        ("change_interact, False", "change_interact, item, rag, False"),
        ("- input, 1931", "- input, 1931\n          clues:\n          - item, crest"),
        ("tool, old map", "tool, gold map", "The lid lifts.", "You find the gold map."),
        (
            "tool, old map, True",
            "tool, gold map, True\n          - " + SHOW_MAP.replace("old", "cold"),
        ),
    ],
    ids=["nothing awaits it", "a clue", "the prose has it", "two claim it"],
)
def test_a_near_name_that_nothing_confirms_stays_a_suggestion(changes):
    room = edited(*changes)
    assert findings(room)[0].suggestion
    assert fixed(room) == room


def test_the_opposite_of_a_name_is_not_its_misspelling():
    room = SAMPLE.replace("old map", "folded map").replace("tool, folded", "tool, unfolded")
    assert (faults(room), fixed(room)) == (["unknown-tool:59"], room)


@pytest.mark.parametrize(("old", "new"), [("desc:", "ddesc:"), ("name: rug", "nname: rug")])
def test_a_doubled_letter_is_no_negation(old, new):
    assert fixed(edited(old, new)) == SAMPLE


def test_an_exit_is_confirmed_by_its_label():
    sound = edited("Go up: hall", "Go up: hall\n    Stay in the cellar: cellar")
    assert fixed(sound.replace("cellar: cellar", "cellar: celar")) == sound


@pytest.mark.parametrize("slip", ["apply_ot", "apply_t", "applyto"])
def test_a_typo_in_a_key_is_not_taken_for_the_opposite_of_its_synonym(slip):
    room = edited("apply_to:", f"{slip}:")
    assert [(f.rule, f.suggestion) for f in findings(room)] == [("unknown-key", "apply_to")]
    assert fixed(room) == SAMPLE
