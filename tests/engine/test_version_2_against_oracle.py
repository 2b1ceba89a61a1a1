"""`Game` against the naive interpreter, in random play on random version 2 rooms.

RANDOM_ROOMS=5000 plays that many rooms.
"""

import os
from itertools import combinations

from tests.engine.v2_rooms import V2_FEATURES, random_v2, v2_features

ROOMS = int(os.environ.get("RANDOM_ROOMS", "200"))


def test_the_rooms_draw_every_pair_of_features():
    drawn = [v2_features(random_v2(seed)) for seed in range(300)]
    pairs = combinations(V2_FEATURES, 2)
    assert [pair for pair in pairs if not any(each.issuperset(pair) for each in drawn)] == []
