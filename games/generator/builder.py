"""Filling a tree of slots with puzzles, and laying them out in a setting.

Slots are filled from the leaves up. Each feeder keeps back the puzzle that it feeds, or one of its
inputs, so none can be skipped. A puzzle and its other inputs go only where the start or the puzzles
below it lead, and it reuses only tools from there, so the tree is the whole order of play. Nothing
is ever taken away, so nothing softlocks.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from escape_author.games.generator.assignment import Cast, Caster
from escape_author.games.generator.blueprint import Blueprint, Find, Obstacle, Site
from escape_author.games.generator.catalogue import (
    Catalogue,
    Pattern,
    Place,
    Setting,
    Size,
    favour,
    fill,
)
from escape_author.games.generator.rng import Dice
from escape_author.games.generator.shape import Shape, Slot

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
    """An attempt in which no pattern that is left fits a slot."""


@dataclass
class _Branch:
    """A filled slot. `opened`, `containers` and `tools` include those of the slots below it."""

    obstacle: Obstacle
    site: Site
    behind: list[Site]
    opened: list[Site]
    containers: list["_Branch"]
    tools: list[Find]


class Builder:
    """One attempt at a room."""

    def __init__(self, catalogue: Catalogue, setting: Setting, dice: Dice) -> None:
        self.catalogue = catalogue
        self.setting = setting
        self.dice = dice
        self.caster = Caster(catalogue, dice)
        fixed = [place.name for place in setting.places]
        fixed += [each.name for place in setting.places for each in place.scenery]
        self.cast = Cast(frozenset(name.casefold() for name in fixed))
        self.sites = [Site(setting.places[0], None, locked=False)]
        self.open_at_start = list(self.sites)
        self.used: list[Pattern] = []
        self.kept: list[Find] = []
        self.unguarded: list[Find] = []

    def build(self, root: Slot, shape: Shape) -> Blueprint:
        for _ in range((shape.branching + 1) // 2 if shape.size > 3 else 0):
            self.open_at_start += self._annex(self.open_at_start)
        way_out = self._fill(root).obstacle
        for _ in range(shape.size // _PUZZLES_PER_DISTRACTOR):
            if found := self.caster.distractor(self.cast):
                self.cast, distractor = found
                self._leave(distractor, self.sites, may_hide=False)
        opening = self.dice.pick(self.setting.openings)
        for site in self.sites:  # Else tools are listed in the order of use, and useless ones last.
            site.finds = list(self.dice.deal(site.finds))
        return Blueprint(self.setting, opening, tuple(self.sites), way_out)

    def _fill(self, slot: Slot) -> _Branch:
        feeders = [self._fill(feeder) for feeder in slot.feeders]
        opened = [site for feeder in feeders for site in feeder.opened]
        containers = [container for feeder in feeders for container in feeder.containers]
        reach = self.open_at_start + opened
        tools = [tool for feeder in feeders for tool in feeder.tools]
        site, obstacle, inputs = self._choose(slot, feeders, reach, self._spare(tools))
        site.obstacles.append(obstacle)
        self.kept += (
            tool
            for tool, need in zip(obstacle.tools, obstacle.pattern.needs, strict=True)
            if need.keeps and tool not in obstacle.reused
        )
        keepers = _keepers(feeders, site, obstacle)
        for feeder, find in zip(keepers, inputs, strict=False):
            if feeder.behind:
                self._leave(find, feeder.behind, away_from=site)
            else:
                _put_inside(find, feeder.obstacle, feeder.site)
        for find in inputs[len(keepers) :]:
            roomy = [each for each in containers if _has_room(each, find)]
            if roomy and self.dice.chance(_SHARING_PERCENT):
                container = self.dice.pick(roomy)
                _put_inside(find, container.obstacle, container.site)
            else:
                self._leave(find, reach, away_from=site)
        branch = _Branch(obstacle, site, [], opened, containers, [*tools, *obstacle.tools])
        if obstacle.beyond:
            self.sites.append(Site(obstacle.beyond, site, locked=True))
            branch.behind.append(self.sites[-1])
            if self.dice.chance(_ANNEX_PERCENT):
                branch.behind += self._annex(branch.behind)
            branch.opened += branch.behind
        else:
            branch.containers.append(branch)
        return branch

    def _spare(self, used_below: list[Find]) -> list[Find]:
        """The tools that a puzzle can use again without coming to depend on any further puzzle."""
        return [
            tool
            for tool in self.kept
            if tool in used_below
            or all(each in self.unguarded for each in (tool, tool.part) if each)
        ]

    def _choose(
        self, slot: Slot, feeders: list[_Branch], reach: list[Site], spare: list[Find]
    ) -> tuple[Site, Obstacle, tuple[Find, ...]]:
        """A puzzle and its site, and its inputs in the order of the feeders that will keep them."""
        for site, guards, beyond in self._openings(slot, reach):
            patterns = (
                pattern
                for pattern in self.catalogue.patterns.values()
                if guards in pattern.guards and site.place.suits(pattern) and self._is_new(pattern)
            )
            for pattern in self.dice.deal(patterns, lambda each: self._weight(each, spare)):
                place = {"place": beyond.name if beyond else ""}
                usual = f"{beyond.name} {guards}" if beyond else self.setting.exit
                name = fill(pattern.item, place) or usual
                least = sum(site not in feeder.behind for feeder in feeders)
                made = self.caster.obstacle(self.cast, pattern, name, least, spare)
                if made is None:
                    continue
                inputs = self._match(made[1], _keepers(feeders, site, made[1]))
                if inputs is not None:
                    self.cast, obstacle = made
                    self.used.append(pattern)
                    obstacle.beyond = beyond
                    obstacle.position = fill(self._stand(pattern, guards, site), place)
                    return site, obstacle, inputs
        raise DeadEndError

    def _openings(self, slot: Slot, reach: list[Site]) -> Iterator[tuple[Site, str, Place | None]]:
        """Where a puzzle could stand, what it would guard, and the place beyond; best first."""
        if slot.level == 1:
            yield self.sites[0], "exit", None
            return
        sites = self._emptiest_first(reach)
        containers = [(site, "container", None) for site in sites]
        passages = [
            (site, place.entrance, place)
            for site in sites
            for place in self.dice.deal(self._next_to(site))
        ]
        groups = (passages, containers)
        for group in groups if self.dice.chance(_PASSAGE_PERCENT) else groups[::-1]:
            yield from group

    def _match(self, obstacle: Obstacle, keepers: list[_Branch]) -> tuple[Find, ...] | None:
        for inputs in permutations(self.dice.deal(obstacle.inputs)):
            pairs = zip(keepers, inputs, strict=False)
            if all(_can_keep(feeder, find) for feeder, find in pairs):
                return inputs
        return None

    def _weight(self, pattern: Pattern, spare: list[Find]) -> int:
        """Scarce kinds get a boost: reuse, the first code and lock of parts, and local colour."""
        if any(need.keeps and t.name in need.objects for need in pattern.needs for t in spare):
            return favour(pattern) * _REUSE_WEIGHT
        if pattern.code:
            return favour(pattern) * (2 if any(each.code for each in self.used) else 9)
        if len(pattern.needs) > 1:
            return favour(pattern) * (2 if any(len(each.needs) > 1 for each in self.used) else 5)
        if pattern.settings:
            return favour(pattern) * (3 + 12 // len(pattern.settings))
        local = 3 * sum(place.suits(pattern) for place in self.setting.places)
        return favour(pattern) * (9 if local <= len(self.setting.places) else 3)

    def _is_new(self, pattern: Pattern) -> bool:
        return not any(pattern is each for each in self.used)

    def _leave(
        self, find: Find, sites: list[Site], away_from: Site | None = None, *, may_hide: bool = True
    ) -> None:
        """Put something where no puzzle guards it: in plain sight, or in a hiding place."""
        ranked = self._emptiest_first(sites, away_from)
        if find.is_clue:
            ranked.sort(key=lambda site: "outdoors" in site.place.tags)
        site = ranked[0]
        if site in self.open_at_start:
            self.unguarded.append(find)
        if may_hide and self.dice.chance(_HIDING_PERCENT) and self._hide(find, site):
            return
        find.position = self._spot(site, _RESTS_ON.get(find.thing.size, "surface"))
        site.finds.append(find)

    def _hide(self, find: Find, site: Site) -> bool:
        for pattern in self.dice.deal(self.catalogue.hiding_places.values(), favour):
            if pattern.holds < find.thing.size or not site.place.suits(pattern):
                continue
            if made := self.caster.obstacle(self.cast, pattern, pattern.item, 0):
                self.cast, cover = made
                cover.position = self._stand(pattern, "container", site)
                site.obstacles.append(cover)
                _put_inside(find, cover, site)
                return True
        return False

    def _annex(self, sites: list[Site]) -> list[Site]:
        """One more place that is open to whoever gets to `sites`, if there is one."""
        ways = [(s, place) for s in sites for place in self._next_to(s) if place.entrance == "door"]
        if not ways:
            return []
        parent, place = self.dice.pick(ways)
        self.sites.append(Site(place, parent, locked=False))
        return [self.sites[-1]]

    def _next_to(self, site: Site) -> list[Place]:
        taken = [each.place for each in self.sites]
        return [p for p in self.setting.places if site.name in p.parents and p not in taken]

    def _emptiest_first(self, sites: list[Site], avoid: Site | None = None) -> list[Site]:
        def crowding(site: Site) -> int:
            # The start also has the way out, which is placed last.
            return site.crowding + (site is self.sites[0]) + 2 * (site is avoid)

        return sorted(self.dice.deal(sites), key=crowding)

    def _stand(self, pattern: Pattern, guards: str, site: Site) -> str:
        if guards == "exit":
            return "between you and the outside world"
        return (
            pattern.position or _PASSAGE_POSITIONS.get(guards) or self._spot(site, pattern.stands)
        )

    def _spot(self, site: Site, stands: str) -> str:
        if stands == "wall":
            return "on the wall"
        taken = [each.position for each in site.obstacles] + [each.position for each in site.finds]
        spots = site.place.floor if stands == "floor" else site.place.surfaces
        return min(self.dice.deal(spots), key=taken.count)


def _keepers(feeders: list[_Branch], site: Site, obstacle: Obstacle) -> list[_Branch]:
    """The feeders that hold an input each. If inputs are short, not one that shuts off the site."""
    short = len(obstacle.inputs) < len(feeders)
    return [feeder for feeder in feeders if not (short and site in feeder.behind)]


def _can_keep(feeder: _Branch, find: Find) -> bool:
    if feeder.behind:
        return not find.is_clue or any("indoors" in site.place.tags for site in feeder.behind)
    return find.thing.size <= feeder.obstacle.pattern.holds


def _has_room(container: _Branch, find: Find) -> bool:
    return len(container.obstacle.contents) < _MOST_CONTENTS and _can_keep(container, find)


def _put_inside(find: Find, container: Obstacle, site: Site) -> None:
    find.position, find.hidden = container.pattern.inside, True
    container.contents.append(find)
    site.finds.append(find)
