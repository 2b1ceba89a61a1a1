"""A plan as the pieces' plans in a row, and a lower bound as the sum of theirs.

Each action of a plan belongs to just one piece. Those of one piece are a win of its relaxed problem
for a player who waits for free (`piece.py`), so there are no fewer than in its shortest. For a
watched piece only the landmarks are counted, which do not depend on when timers fire.
"""

from collections.abc import Callable

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import Operator
from escape_author.engine.solver.pieces.cutting import cut
from escape_author.engine.solver.pieces.piece import Piece
from escape_author.engine.solver.plan.search import Incumbent
from escape_author.engine.solver.plan.shortening import least_length, move_limits
from escape_author.engine.solver.plan.walk_bound import IMPOSSIBLE
from escape_author.engine.solver.problem import WAIT, PlanStep, Problem, Waiting, can_end
from escape_author.engine.solver.reachability_goals import ending_within
from escape_author.engine.solver.simulator import Simulator

_MOST_ENDING_SCENES = 6

_Search = Callable[[Problem, Waiting, Deadline, bool], Incumbent]
"""Plans one problem. The last argument says whether to go on until the plan is the shortest."""


def plan_by_pieces(
    problem: Problem,
    waiting: Waiting,
    deadline: Deadline,
    search: _Search,
    enough: int,
    late: Callable[[Operator], bool] | None,
) -> Incumbent | None:
    """None if the pieces give neither a plan nor a proof that there is none.

    Unless a plan that is shorter than `enough` comes quickly, each piece is searched fully.
    """
    pieces = cut(problem.without(move_limits(problem)), deadline, marked=late)
    if not pieces:
        return None
    if pieces[-1].relaxed is None:
        return _by_endings(problem, waiting, deadline, search)
    results: dict[tuple[Problem, Waiting], Incumbent] = {}
    exhausted: set[tuple[Problem, Waiting]] = set()

    def joined(*, fully: bool) -> Incumbent | None:
        def planned(part: Problem, waits: Waiting) -> Incumbent:
            key = part, waits if part.waiting_matters else "freely"
            known = results.get(key)
            if known is None or (
                fully and known.lower_bound < known.length and key not in exhausted
            ):
                exhausted.update([key] if fully else [])
                found = results[key] = search(*key, deadline.share(0.5), fully)
                if known and known.length < found.length:
                    found.steps, found.length = known.steps, known.length
            return results[key]

        best = _joined(problem, pieces, waiting, planned, deadline)
        if best and best.lower_bound < best.length:
            best.stop = next((each.stop for each in results.values() if each.stop), None)
        return best

    best = joined(fully=False)
    is_open = best is None or best.lower_bound < best.length >= enough
    if is_open and enough < IMPOSSIBLE and deadline.remaining:
        best = joined(fully=True) or best
    return best


def _by_endings(
    problem: Problem, waiting: Waiting, deadline: Deadline, search: _Search
) -> Incumbent | None:
    """Each win ends in some scene, so the best of the scenes' plans, and of their bounds, holds."""
    scenes = dict.fromkeys(op.scene for op in problem.operators if can_end(op))
    if None in scenes or not 1 < len(scenes) <= _MOST_ENDING_SCENES:
        return None
    found = [search(ending_within(problem, scene), waiting, deadline, False) for scene in scenes]
    best = min(found, key=lambda each: each.length)
    best.lower_bound = min(each.lower_bound for each in found)
    return best


def _joined(
    problem: Problem,
    pieces: list[Piece],
    waiting: Waiting,
    planned: Callable[[Problem, Waiting], Incumbent],
    deadline: Deadline,
) -> Incumbent | None:
    """With timers, each piece is planned from the state in which the plan so far leaves it."""
    is_replayed = problem.deadlines or not all(piece.is_calm for piece in pieces)
    simulator = Simulator(problem) if is_replayed else None
    steps: list[PlanStep] = []
    length = least = 0
    is_whole = True
    for piece in pieces:
        relaxed = piece.relaxed
        assert relaxed is not None
        bound = None if piece.watched else planned(relaxed, "freely")
        least += bound.lower_bound if bound else least_length(relaxed, deadline)
        if least >= IMPOSSIBLE:
            return Incumbent(lower_bound=IMPOSSIBLE)
        if not is_whole:
            continue
        actual = piece.as_found(simulator) if simulator else piece.problem
        is_plan = bound and bound.steps and piece.is_exact and actual is piece.problem
        if not (bound and is_plan and (waiting == "freely" or WAIT not in (bound.steps or ()))):
            bound = planned(actual, waiting)
        is_whole = bound.steps is not None
        taken = piece.in_room(bound.steps or [])
        steps += taken
        length += bound.length
        if simulator and not simulator.take_all(taken):
            is_whole, simulator = is_whole and waiting == "freely" and WAIT in taken, None
    if simulator and not simulator.fired.isdisjoint(each.timer for each in problem.deadlines):
        is_whole = False
    return Incumbent(steps, length, least) if is_whole else Incumbent(lower_bound=least)
