"""Reachability questions about a room of version 2, for the rules on its conditions and texts.

A question may need a condition that the room does not have, such as the negation of one. Those are
compiled as branches of a text in a copy of the room, which changes nothing in play.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from escape_author.engine.budget import Deadline
from escape_author.engine.causes.firing_order import Firings
from escape_author.engine.format.prose import Branch, Branched, branches_of
from escape_author.engine.format.room import Condition, Item, Room, Scene, Tool, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.records import replace
from escape_author.engine.solver import Checkpoint, Problem, Reach, Visibility, never_passed, reach

_Key = TypeVar("_Key", bound=Hashable)
Conditions = tuple[Condition, ...]


class ConditionGoals:
    """Checkpoints in a room in which each of `conditions` has been compiled too."""

    def __init__(self, game: Game, conditions: Iterable[Conditions], deadline: Deadline) -> None:
        room = game.room
        self._branches = {
            each: Branch(each, room.title, room.title.span) for each in conditions if each
        }
        self.game = (
            Game.start(self._with_branches(room), check=deadline.check) if self._branches else game
        )
        self.rules, self.exact = self.game.rules, Problem.of(self.game)
        # A move limit makes every search harder. What is out of reach without it is so with it.
        limits = [each for each in self.exact.deadlines if not each.timer.transition.requires]
        self.unlimited = self.exact.without(limits)

    def _with_branches(self, room: Room) -> Room:
        first, *others = room.scenes
        own = branches_of(first.desc) or (Branch((), first.desc, first.desc.span),)
        desc = Branched.of((*own, *self._branches.values()))
        return replace(room, scenes=(replace(first, desc=desc), *others))

    def where(self, places: Iterable[Checkpoint], conditions: Conditions) -> list[Checkpoint]:
        """The checkpoints at which some of the given conditions hold too."""
        if not conditions:
            return list(places)
        guard = self.rules.guards[self._branches[conditions]]
        return [
            Checkpoint(scene, facts)
            for place in places
            for scene in ([place.scene] if place.scene is not None else guard.scenes or [None])
            if guard.scenes is None or scene in guard.scenes
            if len(dict(facts := (*place.facts, *guard.facts))) == len(set(facts))
        ]

    def at(self, scene: Scene) -> list[Checkpoint]:
        return [Checkpoint(self.rules.scene_numbers[scene.name], ())]

    def in_sight(self, thing: Scene | Item | Tool, state: int | None) -> list[Checkpoint]:
        if isinstance(thing, Scene):
            return self.at(thing)
        ways = Visibility(self.rules).of_thing(thing, state)
        return [Checkpoint(way.scene, way.needs) for way in ways]

    def before(self, transition: Transition) -> list[Checkpoint]:
        """Wherever the next action can fire a transition of an item."""
        firings = self._firings.of[transition]
        return list(dict.fromkeys(Checkpoint(op.scene, op.needs + e.when) for op, e in firings))

    def is_alone(self, transition: Transition) -> bool:
        """Whether no action that fires a transition fires another too."""
        firings = self._firings.of[transition]
        return all(each.fires in (None, transition) for op, _ in firings for each in op.effects)

    @cached_property
    def _firings(self) -> Firings:
        return Firings(self._possible)

    @cached_property
    def _possible(self) -> Reach:
        return reach(self.game)

    def unreached(
        self,
        questions: Mapping[_Key, Sequence[Checkpoint]],
        deadline: Deadline,
        *,
        is_explained: bool = False,
    ) -> Iterator[_Key]:
        """Those with no checkpoint that a play passes. Raises `OutOfBudgetError`.

        With `is_explained`, what relaxed reachability rules out has a finding, and is left out.
        """
        if is_explained:
            questions = {
                key: each for key, each in questions.items() if any(map(self._may_pass, each))
            }
        return never_passed(self.unlimited, questions, deadline)

    def _may_pass(self, checkpoint: Checkpoint) -> bool:
        possible, (scene, facts) = self._possible, checkpoint
        is_there = scene is None or scene in possible.scenes
        return is_there and all(fact in possible.facts for fact in facts)
