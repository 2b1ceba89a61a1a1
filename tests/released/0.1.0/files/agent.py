"""An outside agent that speaks version 1 of the `cmd:` protocol, and insists on its fields."""

import json
import sys

START = {"suite", "instructions", "verbs", "seed", "has_model"}
OBSERVATION = {"step", "text", "events", "hint", "scene", "path", "targets", "exits", "bag"}

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        assert message["version"] == 1 and message.keys() >= START
    elif message["type"] == "observation":
        assert message.keys() >= OBSERVATION
        print(json.dumps({"ask": {"system": "Escape.", "user": message["text"]}}), flush=True)
    else:
        assert message["type"] == "answer"
        print(json.dumps({"action": message["text"], "thought": "As I was told."}), flush=True)
