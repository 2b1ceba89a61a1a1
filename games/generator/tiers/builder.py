"""Laying out the stages of a tier: notes far from their locks, controls, and decoys."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from escape_author.games.generator.assignment import Assignment
from escape_author.games.generator.blueprint import Blueprint, Findable, Obstacle, SceneLayout
from escape_author.games.generator.builder import Builder, DeadEndError, Subtree
from escape_author.games.generator.catalogue import (
    Pattern,
    PatternSet,
    SettingSpec,
    Size,
    Thing,
    ToolNeed,
)
from escape_author.games.generator.loading import built_in_file
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.shape import PuzzleNode, TreeShape
from escape_author.games.generator.tiers.puzzles import (
    CodePuzzle,
    MachinePuzzle,
    PlacedMachine,
    Printer,
)
from escape_author.games.generator.tiers.stages import StageNode, Tier
from escape_author.games.generator.tiers.themes import Phrases, section

_HOUSINGS = Path(__file__).resolve().parent / "themes" / "housings.yaml"
_FITTING = ToolNeed("", (), (), keeps=False)
_SCENES_OF_A_SPREAD = 3


class TierBuilder(Builder):
    """One attempt at a room. A stage that has none of the `puzzles` gets a stock obstacle."""

    def __init__(
        self,
        catalogue: PatternSet,
        setting: SettingSpec,
        rng: SeededRandom,
        tier: Tier,
        puzzles: Mapping[PuzzleNode, CodePuzzle | MachinePuzzle],
    ) -> None:
        super().__init__(catalogue, setting, rng)
        self.tier, self.puzzles = tier, puzzles
        self.machines: dict[Obstacle, PlacedMachine] = {}
        self.printers: list[Printer] = []
        self._flaws_owed = tier.flawed_tools
        for puzzle in puzzles.values():
            self._extend(self.assignment.with_names(*puzzle.names))
            if isinstance(puzzle, MachinePuzzle):
                for thing in puzzle.parts + puzzle.lookalikes:
                    self._extend(self.assignment.with_thing(thing))

    def build(self, root: PuzzleNode, shape: TreeShape) -> Blueprint:
        self.open_at_start += self._annex(self.open_at_start)
        blueprint = super().build(root, shape)
        needed = {find for obstacle in blueprint.obstacles for find in obstacle.inputs}
        finds = {find for site in self.sites for find in site.finds}
        return replace(blueprint, skipped=frozenset(finds - needed))

    def _patterns(self, node: PuzzleNode) -> Iterable[Pattern]:
        puzzle = self.puzzles.get(node)
        if isinstance(puzzle, MachinePuzzle):
            housings = built_in_file(_HOUSINGS).patterns.values()
            return [each for each in housings if each.code == "machine"]
        takes = puzzle.takes if puzzle else ""
        return [each for each in self.catalogue.patterns.values() if each.code == takes]

    def _assign(
        self, node: PuzzleNode, pattern: Pattern, name: str, least: int, spare: list[Findable]
    ) -> tuple[Assignment, Obstacle] | None:
        puzzle = self.puzzles.get(node)
        if puzzle is None:
            return super()._assign(node, pattern, name, least, spare)
        grown = self.assignment.with_thing(Thing(name, name, "", Size.FIXED, pattern.traits))
        if isinstance(puzzle, CodePuzzle):
            obstacle = Obstacle(pattern, name, code=puzzle.code(name))
        else:
            parts = tuple(map(Findable, puzzle.parts))
            obstacle = Obstacle(replace(pattern, needs=(_FITTING,) * len(parts)), name, parts)
        obstacle.replies |= puzzle.replies
        return (grown, obstacle) if grown else None

    def _match(self, obstacle: Obstacle, guardians: list[Subtree]) -> tuple[Findable, ...] | None:
        """The part that goes in first comes from the last child, which is the machine before."""
        is_machine = obstacle.pattern.code == "machine"
        return obstacle.tools[::-1] if is_machine else super()._match(obstacle, guardians)

    def _fill(self, node: PuzzleNode) -> Subtree:
        subtree = super()._fill(node)
        obstacle, site, puzzle = subtree.obstacle, subtree.site, self.puzzles.get(node)
        reach = [s for s in self.open_at_start + subtree.opened if s not in subtree.behind]
        if isinstance(puzzle, CodePuzzle):
            self._check_distance(obstacle, site)
            site.finds.append(notice := puzzle.notice(obstacle.name))
            if code := obstacle.code:
                obstacle.code = replace(code, clues=(notice, *code.clues))
            if puzzle.for_sale:
                far = [each for each in reach if distance(site, each) == self.tier.distance]
                if not far:
                    raise DeadEndError
                self.printers.append(Printer(puzzle, obstacle.name, site, self.rng.choice(far)))
            decoys = [Findable(each, clue_to=obstacle.name) for each in puzzle.false_notes]
        elif puzzle and isinstance(node, StageNode):
            sites = self._control_sites(node, len(puzzle.controls), site, reach)
            self.machines[obstacle] = PlacedMachine(puzzle, [*sites, site])
            decoys = list(map(Findable, puzzle.lookalikes))
        else:
            decoys = self._flawed_tool(obstacle)
        for decoy in decoys:
            self._leave(decoy, reach, may_hide=False)
        return subtree

    def _stow(
        self, find: Findable, containers: list[Subtree], reach: list[SceneLayout], site: SceneLayout
    ) -> None:
        """A note goes where its lock has none yet, and as far away as the tier asks."""

        def rank(there: SceneLayout) -> tuple[bool, int]:
            has_one = any(each.clue_to == find.clue_to for each in there.finds)
            return has_one, -min(distance(site, there), self.tier.distance)

        if find.is_clue:
            best = min(map(rank, reach))
            self._leave(find, [each for each in reach if rank(each) == best])
        else:
            super()._stow(find, containers, reach, site)

    def _check_distance(self, obstacle: Obstacle, site: SceneLayout) -> None:
        notes = obstacle.inputs
        scenes = [each for each in self.sites if any(note in each.finds for note in notes)]
        farthest = max(distance(site, each) for each in scenes)
        is_near = farthest < min(self.tier.distance, len(self.filled) - 1)
        if is_near or len(scenes) < min(len(notes), 3):
            raise DeadEndError

    def _control_sites(
        self, stage: StageNode, count: int, site: SceneLayout, reach: list[SceneLayout]
    ) -> list[SceneLayout]:
        others = [each for each in self.rng.shuffled(reach) if each is not site]
        if stage.role == "timer":
            sites = [site, *others[: count - 1]]
        elif stage.role == "spread mechanism":
            nearest = sorted(others, key=lambda each: distance(site, each))
            sites = [site] * (count - _SCENES_OF_A_SPREAD + 1) + nearest[: _SCENES_OF_A_SPREAD - 1]
        else:
            sites = [site] * count
        if len(sites) < count:
            raise DeadEndError
        return sites

    def _flawed_tool(self, obstacle: Obstacle) -> list[Findable]:
        """Another object for one of its needs, unfinished, in a room with nothing to finish it."""
        present = self.assignment.things
        for need in obstacle.pattern.needs if self._flaws_owed else ():
            for name in filter(self.catalogue.crafts.__contains__, need.objects):
                craft = self.catalogue.crafts[name]
                thing = replace(self.catalogue.objects[name], desc=craft.before)
                named = self.assignment.with_names(name)
                rivals = (n.invites(thing) for n in self.assignment.needs if n is not need)
                if named and not any(rivals) and not any(map(craft.need.invites, present)):
                    needs = (*named.needs, craft.need)
                    self.assignment = replace(named, things=(*present, thing), needs=needs)
                    self._flaws_owed -= 1
                    reply = Phrases(section("props")).say("flawed tool", tool=name)
                    obstacle.replies[f"apply, {name}"] = reply
                    return [Findable(thing)]
        return []

    def _extend(self, assignment: Assignment | None) -> None:
        if assignment is None:
            raise DeadEndError
        self.assignment = assignment


def distance(a: SceneLayout, b: SceneLayout) -> int:
    """The scenes form a tree."""
    return len(_lineage(a) ^ _lineage(b))


def _lineage(site: SceneLayout | None) -> set[SceneLayout]:
    return {site} | _lineage(site.parent) if site else set()
