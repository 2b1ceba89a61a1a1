"""One slip in a valid room gives one finding, on its line; several slips give one each."""

import pytest

from tests.author.lint.support import SAMPLE, edited, faults, findings, fixed

WAIT, CODE = "- apply, brass key", "- input, 1931"
SHOW_MAP, OPEN = "- change_visible, tool, old map, True", "- change_state, 1"
USES = "apply_to:\n        - chest"
ENDING = "reward: You are out. GAME END!"
NEXT = "\n          "

# What was written, the slip, the finding, and the suggestion. `--fix` restores the room.
REPAIRED = [
    ("scene_relations", "scene_relation", "unknown-key:3", "scene_relations"),
    ("scene_relations", "exits", "unknown-key:3", "scene_relations"),
    ("desc: It is damp", "description: It is damp", "unknown-key:44", "desc"),
    ("name: chest", "Name: chest", "unknown-key:50", "name"),
    ("  items:", "  item:", "unknown-key:5", "items"),
    ("    item:", "    items:", "unknown-key:7", "item"),
    ("- wait_for", "- wait-for", "unknown-key:12", "wait_for"),
    ("- wait_for", "- waitFor", "unknown-key:12", "wait_for"),
    ("trigger:", "triggers:", "unknown-key:23", "trigger"),
    ("visible: False", "visible: Flase", "not-a-boolean:38", "False"),
    ("visible: False", 'visible: "False"', "not-a-boolean:38", "False"),
    ("visible: False", "visible: 0", "not-a-boolean:38", "False"),
    ("map, True", "map, yes", "not-a-boolean:59", "True"),
    ("interact, False", "interact, False.", "not-a-boolean:25", "False"),
    ("- click", "- Click", "unknown-verb:22", "click"),
    ("- click", "- click, rug", "malformed-wait:22", "click"),
    ("- click", "- click,", "malformed-wait:22", "click"),
    ("- click", "- click(rug)", "malformed-wait:22", "click"),
    (WAIT, "- aply, brass key", "unknown-verb:56", "apply"),
    (WAIT, "- apply: brass key", "malformed-wait:56", "apply, brass key"),
    (WAIT, "- apply，brass key", "malformed-wait:56", "apply, brass key"),
    (WAIT, "- apply(brass key)", "malformed-wait:56", "apply, brass key"),
    (WAIT, "- apply(brass key, chest)", "malformed-wait:56", "apply, brass key"),
    (WAIT, "- apply, brass key, chest", "malformed-wait:56", "apply, brass key"),
    (WAIT, "- apply,, brass key", "malformed-wait:56", "apply, brass key"),
    (WAIT, "- brass key", "malformed-wait:56", "apply, brass key"),
    (WAIT, "- apply, Brass Key", "unknown-tool:56", "brass key"),
    (WAIT, "- apply, brass  key", "unknown-tool:56", "brass key"),
    (WAIT, "- apply, brass_key", "unknown-tool:56", "brass key"),
    (WAIT, "- apply, brass\xa0key", "unknown-tool:56", "brass key"),
    (WAIT, "- apply, brass k\u0435y", "unknown-tool:56", "brass key"),
    (WAIT, '- apply, "brass key"', "unknown-tool:56", "brass key"),
    (CODE, "- input 1931", "malformed-wait:13", "input, 1931"),
    (CODE, "- input: 1931", "malformed-wait:13", "input, 1931"),
    (OPEN, "- change_state 1", "malformed-trigger:58", "change_state, 1"),
    (OPEN, "- change_state, 1,", "malformed-trigger:58", "change_state, 1"),
    (OPEN, "- change_state, 1.0", "malformed-trigger:58", "1"),
    (OPEN, "- change state, 1", "unknown-verb:58", "change_state"),
    ("change_interact", "change_interactable", "unknown-verb:25", "change_interact"),
    ("tool, old map", "tol, old map", "unknown-kind:59", "tool"),
    ("tool, old map", "scene, old map", "wrong-kind:59", "tool"),
    ("tool, old map", "old map, tool", "malformed-trigger:59", SHOW_MAP[2:]),
    ("tool, old map", "tool old map", "malformed-trigger:59", SHOW_MAP[2:]),
    ("old map, True", "old map True", "malformed-trigger:59", SHOW_MAP[2:]),
    ("old map, True", "odl map, True", "unknown-tool:59", "old map"),
    ("- scrap\n", "- scarp\n", "unknown-tool:70", "scrap"),
    ("- scrap\n", "- apply, scrap\n", "unknown-tool:70", "scrap"),
    ("- old map\n", "- old mop\n", "unknown-item:42", "old map"),
    ("Go up: hall", "Go up: Hall", "unknown-scene:46", "hall"),
    (USES, "apply_to: chest", "wrong-type:33", None),
    (f"wait_for:{NEXT}- click", "wait_for: click", "wrong-type:21", None),
    ("- chest", "-chest", "yaml-syntax:34", None),
    ("  " + ENDING, ENDING, "misplaced-key:14", None),
    (
        "      visible: False\n      states",
        "      visible False\n      states",
        "yaml-syntax:38",
        None,
    ),
    ("name: rug", "name:rug", "yaml-syntax:17", None),
    ("name: rug", "name： rug", "yaml-syntax:17", None),
    ("neg_reward", "  neg_reward", "yaml-syntax:53", None),
    ("  - position: at the front", "    position: at the front", "yaml-syntax:6", None),
    ("name: rug\n", "name: rug\n      name: rug\n", "duplicate-key:18", None),
    ("name: rug", "name: rug\u200b", "stray-space:17", "rug"),
]

# The same, for slips whose repair is the author's to choose. `--fix` changes nothing.
LEFT_ALONE = [
    (WAIT, "- apply, crowbar", "unknown-tool:56"),
    (WAIT, "- apply, key", "unknown-tool:56"),
    (WAIT, "- apply, rug", "wrong-kind:56"),
    (WAIT, "- use, brass key", "unknown-verb:56"),
    (WAIT, "- apply", "malformed-wait:56"),
    (f"- click{NEXT}trigger:", "- click", "unknown-verb:23"),
    (WAIT, "- smash", "unknown-verb:56"),
    (WAIT, "- change_state, 1", "unknown-verb:56"),
    (WAIT, WAIT + NEXT + WAIT, "unmatched-wait:57"),
    (CODE, "- input,", "malformed-wait:13"),
    (CODE, "- input, (1931)", "untypeable-code:13"),
    (CODE, '- input, "1931"', "odd-code:13"),
    (CODE, f"{CODE}{NEXT}- click", "mixed-waits:14"),
    (CODE, f"{CODE}{NEXT}clues:{NEXT}- item, rug, 3", "state-out-of-range:15"),
    (CODE, f"{CODE}{NEXT}clues:{NEXT}- scene, attic", "unknown-scene:15"),
    (CODE, f"{CODE}{NEXT}clues:{NEXT}- scene, hall, 1", "malformed-clue:15"),
    (f"wait_for:{NEXT}- click", "wait_for: []", "missing-key:21"),
    (f"wait_for:{NEXT}- click{NEXT}", "", "missing-key:21"),
    (OPEN, "- change_state, -1", "malformed-trigger:58"),
    (OPEN, "- change_state, open", "malformed-trigger:58"),
    (OPEN, "- change_state", "malformed-trigger:58"),
    (OPEN, "- change_state, scene, hall, 1", "wrong-kind:58"),
    (OPEN, "- explode, 1", "unknown-verb:58"),
    (OPEN, f"{OPEN}{NEXT}- change_state, tool, scrap, 1", "state-out-of-range:59"),
    (OPEN, f"{OPEN}{NEXT}- change_interact, tool, scrap, True", "wrong-kind:59"),
    (SHOW_MAP, "- change_visible, tool, old map", "malformed-trigger:59"),
    (SHOW_MAP, "- change_visible, tool, old map, maybe", "not-a-boolean:59"),
    (SHOW_MAP, "- change_visible, tool, atlas, True", "unknown-tool:59"),
    (SHOW_MAP, "- become_tool", "malformed-trigger:59"),
    (SHOW_MAP, "- become_tool, rug", "wrong-kind:59"),
    (SHOW_MAP, f"- become_tool, old map{NEXT}{SHOW_MAP}", "late-trigger:60"),
    (OPEN, f"{OPEN}{NEXT}- change_visible, tool, brass key, False", "late-trigger:59"),
    (ENDING, f"trigger:{NEXT}- change_state, tool, brass key, 0{NEXT}{ENDING}", "late-trigger:15"),
    (USES, "apply_to:\n        - door", "unmatched-wait:56"),
    (USES, f"{USES}\n        - chest", "unmatched-apply:35"),
    (USES, f"{USES}\n        - hall", "wrong-kind:35"),
    (USES, f"{USES}\n        - piano", "unknown-item:35"),
    (USES, f"{USES}\n        neg_reward: No.", "misplaced-key:35"),
    ("- old map\n", "- rug\n", "unmatched-wait:70"),
    ("- scrap\n", "- scrap\n        - old map\n", "unmatched-wait:71"),
    ("name: chest", "name: chest\n      colour: red", "unknown-key:51"),
    ("name: scrap", "name: scarp", "misspelt-name:37"),
    ("      name: brass key\n", "", "missing-key:30"),
    ("name: rug", "name: Door", "duplicate-name:17"),
    ("name: rug", "name: cellar", "duplicate-name:43"),
    ("name: rug", "name: scrap", "duplicate-name:37"),
    ("name: rug", "name: rug, red", "untypeable-name:17"),
    ("name: rug", "name:", "missing-key:17"),
    ("name: rug", 'name: ""', "missing-key:17"),
    ("name: rug", "name: [rug]", "wrong-type:17"),
    ("name: rug", "name: game end rug", "accidental-ending:17"),
    ("visible: False", "hidden: True", "unknown-key:38"),
    ("visible: False", "visible: perhaps", "not-a-boolean:38"),
    ("  desc: It is damp.\n", "", "missing-key:43"),
    ("desc: It is damp.", "desc:", "empty-value:44"),
    ("desc: It is damp.", "desc: It is damp.\n  desc: It is dry.", "duplicate-key:45"),
    ("desc: It is damp.", 'desc: "It is damp.', "yaml-syntax:44"),
    ("      - desc: It stands open.", "        desc: It stands open.", "duplicate-key:61"),
    ("          trigger:", "        - trigger:", "misplaced-key:23"),
    ("    tool:\n      name: brass", "    item:\n      name: brass", "unknown-key:29"),
    (
        "    item:\n      name: door\n      states:",
        "    name: door\n    states:",
        "misplaced-key:7",
    ),
    ("Go up: hall", "- Go up: hall", "wrong-type:46"),
    ("Go up: hall", "Go up: garden", "unknown-scene:46"),
    ("Go up: hall", "Go up:", "wrong-type:46"),
    ("Go up: hall", "Go up (slowly): hall", "untypeable-name:46"),
    ("Go up: hall", "Go up: cellar", "softlock:4"),
    ("desc: It is damp.", "desc: It is damp.\n  visible: False", "unreachable-scene:43"),
    ("name: door", "name: door\n      visible: False", "unwinnable:8"),
    (OPEN, f"{OPEN}{NEXT}- change_visible, item, door, False", "softlock:56"),
    (OPEN, f"{OPEN}{NEXT}- change_visible, scene, hall, False", "softlock:56"),
    ("wait_for:\n        - scrap", "apply_to:\n        - scrap", "unmatched-wait:70"),
    ("apply_to:\n        - old map", "wait_for:\n        - old map", "unmatched-wait:42"),
    ("It is damp.", '""', "empty-value:44"),
    (ENDING, f"trigger:{NEXT}- GAME END", "unknown-verb:15"),
    ("GAME END", "GAME EDN", "no-ending:14"),
    ("GAME END", "GAME_END", "no-ending:14"),
    ("GAME END", "GAMEEND", "no-ending:14"),
    ("The lid lifts.", "The lid lifts. GAME END!", "early-ending:60"),
]


@pytest.mark.parametrize(("old", "new", "finding", "suggestion"), REPAIRED)
def test_a_plain_slip_is_found_and_repaired(old, new, finding, suggestion):
    room = edited(old, new)
    assert faults(room) == [finding]
    assert findings(room)[0].suggestion == suggestion
    assert fixed(room) == SAMPLE


@pytest.mark.parametrize(("old", "new", "finding"), LEFT_ALONE)
def test_another_slip_is_found_and_left_alone(old, new, finding):
    room = edited(old, new)
    assert faults(room) == [finding]
    assert fixed(room) == room


@pytest.mark.parametrize(
    ("old", "new", "finding", "words"),
    [
        ("Go up: hall", "hall: Go up", "unknown-scene:46", "`Go up: hall`"),
        ("Go up: hall", "hall: hal", "unknown-scene:46", "did you mean 'hall'"),
        (WAIT, "- click, brass key", "malformed-wait:56", "`apply, brass key`"),
        (WAIT, "- apply, brass k\u0435y", "unknown-tool:56", "U+0435 CYRILLIC"),
        (WAIT, "- apply, brass\xa0key", "unknown-tool:56", "NO-BREAK SPACE"),
        ("- name: cellar", "<<<<<<< HEAD\n- name: cellar", "yaml-syntax:43", "conflict"),
        (OPEN, f"{OPEN}{NEXT}clues: [", "yaml-syntax:59", "closing `]`"),
        ("- desc: It stands open.", "- {desc: It stands open.", "yaml-syntax:61", "closing `}`"),
        ("- name: cellar", "// below\n- name: cellar", "yaml-syntax:43", "with #"),
        ("- name: cellar", "\u2013 name: cellar", "yaml-syntax:43", "plain `-`"),
    ],
)
def test_the_help_names_the_slip(old, new, finding, words):
    (found,) = findings(edited(old, new))
    assert f"{found.rule}:{found.line}" == finding
    assert words in found.help


def test_a_tab_is_repaired_unless_it_may_belong_to_a_text():
    room = edited("desc: It is damp.", "desc: |\n    It is\n    damp.")
    assert fixed(edited("  items:", "\titems:", room=room)) == room
    in_text = edited("    damp.", "\t\tdamp.", room=room)
    assert (faults(in_text), fixed(in_text)) == (["tab-indentation:46"], in_text)


def test_an_open_quote_is_blamed_and_not_the_next_quote_in_the_file():
    room = edited("It is damp.", '"It is damp.', "The lid lifts.", 'It says "Well done" inside.')
    assert faults(room) == ["yaml-syntax:44"]


def test_slips_of_every_stage_show_in_one_run():
    room = edited(
        *("says to try", "says: try"),
        *("name: rug", "name rug"),
        *("trigger:", "triger:"),
        *("scrap, True", "scarp, Ture"),
        *(USES, "apply_to: Chest"),
        *("Go up: hall", "Go up: cellar"),
    )
    assert faults(room) == [
        "unquoted-colon:2",
        "softlock:4",
        "yaml-syntax:17",
        "unknown-key:23",
        "unknown-tool:24",
        "not-a-boolean:24",
        "wrong-type:33",
        "unknown-item:33",
    ]
    assert faults(fixed(room)) == ["softlock:4"]


def test_crossed_pairs_name_the_other_end():
    room = edited(WAIT, "- apply, scrap", "- scrap\n", "- brass key\n")
    first, _ = findings(room)
    assert faults(room) == ["unmatched-wait:56", "unmatched-wait:70"]
    assert 34 in [label.span.line for label in first.secondary]


def test_a_ring_is_found_beside_an_unknown_name():
    room = edited(
        *("name: door", "name: door\n      visible: False"),
        *(ENDING, f"trigger:{NEXT}- change_visible, True{NEXT}{ENDING}"),
        *(WAIT, "- apply, crowbar"),
    )
    assert faults(room) == ["unwinnable:14", "unknown-tool:59"]


def test_a_misspelt_key_may_override_a_merged_one():
    room = edited("item:\n      name: door", "item: &door\n      name: door")
    room = edited(
        "  tools:", "  - {position: behind, item: {<<: *door, nmae: gate}}\n  tools:", room=room
    )
    assert faults(room) == ["unknown-key:27"]
    assert faults(fixed(room)) == []


def test_a_repeated_name_that_nothing_refers_to_does_not_hold_up_the_proof():
    room = edited("name: rug", "name: door", "Go up: hall", "Go up: cellar")
    assert faults(room) == ["softlock:4", "duplicate-name:17"]


def test_a_comma_in_a_name_is_reported_once():
    assert faults(SAMPLE.replace("old map", "map, old")) == ["untypeable-name:65"]
    assert faults(SAMPLE.replace("cellar\n", "cellar, north\n")) == []


def test_a_name_that_fits_two_is_not_repaired():
    room = edited("name: rug", "name: cheat", USES, "apply_to:\n        - chert")
    (found,) = findings(room)
    assert (found.suggestion, fixed(room)) == ("chest", room)


def test_a_numbered_name_is_not_taken_for_a_typo():
    room = SAMPLE.replace("brass key", "key 1").replace("apply, key 1", "apply, key 2")
    assert faults(room) == ["unknown-tool:56"]
    assert fixed(room) == room


def test_a_slip_in_a_definition_is_not_copied_into_its_reference():
    room = edited("name: chest", "name: chset")
    (found,) = findings(room)
    assert found.secondary[0].span.line == 50
    assert "line 50" in found.help
    assert fixed(room) == room


def test_the_first_scene_of_an_island_is_blamed():
    far = "- name: porch\n  desc: Cold.\n  scene_relations:\n    In: hall\n"
    start = "- name: street\n  desc: Wet.\n"
    (found,) = findings(start + SAMPLE + far)
    assert (found.rule, found.line) == ("unwinnable", 74)


def test_a_state_entered_by_the_step_that_disables_its_item():
    further = "\n      - desc: Flat.\n        transitions:\n        - wait_for: [click]"
    room = edited(
        *("- change_interact, False", f"- change_interact, False{NEXT}{OPEN}"),
        *("under it.", f"under it.{further}{NEXT}reward: Dust."),
    )
    assert faults(room) == ["unreachable-transition:30"]


def test_a_code_shown_only_in_a_reward_loses_its_case():
    room = edited("1931", "XKQ", "The lid lifts.", "Inside is written XKQ.")
    assert faults(room) == ["clue-case:60"]
    assert faults(room.replace("XKQ", "xkq")) == []


def test_a_proof_that_runs_out_of_time_says_so():
    assert faults(SAMPLE, budget=0) == ["undecided:1"]


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("- change_interact, False", "- change_state, item, sofa, 1", "unknown-item:25"),
        ("- change_interact, False", "- change_state, 1", "state-out-of-range:25"),
        ("Go down: cellar", "Go down: cellar\n    Go out: garden", "unknown-scene:5"),
        (WAIT, "- apply, crowbar", "unknown-tool:56"),
    ],
)
def test_a_slip_does_not_hide_a_missing_way_back(old, new, finding):
    assert faults(edited(old, new, "Go up: hall", "Go up: cellar")) == ["softlock:4", finding]


def test_each_missing_way_back_is_named():
    pits = "- {name: pit, desc: Deep.}\n- {name: well, desc: Wet.}\n"
    room = edited("Go up: hall", "Go up: hall\n    Jump: pit\n    Dive: well") + pits
    assert faults(room) == ["softlock:47", "softlock:48"]


def test_a_guess_at_a_trigger_s_target_is_not_blamed_for_what_it_would_do():
    room = edited(OPEN, f"{OPEN}{NEXT}- change_visible, item, doors, False")
    assert faults(room) == ["unknown-item:59"]


@pytest.mark.parametrize(
    "words", ["You win the game!", "You escaped the cellar.", "VICTORY!", "Thanks for playing."]
)
def test_other_words_of_victory_do_not_win(words):
    room = edited(
        "- change_visible, tool, scrap, True\n          ", "", "visible: False", "visible: True"
    )
    (found,) = findings(edited("There is a scrap of paper under it.", words, room=room))
    assert found.rule == "false-ending"
