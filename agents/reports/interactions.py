"""Two-by-two designs among the rows, and whether their two changes interact."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations

from escape_author.agents.players.roster import WITHOUT_A_MODEL
from escape_author.agents.reports.comparisons import Tested, adjust
from escape_author.agents.reports.intervals import contrast, one_sample_test
from escape_author.agents.reports.metrics import Metric
from escape_author.agents.reports.rows import Row, setting_in_words, shared_rooms
from escape_author.agents.settings import Settings

_WEIGHTS = (1, -1, -1, 1)

_Factors = dict[str, str]


@dataclass(frozen=True, eq=False)
class Interaction(Tested):
    """`rows` have neither change, the first, the second and both. `differences` are the effect of
    the first change given the second, minus its effect alone: 0 if the two effects simply add."""

    rows: tuple[Row, ...]
    changes: tuple[str, ...]


def interactions(rows: Sequence[Row], ranking: Sequence[Metric]) -> list[Interaction]:
    found = []
    for cells, changes in _designs([row for row in rows if row.agent not in WITHOUT_A_MODEL]):
        rooms, differences = shared_rooms(cells), {}
        for metric in ranking:
            terms = [
                (w, row.samples(metric, rooms)) for w, row in zip(_WEIGHTS, cells, strict=True)
            ]
            if test := one_sample_test(contrast(terms).values()):
                differences[metric] = test
        found += [Interaction(differences, cells, changes)] if differences else []
    adjust(found, ranking)
    return found


def _designs(rows: list[Row]) -> Iterator[tuple[tuple[Row, ...], tuple[str, ...]]]:
    """Four rows that cross two changes, where no fifth differs from them only in those factors."""
    factors = {row: _factors(row) for row in rows}
    usual = {name: json.dumps(value) for name, value in asdict(Settings()).items()}
    rows = sorted(rows, key=lambda row: -len(factors[row].items() & usual.items()))
    seen = set()

    def changed(base: Row, row: Row) -> _Factors:
        return {name: value for name, value in factors[row].items() if value != factors[base][name]}

    for base in rows:
        changes = {row: changed(base, row) for row in rows}
        for first, second in combinations((row for row in rows if changes[row]), 2):
            one, other = changes[first], changes[second]
            if one.keys() & other.keys():
                continue
            cells = [row for row in rows if changes[row].keys() <= one.keys() | other.keys()]
            both = [row for row in cells if changes[row] == one | other]
            if len(cells) == len(_WEIGHTS) and both and frozenset(cells) not in seen:
                seen.add(frozenset(cells))
                yield (base, first, second, both[0]), (_in_words(one), _in_words(other))


def _factors(row: Row) -> _Factors:
    prompts = ", ".join(row.values("custom_prompts")) or "bundled"
    own = {"agent": row.agent, "model": row.model, "prompts": prompts}
    settings = asdict(row.run.played_under()) | {"revision": row.revision}
    return {name: json.dumps(value) for name, value in (own | settings).items()}


def _in_words(change: _Factors) -> str:
    return ", ".join(setting_in_words(name, json.loads(value)) for name, value in change.items())
