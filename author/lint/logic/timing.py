"""Faults that depend on the order of play: triggers that fire too late, waits that come too late.

Each is an exact question to the prover, at a cost that grows with the room. So a question is put
only where a cheap argument does not settle it.
"""

from collections import defaultdict
from collections.abc import Iterator

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.logic.unreachable import UNREACHABLE_TRANSITION
from escape_author.author.lint.logic.verdict import report_undecided
from escape_author.author.lint.names.pairs import Pair, Pairs
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.room import Item, Tool, Transition, Trigger
from escape_author.engine.play.operators import Effect, Fact, Operator
from escape_author.engine.solver.budget import Deadline, OutOfBudgetError
from escape_author.engine.solver.proof.queries import can_hold
from escape_author.engine.solver.relaxed import Reach

_LONGEST_ARGUMENT = 5
_NEVER: Fact = (-1, 0)
_REACHES_BAG = ("tool", "change_state")


def _check_timing(play: Play, findings: Findings) -> None:
    if findings.doubts:
        return
    timing = Timing(play.possible, findings, play.deadline)
    try:
        timing.check_late_triggers()
        if play.is_winnable:
            timing.check_dead_transitions()
    except OutOfBudgetError:
        report_undecided("every trigger and wait comes in time", play, findings)


LATE_TRIGGER = Rule(
    "late-trigger",
    "warning",
    "A trigger can run after its target has been collected or has left the game.",
    why="""Here that trigger does nothing and the rest run. EscapeBench raises an error and skips
    the rest. It is most often a click that shows a tool and can be repeated.""",
    wrong="- click\ntrigger:\n- change_visible, tool, scrap, True",
    right="- click\ntrigger:\n- change_visible, tool, scrap, True\n- change_interact, False",
    portability=True,
    in_play=_check_timing,
)


class Timing:
    """Its checks raise `OutOfBudgetError` when the deadline passes."""

    def __init__(self, possible: Reach, findings: Findings, deadline: Deadline) -> None:
        self.possible = possible
        self.findings = findings
        self.deadline = deadline
        self.rules = possible.problem.rules
        self.room = self.rules.room
        self.home = {each: (item, number) for item, number, each in self.room.transitions()}
        self.setters: dict[tuple[str, str, int], list[Transition]] = defaultdict(list)
        self.firings: dict[Transition, list[tuple[Operator, Effect]]] = defaultdict(list)
        self.vanishing: set[str] = set()
        for transition, (item, _) in self.home.items():
            for trigger in transition.triggers:
                self.setters[trigger.verb, trigger.target, trigger.value].append(transition)
                self.vanishing.update([item.name] if trigger.verb == "become_tool" else [])
        for operator in possible.operators:
            for effect in operator.effects:
                if effect.fires:
                    self.firings[effect.fires].append((operator, effect))

    def check_late_triggers(self) -> None:
        for transition, (item, _) in self.home.items():
            if transition in self.possible.fired:
                for trigger in self.late_triggers(item, transition):
                    self.report_late(trigger)
                    break  # EscapeBench gets no further.

    def check_dead_transitions(self) -> None:
        """Transitions whose needs can each be met, though perhaps never together."""
        pairs = Pairs(self.room)
        for transition, (item, number) in self.home.items():
            if transition not in self.possible.fired or not self.is_doubtful(transition, pairs):
                continue
            if not self.can_fire(transition):
                self.findings.add(
                    UNREACHABLE_TRANSITION,
                    transition.waits[0].text.span,
                    f"this can never fire: by the time '{item.name}' can be used in state "
                    f"{number}, it is shut off or what it waits for is gone",
                    "look at what brings this state about: does it also hide or disable the item, "
                    "or use up the tool?",
                )
                return  # Others may only follow from this one.

    def is_doubtful(self, transition: Transition, pairs: Pairs) -> bool:
        item, number = self.home[transition]
        for wait in transition.waits:
            pair = Pair(wait.argument, item.name)
            if wait.verb == "apply" and len(pairs.waits[pair]) > len(pairs.offers[pair]):
                return True
        ways_in = self.setters["change_state", item.name, number] if number else []
        return bool(ways_in) and all(self.shuts_off(each, item) for each in ways_in)

    def shuts_off(self, transition: Transition, item: Item) -> bool:
        return any(
            (trigger.verb == "become_tool" and self.home[transition][0] is item)
            or (
                trigger.target == item.name and trigger.verb != "change_state" and not trigger.value
            )
            for trigger in transition.triggers
        )

    def can_fire(self, transition: Transition, *also: Fact) -> bool:
        problem = self.possible.problem
        return any(
            can_hold(problem, (*op.needs, *effect.when, *also), op.scene, self.deadline)
            for op, effect in self.firings[transition]
        )

    def late_triggers(self, item: Item, transition: Transition) -> Iterator[Trigger]:
        gone: set[str] = set()
        for trigger in transition.triggers:
            if len(trigger.text.parts()) == 2 and trigger.verb != "become_tool":
                continue
            is_excused = trigger.text.span in self.findings.guessed
            if not is_excused and trigger.target not in self.findings.lost:
                hazard = self.hazard(item, transition, trigger)
                is_gone = trigger.target in gone and (trigger.kind, trigger.verb) != _REACHES_BAG
                is_gone = is_gone or self.can_spend_target(transition, trigger)
                if is_gone or (hazard in self.possible.facts and self.can_fire(transition, hazard)):
                    yield trigger
            if trigger.verb == "become_tool":
                gone |= {item.name, trigger.target}

    def can_spend_target(self, transition: Transition, trigger: Trigger) -> bool:
        """Whether the very use that fires a trigger can be the last of the tool that it names."""
        if (trigger.kind, trigger.verb) != _REACHES_BAG:
            return False
        spent = (self.rules.variable("spent", self.room.tool_named[trigger.target]), 1)
        problem = self.possible.problem
        return any(
            can_hold(problem, (*op.needs, *firing.when, *leaving.when), op.scene, self.deadline)
            for op, firing in self.firings[transition]
            for leaving in op.effects
            if spent in leaving.sets
        )

    def hazard(self, item: Item, transition: Transition, trigger: Trigger) -> Fact:
        """The fact that makes a trigger come too late; `_NEVER` if it plainly cannot hold then."""
        target = self.room.find(trigger.kind, trigger.target)
        if isinstance(target, Item):
            if target is item or target.name not in self.vanishing:
                return _NEVER
            gate = "visible" if trigger.verb == "change_visible" else "interactable"
            unlocks = trigger.verb != "change_state" and trigger.value and not getattr(target, gate)
            if unlocks and self.is_only_once(self.setters[trigger.verb, target.name, 1]):
                return _NEVER
            return self.rules.variable("present", target), 0
        if not isinstance(target, Tool):
            return _NEVER
        if trigger.verb == "change_state":
            in_hand = [wait.argument for wait in transition.waits] == [target.name]
            return _NEVER if in_hand else (self.rules.variable("spent", target), 1)
        shown = self.setters["change_visible", target.name, 1]
        made = self.setters["become_tool", target.name, 1]
        givers = list(dict.fromkeys(shown + made))
        if not target.visible and trigger.value:
            is_alternative = not shown and all(self.home[each][0] is item for each in made)
            if is_alternative or self.is_only_once(givers):
                return _NEVER
        return self.rules.variable("collected", target), 1

    def is_only_once(self, transitions: list[Transition], depth: int = 0) -> bool:
        """Whether at most one of these fires, once: by using up its tools, or by leaving its item
        in a way that nothing can undo.
        """
        item, number = self.home[transitions[0]]
        if depth > _LONGEST_ARGUMENT or any(self.home[each][0] is not item for each in transitions):
            return False
        if len(transitions) == 1 and all(wait.verb == "apply" for wait in transitions[0].waits):
            return True
        if all(any(t.verb == "become_tool" for t in each.triggers) for each in transitions):
            return True
        needs = [("change_visible", 1, item.visible), ("change_interact", 1, item.interactable)]
        if all(self.home[each][1] == number for each in transitions):
            needs.append(("change_state", number, number == 0))
        for verb, value, holds_at_start in needs:
            if all(_last_value(each, verb, item) not in (None, value) for each in transitions):
                ways_back = self.setters[verb, item.name, value]
                if not ways_back or (
                    not holds_at_start and self.is_only_once(ways_back, depth + 1)
                ):
                    return True
        return False

    def report_late(self, trigger: Trigger) -> None:
        in_bag = trigger.kind == "tool" and trigger.verb != "change_state"
        self.findings.add(
            LATE_TRIGGER,
            trigger.text.span,
            f"this can run after '{trigger.target}' has "
            f"{'been collected' if in_bag else 'left the game'}; EscapeBench then raises an error "
            "and skips the rest of the transition",
            "make sure that it runs only before that, for example with `change_interact, False`",
            secondary=[
                Label(thing.name.span, f"'{thing.name}' is defined here")
                for thing in [self.room.find(trigger.kind, trigger.target)]
                if thing
            ],
        )


def _last_value(transition: Transition, verb: str, item: Item) -> int | None:
    values = [t.value for t in transition.triggers if t.verb == verb and t.target == item.name]
    return values[-1] if values else None
