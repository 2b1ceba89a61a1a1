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
from escape_author.engine.play.view import Seen, View

Outcome = Literal["success", "nothing", "invalid"]

_FORMS = "move(EXIT), click(THING), apply(TOOL, ITEM), input(TEXT, ITEM) and craft(TOOL, TOOL)"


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
            return Step(None, "invalid", "The game is over: you have escaped.", self)
        complaints = []
        for reading in [action] if isinstance(action, Action) else readings(action):
            try:
                return self._perform(self._resolve(reading, numbers))
            except _InvalidError as complaint:
                complaints.append(str(complaint))
        complaints.append(f"That is not an action. The actions are {_FORMS}.")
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
            label = _choose(first, exits, menu, "There is no way out of here called '{}'.")
            return Action("move", (label,))
        if action.verb == "craft":
            return Action("craft", (self._held(first, numbers), self._held(last, numbers)))
        target = _choose(last, targets, menu, "Nothing called '{}' is within your reach.")
        if action.verb == "click":
            return Action("click", (target,))
        if target in self.room.tool_named:
            raise _InvalidError(f"'{target}' is a tool. Click it to pick it up.")
        means = self._held(first, numbers) if action.verb == "apply" else first
        return Action(action.verb, (means, target))

    def _held(self, typed: str, numbers: bool) -> str:
        bag = [tool.name for tool in self.bag]
        return _choose(typed, bag, bag if numbers else (), "Your bag holds nothing called '{}'.")

    def _perform(self, action: Action) -> Step:
        if action.verb == "move":
            moved = replace(
                self, position=dict(self.open_exits(self.position))[action.arguments[0]]
            )
            return Step(action, "success", f"You are now at: {moved.scene.name}.", moved)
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
            reply, partial = self._crafted(operator.action, after)
        else:
            reply, partial = _acted(action, effects, gained)
        return Step(action, "success", reply, after, bool(gained or key_steps), partial)

    def _crafted(self, action: Action, after: "Game") -> tuple[str, bool]:
        base, part = action.arguments
        tool = self.room.tool_named[base]
        if after._value("state", tool) == self._value("state", tool):
            return f"You combine '{part}' with '{base}'. It still needs something more.", True
        return (
            f"You combine '{part}' with '{base}'. Now: {after._seen(tool, '').desc.strip()}",
            False,
        )

    def _no_effect(self, action: Action) -> str:
        if action.verb == "craft":
            return "Those two do not go together."
        item = self.room.item_named[action.arguments[-1]]
        state = self._value("state", item)
        remark = item.states[state].neg_reward.strip() if state < len(item.states) else ""
        return f"No luck. {remark}" if remark else "Nothing happens."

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
        return f"'{tool}' does its part, but '{item}' needs something more.", True
    lines = [transition.reward.strip() for transition in fired if transition.reward.strip()]
    lines += [f"You put '{tool.name}' in your bag." for tool in gained]
    return "\n".join(lines) or "That did something.", False


def _choose(typed: str, names: Sequence[str], menu: Sequence[str], complaint: str) -> str:
    """The name meant: spelt exactly, else in another letter case, else by its number on `menu`."""
    typed = typed.strip()
    for fold in (str, str.casefold):
        for name in names:
            if fold(name.strip()) == fold(typed):
                return name
    for number, name in enumerate(menu, 1):
        if typed == str(number) and name in names:
            return name
    raise _InvalidError(complaint.format(typed[:80]))
