"""Proofs and plans by pieces, against brute force. RANDOM_ROOMS=5000 checks that many."""

import os
from collections import Counter
from math import inf

import pytest

from escape_author.engine.budget import Deadline
from escape_author.engine.solver import Problem, problem
from escape_author.engine.solver.pieces import cutting, layout, proving
from escape_author.engine.solver.proof.portfolio import InconclusiveError
from tests.engine import test_version_2_proofs as checks
from tests.engine.oracle import judged_rooms
from tests.engine.v2_halls import random_halls

ROOMS = int(os.environ.get("RANDOM_ROOMS", "100"))


@pytest.fixture
def small_pieces(monkeypatch):
    """Rooms that brute force can search are otherwise too small to be cut."""
    monkeypatch.setattr(problem, "_DEEP", 1)
    monkeypatch.setattr(cutting, "FEWEST_PIECES", 2)
    return lambda seed: monkeypatch.setattr(layout, "_NEAR", seed % 3)


def answer_by_pieces(game):
    question = Problem.of(game)
    try:
        proof = proving.PiecewiseProof(
            question.without(question.deadlines), Deadline(inf), every_play=True
        )
        if proof.find_win() is None:
            return "unwinnable"
        return "sound" if proof.find_dead_end() is None else "softlock"
    except InconclusiveError:
        return "inconclusive"


def test_rows_of_halls_equal_brute_force(small_pieces):
    answers = Counter()
    for seed, *room in judged_rooms(random_halls, ROOMS):
        print("seed", seed)
        small_pieces(seed)
        answers[answer_by_pieces(room[0])] += 1
        checks.check_method(*room, "reduction", True, all_plays_first=seed % 2)
        checks.check_plan(*room)
        if seed % 4 == 0:
            checks.check_clues(*room)
            checks.check_endings(*room)
            checks.check_rest(*room)
            checks.check_firings(*room)
    print(answers)
    assert len(answers) == 4
    assert answers["sound"] > ROOMS / 4
