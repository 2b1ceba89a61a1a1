import json
import os
import sys

import networkx
import pytest

from escape_author.author.draw import draw, render
from escape_author.engine.errors import NoAnswerError, UsageError
from tests.engine.design.rooms import diamond

STARTS = {
    "svg": b"<?xml",
    "png": b"\x89PNG",
    "pdf": b"%PDF",
    "dot": b"//",
    "graphml": b"<?xml",
    "json": b"{",
}


def test_a_picture_comes_as_bytes_too(tmp_path):
    written = draw(diamond(), tmp_path / "room.dot")
    assert draw(diamond(), format="dot").content == written.content
    assert written.content == (tmp_path / "room.dot").read_bytes()
    with pytest.raises(UsageError, match="no format called 'gif'"):
        draw(diamond(), format="gif")


@pytest.mark.parametrize("extension", STARTS)
def test_our_picture_is_redrawn_until_someone_edits_it(tmp_path, extension):
    out = tmp_path / f"room.{extension.upper()}"
    draw(diamond(), out)
    first = out.read_bytes()
    draw(diamond(), out, view="map")
    assert out.read_bytes().startswith(STARTS[extension])
    assert out.read_bytes() != first
    out.write_bytes(first + b" ")
    with pytest.raises(UsageError, match="--force"):
        draw(diamond(), out)
    assert out.read_bytes() == first + b" "


def test_changed_line_ends_and_empty_files_are_no_ones_work(tmp_path):
    out = tmp_path / "room.dot"
    out.touch()
    draw(diamond(), out)
    first = out.read_bytes()
    out.write_bytes(first.replace(b"\n", b"\r\n"))
    draw(diamond(), out)
    assert out.read_bytes() == first


def test_networkx_reads_the_same_graph_from_both_data_formats(tmp_path):
    for name in ("room.json", "room.graphml"):
        draw(diamond(), tmp_path / name, view="puzzle")
    data = json.loads((tmp_path / "room.json").read_bytes())
    one = networkx.node_link_graph(data, edges="edges")
    other = networkx.read_graphml(tmp_path / "room.graphml")
    assert dict(one.nodes(data=True)) == dict(other.nodes(data=True))
    assert set(one.edges()) == set(other.edges())
    assert one.graph["version"] == other.graph["version"] == 1


@pytest.fixture
def only_dot(monkeypatch, tmp_path):
    """No pygraphviz, and a PATH on which a test may put a script called `dot`."""
    monkeypatch.setattr(render, "find_spec", lambda name: None)
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(body):
        (tmp_path / "dot").write_text(f"#!{sys.executable}\nimport sys\n{body}\n")
        (tmp_path / "dot").chmod(0o755)

    return install


def test_without_graphviz_the_message_says_what_to_do(only_dot, tmp_path):
    with pytest.raises(UsageError, match="`dot` is on PATH"):
        draw(diamond(), tmp_path / "room.svg")
    assert not (tmp_path / "room.svg").exists()


@pytest.mark.skipif(os.name == "nt", reason="needs scripts that run by themselves")
def test_dot_stands_in_for_pygraphviz(only_dot, tmp_path):
    only_dot("print(sys.argv[1], sys.stdin.buffer.read(13).decode())")
    draw(diamond(), tmp_path / "room.svg")
    assert (tmp_path / "room.svg").read_text().startswith("-Tsvg digraph state")
    only_dot("sys.exit('out of ink')")
    with pytest.raises(NoAnswerError, match="out of ink"):
        draw(diamond(), tmp_path / "room.svg")


def test_the_command_draws_a_bundled_room_in_an_empty_folder(cli, tmp_path):
    result = cli("graph", "--out", "room.svg", env={"PATH": ""})
    assert (result.returncode, result.stdout) == (0, "Wrote room.svg\n")
    assert result.stderr.startswith("Using ")
    assert "Fontconfig" not in result.stderr
    assert b"<svg" in (tmp_path / "room.svg").read_bytes()


@pytest.mark.parametrize(
    ("room", "code", "said"),
    [("pirate_cabin", 0, "Unwinnable"), ("tram_depot", 1, "tram_depot.yaml:4:")],
)
def test_only_a_room_that_cannot_run_fails(cli, tmp_path, sample_rooms, room, code, said):
    (tmp_path / "room.dot").write_text("someone's work")
    result = cli("graph", sample_rooms / f"{room}.yaml", "--out", "room.dot", "--force")
    assert result.returncode == code
    assert said in result.stderr
    assert "digraph" in (tmp_path / "room.dot").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["tutorial", "--out", "room.gif"], 2, "end it in one of .svg"),
        (["tutorial", "--out", "room.dot", "--view", "map", "--full"], 2, "state view"),
        (["tutorail", "--out", "room.dot"], 2, "did you mean tutorial"),
        (["broken.yaml", "--out", "room.dot"], 1, "broken.yaml:1:"),
    ],
)
def test_bad_calls_write_nothing(cli, tmp_path, arguments, code, said):
    (tmp_path / "broken.yaml").write_text("just words")
    result = cli("graph", *arguments)
    assert result.returncode == code
    assert said in result.stderr
    assert not list(tmp_path.glob("room.*"))


def test_labels_fit_their_boxes_in_a_wider_font(open_page):
    notes = {
        box.id: ["3 of 4 testers, in 12 minutes"] for box in draw(diamond(), view="puzzle").boxes
    }
    svg = draw(diamond(), view="puzzle", notes=notes).content.decode()
    page = open_page("about:blank")
    page.set_content("<style>text {font: bold 17px monospace}</style>" + svg[svg.index("<svg") :])
    margins = page.eval_on_selector_all(
        ".node text",
        """texts => texts.map((text) => {
          const box = text.closest(".node").querySelector("path").getBBox(), own = text.getBBox();
          return box.x + box.width - own.x - own.width;
        })""",
    )
    assert len(margins) > 6
    assert min(margins) > 0
