"""The names that the rest of a room expects at a reference."""

from collections import defaultdict
from functools import cached_property

from escape_author.engine.format.mentions import Reference
from escape_author.engine.format.room import (
    Clue,
    Condition,
    Exit,
    Item,
    Room,
    Setting,
    Tool,
    ToolState,
    Transition,
    Trigger,
    Wait,
)

_MOST_EXPECTED = 30


def is_half_of_pair(reference: Reference) -> bool:
    holder = reference.holder
    return isinstance(holder, ToolState) or (isinstance(holder, Wait) and holder.verb == "apply")


class WantedNames:
    """The names that lack a partner, an entrance or a trigger, which a misspelling may be for."""

    def __init__(self, room: Room) -> None:
        self.room = room

    def at(self, reference: Reference) -> list[str]:
        """The names that would complete something if they stood here."""
        holder, owner = reference.holder, reference.owner
        names: list[str] = []
        if is_half_of_pair(reference):
            offers, pairs = len(reference.kinds) == 2, self.room.pairs
            names = (pairs.awaiting if offers else pairs.offering).get(owner, [])
            names = names if offers else [*names, *self.unprovided["use"][:_MOST_EXPECTED]]
        elif isinstance(holder, Wait | Transition):
            names = [*getattr(holder, "items", ()), *self.unprovided["click"][:_MOST_EXPECTED]]
        elif isinstance(holder, Clue | Condition | Trigger) and holder.state_name:
            names = self.with_state.get(holder.state_name, [])
        elif isinstance(holder, Exit):
            here = self.room.scene_named[owner]
            ways_out = {way.destination for way in here.exits}
            names = [n for n in self.entrances[owner][:_MOST_EXPECTED] if n not in ways_out]
            names += self.unprovided["exit"][:_MOST_EXPECTED]
        elif isinstance(holder, Trigger):
            written = (each for each in holder.writes if each.name == reference.name)
            names = [name for each in written for name in self.unprovided[_effect(each)]]
        names = list(dict.fromkeys(names[: 2 * _MOST_EXPECTED]))
        return [n for n in names if any(self.room.find(kind, n) for kind in reference.kinds)]

    @cached_property
    def with_state(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for thing in self.room.scene_of:
            for state in thing.states:
                found[state.name].append(thing.name)
        return found

    @cached_property
    def entrances(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = defaultdict(list)
        for scene in self.room.scenes:
            for way in scene.exits:
                found[way.destination].append(scene.name)
        return found

    @cached_property
    def unprovided(self) -> dict[object, list[str]]:
        """The scenes with no way in, and by effect and kind the things that lack such a trigger.

        In an extended room, also the tools with no `use` and the items with nothing to `click` for.
        """
        provided = {(_effect(each), each.name) for each in self.room.writes}
        found: dict[object, list[str]] = defaultdict(list)
        found["exit"] = [s.name for s in self.room.scenes[1:] if not self.entrances[s.name]]
        lacks = [Setting("visible", "scene", s.name, 1) for s in self.room.scenes if not s.visible]
        for item in self.room.item_named.values():
            is_off = not item.interactable and any(state.transitions for state in item.states)
            lacks += [Setting("visible", "item", item.name, 1)] * (not item.visible)
            lacks += [Setting("interactable", "item", item.name, 1)] * is_off
            lacks += [Setting("state", "item", item.name, n) for n in range(1, len(item.states))]
        for tool in self.room.tool_named.values():
            uncrafted = [n for n, state in enumerate(tool.states[:-1], 1) if not state.wait_for]
            lacks += [Setting("visible", "tool", tool.name, 1)] * (not tool.visible)
            lacks += [Setting("state", "tool", tool.name, n) for n in uncrafted]
        named = {reference.name for reference in self.room.references}
        for thing in self.room.scene_of if self.room.extended else ():
            if isinstance(thing, Tool) and thing.implied and not thing.states[-1].apply_to:
                found["use"].append(thing.name)
            elif isinstance(thing, Item) and thing.name not in named:
                found["click"] += [] if any(s.transitions for s in thing.states) else [thing.name]
        for each in lacks:
            if (_effect(each), each.name) not in provided:
                found[_effect(each)].append(each.name)
        return found


def _effect(written: Setting) -> tuple[str, str, int | None]:
    """A setting without its name. A tool that goes into the bag needs no showing."""
    return "visible" if written.role == "collected" else written.role, written.kind, written.value
