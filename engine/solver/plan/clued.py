"""A win for a player who has to find the codes."""

from escape_author.engine.budget import Deadline
from escape_author.engine.play.game import Game
from escape_author.engine.play.operators import Fact
from escape_author.engine.records import replace
from escape_author.engine.solver.codes import ClueModel, Code, knowledge_of
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.portfolio import find_win


def with_clues(
    knowledge: ClueModel, goal: tuple[Fact, ...], deadline: Deadline
) -> tuple[ClueModel, Problem, list[PlanStep]]:
    """If looking at some clue always spoils the goal, assume as few more codes as will do."""

    def knowing(known: list[Fact]) -> Problem:
        return replace(knowledge.problem_knowing(known), goal=goal)

    problem = knowing(knowledge.assumed)
    steps = find_win(problem, deadline)
    if steps is not None:
        return knowledge, problem, steps
    from copy import copy

    needed, assuming = list(knowledge.codes), copy(knowledge)
    for known in [each for each in knowledge.codes if each not in knowledge.assumed]:
        fewer = [other for other in needed if other != known]
        if find_win(knowing(fewer), deadline) is None:
            assuming.assume(known)
        else:
            needed = fewer
    return with_clues(assuming, goal, deadline)


def codes_to_guess(game: Game, deadline: Deadline) -> list[Code]:
    """Codes with a clue that can be seen, though no win of this winnable game sees them all.

    Raises `OutOfBudgetError` when the deadline passes.
    """
    before = knowledge_of(game)
    if len(before.assumed) == len(before.codes):
        return []
    after, *_ = with_clues(before, Problem.of(game).goal, deadline)
    return [before.codes[known] for known in after.assumed if known not in before.assumed]
