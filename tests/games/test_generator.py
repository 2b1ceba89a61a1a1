"""Generated rooms, judged from the outside: by playing, linting and proving their files."""

import hashlib
import re
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
import yaml

from escape_author.author.lint import lint
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.engine.files import Source
from escape_author.engine.play.game import Game
from escape_author.engine.play.routes import route
from escape_author.engine.solver.codes import find_codes
from escape_author.engine.solver.proof.prover import Proof
from escape_author.games.generator import rooms
from escape_author.games.generator.loading import load_catalogue
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.rooms import generate_room
from escape_author.games.generator.shape import MAX_BRANCHING, MAX_SIZE, TreeShape, grow_tree

SEEDS = range(25)


@cache
def generated(seed, **options):
    return generate_room(seed, split=[None, "test"][seed % 2], **options)


def puzzles_of(room):
    """The items that wait for more than a click, each with its transition."""
    return {i.name: t for i, _, t in room.transitions() if t.waits[0].verb != "click"}


def solved_without(made, skipped):
    """The puzzles solved by a player who does all that can be done, but leaves one alone."""
    game, seen = Game.start(made.room), set()
    clues = {code.item.name: code for code in find_codes(game)}
    shown_by = {
        name: {clue.target for clue in code.transition.clues}
        or {i.name for i in made.room.item_named.values() if code.text in i.states[0].desc}
        for name, code in clues.items()
    }
    scene = game.scene.name
    solved = set()
    # The route lists every action in an order that works, so one pass over it is enough.
    for action in made.actions:
        if action.startswith("move"):
            scene = next(e.destination for e in made.room.scene_named[scene].exits
                         if action == f"move({e.label})")  # fmt: skip
        target = action[:-1].rpartition(", ")[2]
        reachable = route(game, scene) is not None
        there = game.placed_in(scene) if reachable else game
        seen |= {item.name for item in there.view.items}
        if action.startswith("move") or target == skipped:
            continue
        if not shown_by.get(target, set()) <= seen:
            continue
        step = there.step(action)
        game = step.game.placed_in(made.room.scenes[0].name)
        seen |= {item.name for item in step.game.view.items}
        if step.outcome == "success" and not step.partial:
            solved.add(target)
    return solved & set(puzzles_of(made.room))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_room_lints_clean_and_its_route_reaches_full_progress(seed):
    made = generated(seed)
    assert lint(Source("room.yaml", made.text)) == []
    game = Game.start(made.room)
    assert {code.status for code in find_codes(game)} == {"clued"}
    for action in made.actions:
        step = game.step(action)
        assert step.outcome == "success"
        game = step.game
    assert game.won
    assert game.progress == 100


def test_seeds_differ_in_their_puzzles():
    assert len({frozenset(puzzles_of(generated(seed).room)) for seed in SEEDS}) == len(SEEDS)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_room_has_every_kind_of_puzzle(seed):
    room = generated(seed).room
    states = [tool.states for tool in room.tool_named.values()]
    assert any(each[0].wait_for for each in states)
    assert sum(not each[-1].apply_to for each in states) == 2
    assert any(len(transition.waits) > 1 for transition in puzzles_of(room).values())
    assert any(len(each[-1].apply_to) > 1 for each in states)
    assert not all(scene.visible for scene in room.scenes)


@pytest.mark.parametrize(
    "shape", [(1, 1, 1), (4, 2, 3), (5, 5, 1), (7, 3, 5), (8, 5, 2), (9, 3, 5), (12, 6, 4)]
)
@pytest.mark.parametrize("split", ["train", "test"])
def test_size_depth_and_branching_are_what_a_player_meets(shape, split):
    size, depth, branching = shape
    made = generate_room(sum(shape), size=size, depth=depth, branching=branching, split=split)
    puzzles = puzzles_of(made.room)
    assert solved_without(made, None) == set(puzzles)
    blocks = {name: set(puzzles) - solved_without(made, name) - {name} for name in puzzles}

    def chain_from(name):
        return 1 + max(map(chain_from, blocks[name]), default=0)

    def some_are_independent(count):
        return any(
            all(blocks[name].isdisjoint(group) for name in group)
            for group in combinations(puzzles, count)
        )

    assert len(puzzles) == size
    assert max(map(chain_from, puzzles)) == depth
    assert some_are_independent(branching)
    assert not some_are_independent(branching + 1)
    (way_out,) = (name for name, transition in puzzles.items() if transition.wins)
    assert all(way_out in blocks[name] for name in puzzles if name != way_out)


def test_every_possible_shape_can_be_grown():
    numbers = range(1, MAX_SIZE + 1)
    shapes = [TreeShape(s, d, b) for s in numbers for d in numbers for b in numbers[:MAX_BRANCHING]]
    for shape in filter(lambda shape: shape.possible, shapes):
        slots = list(grow_tree(SeededRandom(0, str(shape)), shape).walk())
        leaves = sum(not slot.children for slot in slots)
        assert TreeShape(len(slots), max(slot.level for slot in slots), leaves) == shape


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {"size": 5, "depth": 6},
            "no room has size 5 and depth 6; .*size 6 to 24, or depth 3 to 5",
        ),
        ({"depth": 2, "branching": 4}, "branching 1 to 3"),
        ({"size": 0}, "size must be from 1 to 24, not 0"),
        ({"branching": 6}, "branching must be from 1 to 5"),
        ({"difficulty": "brutal"}, "easy, normal or hard"),
        ({"split": "dev"}, "train or test"),
        ({"setting": "moon"}, "choose from: .*lighthouse"),
    ],
)
def test_impossible_options_say_what_would_work(options, message):
    with pytest.raises(UsageError, match=message):
        generate_room(1, **options)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_difficulty_changes_only_the_prose(seed):
    def logic(data):
        if isinstance(data, dict):
            return {k: logic(v) for k, v in data.items() if k not in ("desc", "neg_reward")}
        return [logic(each) for each in data] if isinstance(data, list) else data

    easy, normal, hard = (generated(seed, difficulty=each) for each in rooms.DIFFICULTIES)
    loaded = [logic(yaml.safe_load(made.text)) for made in (easy, normal, hard)]
    assert loaded[0] == loaded[1] == loaded[2]
    assert easy.actions == normal.actions == hard.actions
    assert "neg_reward" in normal.text
    assert "neg_reward" not in hard.text
    for name, tool in normal.room.tool_named.items():
        plain, hinted = tool.states[-1], easy.room.tool_named[name].states[-1]
        assert (len(hinted.desc) > len(plain.desc)) == bool(plain.apply_to)


def test_no_refused_tool_would_obviously_do():
    catalogue = load_catalogue()
    patterns = {pattern.before: pattern for pattern in catalogue.patterns.values()}
    checked = 0
    for seed in SEEDS:
        room = generated(seed).room
        things = [catalogue.objects[name] for name in room.tool_named]
        for item, _, transition in room.transitions():
            if transition.waits[0].verb != "apply":
                continue
            for need, wait in zip(
                patterns[item.states[0].desc].needs, transition.waits, strict=True
            ):
                tempting = [
                    thing.name
                    for thing in things
                    if thing.name in need.objects or set(thing.traits) & set(need.rivals)
                ]
                assert tempting == [wait.argument]
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("seed", SEEDS)
def test_prose_is_filled_in_and_grammatical(seed):
    prose = " ".join(generated(seed).text.split())
    assert not re.search(r"[{}]|\bthe (the|an?)\b|\ba (?!use|uni|one)[aeiou]|\.\.| [.,]", prose)


def test_a_seed_gives_the_same_bytes_everywhere():
    """If this fails, users' seeds give other rooms: say so in the release notes."""
    made = [generated(0), generated(1, difficulty="easy"), generate_room(2**63, size=16)]
    everything = "".join(each.text + "".join(each.actions) for each in made)
    assert hashlib.sha256(everything.encode()).hexdigest()[:16] == "dd5f945793cd8e25"


def test_the_figures_in_the_header_make_the_same_room():
    made = generated(4)
    figures = {key: getattr(made, key) for key in ("size", "depth", "branching", "setting")}
    assert generate_room(4, **figures).text == made.text


@pytest.mark.parametrize("doubt", [{"verdict": "unknown"}, {"softlock": "unknown"}])
def test_an_unproved_room_is_not_handed_out(monkeypatch, doubt):
    monkeypatch.setattr(rooms, "prove", lambda *_, **__: replace(Proof("winnable", None), **doubt))
    with pytest.raises(NoAnswerError):
        generate_room(1, size=2)
