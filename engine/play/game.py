"""Play. A `Game` is one immutable moment; taking a step gives the next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from escape_author.engine.errors import UsageError
from escape_author.engine.format.room import Item, Room, Scene, Tool
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.play.operators import WON, Operator, Rules, holds
from escape_author.engine.play.replies import MISUSES, reply
from escape_author.engine.play.view import View
from escape_author.engine.play.view_cache import Look, Names

Outcome = Literal["success", "nothing", "invalid"]


@dataclass(frozen=True, slots=True)
class Step:
    """The result of one action.

    `action` has the room's own spelling of the names, and is None if the outcome is `invalid`.
    `partial` marks a success after which the item or tool still waits for other parts.
    """

    action: Action | None
    outcome: Outcome
    reply: str
    game: "Game"
    progressed: bool = False
    partial: bool = False


class _InvalidError(Exception):
    pass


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
            return Step(None, "invalid", reply("over"), self)
        complaint = None
        for reading in (action,) if isinstance(action, Action) else readings(action):
            try:
                return self._perform(reading, numbers)
            except _InvalidError as error:
                complaint = complaint or str(error)
        return Step(None, "invalid", complaint or reply("no_action"), self)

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
            said = reply("moved", scene=self.rules.room.scenes[there].name)
            return Step(Action(verb, (label,)), "success", said, moved)
        names: tuple[str, ...]
        if verb == "craft":
            names = self._in_bag(first, numbers), self._in_bag(last, numbers)
        else:
            names = (target := self._named(last, sight.targets, menu, "no_thing"),)
            if verb != "click":
                if target in self.rules.room.tool_named:
                    raise _InvalidError(reply("is_tool", name=target))
                names = (self._in_bag(first, numbers) if verb == "apply" else first), target
        key = (fold_code(first), names[-1]) if verb == "input" else names
        for order in (key, key[::-1]) if verb == "craft" else (key,):
            for operator in self.rules.operators_typed.get((verb, *order), ()):
                if holds(operator.needs, self.values):
                    action = Action(verb, names) if verb == "craft" else operator.action
                    return self._succeed(action, operator)
        return Step(Action(verb, names), "nothing", self._no_effect(verb, key), self)

    def _in_bag(self, typed: str, numbers: bool) -> str:
        bag = self._look().bag
        return self._named(typed, bag, bag.names if numbers else (), "not_in_bag")

    def _named(self, typed: str, names: Names, menu: tuple[str, ...], absent: str) -> str:
        """The name meant among `names`. A thing that is in sight is never called absent."""
        if (name := names.find(typed, menu)) is not None:
            return name
        sight, bag, _ = self._look()
        for things, misuse in zip((sight.items, sight.tools, bag), MISUSES[absent], strict=True):
            if things.names and (name := things.find(typed)) is not None:
                raise _InvalidError(reply(misuse, name=name))
        if absent == "no_thing" and (name := sight.exits.find(typed)) is not None:
            raise _InvalidError(reply("is_exit", name=name))
        raise _InvalidError(reply(absent, name=typed.strip()[:80]))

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
        progressed = bool(gained or key_steps)
        if action.verb == "craft":
            said, partial = self._crafted(operator.action, after)
            return Step(action, "success", said, after, progressed, partial)
        lines = [text for transition in fired if (text := transition.reward.strip())]
        lines += [reply("gained", tool=tool.name) for tool in gained]
        partial = action.verb == "apply" and not fired
        if partial:
            lines = [reply("applied_partly", tool=action.arguments[0], item=action.arguments[1])]
        elif after.ending:
            lines.append(reply("ending", name=after.ending))
        elif not lines:
            # A sequence's clicks all read the same, so that none gives the right order away.
            lines = [reply("did_something" if fired else "pressed", item=action.arguments[-1])]
        lines += [reply("spent", tool=tool.name) for tool in spent if not after.won]
        return Step(action, "success", "\n".join(lines), after, progressed, partial)

    def _crafted(self, action: Action, after: "Game") -> tuple[str, bool]:
        base, part = action.arguments
        now = self.rules.sights.seen(self.room.tool_named[base], after.values, "")
        if now.state == self._state(self.room.tool_named[base]):
            return reply("crafted_partly", part=part, base=base), True
        return reply("crafted", part=part, base=base, desc=now.desc.strip()), False

    def _no_effect(self, verb: str, names: tuple[str, ...]) -> str:
        room = self.rules.room
        if verb == "craft":
            first, second = names
            said = self._fair_reply(room.tool_named[first], verb, second)
            said = said or self._fair_reply(room.tool_named[second], verb, first)
            return said or reply("no_craft")
        item = room.item_named[names[-1]]
        state = self._state(item)
        remark = item.states[state].neg_reward.strip() if state < len(item.states) else ""
        return self._fair_reply(item, verb, names[0]) or remark or reply("nothing")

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
