"""Unsaved text, in a real browser: no tab, reload, restart or other editor may lose it."""

import glob
import random
import re
import socket
from contextlib import closing

import pytest

from tests.author.studio.pages import LAPTOP, StudioPage, expect, needs_editor
from tests.author.studio.studios import ROOM, WAY_BACK, RunningStudio
from tests.scale import SCALE

pytestmark = needs_editor


def downloaded(room, name, within):
    return room.download(name, within).path().read_text("utf-8")


@pytest.mark.slow
def test_each_tab_keeps_its_own_text_and_can_have_the_others(open_room):
    first = open_room()
    second = first.another_tab()
    first.write(f"# One.\n{ROOM}")
    second.write(f"# Two.\n{ROOM}")
    first.reload()
    first.shows("# One.")
    first.press("Show…")
    expect(first.page.locator(".drafts li")).to_contain_text(["# Two.In another open tab"])
    assert downloaded(first, "Download", ".drafts") == f"# Two.\n{ROOM}"
    first.press("Close")

    second.page.close()
    first.page.wait_for_function("async () => (await navigator.locks.query()).held.length == 1")
    first.press("Show…")
    first.press("Open here")
    first.shows("# Two.")
    first.save()
    first.reload()
    first.press("Show…")
    expect(first.page.locator(".drafts li")).to_contain_text(["# One.From an earlier visit"])
    first.press("Discard")
    first.press("Discard for good")
    expect(first.page.locator("#banner-drafts")).to_have_count(0)
    assert first.path.read_text() == f"# Two.\n{ROOM}"


@pytest.mark.slow
def test_a_duplicated_tab_does_not_take_the_text_of_its_original(open_room):
    first = open_room()
    first.write(f"# One.\n{ROOM}")
    with first.page.expect_popup() as popup:  # It gets a copy of sessionStorage.
        first.page.evaluate("void open(location.href)")
    copy = StudioPage(popup.value, ROOM).is_ready()
    copy.write(f"# Two.\n{ROOM}")
    first.reload()
    first.shows("# One.")
    first.has_banner("drafts", "another unsaved text")


@pytest.mark.slow
def test_unsaved_text_survives_a_restart_and_a_busy_port(open_page, tmp_path):
    (path := tmp_path / "shed.yaml").write_text(ROOM)
    with RunningStudio(tmp_path, "shed", port=None) as first:
        old = StudioPage(open_page(first.address, viewport=LAPTOP), ROOM).is_ready()
    old.has_banner("stopped", "has stopped")
    old.write(text := ROOM.replace(WAY_BACK, ""))
    assert downloaded(old, "Download the text", "#banners") == text
    old.press("Rename")
    expect(old.page.locator("#toasts")).to_contain_text("The studio has stopped")

    with RunningStudio(tmp_path, "shed", port=None) as second:
        new = old.another_tab(second.address)
        new.has_verdict("Softlock")
        with new.page.expect_response(
            lambda r: "Later" in (r.request.post_data or "") and r.url.endswith("back_up")
        ):
            new.write(text := f"# Later.\n{text}")
    old.page.close()
    new.page.close()

    with (
        closing(socket.create_server(("127.0.0.1", second.port))),
        RunningStudio(tmp_path, "shed", port=None) as third,
    ):
        moved = old.another_tab(third.address)
        moved.has_banner("notice", f"Port {second.port}, which this folder usually has, is busy")
        moved.press("Show…")
        assert downloaded(moved, "Download", ".drafts") == text
        moved.press("Open here")
        assert path.read_text() == ROOM
        moved.save()
    assert path.read_text() == text
    assert "is busy" in third.said


@pytest.mark.slow
def test_text_stays_in_reach_when_another_editor_saves_in_a_legacy_encoding(open_room):
    room = open_room()
    room.write(mine := f"# Mine.\n{ROOM}")
    room.path.write_bytes(f"# Café.\n{ROOM}".encode("cp1252"))
    room.has_banner("file", "Windows-1252")
    assert downloaded(room, "Download the text", "#banners") == mine

    room.page.reload()
    room.has_banner("start", "Windows-1252")
    row = f".drafts li:has-text('{room.path.name}')"
    assert downloaded(room, "Download", row) == mine
    room.path.write_text(f"# Café.\n{ROOM}", "utf-8")
    room.press("Open the room", row)
    room.shows("# Mine.")
    room.has_banner("file", "has changed on disk")


@pytest.mark.slow
def test_the_editor_follows_the_disk_once_its_own_edit_is_taken_back(open_room):
    room = open_room()
    room.go_to("A shed.|")
    room.page.keyboard.type("x")
    room.path.write_text(f"# Theirs.\n{ROOM}")
    room.has_banner("file", "has changed on disk")
    room.page.keyboard.press("Backspace")
    room.shows("# Theirs.")
    expect(room.page.locator("#save-state")).to_have_text("Saved")
    expect(room.page.locator("#banner-file")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SCALE))
def test_no_text_is_lost_by_random_work_in_two_tabs(open_room, seed):
    """Each edit adds a numbered line and none deletes one, so every line must stay in reach."""
    rng, tabs = random.Random(seed), [open_room("- name: hall\n  desc: A hall.\n")]
    tabs.append(tabs[0].another_tab())
    path, typed = tabs[0].path, set()

    def marks(text):
        return set(re.findall(r"# \d+\.", text))

    def edit(tab, mark):
        tab.page.locator(".cm-content").press("ControlOrMeta+End")
        tab.page.keyboard.insert_text(f"{mark}\n")
        tab.shows(mark)
        typed.add(mark)

    def save(tab, _):
        tab.page.keyboard.press("ControlOrMeta+s")
        tab.page.wait_for_selector("#save-state:not(.unsaved), dialog.conflict")
        if tab.page.locator("dialog.conflict").count():
            tab.page.evaluate("toasts.replaceChildren()")
            tab.press(rng.choice(["Keep the studio’s text", "Take the text on disk"]))
            expect(tab.page.locator("#toasts")).to_contain_text("is kept as")

    def change_outside(_, mark):
        path.with_suffix(".new").write_text(f"{path.read_text()}{mark}\n")
        path.with_suffix(".new").replace(path)
        typed.add(mark)

    def reload(tab, _):
        tab.reload()

    def replace_tab(tab, _):
        tab.page.close()
        tabs[tabs.index(tab)] = tab.another_tab(address)

    def open_another(tab, _):
        if tab.page.locator("#banner-drafts").count():
            tab.page.evaluate("document.querySelector('#banner-drafts button')?.click()")
            tab.page.wait_for_selector("dialog, body:not(:has(#banner-drafts))")
            tab.page.evaluate("document.querySelector('.drafts button')?.click()")
            tab.page.evaluate("document.querySelector('dialog')?.close()")

    address, steps = tabs[0].page.url, [edit] * 5 + [save, change_outside] * 2
    steps += [reload, replace_tab, open_another]
    for number, step in enumerate(rng.sample(steps * 2, len(steps) * 2)):
        step(rng.choice(tabs), f"# {number}.")
    for tab in tabs:
        edit(tab, f"# {100 + tabs.index(tab)}.")
    for tab in tabs:
        tab.page.close()

    # What is left must be in a file, or be offered for download.
    files = [path, *path.parent.glob(f"set-aside/{glob.escape(path.stem)}-*")]
    texts = [file.read_text() for file in files]
    last = StudioPage(tabs[0].page.context.new_page(), "")
    last.page.goto(address.partition("&")[0])
    rows = last.page.locator(".drafts li", has_text=path.name)
    expect(rows.first).to_be_visible()
    for row in rows.all():
        with last.page.expect_download() as download:
            row.get_by_role("button", name="Download").click()
        texts.append(download.value.path().read_text())
    assert typed - marks("".join(texts)) == set()
