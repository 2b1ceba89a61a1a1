"""A room of a tier, from its seed to its text."""

from collections.abc import Iterator

from escape_author.engine.errors import UsageError
from escape_author.games.generator.blueprint import Blueprint
from escape_author.games.generator.builder import DeadEndError
from escape_author.games.generator.catalogue import PatternSet, SettingSpec, Split
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.shape import PuzzleNode, TreeShape
from escape_author.games.generator.tiers.builder import TierBuilder, distance
from escape_author.games.generator.tiers.puzzles import CodePuzzle, MachinePuzzle
from escape_author.games.generator.tiers.stages import KINDS, TIERS, StageNode, plan_stages
from escape_author.games.generator.tiers.themes import Phrases, draw_themes, section
from escape_author.games.generator.tiers.writer import write_room

_LAYOUTS = 1000
_WIRINGS = 300


def design_tier(
    catalogue: PatternSet, setting: SettingSpec, tier: int, split: Split | None, seed: int
) -> tuple[Blueprint, TreeShape, tuple[str, ...], str]:
    """The room, its shape, the kinds of its puzzles, and its text."""
    split = split or "train"
    rng = SeededRandom(seed, f"tier {tier} {split}")
    stages, shape = plan_stages(rng, TIERS[tier], split)
    puzzles = _pose(rng, stages, tier, split)
    for _ in range(_LAYOUTS):
        try:
            builder = TierBuilder(catalogue, setting, rng, TIERS[tier], puzzles)
            blueprint = builder.build(stages[-1], shape)
            _wire(rng, builder)
        except DeadEndError:
            continue
        kinds = tuple(stage.kind for stage in stages if stage.kind)
        return blueprint, shape, kinds, write_room(blueprint, builder.machines, builder.printers)
    raise UsageError(
        f"the setting '{setting.name}' does not make a fair room of tier {tier}; "
        "choose a lower tier, or add places"
    )


def _pose(
    rng: SeededRandom, stages: list[StageNode], tier: int, split: Split
) -> dict[PuzzleNode, CodePuzzle | MachinePuzzle]:
    papers, parts = (rng.shuffled(section("props")[key]) for key in ("papers", "parts"))
    codes = [stage for stage in stages if stage.role == "code"]
    misleading = rng.sample(codes, TIERS[tier].false_notes)
    puzzles: dict[PuzzleNode, CodePuzzle | MachinePuzzle] = {}
    themes: dict[str, Iterator[Phrases]] = {}
    for stage in stages:
        if stage.role in ("code", "search"):
            theme = next(themes.setdefault(stage.kind, draw_themes(rng, "codes", stage.kind)))
            decoy = rng.choice(KINDS[split]["false note"]) if stage in misleading else None
            puzzles[stage] = CodePuzzle(rng, stage.kind, theme, tier, papers, decoy)
        elif stage.kind:
            lacking = [next(parts) for _ in stage.children]
            puzzles[stage] = MachinePuzzle(rng, stage.kind, tier, lacking, TIERS[tier].lookalikes)
    return puzzles


def _wire(rng: SeededRandom, builder: TierBuilder) -> None:
    """What a machine asks for depends on the walks between its controls, so it comes last."""
    for obstacle, machine in builder.machines.items():
        sites, puzzle = machine.sites, machine.puzzle
        distances = [[distance(a, b) for b in sites] for a in sites]
        attempts = (puzzle.workings(rng, obstacle.name, distances) for _ in range(_WIRINGS))
        if not (workings := next(filter(None, attempts), None)):
            raise DeadEndError
        machine.workings = workings
        names = [*puzzle.controls, obstacle.name]
        obstacle.clicks = [(sites[number].name, names[number]) for number in (*workings.route, -1)]
