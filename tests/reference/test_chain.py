import random

import pytest

from escape_author.engine.errors import FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.reader import load_room
from escape_author.reference.chain import (
    chain_from_actions,
    find_chain,
    format_chain,
    generate_chain,
    parse_chain,
    read_chain,
)
from escape_author.reference.checklist import Checklist
from escape_author.reference.replay import replay
from tests.engine.naive import Naive
from tests.engine.random_rooms import random_room
from tests.reference.rooms import (
    LEVER_CHAIN,
    LEVER_ROOM,
    chain_of,
    chain_text,
    item,
    on,
    scene,
    start,
)
from tests.scale import SCALE


def lever_actions():
    return [played.action for played in replay(start(*LEVER_ROOM), chain_of(*LEVER_CHAIN)).steps]


def test_a_playthrough_is_written_in_escapebench_form_with_the_pull_that_makes_no_progress():
    chain = chain_from_actions(start(*LEVER_ROOM), lever_actions())
    assert format_chain(chain) == chain_text(*LEVER_CHAIN)


def test_failures_detours_and_idle_toggling_are_left_out():
    actions = lever_actions()
    actions[-2:-2] = ["click(LEVER)", "move(to yard)", "dance", "move(1)", "click(1)", "click(x)"]
    assert format_chain(chain_from_actions(start(*LEVER_ROOM), actions)) == chain_text(*LEVER_CHAIN)


def test_the_chain_of_any_winning_game_wins_with_as_much_progress():
    wins = 0
    for seed in range(50 * SCALE):
        scenes, rng, actions = random_room(seed), random.Random(seed), []
        naive = Naive(scenes)
        world = naive.start
        while not world["won"] and len(actions) < 150 and (ways := list(naive.successors(world))):
            action, world = rng.choice(ways)
            actions.append(action)
        if world["won"]:
            game, wins = start(*scenes), wins + 1
            text = format_chain(chain_from_actions(game, actions))
            result = replay(game, parse_chain(Source("chain", text)))
            assert result.won, seed
            assert result.game.key_steps + result.game.tools_collected >= naive.score(world), seed
    assert wins > 17 * SCALE


def test_names_may_hold_arrows_commas_and_any_script():
    door = item("门, big", on("input, 密码", reward="game end"))
    game = start(scene("a", to=["a -> b"]), scene("a -> b", door))
    text = format_chain(chain_from_actions(game, ["move(to a -> b)", "input(密码, 门, big)"]))
    assert replay(game, parse_chain(Source("chain", text))).won


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_chain_reads_the_same_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "key_log.txt"
    path.write_bytes(chain_text(*LEVER_CHAIN).replace("\n", "\r\n").encode(encoding))
    assert read_chain(path).entries == chain_of(*LEVER_CHAIN).entries


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "no entries"),
        (chain_text(*LEVER_CHAIN)[:90], 6, "not valid JSON"),
        ('\n{"position": "hall"}', 2, "no text for 'action_answer'"),
        (chain_text(("hall", "kick(door)")), 3, "'kick(door)' is not an action"),
        ('{"a": ' * 100_000, 1, "not an entry"),
    ],
    ids=["empty", "cut short", "missing key", "no action", "deep"],
)
def test_a_malformed_chain_is_refused_with_its_line(text, line, words):
    with pytest.raises(FileFaultError) as raised:
        parse_chain(Source("chain.txt", text))
    assert str(raised.value).startswith(f"chain.txt:{line}:")
    assert words in str(raised.value)


def test_variants_share_a_chain_unless_they_have_their_own(tmp_path):
    folder = tmp_path / "reference"
    folder.mkdir()
    for name in ("2-1", "2-1-hard", "gamekeeper"):
        (folder / f"key_log_{name}.txt").touch()
    rooms = ["game2-1", "game2-1-easy", "game2-1-hard", "gamekeeper-easy"]
    found = [find_chain(tmp_path / f"{room}.yaml").stem for room in rooms]
    assert found == ["key_log_2-1", "key_log_2-1", "key_log_2-1-hard", "key_log_gamekeeper"]
    assert find_chain(tmp_path / "game2-2.yaml") is None


def ticked_off(game, chain, actions):
    checklist = Checklist.of(chain, game.room)
    for played in replay(game, actions).steps:
        checklist = checklist.after(played.step)
    return checklist


def test_the_checklist_follows_the_chain_through_an_action_that_stands_three_times():
    game, chain, actions = start(*LEVER_ROOM), chain_of(*LEVER_CHAIN), lever_actions()
    for done in range(len(actions) + 1):
        entries_done = sum(not action.startswith("move") for action in actions[:done])
        expected = (*chain.entries, None)[entries_done]
        assert ticked_off(game, chain, actions[:done]).next_entry == expected


def test_idle_repeats_do_not_tick_off_a_later_entry():
    bell = item("bell", on("click"), on("click", reward="game end"))
    game = start(scene("a", bell, item("rope", on("click", "change_state, item, bell, 1"))))
    chain = chain_of(("a", "click(bell)"), ("a", "click(rope)"), ("a", "click(Bell)"))
    checklist = ticked_off(game, chain, ["click(bell)", "click(bell)", "click(rope)"])
    assert checklist.next_entry == chain.entries[2]
    assert checklist.skip().next_entry is None


def test_generated_chains_are_complete_and_no_longer_than_the_published_ones(published):
    rooms = [load_room(path) for path in (published / "data").glob("game?-?.yaml")]
    results = [replay(room, generate_chain(room)) for room in rooms]
    assert [(result.won, result.progress) for result in results] == [(True, 100)] * 12
    assert sum(len(result.steps) for result in results) / 12 <= 106.2
