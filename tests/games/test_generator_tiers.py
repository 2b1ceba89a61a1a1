"""The rooms of `generate --tier`, judged by their text and by play."""

import json
import re
from functools import cache
from hashlib import sha256
from itertools import islice, takewhile

import pytest
import yaml

from escape_author import Game, generate_room, review, save_generated_set
from escape_author.author.lint import lint
from escape_author.engine.errors import UsageError
from escape_author.engine.files import Source
from escape_author.engine.play.routes import route
from escape_author.engine.solver import find_plan
from escape_author.games.sets import set_options
from tests.games import code_reader
from tests.scale import SCALE, sampled

SEEDS = range(SCALE)
SPLITS = ("train", "test")
EVERY_ROOM = [(seed, tier, split) for seed in SEEDS for tier in range(1, 6) for split in SPLITS]
every_room = pytest.mark.parametrize("key", sampled(EVERY_ROOM), ids=str)
# The long form also searches the largest rooms.
smaller_rooms = pytest.mark.parametrize(
    "key", sampled(key for key in EVERY_ROOM if key[1] <= 3 or SCALE > 1), ids=str
)


@cache
def generated(seed, tier, split):
    return generate_room(seed, tier=tier, split=split)


def items_of(made):
    scenes = yaml.load(made.text, yaml.CSafeLoader)["scenes"]
    return {
        each["item"]["name"]: (scene["name"], each["item"]["states"][0])
        for scene in scenes
        for each in scene["items"]
    }


def locks_of(made):
    """For each code: its lock's state, the code, the notice, the true notes and any false one."""
    items = items_of(made)
    texts = [state["desc"] for _, state in items.values() if isinstance(state["desc"], str)]
    for notice in texts:
        if found := re.match(r"It explains the code of the (.+?)\. ", notice):
            lock = items[found[1]][1]
            code = lock["transitions"][0]["wait_for"][0].removeprefix("input, ")
            yield lock, code, notice, *code_reader.notes_of(notice, texts)


@every_room
def test_the_notes_allow_the_code_and_no_other(key):
    locks = list(locks_of(generated(*key)))
    assert len(locks) == (1, 1, 2, 3, 4)[key[1] - 1]
    for lock, code, notice, notes, false in locks:
        read = code_reader.reader_of(notice)
        assert list(read(notice, notes)) == [code]
        misled = [
            f"input, {wrong}"
            for number, text in false.items()
            for wrong in read(notice, [*notes[:number], text, *notes[number + 1 :]])
        ]
        assert misled == list(lock.get("replies", ()))
        assert f"input, {code}" not in misled


@every_room
def test_without_any_one_note_many_codes_are_left(key):
    least = (6, 8, 20, 20, 20)[key[1] - 1]
    for _, _, notice, notes, _ in locks_of(generated(*key)):
        read = code_reader.reader_of(notice)
        if read.__name__ in ("shift", "route", "reshuffle", "ledger", "manoeuvres"):
            continue  # These cannot be worked at all with a step missing.
        for number in range(read is code_reader.substitution, len(notes)):
            left = read(notice, notes[:number] + notes[number + 1 :])
            assert len(set(islice(left, least))) == least


@every_room
def test_the_notes_of_a_code_are_its_clues_and_lie_in_several_scenes(key):
    made = generated(*key)
    items = items_of(made)
    for lock, _, notice, notes, _ in locks_of(made):
        clues = [items[each.removeprefix("item, ")] for each in lock["transitions"][0]["clues"]]
        assert clues[0][1]["desc"] == notice
        assert all(a in b["desc"] for a, (_, b) in zip(notes, clues[1:], strict=True))
        assert len({scene for scene, _ in clues[1:]}) >= min(len(notes), 3)


@pytest.mark.parametrize("split", SPLITS)
def test_a_printer_sells_all_but_four_digits_each_for_a_walk(split):
    made = generated(0, 3, split)
    ((code, notice),) = (lock[1:3] for lock in locks_of(made) if "for a price" in lock[2])
    printer = re.search(r"too much, the (.+?) will", notice)[1]
    game = Game.start(made.room)
    for action in takewhile(lambda each: code not in each, made.actions):
        game = game.step(action).game
    home, refusal = game.scene.name, game.step(f"click({printer})").reply
    winder, scene = re.search(r"with the (.+) in the (.+)\.", refusal).groups()
    assert len(route(game, scene)) == 2
    for _ in code:
        game = game.placed_in(scene).step(f"click({winder})").game
        game = game.placed_in(home).step(f"click({printer})").game
    assert f"It has printed {' '.join(code[:-4])}." in str(game.view)


def fewest_steps_to_open(game, machine, controls):
    """Breadth first, on the engine. A state is the player's scene and the machine's reading."""
    layer, seen, steps = [(game, "")], set(), 1
    while True:
        following = []
        for now, reading in layer:
            if now.step(f"click({machine})").outcome == "success":
                return steps
            actions = [f"click({name})" for name in controls if name in now.view.targets]
            for action in actions + [f"move({label})" for label in now.view.exits]:
                step = now.step(action)
                shown = step.reply if action in actions else reading
                if (step.game.position, shown) not in seen:
                    seen.add((step.game.position, shown))
                    following.append((step.game, shown))
        layer, steps = following, steps + 1


@smaller_rooms
def test_a_shortest_way_through_a_mechanism_opens_with_a_trial_of_each_control(key):
    made = generated(*key)
    items = items_of(made)
    hidden = re.compile(r"(?:are hidden|which is which).* It is worked by (.+?)\. ")
    mechanisms = {n: m[1] for n, (_, s) in items.items() if (m := hidden.search(str(s["desc"])))}
    assert mechanisms
    for machine, listing in mechanisms.items():
        controls = [each[4:].split(" in the ")[0] for each in code_reader.names_in(listing)]
        first = max(n for n, each in enumerate(made.actions) if each.endswith(f", {machine})")) + 1
        taken = made.actions[first : made.actions.index(f"click({machine})") + 1]
        clicks = [each[6:-1] for each in taken if each.startswith("click")]
        assert clicks[: len(controls)] == controls
        game = Game.start(made.room)
        for action in made.actions[:first]:
            game = game.step(action).game
        assert fewest_steps_to_open(game, machine, controls) == len(taken)


@smaller_rooms
def test_a_room_is_clean_and_fair_and_its_shortest_route_is_proved(key):
    made = generated(*key)
    found = [*lint(Source("room.yaml", made.text)), *review(made.room).diagnostics]
    assert [each.message for each in found if each.severity != "note"] == []
    plan = find_plan(made.room)
    assert plan.optimal
    assert not plan.assumed
    assert len(plan.actions) <= len(made.actions)


def test_the_splits_share_no_kind_of_puzzle():
    train, test = (
        {kind for key in EVERY_ROOM if split in key for kind in generated(*key).kinds}
        for split in SPLITS
    )
    assert len(train) == len(test) == 9
    assert train.isdisjoint(test)
    assert generate_room(0, tier=2).kinds == generated(0, 2, "train").kinds


def test_a_seed_gives_the_same_bytes_everywhere():
    texts = "".join(generated(0, tier, split).text for tier in range(1, 6) for split in SPLITS)
    assert sha256(texts.encode()).hexdigest()[:16] == "2d3ebb44ef5b8dd4"


def test_a_manifest_has_the_tier_and_the_options_that_make_each_room_again(tmp_path):
    manifest = save_generated_set([generated(0, 1, "test")], tmp_path)
    (entry,) = json.loads(manifest.read_text())["rooms"]
    room = tmp_path / entry["file"]
    assert set_options(room) == {"split": "test", "tier": 1}
    assert generate_room(entry["seed"], **entry["options"]).text == room.read_text()


@pytest.mark.parametrize(
    "options",
    [{"tier": 0}, {"tier": 6}, {"tier": 2, "size": 8}, {"tier": 2, "difficulty": "hard"}],
    ids=str,
)
def test_options_that_no_tier_meets_are_refused(options):
    with pytest.raises(UsageError, match="tier"):
        generate_room(0, **options)


def test_a_dollar_in_a_pattern_stays_a_dollar(tmp_path):
    setting = {
        "exit": "front door",
        "openings": ["You have $left on you, and $x in the bank."],
        "ending": "You leave.",
        "places": {
            name: {"desc": "Bare.", "surfaces": ["on a shelf"], "floor": ["in a corner"]}
            | ({} if name == "hall" else {"from": ["hall"]})
            for name in ("hall", "den", "study", "larder", "parlour", "office", "nursery")
        },
    }
    file = tmp_path / "flat.yaml"
    file.write_text(yaml.safe_dump({"version": 1, "settings": {"flat": setting}}, sort_keys=False))
    made = generate_room(0, tier=1, setting="flat", patterns=file)
    assert Game.start(made.room).view.desc.startswith(setting["openings"][0])
