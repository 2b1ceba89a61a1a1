"""Pictures, spots, timers and the review in the studio, in a real browser."""

import base64
import io
import re
import zipfile

import pytest

from escape_author import find_rooms, load_room
from escape_author.author.studio import jobs
from tests.author.studio.pages import expect, needs_editor
from tests.author.studio.studios import ROOM
from tests.engine.design.fixtures import CASES

OIL_STORE = (CASES.parent / "version-2" / "oil-store.yaml").read_text("utf-8")
HALL = """\
version: 2
scenes:
- name: hall  # The start.
  desc: A hall.
  scene_relations: {Go out: yard}
  items:
  - name: safe
    desc: It has one wheel, and a 7 is scratched on it.
    transitions: {wait_for: "input, 7", hints: [Look at the scratch.], ending: rich}
- name: yard
  desc: A yard.
  scene_relations: {Go in: hall}
"""


def drawing(colour):
    shape = f'<rect width="300" height="200" fill="{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">{shape}</svg>'


def drag(page, start, end):
    """From one point of the scene's picture to another, in percent."""
    box = page.locator("#spots").bounding_box()
    for (x, y), then in ((start, page.mouse.down), (end, page.mouse.up)):
        page.mouse.move(box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100)
        then()


@pytest.mark.slow
@needs_editor
def test_a_drag_changes_only_the_spot_that_it_began_on(studio, open_room):
    (studio.folder / "wall.svg").write_text(drawing("teal"))
    room = open_room(
        HALL.replace("hall.\n", "hall.\n  image: {path: wall.svg, alt: Teal walls}\n")
        .replace("out: yard", "out: {to: yard, spot: [60, 10, 20, 20]}")
        .replace("on it.\n", "on it.\n    spot: [10, 10, 20, 20]\n")
    )
    page = room.page
    room.press("Scenes")
    expect(page.locator("#spots .chosen")).to_have_attribute("aria-label", re.compile("^safe"))
    drag(page, (70, 20), (70, 60))
    room.shows("to: yard, spot: [60, 50, 20, 20]")
    room.save()

    page.mouse.down()
    room.path.write_text(room.path.read_text().replace("Go out", "Leave"))
    expect(page.locator("#targets")).to_contain_text("Leave")
    page.mouse.move(0, 0)
    page.mouse.up()
    expect(page.locator("#spots .chosen")).to_have_attribute(
        "aria-label", "safe: 10% across, 10% down, 20% by 20%"
    )


@pytest.mark.slow
@needs_editor
def test_a_dropped_picture_and_a_dragged_spot_reach_the_page(open_room, open_page, tmp_path):
    room = open_room(HALL)
    page = room.page
    room.drop({"My Hall.svg": drawing("teal")}, "image/svg+xml")
    room.fill_in("Add", {"What it shows, for those who cannot see it": "Teal walls"})
    expect(room.player.get_by_alt_text("Teal walls")).to_be_visible()
    drag(page, (60, 70), (20, 30))
    room.shows("spot: [20, 30, 40, 40]")
    drag(page, (40, 50), (95, 50))
    room.shows("spot: [60, 30, 40, 40]")
    page.keyboard.press("ControlOrMeta+z")
    expect(page.locator("#spots .chosen")).to_have_attribute("aria-label", re.compile("safe: 20%"))
    drag(page, (60, 70), (50, 60))
    room.press("Go out", "#targets")
    drag(page, (25, 35), (35, 45))
    room.shows("to: yard")
    room.save()
    assert room.path.read_text() == (
        HALL.replace("hall.\n", "hall.\n  image: {path: pictures/my-hall.svg, alt: Teal walls}\n")
        .replace("out: yard", "out: {to: yard, spot: [25, 35, 10, 10]}")
        .replace("on it.\n", "on it.\n    spot: [20, 30, 30, 30]\n")
    )

    (room.path.parent / "pictures/my-hall.svg").write_text(drawing("plum"))
    for picture in (page.locator("#scene-image"), room.player.get_by_alt_text("Teal walls")):
        expect(picture).to_have_attribute("src", re.compile("plum"))
    room.reload()
    expect(page.locator("#spots .chosen")).to_contain_text("Go out")

    for entry, downloads in (("Playable page", 1), ("Final page", 0)):
        page.click("#publish")
        room.download(entry).save_as(published := tmp_path / f"{downloads}.html")
        game = open_page(published)
        expect(game.get_by_alt_text("Teal walls")).to_have_attribute("src", re.compile("plum"))
        game.get_by_role("button", name="Menu").click()
        expect(game.get_by_role("heading", name="Menu")).to_be_visible()
        expect(game.get_by_role("button", name="Download my playtest")).to_have_count(downloads)
    assert page.logged == []


@pytest.mark.slow
@needs_editor
def test_the_keyboard_alone_adds_a_picture_and_places_a_spot(open_room, tmp_path):
    room = open_room(HALL)
    page, keys = room.page, room.page.keyboard
    (tmp_path / "keys.svg").write_text(drawing("navy"))
    page.get_by_role("button", name="Scenes").press("Enter")
    with page.expect_file_chooser() as chooser:
        page.locator("#scene-tools button").press("Enter")
    chooser.value.set_files(tmp_path / "keys.svg")
    expect(page.get_by_label("Picture of", exact=True)).to_be_focused()
    keys.press("Tab")
    keys.type("Navy\n")
    expect(page.locator("#scene-image")).to_be_visible()
    page.get_by_role("button", name="Place its spot").press("Enter")
    for key in ("ArrowLeft", "ArrowLeft", "Shift+ArrowDown"):
        keys.press(key)
    room.shows("spot: [38, 40, 20, 21]")
    room.is_on_line("spot:")
    keys.press("Delete")
    expect(page.locator("#source")).not_to_contain_text("spot")
    keys.press("ControlOrMeta+z")
    room.shows("spot: [38, 40, 20, 21]")

    page.route("**/api/set_spot", lambda route: route.abort())
    page.locator("#spots .chosen").press("ArrowUp")
    expect(page.locator("#toasts")).to_contain_text("The studio has stopped")
    expect(page.locator("#spots .chosen")).to_have_attribute("aria-label", re.compile("40% down"))
    page.select_option("#scene-choice", "yard")
    page.locator("#scene-play").press("Enter")
    expect(page.locator("#replay-state")).to_have_text("At yard, after 1 step")


def test_a_picture_is_kept_beside_its_room_and_replaces_no_file(studio):
    home = studio.folder / "kept"
    (home / "art").mkdir(parents=True)
    (home / "art/own.svg").write_text(drawing("red"))

    def add(name, text, of="hall", room="kept/a.yaml"):
        image = {
            "name": name,
            "data": base64.b64encode(text.encode()).decode(),
            "alt": "",
            "overlay": False,
        }
        answer = studio.ask("set_image", name=room, text=HALL, of=of, state=0, image=image)
        return re.search("path: (.*)}", answer["text"])[1] if "text" in answer else answer[1]

    assert add("own.svg", drawing("red")) == "art/own.svg"
    assert add("own.svg", drawing("blue")) == add("OWN.SVG", drawing("blue")) == "pictures/own.svg"
    assert add("../../own.svg", drawing("green")) == "pictures/own-2.svg"
    assert "holds a script" in add("a.svg", drawing('red" onload="0'))
    assert "is no picture" in add("a.png", "Text.")
    assert "ends in none of" in add("a.html", drawing("red"))
    assert "called 'attic'" in add("b.svg", drawing("red"), of="attic")
    assert {each.name: each.read_text() for each in (home / "pictures").iterdir()} == {
        "own.svg": drawing("blue"),
        "own-2.svg": drawing("green"),
    }
    (home / "art/pictures").symlink_to(studio.folder.parent)
    assert "leads out" in add("c.svg", drawing("red"), room="kept/art/a.yaml")
    assert "not a room" in add("c.svg", drawing("red"), room="../a.yaml")
    assert not list(studio.folder.parent.glob("*.svg"))


@pytest.mark.slow
@needs_editor
def test_timers_losses_the_review_and_the_hints_stand_beside_the_chart(open_room):
    room = open_room(OIL_STORE)
    page, dossier = room.page, room.page.locator("#dossier")
    room.has_verdict("Winnable in 10")
    hazards = ["wick2 steps; 2 needed, none to spare", "a bright flasha way to lose"]
    expect(page.locator("#hazards button")).to_have_text(hazards)
    room.press("a bright flash", "#hazards")
    room.is_on_line("loses: true")
    room.node("great lamp").click()
    room.press("Play from here")
    expect(page.locator("#replay-state")).to_have_text("At great lamp, after 9 steps")
    room.press("Review", "#see")
    expect(dossier).to_contain_text("It wants only a flame.")
    expect(dossier.locator(".own")).to_contain_text("Something downstairs is still warm.")

    room.write(HALL)
    expect(room.node("safe").locator(".badge")).to_have_text("1")
    expect(page.locator("#hazards")).to_be_hidden()
    room.node("safe").click()
    expect(dossier.locator("[title=guessable-code]")).to_be_visible()
    expect(dossier.locator(".ladder")).to_contain_text("Look at the scratch.")
    shown = dossier.locator(".ladder li").all_inner_texts()
    room.play("restart")
    for text in shown:
        room.play("hint")
        expect(room.player.locator(".hint").last).to_contain_text(text)


@pytest.mark.parametrize("name", ["tutorial", "crumbs"])
def test_each_puzzle_that_the_ending_needs_has_its_own_hints(name):
    room = load_room(find_rooms([name])[0])
    work = jobs.Work(room.path, room.source.text, 10)
    *_, walk = jobs.dossiers(work, "normal")
    assert walk["hints_win"]
    for key, hints in walk["hints"].items():
        assert work.puzzles[key].actions[-1].arguments[-1] in hints[-1][-1]


@pytest.mark.slow
def test_a_hint_to_read_a_clue_goes_with_the_lock_and_not_with_what_comes_next():
    text = (CASES.parent / "version-2" / "skerry.yaml").read_text("utf-8")
    *_, walk = jobs.dossiers(work := jobs.Work("skerry.yaml", text, 10), "normal")
    said = {work.puzzles[key].title: str(hints) for key, hints in walk["hints"].items()}
    assert [title for title in said if "Examine tide table" in said[title]] == ["safe"]


def test_only_difficulties_that_were_written_are_offered():
    hard = HALL.replace("A hall.", "{normal: A hall., hard: Bare.}")
    for text, offered in ((HALL, ["normal"]), (hard, ["normal", "hard"])):
        [game] = jobs.game(jobs.Work("a.yaml", text, 10), "hard")
        assert (game["difficulties"], game["data"]["difficulty"]) == (offered, offered[-1])


def test_the_zip_of_a_plain_room_holds_its_own_pictures_and_no_others(tmp_path):
    (tmp_path / "rooms/art").mkdir(parents=True)
    for name in ("rooms/art/shed.svg", "other.svg"):
        (tmp_path / name).write_text(drawing("red"))
    text = ROOM.replace("A shed.", "A shed.\n  image_path: ./art/shed.svg")
    text = text.replace("A garden.", "A garden.\n  image_path: ../other.svg")
    [made] = jobs.plain_rooms(jobs.Work(str(tmp_path / "rooms/a.yaml"), text, 10))
    names = zipfile.ZipFile(io.BytesIO(base64.b64decode(made["data"]))).namelist()
    assert names == ["a.yaml", "reference/key_log_a.txt", "art/shed.svg"]
