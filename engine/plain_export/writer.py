"""The YAML of the plain room, at one difficulty."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from escape_author.engine.format.room import Clue, Item, Room, Scene, Setting, Tool, Transition
from escape_author.engine.format.vocabulary import WINNING_WORDS
from escape_author.engine.plain_export.projection import PlainEdge
from escape_author.engine.plain_export.refusals import SETTERS
from escape_author.engine.plain_export.state_minimisation import PlainStates
from escape_author.engine.play.operators import Rules
from escape_author.engine.play.replies import reply
from escape_author.engine.spans import Text

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_HEADER = (
    "# Exported by escape-author from an extended room. Edit that room, and export it again.\n"
)

_WINNING = re.compile(WINNING_WORDS, re.IGNORECASE)

_Data = dict[str, Any]


def plain_text(source: Rules, texts: Room, states: PlainStates) -> str:
    """`states` were made from `source`. `texts` is the same room at the difficulty wanted."""
    writer = _PlainWriter(source, texts, states)
    scenes = [writer.scene(scene) for scene in texts.scenes]
    body = yaml.dump(scenes, Dumper=_DUMPER, sort_keys=False, allow_unicode=True, width=100)
    return _HEADER + str(body)


class _PlainWriter:
    def __init__(self, source: Rules, texts: Room, states: PlainStates) -> None:
        self.rules, self.states = source, states
        pairs = zip(source.room.transitions(), texts.transitions(), strict=True)
        self.worded = {ours[2]: theirs[2] for ours, theirs in pairs}
        self.idle = {(self.worded[each], write) for each, write in _idle_writes(source)}

    def scene(self, scene: Scene) -> _Data:
        return _mapping(
            name=scene.name,
            desc=self.text(scene.desc),
            visible=scene.visible,
            image_path=scene.image_path,
            scene_relations={str(way.label): str(way.destination) for way in scene.exits},
            items=[self.placed(each, item=self.item(each)) for each in scene.items],
            tools=[self.placed(each, tool=self.tool(each)) for each in scene.tools],
        )

    def placed(self, thing: Item | Tool, **entry: _Data) -> _Data:
        return _mapping(position=self.text(thing.position), **entry)

    def text(self, text: Text) -> str:
        """A plain text never changes: it is the last branch, with the numbers of the start."""
        return self.rules.texts.show(Text(text), 0, self.rules.initial)

    def item(self, item: Item) -> _Data:
        if item.name in self.states:
            states = [
                self.state(item, state.shows, [self.edge(item, *each) for each in state.edges])
                for state in self.states[item.name]
            ]
        else:
            states = [
                self.state(
                    item, number, [self.transition(item, each) for each in state.transitions]
                )
                for number, state in enumerate(item.states)
            ]
        flags = {"visible": item.visible, "interactable": item.interactable}
        return _mapping(name=item.name, **flags, states=states)

    def transition(self, item: Item, transition: Transition) -> _Data:
        writes = (each for each in transition.writes if (transition, each) not in self.idle)
        return _mapping(
            wait_for=[str(wait.text) for wait in transition.waits],
            clues=[self.clue(clue) for clue in transition.clues],
            trigger=_triggers(item, writes),
            reward=self.reward(transition),
        )

    def edge(self, item: Item, edge: PlainEdge, sets: dict[str, int]) -> _Data:
        verb, means = edge.action.verb, edge.action.arguments[:-1]
        states = [Setting("state", "item", Text(name), to) for name, to in sets.items()]
        said = " ".join(filter(None, (self.reward(self.worded[each]) for each in edge.fired)))
        if not edge.fired:
            key = "applied_partly" if means else "pressed"
            said = reply(key, tool=edge.action.arguments[0], item=item.name)
        clues = (clue for each in edge.fired for clue in each.clues if verb == "input")
        return _mapping(
            wait_for=[", ".join([verb, *means])],
            clues=list(dict.fromkeys(map(self.clue, clues))),
            trigger=_triggers(item, [*states, *edge.writes]),
            reward=said,
        )

    def clue(self, clue: Clue) -> str:
        """Clues cannot say "in any of these states", so a state with several copies is left out."""
        states = [] if clue.state is None else [clue.state]
        if clue.kind == "item" and clue.target in self.states:
            states = [n for n, each in enumerate(self.states[clue.target]) if each.shows in states]
        return ", ".join([clue.kind, clue.target, *map(str, states if len(states) == 1 else ())])

    def state(self, item: Item, number: int, transitions: list[_Data]) -> _Data:
        state = item.states[min(number, len(item.states) - 1)]
        remark = self.text(state.neg_reward) if number < len(item.states) else ""
        return _mapping(desc=self.text(state.desc), neg_reward=remark, transitions=transitions)

    def tool(self, tool: Tool) -> _Data:
        states = [
            _mapping(
                desc=self.text(state.desc),
                apply_to=[str(name) for name in state.apply_to],
                wait_for=[str(name) for name in state.wait_for],
            )
            for state in tool.states
        ]
        return _mapping(name=tool.name, visible=tool.visible, states=states)

    def reward(self, transition: Transition) -> str:
        text = self.text(transition.reward).strip()
        if transition.ending:
            wins = "" if WINNING_WORDS in text.lower() else f" {WINNING_WORDS.upper()}!"
            return f"{text} {reply('ending', name=transition.ending.strip())}{wins}".strip()
        # In version 2 these words do not win. With a no-break space they do not here either.
        return text if transition.wins else _WINNING.sub(lambda m: m[0].replace(" ", "\xa0"), text)


def _idle_writes(rules: Rules) -> Iterator[tuple[Transition, Setting]]:
    """Writes that no operator makes, as when the use that fires a `become_tool` spends its tool.

    EscapeBench would take them as an error.
    """
    written: dict[Transition, set[int]] = defaultdict(set)
    for operator in rules.operators:
        variables = {variable for variable, _ in operator.writes()}
        for transition in filter(None, (effect.fires for effect in operator.effects)):
            written[transition] |= variables
    for transition, variables in written.items():
        for write in transition.writes:
            if rules.variable_of(write) not in variables:
                yield transition, write


def _triggers(item: Item, writes: Iterable[Setting]) -> list[str]:
    """The last write to each property, with `become_tool` after all that could name the item."""
    last = {each.variable: each for each in writes}.values()
    swaps = [f"become_tool, {each.name}" for each in last if each.role == "collected"]
    return [*(_setter(item, each) for each in last if each.role in SETTERS), *swaps]


def _setter(item: Item, write: Setting) -> str:
    role, kind, name, value = write
    target = [] if (kind, name) == ("item", item.name) else [kind, name]
    return ", ".join([SETTERS[role], *target, str(value if role == "state" else bool(value))])


def _mapping(**values: Any) -> _Data:
    """Without what is empty or true, as both are defaults. EscapeBench needs some keys even so."""
    return {
        key: str(value) if isinstance(value, str) else value
        for key, value in values.items()
        if key in ("desc", "position") or (value is not True and (value or value is False))
    }
