"""Edits that might cure a room, each scored by the evidence for it.

The scores only decide what is tried first. Nothing is offered to an author until it is proved.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from escape_author.engine.causes import edits
from escape_author.engine.causes.edits import RoomEdit
from escape_author.engine.causes.roots import Precondition, Root
from escape_author.engine.causes.wording import SETTERS, Assignment, facts_written, is_idle
from escape_author.engine.design.mechanisms import linked_items, mechanisms_of
from escape_author.engine.format.effects import ChangeState
from escape_author.engine.format.properties import Setting
from escape_author.engine.format.room import Item, Scene, Tool, Transition, Trigger, kind_of
from escape_author.engine.play.operators import Fact, Role
from escape_author.engine.solver import Reach
from escape_author.engine.walks import strong_components

Candidate = tuple[float, RoomEdit]

_MOST_STATES_TRIED = 12
_LEAST_EVIDENCE = 2


class RepairCandidates:
    """The candidate edits for a room, by the kind of evidence for them."""

    def __init__(self, possible: Reach) -> None:
        self.possible = possible
        self.rules = possible.problem.rules
        self.room = self.rules.room
        self.firing = [each for each in self.room.transitions() if each[2] in possible.fired]

    def of_root(self, root: Root) -> Iterator[Candidate]:
        """For a condition that can never be met, or never again."""
        condition = root.condition
        if isinstance(condition, int):
            yield from self._ways_into(self.room.scenes[condition])
            return
        yield from self._moves_out_of(root)
        role, thing, _ = self.rules.variables[condition[0]]
        if thing is None or role not in SETTERS:
            return
        if is_idle(self.rules, root):
            return  # A second trigger would only get round the conditions that clash.
        is_locked = role != "state" and not getattr(thing, role)
        for item, state, transition in self.firing:
            score = self._missing_trigger_score(item, state, transition, condition)
            if score >= _LEAST_EVIDENCE and not transition.wins:
                # In a ring the trigger exists, and a second one would only skip a puzzle.
                rank = min(3 + score, 6 + score / 100) if root.ring else 3 + score
                yield rank, edits.add_trigger(self.rules, item, transition, condition)
            for trigger in _assignments(transition) if is_locked or role == "state" else ():
                if self._undoes(trigger, dict([condition])):
                    score = self._wrong_value_score(item, state, transition, trigger, condition[1])
                    yield 6 + score, edits.change_value(self.room, [trigger], condition[1])
                elif is_locked and self._is_redundant(trigger, role, thing):
                    score = self._missing_trigger_score(item, state, transition, condition)
                    yield 6 + score, edits.change_target(self.room, trigger, thing.name)
        if is_locked:
            yield 1, edits.unlock_at_start(self.room, thing, role)

    def of_clash(self, clash: Sequence[Precondition]) -> Iterator[Candidate]:
        """For needs that never hold together: what undoes one, and a tool in the wrong scene."""
        scene = next((each for each in clash if isinstance(each, int)), None)
        facts = [each for each in clash if not isinstance(each, int)]
        kept = dict(facts) | ({} if scene is None else {self.rules.visible[scene]: 1})
        for item, _, transition in self.firing:
            for trigger in transition.triggers:
                if self._undoes(trigger, kept):
                    score = 1 if _is_on(trigger, item) else 4
                    yield score, edits.drop_trigger(self.room, trigger)
                    if isinstance(trigger, Assignment) and not isinstance(trigger, ChangeState):
                        yield score - 0.5, edits.change_value(self.room, [trigger], 1)
        for fact in facts:
            role, tool, _ = self.rules.variables[fact[0]]
            support = self.possible.facts.get(fact)
            there = support.operator.scene if support and role == "visible" else scene
            if isinstance(tool, Tool) and role in ("visible", "collected") and there is not None:
                score = 8 if role == "visible" else 4
                yield (
                    score,
                    edits.move_tool(self.room, tool, self.room.scenes[there], is_behind=False),
                )

    def of_fatal(self, transitions: Sequence[Transition], lost: Root | None) -> Iterator[Candidate]:
        """For the transitions that the point of no return fires."""
        spoilt = lost.condition[0] if lost and not isinstance(lost.condition, int) else None
        for item, state, transition in (each for each in self.firing if each[2] in transitions):
            yield from self._other_states(item, state, transition, 2)
            for trigger in transition.triggers:
                if not any(map(_opens, trigger.writes)):
                    flags = (each for each in trigger.writes if each.role != "state")
                    shuts_off = spoilt in map(self.rules.variable_of, flags)
                    score = 2 if _is_on(trigger, item) else 7 if shuts_off else 3
                    yield score, edits.drop_trigger(self.room, trigger)

    def of_things(self, things: Iterable[Scene | Item | Tool]) -> Iterator[Candidate]:
        """For the things in a chain of needs: their states, and those of items that mirror them."""
        names = {thing.name for thing in things}
        for group in self._groups:
            members = {item.name for item in group}
            names |= members if names & members else set()
        for item, state, transition in self.firing:
            if not names.isdisjoint(_states_set(transition)):
                yield from self._other_states(item, state, transition, 0)
                yield from self._mirrors_left_out(item, transition)

    def of_one_way_exits(self, fatal: tuple[int, int] | None) -> Iterator[Candidate]:
        """For exits after which there is no way back. `fatal` is the point of no return, if any."""
        exits, scenes = self.possible.problem.exits, self.room.scenes
        regions = strong_components({scene: exits[scene] for scene in self.possible.scenes})
        region_of = {scene: region for region in regions for scene in region}
        for here in self.possible.scenes:
            for way in scenes[here].exits:
                there = self.rules.scene_numbers[way.destination]
                is_final = there in region_of and region_of[there] is not region_of[here]
                if (here, there) == fatal or (is_final and fatal is None):
                    is_wanted = any(t.wins for t in _transitions(scenes[there].items))
                    score = 9 if fatal else 5 - 2 * is_wanted + (not exits[there])
                    yield score, edits.add_way_back(self.room, scenes[here], way)

    def _ways_into(self, scene: Scene) -> Iterator[Candidate]:
        back = {way.destination for way in scene.exits}
        openers = {
            self.room.scene_of[item]
            for item, _, transition in self.firing
            if any(each.name == scene.name for each in transition.writes)
        }
        for other in (self.room.scenes[number] for number in self.possible.scenes):
            is_named = _mentions(other.desc, scene.name)
            score = 4 * (other.name in back) + 2 * (other in openers) + 2 * is_named
            if other is not scene and (score or other is self.room.scenes[0]):
                yield 2 + score, edits.add_exit(self.room, other, scene)

    def _moves_out_of(self, root: Root) -> Iterator[Candidate]:
        """A tool in a ring can go to a scene that is in reach: best that of the ring's lock."""
        reached = [op.scene for op, _ in root.ring if op.scene in self.possible.scenes]
        for operator, _ in root.ring:
            tool = self.room.tool_named.get(operator.action.arguments[0])
            if tool and operator.action.verb == "click" and operator.scene not in reached:
                for scene in dict.fromkeys([*reached, 0]):
                    yield 7, edits.move_tool(self.room, tool, self.room.scenes[scene or 0])

    def _other_states(
        self, item: Item, state: int, transition: Transition, score: float
    ) -> Iterator[Candidate]:
        setters = [each for each in transition.triggers if isinstance(each, ChangeState)]
        for trigger in setters:
            for value in self._other_values(trigger):
                odd = self._wrong_value_score(item, state, transition, trigger, value)
                yield score + odd, edits.change_value(self.room, [trigger], value)
        if setters[1:] and len({each.value for each in setters}) == 1:
            for value in set.intersection(*(set(self._other_values(each)) for each in setters)):
                usual = self._set_by[setters[0].target, value] / len(self.firing)
                yield score + 2 + usual + (not value), edits.change_value(self.room, setters, value)

    def _mirrors_left_out(self, item: Item, transition: Transition) -> Iterator[Candidate]:
        """Items that mirror each other are set together."""
        group = next((group for group in self._groups if item in group), [])
        sets = _states_set(transition)
        for other in (other for other in group if other.name not in sets):
            for value in range(min(len(other.states), _MOST_STATES_TRIED)):
                fact = self.rules.variable("state", other), value
                score = 2 + self._agreement(sets, other.name, value)
                yield score, edits.add_trigger(self.rules, item, transition, fact)

    def _missing_trigger_score(
        self, item: Item, state: int, transition: Transition, fact: Fact
    ) -> float:
        """How much a transition looks as if it was meant to bring a fact about."""
        role, thing, _ = self.rules.variables[fact[0]]
        assert thing is not None
        if fact[0] in map(self.rules.variable_of, transition.writes):
            return 0
        home = self.room.scene_of[item]
        score = 3 * _mentions(transition.reward, thing.name)
        is_of_use = transition in self._presses or self._required & _states_set(transition).items()
        score += 2 * (not is_of_use and _opens_nothing(item, transition))
        if isinstance(thing, Scene):
            score += 2 * any(way.destination == thing.name for way in home.exits)
            score += _mentions(item.name, thing.name)
        else:
            score += (self.room.scene_of[thing] is home) + 2 * _mentions(thing.position, item.name)
            score += 2 * any(self._lies_with(thing, each) for each in transition.writes)
        if role == "state":
            score += 4 * (thing is item and abs(fact[1] - state) == 1)
            score += 2 * any(wait.argument == thing.name for wait in transition.waits)
            score += 3 * self._agreement(_states_set(transition), thing.name, fact[1])
        return score - 2 * (thing is item and role != "state")

    def _is_redundant(self, trigger: Assignment, role: Role, like: Scene | Item | Tool) -> bool:
        """Whether a trigger opens what another opens too, as a copied line does."""
        is_alike = trigger.writes == ((role, kind_of(like), trigger.target, 1),)
        has_name = trigger.text.count(",") > 1
        return is_alike and has_name and self._opened[role, trigger.target] > 1

    def _lies_with(self, thing: Item | Tool, written: Setting) -> bool:
        """Whether a trigger opens what a thing lies in, or shows another thing that lies there."""
        other = self.room.item_named.get(written.name) or self.room.tool_named.get(written.name)
        if not (other and written.value and thing.position):
            return False
        return other.position == thing.position or bool(_mentions(thing.position, other.name))

    def _wrong_value_score(
        self, item: Item, state: int, transition: Transition, trigger: Assignment, value: int
    ) -> float:
        """How much a trigger looks as if it was meant to have another value."""
        if not isinstance(trigger, ChangeState):
            return 1
        is_own = trigger.target == item.name
        others = {name: n for name, n in _states_set(transition).items() if name != trigger.target}
        score = 3 * (value > 0 and not self._set_by[trigger.target, value])
        score += is_own * (2 * (trigger.value == state) + (value == state + 1))
        score += 3 * (not trigger.value and not others)
        as_meant = self._agreement(others, trigger.target, value)
        as_written = self._agreement(others, trigger.target, trigger.value, but=1)
        return score + 2 * (as_meant - as_written)

    def _agreement(self, others: dict[str, int], name: str, value: int, but: int = 0) -> float:
        """Whether a state goes with those that a transition gives to other items of its group."""
        group = next((g for g in self._groups if any(item.name == name for item in g)), [])
        mirrors = [(item.name, others[item.name]) for item in group if item.name in others]
        is_usual = any(self._set_together[each, (name, value)] > but for each in mirrors)
        is_alike = bool(mirrors) and all(number == value for _, number in mirrors)
        return 2 * is_usual + 2 * is_alike

    def _other_values(self, trigger: ChangeState) -> list[int]:
        thing = self.room.find(trigger.kind, trigger.target)
        count = len(thing.states) if isinstance(thing, Item | Tool) else 0
        nearest = sorted(range(count), key=lambda value: abs(value - trigger.value))
        return [value for value in nearest[:_MOST_STATES_TRIED] if value != trigger.value]

    def _undoes(self, trigger: Trigger, kept: dict[int, int]) -> bool:
        """Whether a trigger gives one of these variables another value."""
        written = facts_written(self.rules, trigger)
        return any(kept.get(variable, value) != value for variable, value in written)

    @cached_property
    def _groups(self) -> list[list[Item]]:
        return linked_items(self.room, lambda _: True)

    @cached_property
    def _presses(self) -> set[Transition]:
        return {press for each in mechanisms_of(self.room) for press in each.presses}

    @cached_property
    def _required(self) -> set[tuple[str, int | None]]:
        return {(each.name, each.value) for each in self.room.reads if each.role == "state"}

    @cached_property
    def _opened(self) -> Counter[tuple[str, str]]:
        """How many items show or enable each thing. Being so from the start counts as one."""
        transitions = self.room.transitions()
        by = {(w.variable, item) for item, _, each in transitions for w in each.writes if w.value}
        opened: Counter[tuple[str, str]] = Counter(variable for variable, _ in by)
        things = (*self.room.scenes, *self.room.scene_of)
        for key in ("visible", "interactable"):
            opened.update((key, t.name) for t in things if getattr(t, key, False))
        return opened

    @cached_property
    def _set_by(self) -> Counter[tuple[str, int]]:
        return Counter(each for *_, t in self.room.transitions() for each in _states_set(t).items())

    @cached_property
    def _set_together(self) -> Counter[tuple[tuple[str, int], tuple[str, int]]]:
        sets = (_states_set(t).items() for group in self._groups for t in _transitions(group))
        return Counter((one, other) for each in sets for one in each for other in each)


def _transitions(items: Iterable[Item]) -> Iterator[Transition]:
    return (each for item in items for state in item.states for each in state.transitions)


def _assignments(transition: Transition) -> list[Assignment]:
    return [each for each in transition.triggers if isinstance(each, Assignment)]


def _is_on(trigger: Trigger, item: Item) -> bool:
    return all(each.name == item.name for each in trigger.writes)


def _opens(written: Setting) -> bool:
    return written.role in ("visible", "interactable", "collected") and bool(written.value)


def _opens_nothing(item: Item, transition: Transition) -> bool:
    return all(each.name == item.name or each.value == 0 for each in transition.writes)


def _states_set(transition: Transition) -> dict[str, int]:
    states = (each for each in transition.writes if each.role == "state")
    return {each.name: each.value for each in states if each.value is not None}


def _mentions(text: str, name: str) -> float:
    """1 if a text has the whole name, and a little less if it has the name's last word."""
    text, name = text.casefold(), name.casefold().strip()
    words = re.findall(r"[^\W\d]{3,}", name)
    return 1 if name in text else 0.7 * bool(words and words[-1] in text)
