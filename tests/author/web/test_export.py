import json

import pytest

from escape_author import format_game_page, load_room
from tests.reference.rooms import item, on, scene

DOOR = item("door", on("click", reward="game end"))


def test_the_page_shows_no_text_of_the_room_and_replaces_only_itself(cli, tmp_path):
    page = tmp_path / "site" / "tutorial.html"
    for _ in range(2):
        assert cli("export", "tutorial", "--html", "--out", "site").returncode == 0
    assert list(page.parent.iterdir()) == [page]
    assert not any(secret in page.read_text("utf-8") for secret in ("EMBER", "helmet"))
    page.write_bytes(page.read_bytes() + b"<p>Mine</p>")
    assert cli("export", "tutorial", "--html", "--out", "site").returncode == 2
    assert page.read_bytes().endswith(b"Mine</p>")


def test_a_room_that_traps_players_needs_force(cli, tmp_path):
    (tmp_path / "trap.yaml").write_text(json.dumps([scene("hall", DOOR, to=["pit"]), scene("pit")]))
    refused = cli("export", "trap", "--html")
    assert (refused.returncode, (tmp_path / "trap.html").exists()) == (1, False)
    assert "softlock: no win is left after move(to pit)" in refused.stderr
    forced = cli("export", "trap", "--html", "--force")
    assert (forced.returncode, (tmp_path / "trap.html").exists()) == (0, True)
    assert "warning: trap.yaml:1: the room has a softlock" in forced.stderr


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("gone.png", "no such file"),
        ("room.yaml", "ends in none of"),
        ("../outside.png", "outside both"),
        ("https://example.com/a.png", "no requests"),
    ],
)
def test_a_picture_that_cannot_be_embedded_is_named(tmp_path, written, cause):
    (tmp_path / "outside.png").write_bytes(b"private")
    path = tmp_path / "rooms" / "room.yaml"
    path.parent.mkdir()
    path.write_text(json.dumps([scene("hall", DOOR, image_path=written)]))
    [warning] = format_game_page(load_room(path)).warnings
    assert warning.startswith(f"{path}:1: the picture '{written}' is left out")
    assert cause in warning


def test_the_largest_published_game_takes_under_150_kb_with_its_difficulties(published):
    page = format_game_page(load_room(published / "data" / "game2-3.yaml"))
    assert len(page.html.encode()) < 149_900


def test_a_clue_that_can_be_left_behind_is_warned_of(sample_rooms):
    room = load_room(sample_rooms.parent / "cases/lighthouse/clue-left-behind.yaml")
    (warning,) = format_game_page(room).warnings
    assert "Slide down the chute), the clue to 'dinghy' may be out of reach" in warning
