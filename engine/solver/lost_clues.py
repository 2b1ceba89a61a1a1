"""Dead ends of knowledge: the room can still be won, but only with a code that cannot be learnt.

A player cannot help seeing what is in view, while the solver's looks are a choice. So the usual
search for dead ends, on the problem with knowledge, covers every real play and some more. If it
finds none, which is the rule, there is none. If what it finds is no real one, the symbolic search
decides, with looking made compulsory.
"""

from bisect import bisect_left
from contextlib import suppress

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError, finish
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.play.operators import Effect, Fact, Operator, holds
from escape_author.engine.records import dataclass, replace
from escape_author.engine.solver.clue_tracker import Notebook
from escape_author.engine.solver.codes import ClueModel, Code, knowledge_of
from escape_author.engine.solver.plan.clued import with_clues
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.portfolio import Portfolio, find_win
from escape_author.engine.solver.simplify import simplify
from escape_author.engine.solver.simulator import actions_of
from escape_author.engine.spans import FILE_START, Span, Text

_LONGEST_TRACE_TO_PRUNE = 80
_BEING_TOLD = Action("input", ())


@dataclass(frozen=True)
class LostClue:
    """A play after which a win needs `code`, whose clues were not all seen and no longer can be.

    The last action is the point of no return, written at `span`. `clues` are the places of the
    clues that were missed.
    """

    code: Code
    actions: tuple[str, ...]
    span: Span
    clues: tuple[Span, ...]


def lost_clue(start: Start, *, budget: float = DEFAULT_BUDGET) -> LostClue | None:
    """A way to leave a needed clue behind, in a game with no softlock; None if there is none.

    Codes that are assumed known are left out. Raises `NoAnswerError` if the budget ends first.
    """
    deadline = Deadline(budget)
    game = as_game(start)
    if deadlines := Problem.of(game).deadlines:  # Running out of time is meant.
        game = replace(game, rules=Problem.of(game).without(deadlines).rules)
    knowledge = knowledge_of(game)
    if len(knowledge.assumed) == len(knowledge.codes):
        return None
    checker = _TraceChecker(game, knowledge, deadline)
    portfolio = Portfolio(checker.first, deadline)
    portfolio.start_with_all_plays()
    if portfolio.find_win() is None:  # Some clue can only be seen at the cost of the win.
        knowledge, *_ = with_clues(knowledge, checker.first.goal, deadline)
        checker = _TraceChecker(game, knowledge, deadline)
        portfolio = Portfolio(checker.first, deadline)
    if (steps := portfolio.find_dead_end()) is None:
        return None
    if not checker.traps(steps):
        steps = _with_compulsory_looks(checker.first, list(knowledge.codes), deadline)
        if steps is None:
            return None
        if not checker.traps(steps):
            raise OutOfBudgetError("a trace could not be replayed")
    return checker.report(steps)


def _with_compulsory_looks(
    problem: Problem, codes: list[Fact], deadline: Deadline
) -> list[PlanStep] | None:
    """A play after which the game can be won if the player is told the codes, and not otherwise."""
    from escape_author.engine.solver.exhaustive.machine import DigitMachine
    from escape_author.engine.solver.exhaustive.symbolic import SymbolicSearch

    told = len(problem.values)
    effects = (Effect((), ((told, 1), *codes)),)
    telling = Operator(_BEING_TOLD, None, ((told, 0),), effects, FILE_START, observes=True)
    problem = replace(problem, values=(*problem.values, 0), operators=(*problem.operators, telling))
    machine = DigitMachine(simplify(problem, deadline, keep_harm=True), deadline)
    search = SymbolicSearch(machine, deadline, must_look=True)
    return finish(search.find_need_for(lambda each: each.action == _BEING_TOLD), deadline)


class _TraceChecker:
    """Replays traces on the real game, to learn which clues are really seen."""

    def __init__(self, game: Game, knowledge: ClueModel, deadline: Deadline) -> None:
        self._start = Notebook(game, frozenset(knowledge.assumed), knowledge).moved_to(game)
        self._mechanics = Problem.of(game)
        self._deadline = deadline
        self.first = self._start.problem()

    def traps(self, steps: list[PlanStep]) -> bool:
        notebooks = self._play(actions_of(self._mechanics, steps))
        if notebooks is None or not self._is_lost(notebooks[-1]):
            return False
        return find_win(Problem.of(notebooks[-1].game), self._deadline) is not None

    def report(self, steps: list[PlanStep]) -> LostClue:
        actions = actions_of(self._mechanics, self._pruned(steps))
        notebooks = self._play(actions)
        assert notebooks is not None
        length = bisect_left(notebooks, True, lo=1, key=self._is_lost)
        before, after, last = notebooks[length - 1].game, notebooks[length], actions[length - 1]
        code = self._needed_code(after)
        missed = tuple(clue.text.span for clue in after.unseen(code.transition))
        if isinstance(label := last.arguments[0], Text) and last.verb == "move":
            span = label.span
        else:
            span = next(
                op.span for op in before.rules.operators_for[last] if holds(op.needs, before.values)
            )
        return LostClue(code, tuple(map(str, actions[:length])), span, missed or code.clues)

    def _pruned(self, steps: list[PlanStep]) -> list[PlanStep]:
        pruning = _TraceChecker(self._start.game, self._start.knowledge, self._deadline.share(0.5))
        with suppress(OutOfBudgetError):
            for index in reversed(
                range(len(steps) if len(steps) <= _LONGEST_TRACE_TO_PRUNE else 0)
            ):
                if pruning.traps(shorter := steps[:index] + steps[index + 1 :]):
                    steps = shorter
        return steps

    def _play(self, actions: list[Action]) -> list[Notebook] | None:
        """The notebook before each action and after the last; None if a code is guessed."""
        notebooks = [self._start]
        for action in self._deadline.paced(actions):
            now = notebooks[-1]
            step = now.game.step(action, numbers=False)
            if step.outcome == "invalid" or step.game.lost or now.guesses(step):
                return None
            notebooks.append(now.after(step))
        return notebooks

    def _is_lost(self, notebook: Notebook) -> bool:
        return find_win(notebook.problem(), self._deadline) is None

    def _needed_code(self, notebook: Notebook) -> Code:
        """Tell the player one unknown code after another, until a win is possible."""
        codes = notebook.knowledge.codes
        unknown = [known for known in codes if known not in notebook.facts]

        def is_enough(count: int) -> bool:
            return not self._is_lost(replace(notebook, facts=notebook.facts.union(unknown[:count])))

        return codes[unknown[bisect_left(range(len(unknown)), True, lo=1, key=is_enough) - 1]]
