"""The studio in a real browser."""

import http.server
import re
import threading
import zipfile

import pytest

from escape_author import (
    find_chain,
    format_chain,
    generate_chain,
    load_room,
    parse_room,
    read_chain,
    replay,
)
from tests.author.studio.pages import LAPTOP, StudioPage, expect, needs_editor
from tests.author.studio.studios import ROOM, WAY_BACK, RunningStudio


@pytest.mark.slow
@needs_editor
def test_write_with_findings_fixes_completion_definition_and_rename(open_room):
    room = open_room()
    page, chain = room.page, room.path.parent / "reference" / f"key_log_{room.path.stem}.txt"
    room.go_to("apply, shears|")
    page.keyboard.type("s")
    expect(room.findings).to_contain_text("no tool called 'shearss'")
    room.has_verdict("Unwinnable")
    room.press("Change to 'shears'", "#findings")
    room.has_verdict("Winnable in 5")
    expect(room.findings).to_have_text("No findings")

    room.go_to("garden, true|")
    page.keyboard.press("Enter")
    page.keyboard.type("- change_int")
    page.get_by_role("option", name="change_interact").click()
    page.get_by_role("option", name="false").click()
    room.text = ROOM.replace("garden, true\n", "garden, true\n          - change_interact, false\n")
    room.save()
    assert room.path.read_text() == room.text

    room.go_to("apply, spare |key")
    page.keyboard.press("F12")
    room.is_on_line("name: spare key")

    chain.parent.mkdir(exist_ok=True)
    chain.write_text(format_chain(generate_chain(parse_room(ROOM))))
    page.keyboard.press("F2")
    room.fill_in("Rename", {"New name": "Door"})
    expect(page.locator(".refusal")).to_contain_text("is called 'door'")
    room.fill_in("Rename", {"New name": "brass 🔑"})
    expect(page.locator("#toasts")).to_contain_text(chain.name)
    assert room.path.read_text() == room.text.replace("spare key", "brass 🔑")
    assert replay(load_room(room.path), read_chain(find_chain(room.path))).won
    assert page.logged == []


@pytest.mark.slow
@needs_editor
def test_a_room_from_nothing_to_its_published_page(studio, open_page, tmp_path):
    room = StudioPage(open_page(studio.address, viewport=LAPTOP), "")
    room.fill_in("Create", {"Name": "cellar", "Start from": "One empty scene"})
    room.has_verdict("Unwinnable")
    room.insert("Scene", {"Scene": "vault"})
    room.is_on_line("name: vault")
    room.insert(
        "Craft", {"Item": "grate", "Tool": "rod", "Part": "magnet", "Solving it": "Wins the game"}
    )
    room.has_verdict("Winnable in 5")
    room.insert(
        "Code lock", {"Lock": "safe", "Clue": "label", "Code": "42", "Solving it": "Reveals magnet"}
    )
    room.has_verdict("Winnable in 6")
    lock = {
        "Lock": "door",
        "Lock’s scene": "hall",
        "Key": "key",
        "Solving it": "Opens the way to vault",
    }
    room.insert("Lock and key", lock)
    room.has_verdict("Unwinnable")
    expect(room.page.locator("#verdict")).to_contain_text("key")

    room.page.click("#publish")
    room.press("Playable page")
    expect(room.page.locator("dialog")).to_contain_text("cannot be won")
    room.press("Mend it first")
    room.page.locator(".cm-content").press("ControlOrMeta+z")
    room.has_verdict("Winnable in 6")
    room.insert("Lock and key", lock | {"Key’s scene": "hall"})
    room.has_verdict("Winnable in 8")
    expect(room.page.locator("#figures div").first).to_have_text("Puzzles4")

    room.page.click("#publish")
    room.download("Playable page").save_as(tmp_path / "cellar.html")
    expect(open_page(tmp_path / "cellar.html").locator("body")).to_contain_text("It is locked.")


@needs_editor
def test_prove_marks_stale_and_loads_the_trace_of_a_softlock_or_an_expectation(open_room, tmp_path):
    room = open_room()
    room.has_verdict("Winnable in 5")
    room.page.evaluate(
        """() => new MutationObserver(() => window.wasStale ||= verdict.classList.contains("stale"))
        .observe(verdict, {attributes: true})"""
    )
    room.write(ROOM.replace(WAY_BACK, ""))
    room.has_verdict("Softlock")
    assert room.page.evaluate("wasStale")
    room.press("Step through", "#verdict")
    room.is_on_line("Step outside")
    for _ in range(3):
        room.press("Step forward", "#player")
    expect(room.player.locator("main h2")).to_have_text(re.compile("garden", re.IGNORECASE))

    claim = "expect:\n- {action: 'apply(spare key, door)', needs: [click(shears)]}\n"
    room.write(f"scenes:\n{ROOM}{claim}")
    room.has_verdict("Winnable in 5, not as expected")
    room.press("Step through", "[data-rule=expectation-failed]")
    for _ in range(2):
        room.press("Step forward", "#player")
    expect(room.player).to_contain_text("It swings open.")

    room.write(f"scenes:\n{ROOM}")
    room.page.click("#publish")
    with zipfile.ZipFile(room.download("EscapeBench rooms").path()) as archive:
        archive.extractall(tmp_path)
    plain = load_room(tmp_path / f"{room.path.stem}-hard.yaml")
    assert not plain.extended and replay(plain, read_chain(find_chain(plain.path))).won


@pytest.mark.slow
@needs_editor
def test_see_links_nodes_and_lines_and_stays_put(open_room):
    room = open_room()
    page, picture = room.page, room.page.locator("#canvas > svg")
    room.node("hedge").click()
    room.is_on_line("apply, shears")
    room.go_to("name: spare |key")
    expect(page.locator("#canvas .lit")).to_have_attribute("aria-label", "door")

    fitted = picture.get_attribute("style")
    page.click("#zoom-in")
    page.locator("#canvas").drag_to(page.locator("#see .bar"), source_position={"x": 9, "y": 90})
    moved = picture.get_attribute("style")
    markup = '<img src=x onerror="window.ran=1">'
    room.write(ROOM.replace("hedge", markup))
    expect(picture).to_contain_text("<img")
    assert picture.get_attribute("style") == moved != fitted
    assert page.locator("#panes img[src=x]").count() == 0

    room.write(ROOM + '  "')
    expect(page.locator("#see")).to_have_class(re.compile("outdated"))
    expect(picture).to_contain_text("<img")
    room.write(ROOM)
    room.press("Map", "#views")
    room.node("garden").click()
    room.is_on_line("name: garden")
    room.press("States", "#views")
    expect(picture).to_contain_text("Start")


@pytest.mark.slow
@needs_editor
def test_play_replays_after_an_edit_and_starts_anywhere(open_room):
    room = open_room()
    state = room.page.locator("#replay-state")
    room.play("take spare key", "use spare key on door", "go step outside")
    expect(room.node("door")).to_have_attribute("data-play", "done")
    expect(room.node("hedge")).to_have_attribute("data-play", "open")

    room.reload()
    expect(room.node("door")).to_have_attribute("data-play", "done")

    room.write(ROOM.replace("A garden.", "A moonlit garden."))
    expect(state).to_have_text("Replayed 3 steps")
    expect(room.player).to_contain_text("A moonlit garden.")
    room.write(ROOM.replace("garden, true", "garden, false"))
    expect(state).to_have_text("Step 3 of 3 no longer holds")

    room.write(ROOM)
    room.has_verdict("Winnable in 5")
    room.has_picture()
    room.node("hedge").click()
    room.press("Play from here")
    expect(state).to_have_text("At hedge, after 4 steps")
    room.play("hint", "hint", "hint")
    expect(room.player.locator(".hint").last).to_contain_text("shears")
    room.play("use shears on hedge")
    expect(room.player).to_contain_text("You cut your way out.")


@pytest.mark.slow
def test_dropped_playtests_show_on_the_chart(open_room, cli, tmp_path):
    room = open_room()
    moves = "click(spare key)\napply(spare key, door)\nmove(Step outside)\nclick(hedge)\n"
    assert cli("play", room.path, stdin=moves).returncode in (0, 1)
    (record,) = tmp_path.glob("saves/*.json")
    room.drop({"one.json": record.read_text(), "shopping.txt": "milk"})
    expect(room.page.locator("#playtests")).to_contain_text("0 of 1 tester finished")
    expect(room.page.locator("#playtests")).to_contain_text("shopping.txt")
    expect(room.node("hedge")).to_contain_text("gave up")
    expect(room.page.locator("#save-state")).to_have_text("Saved")


@pytest.mark.slow
@needs_editor
def test_the_disk_is_followed_and_a_conflict_loses_neither_text(open_room):
    room = open_room()
    page, path = room.page, room.path
    path.write_text(ROOM.replace(WAY_BACK, ""))
    room.has_verdict("Softlock")
    expect(page.locator("#save-state")).to_have_text("Saved")

    for number, choice in enumerate(["Keep the studio’s text", "Take the text on disk"], 1):
        mine, theirs = f"# Mine {number}.\n{ROOM}", f"# Theirs {number}.\n{ROOM}"
        room.write(mine)
        path.write_text(theirs)
        expect(page.locator("#banner-file")).to_contain_text("has changed on disk")
        page.reload()
        room.press("Compare and choose")
        expect(page.locator(".comparison")).to_contain_text(f"# Theirs {number}.")
        room.press(choice)
        aside = path.parent / "set-aside" / f"{path.stem}-{number}.yaml"
        expect(page.locator("#toasts")).to_contain_text(aside.name)
        kept, other = (mine, theirs) if number == 1 else (theirs, mine)
        assert (path.read_text(), aside.read_text()) == (kept, other)
        expect(page.locator("#source")).to_contain_text(kept.partition("\n")[0])
        expect(page.locator("#banner-file")).to_have_count(0)

    path.unlink()
    expect(page.locator("#banner-file")).to_contain_text("is not on disk")
    room.save()
    assert path.read_text() == theirs


@pytest.mark.slow
def test_without_the_editor_the_source_is_shown_and_follows_the_disk(studio, open_page):
    (path := studio.folder / "followed.yaml").write_text(ROOM)
    room = StudioPage(open_page("about:blank", viewport=LAPTOP), ROOM)
    told = studio.ask("studio") | {"has_editor": False}
    room.page.route("**/api/studio", lambda route: route.fulfill(json=told))
    room.page.goto(studio.address_of(path.name))
    expect(room.page.locator(".read-only")).to_contain_text("install npm")
    room.has_verdict("Winnable in 5")
    path.write_text(ROOM.replace(WAY_BACK, ""))
    room.has_verdict("Softlock")
    room.press("Step through", "[data-rule=softlock]")
    expect(room.page.locator(".listing .current")).to_contain_text("Step outside")
    assert not any("codemirror" in address for address in room.page.requested)


def test_a_browser_is_refused_without_the_token_from_elsewhere_and_outside_the_folder(
    studio, open_page
):
    page = open_page(studio.address.partition("?")[0])
    expect(page.locator("body")).to_contain_text("with its token")
    page.goto(studio.address_of("../outside.yaml"))
    expect(page.locator("#banners")).to_contain_text("is not a room or a chain in")

    class Blank(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"Another page.")

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Blank) as elsewhere:
        threading.Thread(target=elsewhere.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{elsewhere.server_port}/")
        event = page.evaluate(
            """async ([address, socket]) => {
              const body = JSON.stringify({name: "planted.yaml", text: "", replaces: null});
              await fetch(address, {method: "POST", mode: "no-cors", body});
              const line = new WebSocket(socket);
              return new Promise(done => line.onopen = line.onerror = event => done(event.type));
            }""",
            [
                f"http://127.0.0.1:{studio.port}/{studio.token}/api/save",
                studio.socket_address("channel", "room.yaml"),
            ],
        )
        elsewhere.shutdown()
    assert event == "error"
    assert not (studio.folder / "planted.yaml").exists()


@pytest.mark.slow
@needs_editor
def test_the_keyboard_reaches_a_box_and_saves_on_any_layout(open_room):
    room = open_room()
    page = room.page
    room.node("hedge").press("Space")
    expect(page.locator("#chosen")).to_contain_text("hedge")
    expect(room.node("hedge")).to_be_focused()
    page.locator("#chosen .primary").focus()
    room.path.write_text(ROOM.replace("Locked.", "Shut."))
    room.shows("Shut.")
    room.has_picture()
    expect(page.locator("#chosen .primary")).to_be_focused()
    expect(page.locator("#chosen")).to_contain_text("hedge")
    room.node("door").press("Enter")
    room.is_on_line("apply, spare key")
    expect(page.locator("#save-state")).to_have_text("Saved")

    def press(key, code):
        event = {"key": key, "code": code, "ctrlKey": True}
        page.dispatch_event(".cm-content", "keydown", event)

    for key, code in [("ы", "KeyS"), ("σ", "KeyS"), ("ד", "KeyS"), ("s", "Semicolon")]:
        room.write(text := f"# {key}\n{ROOM}")
        press(key, code)
        expect(page.locator("#save-state")).to_have_text("Saved")
        assert room.path.read_text("utf-8") == text
    room.write(ROOM)
    page.locator("#save").press("Enter")
    expect(page.locator("#room")).to_be_focused()


@pytest.mark.slow
@needs_editor
def test_the_page_connects_again_after_its_sockets_are_lost(studio, open_page):
    (path := studio.folder / "asleep.yaml").write_text(ROOM)
    room = StudioPage(open_page("about:blank", viewport=LAPTOP), ROOM)
    room.page.add_init_script(
        """window.sockets = [];
        WebSocket = class extends WebSocket {
          constructor(url) { super(url); sockets.push(this) }
        }"""
    )
    room.page.goto(studio.address_of(path.name))
    room.has_verdict("Winnable in 5")
    room.page.route("**/icon.svg", lambda route: route.abort())
    room.page.evaluate("sockets.forEach(socket => socket.close())")
    room.has_banner("stopped", "has stopped")
    room.write(ROOM.replace(WAY_BACK, ""))
    room.page.unroute("**/icon.svg")
    room.has_verdict("Softlock")
    expect(room.findings.locator("[data-rule=softlock]")).to_be_visible()
    expect(room.page.locator("#banner-stopped")).to_have_count(0)
    path.write_text(f"# Theirs.\n{ROOM}")
    room.has_banner("file", "has changed on disk")


@pytest.mark.slow
def test_the_player_is_usable_in_a_small_window(open_room):
    room = open_room()
    for width, height in [(768, 730), (1000, 600), (400, 700), (720, 340)]:
        room.page.set_viewport_size({"width": width, "height": height})
        assert room.player.locator("main").bounding_box()["height"] > 120, (width, height)
        assert room.page.locator("#source").bounding_box()["height"] > 120, (width, height)
        assert room.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.slow
def test_the_page_works_where_the_system_calls_scripts_plain_text(open_page, tmp_path):
    (tmp_path / "shed.yaml").write_text(ROOM)
    wrong = "import mimetypes\nfor s in '.js', '.css': mimetypes.add_type('text/plain', s)\n"
    (tmp_path / "sitecustomize.py").write_text(wrong)
    with RunningStudio(tmp_path, "shed", env={"PYTHONPATH": str(tmp_path)}) as running:
        page = open_page(running.address)
        expect(page.locator("#room")).to_have_text("shed.yaml")
        expect(page.locator("body")).to_have_css("display", "flex")
