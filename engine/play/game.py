"""Play. A `Game` is one immutable moment; taking a step gives the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from escape_author.engine.errors import UsageError
from escape_author.engine.format.room import Item, Room, Scene, Tool
from escape_author.engine.play.actions import Action, readings
from escape_author.engine.play.compiler import compile_rules
from escape_author.engine.play.operators import WON, Effect, Operator, Role, Rules, holds
from escape_author.engine.play.replies import MISUSES, reply
from escape_author.engine.play.view import Seen, View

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
    """Games are values: keep one to undo, and share them freely between threads."""

    rules: Rules = field(repr=False)
    position: int
    values: tuple[int, ...] = field(repr=False)
    bag: tuple[Tool, ...] = field(default=(), repr=False)
    key_steps: int = 0
    tools_collected: int = 0

    @classmethod
    def start(cls, room: Room) -> "Game":
        """Compile a room and stand at its start. Reuse the result to begin further games."""
        rules = compile_rules(room)
        return cls(rules, 0, rules.initial)

    @property
    def room(self) -> Room:
        return self.rules.room

    @property
    def scene(self) -> Scene:
        return self.room.scenes[self.position]

    @property
    def won(self) -> bool:
        return holds([WON], self.values)

    @property
    def progress(self) -> float:
        """Key steps and tools collected, as a percentage of all that the room has."""
        total = self.room.total_key_steps + self.room.total_tools
        return 100 * (self.key_steps + self.tools_collected) / total if total else 0.0

    @cached_property
    def view(self) -> View:
        return View(
            scene=self.scene.name,
            desc=self.scene.desc,
            items=tuple(self._seen(item, item.position) for item in self._items()),
            tools=tuple(self._seen(tool, tool.position) for tool in self._tools()),
            targets=self._targets(),
            exits=self._exits(),
            bag=tuple(self._seen(tool, "") for tool in self.bag),
        )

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
        complaints = []
        for reading in [action] if isinstance(action, Action) else readings(action):
            try:
                return self._perform(self._resolve(reading, numbers))
            except _InvalidError as complaint:
                complaints.append(str(complaint))
        complaints.append(reply("no_action"))
        return Step(None, "invalid", complaints[0], self)

    def _items(self) -> list[Item]:
        value = self._value
        return [i for i in self.scene.items if value("visible", i) and value("present", i)]

    def _tools(self) -> list[Tool]:
        value = self._value
        return [t for t in self.scene.tools if value("visible", t) and not value("collected", t)]

    def _targets(self) -> tuple[str, ...]:
        usable = [item for item in self._items() if self._value("interactable", item)]
        return (*(item.name for item in usable), *(tool.name for tool in self._tools()))

    def _exits(self) -> tuple[str, ...]:
        return tuple(label for label, _ in self.open_exits(self.position))

    def _resolve(self, action: Action, numbers: bool) -> Action:
        first, last = action.arguments[0], action.arguments[-1]
        targets, exits = self._targets(), self._exits()
        menu = targets + exits if numbers else ()
        if action.verb == "move":
            label = self._named(first, exits, menu, "no_exit")
            return Action("move", (label,))
        if action.verb == "craft":
            return Action("craft", (self._held(first, numbers), self._held(last, numbers)))
        target = self._named(last, targets, menu, "no_thing")
        if action.verb == "click":
            return Action("click", (target,))
        if target in self.room.tool_named:
            raise _InvalidError(reply("is_tool", name=target))
        means = self._held(first, numbers) if action.verb == "apply" else first
        return Action(action.verb, (means, target))

    def _held(self, typed: str, numbers: bool) -> str:
        bag = [tool.name for tool in self.bag]
        return self._named(typed, bag, bag if numbers else (), "not_in_bag")

    def _named(self, typed: str, names: Sequence[str], menu: Sequence[str], absent: str) -> str:
        """The name meant among `names`. A thing that is in sight is never called absent."""
        if (name := _choose(typed, names, menu)) is not None:
            return name
        view = self.view
        for things, misuse in zip((view.items, view.tools, view.bag), MISUSES[absent], strict=True):
            if (name := _choose(typed, [thing.name for thing in things], ())) is not None:
                raise _InvalidError(reply(misuse, name=name))
        if absent == "no_thing" and (name := _choose(typed, view.exits, ())) is not None:
            raise _InvalidError(reply("is_exit", name=name))
        raise _InvalidError(reply(absent, name=typed.strip()[:80]))

    def _perform(self, action: Action) -> Step:
        if action.verb == "move":
            moved = replace(
                self, position=dict(self.open_exits(self.position))[action.arguments[0]]
            )
            return Step(action, "success", reply("moved", scene=moved.scene.name), moved)
        orders = [action]
        if action.verb == "craft":
            orders.append(Action("craft", action.arguments[::-1]))
        for order in orders:
            for operator in self.rules.operators_for.get(order, ()):
                if holds(operator.needs, self.values):
                    return self._succeed(action, operator)
        return Step(action, "nothing", self._no_effect(action), self)

    def _succeed(self, action: Action, operator: Operator) -> Step:
        values = list(self.values)
        effects = operator.apply(values)
        written = dict.fromkeys(variable for effect in effects for variable, _ in effect.sets)
        changed = [self.rules.variables[v] for v in written if values[v] != self.values[v]]
        gained = tuple(
            owner for role, owner, _ in changed if role == "collected" and isinstance(owner, Tool)
        )
        spent = [owner for role, owner, _ in changed if role == "spent"]
        key_steps = sum(variable.role == "key_step" for variable in changed)
        after = replace(
            self,
            values=tuple(values),
            bag=tuple(tool for tool in self.bag + gained if tool not in spent),
            key_steps=self.key_steps + key_steps,
            tools_collected=self.tools_collected + len(gained),
        )
        if action.verb == "craft":
            said, partial = self._crafted(operator.action, after)
        else:
            said, partial = _acted(action, effects, gained)
            for tool in self.bag:
                if tool in spent and not after.won:
                    said += "\n" + reply("spent", tool=tool.name)
        return Step(action, "success", said, after, bool(gained or key_steps), partial)

    def _crafted(self, action: Action, after: "Game") -> tuple[str, bool]:
        base, part = action.arguments
        tool = self.room.tool_named[base]
        if after._value("state", tool) == self._value("state", tool):
            return reply("crafted_partly", part=part, base=base), True
        desc = after._seen(tool, "").desc.strip()
        return reply("crafted", part=part, base=base, desc=desc), False

    def _no_effect(self, action: Action) -> str:
        if action.verb == "craft":
            return reply("no_craft")
        item = self.room.item_named[action.arguments[-1]]
        state = self._value("state", item)
        remark = item.states[state].neg_reward.strip() if state < len(item.states) else ""
        return remark or reply("nothing")

    def _value(self, role: Role, owner: Item | Tool) -> int:
        return self.values[self.rules.variable(role, owner)]

    def _seen(self, thing: Item | Tool, position: str) -> Seen:
        state = self._value("state", thing)
        desc = thing.states[min(state, len(thing.states) - 1)].desc
        return Seen(thing.name, desc, position, state)


def _acted(action: Action, effects: list[Effect], gained: tuple[Tool, ...]) -> tuple[str, bool]:
    fired = [effect.fires for effect in effects if effect.fires]
    if action.verb == "apply" and not fired:
        tool, item = action.arguments
        return reply("applied_partly", tool=tool, item=item), True
    lines = [transition.reward.strip() for transition in fired if transition.reward.strip()]
    lines += [reply("gained", tool=tool.name) for tool in gained]
    return "\n".join(lines) or reply("did_something"), False


def _choose(typed: str, names: Sequence[str], menu: Sequence[str]) -> str | None:
    """The name meant: spelt exactly, else in another letter case, else by its number on `menu`."""
    typed = typed.strip()
    for fold in (str, str.casefold):
        for name in names:
            if fold(name.strip()) == fold(typed):
                return name
    for number, name in enumerate(menu, 1):
        if typed == str(number) and name in names:
            return name
    return None
