"""A plan-then-execute agent with a task queue, in the manner of BabyAGI. It plays both suites.

escape-author bench --suite errands --agent escape_author.agents.examples.planner:Planner --model M
"""

import re
from collections import deque

from escape_author.agents import Briefing, Decision, Observation

PLAN = """{history}

{situation}

Make a plan of at most 12 tasks, each of which takes one action. Write only a numbered list."""

EXECUTE = """{history}

{situation}

Your task now: {task}
Answer with the one action that carries it out."""


class Planner:
    def __init__(self, briefing: Briefing) -> None:
        if briefing.model is None:
            raise ValueError("the planner needs a model: give --model")
        self.model = briefing.model
        self.instructions = briefing.instructions
        self.queue: deque[str] = deque()
        self.history: deque[str] = deque(maxlen=15)

    def act(self, observation: Observation) -> Decision:
        for event in observation.events:
            self.history.append(f"{event.action} => {event.reply}")
            if event.outcome != "success":
                self.queue.clear()  # The plan counted on this step.
        if observation.hint:
            self.queue = deque([observation.hint])
        if not self.queue:
            plan = self.ask(PLAN, observation)
            self.queue.extend(re.findall(r"^\s*\d+[.)]\s*(.+)", plan, re.MULTILINE) or [plan])
        tasks = tuple(self.queue)
        return Decision(self.ask(EXECUTE, observation, self.queue.popleft()), tasks=tasks)

    def ask(self, form: str, observation: Observation, task: str = "") -> str:
        history = "\n".join(["Your steps so far:", *(self.history or ["none"])])
        prompt = form.format(history=history, situation=observation.text, task=task)
        return self.model.ask(self.instructions, prompt)
