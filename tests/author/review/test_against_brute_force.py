"""The review's claims about play, on random rooms, beside a search of every state."""

import re
from collections import Counter

import pytest

from escape_author import Config, Game, format_review, list_puzzles, review
from escape_author.engine.budget import Deadline
from escape_author.engine.design.needs import parts_solved
from escape_author.engine.fairness.order import Order
from escape_author.engine.fairness.playthrough import moments_before
from escape_author.engine.fairness.reading import ReadableTexts
from tests.engine.naive import brute_force
from tests.engine.naive_v2 import naive_for
from tests.engine.random_rooms import as_room
from tests.engine.v2_rooms import random_v2
from tests.engine.wide_rooms import random_extended
from tests.scale import SCALE

ROOMS = 10 * SCALE
MOST_STATES = 300


def plays(start, without=None):
    """Every game that can come about with one puzzle unsolved, and every step tried in it."""
    actions = dict.fromkeys(operator.action for operator in start.rules.operators)
    if without:  # The clue to a code might be behind that puzzle.
        actions = [action for action in actions if action.verb != "input"]
    games, steps = {(start.position, start.values): start}, []
    for game in (queue := [start]):
        for action in (*actions, *(f"move({label})" for label in game.view.exits)):
            step = game.step(action, numbers=False)
            if without and any(part in without.payoffs for part, _ in parts_solved(game, step)):
                continue
            steps.append((str(action), step))
            after = step.game
            if not (after.won or after.lost or (after.position, after.values) in games):
                games[after.position, after.values] = after
                queue.append(after)
        if len(games) > MOST_STATES:
            return None
    return list(games.values()), steps


def without_counts(text):
    """An answer is quoted with the counters as they start."""
    return re.sub(r"-?\d+\.$", "", text)


def check_room(data, tally):
    room = as_room(data)
    start, found = Game.start(room), review(room, config=Config())
    assert found.complete
    assert format_review(found)
    if not (everything := plays(start)):
        return
    games, steps = everything
    truth = brute_force(naive_for(data))
    level = "losses" if any(step.game.lost for _, step in steps) else "no-way-to-lose"
    level = "unwinnable" if truth.shortest is None else "dead-ends" if truth.softlock else level
    assert found.rating.level == level
    tally[level] += 1

    for each in (each for puzzle in found.puzzles for each in puzzle.too_early):
        replies = {step.reply for action, step in steps if action == each.action}
        assert without_counts(each.answer) in map(without_counts, replies)
        tally["too early"] += 1

    order = Order(start, Deadline(10))
    reading = ReadableTexts(order)
    for puzzle in order.puzzles:
        games, _ = plays(start, puzzle)
        views = (game.view for game in games)
        seen = {
            (each.name, each.state)
            for v in views
            for each in v.items + v.tools + v.bag
            if each.desc
        }
        things = (room.item_named.get(name) or room.tool_named[name] for name, _ in seen)
        claimed = {(t.owner.name, t.state) for each in things for t in reading.about(each, puzzle)}
        written = {
            (t.owner.name, t.state) for t in room.texts if t.key == "desc" and t.text.strip()
        }
        assert seen & written <= claimed
        tally["puzzles"] += 1

    shown = {each.desc.strip() for game in everything[0] for each in game.view.items}
    for _, moment in moments_before(start, list_puzzles(room), Deadline(10)):
        notes = (
            note for note in moment.notes if note.subject.partition(" (")[0] in room.item_named
        )
        assert {note.text for note in notes} <= shown


@pytest.mark.parametrize("make", [random_extended, random_v2])
def test_the_rating_the_refusals_and_what_can_be_read(make):
    tally = Counter()
    for seed in range(ROOMS):
        try:
            check_room(make(seed), tally)
        except AssertionError as error:
            raise AssertionError(f"seed {seed}") from error
    assert tally["puzzles"]
    assert tally["too early"]
