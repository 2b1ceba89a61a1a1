"""What a puzzle changes out of the player's sight."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.fairness.order import Order
from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.room import Exit, Item, Scene, Setting, Tool, Transition
from escape_author.engine.spans import Span


class RemoteEffect(NamedTuple):
    """Something becomes possible in `scene`, where the player can have been already.

    It comes of the trigger at `span`, or if `by_condition`, of the condition there.
    """

    target: Scene | Item | Tool
    scene: Scene
    span: Span
    by_condition: bool = False


class RemoteEffects:
    def __init__(self, order: Order) -> None:
        self._order, self._room = order, (room := order.game.room)
        self._entrances: dict[str, list[Scene]] = defaultdict(list)
        self._readers: dict[Setting, list[RemoteEffect]] = defaultdict(list)
        for scene in room.scenes:
            for way in scene.exits:
                self._entrances[way.destination].append(scene)
                self._add_reader(way, room.scene_named[way.destination], scene)
            for thing in scene.items + scene.tools:
                self._add_reader(thing, thing, scene)
        for item, _, transition in room.transitions():
            if not transition.loses and (transition.writes or transition.wins):
                self._add_reader(transition, item, room.scene_of[item])

    def of(self, transition: Transition, puzzle: Puzzle) -> list[RemoteEffect]:
        here = self._room.scene_of[self._room.item_of[transition]]
        if transition.ends or any(each.role == "occupied" for each in transition.writes):
            return []
        return [
            effect
            for trigger in transition.triggers
            for change in trigger.writes
            for effect in (*self._direct(change, trigger.text.span, here), *self._read(change))
            if effect.scene is not here and self._order.can_precede([effect.scene], puzzle)
        ]

    def _add_reader(self, part: Guarded | Exit, target: Scene | Item | Tool, scene: Scene) -> None:
        for condition in part.requires:
            for setting in condition.implies:
                self._readers[setting].append(
                    RemoteEffect(target, scene, condition.text.span, True)
                )

    def _read(self, change: Setting) -> list[RemoteEffect]:
        return self._readers.get(change, []) if change.role == "state" and change.value else []

    def _direct(self, change: Setting, span: Span, here: Scene) -> Iterator[RemoteEffect]:
        role, kind, name, value = change
        target = None if kind == "counter" else self._room.find(kind, name)
        if not (target and value):
            return
        if isinstance(target, Scene):
            entrances = self._entrances[name]
            if not target.visible and here not in entrances:
                yield from (RemoteEffect(target, scene, span) for scene in entrances)
        elif role == "visible" and not target.visible:
            yield RemoteEffect(target, self._room.scene_of[target], span)
        elif isinstance(target, Item):
            is_enabled = role == "interactable" and not target.interactable
            states = target.states[value : value + 1] if role == "state" else ()
            if is_enabled or any(state.transitions for state in states):
                yield RemoteEffect(target, self._room.scene_of[target], span)
