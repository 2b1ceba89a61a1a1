"""The showcase in a browser. The steps come from its chain, so this file gives nothing away.

By default the keyboard tabs to one action of each kind and types the rest, and axe sees the first
and last screens. In the long form it tabs to every action, and axe sees every scene.
"""

import pytest
import yaml

from escape_author import find_rooms, format_game_page, load_room
from escape_author.engine.play.actions import parse_action
from escape_author.reference.chain import find_chain, read_chain
from escape_author.reference.replay import replay
from tests.author.web.pages import PHONE, press, steps_shown
from tests.scale import IS_LONG

(PATH,) = find_rooms(["daybreak"])
THUMB = 36


@pytest.fixture(scope="module")
def showcase(tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "daybreak.html"
    # The proof is for test_bundled.py, so it gets next to no time here.
    format_game_page(load_room(PATH), force=True, budget=0.5).write(path)
    return path


@pytest.fixture(scope="module")
def actions():
    played = replay(load_room(PATH), read_chain(find_chain(PATH)))
    return [parse_action(each.action) for each in played.steps]


def spots_as_written():
    scenes = yaml.safe_load(PATH.read_bytes())["scenes"]
    things = [each for scene in scenes for each in scene["items"] + scene.get("tools", [])]
    exits = [each for scene in scenes for each in scene.get("scene_relations", {}).items()]
    named = [*((thing["name"], thing) for thing in things), *exits]
    return {name: each["spot"] for name, each in named if "spot" in each}


def serious_faults(page):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    found = axe.run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], node["html"][:80]) for each in serious for node in each["nodes"]]


@pytest.mark.slow
def test_won_by_taps_on_its_pictures_on_a_phone(open_page, showcase, actions):
    page = open_page(showcase, **PHONE, reduced_motion="reduce")
    spots = spots_as_written()

    def tap_picture(name):
        left, top, width, height = (share / 100 for share in spots[name])
        picture = page.locator("main .picture")
        box = picture.bounding_box()
        assert min(width * box["width"], height * box["height"]) >= THUMB - 0.01
        x, y = (left + width / 2) * box["width"], (top + height / 2) * box["height"]
        picture.tap(position={"x": x, "y": y})

    def tap_bag(name):
        page.get_by_role("region", name="Bag").get_by_role("button", name=name, exact=True).tap()

    press(page, "Put down the crate")
    for number, action in enumerate(actions):
        assert steps_shown(page) == number
        first, last = action.arguments[0], action.arguments[-1]
        if action.verb in ("apply", "craft"):
            tap_bag(first)
        if action.verb == "input":
            page.get_by_role("button", name=f"Enter a code on {last}").tap()
            page.keyboard.type(first.lower() + "\n")
        else:
            (tap_bag if action.verb == "craft" else tap_picture)(last)
    assert page.get_by_role("heading", name="Good morning").is_visible()
    assert page.logged == []


@pytest.mark.slow
def test_won_by_keyboard_alone_and_axe_finds_no_serious_fault(open_page, showcase, actions):
    page = open_page(showcase, reduced_motion="reduce")

    def choose(key):
        target = page.locator(f'[data-key="{key}"]')
        is_behind = (
            "(each) => each.compareDocumentPosition(each.getRootNode().activeElement ?? each) & 4"
        )
        tab = "Shift+Tab" if target.evaluate(is_behind) else "Tab"
        for _ in range(60):
            if page.evaluate("document.activeElement.dataset.key") == key:
                return page.keyboard.press("Enter")
            page.keyboard.press(tab)
        pytest.fail(f"Tab does not reach {key}")

    page.get_by_role("button", name="Put down the crate").wait_for()
    assert serious_faults(page) == []
    choose(",begin")
    checked, tabbed = set(), set()
    for action in actions:
        if (IS_LONG or not checked) and (scene := page.inner_text("main h2")) not in checked:
            checked.add(scene)
            assert serious_faults(page) == []
        if action.verb in tabbed and not IS_LONG:
            page.keyboard.press(action.verb[0])  # A letter goes to the text box from anywhere.
            page.keyboard.insert_text(str(action)[1:])
            page.keyboard.press("Enter")
        elif action.verb == "move":
            choose(f",{action.arguments[0]},")
        elif action.verb == "input":
            choose(f"{action.arguments[1]},code")
            page.keyboard.type(action.arguments[0] + "\n")
        else:
            for name in action.arguments:
                choose(name)
        tabbed.add(action.verb)
    assert page.get_by_role("heading", name="Good morning").is_visible()
    assert (len(checked), serious_faults(page)) == (7 if IS_LONG else 1, [])
