"""The title screen, pictures, spots, themes, the countdown and the endings, in a browser."""

import json
import shutil
from pathlib import Path

import pytest

from escape_author import format_game_page, load_room, parse_room
from tests.author.web.pages import PHONE, press, typing

FOLDER = Path(__file__).parents[2] / "fixtures/pictured"
PLACES = {"chart": (18, 30), "chest": (23, 75), "key": (45, 85), "padlock": (76, 52)}
PLACES |= {"door": (85, 30), "trapdoor": (66, 92), "boat": (60, 72), "wall": (45, 60)}
HOSTILE = '</script></style><img src=x onerror=alert(1)>"}$&{name}'


@pytest.fixture(scope="module")
def boathouse(tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "boathouse.html"
    format_game_page(load_room(FOLDER / "boathouse.yaml")).write(path)
    return path


def tap(page, *places):
    """At a point of the picture, as a player does, who knows nothing of its spots."""
    for x, y in map(PLACES.get, places):
        picture = page.locator("main .picture")
        box = picture.bounding_box()
        picture.tap(position={"x": box["width"] * x / 100, "y": box["height"] * y / 100})
    return page.locator(".turn").last.text_content()


def background(page):
    return page.locator(".player").evaluate("(each) => each.style.getPropertyValue('--paper')")


@pytest.mark.slow
def test_won_by_taps_on_the_pictures_after_a_loss_that_is_undone(open_page, boathouse):
    page = open_page(boathouse, **PHONE, reduced_motion="reduce")
    assert page.locator("main").inner_text().split("\n")[:3] == ["The boathouse", "", "by A model"]
    assert page.get_by_role("img", name="A boat at a jetty").is_visible()
    press(page, "Begin")
    assert "The door is padlocked." in tap(page, "wall", "door")
    assert "Three soundings are ringed: 417." in tap(page, "chart")
    tap(page, "chest")
    assert page.locator(".card").first.locator(".name").text_content() == "chest"
    press(page, "Enter a code on chest")
    typing(page, "417")
    assert (page.locator(".overlay").count(), page.locator(".turn em").last.inner_text()) == (
        1, "slides",
    )  # fmt: skip
    tap(page, "key")
    assert page.locator(".overlay").count() == 0
    page.get_by_role("region", name="Bag").get_by_role("button", name="key").tap()
    assert "It drops open." in tap(page, "padlock")
    tap(page, "trapdoor")
    page.reload()
    assert page.locator(".ending").text_content().startswith("Game overa cold swimThe tide takes")
    press(page, "Undo my last step")
    assert background(page) == "#14202b"
    tap(page, "door")
    assert background(page) == "#1c2547"
    tap(page, "boat")
    assert "Written and drawn for the tests of escape-author." in page.inner_text(".credits")
    assert (page.logged, set(page.requested)) == ([], {boathouse.as_uri()})
    press(page, "Play again")
    assert page.get_by_role("button", name="Begin").is_visible()


@pytest.mark.slow
def test_the_keyboard_reaches_everything_and_a_picture_zooms(open_page, boathouse):
    page = open_page(boathouse, reduced_motion="reduce")

    def choose(*keys):
        for key in keys:
            backwards = page.evaluate("document.activeElement.matches('input')")
            for _ in range(30):
                if page.evaluate("document.activeElement.dataset.key") == key:
                    break
                page.keyboard.press("Shift+Tab" if backwards else "Tab")
            assert page.evaluate("document.activeElement.dataset.key") == key
            page.keyboard.press("Enter")

    page.get_by_role("button", name="Begin").wait_for()
    choose(",begin", "chart,thumbnail")
    picture = page.get_by_role("dialog").get_by_role("img", name="soundings 4, 1 and 7")
    fitted = picture.bounding_box()["width"]
    picture.click()
    assert picture.bounding_box()["width"] > 2 * fitted > 1000
    page.keyboard.press("Escape")
    choose("chart,examine", "chest,code")
    page.keyboard.type("417\n")
    choose("key", "key", "padlock", ",Step outside,", "slipway")
    assert "A gull complains overhead." in typing(page)
    typing(page, "map")
    assert page.locator(".map .carried [aria-current] .name").text_content() == "undercroft"
    page.keyboard.press("Escape")
    choose(",Climb up,", ",Step outside,", "boat")
    assert page.get_by_role("heading", name="You escaped").is_visible()


@pytest.mark.slow
def test_a_tap_in_a_small_spot_is_not_taken_by_its_neighbour(open_page, publish, tmp_path):
    (tmp_path / "wall.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'
    )
    spots = {"wall": [0, 0, 100, 100], "one": [50, 50, 3, 3], "two": [53, 50, 3, 3]}
    spots |= {"upper": [10, 10, 30, 3], "lower": [10, 13, 30, 3]}
    items = [{"name": name, "desc": "Plain.", "spot": spot} for name, spot in spots.items()]
    hall = {"name": "hall", "desc": "Bare.", "image": {"path": "wall.svg", "alt": "A wall."}}
    path = tmp_path / "keypad.yaml"
    path.write_text(json.dumps({"version": 2, "scenes": [hall | {"items": items}]}))
    page = open_page(publish(load_room(path), force=True), **PHONE, reduced_motion="reduce")
    page.wait_for_function("document.querySelector('main img')?.naturalWidth")
    box = page.locator("main .picture").bounding_box()
    at = "([x, y]) => document.elementFromPoint(x, y).closest('.spot').textContent"
    points = (51.5, 51.5), (54.5, 51.5), (25, 11.5), (25, 14.5), (51.5, 49), (80, 80)
    points = [
        (box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100) for x, y in points
    ]
    hit = [page.evaluate(at, each) for each in points]
    assert hit == ["one", "two", "upper", "lower", "two", "wall"]


@pytest.mark.slow
def test_the_countdown_waits_for_the_player_survives_a_reload_and_runs_over(open_page, boathouse):
    page = open_page("about:blank")

    def clock_at(seconds):
        page.clock.set_fixed_time(1_000_000 + seconds)

    clock_at(-500)
    page.goto(boathouse.as_uri())
    clock_at(0)
    press(page, "Begin")
    clock_at(65)
    page.reload()
    page.get_by_role("timer", name="Time left: 8:55").wait_for()
    clock_at(612)
    page.get_by_role("timer", name="Overtime: 0:12").wait_for()
    assert "Time is up" in typing(page)
    typing(page, "say 417", "take key", "use key on padlock", "step outside", "boat")
    clock_at(900)
    page.reload()
    assert page.locator(".figures div").last.text_content() == "Overtime0:12"
    assert page.get_by_text("Time is up").count() == 1


def test_hints_come_from_a_worker_and_win_even_in_a_sandbox(open_page, boathouse):
    host = boathouse.with_name("host.html")
    host.write_text("<iframe sandbox=allow-scripts src=boathouse.html width=900 height=600>")
    page = open_page(host, reduced_motion="reduce")
    game = page.frame_locator("iframe")
    press(game, "Begin")
    with page.expect_worker():
        assert "Hint 1 of 5 Sailors write things down." in typing(game, "hint")
    for _ in range(5):
        typing(game, "hint 3")
        game.get_by_role("button", name="Do it for me").press("Enter")
    assert game.get_by_role("heading", name="You escaped").is_visible()
    assert page.logged == []


@pytest.mark.slow
def test_the_worker_is_sent_the_room_once_though_the_game_is_resumed(open_page, boathouse):
    page = open_page(boathouse)
    press(page, "Begin")
    page.evaluate("""() => {
      const post = Worker.prototype.postMessage;
      window.sent = [];
      Worker.prototype.postMessage = function (message, ports) {
        sent.push(Boolean(message.news));
        post.call(this, message, ports);
      };
    }""")
    typing(page, "hint")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    typing(page, "hint")
    assert page.evaluate("sent") == [True, False]


@pytest.mark.slow
def test_hints_come_even_where_a_worker_is_forbidden(open_page, boathouse):
    strict = boathouse.with_name("strict.html")
    strict.write_text(boathouse.read_text("utf-8").replace("worker-src data:;", ""), "utf-8")
    page = open_page(strict)
    press(page, "Begin")
    assert "Someone has marked the chart." in typing(page, "hint", "hint")


@pytest.mark.slow
def test_a_final_page_has_nothing_for_playtests(open_page, cli, tmp_path):
    assert cli("export", str(FOLDER / "boathouse.yaml"), "--html", "--final").returncode == 0
    page = open_page(tmp_path / "boathouse.html")
    press(page, "Begin", "Menu")
    rows = page.locator(".row strong").all_text_contents()
    assert rows == ["How to play", "About this game", "Start again"]
    typing(page, "trapdoor")
    assert page.locator(".ending button").all_text_contents() == [
        "Undo my last step",
        "Start again",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("version", "shown"), [(1, "*a* **b** 2*3*4 * *"), (2, "a b 2*3*4 * *")])
def test_stars_are_emphasis_from_version_2_on(open_page, publish, version, shown):
    door = {"name": "door", "states": [{"desc": "Oak."}]}
    hall = {
        "name": "hall",
        "desc": "*a* **b** 2*3*4 * *",
        "items": [{"position": "x", "item": door}],
    }
    room = parse_room(json.dumps({"version": version, "scenes": [hall]}))
    page = open_page(publish(room, force=True))
    assert page.locator("main .story").inner_text() == shown
    marked = page.locator("main .story > *").evaluate_all("(all) => all.map((e) => e.localName)")
    assert marked == ["em", "strong"][: 2 * (version - 1)]


def test_hostile_text_in_each_key_stays_text(open_page, publish, tmp_path):
    shutil.copy(FOLDER / "key.svg", tmp_path)
    image = {"path": "key.svg", "alt": HOSTILE}
    escape = "red; } body { background: url(x.png) } \\7d"
    theme = {"background": escape, "text": "var(--x)", "accent": "url(x.png)", "font": escape}
    door = {"name": "door", "desc": HOSTILE, "examine": f"*{HOSTILE}*", "image": image}
    door |= {"spot": [0, 0, 50, 50], "aliases": [HOSTILE]}
    door |= {"transitions": {"wait_for": "click", "ending": HOSTILE, "hints": [HOSTILE]}}
    hall = {"name": "hall", "desc": "Bare.", "image": image, "theme": theme, "items": door}
    room = dict.fromkeys(("title", "author", "intro", "credits", "id", "language"), HOSTILE)
    room |= {"version": 2, "cover": image, "theme": theme, "scenes": [hall]}
    room |= {"words": {"needs_script": HOSTILE, "page_won": HOSTILE, "direction": HOSTILE}}
    page = open_page(publish(parse_room(json.dumps(room), tmp_path / "r.yaml")))
    assert page.locator("main").inner_text().count(HOSTILE) == 3
    press(page, "Begin", "Examine door", "Enlarge the picture: door")
    assert page.get_by_role("dialog").get_by_role("img").get_attribute("alt") == HOSTILE
    page.keyboard.press("Escape")
    assert HOSTILE in typing(page, "hint")
    typing(page, "click(door)")
    assert page.locator("main").inner_text().count(HOSTILE) == 5
    assert background(page) == "light-dark(#f6f6f4, #16181c)"
    assert page.locator("img:not([src^='data:image/svg'])").count() == 0
    assert page.logged == []
    assert page.requested == [page.url]


@pytest.mark.parametrize(
    ("themed", "options"),
    [
        (True, PHONE),
        *(
            pytest.param(False, {"color_scheme": each}, marks=pytest.mark.slow)
            for each in ("light", "dark")
        ),
    ],
    ids=["themed", "light", "dark"],
)
def test_axe_finds_no_serious_fault(open_page, boathouse, publish, themed, options):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    lines = (FOLDER / "boathouse.yaml").read_text("utf-8").splitlines(keepends=True)
    plain = parse_room("".join(each for each in lines if "theme:" not in each), FOLDER / "b.yaml")
    page = open_page(boathouse if themed else publish(plain), reduced_motion="reduce", **options)

    def check():
        found = axe.run(page).response["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert [(each["id"], node["html"][:80]) for each in serious for node in each["nodes"]] == []

    page.get_by_role("button", name="Begin").wait_for()
    if themed:
        check()
    press(page, "Begin")
    typing(page, "nonsense", "say 417", "take key", "hint")
    page.get_by_role("region", name="Bag").get_by_role("button", name="key").click()
    check()
    if themed:
        press(page, "Enlarge the picture: key")
        check()
        page.keyboard.press("Escape")
        for lines in (
            ["map"],
            ["help"],
            ["trapdoor"],
            ["undo", "use key on padlock", "outside", "boat"],
        ):
            typing(page, *lines)
            check()
