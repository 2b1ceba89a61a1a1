"""What docs/playing.md promises about the rooms that ship."""

import json

import pytest
import yaml

from escape_author import review
from escape_author.author.lint import lint
from escape_author.engine.format.reader import load_room
from escape_author.games.lookup import BUNDLED, SHOWCASE, find_rooms
from escape_author.reference.chain import find_chain, read_chain
from escape_author.reference.replay import replay

GAMES = ["crumbs", "encore", "perigee", "sleeper"]
VERSIONS = ["-easy", "", "-hard"]
ROOMS = [game + version for game in GAMES for version in VERSIONS] + ["tutorial"]
FILES = [*ROOMS, "inkling"]
DAYBREAK = SHOWCASE / "daybreak.yaml"
PROSE = {"desc", "neg_reward", "reward"}


def path_of(name):
    return BUNDLED / f"{name}.yaml"


def without(keys, node):
    if isinstance(node, dict):
        return {key: without(keys, value) for key, value in node.items() if key not in keys}
    if isinstance(node, list):
        return [without(keys, value) for value in node]
    return node


def versions_of(game):
    return [yaml.safe_load(path_of(game + version).read_bytes()) for version in VERSIONS]


def test_these_are_all_the_bundled_rooms():
    assert sorted(path.stem for path in BUNDLED.iterdir()) == sorted(FILES)


@pytest.mark.parametrize("name", FILES)
def test_lint_finds_nothing_not_even_a_note(name):
    assert lint(path_of(name)) == []


@pytest.mark.slow
def test_every_room_is_won_without_a_guess_and_has_no_softlock(cli):
    result = cli("solve", BUNDLED, "--format", "json")
    found = [
        (room["verdict"], room["softlock"], room["assumed_codes"])
        for room in json.loads(result.stdout)["rooms"]
    ]
    assert found == [("winnable", None, [])] * len(FILES)


@pytest.mark.parametrize("name", ROOMS)
def test_chain_replays_to_a_complete_win(name):
    path = path_of(name)
    result = replay(load_room(path), read_chain(find_chain(path)))
    assert (result.won, result.progress, result.unplayed) == (True, 100, 0)


@pytest.mark.parametrize("version", VERSIONS)
def test_inklings_chain_does_everything_but_its_other_two_endings(version):
    (path,) = find_rooms([f"inkling{version}"])
    room = load_room(path)
    result = replay(room, read_chain(find_chain(path)))
    steps = room.total_key_steps + room.total_tools
    assert (result.won, result.unplayed, len(room.endings)) == (True, 0, 3)
    assert result.progress == pytest.approx(100 * (steps - 2) / steps)


@pytest.mark.parametrize("game", [*GAMES, "inkling"])
def test_game_has_40_to_90_progress_steps(game):
    room = load_room(path_of(game))
    assert 40 <= room.total_key_steps + room.total_tools <= 90


@pytest.mark.parametrize("game", GAMES)
def test_versions_differ_in_prose_alone_and_hard_has_no_nudges(game):
    easy, normal, hard = versions_of(game)
    assert without(PROSE, easy) == without(PROSE, normal) == without(PROSE, hard)
    assert easy != normal != hard
    assert hard == without({"neg_reward"}, hard)


def test_the_showcase_is_found_by_name_and_is_in_no_default(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_rooms(["daybreak"]) == [DAYBREAK]
    assert [path.stem for path in find_rooms()] == sorted(FILES)


@pytest.mark.slow
def test_the_showcase_is_clean_and_fair_and_its_chain_wins():
    assert lint(DAYBREAK) == []
    found = review(DAYBREAK, budget=60)
    assert (found.rating.level, list(found.diagnostics), found.complete) == ("losses", [], True)
    assert replay(load_room(DAYBREAK), read_chain(find_chain(DAYBREAK))).won


def test_the_showcase_uses_each_drawing_and_its_overlays_fit_their_spots():
    room = yaml.safe_load(DAYBREAK.read_bytes())
    things = [each for scene in room["scenes"] for each in scene["items"] + scene.get("tools", [])]
    used = {room["cover"]["path"], *(scene["image"]["path"] for scene in room["scenes"])}
    for thing in things:
        for image in filter(None, (state.get("image") for state in thing.get("states", [thing]))):
            used.add(image["path"])
            if image.get("overlay"):
                box = (share * unit for share, unit in zip(thing["spot"], (8, 5) * 2, strict=True))
                drawn = (SHOWCASE / image["path"]).read_text("utf-8")
                assert f'viewBox="{" ".join(map(str, box))}"' in drawn, image["path"]
    assert {SHOWCASE / path for path in used} == set(SHOWCASE.glob("*/*"))
