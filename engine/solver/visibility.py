"""Where and when a player can see a thing, or a text that holds a code."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, cast

from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.prose import is_written
from escape_author.engine.format.room import (
    Clue,
    Item,
    ItemState,
    Reply,
    Scene,
    Timer,
    Tool,
    ToolState,
    Transition,
)
from escape_author.engine.play.actions import Action, Verb
from escape_author.engine.play.guards import Guard
from escape_author.engine.play.operators import Fact, Rules
from escape_author.engine.solver.branches import cases_of, guards_of
from escape_author.engine.solver.code_search import texts_with_code
from escape_author.engine.solver.problem import LOOK
from escape_author.engine.spans import Text


class WayToSee(NamedTuple):
    """A sighting in `scene` (None: anywhere) while `needs` hold, by `action`; or a reward.

    A reward that is one `branch` of several is seen only when that is the one to show.
    """

    scene: int | None = None
    needs: tuple[Fact, ...] = ()
    action: Action = LOOK
    reward_of: Transition | None = None
    branch: Shown | None = None


class Visibility:
    """The ways to see a room's things and texts."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.room = rules.room

    def of_clue(self, clue: Clue) -> list[WayToSee]:
        """A thing with an `examine` text has to be examined."""
        target = self.room.find(clue.kind, clue.target)
        if not isinstance(target, Item | Tool) or not any(map(_has_closer_look, target.states)):
            return self.of_thing(target, clue.state) if target else []
        ways = []
        for number in range(len(target.states)):
            action = (
                Action("examine", (target.name,))
                if _has_closer_look(target.states[number])
                else LOOK
            )
            if clue.state in (None, number):
                ways += [way._replace(action=action) for way in self.of_thing(target, number)]
        return ways

    def of_code(self, code: str) -> list[tuple[Text, list[WayToSee]]]:
        """Each text that holds the code as a whole word, with the ways to see it.

        It may be spelt in any way that the room accepts.
        """
        return [(each.text, self.of_shown(each)) for each in texts_with_code(self.room, code)]

    def of_shown(self, shown: Shown) -> list[WayToSee]:
        """The ways to read one text, or one branch of it."""
        ways = self._of_text(shown)
        if not shown.branches:
            return ways
        if shown.key == "reward":
            return [way._replace(branch=shown) for way in ways]
        return self._narrowed(ways, *guards_of(self.rules, shown))

    def _narrowed(
        self, ways: list[WayToSee], wanted: Guard, unwanted: Sequence[Guard] = ()
    ) -> list[WayToSee]:
        return [
            way._replace(scene=scene, needs=needs)
            for way in ways
            for scene, needs in cases_of(self.rules, wanted, unwanted, way.scene, way.needs)
        ]

    def _of_text(self, shown: Shown) -> list[WayToSee]:
        _, key, owner, state, part, *_ = shown
        if isinstance(part, Transition):
            return [] if part.ends else [WayToSee(reward_of=part)]
        assert not isinstance(owner, Timer)
        ways = self.of_thing(owner, state)
        in_scene = [way for way in ways if way.scene is not None]
        if isinstance(part, Reply):
            at_hand = [way for way in ways if isinstance(owner, Item) or way.scene is None]
            return [each for way in at_hand for each in self._of_reply(part, owner, way)]
        if part is not None:
            there = self.rules.scene_numbers[part.destination]
            offered = [way._replace(needs=((self.rules.visible[there], 1),)) for way in ways]
            if key == "label":
                return offered
            refused = [way._replace(action=Action("move", (part.label,))) for way in offered]
            return self._narrowed(refused, Guard(), [self.rules.guards.get(part, Guard())])
        if key == "neg_reward" and isinstance(owner, Item) and state is not None:
            usable = (self.rules.variable("interactable", owner), 1)
            failing = self._failing(owner, state)
            return [WayToSee(way.scene, (*way.needs, usable), failing) for way in ways]
        if key == "examine":
            return [way._replace(action=Action("examine", (owner.name,))) for way in ways]
        return in_scene if key == "position" else ways

    def _of_reply(self, reply: Reply, owner: Scene | Item | Tool, way: WayToSee) -> list[WayToSee]:
        """Where its action is sure to fail: some need of each operator for it is known to be false.

        For the right idea too early, that takes one way for each wrong value of what is required.
        """
        variable, tool = self.rules.variable, self.room.tool_named.get(reply.argument)
        needs = dict(way.needs)
        if isinstance(owner, Item):
            needs[variable("interactable", owner)] = 1
        if reply.verb != "input":
            if tool is None:
                return []
            needs |= {variable("collected", tool): 1, variable("spent", tool): 0}
        action = Action(cast(Verb, reply.verb), (reply.argument, owner.name))
        operators = self.rules.operators_of(action)
        able = [op for op in operators if all(needs.get(v, x) == x for v, x in op.needs)]
        way = WayToSee(way.scene, tuple(needs.items()), action)
        if not able:
            return [way]
        ways = []
        for number, _ in able[0].needs:
            role, thing, _ = self.rules.variables[number]
            if role in ("state", "value", "derived") and number not in needs:
                size = (
                    len(thing.states)
                    if isinstance(thing, Item | Tool)
                    else self.rules.sizes[number]
                )
                right = {dict(op.needs).get(number) for op in able}
                wrong = [] if None in right else sorted({*range(size)} - right)
                ways += [way._replace(needs=(*way.needs, (number, state))) for state in wrong]
        return ways

    def _failing(self, item: Item, state: int) -> Action:
        """An action that does nothing to an item in a state, and so draws its `neg_reward`."""
        waits = [wait for each in item.states[state].transitions for wait in each.waits]
        if all(wait.verb != "click" for wait in waits) and item.name not in self._in_sequences:
            return Action("click", (item.name,))
        heard = [wait.argument for wait in waits] + [r.argument for r in item.states[state].replies]
        return Action("input", ("0" * (max(map(len, heard), default=0) + 1), item.name))

    @cached_property
    def _in_sequences(self) -> set[str]:
        return {name for *_, each in self.room.transitions() for name in each.listens_to}

    def of_thing(self, thing: Scene | Item | Tool, state: int | None) -> list[WayToSee]:
        variable, numbers = self.rules.variable, self.rules.scene_numbers
        if isinstance(thing, Scene):
            return [WayToSee(numbers[thing.name])]
        scene = numbers[self.room.scene_of[thing].name]
        in_state = () if state is None else ((variable("state", thing), state),)
        shown = (*in_state, (variable("visible", thing), 1))
        guard = self.rules.guards.get(thing, Guard())
        if isinstance(thing, Item):
            needs, in_bag = guard.within(scene, *shown, (variable("present", thing), 1)), []
        else:
            collected = variable("collected", thing)
            needs = guard.within(scene, *shown, (collected, 0))
            in_bag = [WayToSee(None, (*in_state, (collected, 1), (variable("spent", thing), 0)))]
        return in_bag if needs is None else [WayToSee(scene, needs), *in_bag]


def _has_closer_look(state: ItemState | ToolState) -> bool:
    return is_written(state.examine)
