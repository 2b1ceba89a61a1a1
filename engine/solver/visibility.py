"""Where and when a player can see a thing, or a text that holds a code."""

import re
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple, cast

from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Clue, Item, Reply, Scene, Timer, Tool, Transition
from escape_author.engine.format.spelling import UNSPACED, fold_code
from escape_author.engine.play.actions import Action, Verb
from escape_author.engine.play.operators import Fact, Rules
from escape_author.engine.solver.problem import LOOK
from escape_author.engine.spans import Text

_LETTER = f"[^\\W_{UNSPACED}]"
_WORD = f"{_LETTER}+|[{UNSPACED}]"
_ASCII_WORD = "[A-Za-z0-9]+"


class WayToSee(NamedTuple):
    """A sighting in `scene` (None: anywhere) while `needs` hold, by `action`; or a reward."""

    scene: int | None = None
    needs: tuple[Fact, ...] = ()
    action: Action = LOOK
    reward_of: Transition | None = None


class Visibility:
    """The ways to see a room's things and texts."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.room = rules.room

    def of_clue(self, clue: Clue) -> list[WayToSee]:
        target = self.room.find(clue.kind, clue.target)
        return self.of_thing(target, clue.state) if target else []

    def of_code(self, code: str) -> list[tuple[Text, list[WayToSee]]]:
        """Each text that holds the code as a whole word, with the ways to see it."""
        code = fold_code(code)
        words = _words_in(code)
        rarest = min((self._texts_with[word] for word in words), key=len, default=None)
        texts = self.room.texts if rarest is None else rarest
        return [
            (each.text, self._of_text(each))
            for each in texts
            if _holds_word(fold_code(each.text), code)
        ]

    @cached_property
    def _texts_with(self) -> dict[str, list[Shown]]:
        found = defaultdict(list)
        for shown in self.room.texts:
            for word in set(_words_in(fold_code(shown.text))):
                found[word].append(shown)
        return found

    def _of_text(self, shown: Shown) -> list[WayToSee]:
        _, key, owner, state, part, *_ = shown
        if isinstance(part, Transition):
            return [] if part.ends else [WayToSee(reward_of=part)]
        assert not isinstance(owner, Timer)
        in_scene, *in_bag = self.of_thing(owner, state)
        if isinstance(part, Reply):
            return self._of_reply(part, owner, in_scene, in_bag)
        if part is not None:
            there = self.rules.scene_numbers[part.destination]
            return [in_scene._replace(needs=((self.rules.visible[there], 1),))]
        if key == "neg_reward" and isinstance(owner, Item) and state is not None:
            usable = (self.rules.variable("interactable", owner), 1)
            failing = self._failing(owner, state)
            return [WayToSee(in_scene.scene, (*in_scene.needs, usable), failing)]
        return [in_scene] if key == "position" else [in_scene, *in_bag]

    def _of_reply(
        self, reply: Reply, owner: Scene | Item | Tool, in_scene: WayToSee, in_bag: list[WayToSee]
    ) -> list[WayToSee]:
        """Where its action is sure to fail: some need of each operator for it is known to be false.

        For the right idea too early, that takes one way for each wrong state of a required item.
        """
        variable, tool = self.rules.variable, self.room.tool_named.get(reply.argument)
        way = in_bag[0] if isinstance(owner, Tool) else in_scene
        needs = dict(way.needs)
        if isinstance(owner, Item):
            needs[variable("interactable", owner)] = 1
        if reply.verb != "input":
            if tool is None:
                return []
            needs |= {variable("collected", tool): 1, variable("spent", tool): 0}
        means = fold_code(reply.argument) if reply.verb == "input" else reply.argument
        typed = self.rules.operators_typed
        able = [*typed.get((reply.verb, means, owner.name), ())]
        able += typed.get(("craft", owner.name, means), ()) if reply.verb == "craft" else ()
        able = [op for op in able if all(needs.get(v, x) == x for v, x in op.needs)]
        action = Action(cast(Verb, reply.verb), (reply.argument, owner.name))
        way = WayToSee(way.scene, tuple(needs.items()), action)
        if not able:
            return [way]
        ways = []
        for number, _ in able[0].needs:
            role, thing, _ = self.rules.variables[number]
            if role == "state" and number not in needs and isinstance(thing, Item | Tool):
                right = {dict(op.needs).get(number) for op in able}
                wrong = [] if None in right else sorted({*range(len(thing.states))} - right)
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
        if isinstance(thing, Item):
            return [WayToSee(scene, (*shown, (variable("present", thing), 1)))]
        collected = variable("collected", thing)
        return [
            WayToSee(scene, (*shown, (collected, 0))),
            WayToSee(None, (*in_state, (collected, 1), (variable("spent", thing), 0))),
        ]


def _holds_word(text: str, code: str) -> bool:
    start = text.find(code)
    while start >= 0:
        end = start + len(code)
        if not _inside_word(text, start) and not _inside_word(text, end):
            return True
        start = text.find(code, start + 1)
    return False


def _inside_word(text: str, gap: int) -> bool:
    return 0 < gap < len(text) and _words_in(text[gap - 1 : gap + 1]) == [text[gap - 1 : gap + 1]]


def _words_in(text: str) -> list[str]:
    """The pattern for all scripts is slow to compile, so it waits for a text that needs it."""
    return re.findall(_ASCII_WORD if text.isascii() else _WORD, text)
