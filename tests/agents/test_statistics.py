"""The intervals, against SciPy and against a known truth."""

import random
from statistics import fmean

import pytest

from escape_author.agents.reports.intervals import (
    Sample,
    contrast,
    difference_between,
    estimate,
    geometric_estimate,
    holm,
    one_sample_test,
)


@pytest.fixture(scope="module")
def stats():
    return pytest.importorskip("scipy.stats")


def paired_difference(a, b):
    return one_sample_test(contrast([(1, a), (-1, b)]).values())


def one_a_game(values):
    return [Sample(str(game), str(game), value) for game, value in enumerate(values)]


def bounds(found):
    return pytest.approx((found.low, found.high))


@pytest.mark.parametrize("games", [2, 3, 4, 6, 12, 51])
def test_means_and_differences_are_scipys(stats, games):
    chance = random.Random(games)
    a, b = ([chance.uniform(500, 520) for _ in range(games)] for _ in "ab")
    assert stats.ttest_1samp(a, 0).confidence_interval() == bounds(estimate(one_a_game(a)))
    assert geometric_estimate(one_a_game(a)).mean == pytest.approx(stats.gmean(a))
    ours, theirs = paired_difference(one_a_game(a), one_a_game(b)), stats.ttest_rel(a, b)
    assert theirs.confidence_interval() == bounds(ours)
    assert (ours.p, ours.games) == (pytest.approx(theirs.pvalue), games)


@pytest.mark.parametrize("wins", [0, 5, 12])
def test_rates_are_scipys(stats, wins):
    ours = estimate(one_a_game([1] * wins + [0] * (12 - wins)), most=1, all_or_nothing=True)
    theirs = stats.binomtest(wins, 12).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=1e-9)


@pytest.mark.parametrize("games", [3, 6, 12, 40])
def test_the_detectable_difference_is_found_four_times_in_five(stats, games):
    values = [float(game * game) for game in range(games)]
    found = paired_difference(one_a_game(values), one_a_game([0] * games))
    shift = found.detectable / stats.sem(values)
    power = stats.nct.sf(stats.t.ppf(0.975, games - 1), games - 1, shift)
    assert power == pytest.approx(0.8, abs=0.05 if games == 3 else 0.01)


def test_more_runs_and_variants_of_the_same_games_do_not_narrow_the_interval():
    once = one_a_game([10, 12, 14])
    repeated = [s._replace(room=s.room + level) for s in once for level in "xyz"] * 5
    assert estimate(once)[:3] == pytest.approx((12, 12 - 4.968, 12 + 4.968), abs=0.001)
    assert estimate(repeated)[:3] == pytest.approx(estimate(once)[:3])
    assert estimate(once[:1])[1:3] == (None, None)
    zeros = [s._replace(value=0) for s in repeated]
    assert paired_difference(repeated, zeros) == paired_difference(once, one_a_game([0] * 3))


@pytest.mark.parametrize("games", [4, 12])
def test_intervals_cover_the_truth_93_to_97_times_in_100(games):
    """Hints are counts. Games differ in hardness, in their rooms, and in how they suit A."""
    chance, trials = random.Random(games), 1500
    covered = {"mean": 0, "difference": 0}
    for _ in range(trials):
        a, b = [], []
        for game in map(str, range(games)):
            hardness, edge = chance.gauss(30, 6), chance.gauss(-2, 1.5)
            for room in range(chance.choice([1, 3])):
                for samples, level, runs in ((a, hardness + edge, 2), (b, hardness, 1)):
                    hints = (round(chance.gauss(level, 2)) for _ in range(runs))
                    samples += [Sample(game, f"{game}-{room}", each) for each in hints]
        difference = paired_difference(a, b)
        covered["difference"] += difference.low <= -2 <= difference.high
        first_rooms = estimate(each for each in b if each.room.endswith("-0"))
        covered["mean"] += first_rooms.low <= 30 <= first_rooms.high
    print({name: count / trials for name, count in covered.items()})
    assert all(0.93 <= count / trials <= 0.97 for count in covered.values())


def test_only_shared_rooms_are_paired_and_one_game_gives_no_interval():
    a, b = one_a_game([5, 7, 100]), one_a_game([4, 5])
    assert paired_difference(a, b)[:2] == (fmean([1, 2]), 2)
    assert paired_difference(a, b[:1]) == (1, 1, None, None, None, None)
    assert paired_difference(a[2:], b) is None


@pytest.mark.parametrize("sizes", [(2, 2), (2, 9), (6, 6), (30, 4), (400, 300)])
@pytest.mark.parametrize("shift", [0, 1, 30])
def test_groups_with_their_own_games_get_welchs_test(stats, sizes, shift):
    chance = random.Random(sum(sizes))
    first = {f"a{game}": chance.gauss(shift, 3) for game in range(sizes[0])}
    second = {f"b{game}": chance.gauss(0, 1) for game in range(sizes[1])}
    name, ours = difference_between(first, second)
    theirs = stats.ttest_ind([*first.values()], [*second.values()], equal_var=False)
    assert (name, ours.games, ours.p) == (
        "welch",
        sum(sizes),
        pytest.approx(theirs.pvalue, abs=0, rel=1e-5),
    )
    assert theirs.confidence_interval() == bounds(ours)


def test_groups_that_share_their_games_are_paired(stats):
    easy, hard = {"a": 1, "b": 5, "c": 9, "only easy": 70}, {"c": 12, "b": 7, "a": 2}
    name, ours = difference_between(easy, hard)
    theirs = stats.ttest_rel([1, 5, 9], [2, 7, 12])
    assert (name, ours.games, ours.p) == ("paired", 3, pytest.approx(theirs.pvalue))
    assert difference_between({"a": 1}, {"b": 2, "c": 4})[1].p is None


@pytest.mark.slow
def test_holms_method_is_statsmodels():
    multitest = pytest.importorskip("statsmodels.stats.multitest")
    chance = random.Random(0)
    for size in (1, 2, 15, 30):
        ps = [round(chance.random() ** 4, 3) for _ in range(size)]
        assert holm(ps) == pytest.approx(multitest.multipletests(ps, method="holm")[1].tolist())


@pytest.mark.slow
def test_an_interaction_is_that_of_statsmodels_repeated_measures_anova():
    anova, pandas = map(pytest.importorskip, ("statsmodels.stats.anova", "pandas"))
    chance, cells = random.Random(1), [(0, 0), (1, 0), (0, 1), (1, 1)]
    hints = {(x, y): [chance.gauss(g + x + 2 * x * y, 1) for g in range(8)] for x, y in cells}
    ours = one_sample_test(
        contrast([(1 if x == y else -1, one_a_game(hints[x, y])) for x, y in cells]).values()
    )
    lines = [(g, x, y, value) for x, y in cells for g, value in enumerate(hints[x, y])]
    frame = pandas.DataFrame(lines, columns=["game", "x", "y", "hints"])
    theirs = anova.AnovaRM(frame, "hints", "game", within=["x", "y"]).fit().anova_table
    assert ours.p == pytest.approx(theirs["Pr > F"]["x:y"])
