"""One small edit that is proved to make a room winnable, with no softlock."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import nlargest
from operator import itemgetter

from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.causes.analysis import Cure, Explanation
from escape_author.engine.causes.edits import RoomEdit
from escape_author.engine.causes.repair_candidates import Candidate, RepairCandidates
from escape_author.engine.causes.roots import Precondition, Unmet, meant_to_hold
from escape_author.engine.causes.wording import concerned, why_never
from escape_author.engine.errors import FileFaultError
from escape_author.engine.format.room import Transition, kind_of
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import WON, holds
from escape_author.engine.records import replace
from escape_author.engine.solver import Proof, Reach, Softlock, can_win, prove, reach

_MOST_EDITS = 24
_MOST_PROOFS = 4
_MOST_ROOTS = 4
_MOST_ASIDE = 4
_MOST_THINGS = 2_000
"""Each edit that is tried costs a whole proof, and the finding should not wait for many."""


def with_cure(game: Game, proof: Proof, budget: float) -> Proof:
    """The proof of a room at its start, with a cure in its explanation if one is found in time."""
    softlock = proof.softlock if isinstance(proof.softlock, Softlock) else None
    why = softlock.lost if softlock else proof.cause
    is_at_start = game.position == 0 and game.values == game.rules.initial
    if why and why.kind != "no-ending" and is_at_start and len(game.room.scene_of) <= _MOST_THINGS:
        with suppress(OutOfBudgetError):
            if cured := _CureSearch(game, why, softlock, Deadline(budget)).explanation():
                if softlock:
                    return replace(proof, softlock=replace(softlock, lost=cured))
                return replace(proof, cause=cured)
    return proof


class _CureSearch:
    """A search for a cure. The best leaves least of the room out of reach, and skips no puzzle."""

    def __init__(
        self, game: Game, why: Explanation, softlock: Softlock | None, deadline: Deadline
    ) -> None:
        self.game, self.why, self.deadline = game, why, deadline
        self.trace = softlock.actions if softlock else ()
        self.possible = reach(game)
        self.unmet = _out_of_reach(self.possible)
        self.roots = Unmet(self.possible, self.unmet.values()).roots()

    def explanation(self) -> Explanation | None:
        proofs = 0
        for edit, cured, unmet in self.promising():
            if self.is_still_stuck(cured):
                continue
            proof = prove(cured, budget=self.deadline.remaining)
            if proof.verdict == "winnable" and proof.softlock is None:
                frees = (self.unmet[name] for name in self.unmet.keys() - unmet)
                return self.explained_by(edit, frozenset(frees))
            if (proofs := proofs + 1) == _MOST_PROOFS:
                break
        return None

    def promising(self) -> Iterator[tuple[RoomEdit, Game, set[object]]]:
        """Edits after which a win may be possible, and nothing more is out of reach than before."""
        scores: dict[str, Candidate] = {}
        for candidate in self.candidates():
            self.deadline.check()
            if candidate[0] > scores.get(candidate[1].advice, (-1,))[0]:
                scores[candidate[1].advice] = candidate
        later: list[tuple[tuple[int, bool, int], tuple[RoomEdit, Game, set[object]]]] = []
        depth = self.possible.layer_of(WON) if WON in self.possible.facts else 0
        for _, edit in nlargest(_MOST_EDITS, scores.values(), key=itemgetter(0)):
            self.deadline.check()
            with suppress(FileFaultError):
                room = replace(self.game.room, scenes=edit.scenes())
                cured = Game.start(room, check=self.deadline.check)
                possible = reach(cured)
                unmet = set(_out_of_reach(possible))
                if WON not in possible.facts or not unmet <= self.unmet.keys():
                    continue
                is_shortcut = possible.layer_of(WON) < depth
                if unmet or is_shortcut:
                    later.append(((len(unmet), is_shortcut, len(later)), (edit, cured, unmet)))
                else:
                    yield edit, cured, unmet
        yield from (found for _, found in sorted(later))

    def candidates(self) -> Iterator[Candidate]:
        candidates, why = RepairCandidates(self.possible), self.why
        for root in dict.fromkeys([*filter(None, [why.root]), *self.roots[:_MOST_ROOTS]]):
            is_lost_later = root not in self.roots and self.trace
            found = ((s - 3 * bool(is_lost_later), e) for s, e in candidates.of_root(root))
            # Other roots may be harmless, and must not crowd out the candidates for this one.
            yield from found if root == why.root else nlargest(_MOST_ASIDE, found, itemgetter(0))
        fired: list[Transition] = []
        move = None
        if self.trace:
            before = _after(self.game, self.trace[:-1])
            step = before.step(self.trace[-1], numbers=False)
            if step.game.position != before.position:
                move = before.position, step.game.position
            for operator in (
                self.game.rules.operators_for.get(step.action, ()) if step.action else ()
            ):
                if holds(operator.needs, before.values):
                    fired += (e.fires for e in operator.active_effects(before.values) if e.fires)
        yield from candidates.of_clash(why.clash)
        yield from candidates.of_fatal(fired, why.root)
        yield from candidates.of_one_way_exits(move)
        yield from candidates.of_things(need.thing for need in why.needs[-3:])

    def is_still_stuck(self, cured: Game) -> bool:
        """A quick test: most edits that are no cure leave the known way to get stuck as it was."""
        return can_win(_after(cured, self.trace), budget=self.deadline.remaining) is False

    def explained_by(self, edit: RoomEdit, frees: frozenset[Precondition]) -> Explanation:
        summary = self.why.summary
        behind = (root for root in self.roots if root.condition in frees)
        if not self.why.root or self.why.root.condition not in frees:
            summary += "".join(f"; {why_never(self.game.rules, root)}" for root in list(behind)[:1])
        lost = self.why.root and self.why.root.condition
        scenes = self.game.room.scenes
        is_said = isinstance(lost, int) and edit.slip.endswith(f"to '{scenes[lost].name}'")
        cure = Cure(edit.advice, edit.span, "" if is_said else edit.slip, edit.rewrites, frees)
        return replace(self.why, summary=summary, cure=cure)


def _after(game: Game, actions: tuple[str, ...]) -> Game:
    for action in actions:
        game = game.step(action, numbers=False).game
    return game


def _out_of_reach(possible: Reach) -> dict[object, Precondition]:
    """What is meant to hold and never can, under names that an edited room has too."""
    rules = possible.problem.rules
    found: dict[object, Precondition] = {}
    for condition in meant_to_hold(possible.problem):
        if condition not in possible.scenes and condition not in possible.facts:
            thing = concerned(rules, condition)
            about = (
                ()
                if isinstance(condition, int)
                else (rules.variables[condition[0]].role, condition[1])
            )
            found[kind_of(thing), thing.name, *about] = condition
    return found
