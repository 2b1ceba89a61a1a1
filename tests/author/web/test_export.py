import json
import random

import pytest

from escape_author import find_rooms, format_game_page, load_room, parse_room
from escape_author.author.play.runtime import Script
from escape_author.author.web.packing import pack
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


def test_the_largest_published_game_takes_under_100_kb_with_its_difficulties(published):
    page = format_game_page(load_room(published / "data" / "game2-3.yaml"))
    assert len(page.html.encode()) < 100_000


def test_a_bundled_game_takes_under_100_kb():
    assert len(format_game_page(load_room(find_rooms(["perigee"])[0])).html.encode()) < 100_000


@pytest.mark.parametrize("size", [0, 1, 300, 40_000])
def test_what_is_packed_is_unpacked(size):
    rng = random.Random(size)
    pieces = [rng.randbytes(rng.choice([1, 2, 5, 30, 400])) for _ in range(60)] + [bytes(9)]
    contents = b"".join(rng.choices(pieces, k=size))[:size]
    packed = pack(contents)
    assert "<" not in packed
    unpacked = Script("unpack.js").call("(text, size) => [...unpack(text, size)]", packed, size)
    assert bytes(unpacked) == contents


def test_export_says_when_pictures_make_the_page_large(tmp_path):
    (tmp_path / "hall.png").write_bytes(b"\x89PNG" + bytes(3_000_000))
    room = parse_room(json.dumps([scene("hall", DOOR, image_path="hall.png")]), tmp_path / "r.yaml")
    [warning] = format_game_page(room).warnings
    assert "the page is large, 4.1 MB" in warning
    assert warning.endswith("'hall.png'")


def test_export_says_when_a_page_will_have_no_hints():
    room = parse_room(json.dumps([scene("hall", item("wall"))]))
    assert "will have no hints" in format_game_page(room, force=True).warnings[-1]


def test_a_clue_that_can_be_left_behind_is_warned_of(sample_rooms):
    room = load_room(sample_rooms.parent / "cases/lighthouse/clue-left-behind.yaml")
    (warning,) = format_game_page(room).warnings
    assert "Slide down the chute), the clue to 'dinghy' may be out of reach" in warning
