"""The YAML of the plain room, at one difficulty."""

from typing import Any

import yaml

from escape_author.engine.format.room import Clue, Item, Room, Scene, Tool, Transition, Trigger
from escape_author.engine.format.vocabulary import TRIGGERS, WINNING_WORDS
from escape_author.engine.plain_export.machine import Turn
from escape_author.engine.plain_export.state_minimisation import Copy
from escape_author.engine.play.replies import reply

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_HEADER = (
    "# Exported by escape-author from an extended room. Edit that room, and export it again.\n"
)

_Data = dict[str, Any]


def plain_text(source: Room, texts: Room, copies: dict[str, list[Copy]]) -> str:
    """`copies` were made from `source`. `texts` is the same room at the difficulty wanted."""
    writer = _Writer(source, texts, copies)
    scenes = [writer.scene(scene) for scene in texts.scenes]
    body = yaml.dump(scenes, Dumper=_DUMPER, sort_keys=False, allow_unicode=True, width=100)
    return _HEADER + str(body)


class _Writer:
    def __init__(self, source: Room, texts: Room, copies: dict[str, list[Copy]]) -> None:
        self.copies = copies
        pairs = zip(source.transitions(), texts.transitions(), strict=True)
        self.worded = {ours[2]: theirs[2] for ours, theirs in pairs}

    def scene(self, scene: Scene) -> _Data:
        return _mapping(
            name=scene.name,
            desc=scene.desc,
            visible=scene.visible,
            image_path=scene.image_path,
            scene_relations={str(way.label): str(way.destination) for way in scene.exits},
            items=[_mapping(position=each.position, item=self.item(each)) for each in scene.items],
            tools=[_mapping(position=each.position, tool=_tool(each)) for each in scene.tools],
        )

    def item(self, item: Item) -> _Data:
        if item.name in self.copies:
            states = [
                _state(item, copy.shows, [self.turn(item, *each) for each in copy.turns])
                for copy in self.copies[item.name]
            ]
        else:
            states = [
                _state(item, number, [self.transition(item, each) for each in state.transitions])
                for number, state in enumerate(item.states)
            ]
        flags = {"visible": item.visible, "interactable": item.interactable}
        return _mapping(name=item.name, **flags, states=states)

    def transition(self, item: Item, transition: Transition) -> _Data:
        return _mapping(
            wait_for=[str(wait.text) for wait in transition.waits],
            clues=[self.clue(clue) for clue in transition.clues],
            trigger=_in_safe_order(item, transition.triggers, []),
            reward=_reward(transition),
        )

    def turn(self, item: Item, turn: Turn, sets: dict[str, int]) -> _Data:
        verb, _, means = turn.wait.partition(", ")
        mirrors = [_phrase(item, "change_state", "item", name, to) for name, to in sets.items()]
        said = " ".join(filter(None, (_reward(self.worded[each]) for each in turn.fired)))
        if not turn.fired:
            said = reply("applied_partly" if means else "pressed", tool=means, item=item.name)
        clues = (clue for each in turn.fired for clue in each.clues if verb == "input")
        return _mapping(
            wait_for=[turn.wait],
            clues=list(dict.fromkeys(map(self.clue, clues))),
            trigger=_in_safe_order(item, turn.triggers, mirrors),
            reward=said,
        )

    def clue(self, clue: Clue) -> str:
        """Clues cannot say "in any of these states", so a state with several copies is left out."""
        states = [] if clue.state is None else [clue.state]
        if clue.kind == "item" and clue.target in self.copies:
            states = [n for n, each in enumerate(self.copies[clue.target]) if each.shows in states]
        return ", ".join([clue.kind, clue.target, *map(str, states if len(states) == 1 else ())])


def _state(item: Item, number: int, transitions: list[_Data]) -> _Data:
    state = item.states[min(number, len(item.states) - 1)]
    remark = state.neg_reward if number < len(item.states) else ""
    return _mapping(desc=state.desc, neg_reward=remark, transitions=transitions)


def _tool(tool: Tool) -> _Data:
    states = [
        _mapping(
            desc=state.desc,
            apply_to=[str(name) for name in state.apply_to],
            wait_for=[str(name) for name in state.wait_for],
        )
        for state in tool.states
    ]
    return _mapping(name=tool.name, visible=tool.visible, states=states)


def _reward(transition: Transition) -> str:
    text = transition.reward.strip()
    if transition.ending:
        wins = "" if WINNING_WORDS in text.lower() else f" {WINNING_WORDS.upper()}!"
        return f"{text} {reply('ending', name=transition.ending.strip())}{wins}".strip()
    return text


def _in_safe_order(item: Item, triggers: tuple[Trigger, ...], mirrors: list[str]) -> list[str]:
    """The last word on each thing. `become_tool` comes at the end, so that none names a thing
    that has just left the scene.
    """
    last = {(each.verb, each.kind, each.target): each for each in triggers}.values()
    swaps = [f"become_tool, {each.target}" for each in last if each.verb == "become_tool"]
    changes = (each for each in last if each.verb != "become_tool")
    return [*mirrors, *(_phrase(item, t.verb, t.kind, t.target, t.value) for t in changes), *swaps]


def _phrase(item: Item, verb: str, kind: str, name: str, value: int) -> str:
    target = [] if (kind, name) == ("item", item.name) else [kind, name]
    is_flag = TRIGGERS[verb].forms[0][0].holds == "boolean"
    return ", ".join([verb, *target, str(bool(value) if is_flag else value)])


def _mapping(**values: Any) -> _Data:
    """Without what is empty or true, as both are defaults. EscapeBench needs some keys even so."""
    return {
        key: str(value) if isinstance(value, str) else value
        for key, value in values.items()
        if key in ("desc", "position") or (value is not True and (value or value is False))
    }
