"""Faults that depend on the order of play: triggers that fire too late, waits that come too late.

Each is an exact question to the prover, at a cost that grows with the room. So a question is put
only where a cheap argument does not settle it.
"""

from collections.abc import Iterator

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.logic.unreachable import UNREACHABLE_TRANSITION
from escape_author.author.lint.logic.verdict import report_undecided
from escape_author.author.lint.rule import Rule
from escape_author.engine import solver
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.causes.firing_order import Firings
from escape_author.engine.format.mentions import Pair
from escape_author.engine.format.room import Item, Setting, Tool, Transition, Trigger
from escape_author.engine.format.vocabulary import THINGS
from escape_author.engine.solver import Reach


def _check_timing(play: Play, findings: Findings) -> None:
    if findings.doubts:
        return
    timing = Timing(play.possible, findings, play.deadline)
    try:
        if not play.game.room.extended:  # Its export deals with these, or notes them.
            timing.check_late_triggers()
        if play.is_winnable and play.game.room.version < 2:
            timing.check_dead_transitions()
    except OutOfBudgetError as stop:
        report_undecided("every trigger and wait comes in time", play, findings, stop.limit)


LATE_TRIGGER = Rule(
    "late-trigger",
    "warning",
    "A trigger can run after its target has been collected or has left the game.",
    why="""Here that trigger does nothing and the rest run. EscapeBench raises an error and skips
    the rest. It is most often a click that shows a tool and can be repeated.""",
    wrong="- click\ntrigger:\n- change_visible, tool, scrap, True",
    right="- click\ntrigger:\n- change_visible, tool, scrap, True\n- change_interact, False",
    portability=True,
    extended=False,
    in_play=_check_timing,
)


class Timing:
    """The checks on the order of play. They raise `OutOfBudgetError` when the deadline passes."""

    def __init__(self, possible: Reach, findings: Findings, deadline: Deadline) -> None:
        self.possible = possible
        self.findings = findings
        self.deadline = deadline
        self.rules = possible.problem.rules
        self.room = self.rules.room
        self.firings = Firings(possible)

    def check_late_triggers(self) -> None:
        for item, _, transition in self.room.transitions():
            if transition in self.possible.fired:
                for trigger, written in self.late_triggers(item, transition):
                    self.report_late(trigger, written)
                    break  # EscapeBench gets no further.

    def check_dead_transitions(self) -> None:
        """Transitions whose needs can each be met, though perhaps never together."""
        waits, offers = self.room.pairs.waits, self.room.pairs.offers
        doubtful: dict[Transition, tuple[Item, int]] = {}
        for item, number, transition in self.room.transitions():
            if transition not in self.possible.fired:
                continue
            applies = (Pair(w.argument, item.name) for w in transition.waits if w.verb == "apply")
            is_short = any(len(waits[pair]) > len(offers.get(pair, ())) for pair in applies)
            if is_short or self.firings.is_shut_off_on_arrival(transition):
                doubtful[transition] = item, number
        if not doubtful:
            return
        for transition in solver.never_firing(self.possible.problem, doubtful, self.deadline):
            item, number = doubtful[transition]
            self.findings.add(
                UNREACHABLE_TRANSITION,
                transition.waits[0].text.span,
                f"this can never fire: by the time '{item.name}' can be used in state "
                f"{number}, it is shut off or what it waits for is gone",
                "look at what brings this state about: does it also hide or disable the item, "
                "or use up the tool?",
            )
            return  # Others may only follow from this one.

    def late_triggers(
        self, item: Item, transition: Transition
    ) -> Iterator[tuple[Trigger, Setting]]:
        gone: set[str] = set()
        for trigger in transition.triggers:
            for each in trigger.writes:
                is_excused = each.name is item.name or each.name in self.findings.lost
                is_excused = is_excused or trigger.text.span in self.findings.guessed
                if not is_excused:
                    is_gone = each.name in gone and not _reaches_bag(each)
                    is_gone = is_gone or self.can_spend_target(transition, each)
                    if is_gone or self.can_find_gone(transition, each):
                        yield trigger, each
            gone |= {each.name for each in trigger.writes if each.role in ("present", "collected")}

    def can_spend_target(self, transition: Transition, written: Setting) -> bool:
        """Whether the very use that fires a trigger can be the last of the tool that it names."""
        if not _reaches_bag(written):
            return False
        spent = (self.rules.variable("spent", self.room.tool_named[written.name]), 1)
        problem = self.possible.problem
        return any(
            solver.can_hold(
                problem, (*op.needs, *firing.when, *leaving.when), op.scene, self.deadline
            )
            for op, firing in self.firings.of[transition]
            for leaving in op.effects[: op.effects.index(firing)]
            if spent in leaving.sets
        )

    def can_find_gone(self, transition: Transition, written: Setting) -> bool:
        """Whether an earlier action can have taken a trigger's target out of its reach."""
        target = self.target_of(written)
        if isinstance(target, Item):
            gone = self.rules.variable("present", target), 0
        elif not isinstance(target, Tool):
            return False
        elif not _reaches_bag(written):
            gone = self.rules.variable("collected", target), 1
        elif [wait.argument for wait in transition.waits] == [target.name]:
            return False  # It is in the player's hand.
        else:
            gone = self.rules.variable("spent", target), 1
        is_early = self.firings.comes_before(transition, gone)
        return not is_early and self.firings.can_fire(transition, self.deadline, gone)

    def target_of(self, written: Setting) -> Item | Tool | None:
        things = self.room.item_named if written.kind == "item" else self.room.tool_named
        return things.get(written.name) if written.kind in THINGS else None

    def report_late(self, trigger: Trigger, written: Setting) -> None:
        in_bag = written.kind == "tool" and not _reaches_bag(written)
        self.findings.add(
            LATE_TRIGGER,
            trigger.text.span,
            f"this can run after '{written.name}' has "
            f"{'been collected' if in_bag else 'left the game'}; EscapeBench then raises an error "
            "and skips the rest of the transition",
            "make sure that it runs only before that, for example with `change_interact, False`",
            secondary=[
                Label(thing.name.span, f"'{thing.name}' is defined here")
                for thing in [self.target_of(written)]
                if thing
            ],
        )


def _reaches_bag(written: Setting) -> bool:
    """Of all that a trigger can write, EscapeBench looks in the bag only for a tool's state."""
    return (written.kind, written.role) == ("tool", "state")
