import json
import subprocess
import sys
from pathlib import Path

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from escape_author.author.play.session import Session
from escape_author.author.play.terminal import GameCompleter, Terminal
from escape_author.engine.format.reader import load_room
from escape_author.games.lookup import find_room
from tests.reference.rooms import LEVER_CHAIN, LEVER_ROOM, chain_text, item, on, scene, start

LEVER_WIN = "lever\nvault\nbutton\nhall\nlever\nyard\nkey\nhall\nlever\nvault\napply(1, 2)\n"


@pytest.fixture
def session():
    return Session(load_room(find_room("tutorial")))


def typing(session, *lines):
    """What the last line is answered with."""
    return "\n".join(map(str, [session.respond(typed) for typed in lines][-1]))


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("1", "click(desk lamp)"),
        ("6", "move(Go back to the engine house)"),
        ("Lamp", "click(desk lamp)"),
        ("go to the engine house", "move(Go back to the engine house)"),
        ("click(desk lamp", "click(desk lamp)"),
        ("apply(1, 2)", "apply(penny, coat peg)"),
        ("apply 1 2", "apply(penny, coat peg)"),
        ("use penny on peg", "apply(penny, coat peg)"),
        ("input(red, 3)", "input(red, loft hatch)"),
        ("type in and out into hatch", "input(in and out, loft hatch)"),
    ],
)
def test_names_numbers_and_shorthand(session, typed, action):
    typing(session, "watch room", "input(EMBER, locker)", "take penny", typed)
    assert session.actions[-1] == action


def test_a_line_that_is_no_action_costs_no_step(session):
    assert "`help`" in typing(session, "juggle")
    assert "number 12" in typing(session, "12")
    assert session.actions == []


def test_a_wrong_code_and_weak_hints_keep_the_right_one_secret(session):
    typing(session, "watch room")
    for typed in ["input(ember, locker)", "input(, locker)", "locker", "look", "map", "hint 2"]:
        assert "EMBER" not in typing(session, typed)


def test_undo_takes_back_the_last_change_and_the_failures_since(session):
    assert "nothing to undo" in typing(session, "undo")
    assert "Took back “Take oil can”" in typing(session, "sheet", "oil can", "click(x)", "undo")
    assert (session.state.steps, typing(session, "bag")) == (1, "Your bag is empty.")


def test_the_map_shows_only_what_has_been_discovered(session):
    assert typing(session, "map").splitlines() == [
        "engine house  (you are here)",
        "  └ Go into the watch room → not tried yet",
    ]
    shown = typing(session, "watch room", "map")
    assert "Go into the watch room → watch room" in shown
    assert "loft" not in shown


def test_hints_grow_stronger_until_their_step_is_done(session):
    strengths = [typing(session, typed)[:8] for typed in ["hint"] * 4]
    assert strengths == ["Hint 1/3", "Hint 2/3", "Hint 3/3", "Hint 3/3"]
    typing(session, *typing(session, "hint").partition(": ")[2].split(", then "))
    assert typing(session, "hint").startswith("Hint 1/3")


def test_the_first_hint_names_only_a_scene_that_has_been_visited():
    hall = scene("hall", item("bell", on("click")), to=["attic"])
    attic = scene("attic", item("door", on("click", reward="Out. GAME END!")), to=["hall"])
    session = Session(start(hall, attic).room)
    assert "not been yet. Set off with 'to attic'" in typing(session, "hint 1")
    assert "`go to attic` takes you there" in typing(session, "attic", "back", "hint 1")
    assert typing(session, "go to attic", "open door") == "Out."


def test_the_third_hints_can_be_typed_as_they_stand():
    session = Session(load_room(find_room("tutorial")))
    for _ in range(40):
        if not session.state.won:
            hint = typing(session, "hint 3").partition(": ")[2]
            assert "(" not in hint
            typing(session, hint)
    assert session.state.won
    assert {step.outcome for step in session.as_saved().steps} == {"success"}


def test_save_says_that_the_game_is_saved_and_a_restart_is_recorded(cli, tmp_path):
    typed = "save\nlook\nclick(dust sheet)\nrestart now\n"
    assert "saved as you play" in cli("play", "tutorial", stdin=typed).stdout
    saved = json.loads((tmp_path / "saves/tutorial.json").read_text())
    assert (saved["steps"], saved["events"][-1]["kind"]) == ([], "restart")


def test_an_item_in_a_sequence_has_its_own_voice():
    session = Session(load_room(find_room("inkling")))
    assert "honk. Nothing else" in typing(session, "touch pool", "arena", "squeeze the red horn")


def test_a_lost_player_is_told_how_far_to_undo():
    hall = scene("hall", item("door", on("click", reward="game end")), item("bell", on("click")))
    hall["scene_relations"] = {"jump": "pit"}
    session = Session(start(hall, scene("pit", item("bone", on("click")))).room)
    answer = typing(session, "bell", "jump", "click(door)", "bone", "hint")
    assert "can no longer be won from here. `undo 2`" in answer
    assert typing(session, "undo 2", "hint 3") == "Hint 3/3: Try door"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("hi", ["history", "hint"]),
        ("click(lo", ["loft hatch)"]),
        ("apply(", ["penny, "]),
        ("apply(penny, h", ["loft hatch)"]),
        ("use penny on pe", ["coat peg"]),
        ("input(", []),
        ("click(glow", []),
    ],
)
def test_completion_offers_only_what_is_in_reach(session, typed, offered):
    typing(session, "watch room", "input(EMBER, locker)", "penny")
    found = GameCompleter(session).get_completions(Document(typed), CompleteEvent())
    assert [completion.text for completion in found] == offered


@pytest.fixture
def save(tmp_path):
    (tmp_path / "lever.yaml").write_text(json.dumps(LEVER_ROOM, indent=1))
    return tmp_path / "saves" / "lever.json"


def saved_actions(path):
    return [step["action"] for step in json.loads(path.read_text())["steps"]]


def test_a_killed_game_resumes_and_is_written_out_as_a_chain(cli, save, tmp_path):
    command = [Path(sys.executable).parent / "escape-author", "play", "lever"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as game:
        game.stdin.write("lever\nvault\n")
        game.stdin.flush()
        next(line for line in game.stdout if "2 steps" in line)
        game.kill()
    rest = LEVER_WIN.split("\n", 2)[2]
    result = cli("play", "lever", "--resume", "--write-reference", "chain.txt", stdin=rest)
    assert "You escaped in 11 steps" in result.stdout
    assert (tmp_path / "chain.txt").read_text() == chain_text(*LEVER_CHAIN)
    assert list(save.parent.iterdir()) == [save]
    assert cli("replay", "lever", save).returncode == 0
    assert cli("play", "lever", "--resume", "--write-reference", "chain.txt").returncode == 2


def test_no_saved_step_is_lost_to_a_new_game_or_an_earlier_step(cli, save):
    cli("play", "--game", "lever", "--backup_interval", "5", stdin="lever\nvault\n")
    cli("play", "lever", "--load_from", "1", stdin="lever\n")
    cli("play", "lever", stdin="look\nhint\nexit\n")
    cli("play", "lever", stdin="yard\n")
    assert {path.name: saved_actions(path) for path in save.parent.iterdir()} == {
        "lever.1.json": ["click(lever)", "move(to vault)"],
        "lever.2.json": ["click(lever)", "click(lever)"],
        "lever.json": ["move(to yard)"],
    }


def test_resuming_says_if_the_room_has_changed_but_not_if_only_its_line_ends_have(cli, save):
    room = save.parents[1] / "lever.yaml"
    text = room.read_text()
    cli("play", "lever", stdin=LEVER_WIN[:19])
    room.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert "changed" not in cli("play", "lever", "--resume").stderr
    room.write_text(text.replace("button", "knob"))
    remarks = cli("play", "lever", "--resume").stderr
    assert "The room has changed" in remarks
    assert "Step 3, click(button), no longer goes as it did" in remarks
    assert "at step 2 of 3" in remarks


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('{"format": "escape-author-save", "version": 2}', "upgrade escape-author"),
        ('{"format": "escape-author-save", "version": 1}', "damaged"),
        ("my notes", "not a saved game"),
    ],
)
def test_a_file_that_is_no_usable_save_is_refused_and_left_alone(cli, save, content, words):
    other = save.parents[1] / "other.json"
    other.write_text(content)
    result = cli("play", "lever", "--save", other, stdin="lever\n")
    assert (result.returncode, other.read_text()) == (1, content)
    assert words in result.stderr


def test_play_goes_on_where_it_cannot_save(cli, save):
    save.parent.write_text("a file in the way")
    result = cli("play", "lever", stdin=LEVER_WIN)
    assert "You escaped" in result.stdout
    assert result.stderr.count("not being saved") == 1


def test_room_text_cannot_drive_the_terminal(capsys):
    hostile = Session(start(scene("hall", item("[red]sign", desc="\x1b[2J:smile:"))).room)
    Terminal(hostile).show(hostile.respond("look"))
    assert "[red]sign (here): \ufffd[2J:smile:" in capsys.readouterr().out


def test_escapebenchs_stock_command(cli, save):
    stock = "play --game lever --overwrite --backup_interval -1 --load_from -1"
    for lines in ("lever\n", "vault\n"):
        assert cli(*stock.split(), stdin=lines).returncode == 0
    assert saved_actions(save) == ["click(lever)", "move(to vault)"]


def test_the_record_goes_on_across_sittings_and_keeps_what_was_undone(cli, save):
    cli("play", "lever", stdin="lever\nundo\njuggle\nhint 2\nlever\nvault\n")
    cli("play", "lever", "--load-from", "1", stdin="lever\nyard\n")
    events = json.loads(save.read_text())["events"]
    times = [event.pop("at") for event in events]
    assert times == sorted(times)
    assert events[1:4] == [
        {"kind": "undo", "to": 0},
        {"kind": "unclear", "text": "juggle"},
        {"kind": "hint", "action": "click(lever)", "strength": 2},
    ]
    assert [event.get("to", event.get("action")) for event in events[5:]] == [
        "move(to vault)",
        1,
        "click(lever)",
        "move(to yard)",
    ]
