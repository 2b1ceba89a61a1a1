"""An episode in a room: steps, hints and travel, under any protocol."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from escape_author.agents.interface import Event, Observation
from escape_author.agents.revisions import REVISIONS
from escape_author.agents.rooms import feedback
from escape_author.agents.rooms.hints import (
    ChainHints,
    HintedAction,
    SolverHints,
    StepwiseHints,
    picks_up,
    sequence_clicks,
)
from escape_author.agents.rooms.route import ROUTES_ALLOWED
from escape_author.agents.rooms.visited_map import Exits, VisitedMap
from escape_author.agents.tasks import Context, EpisodeOutcome, ObservationSnapshot, Record
from escape_author.engine.play.events import NoEffect
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.view import View
from escape_author.reference.chain import ARROW, Chain

_STEPS_TO_FOLLOW_A_HINT = 9


class RoomWorld:
    """`shortest` is the number of steps for an efficiency of 1, if that is to be scored."""

    def __init__(
        self,
        start: Game,
        chain: Chain,
        solution: Callable[[], Sequence[str]],
        shortest: int | None,
        context: Context,
    ) -> None:
        self.steps = 0
        self._game = start
        self._settings = context.settings
        self._revision = REVISIONS[context.settings.revision]
        self._solution = solution
        self._shortest = shortest
        self._step_limit: int | None = None
        self._play_reply = self._revision.play_reply
        if context.settings.is_challenge:
            assert shortest is not None
            self._step_limit = min(context.settings.max_steps, ROUTES_ALLOWED * shortest)
            self._play_reply = partial(feedback.play_with_feedback, tells_needs=False)
        # Placing the player would get round timers and conditions on exits, and a chain's next
        # entry means nothing once a counter has another value.
        self._is_stepwise = not start.rules.is_propositional
        self._on_foot = context.settings.protocol != "paper" or self._is_stepwise
        self._hints: ChainHints | SolverHints
        if self._on_foot:
            self._hints = (StepwiseHints if self._is_stepwise else SolverHints)(context.recall)
        else:
            self._hints = ChainHints(chain, start, context.recall)
        self._presses = sequence_clicks(start.room)
        self._map = VisitedMap(start)
        self._map.arrive(start, on_foot=True)
        self._journey: deque[str] = deque()
        self._idle_steps = 0
        self._goal: HintedAction | None = None
        self._hint: str | None = None
        self._hinted: list[Record] = []
        self._early_progress: float | None = None
        self._curve: list[tuple[int, float]] = []
        self._free_trips = 0
        self._described: tuple[View, str, str] | None = None

    def prepare(self) -> EpisodeOutcome | None:
        if self._game.won:
            return "escaped"
        if self._game.lost:
            return "lost"
        if self.steps >= (self._step_limit or self._settings.max_steps):
            return "out_of_steps"
        # EscapeBench does not count the first step, so its first hint comes one step late.
        is_stuck = self.steps and 0 <= self._settings.stuck_steps <= self._idle_steps
        if not (self._goal or is_stuck):
            return None
        goal = self._hints.goal(self._game) if self._settings.stuck_behavior == "help" else None
        if goal is None:
            return "stuck"
        if not self._goal:
            self.count_hint(goal)
        self._goal, self._hint = goal, goal.action
        if isinstance(self._hints, SolverHints):
            self._hint = self._hints.next_action(self._game, goal)
        else:
            self._place(goal.scene)
        return None

    def imposed(self) -> tuple[str, str] | None:
        if self._hint and self.steps - self._hinted[-1]["step"] >= _STEPS_TO_FOLLOW_A_HINT:
            return self._hint, "forced"
        return (self._journey.popleft(), "walking") if self._journey else None

    def observe(self, events: tuple[Event, ...]) -> Observation:
        view, scene, menu = self._describe()
        turn = [feedback.describe_turn(self.steps, self._step_limit)]
        return Observation(
            step=self.steps,
            text="\n\n".join([scene, menu, *turn * self._revision.shows_step_number]),
            events=events,
            view=view,
            path=self._map.path,
            hint=self._hint,
            destinations=self._destinations(),
            step_limit=self._step_limit,
        )

    def sight(self) -> ObservationSnapshot:
        _, scene, menu = self._describe()
        return ObservationSnapshot(ARROW.join(self._map.path), scene, menu)

    def travel(self, scene: str | None) -> None:
        if self._goal or not (scene is None or self._map.has_visited(scene)):
            return
        latest_first = self._revision.travels_to_latest_seen
        unseen = self._map.somewhere_new(self._game, latest_first=latest_first)
        for choice in unseen if scene is None else [scene]:
            if not self._on_foot:
                self._free_trips += choice != self._game.scene.name
                self._place(choice)
                return
            if moves := self._map.walk_to(self._game, choice):
                self._journey.extend(moves)
                return

    def perform(self, text: str, *, cut_off: bool = False) -> tuple[Event, Record]:
        before = self._game
        action, step = self._play_reply(before, text, cut_off)
        if step.events == (NoEffect("craft"),):
            step = replace(step, reply=self._revision.no_craft)
        self._game = step.game
        self.steps += 1
        self._idle_steps = 0 if step.progressed or self.steps == 1 else self._idle_steps + 1
        extra: Record = {"hint": self._hint} if self._hint else {}
        if step.outcome == "success":
            self._hints.note(step)
            self._map.arrive(step.game, on_foot=True)
            if self._ends_hint(action, step, before):
                self._goal, self._hint, self._idle_steps = None, None, 0
        if step.outcome != "success" or any(each.kind == "timer_fired" for each in step.events):
            self._journey.clear()  # An exit was shut, or the player may be elsewhere.
        if step.progressed:
            progress = round(step.game.progress, 4)
            self._curve.append((self.steps, progress))
            extra |= {"key_steps": step.game.key_steps, "tools": step.game.tools_collected}
            extra["progress"] = progress
        event = Event(
            action=action,
            outcome=step.outcome,
            reply=step.reply,
            scene=before.scene.name,
            progressed=step.progressed,
            partial=step.partial,
            step=self.steps - 1,
        )
        return event, extra

    def count_hint(self, goal: HintedAction) -> None:
        if not self._hinted:
            self._early_progress = self._game.progress
        action = goal.attempt(self._game).action
        kind = "tool" if picks_up(action, self._game.room) else "key_step"
        self._hinted.append({"step": self.steps, **goal._asdict(), "kind": kind})
        self._journey.clear()

    def rewind(self, game: Game) -> None:
        """Go back to an earlier moment, as a person may and no agent can."""
        if (game.position, game.values) != (self._game.position, self._game.values):
            self._game = game
            self._map.arrive(game, on_foot=False)

    def solution(self) -> Iterator[str]:
        yield from self._solution()  # Only the oracle waits for the search that this may take.

    def scores(self, ending: EpisodeOutcome | None) -> Record:
        progress = self._game.progress
        scores: Record = {
            "hints": len(self._hinted),
            "progress": progress,
            "early_exit_progress": progress if not self._hinted else self._early_progress,
            "tool_hints": sum(hint["kind"] == "tool" for hint in self._hinted),
            "key_step_hints": sum(hint["kind"] == "key_step" for hint in self._hinted),
            "free_trips": self._free_trips,
            "hinted": list(self._hinted),
            "curve": list(self._curve),
        }
        if self._shortest is not None:
            efficiency = min(1.0, self._shortest / self.steps) if ending == "escaped" else 0.0
            scores |= {"efficiency": efficiency, "shortest": self._shortest}
        return scores | ({"step_limit": self._step_limit} if self._step_limit else {})

    def close(self) -> None:
        """A room holds nothing that needs releasing."""

    def _ends_hint(self, action: str, step: Step, before: Game) -> bool:
        """A sequence or a mechanism is one puzzle, so its hint stands until there is progress."""
        if self._goal is None or self._is_stepwise:
            return self._goal is not None and step.progressed
        is_midway = action in self._presses and not step.progressed
        return not is_midway and _fulfils(step, self._goal, before)

    def _place(self, scene: str) -> None:
        if scene != self._game.scene.name:
            self._game = self._game.placed_in(scene)
            self._map.arrive(self._game, on_foot=False)

    def _destinations(self) -> Exits:
        """Of every exit that is offered, so as not to show which of them are shut."""
        game = self._game
        offered = game.view.exits if self._revision.shows_destinations else ()
        ways = game.rules.exits[game.position]
        return {
            str(label): str(game.room.scenes[to].name) for label, to in ways if label in offered
        }

    def _describe(self) -> tuple[View, str, str]:
        view = self._game.view
        if self._described is None or self._described[0] is not view:
            exits = feedback.describe_exits(self._destinations())
            parts = view.describe_menu(), exits, view.describe_bag()
            menu = "\n\n".join(filter(None, parts))
            self._described = view, view.describe_scene(), menu
        return self._described


def _fulfils(step: Step, goal: HintedAction, before: Game) -> bool:
    done, wanted = step.action, goal.attempt(before).action
    if done and wanted and done.verb == wanted.verb == "craft":
        return sorted(done.arguments) == sorted(wanted.arguments)
    return done == wanted
