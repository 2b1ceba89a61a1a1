"""The published page off the main path: in a frame, a small window or an older browser."""

import json

import pytest

from escape_author import parse_room
from tests.author.web.pages import PHONE, press, steps_shown, typing
from tests.reference.rooms import item, on, scene, tool

TIMETABLE = "BUS   LEAVES\n7     10:15\nWWW   11:40"
MORSE = "... ---     ..."


@pytest.fixture
def hall(publish):
    things = [
        item("safe", on("input, undo", reward="It opens."), desc=TIMETABLE),
        item("radio", on("click", reward=MORSE)),
        item("door", on("click", reward="game end")),
        *map(tool, ["pin", "pen", "pan"]),
    ]
    return publish(parse_room(json.dumps([scene("hall", *things)]), "hall.yaml"))


def framed(open_page, game, attributes=""):
    host = game.with_name("host.html")
    frame = f'<iframe {attributes} src="{game.name}" width="900" height="600"></iframe>'
    host.write_text(f"<input id=comment>{frame}<script>comment.focus()</script>")
    page = open_page(host)
    page.frame_locator("iframe").locator(".banner").wait_for()
    return page, page.frame_locator("iframe")


@pytest.mark.slow
def test_in_a_sandbox_a_code_can_be_entered_and_the_record_copied(open_page, hall):
    page, game = framed(open_page, hall, 'sandbox="allow-scripts"')
    typing(game, "take pin")
    press(game, "Enter a code on safe")
    game.get_by_role("textbox").fill("undo")
    press(game, "Send", "Menu", "Download my playtest", "Copy")
    game.get_by_text("Copied").wait_for()
    page.locator("#comment").press("Control+V")
    assert json.loads(page.locator("#comment").input_value())["steps"][1] == {
        "action": "input(undo, safe)",
        "outcome": "success",
    }


@pytest.mark.slow
def test_in_a_frame_the_focus_is_left_alone(open_page, hall):
    page, game = framed(open_page, hall)
    page.keyboard.type("Dear ")
    press(game, "radio")
    page.locator("#comment").focus()
    other = page.context.new_page()
    other.goto(hall.as_uri())
    typing(other, "take pin")
    game.get_by_text("2 steps").wait_for()
    page.keyboard.type("author")
    assert page.locator("#comment").input_value() == "Dear author"


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(720, 340), (320, 256), (320, 180)])
def test_a_small_window_is_playable(open_page, tutorial, width, height):
    page = open_page(tutorial, viewport={"width": width, "height": height})
    press(page, "dust sheet", "oil can")
    page.get_by_role("region", name="Bag").get_by_role("button").click()
    press(page, "standpipe", "watch room")
    assert page.locator("main").bounding_box()["height"] > 200
    press(page, "Enter a code on locker")
    assert "The locker opens" in typing(page, "EMBER")
    for part in page.locator(".turn").last, page.get_by_role("textbox"):
        assert 0 < part.bounding_box()["y"] < height - 30
    assert (steps_shown(page), page.evaluate("document.documentElement.scrollWidth")) == (5, width)


@pytest.mark.slow
def test_the_bar_shows_a_whole_title_and_an_ending_fills_the_window(open_page, publish):
    room = {"version": 2, "title": "Midnight in the Old Bakery", "minutes": 30}
    room["scenes"] = [scene("hall", item("door", {"wait_for": "click", "ending": "out"}))]
    page = open_page(publish(parse_room(json.dumps(room), "bakery.yaml")))
    press(page, "Begin")
    is_whole = "(e) => e.scrollHeight <= e.clientHeight + 4 && e.scrollWidth <= e.clientWidth"
    for width, height in (320, 568), (360, 700), (640, 340), (1200, 780):
        page.set_viewport_size({"width": width, "height": height})
        assert all(each.evaluate(is_whole) for each in page.locator(".titles > *").all())
    press(page, "door")
    stage = page.locator("main").bounding_box()
    assert stage["y"] + stage["height"] == pytest.approx(780, abs=1)


@pytest.mark.slow
def test_while_a_code_is_asked_for_a_command_is_one_unless_it_is_the_code(open_page, hall):
    page = open_page(hall)
    typing(page, "take pin")
    press(page, "Enter a code on safe")
    assert "Hint 1 of 3" in typing(page, "1234", "hint")
    assert "Enter “radio” on safe" in typing(page, "radio")
    assert "Take pen" in typing(page, "take pen")
    press(page, "Enter a code on safe", "Undo")
    assert "Took back “Take pen”" in typing(page)
    press(page, "Enter a code on safe")
    assert "It opens" in typing(page, "undo")


def test_a_double_tap_is_one_action(open_page, hall):
    page = open_page(hall, **PHONE)
    box = page.get_by_role("button", name="pin").bounding_box()
    # The clock stands still, so that a busy machine cannot part the taps.
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(box["x"] + 300, box["y"] + 20)
    page.touchscreen.tap(box["x"] + 304, box["y"] + 23)
    assert steps_shown(page) == 1
    page.clock.run_for(1000)
    page.mouse.dblclick(box["x"] + 300, box["y"] + 20)
    assert steps_shown(page) == 2
    page.clock.resume()
    page.get_by_role("button", name="radio").dblclick()
    assert steps_shown(page) == 4


@pytest.mark.slow
def test_spaces_in_a_clue_are_kept_and_its_columns_line_up(open_page, hall):
    page = open_page(hall)
    typing(page, "radio")
    assert page.locator(".good .text").inner_text() == MORSE
    desc = page.get_by_role("button", name="safe").locator(".desc")
    assert desc.inner_text() == TIMETABLE
    left_of = """(desc, word) => {
      const [range, at] = [new Range(), desc.textContent.indexOf(word)];
      range.setStart(desc.firstChild, at);
      range.setEnd(desc.firstChild, at + 1);
      return Math.round(range.getBoundingClientRect().left);
    }"""
    assert len({desc.evaluate(left_of, word) for word in ("LEAVES", "10:15", "11:40")}) == 1


@pytest.mark.slow
def test_keys_that_an_input_method_takes_do_nothing_else(open_page, hall):
    page = open_page(hall)
    press(page, "Enter a code on safe")
    box = page.get_by_role("textbox")
    box.fill("かぎ")
    for key in "Escape", "Enter":
        box.dispatch_event("keydown", {"key": key, "isComposing": True})
        box.dispatch_event("keydown", {"key": key, "keyCode": 229})
    assert (box.get_attribute("aria-label"), steps_shown(page)) == ("Enter a code on safe", 0)
    box.press("Escape")
    assert box.get_attribute("aria-label") == "Type a command"


@pytest.mark.slow
def test_a_browser_without_light_dark_has_colours_and_outlines(open_page, hall):
    page = open_page("about:blank", color_scheme="dark")
    page.add_init_script("CSS.supports = () => false")
    page.goto(hall.as_uri())
    style = "(each) => [getComputedStyle(each).backgroundColor, getComputedStyle(each).border]"
    background, border = page.locator(".card").first.evaluate(style)
    assert (background, border) == ("rgb(252, 252, 252)", "1px solid rgb(146, 165, 189)")
    styles = "[...document.adoptedStyleSheets.flatMap((s) => [...s.cssRules]), document.body]"
    assert "light-dark" not in page.evaluate(
        f"{styles}.map((r) => r.cssText ?? r.outerHTML).join()"
    )
