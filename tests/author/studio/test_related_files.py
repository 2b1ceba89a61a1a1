"""A room with an easy file, a hard file and a chain."""

import zipfile

import pytest

from escape_author import format_chain, generate_chain, parse_room
from tests.author.studio.pages import expect, needs_editor
from tests.author.studio.studios import ROOM

DRIFTED = ROOM.replace("  visible: false\n", "")


@pytest.fixture
def room(open_room, studio, request):
    stem = studio.folder / request.node.name
    easy, hard = (stem.with_name(f"{stem.name}-{level}.yaml") for level in ("easy", "hard"))
    chain = studio.folder / "reference" / f"key_log_{stem.name}.txt"
    chain.parent.mkdir(exist_ok=True)
    chain.write_text(format_chain(generate_chain(parse_room(ROOM))))
    for version in (easy, hard):
        version.write_text(ROOM)
    opened = open_room()
    opened.easy, opened.hard, opened.chain = easy, hard, chain
    return opened


@pytest.mark.slow
@needs_editor
def test_a_rename_is_all_or_none_and_reaches_the_steps_and_the_findings(room):
    page, files = room.page, [room.path, room.easy, room.hard, room.chain]
    room.play("take spare key", "use spare key on door")
    room.go_to("name: spare |key")
    page.keyboard.press("F2")

    def change_the_hard_file_first(route):
        room.hard.write_text(f"# Theirs.\n{ROOM}")
        route.continue_()

    page.route("**/api/save_all", change_the_hard_file_first, times=1)
    room.fill_in("Rename", {"New name": "latchkey"})
    expect(page.locator(".refusal")).to_contain_text(f"Nothing was renamed: {room.hard.name} has")
    assert not any("latchkey" in file.read_text() for file in files)
    expect(page.locator("#source")).not_to_contain_text("latchkey")

    room.press("Rename", "form")
    expect(page.locator("#replay-state")).to_have_text("Replayed 2 steps")
    assert not any("spare key" in file.read_text() for file in files)
    expect(page.locator("#save-state")).to_have_text("Saved")

    room.hard.write_text(DRIFTED.replace("spare key", "latchkey"))
    expect(room.findings.locator("li")).to_contain_text([room.hard.name])
    expect(room.findings).not_to_contain_text("chain")
    room.hard.write_text(room.path.read_text())
    expect(room.findings).to_have_text("No findings")


@pytest.mark.slow
def test_publishing_names_the_file_at_fault_and_packs_every_version(room):
    toasts = room.page.locator("#toasts")
    room.hard.write_text(ROOM.replace("in: shed", "in: hut"))
    for kind in ("Playable page", "EscapeBench rooms"):
        toasts.evaluate("toasts => toasts.replaceChildren()")
        room.page.click("#publish")
        room.press(kind, "#publish-menu")
        expect(toasts).to_contain_text(f"{room.hard.name}, line 38")

    room.hard.write_text(DRIFTED)
    for kind in ("Playable page", "EscapeBench rooms"):
        toasts.evaluate("toasts => toasts.replaceChildren()")
        room.page.click("#publish")
        download = room.download(kind)
        expect(toasts).to_contain_text(f"The logic of {room.hard.name} differs")
    with zipfile.ZipFile(download.path()) as archive:
        names = [room.path.name, room.easy.name, room.hard.name, f"reference/{room.chain.name}"]
        assert archive.namelist() == names
        assert archive.read(room.hard.name).decode() == DRIFTED
