"""Filling the dependency tree with puzzles, and laying them out in a setting.

Nodes are filled from the leaves up. Each child guards its parent, or one of its parent's inputs, so
none can be skipped. A puzzle and its other inputs go only where the start or the puzzles below it
lead, and it reuses only tools from there, so the tree is the whole order of play. Nothing is ever
taken away, so nothing softlocks.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import TypeVar

from escape_author.games.generator.assignment import Assigner, Assignment
from escape_author.games.generator.blueprint import Blueprint, Findable, Obstacle, SceneLayout
from escape_author.games.generator.catalogue import (
    Pattern,
    PatternSet,
    PlaceSpec,
    SettingSpec,
    Size,
    draw_weight,
    fill,
)
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.shape import PuzzleNode, TreeShape

_T = TypeVar("_T")

_PASSAGE_PERCENT = 45
_ANNEX_PERCENT = 20
_HIDING_PERCENT = 25
_SHARING_PERCENT = 40
_MOST_CONTENTS = 2
_REUSE_WEIGHT = 40
_PUZZLES_PER_DISTRACTOR = 4
_RESTS_ON = {Size.LARGE: "floor", Size.BULKY: "floor", Size.FIXED: "wall"}
_PASSAGE_POSITIONS = {
    "door": "on the way to the {place}",
    "gate": "on the way to the {place}",
    "hatch": "overhead, leading up to the {place}",
    "stairs": "leading down to the {place}",
}


class DeadEndError(Exception):
    """An attempt in which no pattern that is left fits a node."""


@dataclass(eq=False)
class Subtree:
    """A filled node. `opened`, `containers` and `tools` include those of the nodes below it."""

    obstacle: Obstacle
    site: SceneLayout
    behind: list[SceneLayout]
    opened: list[SceneLayout]
    containers: list["Subtree"]
    tools: list[Findable]


class Builder:
    """One attempt at a room."""

    def __init__(self, catalogue: PatternSet, setting: SettingSpec, rng: SeededRandom) -> None:
        self.catalogue = catalogue
        self.setting = setting
        self.rng = rng
        self.assigner = Assigner(catalogue, rng)
        fixed = [place.name for place in setting.places]
        fixed += [each.name for place in setting.places for each in place.scenery]
        self.assignment = Assignment(frozenset(name.casefold() for name in fixed))
        self.sites = [SceneLayout(setting.places[0], None, locked=False)]
        self.open_at_start = list(self.sites)
        self.used: list[Pattern] = []
        self.kept: list[Findable] = []
        self.unguarded: list[Findable] = []
        self.filled: dict[PuzzleNode, Subtree] = {}

    def build(self, root: PuzzleNode, shape: TreeShape) -> Blueprint:
        for _ in range((shape.branching + 1) // 2 if shape.size > 3 else 0):
            self.open_at_start += self._annex(self.open_at_start)
        way_out = self._fill(root).obstacle
        for _ in range(shape.size // _PUZZLES_PER_DISTRACTOR):
            if found := self.assigner.distractor(self.assignment):
                self.assignment, distractor = found
                self._leave(distractor, self.sites, may_hide=False)
        opening = self.rng.choice(self.setting.openings)
        for site in self.sites:  # Else tools are listed in the order of use, and useless ones last.
            site.finds = list(self.rng.shuffled(site.finds))
        return Blueprint(self.setting, opening, tuple(self.sites), way_out)

    def _fill(self, node: PuzzleNode) -> Subtree:
        children = [self.filled.get(child) or self._fill(child) for child in node.children]
        opened = _joined(child.opened for child in children)
        containers = _joined(child.containers for child in children)
        reach = self.open_at_start + opened
        tools = [tool for child in children for tool in child.tools]
        site, obstacle, inputs = self._choose(node, children, reach, self._spare(tools))
        site.obstacles.append(obstacle)
        self.kept += (
            tool
            for tool, need in zip(obstacle.tools, obstacle.pattern.needs, strict=True)
            if need.keeps and tool not in obstacle.reused
        )
        guardians = _guardians(children, site, obstacle)
        for child, find in zip(guardians, inputs, strict=False):
            if child.behind:
                self._leave(find, child.behind, away_from=site)
            else:
                _put_inside(find, child.obstacle, child.site)
        for find in inputs[len(guardians) :]:
            self._stow(find, containers, reach, site)
        subtree = Subtree(obstacle, site, [], opened, containers, [*tools, *obstacle.tools])
        if obstacle.beyond:
            self.sites.append(SceneLayout(obstacle.beyond, site, locked=True))
            subtree.behind.append(self.sites[-1])
            if self.rng.chance(_ANNEX_PERCENT):
                subtree.behind += self._annex(subtree.behind)
            subtree.opened += subtree.behind
        else:
            subtree.containers.append(subtree)
        self.filled[node] = subtree
        return subtree

    def _stow(
        self, find: Findable, containers: list[Subtree], reach: list[SceneLayout], site: SceneLayout
    ) -> None:
        """Put away an input of the puzzle at `site` that no child has to guard."""
        roomy = [each for each in containers if _has_room(each, find)]
        if roomy and self.rng.chance(_SHARING_PERCENT):
            container = self.rng.choice(roomy)
            _put_inside(find, container.obstacle, container.site)
        else:
            self._leave(find, reach, away_from=site)

    def _spare(self, used_below: list[Findable]) -> list[Findable]:
        """The tools that a puzzle can use again without coming to depend on any further puzzle."""
        return [
            tool
            for tool in self.kept
            if tool in used_below
            or all(each in self.unguarded for each in (tool, tool.part) if each)
        ]

    def _choose(
        self,
        node: PuzzleNode,
        children: list[Subtree],
        reach: list[SceneLayout],
        spare: list[Findable],
    ) -> tuple[SceneLayout, Obstacle, tuple[Findable, ...]]:
        """A puzzle and its site, and its inputs in the order of the children that guard them."""
        for site, guards, beyond in self._placements(node, reach):
            patterns = (
                pattern
                for pattern in self._patterns(node)
                if guards in pattern.guards and site.place.suits(pattern) and self._is_new(pattern)
            )
            for pattern in self.rng.shuffled(
                patterns, lambda p: draw_weight(p) * self._boost(p, spare)
            ):
                place = {"place": beyond.name if beyond else ""}
                usual = f"{beyond.name} {guards}" if beyond else self.setting.exit
                name = fill(pattern.item, place) or usual
                least = sum(site not in child.behind for child in children)
                made = self._assign(node, pattern, name, least, spare)
                if made is None:
                    continue
                inputs = self._match(made[1], _guardians(children, site, made[1]))
                if inputs is not None:
                    self.assignment, obstacle = made
                    self.used.append(pattern)
                    obstacle.beyond = beyond
                    obstacle.position = fill(self._stand(pattern, guards, site), place)
                    return site, obstacle, inputs
        raise DeadEndError

    def _patterns(self, node: PuzzleNode) -> Iterable[Pattern]:
        return self.catalogue.patterns.values()

    def _assign(
        self, node: PuzzleNode, pattern: Pattern, name: str, least: int, spare: list[Findable]
    ) -> tuple[Assignment, Obstacle] | None:
        return self.assigner.obstacle(self.assignment, pattern, name, least, spare)

    def _placements(
        self, node: PuzzleNode, reach: list[SceneLayout]
    ) -> Iterator[tuple[SceneLayout, str, PlaceSpec | None]]:
        """Where a puzzle could stand, what it would guard, and the place beyond; best first."""
        if node.level == 1:
            yield self.sites[0], "exit", None
            return
        sites = self._emptiest_first(reach)
        containers = [(site, "container", None) for site in sites]
        passages = [
            (site, place.entrance, place)
            for site in sites
            for place in self.rng.shuffled(self._next_to(site))
        ]
        groups = (passages, containers)
        for group in groups if self.rng.chance(_PASSAGE_PERCENT) else groups[::-1]:
            yield from group

    def _match(self, obstacle: Obstacle, guardians: list[Subtree]) -> tuple[Findable, ...] | None:
        for inputs in permutations(self.rng.shuffled(obstacle.inputs)):
            pairs = zip(guardians, inputs, strict=False)
            if all(_can_guard(child, find) for child, find in pairs):
                return inputs
        return None

    def _boost(self, pattern: Pattern, spare: list[Findable]) -> int:
        """For scarce kinds: reuse, the first code, the first lock of parts, and local patterns."""
        if any(need.keeps and t.name in need.objects for need in pattern.needs for t in spare):
            return _REUSE_WEIGHT
        if pattern.code:
            return 2 if any(each.code for each in self.used) else 9
        if len(pattern.needs) > 1:
            return 2 if any(len(each.needs) > 1 for each in self.used) else 5
        if pattern.settings:
            return 3 + 12 // len(pattern.settings)
        local = 3 * sum(place.suits(pattern) for place in self.setting.places)
        return 9 if local <= len(self.setting.places) else 3

    def _is_new(self, pattern: Pattern) -> bool:
        return not any(pattern is each for each in self.used)

    def _leave(
        self,
        find: Findable,
        sites: list[SceneLayout],
        away_from: SceneLayout | None = None,
        *,
        may_hide: bool = True,
    ) -> None:
        """Put something where no puzzle guards it: in plain sight, or in a hiding place."""
        ranked = self._emptiest_first(sites, away_from)
        if find.is_clue:
            ranked.sort(key=lambda site: "outdoors" in site.place.tags)
        site = ranked[0]
        if site in self.open_at_start:
            self.unguarded.append(find)
        if may_hide and self.rng.chance(_HIDING_PERCENT) and self._hide(find, site):
            return
        find.position = self._spot(site, _RESTS_ON.get(find.thing.size, "surface"))
        site.finds.append(find)

    def _hide(self, find: Findable, site: SceneLayout) -> bool:
        for pattern in self.rng.shuffled(self.catalogue.hiding_places.values(), draw_weight):
            if pattern.holds < find.thing.size or not site.place.suits(pattern):
                continue
            if made := self.assigner.obstacle(self.assignment, pattern, pattern.item, 0):
                self.assignment, cover = made
                cover.position = self._stand(pattern, "container", site)
                site.obstacles.append(cover)
                _put_inside(find, cover, site)
                return True
        return False

    def _annex(self, sites: list[SceneLayout]) -> list[SceneLayout]:
        """One more place that is open to whoever gets to `sites`, if there is one."""
        ways = [(s, place) for s in sites for place in self._next_to(s) if place.entrance == "door"]
        if not ways:
            return []
        parent, place = self.rng.choice(ways)
        self.sites.append(SceneLayout(place, parent, locked=False))
        return [self.sites[-1]]

    def _next_to(self, site: SceneLayout) -> list[PlaceSpec]:
        taken = [each.place for each in self.sites]
        return [p for p in self.setting.places if site.name in p.parents and p not in taken]

    def _emptiest_first(
        self, sites: list[SceneLayout], avoid: SceneLayout | None = None
    ) -> list[SceneLayout]:
        def crowding(site: SceneLayout) -> int:
            # The start also has the way out, which is placed last.
            return site.crowding + (site is self.sites[0]) + 2 * (site is avoid)

        return sorted(self.rng.shuffled(sites), key=crowding)

    def _stand(self, pattern: Pattern, guards: str, site: SceneLayout) -> str:
        if guards == "exit":
            return "between you and the outside world"
        return (
            pattern.position or _PASSAGE_POSITIONS.get(guards) or self._spot(site, pattern.stands)
        )

    def _spot(self, site: SceneLayout, stands: str) -> str:
        if stands == "wall":
            return "on the wall"
        taken = [each.position for each in site.obstacles] + [each.position for each in site.finds]
        spots = site.place.floor if stands == "floor" else site.place.surfaces
        return min(self.rng.shuffled(spots), key=taken.count)


def _joined(lists: Iterable[list[_T]]) -> list[_T]:
    """Each once, even if two nodes share a child."""
    return list(dict.fromkeys(each for some in lists for each in some))


def _guardians(children: list[Subtree], site: SceneLayout, obstacle: Obstacle) -> list[Subtree]:
    """The children that guard an input each. If inputs are short, not one that guards the site."""
    short = len(obstacle.inputs) < len(children)
    return [child for child in children if not (short and site in child.behind)]


def _can_guard(child: Subtree, find: Findable) -> bool:
    if child.behind:
        return not find.is_clue or any("indoors" in site.place.tags for site in child.behind)
    return find.thing.size <= child.obstacle.pattern.holds


def _has_room(container: Subtree, find: Findable) -> bool:
    return len(container.obstacle.contents) < _MOST_CONTENTS and _can_guard(container, find)


def _put_inside(find: Findable, container: Obstacle, site: SceneLayout) -> None:
    find.position, find.hidden = container.pattern.inside, True
    container.contents.append(find)
    site.finds.append(find)
