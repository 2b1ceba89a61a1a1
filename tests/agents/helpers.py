import json
import re
import subprocess
import sys
import time
import zlib
from pathlib import Path

PROGRAMS = Path(sys.executable).parent

DOOR = "{name: door, states: [{desc: A, transitions: [{wait_for: [click], reward: GAME END}]}]}"
WORKSHOP = """
- name: hall
  desc: A bare hall.
  scene_relations: {Go to the shed: shed}
  items:
  - item:
      name: gate
      states:
      - desc: Locked and rusty.
        transitions:
        - {wait_for: ["apply, key", "apply, oil"], reward: You are out. GAME END!}
  - item:
      name: drain
      states:
      - desc: Something glints far down.
        transitions:
        - wait_for: ["apply, stick"]
          trigger: ["change_visible, tool, key, true", "change_state, 1"]
          reward: You fish out a key.
      - desc: Empty.
  tools:
  - tool: {name: key, visible: false, states: [{desc: Iron., apply_to: [gate]}]}
- name: shed
  desc: A shed.
  scene_relations: {Go to the hall: hall}
  tools:
  - tool: {name: oil, states: [{desc: A can., apply_to: [gate]}]}
  - tool: {name: magnet, states: [{desc: Strong., apply_to: [stick]}]}
  - tool:
      name: stick
      states:
      - {desc: Long., wait_for: [magnet]}
      - {desc: A magnet on a stick., apply_to: [drain]}
"""
WORKSHOP_SOLUTION = [
    "move(Go to the shed)",
    "click(oil)",
    "click(magnet)",
    "click(stick)",
    "craft(magnet, stick)",
    "move(Go to the hall)",
    "apply(stick, drain)",
    "click(key)",
    "apply(key, gate)",
    "apply(oil, gate)",
]


def journal(folder, kind="step"):
    """The records of one kind, from all the journals of a run."""
    paths = sorted(Path(folder).rglob("journal.jsonl"))
    records = [json.loads(line) for path in paths for line in path.read_text().splitlines()]
    return [untimed(record) for record in records if record["kind"] == kind]


def untimed(record):
    """Without what differs between two runs of the same play: the times, and the mock's port."""
    return {name: value for name, value in record.items() if name not in ("at", "seconds", "host")}


def scores(folder):
    return [untimed(each) for each in json.loads((folder / "results.json").read_text())["episodes"]]


def wanderer(request):
    """A model whose reply depends on the prompt alone, and which gets somewhere now and then."""
    menu = re.findall(r"^\d+\. (item|tool|exit): (.*)", request.prompt, re.MULTILINE)
    actions = [f"{'move' if kind == 'exit' else 'click'}({name})" for kind, name in menu]
    actions = actions or ["Task: Open it\nProposals:\nclick(gate)\napply(oil, gate)"]
    return actions[zlib.crc32(request.prompt.encode()) % len(actions)]


def by_step(text):
    """A model that any harness can carry: its action depends on the menu and the step's number."""
    step = int(re.findall(r"This is step (\d+)", text)[-1])
    if (hint := re.search(r"next action should be: (.*)", text)) and step % 7 == 0:
        return hint[1]
    menu = re.findall(r"^\d+\. (item|tool|exit): (.*)", text, re.MULTILINE)
    actions = [f"{'move' if kind == 'exit' else 'click'}({name})" for kind, name in menu]
    return [*actions, "I wonder."][zlib.crc32(b"%d" % step) % (len(actions) + 1)]


def by_step_in_a_chat(request):
    """A chat does not repeat a menu that has not changed."""
    texts = [each["content"] for each in request.body["messages"]]
    menu = [text for text in texts if "Within reach" in text][-1]
    return by_step(menu * (menu != request.prompt) + request.prompt)


def played(folder):
    """Each step of a run with its hint, as any harness records it."""
    steps = journal(folder)
    assert steps
    return [[step.get(key) for key in ("action", "reply", "hint", "mode")] for step in steps]


def launch(*arguments, program="escape-author", **options):
    command = [PROGRAMS / program, *map(str, arguments)]
    return subprocess.Popen(command, **{"stdout": subprocess.DEVNULL, "text": True, **options})


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
