"""The YAML of a version 2 room that plays as an earlier one does, in the short forms."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any, TypeVar

import yaml

from escape_author.author.diff.pairing import pair_up
from escape_author.author.importing.state_names import state_names
from escape_author.engine.format.room import (
    WINNING_WORDS,
    Expectation,
    Item,
    ItemState,
    Room,
    Scene,
    Tool,
    ToolState,
    Transition,
    kind_of,
)
from escape_author.engine.format.sums import WORD
from escape_author.engine.spans import Text

_Data = dict[str, Any]
_Part = TypeVar("_Part")
_Named = TypeVar("_Named", Scene, Item, Tool)
_Variants = Mapping[str, _Part]
"""One part of the room, by difficulty. It is missing where that difficulty's file lacks it."""

_ENDING = "escaped"
_LAST_WORDS = re.compile(rf"(?:\A|[\s,;:-]+){WINNING_WORDS}[\s.!]*\Z", re.IGNORECASE)
_DOLLAR = re.compile(rf"\$(?=\$|{WORD})")


class _BlockDumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), "|" * ("\n" in text))


_BlockDumper.add_multi_representer(str, _BlockDumper.represent_text)
_BlockDumper.add_representer(str, _BlockDumper.represent_text)


def version_2_text(rooms: _Variants[Room]) -> str:
    """The logic is that of `rooms["normal"]`. The others give their texts."""
    room, writer = rooms["normal"], _RoomWriter(rooms)
    scenes = [writer.scene(each) for each in room.scenes]
    blocks = [_dump(_present(version=2, title=room.title)) + "scenes:\n" + _dump(scenes[:1])]
    blocks += [_dump([scene]) for scene in scenes[1:]]
    if room.expect:
        blocks.append(_dump({"expect": [_expectation(each) for each in room.expect]}))
    return "\n".join(blocks)


def unusable_tools(room: Room) -> list[Tool]:
    """Those that something waits for though they list nothing, which version 2 would let work."""
    awaited = {pair.tool for pair in room.pairs.waits}
    tools = (tool for tool in room.tool_named.values() if tool.name in awaited)
    return [tool for tool in tools if not any(state.apply_to for state in tool.states)]


class _RoomWriter:
    def __init__(self, rooms: _Variants[Room]) -> None:
        room = rooms["normal"]
        self.rooms, self.unusable = rooms, set(unusable_tools(room))
        mentioned: dict[str, set[int]] = defaultdict(set)
        for role, _, name, value in room.writes | room.reads:
            mentioned[name] |= {value} if role == "state" and value is not None else set()
        for clue in (clue for *_, each in room.transitions() for clue in each.clues):
            mentioned[clue.target] |= set() if clue.state is None else {clue.state}
        things: list[Item | Tool] = [*room.item_named.values(), *room.tool_named.values()]
        self.names: dict[str, dict[int, str]]
        self.names = {each.name: state_names(each, mentioned[each.name]) for each in things}
        self.waiting: dict[str, list[str]] = defaultdict(list)
        for tool, target in room.pairs.waits:
            self.waiting[tool].append(target)

    def variants(self, part: _Named) -> _Variants[_Named]:
        found = {level: room.find(kind_of(part), part.name) for level, room in self.rooms.items()}
        return {level: each for level, each in found.items() if isinstance(each, type(part))}

    def scene(self, scene: Scene) -> _Data:
        return _present(
            name=scene.name,
            desc=_text(self.variants(scene), lambda each: each.desc),
            visible=scene.visible,
            image_path=scene.image_path,
            scene_relations={way.label: way.destination for way in scene.exits},
            items=[self.item(self.variants(each)) for each in scene.items],
            tools=[self.tool(self.variants(each)) for each in scene.tools],
        )

    def item(self, items: _Variants[Item]) -> _Data:
        item = items["normal"]
        states = [
            self.item_state({level: i.states[n] for level, i in items.items() if i.states[n:]})
            for n in range(len(item.states))
        ]
        return self.thing(items, states, interactable=item.interactable)

    def tool(self, tools: _Variants[Tool]) -> _Data:
        tool = tools["normal"]
        states = []
        for number, targets in enumerate(self.apply_to(tool)):
            own = {level: t.states[number] for level, t in tools.items() if t.states[number:]}
            states.append(
                _present(
                    desc=_text(own, lambda each: each.desc),
                    apply_to=_listed(targets),
                    wait_for=_listed(own["normal"].wait_for),
                    replies=_replies(own),
                )
            )
        return self.thing(tools, states)

    def apply_to(self, tool: Tool) -> list[tuple[str, ...]]:
        """That of each state, and none if it is what version 2 implies."""
        *earlier, last = listed = [state.apply_to for state in tool.states]
        waiting = self.waiting[tool.name]
        if tool in self.unusable:
            names = (tool.name, *self.names, "nothing")
            return [*earlier, (next(name for name in names if name not in waiting),)]
        is_implied = not any(earlier) and Counter[str](last) == Counter(waiting)
        return [() for _ in listed] if is_implied else [*listed]

    def thing(self, things: _Variants[Item | Tool], states: list[_Data], **flags: bool) -> _Data:
        thing = things["normal"]
        names, position = self.names[thing.name], _text(things, lambda each: each.position)
        head = _present(name=thing.name, position=position, visible=thing.visible, **flags)
        if len(states) == 1 and not names:
            return head | states[0]
        return head | {"states": [_present(name=names.get(n)) | s for n, s in enumerate(states)]}

    def item_state(self, states: _Variants[ItemState]) -> _Data:
        own = states["normal"].transitions
        pairs = {level: pair_up(own, state.transitions) for level, state in states.items()}
        transitions = [
            self.transition({level: found[each] for level, found in pairs.items() if each in found})
            for each in own
        ]
        return _present(
            desc=_text(states, lambda each: each.desc),
            neg_reward=_text(states, lambda each: each.neg_reward, helps=True),
            replies=_replies(states),
            transitions=_listed(transitions),
        )

    def transition(self, transitions: _Variants[Transition]) -> _Data:
        own = transitions["normal"]
        # Version 2 would accept every code, where only the first has counted.
        first = next((wait for wait in own.waits if wait.verb == "input"), None)
        waits = [wait.text for wait in own.waits if wait.verb != "input" or wait is first]
        data = _present(
            wait_for=_listed(waits),
            among=_listed(own.among),
            requires=_listed(self.phrase(each.text, each.reads) for each in own.requires),
            clues=_listed(
                self.phrase(c.text, [("state", c.kind, c.target, c.state)]) for c in own.clues
            ),
            trigger=_listed(self.phrase(each.text, each.writes) for each in own.triggers),
            reward=_text(transitions, _reward),
            ending=own.ending or own.wins * _ENDING,
        )
        return {"wait_for": data.get("wait_for", []), **({"exact": True} if first else {})} | data

    def phrase(self, text: Text, settings: Iterable[tuple[str, str, str, int | None]]) -> str:
        """A trigger, condition or clue, with the name of the state that it ends in."""
        parts: list[str] = [*text.parts()]
        for role, _, name, value in settings:
            if role == "state" and value in self.names.get(name, ()):
                parts[-1] = self.names[name][value or 0]
        return ", ".join(parts)


def _text(parts: _Variants[_Part], of: Callable[[_Part], str], *, helps: bool = False) -> Any:
    """One text, or one for each difficulty that would not get it by default."""
    texts = {level: _DOLLAR.sub("$$", of(part)) for level, part in parts.items()}
    normal = texts.pop("normal")
    defaults = {"easy": normal, "hard": "" if helps else normal}
    given = {level: text for level, text in texts.items() if text != defaults[level]}
    return _present(normal=normal) | given if given else normal


def _replies(states: _Variants[ItemState | ToolState]) -> _Data:
    return {
        reply.text: _text(
            {level: s.replies[n] for level, s in states.items()}, attrgetter("says"), helps=True
        )
        for n, reply in enumerate(states["normal"].replies)
    }


def _reward(transition: Transition) -> str:
    """Without the closing words that have won the game, since `ending` does that now."""
    return _LAST_WORDS.sub("", transition.reward) if transition.wins else transition.reward


def _expectation(claim: Expectation) -> _Data:
    data = _present(
        action=claim.action and claim.action.text,
        needs=[deed.text for deed in claim.needs],
        play=[deed.text for deed in claim.play],
        outcome=claim.outcome,
    )
    return data or {"shortest_at_least": claim.shortest_at_least}


def _listed(entries: Iterable[Any]) -> Any:
    listed = list(entries)
    return listed[0] if len(listed) == 1 and listed[0] else listed


def _present(**values: Any) -> _Data:
    """Without what is empty or true, as both are defaults. A `desc` must be there even so."""
    return {
        key: value
        for key, value in values.items()
        if key == "desc" or value is False or (value and value is not True)
    }


def _dump(data: Any) -> str:
    return yaml.dump(data, Dumper=_BlockDumper, sort_keys=False, allow_unicode=True, width=88)
