"""The variable order of the decision diagrams, on which their size depends exponentially."""

from collections.abc import Iterable, Sequence

from escape_author.engine.budget import Deadline

_MOST_ROUNDS = 30


def order_digits(count: int, related: Iterable[Sequence[int]], deadline: Deadline) -> list[int]:
    """An order in which the digits of each group lie close together.

    This is the FORCE heuristic of Aloul, Markov and Sakallah: move each digit to the mean of
    the centres of its groups, and repeat. A large group says little about any one of its members,
    so it pulls less. It starts from the order of the file, as an author keeps together what
    belongs together.
    """
    groups = [group for group in dict.fromkeys(map(tuple, related)) if len(group) > 1]
    order = best = list(range(count))
    least = float("inf")
    for _ in range(_MOST_ROUNDS):
        place = {digit: float(rank) for rank, digit in enumerate(order)}
        pull = dict.fromkeys(order, 0.0)
        weight = dict.fromkeys(order, 0.0)
        spread = 0.0
        for group in deadline.paced(groups):
            places = [place[digit] for digit in group]
            strength, centre = 1 / len(group) ** 2, sum(places) / len(group)
            spread += strength * (max(places) - min(places))
            for digit in group:
                pull[digit] += strength * centre
                weight[digit] += strength
        if spread >= least:
            break
        best, least = order, spread
        moved = {v: pull[v] / weight[v] if weight[v] else place[v] for v in order}
        order = sorted(order, key=moved.__getitem__)
    return [*best[:1], *best[:0:-1]]
