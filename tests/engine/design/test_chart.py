from itertools import pairwise

import networkx

from escape_author.engine.design.chart import Gap, chart_of
from escape_author.engine.design.needs import ClueSeen
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from tests.engine.design.rooms import diamond, item, scene, tool
from tests.engine.random_rooms import as_room, random_room


def name(entry):
    if isinstance(entry, Gap):
        return "gap"
    return f"see {entry.thing.name}" if isinstance(entry, ClueSeen) else entry.title


def links(room, kind="needs"):
    chart = chart_of(Game.start(room))
    return {(name(link.source), name(link.target)) for link in chart.links if link.kind == kind}


def test_links_that_others_imply_are_left_out():
    assert links(diamond()) == {
        ("gate", "red box"),
        ("gate", "blue box"),
        ("gate", "bell"),
        ("red box", "chest"),
        ("blue box", "chest"),
        ("chest", "see note"),
        ("see note", "door"),
        ("gate", "door"),
    }


def test_the_critical_path_runs_through_the_clue():
    chart = chart_of(Game.start(diamond()))
    first, box, *rest = map(name, chart.critical)
    assert (first, rest) == ("gate", ["chest", "see note", "door"])
    assert box in ("red box", "blue box")
    assert [name(entry) for entry in chart.entries if entry not in chart.needed] == ["bell"]


def test_every_listed_clue_is_needed():
    safe = item("safe", "input, 7", clues=["tool, left", "tool, right"], reward="GAME END")
    room = as_room([scene("cell", safe, tool("left"), tool("right"))])
    assert links(room) == {("see left", "safe"), ("see right", "safe")}


def test_a_second_way_is_an_alternative(sample_rooms):
    assert links(load_room(sample_rooms / "post_office.yaml"), "either") == {
        ("parcel", "see parcel")
    }


def test_a_circle_is_told_apart_from_what_it_blocks():
    room = as_room(
        [
            scene(
                "cell",
                item("left", "apply, l", shows=["tool, r"]),
                item("right", "apply, r", shows=["tool, l", "item, door"]),
                item("door", "click", reward="GAME END", visible=False),
                tool("l", "left", visible=False),
                tool("r", "right", visible=False),
            )
        ]
    )
    assert links(room, "circular") == {("left", "right"), ("right", "left")}
    assert links(room) == {("right", "door")}


def test_a_wing_with_no_way_in_is_a_gap():
    east = scene("east", item("door", "click", reward="GAME END"), exits=["west"])
    room = as_room([scene("cell"), east, scene("west", exits=["east"])])
    assert links(room) == {("gap", "door")}


def test_random_charts_account_for_every_puzzle():
    blocked = 0
    for seed in range(150):
        chart = chart_of(Game.start(as_room(random_room(seed))))
        graph = networkx.DiGraph(link[:2] for link in chart.links if link.kind != "either")
        causes = {link.source for link in chart.links if link.kind == "circular"}
        causes |= {entry for entry in chart.entries if isinstance(entry, Gap)}
        causes |= {each for each in chart.network.puzzles.values() if each.wins}
        assert all(graph.has_edge(*pair) for pair in pairwise(chart.critical)), seed
        for puzzle in (entry for entry in chart.entries if isinstance(entry, Puzzle)):
            before = list(graph.pred[puzzle]) if puzzle in graph else []
            if puzzle in chart.round:
                latest = max((chart.round[each] for each in before), default=0)
                assert chart.round[puzzle] == latest + 1, seed
            else:
                blocked += 1
                assert causes & {puzzle, *networkx.ancestors(graph, puzzle)}, seed
    assert blocked >= 10
