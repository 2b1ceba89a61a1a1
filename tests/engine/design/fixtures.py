"""Larger rooms for the tests of causes, pictures and hints."""
# ruff: noqa: E501

from pathlib import Path

from escape_author import load_room, parse_room

CASES = Path(__file__).parents[2] / "fixtures" / "cases"
LIGHTHOUSE = CASES / "lighthouse" / "lighthouse.yaml"

# Two dials and an order of presses stand before two endings.
VAULT = """\
version: 1
scenes:
- name: lobby
  desc: A lobby.
  scene_relations: {In: vault, Aside: office}
  items:
  - position: left
    item:
      name: dial
      states:
      - {name: north, desc: North., transitions: [{wait_for: [click], trigger: ["change_state, east"]}]}
      - {name: east, desc: East., transitions: [{wait_for: [click], trigger: ["change_state, south"]}]}
      - {name: south, desc: South., transitions: [{wait_for: [click], trigger: ["change_state, north"]}]}
  - {position: right, item: {name: red, states: [{desc: A red button.}]}}
  - {position: right, item: {name: blue, states: [{desc: A blue button.}]}}
  - position: below
    item:
      name: motor
      states:
      - name: still
        desc: It is still.
        transitions:
        - wait_for: ["sequence, blue, red, red"]
          clues: ["item, memo"]
          trigger:
          - change_state, running
          reward: It starts.
      - {name: running, desc: It runs.}
  - position: ahead
    item:
      name: gate
      states:
      - desc: A gate.
        transitions:
        - wait_for: [click]
          requires:
          - item, dial, south
          - item, motor, running
          trigger:
          - change_visible, scene, vault, True
          - change_interact, False
          reward: It rolls aside.
- name: office
  desc: An office.
  scene_relations: {Back: lobby}
  items:
  - {position: on the desk, item: {name: memo, states: [{desc: "Blue once, then red twice."}]}}
- name: vault
  desc: A vault.
  visible: false
  scene_relations: {Out: lobby}
  items:
  - position: above
    item:
      name: skylight
      states:
      - desc: A skylight.
        transitions:
        - {wait_for: [click], ending: empty-handed, reward: You leave.}
        - {wait_for: ["apply, gold"], ending: rich, reward: You leave with the gold.}
  tools:
  - {position: on a shelf, tool: {name: gold, states: [{desc: A bar of gold.}]}}
"""


def lighthouse():
    return load_room(LIGHTHOUSE)


def vault(old="", new=""):
    assert old in VAULT
    return parse_room(VAULT.replace(old, new), "vault.yaml")
