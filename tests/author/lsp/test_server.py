"""The server over standard input and output, driven as an editor drives it."""

import asyncio
import os
import sys

import pytest
from pygls.workspace import PositionCodec

from escape_author import find_chain, parse_room, read_chain, replay
from escape_author.author.lsp.checker import Checker
from escape_author.author.lsp.convert import Snapshot
from escape_author.games.lookup import BUNDLED
from tests.author.lsp.editor import Editor, Refused

# On each line with a name, wide characters come before it. The first has what only Python and
# YAML take for a line end.
ROOM = """\
- name: 大厅 🏰 # 入口\u2028
  desc: 大厅里有一把钥匙。
  scene_relations: {下去 🪜: cellar}
  items:
  - position: 墙上
    item:
      name: door
      states:
      - {desc: 🚪😀 锁着的门, transitions: [{wait_for: ["apply, brass key"], reward: GAME END}]}
  tools:
  - {position: 🪑 椅子下, tool: {name: brass key, states: [{desc: 🔑, apply_to: [door]}]}}
- name: cellar
  desc: It is dark.
  scene_relations: {上去 🪜: 大厅 🏰}
"""


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    editor = Editor(tmp_path_factory.mktemp("rooms"))
    yield editor
    assert editor.quit() == (0, "")


@pytest.fixture
def room(editor, request):
    buffer = editor.open(f"{request.node.name} 房间.yaml", ROOM)
    yield buffer
    buffer.close()


def codes(findings):
    return [finding["code"] for finding in findings if finding["severity"] <= 2]


def break_fix_and_rename(room):
    clean = room.text
    assert codes(room.findings()) == []

    room.replace("apply, brass key", "apply, bras key")
    (finding,) = (each for each in room.findings() if each["severity"] == 1)
    assert (finding["code"], room.covered(finding["range"])) == ("unknown-tool", "bras key")

    (fix,) = room.ask("codeAction", range=finding["range"], context={"diagnostics": [finding]})
    assert fix["title"] == "Change to 'brass key'"
    room.apply(fix["edit"])
    assert room.text == clean
    assert codes(room.findings()) == []

    room.apply(room.ask("rename", position=room.position("apply, |brass"), newName="黄铜 🗝 钥匙"))
    room.apply(room.ask("rename", position=room.position("🪜: 大厅 🏰|}"), newName="hall: 1"))
    assert room.text == clean.replace("brass key", "黄铜 🗝 钥匙").replace("大厅 🏰", '"hall: 1"')
    assert codes(room.findings()) == []


@pytest.mark.parametrize("text", [ROOM, ROOM.replace("\n", "\r\n"), "\ufeff" + ROOM], ids="nrb")
def test_open_break_see_fix_and_rename(room, text):
    room.write(text)
    break_fix_and_rename(room)


def test_an_editor_that_counts_bytes_and_has_no_newer_capabilities(tmp_path):
    editor = Editor(tmp_path, {"general": {"positionEncodings": ["utf-8"]}})
    try:
        assert editor.encoding == "utf-8"
        room = editor.open("room.yaml", ROOM)
        names = [(each["name"], each.get("containerName")) for each in room.ask("documentSymbol")]
        assert names[:3] == [("大厅 🏰", None), ("door", "大厅 🏰"), ("brass key", "大厅 🏰")]
        break_fix_and_rename(room)
    finally:
        assert editor.quit() == (0, "")


def test_navigation(room):
    here = room.position("apply_to: [do|or]")
    assert room.ask("definition", position=here)["range"]["start"] == room.position("|door\n")
    found = room.ask("references", position=here, context={"includeDeclaration": True})
    assert [room.covered(each["range"]) for each in found] == ["door", "door"]
    assert "锁着的门" in room.ask("hover", position=here)["contents"]["value"]
    assert room.covered(room.ask("prepareRename", position=here)["range"]) == "door"
    hall, cellar = room.ask("documentSymbol")
    assert [each["name"] for each in hall["children"]] == ["door", "brass key"]
    assert room.covered(cellar["selectionRange"]) == "cellar"
    assert room.ask("definition", position={"line": 99, "character": 99}) is None


def test_a_refused_rename_says_why(room):
    with pytest.raises(Refused, match="The scene on line 12 is called 'cellar'"):
        room.ask("rename", position=room.position("name: |door"), newName="Cellar")


def test_the_chain_and_the_other_versions_follow_a_rename(editor):
    folder = editor.folder / "versions"
    (folder / "reference").mkdir(parents=True)
    text = (BUNDLED / "tutorial.yaml").read_text("utf-8")
    chain, hard = folder / "reference" / "key_log_mine.txt", folder / "mine-hard.yaml"
    chain.write_bytes(find_chain(BUNDLED / "tutorial.yaml").read_bytes().replace(b"\n", b"\r\n"))
    hard.write_text(text, "utf-8")
    (folder / "mine-easy.yaml").write_text(text + "  vis\n", "utf-8")
    room = editor.open("versions/mine.yaml", text)

    before = parse_room(text)
    for number, old in enumerate([*before.scene_named, *before.item_named, *before.tool_named]):
        place = room.position(f"name: |{old}\n")
        change = room.ask("rename", position=place, newName=f'é "{number}"')
        room.apply(change)
        for other in change["documentChanges"][1:]:
            (path,) = (p for p in (chain, hard) if p.as_uri() == other["textDocument"]["uri"])
            closed = editor.open("scratch.txt", path.read_bytes().decode())
            path.write_bytes(closed.edited(other["edits"]).encode())
            closed.close()
    room.close()

    assert hard.read_text("utf-8") == room.text
    assert replay(parse_room(room.text), read_chain(chain)).won
    assert chain.read_bytes().isascii()
    said = [each["params"].get("message", "") for each in editor.notifications]
    assert any(message.startswith("mine-easy.yaml keeps the name") for message in said)


def test_requests_out_of_turn_are_refused_with_the_specified_codes(tmp_path):
    def code_of(method):
        with pytest.raises(Refused) as refusal:
            editor.request(method, {"textDocument": {"uri": "file:///a.yaml"}, "capabilities": {}})
        return refusal.value.args[1]

    editor = Editor(tmp_path, greet=False)
    try:
        assert code_of("textDocument/documentSymbol") == -32002
        editor.greet()
        assert code_of("initialize") == -32600
        editor.request("shutdown", None)
        assert code_of("textDocument/documentSymbol") == -32600
    finally:
        assert editor.quit(shutdown=False) == (0, "")


def test_exit_without_shutdown_ends_with_code_1(tmp_path):
    assert Editor(tmp_path).quit(shutdown=False) == (1, "")


def test_a_half_written_line_gets_completion_and_hides_no_misspelling_elsewhere(room):
    room.replace("🪜: cellar", "🪜: celar")
    room.replace('brass key"], reward: GAME END}]}', "br")
    assert codes(room.findings()) == ["unknown-scene", "yaml-syntax"]

    (offer,) = room.ask("completion", position=room.position("apply, br|\n"))
    assert room.covered(offer["textEdit"]["range"]) == "br"
    assert offer["textEdit"]["newText"] == "brass key"


def test_the_proof_follows_the_quick_findings_and_never_comes_stale(room):
    for number in range(20):
        room.write(ROOM.replace("It is dark.", f"It is dark {number}."))
    room.replace("  scene_relations: {上去 🪜: 大厅 🏰}\n", "")
    assert "softlock" not in codes(room.findings())
    assert "softlock" in codes(room.findings(round=2))
    trapped = room.version

    room.write(ROOM)
    assert codes(room.findings(round=2)) == []
    published = room.published()
    versions = [each["version"] for each in published]
    assert versions == sorted(versions)
    assert {each["version"] for each in published if codes(each["diagnostics"])} == {trapped}


def test_other_yaml_files_are_left_alone_and_closing_clears(editor):
    playbook = editor.open("playbook.yaml", "- name: Install\n  hosts: all\n")
    room = editor.open("closing.yaml", ROOM.replace("[door]", "[dor]"))
    assert codes(room.findings())
    room.close()
    assert room.findings(round=2) == []
    assert playbook.published() == []


@pytest.fixture
def python_stand_in(tmp_path, monkeypatch):
    """Put a shell script where the full pass looks for Python."""
    if sys.platform == "win32":
        pytest.skip("needs a POSIX shell")

    def install(script):
        path = tmp_path / "python"
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        monkeypatch.setattr(sys, "executable", str(path))

    return install


def snapshot(version, text=ROOM):
    return Snapshot("file:///room.yaml", "room.yaml", version, text, PositionCodec())


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


def test_an_edit_ends_a_long_proof_and_does_not_wait_for_it(python_stand_in, tmp_path):
    pid_file, published = tmp_path / "pid", []
    python_stand_in(f"echo $$ > '{pid_file}'; exec sleep 60")

    def is_running(pid):
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return False
        return True

    async def edit_during_the_proof():
        checker = Checker(lambda snapshot, _: published.append(snapshot.version), budget=10)
        checker.update(snapshot(1))
        await until(lambda: pid_file.exists() and pid_file.read_text())
        pid = int(pid_file.read_text())
        checker.update(snapshot(2))
        await until(lambda: 2 in published and not is_running(pid))
        checker.stop()

    asyncio.run(edit_during_the_proof())
    assert published == [1, 2]


def test_a_proof_that_dies_is_reported(python_stand_in):
    python_stand_in("read -r job; exit 9")
    published = []

    async def check():
        Checker(lambda _, findings: published.append(findings), budget=10).update(snapshot(1))
        await until(lambda: len(published) == 2)

    asyncio.run(check())
    assert (published[1][0].rule, published[1][0].severity) == ("undecided", "warning")
    assert "ended with code 9" in published[1][0].message
