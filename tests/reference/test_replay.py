import json

import pytest

from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from escape_author.games.lookup import find_room
from escape_author.reference.chain import find_chain, read_chain
from escape_author.reference.checklist import Checklist
from escape_author.reference.replay import replay
from tests.reference.rooms import LEVER_CHAIN, LEVER_ROOM, chain_of, chain_text, start


@pytest.mark.parametrize(
    ("kept", "entry", "line", "cause"),
    [
        (0, ("vault", "click(button)"), 2, "'vault' cannot be reached from 'hall': it is hidden"),
        (0, ("yeard", "click(key)"), 2, "no scene called 'yeard'; did you mean 'yard'?"),
        (0, ("hall", "click(leaver)"), 3, "no item or tool called 'leaver'; did you mean 'lever'?"),
        (0, ("hall", "click(key)"), 3, "'key' is in the scene 'yard', not in 'hall'"),
        (0, ("yard", "click(key)"), 3, "'key' is hidden"),
        (1, ("vault", "apply(key, door)"), 7, "'key' is not in the bag: no earlier entry"),
        (1, ("vault", "input(7, door)"), 7, "'door' in state 0 does not wait for the input '7'"),
        (4, ("yard", "click(key)"), 19, "'key' has already been collected"),
        (4, ("hall", "apply(key, lever)"), 19, "'lever' in state 0 does not wait for 'key'"),
    ],
)
def test_a_break_names_its_entry_line_and_cause(kept, entry, line, cause):
    result = replay(start(*LEVER_ROOM), chain_of(*LEVER_CHAIN[:kept], entry, *LEVER_CHAIN[kept:]))
    assert (result.won, result.broken_entry, result.fault.span.line) == (False, kept + 1, line)
    assert cause in result.fault.message


def test_a_chain_that_stops_short_is_at_fault():
    result = replay(start(*LEVER_ROOM), chain_of(*LEVER_CHAIN[:-1]))
    assert "ends without a win" in result.fault.message


def test_a_craft_counts_in_either_order_and_any_scene():
    path = find_room("tutorial")
    game = Game.start(load_room(path))
    opening = ["move(Go into the watch room)", "input(EMBER, locker)", "click(penny)"]
    game = replay(game, [*opening, "apply(penny, coat peg)", "click(broom handle)"]).game
    chain = chain_of(("bunk loft", "craft(Iron Hook, broom handle)"))
    assert [played.step.outcome for played in replay(game, chain).steps] == ["success"]
    step = game.step("craft(broom handle, iron hook)")
    assert Checklist.of(chain, game.room).after(step).next_entry is None


def test_published_chains_win_except_where_a_scene_is_cut_off(published):
    lengths, faults = {}, {}
    for path in (published / "data").glob("*.yaml"):
        result = replay(load_room(path), read_chain(find_chain(path)))
        if result.won:
            lengths[path.stem[:7]] = len(result.steps)
            assert result.progress == 100
        else:
            faults[path.stem] = result.fault.message
    assert round(sum(lengths.values()) / 12, 1) == 106.2
    assert list(faults) == ["game2-3-easy"]
    assert "'shelf above food preparation area close-up' cannot be" in faults["game2-3-easy"]


@pytest.fixture
def room(tmp_path):
    (tmp_path / "lever.yaml").write_text(json.dumps(LEVER_ROOM))
    (tmp_path / "reference").mkdir()
    return tmp_path / "reference" / "key_log_lever.txt"


def test_the_command_walks_the_rooms_own_chain(cli, room):
    assert "has no reference chain" in cli("replay", "lever").stderr
    room.write_text(chain_text(*LEVER_CHAIN))
    result = cli("replay", "lever", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["won"], report["progress"]) == (0, True, 100.0)
    last_move = {"action": "move(to vault)", "outcome": "success", "scene": "vault", "bag": ["key"]}
    assert report["steps"][-2].items() >= {**last_move, "key_steps": 3, "tools": 1}.items()


def test_the_command_says_where_a_chain_breaks(cli, room):
    room.write_text(chain_text(*LEVER_CHAIN[1:]))
    result = cli("replay", "lever")
    assert result.returncode == 1
    assert "key_log_lever.txt:2:18: the chain breaks at entry 1 of 5" in result.stdout


def test_a_text_file_is_played_as_typed(cli, room, tmp_path):
    text = "# a try\r\nClick(LEVER)\r\n\r\ndance\r\ninput(1, lever)\r\nclick(game end)\r\nmove(2)"
    (tmp_path / "try.txt").write_text(text, encoding="utf-16")
    result = cli("replay", "lever", "try.txt", "--format", "json")
    assert result.returncode == 1
    assert [(step["action"], step["outcome"]) for step in json.loads(result.stdout)["steps"]] == [
        ("Click(LEVER)", "success"),
        ("dance", "invalid"),
        ("input(1, lever)", "nothing"),
        ("click(game end)", "invalid"),
        ("move(2)", "success"),
    ]


@pytest.mark.parametrize(
    "text", ['```json\n["click(lever)"]\n```', '// mine\n[\n"click(lever)"\n]']
)
def test_json_behind_another_line_is_not_played_as_text(cli, room, tmp_path, text):
    (tmp_path / "try.json").write_text(text)
    result = cli("replay", "lever", "try.json")
    assert result.returncode == 1 and "try.json:1:1: this line stands before JSON" in result.stderr
