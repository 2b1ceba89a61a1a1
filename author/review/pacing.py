"""Long walks, and long stretches with one thing to do."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from escape_author.author.lint.diagnostic import Label
from escape_author.author.review.rules import LONG_BOTTLENECK, LONG_WALK
from escape_author.author.review.study import Finding, Study

_LONG_WALK = 6
_LONG_STRETCH = 7


def check_walks(study: Study) -> Iterator[Finding]:
    order, rounds = study.order, study.order.rounds.round
    walked = set()
    for puzzle in study.deadline.paced(study.needed):
        here, last = order.scene_of(puzzle), order.last_of(order.needs_of(puzzle))
        if not (here and last and here in rounds) or rounds[here] == rounds[last]:
            continue
        there = order.place[last]
        moves = order.moves(there, here) or 0
        if moves >= _LONG_WALK and rounds[here] < rounds[there] and (there, here) not in walked:
            walked.add((there, here))
            message = (
                f"this sends the player {moves} moves back, from '{there.name}' to '{here.name}'"
            )
            advice = "open a shortcut, or move the puzzle nearer to what it needs"
            label = Label(there.name.span, "the last thing that it needs turns up here")
            yield Finding(LONG_WALK, puzzle, puzzle.span, message, advice, [label])


def check_bottlenecks(study: Study) -> Iterator[Finding]:
    rounds, ending = study.order.rounds.round, study.order.rounds.ending()
    puzzles = [each for each in study.order.puzzles if ending and rounds[each] <= rounds[ending]]
    open_in = Counter(rounds[each] for each in puzzles)
    for is_alone, stretch in groupby(puzzles, lambda each: open_in[rounds[each]] == 1):
        hard = [
            p for p in stretch if len(p.actions) > 1 or any(a.verb != "click" for a in p.actions)
        ]
        if is_alone and len(hard) >= _LONG_STRETCH:
            first, last = hard[0], hard[-1]
            message = (
                f"from '{first.title}' to '{last.title}', {len(hard)} puzzles in a row "
                "are each the only one open"
            )
            advice = (
                "let one of them open earlier, so that a player who is stuck has another to try"
            )
            label = Label(last.span, "the last of them")
            yield Finding(LONG_BOTTLENECK, first, first.span, message, advice, [label])
