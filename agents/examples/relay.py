"""An agent as a program that exchanges lines of JSON. It needs only the standard library.

    escape-author bench --agent 'cmd:python -m escape_author.agents.examples.relay' --model M

To wrap a framework, call it in `decide`. Without --model, this one follows hints and guesses.
"""

import json
import random
import sys
from typing import Any

Message = dict[str, Any]


def send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def decide(start: Message, seen: Message, history: list[str], chance: random.Random) -> str:
    if seen["hint"]:
        return str(seen["hint"])
    if start["has_model"]:
        prompt = "\n".join([*history[-10:], seen["text"], "Give your next action."])
        send(ask={"system": start["instructions"], "user": prompt})
        return json.loads(sys.stdin.readline())["text"] or ""
    if start["suite"] == "errands":
        return "halt()"
    options = [f"click({name})" for name in seen["targets"]]
    options += [f"move({label})" for label in seen["exits"]]
    return chance.choice(options or [""])


def main() -> None:
    start = json.loads(sys.stdin.readline())
    chance = random.Random(start["seed"])
    history: list[str] = []
    for line in sys.stdin:
        seen = json.loads(line)
        history += [f"{event['action']} => {event['reply']}" for event in seen["events"]]
        send(action=decide(start, seen, history, chance))


if __name__ == "__main__":
    main()
