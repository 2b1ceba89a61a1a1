import json

from escape_author import lint_text
from escape_author.engine.budget import Deadline
from escape_author.engine.causes.firing_order import Firings
from escape_author.engine.solver.proof.queries import can_hold
from escape_author.engine.solver.relaxed import reach
from tests.engine.random_rooms import as_room, random_room
from tests.engine.wide_rooms import random_tangle


def test_what_is_plain_about_the_order_of_play_is_also_proved():
    argued = 0
    for seed in range(60):
        possible = reach(as_room(random_room(seed)))
        problem, firings = possible.problem, Firings(possible)
        roles = [variable.role for variable in problem.rules.variables]
        later = [f for f in possible.facts if roles[f[0]] in ("collected", "present", "spent")]
        for transition in possible.fired:
            for fact in (each for each in later if firings.comes_before(transition, each)):
                argued += 1
                for operator, effect in firings.of[transition]:
                    needs = (*operator.needs, *effect.when, fact)
                    assert not can_hold(problem, needs, operator.scene, Deadline(60)), seed
    assert argued > 50


def test_an_argument_that_goes_round_in_circles_comes_to_an_end():
    """Many firings here set the same states, so following each pair anew takes many minutes."""
    found = lint_text(json.dumps(random_tangle(96)), spelling=False)
    assert "undecided" not in {each.rule for each in found}
