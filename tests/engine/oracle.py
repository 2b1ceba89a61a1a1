"""Random rooms of every kind, each with what brute force says of it."""

from functools import cache
from itertools import count, islice
from unittest import mock

from escape_author.engine.play.compiler import clicks
from escape_author.engine.play.game import Game
from tests.engine.naive import brute_force
from tests.engine.naive_v2 import naive_for
from tests.engine.random_rooms import as_room, random_maze, random_room
from tests.engine.wide_rooms import random_extended, random_tangle
from tests.scale import IS_LONG, SCALE

ROOMS = 16 * SCALE
KINDS = [random_room, random_maze, random_tangle, random_extended]


def judged_rooms(make, rooms=ROOMS):
    """Seed, game, naive interpreter and truth, for rooms that are small enough."""
    return islice(filter(None, (judged(make, seed) for seed in count(1))), rooms)


@(lambda function: function) if IS_LONG else cache
def judged(make, seed):
    data = make(seed)
    naive = naive_for(data)
    truth = brute_force(naive, most_states=3000 if IS_LONG else 500)
    # The compiler words large mechanisms with conditional effects, where small ones have cases.
    with mock.patch.object(clicks, "_MOST_CASES", clicks._MOST_CASES * (seed % 2)):
        return truth and (seed, Game.start(as_room(data)), naive, truth)


def plays(naive, allowed=lambda action: True):
    """Each world that the allowed actions lead to, nearest first, with all its successors."""

    def identify(world):
        return tuple(value for key, value in world.items() if key != "done")

    queue, seen = [naive.start], {identify(naive.start)}
    for world in queue:
        options = {} if world["won"] else dict(naive.successors(world))
        yield world, options
        for action, after in options.items():
            if allowed(action) and identify(after) not in seen:
                seen.add(identify(after))
                queue.append(after)
