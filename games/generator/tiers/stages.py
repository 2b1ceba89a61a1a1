"""What a room of each tier holds, and the order in which its puzzles open."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from escape_author.games.generator.catalogue import Split
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.shape import PuzzleNode, TreeShape

Role = Literal["obstacle", "code", "search", "mechanism", "spread mechanism", "resource", "timer"]

KINDS: dict[Split, dict[str, tuple[str, ...]]] = {
    "train": {
        "code": ("ordering", "arithmetic", "substitution", "route"),
        "search": ("ledger",),
        "mechanism": ("dials", "register"),
        "spread mechanism": ("register",),
        "resource": ("jugs",),
        "timer": ("deadlines",),
        "false note": ("superseded",),
    },
    "test": {
        "code": ("matching", "guesses", "shift", "reshuffle"),
        "search": ("manoeuvres",),
        "mechanism": ("tiles", "gauges"),
        "spread mechanism": ("tiles",),
        "resource": ("trades",),
        "timer": ("refills",),
        "false note": ("forged",),
    },
}


class Tier(NamedTuple):
    """Each of the `stages` needs the one before, and a number stands for so many stock obstacles.

    Some note of each code is at least `distance` moves from its lock, and a printer's winder just
    so many. The other fields count the decoys: `lookalikes` for each machine, the rest in all.
    """

    stages: tuple[Role | int, ...]
    distance: int
    false_notes: int
    lookalikes: int
    flawed_tools: int


_CODES = ("code", "search")
_OPENING: tuple[Role | int, ...] = (2, "code", "mechanism", 1)
TIERS = {
    1: Tier((1, "code", "mechanism"), 1, 0, 0, 0),
    2: Tier((*_OPENING, "resource"), 1, 0, 1, 1),
    3: Tier((*_OPENING, "search", "timer"), 2, 1, 1, 1),
    4: Tier((2, "code", "resource", 1, "code", "spread mechanism", "search", "timer"), 3, 2, 1, 2),
    5: Tier(
        (*_OPENING, "code", "resource", "search", "spread mechanism", "search", "timer"), 3, 2, 2, 2
    ),
}


@dataclass(eq=False)
class StageNode(PuzzleNode):
    """A puzzle's place in the order. Stock obstacles side by side share their child."""

    role: Role = "obstacle"
    kind: str = ""


def plan_stages(rng: SeededRandom, tier: Tier, split: Split) -> tuple[list[StageNode], TreeShape]:
    """Every puzzle, with the way out last. A kind comes twice only if it must."""
    stages: list[StageNode] = []
    before: list[StageNode] = []
    machines: list[StageNode] = []
    for number, each in enumerate(tier.stages):
        level = len(tier.stages) - number
        if isinstance(each, int):
            added = [StageNode(level, [*before]) for _ in range(each)]
        elif each in _CODES:
            added = [StageNode(level, [*before], each)]
        else:
            # A proof counts every code as known. So after one, a machine also takes a part from
            # the machine before, or the proof would have to try the states of both together.
            earlier = machines[-1:] if before[0].role in _CODES else []
            added = [StageNode(level, [*before, *earlier], each)]
            machines += added
        stages += added
        before = added
    for stage in reversed(stages):  # A spread mechanism has the fewest kinds to choose from.
        if stage.role != "obstacle":
            taken = [each.kind for each in stages]
            stage.kind = min(rng.shuffled(KINDS[split][stage.role]), key=taken.count)
    branching = max(each for each in tier.stages if isinstance(each, int))
    return stages, TreeShape(len(stages), len(tier.stages), branching)
