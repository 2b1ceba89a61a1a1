"""A room with no ending, and where one was probably meant."""

import re

from escape_author.author.editing.edits import respell, written_at
from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.names.portability import winning_words_in
from escape_author.author.lint.names.prose import prose_of
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.room import WINNING_WORDS, Room
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.nearest import close_matches
from escape_author.engine.records import replace
from escape_author.engine.solver import reach
from escape_author.engine.spans import Span, Text

_WHOLE_WORDS = re.compile(rf"(?<![a-z]){WINNING_WORDS}(?![a-z])", re.IGNORECASE)
_MESSAGE = "no reward contains GAME END, so the room cannot be won"
_NONE_NAMED = "no transition has an `ending` or says GAME END, so the room cannot be won"
_FROM_A_G = re.compile(r"\b(?=((?:g|ag)[a-z]{1,7}(?:[\W_]{1,3}[a-z]{2,4})?)\b)", re.IGNORECASE)
_OTHER_ENDINGS = re.compile(r"\b(game\W+over|the\W+end|end\W+(of\W+)?(the\W+)?game)\b", re.I)
_ENDS_ALONE = re.compile(r"(^|[.!?]\s+)the end\W*$", re.IGNORECASE)
_VICTORY = re.compile(
    r"\b(?:you(?: have|'ve| are|'re)? (?:(?:win|won)(?: the game)?|escaped (?:from )?the \w+"
    r"|escaped?|free)(?: at last)?|(?<!\w )victory|thank(?:s| you) for playing)(?=[.!]|$)",
    re.IGNORECASE,
)
_DEFEAT = r"(?i)\byou(?: have|'ve| are|'re)? (?:died?|dead|killed|drown(?:ed)?|los[et])(?=[.!]|$)"

NO_ENDING = Rule(
    "no-ending",
    "error",
    "Nothing wins the room.",
    why="""A room is won when a transition fires that has an `ending` or, before version 2, whose
    `reward` has the words GAME END in any letter case.""",
    wrong="reward: You are out. GAME OVER!",
    right="reward: You are out. GAME END!",
)


def check_ending(room: Room, findings: Findings) -> bool:
    """Whether the room has an ending."""
    transitions = room.all_transitions
    if any(transition.wins for transition in transitions):
        return True
    if "structure" in findings.doubts or not room.scenes:
        return False
    if room.version > 1:
        _report_none_named(room, findings)
        return False
    for transition in reversed(transitions):
        if near := _near_miss(transition.reward):
            findings.add(
                NO_ENDING,
                near.span,
                _MESSAGE,
                f"write GAME END in place of '{near}'",
                suggestion="GAME END",
                fix=respell(findings.source, near, "GAME END"),
            )
            return False
    advice = (
        "give the last step an `ending`"
        if room.extended
        else "add GAME END to the `reward` of the last step"
    )
    last_steps = [each for each in transitions if each.reward and not each.triggers]
    span = last_steps[0].reward.span if len(last_steps) == 1 else _start(room)
    if misplaced := next((t for t in prose_of(room) if WINNING_WORDS in t.lower()), None):
        span, advice = winning_words_in(misplaced), "these words win only in a `reward`"
    findings.add(NO_ENDING, span, _NONE_NAMED if room.extended else _MESSAGE, advice)
    return False


def _report_none_named(room: Room, findings: Findings) -> None:
    rewards = [each.reward for each in room.all_transitions if not each.ending]
    said = next(filter(None, map(_near_miss, reversed(rewards))), None)
    message = "every `ending` loses" if room.losses else "no transition has an `ending`"
    advice = "give the last step an `ending`"
    advice += f"; from version 2, '{said}' in a reward does not win" if said else ""
    span = said.span if said else _start(room)
    findings.add(NO_ENDING, span, f"{message}, so the room cannot be won", advice)


def _endings_by_chance(room: Room, findings: Findings) -> None:
    endings = [each.reward for *_, each in room.transitions() if each.wins and not each.ending]
    if room.endings or any(_WHOLE_WORDS.search(reward) for reward in endings):
        for reward in endings:
            if not _WHOLE_WORDS.search(reward):
                message = f"this reward contains '{WINNING_WORDS}' by chance, so it wins the room"
                advice = "reword it, or write GAME END if it is an ending"
                findings.add(EARLY_ENDING, winning_words_in(reward), message, advice)


def _play_after_the_end(play: Play, findings: Findings) -> None:
    """An ending that unlocks further puzzles is probably not meant to be one."""
    if findings.doubts:
        return
    possible, problem = play.possible, play.possible.problem
    room = problem.rules.room
    endings = [each for *_, each in room.transitions() if each.wins and each in possible.fired]
    if not any(each.value != 0 for ending in endings for each in ending.writes):
        return
    operators = tuple(
        replace(op, effects=tuple(e for e in op.effects if not (e.fires and e.fires.wins)))
        if any(transition.wins for transition in op.transitions)
        else op
        for op in problem.operators
    )
    before = reach(replace(problem, operators=operators))
    usable = {transition for operator in before.operators for transition in operator.transitions}
    spans = {operator.span for operator in before.operators}
    steps = (op for op in possible.operators if op.transitions or op.action.verb == "craft")
    late = next((step for step in steps if step.span not in spans), None)
    first = next((each for each in endings if each in usable and each.triggers), None)
    if late and first:
        findings.add(
            EARLY_ENDING,
            first.ending.span if first.ending else winning_words_in(first.reward),
            "the game ends here, yet this unlocks more to do, which no player will see",
            f"move {'the `ending`' if first.ending else 'GAME END'} to the last step",
            secondary=[Label(late.span, "possible only after the end")],
        )


EARLY_ENDING = Rule(
    "early-ending",
    "warning",
    "A reward wins the room before the last step.",
    why="""Any reward that contains the letters `game end` wins, as in "the game ends soon". An
    ending that unlocks further puzzles is reported too.""",
    wrong="reward: The lid lifts. The game ends soon.",
    right="reward: The lid lifts. Not long now.",
    in_room=_endings_by_chance,
    in_play=_play_after_the_end,
)


def _false_endings(room: Room, findings: Findings) -> None:
    """With no ending at all, `no-ending` speaks instead."""
    if not any(transition.wins for transition in room.all_transitions):
        return
    for item, _, transition in room.transitions():
        reward = transition.reward
        said = None if transition.ends else _near_miss(reward)
        is_last = not transition.ends and all(w.name == item.name for w in transition.writes)
        if not said and is_last and (match := _VICTORY.search(reward)):
            said = reward.part(*match.span())
        if said:
            message = f"'{said}' does not win the room, so the player is left to play on"
            advice = f"if it should, add {'an `ending`' if room.extended else 'GAME END'}"
            is_old_form = WINNING_WORDS in said.lower()  # Only version 2 gets here with these.
            findings.add(
                FALSE_ENDING,
                said.span,
                message,
                advice,
                severity="warning" if is_old_form else None,
            )


FALSE_ENDING = Rule(
    "false-ending",
    "note",
    "A reward reads like an ending, and does not win.",
    why="""Only GAME END wins, and THE END, GAME OVER or "You win" does not. If the room has
    another ending, it is still winnable, so the proof sees nothing wrong.""",
    wrong="reward: The lid lifts. THE END",
    right="reward: The lid lifts.",
    in_room=_false_endings,
)


def _losses_that_win(room: Room, findings: Findings) -> None:
    if room.version < 2 or findings.doubts:
        return
    wins = [each for each in room.all_transitions if each.wins]
    timed = {timer.transition for timer in room.timers}
    timed = set() if timed.issuperset(wins) else timed  # To hold out is then the only way to win.
    losses = {fold_name(name): loss for name, (loss, *_) in room.losses.items()}
    for each in wins:
        said = re.search(_DEFEAT, each.reward)
        is_decided = re.search(r"\bloses\W? *:", written_at(findings.source, each.span))
        if loss := losses.get(fold_name(each.ending)):
            findings.add(
                LOSS_THAT_WINS,
                each.ending.span,
                f"the ending '{each.ending}' wins the room here, and loses it elsewhere",
                "add `loses: true`, or give the win a name of its own",
                secondary=[Label(loss.ending.span, "here it loses")],
            )
        elif (said or each in timed) and not is_decided:
            why = f"it says '{said[0]}'" if said else "it comes when time runs out"
            findings.add(
                LOSS_THAT_WINS,
                each.ending.span,
                f"the ending '{each.ending}' wins the room, though {why}",
                "add `loses: true`, or `loses: false` if it is meant to win",
            )


LOSS_THAT_WINS = Rule(
    "loss-that-wins",
    "warning",
    "An ending has no `loses`, though it is a timer's, tells of defeat, or has a loss's name.",
    why="""It wins, so the proof counts it as an escape and hints may lead to it. Where only timers
    win, they are taken to be meant.""",
    wrong="ending: too late",
    right="ending: too late\nloses: true",
    version=2,
    in_room=_losses_that_win,
)


def _near_miss(reward: Text) -> Text | None:
    for match in _FROM_A_G.finditer(reward):
        if len(match[1]) > 6 and any(
            near.distance <= 1 for near in close_matches(match[1], [WINNING_WORDS])
        ):
            return reward.part(*match.span(1))
    other = _OTHER_ENDINGS.search(reward)
    is_meant = other and (
        other[0] in ("THE END", "The End")
        or "game" in other[0].lower()
        or _ENDS_ALONE.search(reward)
    )
    return reward.part(*other.span()) if other and is_meant else None


def _start(room: Room) -> Span:
    return room.scenes[0].name.span
