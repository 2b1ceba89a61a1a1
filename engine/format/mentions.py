"""What a room mentions, gathered for `Room` to offer: its references, its texts and its pairs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from escape_author.engine.format.conditions import PartCondition, positive
from escape_author.engine.format.effects import PartTrigger
from escape_author.engine.format.grammar import Kind
from escape_author.engine.format.parts import (
    Clue,
    Exit,
    Expectation,
    Item,
    Reply,
    Scene,
    Timer,
    Tool,
    ToolState,
    Transition,
    Wait,
    WrittenAction,
    transitions_in,
)
from escape_author.engine.format.prose import Branch, branches_of
from escape_author.engine.format.vocabulary import NAMED_BY, THINGS
from escape_author.engine.records import dataclass
from escape_author.engine.spans import Text

Guarded = Transition | Item | Tool | Exit | Branch
"""A part that may have `requires`."""
Naming = PartTrigger | Clue | PartCondition
"""A phrase that names a scene, an item or a tool, and perhaps one of its states."""


@dataclass(frozen=True, slots=True)
class Reference:
    """A use of a name. It stands in `holder`, a part of the scene, thing or timer `owner`.

    A transition holds the names of its `among`. A deed belongs to no thing, so its owner is empty.
    Under a `not`, the holder is the condition that is denied.
    """

    name: Text
    kinds: tuple[Kind, ...]
    holder: Exit | Wait | Naming | ToolState | Transition | Reply | WrittenAction
    owner: Text


class Shown(NamedTuple):
    """A text that a player can read, and the key that holds it (`label` for an exit's).

    `part` is the exit of a label or of its `neg_reward`, the transition of a reward, or a reply.
    Each branch of a text stands by itself, with its `number` among `branches`.
    """

    text: Text
    key: Literal["name", "desc", "examine", "label", "position", "neg_reward", "reward", "reply"]
    owner: Scene | Item | Tool | Timer
    state: int | None = None
    part: Exit | Transition | Reply | None = None
    branches: tuple[Branch, ...] = ()
    number: int = 0

    @property
    def branch(self) -> Branch | None:
        return self.branches[self.number] if self.branches else None

    @property
    def earlier(self) -> tuple[Branch, ...]:
        """The branches that are shown in its place, if one holds."""
        return self.branches[: self.number]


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
    scenes: tuple[Scene, ...], expect: tuple[Expectation, ...], guarded: list[tuple[Text, Guarded]]
) -> Iterator[Reference]:
    """`guarded` has the parts with conditions or triggers, other than the items' transitions."""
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
        for part in phrases_in(transition):
            if part.target is not item.name or part.kind != "item":
                yield Reference(part.target, (part.kind,), part, item.name)
    for owner, holder in guarded:
        yield from (Reference(p.target, (p.kind,), p, owner) for p in phrases_in(holder))
    for thing, _, reply in _replies(scenes):
        if reply.verb != "input":
            yield Reference(reply.argument, ("tool",), reply, thing.name)
    for expectation in expect:
        for deed in expectation.meant_deeds:
            for name, kinds in zip(deed.arguments, NAMED_BY[deed.verb], strict=True):
                yield from [Reference(name, kinds, deed, Text())] if kinds else []


def phrases_in(holder: Guarded) -> list[Naming]:
    """A part's triggers, clues and conditions that name something, without any `not`."""
    listed = (*holder.triggers, *holder.clues) if isinstance(holder, Transition) else ()
    return [each for each in (*listed, *map(positive, holder.requires)) if isinstance(each, Naming)]


def guarded_in(scenes: tuple[Scene, ...], timers: tuple[Timer, ...]) -> list[tuple[Text, Guarded]]:
    """The things, exits and branches with `requires`, and what timers do, each with its owner."""
    found: list[tuple[Text, Guarded]] = []
    for scene in scenes:
        found += [(scene.name, way) for way in scene.exits if way.requires]
        found += [(thing.name, thing) for thing in scene.items + scene.tools if thing.requires]
    found += [(timer.name, timer.transition) for timer in timers]
    branches = ((each.owner.name, each.branch) for each in texts_in(scenes, timers))
    return found + [(owner, branch) for owner, branch in branches if branch and branch.requires]


def texts_in(scenes: tuple[Scene, ...], timers: tuple[Timer, ...]) -> Iterator[Shown]:
    for whole in _whole_texts(scenes, timers):
        if branches := branches_of(whole.text):
            for number, branch in enumerate(branches):
                yield whole._replace(text=branch.text, branches=branches, number=number)
        else:
            yield whole


def _whole_texts(scenes: tuple[Scene, ...], timers: tuple[Timer, ...]) -> Iterator[Shown]:
    for scene in scenes:
        yield Shown(scene.name, "name", scene)
        yield Shown(scene.desc, "desc", scene)
        for way in scene.exits:
            yield Shown(way.label, "label", scene, part=way)
            yield from _if_given(Shown(way.neg_reward, "neg_reward", scene, part=way))
        for thing in scene.items + scene.tools:
            yield Shown(thing.name, "name", thing)
            yield Shown(thing.position, "position", thing)
            for number in _numbers(thing):
                yield Shown(thing.states[number].desc, "desc", thing, number)
                yield from _if_given(Shown(thing.states[number].examine, "examine", thing, number))
        for item in scene.items:
            for number, state in enumerate(item.states):
                yield Shown(state.neg_reward, "neg_reward", item, number)
                yield from (Shown(t.reward, "reward", item, number, t) for t in state.transitions)
    yield from (Shown(each.says, "reply", thing, n, each) for thing, n, each in _replies(scenes))
    yield from (Shown(t.transition.reward, "reward", t, part=t.transition) for t in timers)


def _if_given(shown: Shown) -> tuple[Shown, ...]:
    return (shown,) if shown.text or branches_of(shown.text) else ()


def _replies(scenes: tuple[Scene, ...]) -> Iterator[tuple[Item | Tool, int, Reply]]:
    for thing in (thing for scene in scenes for thing in scene.items + scene.tools):
        for number in _numbers(thing):
            yield from ((thing, number, reply) for reply in thing.states[number].replies)


def _numbers(thing: Item | Tool) -> range:
    return range(len(thing.states))
