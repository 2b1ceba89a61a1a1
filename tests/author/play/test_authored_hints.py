"""The author's own hints: on the page, in the terminal and in `hint`."""

import json
from pathlib import Path

import pytest

from escape_author import load_room, next_hint, parse_room, replay
from escape_author.author.web import game_data, player_hint
from tests.author.play.headless import run
from tests.author.play.test_hints import follow

FIXTURES = Path(__file__).parents[2] / "fixtures"
BOATHOUSE = FIXTURES / "pictured/boathouse.yaml"
CHEST = [
    "Sailors write things down.",
    "Someone has marked the chart.",
    "Read the rings.",
    "Go from the left.",
]
PADLOCK = ["The chest kept something safe."]
OPENED = ["examine(chart)", "input(417, chest)"]
WORKSHOP = """
version: 2
scenes:
- name: workshop
  desc: It is dusty.
  scene_relations: {Go on: vault}
  items:
  - name: hatch
    desc: It has a ring.
    transitions: {wait_for: "apply, pole", trigger: "change_visible, scene, vault, True"}
  tools:
  - {name: hook, desc: Iron.}
  - name: pole
    states: [{desc: Plain., wait_for: hook, hints: It needs an end.}, {desc: Hooked.}]
- name: vault
  visible: false
  desc: It is cold.
  items:
    name: door
    desc: It is ajar.
    transitions: {wait_for: click, ending: out, hints: Push.}
"""
ASK = """(data, lines) => {
  const [session, hinter] = [new Session(data), builtInHinter()];
  return lines.flatMap((line) => [...respond(session, line)].flatMap(({ kind, strength }) => {
    const hint = kind === "hint" && takeHint(session, hinter(session), strength);
    return hint ? `${hint.strength}/${hint.strongest} ${hint.text}` : [];
  }));
}"""


def authored(room, actions):
    """As the page has them, which must be as the solver does."""
    [result] = follow(room, [actions])
    assert result["hints"][0].get("authored") == player_hint(room, actions)["authored"]
    return result["hints"][0]["authored"]


@pytest.mark.parametrize(
    ("actions", "hints"),
    [
        ([], CHEST),  # The step is to examine the clue.
        (OPENED[:1], CHEST),
        (OPENED, PADLOCK),  # The step is to take the key.
        ([*OPENED, "click(key)"], PADLOCK),
        ([*OPENED, "click(key)", "apply(key, padlock)"], []),
    ],
)
def test_a_step_has_the_hints_of_the_puzzle_that_it_serves(actions, hints):
    assert authored(load_room(BOATHOUSE), actions) == hints


def test_a_craft_has_hints_and_a_puzzle_that_is_not_yet_open_keeps_its_own():
    room = parse_room(WORKSHOP)
    steps = ["click(hook)", "click(pole)", "craft(pole, hook)", "apply(pole, hatch)"]
    hints = [authored(room, steps[:count]) for count in range(5)]
    assert hints == [*[["It needs an end."]] * 3, [], ["Push."]]


def test_picking_up_a_tool_gives_away_no_puzzle_beyond_the_next():
    room = parse_room("""
version: 2
scenes:
- name: yard
  items:
  - name: fuse
    transitions:
      {wait_for: "apply, taper", requires: "tool, taper, lit", ending: bang, hints: Stand back.}
  - name: embers
    transitions:
      {wait_for: "apply, taper", trigger: "change_state, tool, taper, lit", hints: They glow.}
  tools: {name: taper, reusable: true, states: [{name: cold}, {name: lit}]}
""")
    steps = ["click(taper)", "apply(taper, embers)"]
    hints = [authored(room, steps[:count]) for count in range(3)]
    assert hints == [["They glow."], ["They glow."], ["Stand back."]]


def test_every_step_towards_an_exit_with_a_count_has_the_hints_of_what_is_behind_it():
    room = load_room(FIXTURES / "version-2/oil-store.yaml")
    [lamp] = [list(each.hints) for each in room.all_transitions if each.hints]
    [result] = follow(room, [[]])
    assert [hint["authored"] for hint in result["hints"]] == [lamp] * len(result["hints"])
    assert list(next_hint(replay(room, []).game).authored) == lamp


def test_the_author_speaks_first_once_and_the_exact_action_comes_last():
    lines = ["hint"] * 6 + ["examine(chart)", "hint", "hint 3", OPENED[1], "hint", "hint", "hint"]
    assert run(ASK, game_data(load_room(BOATHOUSE)), lines) == [
        *(f"{number}/5 {text}" for number, text in enumerate(CHEST, 1)),
        *["5/5 Examine chart."] * 2,
        "1/3 There is something to do right here.",
        "3/3 Enter “417” on chest.",
        f"1/3 {PADLOCK[0]}",
        "2/3 Take 'key' with you.",
        "3/3 Take key.",
    ]


def test_in_the_terminal_and_in_the_command(cli):
    played = cli("play", str(BOATHOUSE), stdin="hint\nhint\nhint 3\n").stdout
    said = [line[line.index("Hint") :] for line in played.splitlines() if "Hint " in line]
    assert said == [f"Hint 1/5: {CHEST[0]}", f"Hint 2/5: {CHEST[1]}", "Hint 5/5: Examine chart"]
    lines = cli("hint", str(BOATHOUSE), *OPENED).stdout.splitlines()
    assert (lines[0], lines[-1]) == (f"Hint:   {PADLOCK[0]}", "Action: click(key)")
    weakest = json.loads(cli("hint", str(BOATHOUSE), "--strength", "1", "--format", "json").stdout)
    assert (weakest["text"], weakest["hints"], weakest["actions"]) == (CHEST[0], CHEST[:1], [])
