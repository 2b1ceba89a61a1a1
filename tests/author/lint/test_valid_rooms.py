"""Rooms that are odd but sound get no error and no warning."""

import json

import pytest
import yaml

from tests.author.lint.support import SAMPLE, edited, faults, findings

NEXT = "\n          "
LEVERS = """
- name: vault
  desc: Two levers, to be pulled left and then right.
  items:
  - position: left
    item:
      name: left lever
      states:
      - desc: A lever.
        transitions:
        - {wait_for: [click], trigger: ["change_state, item, right lever, 1"], reward: Clunk.}
  - position: middle
    item:
      name: reset button
      states:
      - desc: A button.
        transitions:
        - {wait_for: [click], trigger: ["change_state, item, right lever, 0"], reward: Whirr.}
  - position: right
    item:
      name: right lever
      states:
      - desc: It is loose.
        transitions:
        - {wait_for: [click], trigger: ["change_state, 0"], reward: Nothing yet.}
      - desc: It is taut.
        transitions:
        - {wait_for: [click], reward: The vault opens. Game End.}
"""
EITHER_STATE = """
- name: shed
  desc: A shed.
  items:
  - position: ahead
    item:
      name: hatch
      states:
      - desc: Dusty.
        transitions:
        - {wait_for: &press [click], trigger: ["change_state, 1"]}
        - {wait_for: ["apply, bar"], reward: GAME END}
      - desc: Clean.
        transitions:
        - {wait_for: *press, trigger: ["change_state, 0"]}
        - {wait_for: ["apply, bar"], reward: "Out at last: the game ends. GAME END"}
  - position: on the wall
    item:
      name: rail
      states:
      - desc: Loose.
        transitions:
        - {wait_for: [click], trigger: ["change_interact, false", "become_tool, bar"]}
  tools:
  - {position: "", tool: {name: bar, visible: no, states: [{desc: Iron., apply_to: [hatch]}]}}
  - {position: on a shelf, tool: {name: red herring, states: [{desc: Useless.}]}}
"""
TWICE = "- apply, brass key" + NEXT + "- apply, brass key"
ROOMS = {
    "reset sequence": LEVERS,
    "one tool for either state": EITHER_STATE,
    "a tool used twice": edited("- apply, brass key", TWICE, "- chest", "- chest\n        - chest"),
    "a one-way start": "- name: intro\n  desc: Go.\n  scene_relations: {On we go: hall}\n" + SAMPLE,
    "empty lists": edited(
        "It is damp.",
        "It is damp.\n  image_path: cellar.png",
        "- desc: It stands open.",
        "- desc: It stands open.\n        transitions: []",
    ),
    "spacing and case of values": edited("tool, old map, True", "tool ,old map,TRUE"),
    "quoted look-alikes": edited("Go down", '"No"', "name: rug", 'name: "007"'),
    "an ending in lower case only": edited("GAME END!", "And so the game ends."),
    "a description that names the ending": edited("It is damp.", "GAME END is painted here."),
    "comments": edited("- click", "- click  # 1 click", "on a hook", "on a hook #TODO move"),
    "scenery revealed by the ending": edited(
        "reward: You are out",
        f"trigger:{NEXT}- change_visible, scene, yard, True{NEXT}reward: You are out",
        "Go down: cellar",
        "Go down: cellar\n    Go out: yard",
    )
    + "- {name: yard, desc: Free., visible: false}\n",
    "things named like the format's words": SAMPLE.replace("brass key", "click")
    .replace("old map", "item")
    .replace("scrap", "tool"),
    "names that are nearly alike": edited("name: rug", "name: doors"),
    "a scene with parentheses": SAMPLE.replace("cellar\n", "cellar (north)\n"),
    "JSON": json.dumps(yaml.safe_load(SAMPLE), indent=1),
    "flow style": yaml.safe_dump(yaml.safe_load(SAMPLE), default_flow_style=True),
    "sorted keys and wrapped lines": yaml.safe_dump(yaml.safe_load(SAMPLE), width=20, indent=6),
    "document markers": f"%YAML 1.1\n---\n{SAMPLE}...\n",
    "other scripts": SAMPLE.replace("brass key", "ключ")
    .replace("chest", "صندوق")
    .replace("scrap", "می\u200cخ 🗝️"),
}


@pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
def test_a_valid_room_is_quiet(room):
    assert faults(room) == []


def test_a_quoted_boolean_with_its_tag_is_a_boolean():
    assert faults(edited("visible: False", 'visible: !!bool "false"')) == []


def spelling(room):
    return [(f.line, f.column, f.suggestion) for f in findings(room, spelling=True)]


def test_spelling_points_into_folded_text():
    room = edited("desc: It is damp.", "desc: >\n    It is damp,\n    and teh air is cold.")
    assert spelling(room) == [(46, 9, "the")]


def test_spelling_leaves_names_codes_and_other_languages_alone():
    assert (
        spelling(edited("name: rug", "name: pannel", "It has a lump", "The pannel has a lump"))
        == []
    )
    assert spelling(SAMPLE.replace("1931", "teh")) == []
    assert spelling(edited("It is damp.", "A plaque for Mr Teh reads WIERD.")) == []
    assert spelling(edited("It is damp.", "Il y a une adresse dans le carnet.")) == []
