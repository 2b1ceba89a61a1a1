"""The authors' tools of `mcp`, through the official client."""

import asyncio
import base64
import json
import re
import socket
import subprocess
from functools import partial
from urllib.parse import urlsplit

import pytest

from escape_author import lint_text, list_recipes, parse_room, read_recipe, review
from escape_author.engine.format import vocabulary
from tests.agents.helpers import PROGRAMS, launch

mcp = pytest.importorskip("mcp")

EXAMPLE = r"(?s)```yaml\n(.*?)```"
DOOR = read_recipe("key-and-door")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (inner := tmp_path_factory.mktemp("mcp") / "rooms").mkdir()
    return inner


@pytest.fixture(scope="module")
def address(folder):
    with launch("mcp", "--http", "--folder", folder, stdout=subprocess.PIPE) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


async def ask(client, tool, **arguments):
    """A tool's result, or the text of its error."""
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        return result.content[0].text
    assert json.loads(result.content[0].text) == result.structured_content
    images = [base64.b64decode(each.data) for each in result.content[1:]]
    return result.structured_content | ({"image": images[0]} if images else {})


@pytest.fixture(scope="module")
def call(address):
    from anyio.from_thread import start_blocking_portal

    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(mcp.Client(address)) as client,
    ):
        yield lambda tool, **arguments: portal.call(partial(ask, client, tool, **arguments))


def replacing(old, new):
    return [{"old": old, "new": new}]


def test_on_standard_input_the_guide_is_enough_for_a_sound_room(tmp_path):
    command = str(PROGRAMS / "escape-author")
    server = mcp.StdioServerParameters(command=command, args=["mcp"], cwd=tmp_path)

    async def write():
        async with mcp.Client(server) as client:
            guide = await ask(client, "guide")
            assert guide["recipes"] == list_recipes()
            served = {"guide": guide["guide"], "recipes/jugs": read_recipe("jugs")}
            for name, text in served.items():
                resource = await client.read_resource(f"escape-author://{name}")
                assert resource.contents[0].text == text
            recipes = await ask(client, "recipe", names=["jugs"])
            assert recipes["recipes"] == {"jugs": read_recipe("jugs")}
            example = re.search(EXAMPLE, guide["guide"])[1]
            return guide["guide"], await ask(client, "check", text=example)

    guide, checked = asyncio.run(write())
    assert (checked["verdict"], checked["sound"], checked["diagnostics"]) == ("winnable", True, [])
    assert review(parse_room(re.search(EXAMPLE, guide)[1])).diagnostics == ()
    verbs = {*vocabulary.CONDITION_TYPES, *vocabulary.TRIGGER_TYPES}
    left_out = {verb for verb in verbs if not re.search(rf"[`|]{verb}[,\\]", guide)}
    assert left_out == {"become_tool", "change_interact"}
    assert not list(tmp_path.iterdir())


def test_a_room_is_checked_and_mended_by_its_id(call):
    text = DOOR.replace("apply, iron key", "apply, iorn key").replace("\n", "\r\n")
    checked = call("check", text=text)
    (found,), (expected,) = checked["diagnostics"], lint_text(text)
    assert (checked["verdict"], checked["sound"]) == ("unwinnable", False)
    assert (found["rule"], found["line"], found["column"]) == (expected.rule, *expected.span[:2])
    assert found["source"] == "      - wait_for: apply, iorn key"
    room = checked["room"]
    assert call("edit", room=room, fix=True).items() >= {"repairs": 1, "sound": True}.items()
    assert call("read", room=room)["text"] == DOOR
    assert call("read", room=room, line=6, count=1)["text"] == "version: 2\n"
    assert call("solve", room=room)["actions"][-1] == "click(wall)"
    assert call("draw", room=room)["image"].startswith(b"\x89PNG")

    broken = call("edit", room=room, edits=replacing("change_state, open", "change_state, ajar"))
    assert (broken["verdict"], broken["sound"], broken["puzzles"]) == ("unknown", False, None)
    assert "cannot be run. Line 22" in call("solve", room=room)
    assert call("check", room=room, text=DOOR).items() >= {"room": room, "sound": True}.items()


def test_review_is_brief_until_a_puzzle_is_asked_for(call):
    text = read_recipe("code-lock").replace("input, 1881", "input, 8")
    room = call("check", text=text)["room"]
    reviewed, expected = call("review", room=room), review(parse_room(text)).diagnostics
    assert [each["message"] for each in reviewed["diagnostics"]] == [e.message for e in expected]
    assert expected
    assert reviewed["puzzles"] == [{"title": "door", "scene": "study", "line": 22, "after": []}]
    (door,) = call("review", room=room, puzzle="door")["puzzles"]
    assert "The plate says that he was born in 1850." in [each["text"] for each in door["texts"]]
    assert "did you mean 'door'" in call("review", room=room, puzzle="dor")


def test_edits_are_made_all_or_none(call):
    room = call("check", text=DOOR)["room"]
    first = replacing("Daylight", "Moonlight")
    for old, advice in [
        ("iron key", "more than once, first on line 20"),
        ("desc: It stand open.", "Line 26 is '      desc: It stands open.'"),
        ("- name: door\nstates:", "not so indented"),
        ("", "is empty"),
    ]:
        assert advice in call("edit", room=room, edits=first + replacing(old, "x"))
    assert "at most" in call("edit", room=room, edits=replacing("Daylight", "x" * 1_000_000))
    assert call("read", room=room)["text"] == DOOR


def test_only_what_is_proved_is_sound(call):
    trap = read_recipe("one-way").replace("      requires: has, crowbar\n", "").split("expect:")[0]
    checked = call("check", text=f"# escape-author: ignore-file[softlock]\n{trap}")
    assert (checked["verdict"], checked["sound"], checked["diagnostics"]) == ("winnable", False, [])
    assert "can no longer be won" in checked["next"]
    checked = call("check", text=read_recipe("jugs"), budget=0)
    assert (checked["verdict"], checked["sound"]) == ("unknown", False)
    assert "larger `budget`" in checked["next"]


def test_a_game_goes_on_between_calls_and_edits(call):
    room = call("check", text=DOOR)["room"]
    turn = call("play", room=room, lines=["take the spoon", "undo", "look at the iron key"])
    game = turn["game"]
    assert "Stone on five sides" in turn["opening"]
    assert turn["bag"] == []
    assert call("play", game=game, lines=["take it"])["bag"] == ["iron key"]
    call("edit", room=room, edits=replacing("groans and gives", "sighs"))
    turn = call("play", game=game, lines=["unlock the door with the key", "go to the yard"])
    assert "The lock sighs." in turn["answers"][0]["text"]
    assert call("play", game=game, lines=["click(wall)"])["won"]
    assert not call("play", game=game, lines=["undo"])["won"]
    assert call("play", room=room, game="")["scene"] == "cell"


def test_files_are_touched_only_when_asked_and_only_in_the_folder(call, folder):
    (outside := folder.parent / "outside.yaml").write_text(DOOR)
    (folder / "link.yaml").symlink_to(outside)
    (mine := folder / "mine.yaml").write_bytes(DOOR.replace("\n", "\r\n").encode())
    room = call("check", text=read_recipe("jugs"))["room"]
    for file in ("../outside.yaml", str(outside), "link.yaml", ".hidden/a.yaml", "a.sh", "\0.yaml"):
        assert isinstance(call("open", file=file), str), file
        assert isinstance(call("save", room=room, file=file), str), file
    assert "already exists" in call("save", room=room, file="mine.yaml")
    assert "The rooms there: mine.yaml" in call("open", file="min.yaml")

    opened = call("open", file="mine.yaml")["room"]
    call("edit", room=opened, edits=replacing("Daylight", "Dusk"))
    assert mine.read_text() == DOOR
    assert call("save", room=opened, file="./mine.yaml")["saved"] == str(mine)
    assert mine.read_bytes() == DOOR.replace("Daylight", "Dusk").replace("\n", "\r\n").encode()
    mine.write_text(DOOR)
    assert "changed on disk" in call("save", room=opened, file="mine.yaml")
    assert mine.read_text() == outside.read_text() == DOOR
    assert sorted(path.name for path in folder.iterdir()) == ["link.yaml", "mine.yaml"]


def test_a_picture_outside_the_folder_is_not_looked_at(call, folder):
    (folder.parent / "secret.svg").write_text("<svg/>")

    def findings(name):
        text = DOOR.replace("scenes:", f"cover: {{path: ../{name}.svg, alt: A cell.}}\nscenes:")
        return [e["message"].replace(name, "") for e in call("check", text=text)["diagnostics"]]

    assert findings("secret") == findings("absent")
    assert "outside" in findings("secret")[0]


def test_bad_calls_get_a_clear_error(call):
    assert "no game with the id 'game-1'" in call("play", game="game-1", lines=["look"])
    assert "no room with the id 'cellar'" in call("solve", room="cellar")
    assert "give `text`" in call("check")
    assert "at most 1,000,000 characters" in call("check", text="x" * 1_000_001)
    assert "did you mean 'jugs'" in call("recipe", names=["jug"])


def test_a_slow_proof_whose_client_dies_holds_up_no_one(call, address):
    slow = """version: 2
counters: {a: {max: 9972, wraps: true}, b: {max: 9966, wraps: true}}
scenes:
  name: hall
  desc: It reads $a and $b.
  items:
  - {name: left, desc: A dial., transitions: {wait_for: click, trigger: ["add, a, 1", "add, b, 7"]}}
  - {name: right, desc: A dial., transitions: {wait_for: click, trigger: "add, b, a"}}
  - name: door
    desc: A door.
    transitions: {wait_for: click, requires: ["count, a = 9000", "count, b = 5"], ending: out}
"""
    call_slow = {"name": "check", "arguments": {"text": slow, "budget": 120}}
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call_slow})
    url = urlsplit(address)
    with socket.create_connection((url.hostname, url.port)) as dying:
        dying.sendall(
            f"POST {url.path} HTTP/1.1\r\nHost: {url.netloc}\r\nContent-Length: {len(body)}\r\n"
            "Content-Type: application/json\r\nAccept: application/json, text/event-stream\r\n\r\n"
            f"{body}".encode()
        )
        assert call("check", text=DOOR)["sound"]
        dying.setblocking(False)
        with pytest.raises(BlockingIOError):  # Its proof is still running.
            dying.recv(1)
    assert call("check", text=DOOR)["sound"]
