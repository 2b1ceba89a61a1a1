import re
from xml.etree import ElementTree

import pytest

from escape_author.author.draw import draw, style
from escape_author.engine.errors import UsageError
from escape_author.engine.play.game import Game
from escape_author.games.lookup import BUNDLED
from tests.engine.design.rooms import diamond, item, scene, tool
from tests.engine.random_rooms import as_room, random_room

VIEWS = ("state", "puzzle", "map")


def boxes(data, *kinds):
    return [node["label"] for node in data["nodes"] if node["kind"] in kinds]


def arrows(data, *kinds):
    label = {node["id"]: node["label"] for node in data["nodes"]}
    return {(label[e["source"]], label[e["target"]]) for e in data["edges"] if e["kind"] in kinds}


def words(svg):
    return " ".join(text.text or "" for text in ElementTree.fromstring(svg).findall(".//{*}text"))


def size(svg):
    return map(int, re.search(r'<svg width="(\d+)pt" height="(\d+)pt"', svg).groups())


def red_boxes(dot):
    return [
        line
        for line in dot.splitlines()
        if re.match(rf'\tn\d+ \[.* color="{style.RED}" fill', line)
    ]


def test_the_map_has_locks_and_one_way_passages(drawn):
    hall = scene("hall", item("lever", "click", shows=["scene, vault"]), exits=["vault", "porch"])
    vault = scene("vault", exits=["hall", "pit"], visible=False)
    pit = scene("pit", item("rope", "click", reward="GAME END"))
    room = as_room([hall, vault, pit, scene("porch", exits=["hall"]), scene("attic")])
    data = drawn(room, view="map")
    assert arrows(data, "locked") == {("hall", "vault")}
    assert arrows(data, "one-way") == {("vault", "pit")}
    assert arrows(data, "two-way") == {("hall", "porch")}
    assert [boxes(data, kind) for kind in ("start", "locked", "ending", "missing")] == [
        ["hall"],
        ["vault"],
        ["pit"],
        ["attic"],
    ]
    assert data["nodes"][1]["text"] == "opened by click(lever)"


def test_the_puzzle_view_marks_the_critical_path_and_dashes_clues(drawn):
    data = drawn(diamond(), view="puzzle")
    assert [name.split()[-1] for name in boxes(data, "path")] == ["gate", "box", "chest"]
    assert boxes(data, "optional") == ["bell"]
    assert arrows(data, "path-clue") == {("see note", "door")}
    assert re.search(r"n\d+ -> n\d+ \[.*style=dashed", drawn(diamond(), "dot", view="puzzle"))


def test_both_halves_of_a_broken_pair_are_missing_links(drawn, sample_rooms):
    data = drawn(sample_rooms / "bakery.yaml", view="puzzle")
    assert boxes(data, "missing") == ["roling pin", "rolling pin"]
    assert arrows(data, "missing") == {("roling pin", "shutter")}


def test_a_softlock_shows_its_point_of_no_return(drawn, sample_rooms):
    room = sample_rooms / "vending_hall.yaml"
    fatal = [edge for edge in drawn(room)["edges"] if edge["kind"] == "fault"]
    assert [(edge["label"], edge["line"]) for edge in fatal] == [("click(cancel button)", 27)]
    (dead_end,) = red_boxes(drawn(room, "dot"))
    assert "vending_hall.yaml:27 click(cancel button)" in dead_end
    assert arrows(drawn(room, view="puzzle"), "fault") == {("cancel button", "ticket machine")}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", ["pirate_cabin", "ski_hut", "tram_depot", "observatory", "hostel"])
def test_a_faulty_room_is_drawn_with_red(drawn, sample_rooms, name, view):
    dot = drawn(sample_rooms / f"{name}.yaml", "dot", view=view)
    assert red_boxes(dot)
    assert "Proved" not in dot


def test_random_rooms_show_a_fault_when_the_proof_finds_one(drawn):
    faulty = 0
    for seed in range(30, 60):
        room = as_room(random_room(seed))
        state, *others = (drawn(room, "dot", view=view) for view in VIEWS)
        is_faulty = "Proved winnable, with no softlock" not in state
        assert bool(red_boxes(state)) == is_faulty, seed
        assert not is_faulty or all(map(red_boxes, others)), seed
        faulty += is_faulty
    assert faulty >= 3


def test_the_winning_path_of_the_full_graph_wins(drawn):
    data = drawn(diamond(), full=True)
    onward = {edge["source"]: edge for edge in data["edges"] if edge["kind"] == "path"}
    game, state = Game.start(diamond()), "n0"
    while state in onward:
        game, state = game.step(onward[state]["label"]).game, onward[state]["target"]
    assert game.won
    assert len(data["nodes"]) > len(drawn(diamond())["nodes"])


def test_the_full_graph_of_a_large_room_is_refused(drawn):
    coins = [tool(f"coin {number}") for number in range(10)]
    with pytest.raises(UsageError, match="more than 400 states"):
        drawn(as_room([scene("mint", item("door", "click", reward="GAME END"), *coins)]), full=True)


def test_folding_keeps_every_action_of_the_winning_path(drawn):
    room = BUNDLED / "crumbs.yaml"
    path = [edge["label"] for edge in drawn(room)["edges"] if edge["kind"] == "path"]
    actions = "\n".join(path).splitlines()
    svg = drawn(room, "svg")
    assert len(actions) > 30
    assert all(action in words(svg) for action in actions)
    assert "Legend" in words(svg)
    width, height = size(svg)
    assert 0.7 < height / width < 1.7


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", ["game2-1", "game2-3"])
def test_published_rooms_fit_a_page(drawn, published, name, view):
    width, height = size(drawn(published / "data" / f"{name}.yaml", "svg", view=view))
    assert width < 1400
    assert 0.6 < height / width < 1.9


def test_a_huge_room_is_cut_down_in_pictures_and_whole_in_data(drawn, tmp_path):
    cells = [scene(f"cell {n}", exits=[f"cell {n + 1}"]) for n in range(300)]
    room = as_room([*cells, scene("cell 300", item("door", "click", reward="GAME END"))])
    assert len(drawn(room, view="map")["nodes"]) == 301
    assert "75 of 301 boxes" in draw(room, tmp_path / "map.dot", view="map").notes[-1]
    assert "more actions" in drawn(room, "dot")


@pytest.mark.parametrize("view", VIEWS)
def test_names_stay_text(drawn, view):
    place, thing = 'a:b "c" \\N 茶室 \\', "<b>&foo; \\l]]>"
    lever = item(thing, "click", shows=["scene, node"], reward="\x1b[31m")
    way_out = scene("node", item("\x1b[2J", "click", reward="GAME END"), visible=False)
    room = as_room([scene(place, lever, exits=["node"]), way_out])
    svg = drawn(room, "svg", view=view)
    links = ElementTree.fromstring(svg).findall(".//{*}a")
    tooltips = "\n".join(link.get("{http://www.w3.org/1999/xlink}title") for link in links)
    assert thing in words(svg)
    assert view == "puzzle" or place in words(svg)
    assert thing in tooltips
    assert place in tooltips
    assert re.search(r"<text>:\d+", tooltips)
    assert "\x1b" not in svg
    assert ElementTree.fromstring(drawn(room, "graphml", view=view)).findall(".//{*}node")


def test_a_graph_cut_short_says_so_and_keeps_the_proved_softlock(drawn, sample_rooms, monkeypatch):
    monkeypatch.setattr("escape_author.engine.solver.proof.state_graph.MOST_REDUCED_STATES", 1)
    dot = drawn(sample_rooms / "vending_hall.yaml", "dot")
    assert "not explored" in dot
    (dead_end,) = red_boxes(dot)
    assert "click(cancel button)" in dead_end


def test_a_line_without_a_head_is_level_with_its_words_in_the_legend(drawn):
    parts = list(ElementTree.fromstring(drawn(BUNDLED / "tutorial.yaml", "svg", view="map")).iter())
    at = next(index for index, each in enumerate(parts) if each.text == "exits both ways")
    line_y = float(parts[at - 1].get("points").split()[0].split(",")[1])
    assert 2 < float(parts[at].get("y")) - line_y < 6
