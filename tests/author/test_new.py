import pytest

from escape_author import lint, review
from escape_author.engine.errors import UsageError
from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from escape_author.games.starter import write_starter


def test_the_new_room_has_no_findings_and_can_be_won(tmp_path):
    path = write_starter(tmp_path / "shed")
    assert [*lint(path), *review(path).diagnostics] == []
    game = Game.start(load_room(path))
    for action in (
        "click(flowerpot)",
        "click(spare key)",
        "apply(spare key, shed door)",
        "move(Step outside)",
        "input(1874, gate)",
    ):
        game = game.step(action).game
    assert (game.won, game.progress) == (True, 100)


def test_the_new_extended_room_has_no_findings_and_holds_to_its_condition(cli, tmp_path):
    assert cli("new", "shed", "--extended").returncode == 0
    assert [*lint(tmp_path / "shed.yaml"), *review(tmp_path / "shed.yaml").diagnostics] == []
    game = Game.start(load_room(tmp_path / "shed.yaml"))
    for action in (
        "click(flowerpot)",
        "click(spare key)",
        "apply(spare key, shed door)",
        "move(Step outside)",
        "click(oil can)",
    ):
        game = game.step(action).game
    assert "rusty bolt" in game.step("input(1874, gate)").reply
    game = game.step("apply(oil can, bolt)").game.step("input(1874, gate)").game
    assert (game.ending, game.progress) == ("out in the lane", 100)


def test_each_extended_room_is_of_version_2_with_an_id_of_its_own(cli, tmp_path):
    assert cli("new", "c", "--recipe", "jugs").returncode == 0
    paths = [write_starter(tmp_path / name, extended=True) for name in "ab"] + [tmp_path / "c.yaml"]
    rooms = list(map(load_room, paths))
    assert {room.version for room in rooms} == {2}
    assert len({room.presentation.id for room in rooms} - {""}) == 3
    assert "funnel" in rooms[2].item_named


@pytest.mark.parametrize(
    ("name", "file"),
    [("v1.2", "v1.2.yaml"), ("a.yml", "a.yml"), ("rooms/地窖", "rooms/地窖.yaml")],
)
def test_the_name_may_be_a_path(tmp_path, name, file):
    assert write_starter(tmp_path / name) == tmp_path / file
    assert (tmp_path / file).is_file()


@pytest.mark.parametrize("name", ["", " ", ".", "..", "rooms/", ".yaml", "a\nb", "x" * 300])
def test_refuses_what_cannot_name_a_room(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError):
        write_starter(name)
    assert not list(tmp_path.iterdir())


def test_the_command_overwrites_nothing(cli, tmp_path):
    (tmp_path / "shed.yaml").write_text("my work")
    result = cli("new", "shed")
    assert (result.returncode, (tmp_path / "shed.yaml").read_text()) == (2, "my work")
    assert "shed.yaml already exists" in result.stderr
