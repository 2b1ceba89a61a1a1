"""Conditions, sequences and endings that can never come about."""

from collections.abc import Iterator

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, has_unreachable
from escape_author.author.lint.logic.unreachable import UNREACHABLE_TRANSITION
from escape_author.author.lint.logic.verdict import UNDECIDED, report_undecided
from escape_author.author.lint.rule import Rule
from escape_author.engine.assessment import SEVERITY
from escape_author.engine.budget import OutOfBudgetError
from escape_author.engine.causes.contradictions import contradiction_in
from escape_author.engine.causes.wording import trigger_for
from escape_author.engine.format.mentions import Guarded
from escape_author.engine.format.prose import Branch
from escape_author.engine.format.room import Condition, Item, Room, Transition
from escape_author.engine.spans import Text


def _state_called(item: Item, number: int) -> str:
    name = item.states[number].name if number < len(item.states) else ""
    return f"'{name}'" if name else f"in state {number}"


def _required_states(transition: Guarded) -> Iterator[tuple[Condition, Text, int]]:
    """Each condition that puts an item in one state, with the item's name and that state."""
    for condition in transition.requires:
        for role, kind, name, value in condition.implies:
            if (role, kind) == ("state", "item") and value is not None:
                yield condition, name, value


def _contradictions(room: Room, findings: Findings) -> None:
    for item, number, transition in room.transitions() if room.extended else ():
        wanted: dict[str, tuple[Condition, int]] = {}
        for condition, name, state in _required_states(transition):
            target = room.item_named[name]
            first, held = wanted.setdefault(name, (condition, state))
            if target is item and state != number:
                held, label = number, Label(item.states[number].desc.span, "the transition's state")
                advice = "move the transition to that state, and remove the condition"
            elif held != state:
                label = Label(first.text.span, "also required")
                advice = "all conditions must hold at once: for either one, write two transitions"
            else:
                continue
            one, other = (_state_called(target, each) for each in (state, held))
            message = f"this can never hold: '{target.name}' cannot be {one} while it is {other}"
            findings.add(
                IMPOSSIBLE_CONDITION, condition.text.span, message, advice, secondary=[label]
            )
    is_whole = not findings.doubts & {"structure", "trigger"}
    for owner, part in room.guarded if room.version > 1 and is_whole else ():
        if found := contradiction_in(room, owner, part):
            findings.add(
                IMPOSSIBLE_CONDITION,
                found.condition.text.span,
                f"this can never hold: {found.reason}",
                found.advice,
                secondary=[Label(*each) for each in found.labels],
            )
            if not isinstance(part, Branch):  # Whatever lies behind it is not for the proof.
                findings.doubts.update(("wait", "trigger", "exit"))


def _conditions_in_play(play: Play, findings: Findings) -> None:
    room = play.game.room
    if not room.extended or findings.doubts:
        return
    # A state that some trigger sets is out of reach for a reason, which has its own finding.
    is_cause_shown = has_unreachable(findings)
    entered = {(each.name, each.value or 0) for each in room.writes if each.role == "state"}
    explained = findings.explained | (entered if is_cause_shown else set())
    doubtful = []
    for item, number, transition in room.transitions():
        if transition.requires and play.is_possible(item, number):
            _check_states_reached(play, transition, explained, findings)
        if (transition.requires or transition.sequence) and transition in play.possible.fired:
            doubtful.append(transition)
    if room.version > 1:
        return  # `guards.py` asks about all its conditions at once.
    try:
        for transition in play.never_firing(doubtful if play.is_winnable else []):
            report_never_firing(transition, findings)
    except OutOfBudgetError as stop:
        report_undecided("every condition can hold", play, findings, stop.limit)


def _check_states_reached(
    play: Play, transition: Transition, explained: set[tuple[str, int]], findings: Findings
) -> None:
    rules = play.game.rules
    for condition, name, state in _required_states(transition):
        target, span = rules.room.item_named[name], condition.text.span
        is_known = findings.has_error_in(span) or (name, state) in explained
        if not is_known and not play.is_possible(target, state):
            explained.add((name, state))  # Once, however often it is required.
            trigger = trigger_for(rules, (rules.variable("state", target), state))
            findings.add(
                IMPOSSIBLE_CONDITION,
                span,
                f"this can never hold: '{target.name}' is never {_state_called(target, state)}",
                f"require another state, or let `{trigger}` fire first",
                secondary=[Label(target.states[state].desc.span, "never reached")],
            )


def report_never_firing(transition: Transition, findings: Findings) -> None:
    if not transition.requires:
        findings.add(
            UNREACHABLE_TRANSITION,
            transition.waits[0].text.span,
            "no player can finish this sequence",
            "look at what its items do when clicked: does one hide or disable another, or change "
            "the state of the item that waits?",
        )
        return
    first, *others = transition.requires
    findings.add(
        IMPOSSIBLE_CONDITION,
        first.text.span,
        f"{'these conditions never hold together' if others else 'this never holds'} at a moment "
        "when the transition could fire",
        "see what brings each state about: does it undo another, or use up what is awaited?",
        secondary=[Label(each.text.span, "also required") for each in others[:4]],
    )


IMPOSSIBLE_CONDITION = Rule(
    "impossible-condition",
    "error",
    "A condition can never hold when its transition could fire.",
    why="""It contradicts another or the state that the transition stands in, its state is never
    reached, or the states that it needs never come together. The transition then never fires.""",
    wrong="- item, valve, open\n- item, valve, shut",
    right="- item, valve, open",
    extended=True,
    in_room=_contradictions,
    in_play=_conditions_in_play,
)


def _unreachable_endings(play: Play, findings: Findings) -> None:
    for issue in play.assessment.of_kind("unreachable-ending"):
        transitions = play.game.room.endings[str(issue.evidence)]
        if all(findings.has_error_in(each.span) for each in transitions):
            continue
        if issue.stopped_by:
            findings.add(UNDECIDED, issue.span, issue.message, "raise `--budget`")
            continue
        findings.add(
            UNREACHABLE_ENDING,
            issue.span,
            issue.message,
            "make what it needs possible before any other ending, or remove it",
            secondary=[
                Label(
                    (each.waits[0].text if each.waits else each.ending).span,
                    "this never ends the game",
                )
                for each in transitions[:4]
            ],
        )


UNREACHABLE_ENDING = Rule(
    "unreachable-ending",
    SEVERITY["unreachable-ending"],
    "No player can reach one of the room's endings.",
    why="""The room can be won in another way, so it is not `unwinnable`. What this ending needs is
    out of reach, or the game always ends before it is had. `solve --ending NAME` shows a route to
    an ending.""",
    wrong="name: drain\ninteractable: False",
    right="name: drain",
    extended=True,
    in_play=_unreachable_endings,
)
UNEVEN_ENDING = Rule(
    "uneven-ending",
    "error",
    "A reward says GAME END at some difficulties only.",
    why="The difficulties differ in their texts alone. An `ending` wins at all three.",
    wrong="reward:\n  normal: It squeals open.\n  easy: It squeals open. GAME END!",
    right="reward: It squeals open.",
    extended=True,
)
