"""What an extended room leaves to be worked out: state numbers, `apply_to` and expected names.

A part with nothing new to learn is kept as it is, so linking a second time changes nothing.
"""

from collections import defaultdict
from typing import Any, TypeVar

from escape_author.engine.format.conditions import Condition, InState, Not, PartCondition
from escape_author.engine.format.effects import PartTrigger
from escape_author.engine.format.parts import (
    Clue,
    Expectation,
    Item,
    ItemState,
    Scene,
    Timer,
    Tool,
    ToolState,
    Transition,
    WrittenAction,
    state_numbers,
)
from escape_author.engine.format.prose import Branched, branches_of
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.records import replace
from escape_author.engine.spans import Text

_Part = TypeVar("_Part")
_Stated = TypeVar("_Stated", bound=PartTrigger | Clue | PartCondition)
_State = TypeVar("_State", ItemState, ToolState)


def link(
    scenes: tuple[Scene, ...],
    expect: tuple[Expectation, ...],
    timers: tuple[Timer, ...],
    version: int,
) -> tuple[tuple[Scene, ...], tuple[Expectation, ...], tuple[Timer, ...]]:
    linker = _Linker(scenes, version)
    return (
        tuple(map(linker.scene, scenes)),
        tuple(map(linker.expectation, expect)),
        tuple(_with(each, transition=linker.transition(each.transition)) for each in timers),
    )


class _Linker:
    def __init__(self, scenes: tuple[Scene, ...], version: int) -> None:
        things = [thing for scene in scenes for thing in scene.items + scene.tools]
        self.states = {thing.name: (state_numbers(thing), len(thing.states)) for thing in things}
        self.names = _spellings([thing.name for thing in things])
        self.labels = _spellings([way.label for scene in scenes for way in scene.exits])
        self.waiting: dict[str, list[Text]] = defaultdict(list)
        for thing in things:
            if isinstance(thing, Item):
                waits = (w for state in thing.states for t in state.transitions for w in t.waits)
                awaited = [wait.argument for wait in waits if wait.verb == "apply"]
            else:
                awaited = [name for state in thing.states for name in state.wait_for]
            for tool in dict.fromkeys(awaited) if version > 1 else awaited:
                self.waiting[tool].append(Text(thing.name, tool.span))

    def scene(self, scene: Scene) -> Scene:
        items, tools = tuple(map(self.item, scene.items)), tuple(map(self.tool, scene.tools))
        exits = tuple(self.linked(way, "neg_reward") for way in scene.exits)
        return self.linked(_with(scene, items=items, tools=tools, exits=exits), "desc")

    def item(self, item: Item) -> Item:
        return self.linked(_with(item, states=tuple(map(self.item_state, item.states))))

    def item_state(self, state: ItemState) -> ItemState:
        state = _with(state, transitions=tuple(map(self.transition, state.transitions)))
        return self.state(self.linked(state, "neg_reward"))

    def state(self, state: _State) -> _State:
        replies = tuple(self.linked(reply, "says") for reply in state.replies)
        return self.linked(_with(state, replies=replies), "desc", "examine")

    def transition(self, transition: Transition) -> Transition:
        triggers = tuple(
            self.numbered(each, "value") if isinstance(each, PartTrigger) else each
            for each in transition.triggers
        )
        clues = tuple(self.numbered(each, "state") for each in transition.clues)
        return self.linked(_with(transition, triggers=triggers, clues=clues), "reward")

    def linked(self, part: _Part, *texts: str) -> _Part:
        """A part with the states numbered in its `requires`, and in the branches of some texts."""
        if requires := getattr(part, "requires", ()):
            part = _with(part, requires=tuple(map(self.condition, requires)))
        for name in texts:
            branches = branches_of(getattr(part, name))
            if branches and (linked := tuple(map(self.linked, branches))) != branches:
                part = replace(part, **{name: Branched.of(linked)})  # type: ignore[type-var]
        return part

    def condition(self, condition: Condition) -> Condition:
        if isinstance(condition, Not):
            return _with(condition, inner=self.condition(condition.inner))
        return self.numbered(condition, "state") if isinstance(condition, InState) else condition

    def numbered(self, part: _Stated, field: str) -> _Stated:
        """A name that no state has gets the number that no state has."""
        if part.state_name is None:
            return part
        numbers, count = self.states.get(part.target, ({}, 1))
        return _with(part, **{field: numbers.get(part.state_name, count)})

    def tool(self, tool: Tool) -> Tool:
        states = [self.state(state) for state in tool.states]
        implied = tool.implied or not any(state.apply_to for state in states)
        if implied:
            first, targets = 0 if tool.reusable else -1, tuple(self.waiting[tool.name])
            states[first:] = [_with(state, apply_to=targets) for state in states[first:]]
        return self.linked(_with(tool, states=tuple(states), implied=implied))

    def expectation(self, expectation: Expectation) -> Expectation:
        return _with(
            expectation,
            action=expectation.action and self.deed(expectation.action),
            needs=tuple(map(self.deed, expectation.needs)),
            play=tuple(map(self.deed, expectation.play)),
        )

    def deed(self, deed: WrittenAction) -> WrittenAction:
        known = self.labels if deed.verb == "move" else self.names
        codes = 1 if deed.verb == "input" else 0
        names = (
            Text(known.get(name) or known.get(fold_name(name), name), name.span)
            for name in deed.arguments[codes:]
        )
        return _with(deed, arguments=(*deed.arguments[:codes], *names))


def _spellings(names: list[Text]) -> dict[str, str]:
    """Each name by its folded form and, first in rank, as it is spelt."""
    return {fold_name(name): name for name in names} | {name: name for name in names}


def _with(part: _Part, **fields: Any) -> _Part:
    changed = {name: value for name, value in fields.items() if value != getattr(part, name)}
    return replace(part, **changed) if changed else part  # type: ignore[type-var]
