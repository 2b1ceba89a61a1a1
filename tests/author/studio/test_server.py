"""The studio's server, without a browser: whom it answers, and what it does to files."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from escape_author import load_room
from escape_author.author.studio import jobs
from escape_author.author.web.images import images_of
from tests.author.studio.studios import ROOM, WAY_BACK, RunningStudio


def test_only_its_own_page_with_the_token_is_answered(studio):
    page, call = f"/?token={studio.token}", f"/{studio.token}/api/studio"
    assert studio.request(page)[0] == studio.request(call, "{}")[0] == 200
    assert studio.request(page, Host=f"localhost:{studio.port}")[0] == 200
    for path in ("/", "/?token=", "/?token=%C3%A9", "/main.js", page + "x"):
        status, said = studio.request(path)
        assert (status, studio.token in said) == (403, False)
    assert studio.request("/api/studio", "{}")[0] == 403
    assert studio.request(page, Host=f"rooms.example:{studio.port}")[0] == 403
    for origin in ("null", "http://rooms.example", f"http://127.0.0.1:{studio.port + 1}"):
        assert studio.request(call, "{}", Origin=origin)[0] == 403


@pytest.mark.parametrize("what", ["channel", "language"])
def test_sockets_are_guarded_too(studio, what):
    address = studio.socket_address(what, "room.yaml")
    for wrong, origin in [
        (address, "http://rooms.example"),
        (address.replace(studio.token, "token"), None),
        (studio.socket_address(what, "../outside.yaml"), None),
    ]:
        with pytest.raises(InvalidStatus, match="403"), connect(wrong, origin=origin, proxy=None):
            pass


def test_the_language_server_speaks_only_of_the_room_that_was_opened(studio):
    other = {"uri": (studio.folder.parent / "outside.yaml").as_uri()}
    for method, params in [("textDocument/hover", {"textDocument": other}), ("exit", None)]:
        with connect(studio.socket_address("language", "room.yaml"), proxy=None) as line:
            line.send(json.dumps({"jsonrpc": "2.0", "method": method, "params": params}))
            with pytest.raises(ConnectionClosed, match="only the room"):
                line.recv(60)
    assert studio.ask("studio")["folder"]


def test_only_rooms_and_chains_under_the_folder_are_read_or_written(studio):
    folder, outside = studio.folder, studio.folder.parent / "outside.yaml"
    (folder / "link.yaml").symlink_to(outside)
    (folder / "away").symlink_to(folder.parent)
    (folder / "notes.txt").write_text("mine")
    (folder / "notes.yaml").symlink_to(folder / "notes.txt")
    (folder / "compose.yaml").write_text("services: {}\n")
    names = ["../outside.yaml", str(outside), "link.yaml", "away/outside.yaml", "away/new.yaml"]
    names += ["notes.txt", "notes.yaml", "compose.yaml", ".hidden/a.yaml", "a\0.yaml", ""]
    for name in names:
        assert studio.ask("read", name=name)[0] == 403, name
        assert studio.ask("save", name=name, text="", replaces=None)[0] == 403, name
    assert studio.ask("read", uri=outside.as_uri())[0] == 403
    assert studio.ask("new", name="../new", blank=False, extended=False)[0] == 403
    assert studio.request(f"/{studio.token}/../app.py")[0] == 404
    assert not set(names) & set(studio.ask("studio")["rooms"])
    assert sorted(path.name for path in folder.parent.iterdir()) == ["outside.yaml", "rooms"]
    assert (outside.read_text(), (folder / "notes.txt").read_text()) == (ROOM, "mine")


@pytest.mark.parametrize(
    ("encoding", "end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\r")],
)
def test_saving_keeps_the_encoding_the_line_ends_and_the_permissions(studio, encoding, end):
    path = studio.folder / f"{encoding}.yaml"
    path.write_bytes(ROOM.replace("\n", end).encode(encoding))
    path.chmod(0o640)
    assert path.name in studio.ask("studio")["rooms"]
    saved = studio.ask("read", name=path.name)
    assert saved["text"] == ROOM

    text = ROOM.replace("A shed.", "Une cabane à outils 🔑.\n  # More.")
    studio.ask("save", name=path.name, text=text, replaces=saved["version"])
    assert path.read_bytes() == text.replace("\n", end).encode(encoding)
    assert path.stat().st_mode & 0o777 == 0o640


def test_in_a_file_with_mixed_line_ends_each_old_line_keeps_its_own(studio):
    mixed = ROOM.replace("Open.\n", "Open.\r\n").replace("Thick.\n", "Thick.\r\n")
    (path := studio.folder / "mixed.yaml").write_bytes(mixed.encode())
    version = studio.ask("read", name=path.name)["version"]
    studio.ask("save", name=path.name, text="# New.\n" + ROOM, replaces=version)
    assert path.read_bytes().decode() == "# New.\n" + mixed


def test_nothing_is_saved_over_a_version_that_the_page_has_not_seen(studio):
    (path := studio.folder / "raced.yaml").write_text(ROOM)
    version = studio.ask("read", name=path.name)["version"]
    path.write_text(theirs := ROOM + "# Theirs.\n")
    for replaces in (version, None):
        assert studio.ask("save", name=path.name, text=ROOM, replaces=replaces)[0] == 409
    assert "already exists" in studio.ask("new", name="raced", blank=True, extended=False)[1]
    assert path.read_text() == theirs


def test_what_cannot_be_done_is_said(studio):
    (studio.folder / "legacy.yaml").write_bytes(ROOM.replace("A shed", "Café").encode("cp1252"))
    assert "legacy.yaml:2:" in studio.ask("read", name="legacy.yaml")[1]
    assert "line 2" in studio.ask("save", name="half.yaml", text="\n\ud800", replaces=None)[1]
    assert studio.ask("save", name="half.yaml", text=1, replaces=None)[0] == 400
    assert studio.ask("save")[0] == studio.ask("_folder")[0] == 400
    assert studio.ask("insert", name="a.yaml", text=ROOM, piece="lock", given={})[0] == 400
    assert studio.request(f"/{studio.token}/api/read", "[")[0] == 400


@pytest.mark.parametrize("blank", [True, False])
@pytest.mark.parametrize("extended", [True, False])
def test_a_new_room_runs(studio, blank, extended):
    name = studio.ask("new", name=f"{blank} {extended}", blank=blank, extended=extended)["name"]
    work = jobs.Work(name, studio.ask("read", name=name)["text"], 10)
    assert work.room.extended == extended
    assert [*jobs.verdict(work)][-1]["tone"] == ("bad" if blank else "good")


EXPECTING = "scenes:\n" + ROOM + "expect:\n- {action: 'apply(shears, hedge)', needs: [%s]}\n"


@pytest.mark.parametrize(
    ("text", "budget", "tone", "title"),
    [
        (ROOM, 10, "good", "Winnable in 5"),
        (ROOM, 0, "undecided", "Undecided"),
        (ROOM.replace(WAY_BACK, ""), 10, "bad", "Softlock"),
        (ROOM.replace("garden, true", "garden, false"), 10, "bad", "Unwinnable"),
        (ROOM.replace("in: shed", "in: hut"), 10, "broken", "Cannot be run"),
        (ROOM + "  [", 10, "broken", "Cannot be run"),
        (EXPECTING % "click(spare key)", 10, "good", "Winnable in 5"),
        (EXPECTING % "move(Go back in)", 10, "bad", "Winnable in 5, not as expected"),
    ],
    ids=range(8),
)
def test_the_verdict(text, budget, tone, title):
    *_, verdict = jobs.verdict(jobs.Work("room.yaml", text, budget))
    assert (verdict["tone"], verdict["title"]) == (tone, title)


def test_the_verdict_names_a_lock_whose_code_has_no_clue():
    text = ROOM.replace("apply, shears", "input, 4417")
    *_, verdict = jobs.verdict(jobs.Work("room.yaml", text, 10))
    assert verdict["remark"] == "No softlock. The route opens `hedge` with no clue to go by."


@pytest.mark.slow
def test_the_verdict_is_not_green_while_a_clue_can_be_left_behind(sample_rooms):
    text = (sample_rooms.parent / "cases/lighthouse/clue-left-behind.yaml").read_text("utf-8")
    *_, verdict = jobs.verdict(jobs.Work("room.yaml", text, 10))
    assert (verdict["tone"], verdict["title"]) == (
        "warning",
        "Winnable in 40, if no clue is missed",
    )
    assert verdict["faults"][0]["actions"][-1] == "move(Slide down the chute)"


def test_the_command_names_what_is_wrong_with_its_arguments(cli):
    with closing(socket.create_server(("127.0.0.1", 0))) as taken:
        busy = cli("studio", "--no-browser", "--port", taken.getsockname()[1])
    missing = cli("studio", "cellar", "--no-browser")
    assert (busy.returncode, missing.returncode) == (2, 2)
    assert "address already in use" in busy.stderr
    assert "no room cellar" in missing.stderr


def test_a_bundled_room_is_copied_once_and_the_copy_is_opened(tmp_path):
    for edit in ("# Mine.\n", ""):
        with RunningStudio(tmp_path, "tutorial") as studio:
            assert studio.ask("studio")["first"] == "tutorial.yaml"
        with (tmp_path / "tutorial.yaml").open("a") as copy:
            copy.write(edit)
    assert (tmp_path / "tutorial.yaml").read_text("utf-8").endswith("# Mine.\n")


def test_the_showcase_is_copied_with_its_pictures_and_over_none(tmp_path):
    (tmp_path / "daybreak-pictures").mkdir()
    (tmp_path / "daybreak-pictures/cover.svg").write_text("Mine.")
    with RunningStudio(tmp_path, "daybreak") as studio:
        assert studio.ask("studio")["first"] == "daybreak.yaml"
    [warning] = images_of(load_room(tmp_path / "daybreak.yaml")).warnings
    assert "cover.svg" in warning
    assert (tmp_path / "daybreak-pictures/cover.svg").read_text() == "Mine."


def test_a_room_elsewhere_is_opened_in_its_own_folder(tmp_path):
    for name in ("here", "there"):
        (tmp_path / name).mkdir()
    (tmp_path / "there" / "shed.yaml").write_text("")
    with RunningStudio(tmp_path / "here", "../there/shed.yaml") as studio:
        told = studio.ask("studio")
    assert (told["folder"], told["first"]) == (str((tmp_path / "there").resolve()), "shed.yaml")
    assert studio.process.returncode == 0


def test_several_files_are_saved_all_or_none(studio):
    (first := studio.folder / "first.yaml").write_text(ROOM)
    (studio.folder / "blocked").write_text("")
    files = [
        {
            "name": first.name,
            "text": "# New.",
            "replaces": studio.ask("read", name=first.name)["version"],
        },
        {"name": "blocked/second.yaml", "text": ROOM, "replaces": None},
    ]
    status, said = studio.ask("save_all", files=files)
    assert (status, "second.yaml" in said, first.read_text()) == (400, True, ROOM)
    assert studio.ask("save_all", files=[{"name": 1}])[0] == 400
    assert studio.ask("back_up", id="../draft", draft={"text": ""})[0] == 400


def test_of_two_studios_that_save_at_once_one_gets_a_conflict(studio):
    path = studio.folder / "shared.yaml"

    def save(each):
        text = f"# {each.port}\n{ROOM}"
        return isinstance(each.ask("save", name=path.name, text=text, replaces=version), dict)

    with RunningStudio(studio.folder) as other, ThreadPoolExecutor() as threads:
        for _ in range(20):
            path.write_text(ROOM)
            version = studio.ask("read", name=path.name)["version"]
            saved = list(threads.map(save, [studio, other]))
            assert sorted(saved) == [False, True]
            assert path.read_text().startswith(f"# {(studio if saved[0] else other).port}\n")


def test_a_restart_lists_broken_rooms_and_clears_up(studio):
    (studio.folder / "no-dash.yaml").write_text("# A room.\nname: hall\n  desc: A hall.\n")
    (studio.folder / "workflow.yaml").write_text("name: CI\njobs:\n  desc: Tests.\n")
    studio.ask("save", name="gutted.yaml", text="# To be begun again.\n", replaces=None)
    (left := studio.folder / ".escape-author-0123456789abcdef.tmp").write_text(ROOM)
    with RunningStudio(studio.folder) as again:
        rooms = set(again.ask("studio")["rooms"])
        assert rooms & {"no-dash.yaml", "gutted.yaml", "workflow.yaml"} == {
            "no-dash.yaml",
            "gutted.yaml",
        }
        assert again.ask("read", name="gutted.yaml")["text"].startswith("# To be")
        text = again.ask("read", name="no-dash.yaml")["text"]
    (found,) = jobs.findings(jobs.Work("no-dash.yaml", text, 10))
    assert found["findings"][0]["severity"] == "error"
    assert not left.exists()
