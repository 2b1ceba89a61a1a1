"""The engine against play recorded from EscapeBench's own."""

import gzip
import json

from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game


def situation(step):
    game, view = step.game, step.game.view
    return {
        "outcome": step.outcome,
        "scene": view.scene,
        "items": [(item.name, item.state) for item in view.items],
        "targets": list(view.targets),
        "exits": list(view.exits),
        "bag": [(tool.name, tool.state) for tool in view.bag],
        "key_steps": game.key_steps,
        "tools": game.tools_collected,
        "won": game.won,
    }


def test_every_recorded_step_matches(published):
    traces = sorted((published / "traces").glob("*.json.gz"))
    assert len(traces) == 36
    for trace in traces:
        name = trace.name.removesuffix(".json.gz")
        start = Game.start(load_room(published / "data" / f"{name}.yaml"))
        for walk in json.loads(gzip.decompress(trace.read_bytes())):
            game = start
            for expected in walk:
                action = expected.pop("action")
                expected["items"] = list(expected["items"].items())
                expected["bag"] = list(expected["bag"].items())
                step = game.step(action)
                assert situation(step) == expected, (name, action)
                game = step.game


def test_totals_match(published):
    for name, expected in json.loads((published / "expected.json").read_text()).items():
        if "tools" in expected:
            room = load_room(published / "data" / f"{name}.yaml")
            assert room.total_key_steps == expected["key_steps"]
            assert room.total_tools == expected["tools"]
