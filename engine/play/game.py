"""Play. A `Game` is one immutable moment; taking a step gives the next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from escape_author.engine.errors import UsageError
from escape_author.engine.format.room import Item, Room, Scene, Tool
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.play import events
from escape_author.engine.play.actions import ARITY, Action, Verb, readings
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.play.events import Reason, StepEvent
from escape_author.engine.play.operators import WON, Operator, Rules, holds
from escape_author.engine.play.replies import MISUSES, narrate
from escape_author.engine.play.view import View
from escape_author.engine.play.view_cache import Look, Names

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

    `ending` is the name of the ending that won it, if that has one.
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
    def progress(self) -> float:
        """Key steps and tools collected, as a percentage of all that the room has."""
        total = self.room.total_key_steps + self.room.total_tools
        return 100 * (self.key_steps + self.tools_collected) / total if total else 0.0

    @property
    def view(self) -> View:
        return self._look().view

    def open_exits(self, scene: int) -> Iterator[tuple[str, int]]:
        """The label and destination of each exit that can be taken from a scene, by number."""
        for label, destination in self.rules.exits[scene]:
            if self.values[self.rules.visible[destination]]:
                yield label, destination

    def placed_in(self, scene: str) -> "Game":
        """The same game with the player set down in a scene, as benchmark protocols do."""
        if scene not in self.rules.scene_numbers:
            raise UsageError(f"there is no scene called '{scene}'")
        return replace(self, position=self.rules.scene_numbers[scene])

    def step(self, action: str | Action, *, numbers: bool = True) -> Step:
        """Try an action. With `numbers`, a menu number may stand for a name."""
        if self.won:
            return _failure(None, events.Refused("over"), self)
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
            look = self.rules.sights.look(self.position, self.bag, self.values)
            self.__dict__["_seen"] = look
        return look

    def _perform(self, typed: Action, numbers: bool) -> Step:
        verb, first, last = typed.verb, typed.arguments[0], typed.arguments[-1]
        sight = self._look().sight
        menu = sight.menu if numbers else ()
        if verb == "move":
            label = self._named(first, sight.exits, menu, "no_exit")
            there, counts = sight.leads_to[label], (self.key_steps, self.tools_collected)
            moved = Game(self.rules, there, self.values, self.bag, *counts)
            told = (events.Moved(self.rules.room.scenes[there].name),)
            return Step(Action(verb, (label,)), "success", narrate(told), moved, False, False, told)
        names: tuple[str, ...]
        if verb == "craft":
            names = self._in_bag(first, numbers), self._in_bag(last, numbers)
        else:
            names = (target := self._named(last, sight.targets, menu, "no_thing"),)
            if verb != "click":
                if target in self.rules.room.tool_named:
                    raise _InvalidError("is_tool", target)
                names = (self._in_bag(first, numbers) if verb == "apply" else first), target
        key = (fold_code(first), names[-1]) if verb == "input" else names
        for order in (key, key[::-1]) if verb == "craft" else (key,):
            for operator in self.rules.operators_typed.get((verb, *order), ()):
                if holds(operator.needs, self.values):
                    action = Action(verb, names) if verb == "craft" else operator.action
                    return self._succeed(action, operator)
        return _failure(Action(verb, names), self._no_effect(verb, key), self)

    def _in_bag(self, typed: str, numbers: bool) -> str:
        bag = self._look().bag
        return self._named(typed, bag, bag.names if numbers else (), "not_in_bag")

    def _named(self, typed: str, names: Names, menu: tuple[str, ...], absent: Reason) -> str:
        """The name meant among `names`. A thing that is in sight is never called absent."""
        if (name := names.find(typed, menu)) is not None:
            return name
        sight, bag, _ = self._look()
        for things, misuse in zip((sight.items, sight.tools, bag), MISUSES[absent], strict=True):
            if things.names and (name := things.find(typed)) is not None:
                raise _InvalidError(misuse, name)
        if absent == "no_thing" and (name := sight.exits.find(typed)) is not None:
            raise _InvalidError("is_exit", name)
        raise _InvalidError(absent, typed.strip()[:80])

    def _succeed(self, action: Action, operator: Operator) -> Step:
        values = list(self.values)
        effects = operator.apply(values)
        fired = [effect.fires for effect in effects if effect.fires]
        bag, gained, spent, key_steps = self.bag, [], [], 0
        for variable in {variable: None for effect in effects for variable, _ in effect.sets}:
            if values[variable] != self.values[variable]:
                role, owner, _ = self.rules.variables[variable]
                if role == "key_step":
                    key_steps += 1
                elif role == "collected" and isinstance(owner, Tool):
                    gained.append(owner)
                elif role == "spent" and isinstance(owner, Tool):
                    spent.append(owner)
        bag += tuple(gained)
        ending = values[WON[0]] and next((each.ending for each in fired if each.ending), "")
        after = Game(
            self.rules,
            self.position,
            tuple(values),
            tuple(tool for tool in bag if tool not in spent) if spent else bag,
            self.key_steps + key_steps,
            self.tools_collected + len(gained),
            ending.strip() if ending else "",
        )
        happened: list[StepEvent] = [events.Fired(each.reward.strip()) for each in fired]
        if action.verb == "craft":
            happened.append(self._crafted(operator.action, after))
        elif action.verb == "apply" and not fired:
            happened.append(events.AppliedPartly(action.arguments[0], action.arguments[1]))
        elif not (fired or gained):
            happened.append(events.Pressed(action.arguments[-1]))
        happened += [events.Gained(tool.name) for tool in gained]
        happened += [events.Spent(tool.name) for tool in spent]
        if after.won:
            happened.append(events.Ended(after.ending))
        told, progressed = tuple(happened), bool(gained or key_steps)
        partial = told[0].kind in ("applied_partly", "crafted_partly")
        return Step(action, "success", narrate(told), after, progressed, partial, told)

    def _crafted(self, action: Action, after: "Game") -> StepEvent:
        base, part = action.arguments
        now = self.rules.sights.seen(self.room.tool_named[base], after.values, "")
        if now.state == self._state(self.room.tool_named[base]):
            return events.CraftedPartly(base, part)
        return events.Crafted(base, part, now.desc.strip())

    def _no_effect(self, verb: Verb, names: tuple[str, ...]) -> StepEvent:
        room = self.rules.room
        if verb == "craft":
            first, second = names
            said = self._fair_reply(room.tool_named[first], verb, second)
            said = said or self._fair_reply(room.tool_named[second], verb, first)
        else:
            item = room.item_named[names[-1]]
            state = self._state(item)
            remark = item.states[state].neg_reward.strip() if state < len(item.states) else ""
            said = self._fair_reply(item, verb, names[0]) or remark
        return events.Answered(said) if said else _NO_EFFECT[verb]

    def _fair_reply(self, thing: Item | Tool, verb: str, means: str) -> str:
        """What the author has a thing say, in its present state, to an attempt that fails."""
        if self.rules.room.extended and (state := self._state(thing)) < len(thing.states):
            for each in thing.states[state].replies:
                argument = fold_code(each.argument) if verb == "input" else each.argument
                if (each.verb, argument) == (verb, means):
                    return each.says.strip()
        return ""

    def _state(self, thing: Item | Tool) -> int:
        return self.values[self.rules.numbers["state", thing]]


Start = Room | Game


def as_game(start: Start) -> Game:
    return start if isinstance(start, Game) else Game.start(start)
