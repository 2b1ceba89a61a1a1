"""A trigger and a condition, added to a copy of the source by the recipe in the manual."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import indent

import pytest

import escape_author
from tests.author.play.headless import run

TOGGLE = """
class Toggle(PartTrigger):
    syntax = Verb("toggle", "Shows or hides an item.", ((name_of("item"),),), since=1)

    @property
    def writes(self):
        return (Setting("visible", "item", self.target, None),)

    @property
    def reads(self):
        return self.writes

    def describe(self):
        return f"shows or hides '{self.target}'"
"""
HIDDEN = """
class Hidden(PartCondition):
    syntax = Verb("hidden", "This item is hidden.", ((name_of("item"),),), since=1)

    @property
    def reads(self):
        return (Setting("visible", "item", self.target, 0),)

    def describe(self):
        return f"'{self.target}' is hidden"
"""
TOGGLE_MEANS = """\
case effects.Toggle():
    off, on = (table.fact_of(trigger.writes[0]._replace(value=value)) for value in (0, 1))
    guarded += [Effect((*when, off), (on,)), Effect((*when, on), (off,))]
"""
HIDDEN_MEANS = """\
case conditions.Hidden():
    return Guard(tuple(map(table.fact_of, condition.implies)))
"""

ROOM = """\
scenes:
- name: crypt
  desc: It is cold.
  items:
  - position: on the wall
    item:
      name: bell
      states:
      - desc: It is green with age.
        transitions:
        - wait_for: [click]
          trigger:
          - toggle, ghost
          reward: The air shivers.
  - position: in the way
    item:
      name: ghost
      states:
      - desc: It glares.
  - position: ahead
    item:
      name: gate
      states:
      - desc: It is ajar.
        transitions:
        - wait_for: [click]
          requires:
          - hidden, ghost
          ending: out
"""
VARIANTS = {
    "room": ROOM,
    "misspelt-verb": ROOM.replace("toggle, ghost", "toggel, ghost"),
    "misspelt-name": ROOM.replace("hidden, ghost", "hidden, gohst"),
    "too-many-parts": ROOM.replace("hidden, ghost", "hidden, ghost, 1"),
    "unwinnable": ROOM.replace("toggle, ghost", "toggle, gate"),
}

ASK = """
import json, sys
import escape_author as ea

rooms = json.load(sys.stdin)
room = ea.parse_room(rooms["room"], "crypt.yaml")
game = ea.Game.start(room)
plays = [["click(bell)"] * rings + ["click(gate)"] for rings in range(4)]

def wins(game, actions):
    for action in actions:
        game = game.step(action).game
    return game.won

plain = ea.export_escapebench(room).files["crypt.yaml"]

json.dump({
    "page": ea.game_data(room),
    "plain": plain,
    "plain wins": [wins(ea.Game.start(ea.parse_room(plain)), play) for play in plays],
    "source": ea.__file__,
    "lint": {
        name: [[f.rule, f.line, f.suggestion] for f in ea.lint_text(text, spelling=False)]
        for name, text in rooms.items()
    },
    "wins": [wins(game, play) for play in plays],
    "solve": ea.solve(room).plan.actions,
    "graph": {
        view: json.loads(ea.draw(room, view=view, format="json").content)
        for view in ("state", "puzzle", "map")
    },
    "diff": [
        [each.category, each.a.value, each.b.value]
        for each in ea.compare_rooms(room, ea.parse_room(rooms["unwinnable"]))
    ],
}, sys.stdout)
"""


def add_class(path, union, code):
    """Put a class above the union of its kind, and into that union."""
    name = re.search(r"class (\w+)", code)[1]
    text, count = re.subn(
        rf"(?m)^{union} = ", lambda found: f"{code}\n\n{found[0]}{name} | ", path.read_text("utf-8")
    )
    assert count == 1
    path.write_text(text, "utf-8")


def add_case(path, subject, code):
    """Make it the first case of the `match` on its kind."""
    text, count = re.subn(
        rf"(?m)^( +)match {subject}:\n",
        lambda found: found[0] + indent(code, found[1] + "    "),
        path.read_text("utf-8"),
    )
    assert count == 1
    path.write_text(text, "utf-8")


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extended-source")
    engine = (
        shutil.copytree(Path(escape_author.__file__).parent, folder / "escape_author") / "engine"
    )
    add_class(engine / "format/effects.py", "Trigger", TOGGLE)
    add_class(engine / "format/conditions.py", "Positive", HIDDEN)
    add_case(engine / "play/compiler/semantics.py", "trigger", TOGGLE_MEANS)
    add_case(engine / "play/compiler/semantics.py", "condition", HIDDEN_MEANS)
    done = subprocess.run(
        [sys.executable, "-c", ASK],
        input=json.dumps(VARIANTS),
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert Path(found["source"]).is_relative_to(folder)
    return found


def test_the_game_plays_them_and_solve_uses_them(answers):
    assert answers["wins"] == [False, True, False, True]
    assert answers["solve"] == ["click(bell)", "click(gate)"]


def test_lint_accepts_them_and_finds_each_slip_once(answers):
    assert answers["lint"] == {
        "room": [],
        "misspelt-verb": [["unknown-verb", 13, "toggle"]],
        "misspelt-name": [["unknown-item", 28, "ghost"]],
        "too-many-parts": [["malformed-condition", 28, None]],
        "unwinnable": [["unwinnable", 17, None]],
    }


def test_the_pictures_show_them(answers):
    state, puzzle, scenes = answers["graph"].values()
    path = [edge["label"] for edge in state["edges"] if edge["kind"] == "path"]
    assert path == ["click(bell)", "click(gate)"]
    boxes = {node["label"]: node for node in puzzle["nodes"]}
    assert "if 'ghost' is hidden" in boxes["gate"]["text"]
    assert [(e["source"], e["target"]) for e in puzzle["edges"]] == [
        (boxes["bell"]["id"], boxes["gate"]["id"])
    ]
    assert scenes["graph"]["notes"] == "Proved winnable, with no softlock."


def test_diff_compares_them(answers):
    assert sorted(answers["diff"], key=str) == [
        ["logic", "toggle, ghost", None],
        ["logic", None, "toggle, gate"],
    ]


def test_the_plain_export_plays_the_same_without_them(answers):
    assert "toggle" not in answers["plain"]
    assert answers["plain wins"] == answers["wins"]


def test_the_pages_player_plays_them(answers):
    play = """(data, rings) => {
      const session = new Session(data);
      for (let ring = 0; ring < rings; ring++) session.act("click(bell)");
      session.act("click(gate)");
      return session.game.won;
    }"""
    assert [run(play, answers["page"], rings) for rings in range(4)] == answers["wins"]
