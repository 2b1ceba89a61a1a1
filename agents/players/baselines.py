"""The two ends of the scale: an agent that is told the answer, and one that guesses."""

import json
import random
import re
from collections.abc import Iterator

from escape_author.agents.interface import Briefing, Observation
from escape_author.engine.play.view import View


class Oracle:
    def __init__(self, solution: Iterator[str]) -> None:
        self._solution = solution

    def act(self, observation: Observation) -> str:
        return next(self._solution, "")


class RandomAgent:
    """In a room: the hint, else any valid action. On an errand: any verb, on its quoted words."""

    def __init__(self, briefing: Briefing) -> None:
        self._random = random.Random(briefing.seed)
        self._verbs = list(briefing.verbs.items())

    def act(self, observation: Observation) -> str:
        if observation.view is not None:
            return observation.hint or self._random.choice(valid_actions(observation.view) or [""])
        verb, parameters = self._random.choice(self._verbs)
        words = [".", *re.findall(r'"([^"]+)"', observation.text)]
        return f"{verb}({', '.join(json.dumps(self._random.choice(words)) for _ in parameters)})"


def valid_actions(view: View) -> list[str]:
    """Every action that would not be `invalid`, apart from `input`, which takes any text."""
    bag = [tool.name for tool in view.bag]
    items = [item.name for item in view.items if item.name in view.targets]
    return [
        *(f"click({name})" for name in view.targets),
        *(f"move({label})" for label in view.exits),
        *(f"apply({tool}, {item})" for tool in bag for item in items),
        *(f"craft({tool}, {other})" for n, tool in enumerate(bag) for other in bag[n + 1 :]),
    ]
