"""The baselines without a memory: the oracle, a random agent and one that never acts."""

import json
import random
import re
from collections.abc import Iterator

from escape_author.agents.interface import Briefing, Observation
from escape_author.agents.rooms.calls import valid_actions


class Oracle:
    """An agent that is told the answer."""

    def __init__(self, solution: Iterator[str]) -> None:
        self._solution = solution

    def act(self, observation: Observation) -> str:
        return next(self._solution, "")


class Idle:
    """An agent that never acts, so that every step of progress is one made for it."""

    def act(self, observation: Observation) -> str:
        return ""


class RandomAgent:
    """An agent that guesses.

    In a room: the hint, else any valid action. On an errand: any verb, on its quoted words.
    """

    def __init__(self, briefing: Briefing) -> None:
        self._random = random.Random(briefing.seed)
        self._verbs = list(briefing.verbs.items())
        self._can_examine = "examine" in briefing.verbs

    def act(self, observation: Observation) -> str:
        if observation.view is not None:
            actions = valid_actions(observation.view, self._can_examine)
            return observation.hint or self._random.choice(actions or [""])
        verb, parameters = self._random.choice(self._verbs)
        words = [".", *re.findall(r'"([^"]+)"', observation.text)]
        return f"{verb}({', '.join(json.dumps(self._random.choice(words)) for _ in parameters)})"
