"""The heuristic baseline: the explorer, with every shortcut that needs no understanding."""

import re
from collections.abc import Iterator
from itertools import combinations, permutations

from escape_author.agents.interface import Briefing, Event, Observation
from escape_author.agents.players.explorer import Attempt, Explorer
from escape_author.agents.rooms.feedback import NEEDS_ANOTHER
from escape_author.engine.play.actions import readings
from escape_author.engine.play.replies import REPLIES
from escape_author.engine.play.view import Seen, View

_MENU_NUMBER = re.compile(r"^\d+\. ", re.MULTILINE)
_SHORT_NUMBER = re.compile(r"\b[0-9]{1,2}\b")
_LIKE_A_CODE = re.compile(r"\b(?:[A-Z0-9]{3,20}|[A-Za-z]+[0-9]\w*)\b")
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}\b")
_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_NUMBERS_COMBINED = 30
_MOST_PERMUTED = 4

# A stage of tries begins only once the earlier ones have been used up in every scene.
_LOOK, _USE, _CRAFT, _DERIVE, _PRESS, _JOIN, _PERMUTE, _ANYTHING = _STAGES = range(8)


class Heuristic(Explorer):
    """An agent that makes the likeliest tries first, and none that a reply has ruled out.

    If it `is_told_needs`, one wrong tool or code shows whether an item wants any. Otherwise it puts
    off the items that answer a click with no words of their own. It enters the numbers and
    capitalised words that it has read, then reversals, sums, differences and permutations: those
    of the right length first, if the item's text has a number in words. It works a mechanism by
    clicking everything once in each position that it meets.
    """

    def __init__(self, briefing: Briefing, *, is_told_needs: bool) -> None:
        super().__init__(briefing, shuffles_bag=True)
        self._is_told_needs = is_told_needs
        self._stage = _LOOK
        # The short numbers that stand in one line, which may be the parts of a code
        self._groups: dict[tuple[str, ...], None] = {}
        self._names: dict[str, None] = {}
        self._entered: dict[str, None] = {}
        self._ruled_out: set[tuple[str, str, str]] = set()
        self._controls: set[str] = set()

    def _learn(self, observation: Observation, view: View) -> None:
        super()._learn(observation, view)
        if any(event.progressed for event in observation.events):
            self._begin(_LOOK, view)

    def _note(self, event: Event) -> None:
        action, view = next(iter(readings(event.action)), None), self._views.get(event.scene)
        if event.progressed:
            self._tried -= self._refused_exits
        if not (action and view):
            return
        item = next((each for each in view.items if each.name == action.arguments[-1]), None)
        if event.outcome == "success" and action.verb == "input":
            self._entered[action.arguments[0]] = None
        if item is None:
            return
        if event.outcome == "success" and action.verb == "click":
            self._controls.add(item.name)
            verbs = ["apply", "input"]
        elif event.outcome != "nothing":
            return
        elif self._is_told_needs and action.verb != "click":
            other = "input" if action.verb == "apply" else "apply"
            verbs = [other if NEEDS_ANOTHER in event.reply else action.verb]
        elif action.verb == "click" and event.reply.strip() == REPLIES["nothing"]:
            verbs = ["apply", "input", "click"]
        else:
            return
        self._ruled_out |= {(verb, item.name, _without_numbers(item)) for verb in verbs}

    def _read(self, text: str) -> None:
        for line in _MENU_NUMBER.sub("", text).splitlines():
            self._codes.update(dict.fromkeys(_LIKE_A_CODE.findall(line)))
            self._names.update(dict.fromkeys(_CAPITALISED.findall(line)))
            if 0 < len(group := tuple(_SHORT_NUMBER.findall(line))) <= _MOST_PERMUTED:
                self._groups[group] = None

    def _start_over(self, view: View) -> str | None:
        for stage in _STAGES[self._stage + 1 :]:
            self._begin(stage, view)
            if action := self._try_here() or self._walk_on(view):
                return action
        self._stage = _LOOK
        return super()._start_over(view)

    def _begin(self, stage: int, view: View) -> None:
        self._stage = stage
        self._exhausted.clear()
        self._untried = self._attempts(view, view)

    def _uses(self, scene: View, items: list[Seen], bag: list[Seen]) -> Iterator[Attempt]:
        if self._stage >= _PRESS:
            look = scene.desc, *(item.desc for item in scene.items)
            for item in sorted(items, key=lambda item: item.name in self._controls):
                if self._may_want("click", item):
                    yield f"click({item.name})", *look
        for item in items if self._stage >= _USE else ():
            look_of_item = _without_numbers(item)
            for tool in bag:
                if self._may_want("apply", item):
                    yield f"apply({tool.name}, {item.name})", tool.desc, look_of_item
            for code in self._codes_for(item):
                yield f"input({code}, {item.name})", look_of_item
        for tool, other in combinations(bag if self._stage >= _CRAFT else (), 2):
            yield f"craft({tool.name}, {other.name})", tool.desc, other.desc

    def _may_want(self, verb: str, item: Seen) -> bool:
        is_ruled_out = (verb, item.name, _without_numbers(item)) in self._ruled_out
        return self._stage == _ANYTHING or not is_ruled_out

    def _codes_for(self, item: Seen) -> Iterator[str]:
        words = re.findall(r"\w+", item.desc.lower()) if self._stage < _ANYTHING else []
        lengths = {length for length, word in enumerate(_COUNTS, 2) if word in words}
        for code in self._guesses():
            if not self._may_want("input", item):
                return
            if not lengths or len(code) in lengths:
                yield code

    def _guesses(self) -> Iterator[str]:
        seen = [code for code in self._codes if code not in self._entered]
        numbers = [code for code in seen if code.isdecimal()][-_MOST_NUMBERS_COMBINED:]
        groups = sorted(self._groups, key=len)
        yield from seen
        if self._stage >= _DERIVE:
            for a, b in combinations(map(int, numbers), 2):
                yield from map(str, (abs(a - b), a + b))
            yield from (code[::-1] for code in seen)
            yield from ("".join(group[::way]) for group in groups for way in (1, -1))
        if self._stage >= _JOIN:
            yield from map("".join, permutations(filter(str.isalpha, seen), 2))
            yield from ("".join(order) for group in groups for order in permutations(group))
            yield from list(self._entered)
        if self._stage >= _PERMUTE:
            yield from list(self._names)
            short = (number for number in numbers if len(number) <= _MOST_PERMUTED)
            yield from ("".join(order) for number in short for order in permutations(number))


def _without_numbers(item: Seen) -> str:
    """A gauge that has moved does not make another item of it."""
    return re.sub(r"\d+", "", item.desc)
