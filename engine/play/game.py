"""Play. A `Game` is one immutable moment; taking a step gives the next."""

from collections.abc import Callable, Iterator
from typing import Literal

from escape_author.engine.errors import UsageError
from escape_author.engine.format.room import Item, Room, Scene, Tool, Transition
from escape_author.engine.play import events
from escape_author.engine.play.actions import ARITY, Action, readings
from escape_author.engine.play.answers import answer, closer_look
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.play.events import Reason, StepEvent
from escape_author.engine.play.operators import LOST, WON, Operator, Rules, holds
from escape_author.engine.play.replies import MISUSES, narrate
from escape_author.engine.play.stepping import Stage, advance, moments
from escape_author.engine.play.view import View
from escape_author.engine.play.view_cache import Look, Names
from escape_author.engine.records import dataclass, field, replace

Outcome = Literal["success", "nothing", "invalid"]
_NO_EFFECT = {verb: events.NoEffect(verb) for verb in ARITY}


@dataclass(frozen=True, slots=True)
class Step:
    """The result of one action.

    `action` has the room's own spelling of the names, and is None if the outcome is `invalid`.
    `partial` marks a success after which the item or tool still waits for other parts.
    `events` say what happened, in order, and `reply` is their wording.
    """

    action: Action | None
    outcome: Outcome
    reply: str
    game: "Game"
    progressed: bool = False
    partial: bool = False
    events: tuple[StepEvent, ...] = ()


def _failure(action: Action | None, event: StepEvent, game: "Game") -> Step:
    outcome: Outcome = "nothing" if action else "invalid"
    return Step(action, outcome, narrate((event,)), game, False, False, (event,))


class _InvalidError(Exception):
    """Its arguments are those of `events.Refused`."""


@dataclass(frozen=True)
class Game:
    """One moment of play. It is a value: keep one to undo, and share it freely between threads.

    `ending` is the name of the ending that won or lost it, if that has one.
    """

    rules: Rules = field(repr=False)
    position: int
    values: tuple[int, ...] = field(repr=False)
    bag: tuple[Tool, ...] = field(default=(), repr=False)
    key_steps: int = 0
    tools_collected: int = 0
    ending: str = ""

    @classmethod
    def start(cls, room: Room, *, check: Callable[[], None] | None = None) -> "Game":
        """Compile a room and stand at its start. Reuse the result to begin further games.

        `check` is called all along, and may raise to stop the compiling.
        """
        rules = compile_rules(room, check)
        return cls(rules, 0, rules.initial)

    @property
    def room(self) -> Room:
        return self.rules.room

    @property
    def scene(self) -> Scene:
        return self.room.scenes[self.position]

    @property
    def won(self) -> bool:
        return self.values[WON[0]] == WON[1]

    @property
    def lost(self) -> bool:
        """Whether the game is over and not won."""
        return self.values[LOST[0]] == LOST[1]

    @property
    def counters(self) -> dict[str, int]:
        """The value of each counter."""
        numbers = self.rules.counters
        return {c.name: c.min + self.values[numbers[c.name]] for c in self.room.counters}

    @property
    def progress(self) -> float:
        """Key steps and tools collected, as a percentage of all that the room has."""
        total = self.room.total_key_steps + self.room.total_tools
        done = self.key_steps + self.tools_collected
        return 100 * min(done, total) / total if total else 0.0

    @property
    def view(self) -> View:
        return self._look().view

    def state_of(self, thing: Item | Tool) -> int:
        """The number of its state, which may be past the last that is written."""
        return self.values[self.rules.variable("state", thing)]

    def open_exits(self, scene: int) -> Iterator[tuple[str, int]]:
        """The label and destination of each exit that can be taken from a scene, by number."""
        return self.rules.open_exits(scene, self.values)

    def placed_in(self, scene: str) -> "Game":
        """The same game with the player set down in a scene, as benchmark protocols do."""
        if scene not in self.rules.scene_numbers:
            raise UsageError(f"there is no scene called '{scene}'")
        return replace(self, position=self.rules.scene_numbers[scene])

    def step(self, action: str | Action, *, numbers: bool = True) -> Step:
        """Try an action. With `numbers`, a menu number may stand for a name."""
        if self.values[0]:
            return _failure(None, events.Refused("over" if self.won else "lost"), self)
        refusal = None
        for reading in (action,) if isinstance(action, Action) else readings(action):
            try:
                return self._perform(reading, numbers)
            except _InvalidError as error:
                refusal = refusal or events.Refused(*error.args)
        return _failure(None, refusal or events.Refused("no_action"), self)

    def _look(self) -> Look:
        # By hand, since before Python 3.12 `cached_property` takes a lock that all games share.
        look: Look | None = self.__dict__.get("_seen")
        if look is None:
            look = self.rules.views.look(self.position, self.bag, self.values)
            self.__dict__["_seen"] = look
        return look

    def _perform(self, typed: Action, numbers: bool) -> Step:
        verb, first, last = typed.verb, typed.arguments[0], typed.arguments[-1]
        look = self.__dict__.get("_seen")
        scene = look.scene if look else self.rules.views.scene(self.position, self.values)
        menu = scene.menu if numbers else ()
        if verb == "move":
            return self._move(self._named(first, scene.exits, menu, "no_exit"), scene.leads_to)
        if verb == "examine":
            return self._examine(first, menu)
        names: tuple[str, ...]
        if verb == "craft":
            names = self._in_bag(first, numbers), self._in_bag(last, numbers)
        else:
            names = (target := self._named(last, scene.targets, menu, "no_thing"),)
            if verb != "click":
                if target in self.rules.room.tool_named:
                    raise _InvalidError("is_tool", target)
                names = (self._in_bag(first, numbers) if verb == "apply" else first), target
        action = Action(verb, names)
        for operator in self.rules.operators_of(action):
            if holds(operator.needs, self.values):
                return self._succeed(action if verb == "craft" else operator.action, operator)
        return self._fail(action)

    def _move(self, label: str, leads_to: dict[str, int]) -> Step:
        action, rules = Action("move", (label,)), self.rules
        if not rules.is_propositional:
            move = rules.moves[self.position].get(label)
            is_open = move is not None and holds(move.needs, self.values)
            return self._succeed(action, move) if move and is_open else self._fail(action)
        there = leads_to[label]
        moved = Game(rules, there, self.values, self.bag, self.key_steps, self.tools_collected)
        told = (events.Moved(rules.room.scenes[there].name),)
        return Step(action, "success", narrate(told), moved, False, False, told)

    def _examine(self, typed: str, menu: tuple[str, ...]) -> Step:
        if self.rules.room.version < 2:
            raise _InvalidError("no_action")
        scene, bag, _ = self._look()
        things = Names(name for each in (*scene.names, bag) for name in each.names)
        name = self._named(typed, things, menu, "no_thing")
        told = (events.Examined(name, closer_look(self.rules, name, self.position, self.values)),)
        return Step(Action("examine", (name,)), "success", narrate(told), self, False, False, told)

    def _fail(self, action: Action) -> Step:
        said = answer(self.rules, action, self.position, self.values)
        return _failure(action, events.Answered(said) if said else _NO_EFFECT[action.verb], self)

    def _in_bag(self, typed: str, numbers: bool) -> str:
        look = self.__dict__.get("_seen")
        bag = look.bag if look else self.rules.views.bag(self.position, self.bag, self.values)
        return self._named(typed, bag, bag.names if numbers else (), "not_in_bag")

    def _named(self, typed: str, names: Names, menu: tuple[str, ...], absent: Reason) -> str:
        """The name meant among `names`. A thing that is in sight is never called absent."""
        if (name := names.find(typed, menu)) is not None:
            return name
        scene, bag, _ = self._look()
        for things, misuse in zip((*scene.names, bag), MISUSES[absent], strict=True):
            if things.names and (name := things.find(typed)) is not None:
                raise _InvalidError(misuse, name)
        if absent == "no_thing" and (name := scene.exits.find(typed)) is not None:
            raise _InvalidError("is_exit", name)
        raise _InvalidError(absent, typed.strip()[:80])

    def _succeed(self, action: Action, operator: Operator) -> Step:
        rules, values = self.rules, list(self.values)
        position, stages = advance(rules, operator, self.position, values)
        gained, spent, key_steps = [], [], 0
        for variable in {v: None for effect in stages[0].effects for v, _ in effect.sets}:
            if values[variable] != self.values[variable]:
                role, owner, _ = rules.variables[variable]
                if role == "key_step":
                    key_steps += values[LOST[0]] != LOST[1]
                elif role == "collected" and isinstance(owner, Tool):
                    gained.append(owner)
                elif role == "spent" and isinstance(owner, Tool):
                    spent.append(owner)
        bag = self.bag + tuple(gained)
        after = Game(
            rules,
            position,
            tuple(values),
            tuple(tool for tool in bag if tool not in spent) if spent else bag,
            self.key_steps + key_steps,
            self.tools_collected + len(gained),
            _ending(stages, lost=values[LOST[0]] == LOST[1]) if values[0] else "",
        )
        happened = self._main_events(operator.action, stages[0], bool(gained))
        happened += [events.Gained(tool.name) for tool in gained]
        happened += [events.Spent(tool.name) for tool in spent]
        if not rules.is_propositional:
            happened += self._later_events(action, stages)
        if values[0]:
            happened.append(events.Ended(after.ending, after.won))
        told, progressed = tuple(happened), bool(gained or key_steps)
        partial = told[0].kind in ("applied_partly", "crafted_partly")
        return Step(action, "success", narrate(told), after, progressed, partial, told)

    def _main_events(self, action: Action, stage: Stage, has_gained: bool) -> list[StepEvent]:
        verb, first, last = action.verb, action.arguments[0], action.arguments[-1]
        if fired := [effect.fires for effect in stage.effects if effect.fires]:
            when = moments(self.rules, stage, self.position, self.values)
            return [events.Fired(self._reward(*each)) for each in zip(fired, when, strict=True)]
        if verb == "craft":
            base = self.room.tool_named[first]
            now = self.rules.views.seen(base, stage.position, stage.values, "")
            if now.state == self.values[self.rules.numbers["state", base]]:
                return [events.CraftedPartly(first, last)]
            return [events.Crafted(first, last, now.desc.strip())]
        if verb == "apply":
            return [events.AppliedPartly(first, last)]
        return [] if has_gained or verb == "move" else [events.Pressed(last)]

    def _later_events(self, action: Action, stages: list[Stage]) -> Iterator[StepEvent]:
        """Where the player is taken, and what timers do."""
        here = None if action.verb == "move" else self.position
        for stage in stages:
            if stage.timer:
                yield events.TimerFired(
                    stage.timer.name, self._reward(stage.timer.transition, stage)
                )
            if stage.position != here:
                yield events.Moved(self.room.scenes[here := stage.position].name)

    def _reward(self, transition: Transition, stage: Stage) -> str:
        return self.rules.texts.show(transition.reward, stage.position, stage.values).strip()


def _ending(stages: list[Stage], *, lost: bool) -> str:
    fired = (effect.fires for stage in stages for effect in stage.effects if effect.fires)
    return next((each.ending.strip() for each in fired if each.ending and each.loses == lost), "")


Start = Room | Game


def as_game(start: Start) -> Game:
    return start if isinstance(start, Game) else Game.start(start)
