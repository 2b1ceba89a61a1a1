"""What a room of each tier holds, and the order in which its puzzles open."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from escape_author.games.generator.catalogue import Split
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.shape import PuzzleNode, Shape

Role = Literal["obstacle", "code", "mechanism", "spread mechanism", "resource", "timer"]

KINDS: dict[Split, dict[str, tuple[str, ...]]] = {
    "train": {
        "code": ("ordering", "arithmetic", "substitution", "route"),
        "mechanism": ("dials", "register"),
        "spread mechanism": ("register",),
        "resource": ("jugs",),
        "timer": ("deadlines",),
        "false note": ("superseded",),
    },
    "test": {
        "code": ("matching", "guesses", "shift", "reshuffle"),
        "mechanism": ("tiles", "gauges"),
        "spread mechanism": ("tiles",),
        "resource": ("trades",),
        "timer": ("refills",),
        "false note": ("forged",),
    },
}


class Tier(NamedTuple):
    """Each of the `stages` needs the one before, and a number stands for so many stock obstacles.

    Some note of each code is at least `distance` moves from its lock. So many codes have
    `false_notes`, each machine's part has so many `lookalikes`, and there are `flawed_tools`.
    """

    stages: tuple[Role | int, ...]
    distance: int
    false_notes: int
    lookalikes: int
    flawed_tools: int


_OPENING: tuple[Role | int, ...] = (2, "code", "mechanism")
_FINALE: tuple[Role | int, ...] = (
    "code",
    "resource",
    1,
    "code",
    "spread mechanism",
    "code",
    "timer",
)
TIERS = {
    1: Tier((1, "code", "mechanism"), 1, 0, 0, 0),
    2: Tier((*_OPENING, 1, "resource"), 1, 0, 1, 1),
    3: Tier((*_OPENING, 1, "code", "timer"), 2, 1, 1, 1),
    4: Tier((2, *_FINALE), 2, 2, 1, 2),
    5: Tier((*_OPENING, 2, *_FINALE), 3, 4, 2, 2),
}


@dataclass(eq=False)
class Stage(PuzzleNode):
    """A puzzle's place in the order. Stock obstacles side by side share their child."""

    role: Role = "obstacle"
    kind: str = ""


def plan_stages(rng: SeededRandom, tier: Tier, split: Split) -> tuple[list[Stage], Shape]:
    """Every puzzle, with the way out last. No kind comes twice."""
    stages: list[Stage] = []
    before: list[Stage] = []
    machines: list[Stage] = []
    for number, each in enumerate(tier.stages):
        level = len(tier.stages) - number
        if isinstance(each, int):
            added = [Stage(level, [*before]) for _ in range(each)]
        elif each == "code":
            added = [Stage(level, [*before], each)]
        else:
            # A proof counts every code as known. So after one, a machine also takes a part from
            # the machine before, or the proof would have to try the states of both together.
            earlier = machines[-1:] if before[0].role == "code" else []
            added = [Stage(level, [*before, *earlier], each)]
            machines += added
        stages += added
        before = added
    for stage in reversed(stages):  # A spread mechanism has the fewest kinds to choose from.
        if stage.role != "obstacle":
            taken = [each.kind for each in stages]
            stage.kind = rng.choice(
                [each for each in KINDS[split][stage.role] if each not in taken]
            )
    branching = max(each for each in tier.stages if isinstance(each, int))
    return stages, Shape(len(stages), len(tier.stages), branching)
