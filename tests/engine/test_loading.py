import codecs
import stat

import pytest

from escape_author import FileFaultError, Game, UsageError, load_room, parse_room
from escape_author.engine.files import MAX_BYTES, write_atomically

ROOM = """\
- name: 007
  desc: “Curly” café
  scene_relations:
    No: 007
  items:
  - position:
    item:
      name: door
      states:
      - desc: yes
        transitions:
        - wait_for:
          - "input,  0071"
          reward: GAME END
"""


def fault_of(tmp_path, data):
    path = tmp_path / "room.yaml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(FileFaultError) as caught:
        load_room(path)
    (fault,) = caught.value.faults
    return fault


@pytest.mark.parametrize(
    "data",
    [
        ROOM.encode(),
        codecs.BOM_UTF8 + ROOM.encode(),
        ROOM.replace("\n", "\r\n").encode(),
        ROOM.encode("utf-16"),
        ROOM.encode("utf-16-be"),
        (ROOM + "---\n").encode(),
    ],
    ids=["clean", "bom", "crlf", "utf-16", "utf-16 without bom", "trailing marker"],
)
def test_text_is_read_as_written_and_knows_its_place(tmp_path, data):
    (tmp_path / "room.yaml").write_bytes(data)
    room = load_room(tmp_path / "room.yaml")
    view = Game.start(room).view
    assert (view.scene, view.desc, view.exits) == ("007", "“Curly” café", ("No",))
    assert view.items[0] == ("door", "yes", "", 0)
    code = room.scenes[0].items[0].states[0].transitions[0].code
    assert (code, code.span) == ("0071", (13, 22, 13, 26))


def test_lines_are_counted_as_an_editor_does():
    room = parse_room(ROOM.replace("“Curly” café", '"one\u2028    two"'))
    assert room.scenes[0].items[0].name.span == (8, 13, 8, 17)


@pytest.mark.parametrize(
    ("data", "kind", "line"),
    [
        ("", "empty-file", 1),
        ("# nothing yet\n---\n", "empty-file", 1),
        ("name: hall\n", "wrong-type", 1),
        (ROOM.encode("cp1252"), "encoding", 2),
        (ROOM.replace("    No", "\tNo"), "tab-indentation", 4),
        (ROOM.replace("yes", "It says: no"), "unquoted-colon", 10),
        (ROOM.replace("No: 007", "No: 008"), "unknown-scene", 4),
        (ROOM.replace("yes", "!!python/object/apply:os.getcwd []"), "yaml-syntax", 10),
        (ROOM + "- name: 007\n  desc: again\n", "duplicate-name", 15),
        ("&a [*a]", "yaml-syntax", 1),
        ("[" * 100_000, "too-large", 1),
        (b"#" * (MAX_BYTES + 1), "too-large", 1),
    ],
    ids=range(12),
)
def test_a_file_that_cannot_run_gets_one_fault_on_its_line(tmp_path, data, kind, line):
    fault = fault_of(tmp_path, data)
    assert (fault.kind, fault.span.line) == (kind, line)


def test_aliases_are_counted_and_never_expanded(tmp_path):
    levels = [f"- &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert fault_of(tmp_path, "\n".join(["- &a0 [x]", *levels])).kind == "too-large"


def test_an_aliased_list_is_not_used_up_together(sample_rooms):
    game = Game.start(load_room(sample_rooms / "canal_lock.yaml"))
    for action in [
        "click(windlass)",
        "apply(windlass, left paddle)",
        "apply(windlass, right paddle)",
    ]:
        game = game.step(action).game
    assert game.won


def test_writing_keeps_links_and_modes_and_can_refuse_to_overwrite(tmp_path):
    target, link = tmp_path / "room.yaml", tmp_path / "link.yaml"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    with pytest.raises(UsageError, match="already exists"):
        write_atomically(link, "new", overwrite=False)
    assert target.read_text() == "old"
    write_atomically(link, "new")
    assert (target.read_text(), stat.S_IMODE(target.stat().st_mode)) == ("new", 0o640)
    assert sorted(tmp_path.iterdir()) == [link, target]
