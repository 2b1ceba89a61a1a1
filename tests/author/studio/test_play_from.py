"""Play from here leaves each box of a picture ready to be played."""

from pathlib import Path

import pytest

import escape_author as api
from escape_author.author.draw.puzzle_view import puzzle_view
from escape_author.author.draw.state_view import state_view
from escape_author.author.draw.subject import Subject
from escape_author.author.studio import jobs
from escape_author.author.studio.play_from import route_to_box
from escape_author.engine.design.chart import chart_of
from escape_author.engine.design.needs import parts_solved
from escape_author.engine.format.room import Scene
from escape_author.engine.play.routes import route
from escape_author.games.lookup import BUNDLED
from tests.engine.design.fixtures import CASES

# The games, the recipes and the starter rooms.
FOLDERS = ("rooms", "showcase", "recipes", "templates")
OURS = [path for name in FOLDERS for path in (BUNDLED.parent / name).glob("*.yaml")]
GAMES = [f"game{a}-{b}" for a, count in ((1, 5), (2, 5), (3, 2)) for b in range(1, count + 1)]


def play_from(game, box):
    """The last step of the route to a box, and the game that it leaves."""
    step = None
    for action in route_to_box(game, box.id, box.scene, box.actions, 60):
        step = game.step(action)
        assert step.outcome != "invalid", (box, action)
        game = step.game
    assert not (game.won or game.lost), box
    return step, game


def work_on(path):
    return jobs.Work(str(path), Path(path).read_text("utf-8"), 60)


def is_solved_by_its_own_actions(game, puzzle):
    """Each once, or for a lock that wants one thing many times, as often as it takes."""
    for action in puzzle.actions * 10:
        step = game.step(action)
        if any(part in puzzle.payoffs for part, _ in parts_solved(game, step)):
            return True
        if step.outcome == "invalid" and action.verb == "click":  # A sequence may span scenes.
            there = game.room.scene_of[game.room.item_named[action.arguments[0]]]
            step = api.replay(game, [*map(str, route(game, there.name)), str(action)])
        game = step.game
    return False


def check_chart(path):
    work = work_on(path)
    start = api.Game.start(work.room)
    chart = chart_of(start)
    clues = {name: clue for clue, name in chart.clue_ids().items()}
    boxes = [node.referent for node in puzzle_view(Subject.open(work.room, 0)).nodes.values()]
    assert {box.id for box in boxes} >= work.puzzles.keys() | clues.keys()
    for box in boxes:
        if puzzle := work.puzzles.get(box.id):
            _, game = play_from(start, box)
            assert api.puzzle_status(game)[box.id] == "open", box
            assert puzzle.is_mechanism or is_solved_by_its_own_actions(game, puzzle), box
        elif clue := clues.get(box.id):
            step, game = play_from(start, box)
            view = game.view
            things = view.items + view.tools + view.bag
            shown = [view.desc, *view.exits, step.reply if step else ""]
            shown += [text for each in things for text in (each.name, each.desc, each.position)]
            texts = [each.text.strip() for each in work.room.texts if each.text.span == clue.span]
            if texts:
                assert any(texts[0] in each for each in shown), box
            elif isinstance(clue.thing, Scene):
                assert game.scene is clue.thing, box
            else:
                states = {way.needs for way in clue.ways}
                assert clue.thing.name in [each.name for each in things], box
                assert any(all(game.values[v] == x for v, x in each) for each in states), box


@pytest.mark.slow
@pytest.mark.parametrize(
    "path",
    sorted(p for p in OURS if p.stem[-5:] not in ("-easy", "-hard")),
    ids=lambda path: path.stem,
)
def test_every_box_of_a_bundled_room(path):
    check_chart(path)


@pytest.mark.parametrize("name", GAMES)
def test_every_box_of_a_published_room(published, name):
    check_chart(published / "data" / f"{name}.yaml")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gauge", "skerry"])
def test_every_box_of_a_room_with_mechanisms(name):
    check_chart(CASES / "rooms" / f"{name}.yaml")


@pytest.mark.parametrize("name", ["oil-store", "skerry"])
def test_every_box_of_a_room_with_counters_and_a_timer(name):
    check_chart(CASES.parent / "version-2" / f"{name}.yaml")


def test_a_lock_of_several_tools_has_them_all_at_hand_and_unused():
    room = api.load_room(api.find_rooms(["tutorial"])[0])
    [door] = [each for each in api.list_puzzles(room) if each.title == "street door"]
    game = api.replay(api.Game.start(room), api.route_to(room, before=door.parts[0])).game
    assert {"door key", "oil can"} <= {tool.name for tool in game.bag}


@pytest.mark.parametrize("path", api.find_rooms(["crumbs", "tutorial"]))
def test_a_chapter_starts_where_the_one_before_it_ends(path):
    work = work_on(path)
    picture = state_view(Subject.open(work.room, 60), full=False, folded=True)
    chapters = [n.referent for n in picture.nodes.values() if n.referent.id.startswith("chapter")]
    assert len(chapters) > 2
    earlier = []
    for box in chapters:
        [answer] = jobs.route(work, box.id, box.scene, list(box.actions))
        deeds = [each for each in answer["actions"] if not each.startswith("move(")]
        assert deeds == [each for each in earlier if not each.startswith("move(")]
        assert work.after(answer["actions"]).step(box.actions[0]).outcome == "success"
        earlier += box.actions
