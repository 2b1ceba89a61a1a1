"""Generating a room from a seed and options, and proving it."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import PurePath

from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.files import Source, StrPath, read_source
from escape_author.engine.format.reader import parse_room
from escape_author.engine.format.room import Room
from escape_author.engine.format.vocabulary import DIFFICULTIES
from escape_author.engine.play.game import Game
from escape_author.engine.solver import prove
from escape_author.games.generator.blueprint import Blueprint
from escape_author.games.generator.builder import Builder, DeadEndError
from escape_author.games.generator.catalogue import (
    SPLITS,
    PatternSet,
    SettingSpec,
    Split,
    draw_weight,
)
from escape_author.games.generator.loading import load_catalogue
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.shape import TreeShape, choose_shape, grow_tree
from escape_author.games.generator.tiers.stages import TIERS
from escape_author.games.generator.walkthrough import walk_through
from escape_author.games.generator.writer import write_scenes

MAX_SEED = 2**64 - 1

_ATTEMPTS = 400
# A small custom setting may not allow every kind of puzzle, so later attempts ask for less.
_ATTEMPTS_AT_VARIETY = 200
_VARIED_FROM_SIZE = 6
_PROOF_BUDGET = 120.0


@dataclass(frozen=True)
class GeneratedRoom:
    """A room that is proved winnable and free of softlocks.

    `text` is its file. `actions` is a route, moves included, that sees every clue before it uses
    the code and wins at 100% progress. `obstacles`, `crafts` and `riddles` name the entries of the
    pattern files that it is made from, hiding places among the first.
    `pattern_files` has the name and SHA-256 of each file that extended the built-in patterns.

    A room of a `tier` names the `kinds` of its puzzles that are made by procedure. Its route leaves
    the decoys alone, and so makes less progress.
    """

    text: str = field(repr=False)
    room: Room = field(repr=False)
    actions: tuple[str, ...] = field(repr=False)
    seed: int
    size: int
    depth: int
    branching: int
    difficulty: str
    setting: str
    split: Split | None = None
    obstacles: tuple[str, ...] = field(default=(), repr=False)
    crafts: tuple[str, ...] = field(default=(), repr=False)
    riddles: tuple[str, ...] = field(default=(), repr=False)
    pattern_files: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    tier: int | None = None
    kinds: tuple[str, ...] = field(default=(), repr=False)

    @property
    def file_name(self) -> str:
        """The name that it is saved under, unless it is given another."""
        level = "" if self.difficulty == "normal" else f"-{self.difficulty}"
        tier = f"-tier{self.tier}" if self.tier else ""
        return f"{self.split or 'generated'}{tier}-{self.seed}{level}.yaml"


def generate_room(
    seed: int,
    *,
    size: int | None = None,
    depth: int | None = None,
    branching: int | None = None,
    difficulty: str = "normal",
    setting: str | None = None,
    patterns: StrPath | Iterable[StrPath] = (),
    split: Split | None = None,
    tier: int | None = None,
) -> GeneratedRoom:
    """Build a room. The same arguments give the same text on any machine.

    `size` counts puzzles, `depth` the longest chain of them, and `branching` how many can be
    worked on at once. `patterns` names files that extend the built-in patterns. Rooms of the
    `split` "test" share no obstacle, craft or riddle with those of "train". Raises `UsageError`
    for options that no room can meet, and `FileFaultError` for a bad pattern file.

    A `tier` from 1 to 5 makes a challenge room of version 2, and sets its shape and difficulty.
    """
    if not 0 <= seed <= MAX_SEED:
        raise UsageError(f"the seed must be from 0 to {MAX_SEED}")
    if difficulty not in DIFFICULTIES:
        raise UsageError(f"difficulty must be easy, normal or hard, not '{difficulty}'")
    if split not in (None, *SPLITS):
        raise UsageError(f"split must be train or test, not '{split}'")
    if tier is not None and tier not in TIERS:
        raise UsageError(f"the tier must be from 1 to {max(TIERS)}, not {tier}")
    if tier and (size, depth, branching, difficulty) != (None, None, None, "normal"):
        raise UsageError("a tier sets the size, depth, branching and difficulty; leave those out")
    shape = choose_shape(SeededRandom(seed, "shape"), size, depth, branching)
    files = [patterns] if isinstance(patterns, str | os.PathLike) else list(patterns)
    sources = [read_source(file) for file in files]
    catalogue = load_catalogue(sources).within(split)
    building = _choose_setting(catalogue, setting, SeededRandom(seed, "setting"))
    kinds: tuple[str, ...] = ()
    if tier:
        from escape_author.games.generator.tiers.design import design_tier

        blueprint, shape, kinds, body = design_tier(catalogue, building, tier, split, seed)
        options = f"tier {tier}"
    else:
        blueprint = _design(catalogue, building, shape, SeededRandom(seed, "room"))
        body = write_scenes(blueprint, difficulty)
        options = (
            f"size {shape.size}, depth {shape.depth}, branching {shape.branching}, "
            f"difficulty {difficulty}"
        )
    text = (
        f"# Made by `escape-author generate`{' with extra patterns' if files else ''}.\n"
        f"# Seed {seed}, {options}, setting {building.name}"
        f"{f', split {split}' if split else ''}.\n\n{body}"
    )
    room = parse_room(text, f"generated-{seed}.yaml")
    obstacles = blueprint.obstacles
    return GeneratedRoom(
        text=text,
        room=room,
        actions=_proved_route(blueprint, room, seed),
        seed=seed,
        size=shape.size,
        depth=shape.depth,
        branching=shape.branching,
        difficulty=difficulty,
        setting=str(building.name),
        split=split,
        obstacles=_names(each.pattern.name for each in obstacles),
        crafts=_names(tool.name for each in obstacles for tool in each.tools if tool.craft),
        riddles=_names(each.code.riddle for each in obstacles if each.code and not tier),
        pattern_files=tuple(map(_fingerprint, sources)),
        tier=tier,
        kinds=kinds,
    )


def _fingerprint(source: Source) -> tuple[str, str]:
    return PurePath(source.path).name, sha256(source.encode(source.text)).hexdigest()


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(map(str, names))))


def _choose_setting(catalogue: PatternSet, name: str | None, rng: SeededRandom) -> SettingSpec:
    if name is None:
        return next(rng.shuffled(catalogue.settings.values(), draw_weight))
    if name not in catalogue.settings:
        known = ", ".join(catalogue.settings)
        raise UsageError(f"there is no setting called '{name}'; choose from: {known}")
    return catalogue.settings[name]


def _design(
    catalogue: PatternSet, setting: SettingSpec, shape: TreeShape, rng: SeededRandom
) -> Blueprint:
    for attempt in range(_ATTEMPTS):
        try:
            blueprint = Builder(catalogue, setting, rng).build(grow_tree(rng, shape), shape)
        except DeadEndError:
            continue
        wants_variety = attempt < _ATTEMPTS_AT_VARIETY and shape.size >= _VARIED_FROM_SIZE
        if (not wants_variety or _is_varied(blueprint)) and _keeps_its_codes(blueprint):
            return blueprint
    raise UsageError(
        f"the patterns that fit the setting '{setting.name}' do not make a fair room of "
        f"{shape.size} puzzles; ask for fewer, or add places, tags or patterns"
    )


def _is_varied(blueprint: Blueprint) -> bool:
    obstacles = blueprint.obstacles
    return (
        any(obstacle.code for obstacle in obstacles)
        and any(obstacle.beyond for obstacle in obstacles)
        and any(len(obstacle.tools) > 1 for obstacle in obstacles)
        and any(obstacle.reused for obstacle in obstacles)
        and any(tool.craft for obstacle in obstacles for tool in obstacle.tools)
    )


def _keeps_its_codes(blueprint: Blueprint) -> bool:
    """No code turns up by accident: it stands in its wait, and otherwise only in its clues."""
    wordiest = write_scenes(blueprint, "easy")
    for code in filter(None, (obstacle.code for obstacle in blueprint.obstacles)):
        word = re.compile(rf"\b{code.text}\b", re.IGNORECASE)
        in_clues = sum(len(word.findall(clue.thing.desc)) for clue in code.clues)
        if len(word.findall(wordiest)) > in_clues + 1:
            return False
    return True


def _proved_route(blueprint: Blueprint, room: Room, seed: int) -> tuple[str, ...]:
    """A failure here is never retried: which room a seed gives must not depend on a time limit."""
    start = Game.start(room)
    actions, end = walk_through(blueprint, start)
    proof = prove(start, budget=_PROOF_BUDGET)
    is_complete = end.progress == 100 or room.version > 1
    if not (end.won and is_complete and proof.verdict == "winnable") or proof.softlock:
        raise NoAnswerError(f"the room of seed {seed} could not be proved sound; try another seed")
    return tuple(map(str, actions))
