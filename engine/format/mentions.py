"""What a room mentions, gathered for `Room` to offer: its references, its texts and its pairs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from escape_author.engine.format.conditions import Condition
from escape_author.engine.format.effects import Trigger
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.parts import (
    Clue,
    Deed,
    Exit,
    Expectation,
    Item,
    Reply,
    Scene,
    Tool,
    ToolState,
    Transition,
    Wait,
    transitions_in,
)
from escape_author.engine.format.vocabulary import NAMED_BY, THINGS
from escape_author.engine.spans import Text


@dataclass(frozen=True, slots=True)
class Reference:
    """A use of a name. It stands in `holder`, a part of the scene or thing called `owner`.

    A transition holds the names of its `among`. A deed belongs to no thing, so its owner is empty.
    """

    name: Text
    kinds: tuple[Kind, ...]
    holder: Exit | Wait | Trigger | Clue | ToolState | Condition | Transition | Reply | Deed
    owner: Text


class Shown(NamedTuple):
    """A text that a player can read, and the key that holds it (`label` for an exit's).

    `part` is the exit of a label, the transition of a reward, or a reply.
    """

    text: Text
    key: Literal["name", "desc", "label", "position", "neg_reward", "reward", "reply"]
    owner: Scene | Item | Tool
    state: int | None = None
    part: Exit | Transition | Reply | None = None


class Pair(NamedTuple):
    """The names of a tool and of the item or tool that it is used on."""

    tool: str
    target: str


class Half(NamedTuple):
    """The partner's name as one side of a pair writes it, in one of that side's states."""

    name: Text
    state: int
    holder: Wait | ToolState


class Pairs:
    """Both halves of every apply and craft: `waits` on the target, and `offers` in `apply_to`.

    `offering` has, by target, the tools that list it in vain, and `awaiting` has, by tool, the
    things that wait for it in vain.
    """

    def __init__(self, scenes: tuple[Scene, ...]) -> None:
        waits: dict[Pair, list[Half]] = defaultdict(list)
        offers: dict[Pair, list[Half]] = defaultdict(list)
        for item, number, transition in transitions_in(scenes):
            for wait in transition.waits:
                if wait.verb == "apply":
                    waits[Pair(wait.argument, item.name)].append(Half(wait.argument, number, wait))
        for tool in (tool for scene in scenes for tool in scene.tools):
            for number, state in enumerate(tool.states):
                for name in state.wait_for:
                    waits[Pair(name, tool.name)].append(Half(name, number, state))
                for name in state.apply_to:
                    offers[Pair(tool.name, name)].append(Half(name, number, state))
        self.waits, self.offers = dict(waits), dict(offers)
        self.offering: dict[str, list[str]] = defaultdict(list)
        self.awaiting: dict[str, list[str]] = defaultdict(list)
        for pair in offers:
            if pair not in waits:
                self.offering[pair.target].append(pair.tool)
        for pair in waits:
            if pair not in offers:
                self.awaiting[pair.tool].append(pair.target)


def references_in(
    scenes: tuple[Scene, ...], expect: tuple[Expectation, ...]
) -> Iterator[Reference]:
    for scene in scenes:
        for way in scene.exits:
            yield Reference(way.destination, ("scene",), way, scene.name)
        for tool in scene.tools:
            for state in tool.states:
                for name in () if tool.implied else state.apply_to:
                    yield Reference(name, THINGS, state, tool.name)
                for name in state.wait_for:
                    yield Reference(name, ("tool",), state, tool.name)
    for item, _, transition in transitions_in(scenes):
        for wait in transition.waits:
            if wait.verb == "apply":
                yield Reference(wait.argument, ("tool",), wait, item.name)
            yield from (Reference(name, ("item",), wait, item.name) for name in wait.items)
        yield from (Reference(name, ("item",), transition, item.name) for name in transition.among)
        for part in transition.triggers + transition.clues + transition.requires:
            if part.target is not item.name or part.kind != "item":
                yield Reference(part.target, (part.kind,), part, item.name)
    for thing, _, reply in _replies(scenes):
        if reply.verb != "input":
            yield Reference(reply.argument, ("tool",), reply, thing.name)
    for expectation in expect:
        for deed in expectation.meant_deeds:
            for name, kinds in zip(deed.arguments, NAMED_BY[deed.verb], strict=True):
                yield from [Reference(name, kinds, deed, Text())] if kinds else []


def texts_in(scenes: tuple[Scene, ...]) -> Iterator[Shown]:
    for scene in scenes:
        yield Shown(scene.name, "name", scene)
        yield Shown(scene.desc, "desc", scene)
        yield from (Shown(way.label, "label", scene, part=way) for way in scene.exits)
        for thing in scene.items + scene.tools:
            yield Shown(thing.name, "name", thing)
            yield Shown(thing.position, "position", thing)
            yield from (Shown(thing.states[n].desc, "desc", thing, n) for n in _numbers(thing))
        for item in scene.items:
            for number, state in enumerate(item.states):
                yield Shown(state.neg_reward, "neg_reward", item, number)
                yield from (Shown(t.reward, "reward", item, number, t) for t in state.transitions)
    yield from (Shown(each.says, "reply", thing, n, each) for thing, n, each in _replies(scenes))


def _replies(scenes: tuple[Scene, ...]) -> Iterator[tuple[Item | Tool, int, Reply]]:
    for thing in (thing for scene in scenes for thing in scene.items + scene.tools):
        for number in _numbers(thing):
            yield from ((thing, number, reply) for reply in thing.states[number].replies)


def _numbers(thing: Item | Tool) -> range:
    return range(len(thing.states))
