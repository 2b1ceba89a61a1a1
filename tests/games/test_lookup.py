from pathlib import Path

import pytest

from escape_author import UsageError, find_rooms
from escape_author.games.lookup import BUNDLED, missing_room_advice


@pytest.fixture
def place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text="- name: hall\n  desc: Bare.\n"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
        return Path(name)

    return write


def test_with_no_name_the_first_place_that_has_rooms_is_taken(place):
    place("compose.yaml", "services: {}\n")
    assert {path.parent for path in find_rooms()} == {BUNDLED}
    here = place("mine.yaml")
    assert find_rooms() == [here]
    easy, normal = place("data/a-easy.yaml"), place("data/a.yaml")
    assert find_rooms() == [normal, easy]


def test_a_bare_name_prefers_the_users_rooms(place):
    assert find_rooms(["tutorial"]) == [BUNDLED / "tutorial.yaml"]
    own = place("games/tutorial.yml")
    assert find_rooms(["tutorial", "games"]) == [own]


def test_a_folders_other_yaml_files_do_not_hide_the_rooms_below_it(place):
    other = place("mkdocs.yml", "site_name: Rooms\n")
    assert find_rooms(["."]) == [other]
    below = place("data/a.yaml")
    assert find_rooms(["."]) == [below]
    with pytest.raises(UsageError, match="cannot be empty"):
        find_rooms([""])


def test_what_is_missing_gets_advice(place):
    place("notes/readme.txt")
    with pytest.raises(UsageError, match="holds no rooms"):
        find_rooms(["notes"])
    assert "escape-author fetch" in missing_room_advice("data/game2-1.yaml")
    assert missing_room_advice("tutorail") == "did you mean tutorial?"
