"""EscapeAgent: Reflection, Foresight, and free exploration in between."""

from collections import defaultdict, deque

from escape_author.agents.interface import Decision, Event, Observation, Travel
from escape_author.agents.players.base import PromptedModel
from escape_author.agents.players.foresight import Foresight, Trial
from escape_author.agents.players.reflection import Reflection
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.settings import Settings
from escape_author.engine.play.actions import readings
from escape_author.engine.play.view import View

_FAILURES_RECALLED = 5
_IDLE_STEPS_BEFORE_MOVING_ON = 10


class EscapeAgent:
    def __init__(self, model: PromptedModel, settings: Settings) -> None:
        self._model = model
        self._settings = settings
        self._revision = REVISIONS[settings.revision]
        self._reflection = Reflection(model, may_dismiss=self._revision.may_dismiss_scenery)
        self._foresight = Foresight(model, settings)
        self._bag: dict[str, str] = {}
        # The names of the new tools and of the new tasks' items, oldest first.
        self._to_foresee: dict[str, None] = {}
        self._trials: deque[Trial] = deque()
        self._trying = False
        self._travelled_for: Trial | None = None
        self._home: str | None = None
        self._failed: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_FAILURES_RECALLED))
        self._moves_made: set[tuple[str, str]] = set()
        self._idle_steps = 0
        self._consider_crafting = False

    def act(self, observation: Observation) -> Decision | Travel:
        view = observation.view
        assert view is not None
        self._update(observation, view)
        if observation.hint:
            self._end_trials()
            return self._explore(observation, view)
        if self._settings.foresight and (choice := self._next_trial(observation, view)):
            return choice
        if self._idle_steps >= _IDLE_STEPS_BEFORE_MOVING_ON:
            self._idle_steps = 0 if self._revision.counts_arrival_as_idle else -1
            self._consider_crafting = True
            return Travel()
        self._idle_steps += 1
        return self._explore(observation, view)

    def _update(self, observation: Observation, view: View) -> None:
        events = observation.events
        if self._trying and events[0].outcome == "success":
            self._end_trials()
        self._trying = False
        self._reflection.look(view)
        for event in events:
            if event.progressed:
                self._idle_steps = 0
            if event.outcome == "success":
                self._note_success(event, view)
            elif event.action and event.action not in self._failed[event.scene]:
                self._failed[event.scene].append(event.action)
            if self._settings.reflection and (task := self._reflection.reflect(event, observation)):
                self._to_foresee[task.target] = None
        for tool in view.bag:
            if self._bag.get(tool.name) != tool.desc:
                self._to_foresee[tool.name] = None
        self._bag = {tool.name: tool.desc for tool in view.bag}

    def _note_success(self, event: Event, view: View) -> None:
        if event.action in self._failed[event.scene]:
            self._failed[event.scene].remove(event.action)
        for action in readings(event.action):
            if action.verb == "move":
                self._moves_made.add((event.scene, event.action))
            elif action.verb == "craft":
                self._to_foresee.update(
                    {t.name: None for t in view.bag if t.name in action.arguments}
                )

    def _next_trial(self, observation: Observation, view: View) -> Decision | Travel | None:
        while self._trials or self._home or self._to_foresee:
            if self._trials:
                trial = self._trials[0]
                if trial.scene in (None, view.scene):
                    return self._try(self._trials.popleft(), observation)
                if self._travelled_for is not trial:
                    self._travelled_for = trial
                    return Travel(trial.scene)
                self._trials.popleft()  # There is no way to its scene.
            elif self._home:
                home, self._home = self._home, None
                if home != view.scene:
                    return Travel(home)
            else:
                self._look_ahead(next(iter(self._to_foresee)), view)
        return None

    def _try(self, trial: Trial, observation: Observation) -> Decision:
        """As in EscapeBench, the model is asked to repeat the proposal, and its reply is played."""
        self._trying = True
        text = str(trial.action)
        if self._revision.asks_to_repeat_trials:
            text = self._model.choose(observation, "trial", trial=text)
        return Decision(text, thought=trial.thought, mode="foresight", tasks=self._tasks())

    def _look_ahead(self, name: str, view: View) -> None:
        del self._to_foresee[name]
        tasks = self._reflection.tasks
        if name in tasks:
            self._trials.extend(self._foresight.for_task(tasks[name], view))
        elif tool := next((tool for tool in view.bag if tool.name == name), None):
            self._trials.extend(self._foresight.for_tool(tool, view, tasks))
        self._home = view.scene

    def _end_trials(self) -> None:
        self._trials.clear()
        self._home = None

    def _explore(self, observation: Observation, view: View) -> Decision:
        crafting, self._consider_crafting = self._consider_crafting, False
        reply = self._model.choose(
            observation,
            "escape_step",
            tasks=[] if observation.hint else list(self._reflection.tasks.values()),
            failed=tuple(self._failed[view.scene]),
            new_exits=tuple(
                label
                for label in view.exits
                if (view.scene, f"move({label})") not in self._moves_made
            ),
            consider_crafting=crafting,
            foresight=self._settings.foresight,
        )
        return Decision(reply, tasks=self._tasks())

    def _tasks(self) -> tuple[str, ...]:
        return tuple(map(str, self._reflection.tasks.values()))
