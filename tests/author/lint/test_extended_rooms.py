"""One slip in an extended room gives one finding, on its line."""

import random
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from escape_author import export_escapebench, lint, parse_room, replay, room_schema
from tests.author.lint.support import EXTENDED, SAMPLE, case, edited, faults, findings, fixed
from tests.author.lint.test_mangled_rooms import check_mangled, mangle_bytes, mangle_nodes
from tests.scale import SCALE

NEXT = "\n          "
BELLS, VALVE = "sequence, red button, red button, blue button", "- item, valve, open"
REPLY, CLUES = "apply, mop: The handle is too round.", f"clues:{NEXT}- item, label{NEXT}"
NUDGE = "normal: Something is holding it shut."

REPAIRED = [
    ("scenes:", "scene:", "unknown-key:3"),
    ("title:", "titel:", "unknown-key:2"),
    ("requires:", "require:", "unknown-key:55"),
    ("ending:", "endings:", "unknown-key:58"),
    ("replies:", "replys:", "unknown-key:50"),
    ("easy:", "Easy:", "unknown-key:49"),
    ("normal:", "medium:", "unknown-key:48"),
    ("expect:", "expects:", "unknown-key:80"),
    ("  needs:", "  need:", "unknown-key:82"),
    ("- name: shut", "- nmae: shut", "unknown-key:13"),
    ("change_state, open", "change_state, opn", "unknown-state:19"),
    ("change_state, open", "change_state, Open", "unknown-state:19"),
    ("valve, open", "valve, oepn", "unknown-state:56"),
    ("valve, open", "valv, open", "unknown-item:56"),
    (VALVE, "- valve, open", "malformed-condition:56"),
    (VALVE, "- item valve, open", "malformed-condition:56"),
    (VALVE, "- itme, valve, open", "unknown-kind:56"),
    ("sequence, red", "sequnce, red", "unknown-verb:34"),
    ("sequence, red", "sequence red", "malformed-wait:34"),
    (BELLS, "sequence: [red button, red button, blue button]", "malformed-wait:34"),
    ("sequence, red button", "sequence, click(red button)", "malformed-wait:34"),
    ("sequence, red button", "sequence, red buton", "unknown-item:34"),
    (f"{NEXT}- apply, spanner", f"{NEXT}- apply, spaner", "unknown-tool:54"),
    ("apply, mop:", "apply mop:", "malformed-reply:74"),
    ("apply, mop:", "aply, mop:", "malformed-reply:74"),
    ("apply, mop:", "mop:", "malformed-reply:74"),
    ("apply, mop:", "apply, Mop:", "unknown-tool:74"),
    ("outcome: nothing", "outcome: Nothing", "malformed-expect:85"),
    ("- click(valve)", "- clik(valve)", "malformed-expect:83"),
    ('"input(1913, drain)"', "input(1913, drain)", "split-phrase:84"),
    ("  ending: over", "ending: over", "yaml-syntax:58"),
]
LEFT_ALONE = [
    ("version: 1", "version: 3", "unknown-version:1"),
    ("version: 1", "version: one", "wrong-type:1"),
    ("version: 1", "author: me", "unknown-key:1"),
    ("title:", "name:", "unknown-key:2"),
    ("change_state, open", "change_state, ajar", "unknown-state:19"),
    ("change_state, open", "change_state, unopen", "unknown-state:19"),
    ("valve, open", "valve, oven", "unknown-state:56"),
    ("valve, open", "valve, !open", "unknown-state:56"),
    ("valve, open", "valve, not open", "unknown-state:56"),
    ("valve, open", "!valve, open", "unknown-item:56"),
    ("valve, open", "valve, 2", "state-out-of-range:56"),
    ("valve, open", "tap, open", "unknown-item:56"),
    ("valve, open", "mop, open", "wrong-kind:56"),
    (VALVE, "- item, valve", "malformed-condition:56"),
    (VALVE, "- tool, mop", "malformed-condition:56"),
    (VALVE, f"{VALVE}{NEXT}- item, valve, shut", "impossible-condition:57"),
    ("- name: shut", "- name: open", "duplicate-name:21"),
    ("- name: shut", "- name: shut, tight", "untypeable-name:13"),
    (BELLS, "sequence", "malformed-wait:34"),
    (BELLS, "sequence, red button, gong", "unknown-item:34"),
    (BELLS, "sequence, red button, mop", "wrong-kind:34"),
    (BELLS, "click, red button", "malformed-wait:34"),
    (BELLS, f"{BELLS}{NEXT}- click", "malformed-wait:34"),
    (CLUES, f"{CLUES}among: [gong]{NEXT}", "unknown-item:37"),
    ("ending: over the roof", "ending:", "missing-key:58"),
    ("ending: over the roof", "ending: [a, b]", "wrong-type:58"),
    ("ending: over the roof", "ending: false", "wrong-type:58"),
    ("ending: over the roof", "trigger: ['ending, out']", "unknown-verb:58"),
    (f"wait_for:{NEXT}- {BELLS}", "sequence: [red button, blue button]", "unknown-key:33"),
    ("name: label", "name: {easy: label, normal: tag}", "wrong-type:25"),
    ("name: running", "name: going", "unknown-state:38"),
    ("name: running", "name: runnning", "misspelt-name:40"),
    (
        "- item, pump, running",
        f"- item, pump, running{NEXT}- item, pump, dry",
        "impossible-condition:58",
    ),
    ("desc: It is shut.", "desc: {easy: It is shut.}", "missing-key:14"),
    (NUDGE, f"{NUDGE}{NEXT}brutal: No.", "unknown-key:49"),
    (NUDGE, "normal: [a, b]", "wrong-type:48"),
    (REPLY, "- " + REPLY, "wrong-type:74"),
    (REPLY, "click: No.", "malformed-reply:74"),
    (REPLY, "craft, mop: No.", "malformed-reply:74"),
    (REPLY, "apply, broom: No.", "unknown-tool:74"),
    (REPLY, "apply, valve: No.", "wrong-kind:74"),
    (REPLY, "input, 1931: No.", "needless-reply:74"),
    (f"requires:{NEXT}{VALVE}{NEXT}- item, pump, running{NEXT}", "", "needless-reply:51"),
    ("click(valve)", "click(vlave)", "unknown-item:83"),
    ("click(valve)", "valve", "malformed-expect:83"),
    ("move(Go to the store)", "move(store)", "malformed-expect:84"),
    ("  outcome: nothing\n", "", "malformed-expect:84"),
    ("outcome: nothing", "outcome: fails", "malformed-expect:85"),
    ("at_least: 2", "at_least: few", "wrong-type:86"),
    ("needs:\n  - click(valve)", "needs: []", "missing-key:82"),
]


def test_the_sound_room_is_clean():
    assert findings(EXTENDED, spelling=True) == []


@pytest.mark.parametrize(("old", "new", "finding"), REPAIRED)
def test_a_plain_slip_is_found_and_repaired(old, new, finding):
    room = edited(old, new, room=EXTENDED)
    assert faults(room) == [finding]
    assert fixed(room) == EXTENDED


@pytest.mark.parametrize(("old", "new", "finding"), LEFT_ALONE)
def test_another_slip_is_found_and_left_alone(old, new, finding):
    room = edited(old, new, room=EXTENDED)
    assert [each for each in faults(room) if "expectation-failed" not in each] == [finding]
    assert fixed(room) == room


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("- input, 1931", f"- input, 1931{NEXT}requires:{NEXT}- item, chest, 1"),
        ("- input, 1931", f"- input, 1931{NEXT}ending: out"),
        ("- input, 1931", f"- input, 1931{NEXT}conditions:{NEXT}- item, chest, 1"),
        ("- input, 1931", f"- input, 1931{NEXT}if: item, chest, 1"),
        ("- input, 1931", "- click, rug"),
        ("- input, 1931", "- sequence, rug, chest"),
        ("- desc: It stands open.", "- desc: It stands open.\n        name: open"),
        ("change_state, 1", "change_state, open"),
        ("neg_reward: It is locked.", "neg_reward: {easy: Find a key., normal: Locked.}"),
        ("neg_reward: It is locked.", f"replies:{NEXT}apply, scrap: No."),
    ],
)
def test_a_plain_room_is_told_of_the_extended_format(old, new):
    (found,) = findings(room := edited(old, new))
    assert "extended format" in found.help
    assert (found.suggestion, fixed(room)) == (None, room)
    assert faults("scenes:\n" + SAMPLE) == []


def test_what_only_escapebench_misreads_is_no_fault_here():
    room = EXTENDED.replace("name: shut", "name: off").replace("Go back", "No")
    assert findings(edited("position: overhead", "position:", room=room)) == []


def test_the_texts_of_every_difficulty_are_checked():
    room = edited(
        *("desc: The shelves were put up in 1931.", "desc: Shelves."),
        *("a number lock.", "a number lock.\n        neg_reward: Try 1931."),
        *("It takes a spanner", "It definately takes a spanner"),
        room=EXTENDED,
    )
    spelling, clue = findings(room, spelling=True)
    assert (spelling.rule, spelling.line) == ("spelling", 49)
    assert (clue.rule, clue.message[:8]) == ("no-clue", "on hard,")


def test_a_difficulty_s_name_stands_for_the_file(tmp_path, cli):
    (tmp_path / "pump.yaml").write_text(edited("requires:", "require:", room=EXTENDED))
    assert [each.line for each in lint(tmp_path / "pump-hard.yaml")] == [55]
    assert cli("lint", "pump-easy", "--fix").returncode == 0
    assert [path.read_text() for path in tmp_path.iterdir()] == [EXTENDED]


def test_mangled_rooms_never_crash_lint_or_pass_broken():
    rng, data = random.Random(4), yaml.safe_load(EXTENDED)
    validator = Draft7Validator(room_schema())
    assert validator.is_valid(data)
    for _ in range(35 * SCALE):
        check_mangled(mangle_nodes(data, rng))
        check_mangled(mangle_bytes(EXTENDED, rng))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("requires:", "require:"),
        (VALVE, "- valve, open"),
        ("easy:", "simple:"),
        ("apply, mop:", "craft, mop:"),
        ("outcome: nothing", "outcome: fails"),
        ("  outcome: nothing\n", ""),
        ("version: 1", "version: 3"),
        ("desc: It is shut.", "desc: {easy: It is shut.}"),
    ],
)
def test_the_schema_refuses_slips(old, new):
    room = yaml.safe_load(edited(old, new, room=EXTENDED))
    assert not Draft7Validator(room_schema()).is_valid(room)


def test_a_sequence_needs_clues():
    (found,) = findings(edited(CLUES, "", room=EXTENDED))
    assert (found.rule, found.line) == ("no-clue", 34)


def test_a_false_expectation_comes_with_a_play_that_shows_it():
    (found,) = findings(room := edited(VALVE + NEXT, "", room=EXTENDED))
    assert (found.rule, found.severity, found.line) == ("expectation-failed", "error", 82)
    actions = re.findall(r"\w+\(.*?\)", found.help)
    assert replay(parse_room(room), actions).game.won
    assert "click(valve)" not in actions


def test_an_expectation_that_is_not_decided_says_so():
    assert "undecided:81" in faults(EXTENDED, budget=0)


def test_a_state_that_nothing_sets_is_marked_where_it_is_required():
    room = edited("change_state, open", "change_interact, False", room=EXTENDED)
    assert faults(room) == ["unreachable-state:22", "impossible-condition:56"]


def test_a_late_trigger_that_the_export_removes_is_no_fault():
    repeats = edited(f"{NEXT}- change_interact, False", "")
    assert (faults(repeats), faults("scenes:\n" + repeats)) == (["late-trigger:24"], [])


def test_one_condition_among_many_that_never_holds_in_time():
    def lever(name, *triggers, **more):
        click = {"wait_for": ["click"], "trigger": ["change_state, 1", *triggers], **more}
        states = [{"desc": "Up.", "transitions": [click]}, {"desc": "Down."}]
        return {"position": "here", "item": {"name": name, "states": states}}

    items = [lever("lever 0")]
    items += [lever(f"lever {n}", requires=[f"item, lever {n - 1}, 1"]) for n in range(1, 12)]
    items += [lever("door", requires=["item, lever 11, 1"], ending="out")]
    room = {"scenes": [{"name": "hall", "desc": "Levers.", "items": items}]}
    assert findings(yaml.dump(room)) == []
    items.insert(5, lever("odd", requires=["item, lever 8, 1", "item, lever 2, 0"]))
    (found,) = findings(text := yaml.dump(room))
    assert found.rule == "impossible-condition"
    assert "lever 8" in text.splitlines()[found.line - 1]


def test_conditions_that_clash_on_the_way_to_the_ending_are_one_finding():
    clash = f"requires:{NEXT}{VALVE}{NEXT}- item, valve, shut{NEXT}{CLUES}"
    room = edited(CLUES, clash, "ending: down the drain", "trigger: []", room=EXTENDED)
    assert faults(room) == ["impossible-condition:37"]


def test_a_play_that_forgets_to_walk_is_told_so():
    room = edited(
        "move(Go to the store),", "click(drain),", ": nothing", ": invalid", room=EXTENDED
    )
    (found,) = findings(room)
    assert (found.rule, found.line) == ("idle-expectation", 84)
    assert "not in 'store'" in found.message


def test_one_gem_that_fills_two_sockets_is_a_warning():
    room = case("one-ruby-twice")
    assert faults(room) == ["tool-counts-twice:15"]
    once = room.replace("{desc: Red.}", "{desc: Red., apply_to: [door]}")
    assert faults(once.replace("{desc: White.}", "{desc: White., apply_to: [door]}")) == []


@pytest.mark.parametrize(
    ("rule", "old", "new"),
    [
        ("late-trigger", "", ""),
        ("look-alike-text", "name: door", "name: cook’s door"),
        ("accidental-ending", "desc: Locked.,", "desc: Locked., neg_reward: The game ends soon.,"),
    ],
)
def test_what_only_escapebench_minds_is_left_to_the_export(rule, old, new):
    room = case("tin").replace(old, new)
    assert findings(room) == []
    assert any(
        f"[{rule}]" in note for note in export_escapebench(parse_room(room, "tin.yaml")).notes
    )
