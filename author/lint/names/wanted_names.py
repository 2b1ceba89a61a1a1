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
    """The loose ends of a room, each of which a misspelt reference may have been meant to tie."""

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
        elif isinstance(holder, Trigger) and holder.value:
            names = self.unprovided[f"{_effect(holder)} {holder.kind}"]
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
    def unprovided(self) -> dict[str, list[str]]:
        """The scenes with no way in, and by effect and kind the things that lack such a trigger.

        In an extended room, also the tools with no `use` and the items with nothing to `click` for.
        """
        provided = {
            (_effect(trigger), trigger.target)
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
            lacks += [(f"change_state {n}", "item", item.name) for n in range(1, len(item.states))]
        for tool in self.room.tool_named.values():
            uncrafted = [n for n, state in enumerate(tool.states[:-1], 1) if not state.wait_for]
            lacks += [("change_visible", "tool", tool.name)] * (not tool.visible)
            lacks += [(f"change_state {n}", "tool", tool.name) for n in uncrafted]
        named = {reference.name for reference in self.room.references}
        for thing in self.room.scene_of if self.room.extended else ():
            if isinstance(thing, Tool) and thing.implied and not thing.states[-1].apply_to:
                found["use"].append(thing.name)
            elif isinstance(thing, Item) and thing.name not in named:
                found["click"] += [] if any(s.transitions for s in thing.states) else [thing.name]
        for verb, kind, name in lacks:
            if (verb, name) not in provided:
                found[f"{verb} {kind}"].append(name)
        return found


def _effect(trigger: Trigger) -> str:
    if trigger.verb == "change_state":
        return f"change_state {trigger.value}"
    return "change_visible" if trigger.verb == "become_tool" else trigger.verb
