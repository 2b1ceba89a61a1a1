"""Optimality-preserving pruning: which actions may be taken at once, where the player stands.

Every plan uses a landmark. Move its first use to the front: the player is already there, so no
move is added, and the length stays the same. The plan still works unless the landmark disturbs an
operator that came before it. Operators that must follow it did not, nor did those that can never
apply again. So a landmark is *harmless* once all its other rivals are gone. One that could spoil a
walk, lose the game or start a timer is never harmless, and nothing is while a timer runs.

Looking is harmless too: it costs nothing and changes nothing but what the player knows.
"""

from escape_author.engine.budget import Deadline
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.landmarks import Landmarks, bits, used_at_most_once
from escape_author.engine.solver.packed import Packing
from escape_author.engine.solver.problem import LOOK, can_end, can_lose, is_timer


class HarmlessActions:
    """A test of which operators may be taken at once."""

    def __init__(
        self, index: OperatorIndex, landmarks: Landmarks, packing: Packing, deadline: Deadline
    ) -> None:
        problem = index.problem
        self.looks = {n for n, operator in enumerate(index.operators) if operator.action == LOOK}
        self._rivals: dict[int, list[tuple[int, int]]] = {}
        once = used_at_most_once(index) & landmarks.common
        starting = {fact for clock in problem.timers for fact in clock.guard.facts}
        for number in bits(landmarks.common):
            deadline.check()
            operator = index.operators[number]
            is_risky = problem.alters_walks(operator) or can_lose(operator) or is_timer(operator)
            if is_risky or not starting.isdisjoint(index.writes[number]):
                continue
            if can_end(operator) and len(problem.goal) > 1:
                continue
            self._rivals[number] = [
                (once & 1 << rival, packing.operators[rival].irreplaceable)
                for rival in index.disturbed_by(number)
                if not landmarks.before[rival] >> number & 1
            ]

    def is_harmless(self, number: int, facts: int, remaining: int) -> bool:
        rivals = self._rivals.get(number)
        if rivals is None or not remaining >> number & 1:
            return number in self.looks
        for single_use, irreplaceable in rivals:
            if facts & irreplaceable == irreplaceable and not single_use & ~remaining:
                return number in self.looks
        return True
