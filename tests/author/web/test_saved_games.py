"""What a published page keeps in the browser."""

import json

import pytest

from escape_author import parse_room, read_playtests
from escape_author.engine.files import Source
from tests.author.web.pages import press, steps_shown, typing
from tests.reference.rooms import item, on, scene, tool

DOOR = item("door", on("click", reward="game end"))


def room(*things, label="Climb up", more=()):
    hall = scene("hall", DOOR, *map(tool, things), *more) | {"scene_relations": {label: "attic"}}
    return parse_room(json.dumps([hall, scene("attic", tool("rope"), to=["hall"])]), "room.yaml")


def record_of(page):
    press(page, "Menu", "Copy my playtest")
    text = page.get_by_role("textbox", name="Copy my playtest").input_value()
    page.keyboard.press("Escape")
    return json.loads(text)


@pytest.mark.slow
def test_two_games_of_one_name_each_have_their_own_save(open_page, publish):
    first = publish(room("key", "coin", "comb"), "first")
    second = publish(room("key", "spade", "rake"), "second")
    page = open_page(first)
    typing(page, "key", "up")
    record = record_of(page)
    page.goto(second.as_uri())
    assert steps_shown(page) == 0
    typing(page, "spade")
    assert record_of(page)["id"] != record["id"]
    page.goto(first.as_uri())
    assert record_of(page) == record


@pytest.mark.slow
def test_a_save_of_the_last_release_goes_to_the_game_that_it_fits(open_page, publish):
    steps = [{"action": "click(coin)", "outcome": "success"}]
    save = {"format": "escape-author-save", "version": 1, "room": "room", "room_sha256": "0"}
    save |= {"won": False, "hints": 0, "steps": steps}
    page = open_page(publish(room("spade"), "other"))
    page.evaluate("(text) => localStorage.setItem('escape-author:room', text)", json.dumps(save))
    page.reload()
    assert (steps_shown(page), "does not work" in typing(page)) == (0, False)
    typing(page, "spade", "up")
    page.goto(publish(room("coin"), "fitting").as_uri())
    assert record_of(page)["steps"] == steps


@pytest.mark.slow
def test_a_save_goes_on_in_a_new_version_at_the_same_address_or_another(open_page, publish):
    page = open_page(publish(room("key")))
    typing(page, "click(cat)", "key", "up", "rope")
    cat = item("cat", on("click", reward="game end"))
    publish(room("key", label="Take the ladder", more=[cat]))
    page.reload()
    assert "rope" in typing(page, "bag")
    assert page.locator(".banner h2").text_content() == "attic"
    assert page.evaluate("localStorage.length") == 1
    page.goto(publish(room("key", label="Ascend", more=[cat]), "upload-2").as_uri())
    assert "rope" in typing(page, "bag")


@pytest.mark.slow
def test_opening_a_saved_game_asks_and_keeps_the_game_that_it_replaces(
    open_page, publish, tmp_path
):
    page = open_page(publish(room("key", "coin")))
    typing(page, "key")
    (tmp_path / "theirs.json").write_text(json.dumps(record_of(page) | {"id": "theirs"}))
    typing(page, "coin", "up")
    for answer, steps in ("Keep playing", 3), ("Open it", 1):
        press(page, "Menu")
        with page.expect_file_chooser() as waiting:
            press(page, "Open a saved game")
        waiting.value.set_files(tmp_path / "theirs.json")
        press(page, answer)
        assert steps_shown(page) == steps
    page.reload()
    press(page, "Menu", "Stopped after 3 steps", "Menu")
    assert steps_shown(page) == 3
    assert page.get_by_role("button", name="Stopped after").locator("strong").all_inner_texts() == [
        "Stopped after 1 step"
    ]


@pytest.mark.slow
def test_each_tester_at_one_laptop_has_a_record(open_page, publish):
    page = open_page(publish(room("key")))
    typing(page, "key", "door")
    press(page, "Play again")
    typing(page, "up")
    records = [record_of(page)]
    press(page, "Menu", "Start again", "New player")
    typing(page, "key")
    records.append(record_of(page))
    press(page, "Menu", "Escaped in 2 steps")
    records.append(record_of(page))
    sources = [Source(f"{n}.json", json.dumps(each)) for n, each in enumerate(records)]
    testers = read_playtests(room("key"), sources).testers
    assert [(each.finished, each.steps) for each in testers] == [(False, 1), (False, 1), (True, 2)]


def test_a_reload_or_a_second_tab_has_the_same_log_hint_and_question(open_page, tutorial):
    page = open_page(tutorial)
    other = page.context.new_page()
    other.goto(tutorial.as_uri())
    typing(page, "hint", "hint", "read standpipe", "open")
    log = page.get_by_role("log").text_content()
    page.reload()
    other.get_by_text("Open what?").wait_for()
    assert [each.get_by_role("log").text_content() for each in (page, other)] == [log, log]
    assert "Hint 3 of 3" in typing(other, "hint")
    page.get_by_role("button", name="Do it for me").wait_for()
    assert "Try standpipe" in typing(page, "tap")
