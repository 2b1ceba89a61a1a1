"""The references in a room, and the names that the rest of the room expects at each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from escape_author.author.lint.names.pairs import Pairs
from escape_author.engine.format.room import Clue, Exit, Kind, Room, ToolState, Trigger, Wait
from escape_author.engine.spans import Text

_MOST_EXPECTED = 30


@dataclass(frozen=True, slots=True)
class Reference:
    """`name` stands in `holder`, which is part of the scene or thing called `owner`."""

    name: Text
    kinds: tuple[Kind, ...]
    holder: Exit | Wait | Trigger | Clue | ToolState
    owner: Text


def references_in(room: Room) -> Iterator[Reference]:
    for scene in room.scenes:
        for way in scene.exits:
            yield Reference(way.destination, ("scene",), way, scene.name)
        for tool in scene.tools:
            for state in tool.states:
                for name in state.apply_to:
                    yield Reference(name, ("item", "tool"), state, tool.name)
                for name in state.wait_for:
                    yield Reference(name, ("tool",), state, tool.name)
    for item, _, transition in room.transitions():
        for wait in transition.waits:
            if wait.verb == "apply":
                yield Reference(wait.argument, ("tool",), wait, item.name)
        for part in transition.triggers + transition.clues:
            if part.target is not item.name or part.kind != "item":
                yield Reference(part.target, (part.kind,), part, item.name)


class Expectations:
    def __init__(self, room: Room) -> None:
        self.room = room

    def at(self, reference: Reference) -> list[str]:
        """The names that would complete something if they stood here."""
        holder, owner = reference.holder, reference.owner
        names: list[str] = []
        if isinstance(holder, Wait | ToolState):
            offers = len(reference.kinds) == 2
            names = (self.pairs.awaiting if offers else self.pairs.offering).get(owner, [])
        elif isinstance(holder, Exit):
            here = self.room.scene_named[owner]
            ways_out = {way.destination for way in here.exits}
            names = [n for n in self.entrances[owner][:_MOST_EXPECTED] if n not in ways_out]
            names += self.unprovided["exit"][:_MOST_EXPECTED]
        elif isinstance(holder, Trigger) and holder.value:
            verb = "change_visible" if holder.verb == "become_tool" else holder.verb
            names = self.unprovided[f"{verb} {holder.kind}"]
        names = list(dict.fromkeys(names[: 2 * _MOST_EXPECTED]))
        return [n for n in names if any(self.room.find(kind, n) for kind in reference.kinds)]

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.room)

    @cached_property
    def entrances(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for scene in self.room.scenes:
            for way in scene.exits:
                found[way.destination].append(scene.name)
        return found

    @cached_property
    def unprovided(self) -> dict[str, list[str]]:
        """The scenes with no way in, and by verb and kind the things that lack such a trigger."""
        provided = {
            ("change_visible" if trigger.verb == "become_tool" else trigger.verb, trigger.target)
            for *_, transition in self.room.transitions()
            for trigger in transition.triggers
            if trigger.value
        }
        found: dict[str, list[str]] = defaultdict(list)
        found["exit"] = [s.name for s in self.room.scenes[1:] if not self.entrances[s.name]]
        lacks = [("change_visible", "scene", s.name) for s in self.room.scenes if not s.visible]
        for item in self.room.item_named.values():
            reacts = any(state.transitions for state in item.states)
            lacks += [("change_visible", "item", item.name)] * (not item.visible)
            lacks += [("change_interact", "item", item.name)] * (reacts and not item.interactable)
            lacks += [("change_state", "item", item.name)] * (len(item.states) > 1)
        for tool in self.room.tool_named.values():
            is_stuck = len(tool.states) > 1 and not tool.states[0].wait_for
            lacks += [("change_visible", "tool", tool.name)] * (not tool.visible)
            lacks += [("change_state", "tool", tool.name)] * is_stuck
        for verb, kind, name in lacks:
            if (verb, name) not in provided:
                found[f"{verb} {kind}"].append(name)
        return found
