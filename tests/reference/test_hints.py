import json
import random

import pytest

from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from escape_author.games.lookup import BUNDLED, find_rooms
from escape_author.reference.chain import chain_from_actions, find_chain, read_chain
from escape_author.reference.hints.hint import next_hint
from escape_author.reference.replay import replay
from tests.engine.naive import Naive, brute_force
from tests.engine.random_rooms import random_room
from tests.reference.rooms import (
    LEVER_CHAIN,
    LEVER_ROOM,
    chain_of,
    follow_hints,
    follow_with_clues,
    item,
    on,
    scene,
    start,
    tool,
    wander,
)
from tests.scale import SCALE, sampled


def random_play(naive, rng, steps):
    world, actions = naive.start, []
    while not world["won"] and len(actions) < steps and (ways := list(naive.successors(world))):
        action, world = rng.choice(ways)
        actions.append(action)
    return world, actions


def check_against_brute_force(seed):
    """Returns the statuses of the first hints. The chains come from aimless play, won or not."""
    scenes, rng = random_room(seed), random.Random(seed)
    naive, game = Naive(scenes), start(*scenes)
    truth = brute_force(naive, most_states=400)
    statuses = []
    for _ in range(3 if truth else 0):
        chain = chain_from_actions(game, random_play(naive, rng, 100)[1])
        world, actions = random_play(naive, rng, rng.randint(0, 20))
        moment = replay(game, actions).game
        for each in (None, chain):
            statuses.append(next_hint(moment, each).status)
            assert (statuses[-1] != "lost") == truth.is_winnable(world), seed
            if statuses[-1] == "step":
                assert naive.play(actions + follow_hints(moment, each))["won"], seed
        if statuses[-1] == "step":
            hinted = [str(hint.action) for hint in follow_with_clues(game, actions, chain)]
            assert naive.play(actions + hinted)["won"], seed
    return statuses


def test_hints_win_from_every_winnable_moment_and_call_only_the_others_lost():
    seeds = range(35 * SCALE)
    statuses = [status for seed in seeds for status in check_against_brute_force(seed)]
    assert statuses.count("step") > 2 * len(seeds)
    assert statuses.count("lost") > len(seeds) / 2


@pytest.mark.parametrize("path", sampled(find_rooms([BUNDLED])), ids=lambda path: path.stem)
def test_hints_win_from_a_random_moment_of_every_bundled_room(path):
    rng = random.Random(path.stem)
    game = wander(Game.start(load_room(path)), rng, rng.randint(5, 300))
    assert replay(game, follow_hints(game, read_chain(find_chain(path)))).won
    assert replay(game, follow_hints(game)).won


def test_hints_keep_to_the_chain_while_it_applies():
    game, chain = start(*LEVER_ROOM), chain_of(*LEVER_CHAIN)
    for played in replay(game, chain).steps:
        hint = next_hint(game, chain)
        assert str(hint.action) == played.action
        assert hint.source == "chain" or "lever" in hint.text(3)
        game = played.step.game
    assert next_hint(game, chain).status == "won"


def test_a_chain_whose_next_entry_works_but_whose_rest_does_not_is_not_followed():
    door = item("door", on("apply, coin", reward="game end"))
    slot = item("slot", on("apply, coin", "change_interact, item, door, false"))
    game = start(scene("a", slot, door, tool("coin", "slot", "door")))
    chain = chain_of(("a", "click(coin)"), ("a", "apply(coin, slot)"), ("a", "apply(coin, door)"))
    assert next_hint(game, chain).source == "solver"
    assert follow_hints(game, chain) == ["click(coin)", "apply(coin, door)"]


def test_hints_fetch_the_key_before_a_one_way_exit_and_pass_over_what_is_of_no_use():
    game = start(
        scene("top", tool("duck"), item("bell", on("click")), to=["pit", "shed"]),
        scene("shed", tool("key", "door"), to=["top"]),
        scene("pit", item("door", on("apply, key", reward="game end"))),
    )
    assert [action for action in follow_hints(game) if "move" not in action] == [
        "click(key)",
        "apply(key, door)",
    ]
    assert next_hint(game.step("move(to pit)").game).status == "lost"


def test_hints_lead_back_through_a_row_of_gates_that_were_all_shut_again():
    def switch(number):
        gate = f"change_visible, scene, s{number + 1}"
        opens = on("click", "change_state, 1", f"{gate}, true")
        return item(f"switch {number}", opens, on("click", "change_state, 0", f"{gate}, false"))

    row = [scene(f"s{n}", to=[f"s{n + 1}"], visible=False) for n in range(1, 16)]
    end = scene("s16", item("door", on("click", reward="game end")), visible=False)
    game = start(scene("s0", *map(switch, range(16)), to=["s1"]), *row, end)
    game = replay(game, [f"click(switch {number})" for number in range(16)] * 2).game
    assert len(follow_hints(game)) == 16 + 16 + 1


def test_running_out_of_budget_is_not_called_lost():
    with pytest.raises(NoAnswerError):
        next_hint(start(*LEVER_ROOM), budget=0)


def test_hints_uncover_a_clue_before_its_code_and_then_point_at_it():
    game = start(
        scene("hall", item("safe", on("input, 4071", reward="game end")), to=["study"]),
        scene(
            "study",
            item("rug", on("click", "change_visible, item, note, true")),
            item("note", desc="It says 4071.", visible=False),
            to=["hall"],
        ),
    )
    actions = follow_hints(game)
    assert actions == ["move(to study)", "click(rug)", "move(to hall)", "input(4071, safe)"]
    hint = next_hint(replay(game, actions[:-1]).game)
    assert "'note' in 'study'" in hint.text(2)


def test_weak_hints_do_not_name_what_spells_the_code():
    game = start(
        scene("hall", item("diary of 1931", desc="Its cover says 1931."), to=["room 1931"]),
        scene("room 1931", item("safe", on("input, 1931", reward="game end"))),
    )
    hint = next_hint(game)
    assert "1931" not in hint.text(1) + hint.text(2)
    assert "safe" in hint.text(2)
    assert hint.text(3) == "move(to room 1931), then input(1931, safe)"


def test_the_command_takes_a_file_or_actions_and_hides_the_action_when_asked(cli, tmp_path):
    (tmp_path / "lever.yaml").write_text(json.dumps(LEVER_ROOM))
    (tmp_path / "so-far.txt").write_text("click(lever)\n")
    report = json.loads(cli("hint", "lever", "so-far.txt", "--format", "json").stdout)
    assert report["actions"] == ["move(to vault)", "click(button)"]
    weak = cli("hint", "lever", "click(lever)", "--strength", "1", "--format", "json").stdout
    assert "vault" in weak
    assert "button" not in weak
