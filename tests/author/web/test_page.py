"""The published page, used as a player uses it."""

import json
import shutil

import pytest

from escape_author import find_rooms, load_room, parse_room
from escape_author.author.web import game_data
from tests.author.web.pages import PHONE, typing
from tests.reference.rooms import item, on, scene, start

HOSTILE = "</script><img src=x onerror=alert(1)>{name}$&"
EXTENDED = """
version: 1
title: The bells
scenes:
- name: tower
  desc: {normal: A tower., easy: A tower. Ring high then low.}
  items:
  - {position: left, item: {name: high bell, states: [{desc: Small.}]}}
  - {position: right, item: {name: low bell, states: [{desc: Large.}]}}
  - position: ahead
    item:
      name: gate
      states:
      - desc: High then low.
        transitions:
        - {wait_for: ["sequence, high bell, low bell"], clues: ["item, gate"], ending: rung out}
"""


def test_won_by_taps_on_a_phone_with_a_reload_and_then_read_by_playtest(
    open_page, tutorial, cli, tmp_path
):
    page = open_page(tutorial, **PHONE)

    def tap(*names):
        for name in names:
            where = (
                page.get_by_role("region", name="Bag") if name[0] == "*" else page.locator("main")
            )
            where.get_by_role("button", name=name.lstrip("*")).first.tap()
            assert page.evaluate("document.documentElement.scrollWidth") == 360

    def enter(code, lock):
        tap(f"Enter a code on {lock}")
        page.keyboard.type(code)
        page.get_by_role("button", name="Send").tap()

    def download(name):
        with page.expect_download() as waiting:
            page.get_by_role("button", name="Download my playtest").tap()
        waiting.value.save_as(tmp_path / name)

    tap("dust sheet", "oil can", "*oil can", "standpipe", "watch room", "desk lamp")
    enter("EMBER", "locker")
    tap("penny", "helmet", "broom handle", "*penny", "coat peg")
    page.get_by_role("button", name="Hint").tap()
    page.get_by_role("button", name="Tell me more").tap()
    page.get_by_text("Hint 2 of 3").wait_for()
    page.get_by_role("button", name="Menu").tap()
    download("early.json")
    page.reload()
    tap("*iron hook", "*broom handle", "*broom handle", "loft hatch", "ladder")
    enter("264", "alarm panel")
    tap("Slide down", "*helmet", "standpipe", "*helmet", "flagpole socket by")
    # 14 of 17: the key and its two uses on the door are left. The lamp's on and off count once.
    assert page.get_by_role("progressbar").get_attribute("aria-valuenow") == "82"
    tap("door key", "*door key", "street door at", "*oil can", "street door at")
    assert "just ahead of the bus." in page.locator(".ending").inner_text()
    download("won.json")
    assert (page.logged, set(page.requested)) == ([], {tutorial.as_uri()})

    result = cli("playtest", "tutorial", "early.json", "won.json", "--format", "json")
    [tester] = json.loads(result.stdout)["testers"]
    assert (tester["name"], tester["finished"], tester["steps"], tester["hints"]) == (
        "won", True, 20, 2,
    )  # fmt: skip
    resumed = cli("play", "tutorial", "--save", "early.json", "--resume", stdin="bag\n")
    assert "at step 10 of 10" in resumed.stderr
    assert "changed" not in resumed.stderr


@pytest.mark.slow
def test_won_by_keyboard_alone_with_the_focus_never_lost(open_page, tutorial):
    page = open_page(tutorial)
    page.get_by_role("heading", name="engine house").wait_for()

    def press(*keys):
        """Names are those of `data-key`: exits stand between commas."""
        for key in keys:
            backwards = page.evaluate("document.activeElement.matches('input')")
            for _ in range(40):
                if page.evaluate("document.activeElement.dataset.key") == key:
                    break
                page.keyboard.press("Shift+Tab" if backwards else "Tab")
            page.keyboard.press("Enter")
            assert page.evaluate("document.activeElement.tagName") != "BODY", key

    press("dust sheet", "oil can", ",Go into the watch room,", "locker,code")
    page.keyboard.type("EMBER\n")
    press("penny", "penny", "coat peg")
    assert "iron hook" in page.get_by_role("region", name="Bag").inner_text().lower()
    rest = "take all; use hook on broom; open hatch with pole; ladder; 264; pole; fill helmet at "
    rest += "standpipe; pour water in socket; get key; use oil on door; unlock door with key"
    page.keyboard.type(rest.replace("; ", "\n") + "\n")
    assert page.get_by_role("heading", name="You escaped").is_visible()


@pytest.mark.slow
def test_on_a_phone_news_is_named_cards_stay_put_and_a_wrong_code_can_be_retyped(
    open_page, tutorial
):
    page = open_page(tutorial, **PHONE)
    assert "Now in sight: 'fire engine', 'oil can'." in typing(page, "pull sheet")
    typing(page, "take oil", "watch room")
    places = "[...document.querySelectorAll('.card')].map((each) => each.offsetTop)"
    before = page.evaluate(places)
    page.get_by_role("region", name="Bag").get_by_role("button", name="oil can").tap()
    assert page.evaluate(places) == before
    page.get_by_role("button", name="Enter a code on locker").tap()
    assert "Capital and small letters" in typing(page, "ember")
    assert page.locator(".turn").last.is_visible()
    assert page.get_by_role("textbox", name="Enter a code on locker").is_visible()
    assert "The locker opens" in typing(page, "EMBER")


@pytest.mark.slow
def test_undo_the_map_and_a_restart(open_page, tutorial):
    page = open_page(tutorial)
    assert "Took back" in typing(page, "pull sheet", "watch room", "lamp", "undo")
    typing(page, "map")
    assert "loft" not in page.locator(".map").inner_text()
    page.locator(".map").get_by_role("button", name="engine house").click()
    assert page.get_by_role("button", name="fire engine in").is_visible()
    page.get_by_role("button", name="Menu").click()
    for _ in "twice", "to confirm":
        page.get_by_role("button", name="Start again").click()
    page.reload()
    page.get_by_role("button", name="dust sheet").wait_for()


@pytest.mark.slow
def test_a_save_holds_as_far_as_it_can_in_a_new_version(open_page, publish, tmp_path):
    path = shutil.copy(find_rooms(["tutorial"])[0], tmp_path / "museum.yaml")
    page = open_page(publish(load_room(path)))
    typing(page, "pull sheet", "watch room", "say EMBER", "take penny")
    path.write_text(path.read_text().replace("EMBER", "FLAME"))
    publish(load_room(path))
    page.reload()
    assert "Step 3, “Enter “EMBER” on locker”, does not work" in typing(page)
    assert "2 steps" in page.get_by_role("banner").inner_text()
    page.evaluate(
        "for (const key in { ...localStorage }) localStorage[key] = '{\"steps\": [null]}'"
    )
    page.reload()
    assert "0 steps" in page.get_by_role("banner").inner_text()


@pytest.mark.slow
def test_a_terminal_save_opens_on_a_page_that_has_no_storage(open_page, tutorial, cli, tmp_path):
    cli("play", "tutorial", stdin="pull sheet\ntake oil\n")
    (tmp_path / "notes.json").write_text("[]")
    page = open_page("about:blank")
    page.set_content(tutorial.read_text("utf-8"))  # A page with no origin may store nothing.
    assert "will not keep your game" in typing(page, "look")
    for name, words in [
        ("notes.json", "not a saved game"),
        ("saves/tutorial.json", "Take oil can"),
    ]:
        page.get_by_role("button", name="Menu").click()
        with page.expect_file_chooser() as waiting:
            page.get_by_role("button", name="Open a saved game").click()
        waiting.value.set_files(tmp_path / name)
        page.get_by_role("log").get_by_text(words).wait_for()
    assert "2 steps" in page.get_by_role("banner").inner_text()


@pytest.mark.slow
def test_an_extended_room_with_its_difficulties_sequence_and_ending(open_page, publish):
    page = open_page(publish(parse_room(EXTENDED, "bells.yaml")))
    choices = page.get_by_role("group", name="Difficulty").get_by_role("button")
    choices.first.click()
    assert choices.all_text_contents() == ["easy", "normal"]
    page.reload()
    assert page.locator(".story").inner_text() == "A tower. Ring high then low."
    typing(page, "hint 2")
    page.get_by_text("in the right order").wait_for()
    typing(page, "hint")
    page.get_by_role("button", name="Do it for me").click()
    assert page.locator(".ending .which").text_content() == "rung out"
    assert page.title() == "The bells"


def test_room_text_stays_text_and_a_picture_is_embedded(open_page, publish, tmp_path):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="9"/>'
    (tmp_path / "hall.svg").write_text(picture)
    sign = item(HOSTILE, on("click", reward=f"{HOSTILE} game end"), desc=HOSTILE)
    hall = scene(f"{HOSTILE} hall", sign, image_path="hall.svg")
    room = parse_room(
        json.dumps({"version": 1, "title": HOSTILE, "scenes": [hall]}), tmp_path / "r.yaml"
    )
    page = open_page(publish(room))
    page.wait_for_function("() => document.querySelector('.banner img')?.naturalWidth === 40")
    typing(page, "hint 2", "map", "1")
    page.get_by_role("heading", name="You escaped").wait_for()
    assert f"Take a closer look at '{HOSTILE}'" in page.get_by_role("log").text_content()
    widths = page.locator("img").evaluate_all("all => all.map((each) => each.naturalWidth)")
    assert widths == [40, 40]  # The ending shows the picture and its glow, and nothing else.
    assert (page.title(), page.logged) == (HOSTILE, [])


def test_an_embedded_player_replays_steps_and_keeps_its_styles_in(embedded):
    def data(handle):
        door = item("door", on("click", reward="game end"))
        return game_data(start(scene("hall", item(handle, on("click")), door)).room, hints=False)

    def run(script, *arguments):
        return embedded.evaluate(f"(given) => {script}", json.loads(json.dumps(arguments)))

    hint = {"status": "step", "texts": ["Warm.", "Hot."], "actions": ["click(door)"]}
    options = "{onChange: (state) => (window.state = state), hint: async () => given[1]}"
    run(f"void (window.player = mountPlayer(pane, given[0], {options}))", data("lever"), hint)
    assert run("getComputedStyle(outside).marginTop") == "16px"
    embedded.get_by_role("button", name="lever").click()
    embedded.get_by_role("button", name="Hint").click()
    embedded.get_by_text("Warm.").wait_for()
    broken = {"held": 0, "total": 1, "broken": "click(lever)"}
    assert run("player.replace(given[0])", data("knob")) == broken
    assert run("player.replace(given[0])", data("lever"))["held"] == 1
    run("player.load(given, {at: 0})", "click(lever)", "click(door)")
    embedded.get_by_role("button", name="Step forward").click()
    run("player.replace(given[0])", data("lever"))
    assert run("[state.actions, state.ahead]") == [["click(lever)"], ["click(door)"]]
    embedded.get_by_role("button", name="Step forward").click()
    assert run("state.won")
