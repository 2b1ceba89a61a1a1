import json
from xml.etree import ElementTree

import pytest

from escape_author import draw, list_puzzles, solve
from escape_author.author.draw import style
from escape_author.author.draw.drawing import _picture
from escape_author.author.draw.subject import Subject
from tests.engine.design.fixtures import lighthouse, vault
from tests.engine.design.rooms import item, scene
from tests.engine.random_rooms import as_room, random_room


def kinds(room, view):
    return {box.label: box.kind for box in draw(room, format="dot", view=view).boxes}


def exits(*scenes):
    data = json.loads(draw(as_room(list(scenes)), format="json", view="map").content)
    label = {node["id"]: node["label"] for node in data["nodes"]}
    return {
        (label[each["source"]], label[each["target"]]): (each["kind"], each.get("one_way", False))
        for each in data["edges"]
    }


def test_every_way_into_a_hidden_scene_is_locked_and_a_way_back_is_not():
    assert exits(
        scene("hall", item("key", "click", shows=["scene, bath"]), exits=["bath", "landing"]),
        scene("bath", exits=["landing", "shower"], visible=False),
        scene("landing", exits=["hall", "bath"]),
        scene("shower", exits=["bath"]),
    ) == {
        ("hall", "bath"): ("locked", True),
        ("landing", "bath"): ("locked", False),
        ("hall", "landing"): ("two-way", False),
        ("bath", "shower"): ("two-way", False),
    }


def test_the_shortest_route_is_not_greyed_where_it_takes_more_rounds():
    far = [scene(f"s{n}", exits=[f"s{n + 1}"]) for n in range(5)]
    room = as_room(
        [
            scene(
                "cell",
                item("brick", "click", shows=["item, bar"]),
                item("bar", "click", shows=["scene, yard"], visible=False),
                exits=["s0", "yard"],
            ),
            *far,
            scene("s5", item("lever", "click", shows=["scene, yard"]), exits=["cell"]),
            scene("yard", item("gate", "click", reward="GAME END"), visible=False),
        ]
    )
    assert solve(room).plan.actions[:2] == ("click(brick)", "click(bar)")
    assert "optional" not in [kinds(room, "puzzle")[name] for name in ("brick", "bar")]


def test_the_lighthouse_has_a_box_for_each_mechanism_and_none_greyed():
    boxes = [b for b in draw(lighthouse(), format="dot", view="puzzle").boxes if b.kind != "clue"]
    assert len(boxes) == 18
    assert {box.kind for box in boxes} == {"path", "plain", "ending"}
    assert [box.kind for box in boxes if box.label == "dinghy"] == ["ending"]


@pytest.mark.parametrize(
    ("room", "names"), [(lighthouse, {"radio", "dinghy"}), (vault, {"rich", "empty-handed"})]
)
def test_the_state_view_shows_each_ending(room, names):
    endings = {label for label, kind in kinds(room(), "state").items() if kind == "ending"}
    assert endings == {f"Escaped: {name}" for name in names}


def test_an_extended_room_is_drawn_in_its_own_words():
    texts = {
        view: json.loads(draw(vault(), format="json", view=view).content)["nodes"]
        for view in ("puzzle", "map")
    }
    said = {view: "\n".join(node["text"] for node in nodes) for view, nodes in texts.items()}
    assert "click in order: blue, red, red" in said["puzzle"]
    assert "if dial is south, motor is running" in said["puzzle"]
    assert "ending: rich" in said["puzzle"]
    assert "empty-handed, rich" in said["map"]


@pytest.mark.parametrize("view", ["state", "puzzle", "map"])
def test_the_legend_has_just_what_is_drawn(view):
    for seed in range(25):
        picture = _picture(
            Subject.open(as_room(random_room(seed)), 10), view, full=False, folded=True
        )
        drawn = {("node", node.kind) for node in picture.nodes.values()}
        drawn |= {("edge", edge.kind) for edge in picture.edges}
        assert {entry[:2] for entry in picture.legend()} == drawn, seed
        assert {edge.kind for edge in picture.edges} <= style.LINES.keys()


def test_a_page_can_find_boxes_by_id_and_put_notes_on_them():
    gate = next(puzzle for puzzle in list_puzzles(vault()) if puzzle.title == "gate")
    drawing = draw(
        vault(), view="puzzle", bare=True, notes={gate.id: ["<4 min>"]}, heat={gate.id: 1}
    )
    groups = {each.get("id"): each for each in ElementTree.fromstring(drawing.content).iter()}
    assert {box.id for box in drawing.boxes} <= groups.keys()
    assert groups[gate.id].get("class") == "node path"
    assert "<4 min>" in "".join(groups[gate.id].itertext())
    assert b"Legend" not in drawing.content
    box = next(box for box in drawing.boxes if box.id == gate.id)
    lines = vault().source.lines[box.line - 1 : box.end_line]
    assert (lines[0].strip(), lines[-1].strip()) == (
        "- wait_for: [click]",
        "reward: It rolls aside.",
    )
    assert (box.scene, box.actions) == ("lobby", ("click(gate)",))
