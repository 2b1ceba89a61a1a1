"""Charts, causes, timers, hints and chains of rooms with counters, gates, timers and losses."""

import json
from dataclasses import replace
from math import inf

import pytest

import escape_author as api
from escape_author.author.draw.map_view import map_view
from escape_author.author.draw.puzzle_view import puzzle_view
from escape_author.author.draw.state_view import state_view
from escape_author.author.draw.subject import Subject
from escape_author.author.solving.walkthrough import describe
from escape_author.engine.design.chart import chart_of
from escape_author.engine.solver import can_win
from escape_author.reference.chain import chain_from_actions
from tests.engine.design.fixtures import CASES
from tests.engine.random_rooms import as_room
from tests.engine.v2_rooms import random_v2
from tests.scale import SCALE

STORE_PATH = CASES.parent / "version-2" / "oil-store.yaml"
STORE = STORE_PATH.read_text()
POURS = [f"click({name})" for name in ["oil tap", "funnel", "drain", "funnel", "oil tap", "funnel"]]
BOX = """\
  - name: %s
    states:
    - {desc: Shut., transitions: {wait_for: click, trigger: ["change_state, 1", "add, gems, 1"]}}
    - desc: Open.
"""
SOCKETS = """\
version: 2
counters: {gems: {max: 3}}
scenes:
- name: hall
  desc: A hall.
  items:
  - name: door
    desc: A door.
    transitions: {wait_for: click, requires: "count, gems >= 3", ending: out}
""" + "".join(BOX % name for name in "abc")


def store(old="", new=""):
    assert old in STORE
    return api.parse_room(STORE.replace(old, new, 1))


def arrows(room):
    links = chart_of(api.Game.start(room)).links
    puzzles = (
        e for e in links if isinstance(e.source, api.Puzzle) and isinstance(e.target, api.Puzzle)
    )
    return {(each.source.title, each.target.title) for each in puzzles if each.kind == "needs"}


def test_the_lighthouse_has_about_a_dozen_puzzles_and_every_prism_leads_to_the_lens():
    room = api.load_room(STORE_PATH.with_name("skerry.yaml"))
    assert len(api.list_puzzles(room)) == 13
    assert len(room.source.lines) < 200
    into_lens = {source for source, target in arrows(room) if target == "lens"}
    assert into_lens == {"bread tin", "lantern", "sea chest", "tower gate"}
    assert ("sea chest", "lens") in arrows(api.load_room(CASES / "rooms" / "skerry.yaml"))


def test_all_that_adds_to_a_counter_leads_to_what_needs_it():
    assert arrows(api.parse_room(SOCKETS)) == {("a", "door"), ("b", "door"), ("c", "door")}


def test_jugs_are_done_when_they_hold_what_is_needed():
    start, jugs = api.Game.start(store()), api.list_puzzles(store())[0]
    games = (api.replay(start, POURS[:count]).game for count in (1, 5, 6))
    assert [api.puzzle_status(game)[jugs.id] for game in games] == ["open", "open", "done"]


def test_solve_gives_each_timers_slack_and_the_losses():
    solution = api.solve(store("steps: 2", "steps: 9"))
    assert [(each.name, each.needed, each.slack) for each in solution.timers] == [("wick", 2, 7)]
    assert solution.losses == {"a bright flash": True}
    assert "wick: 9 steps; 2 needed, 7 to spare" in describe("a", solution, "escape")
    with pytest.raises(api.UsageError, match="loses"):
        api.solve(store(), ending="a bright flash")


@pytest.mark.parametrize(
    ("steps", "clues", "needed"), [(9, True, 3), (9, False, 1), (2, True, 1)], ids=str
)
def test_slack_allows_for_the_walk_to_a_clue_that_the_route_reads(steps, clues, needed):
    room = api.parse_room(f"""
version: 2
timers: {{name: dawn, steps: {steps}, ending: late, loses: true}}
scenes:
- name: hall
  desc: Bare.
  scene_relations: {{Go down: cellar}}
  items: {{name: door, desc: A keypad., transitions: {{wait_for: "input, 4711", ending: out}}}}
- {{name: cellar, desc: It says 4711., scene_relations: {{Go up: hall}}}}
""")
    (timer,) = api.solve(room, clues=clues).timers
    assert (timer.needed, timer.is_least) == (needed, True)


@pytest.mark.parametrize(
    ("old", "new", "summary", "line"),
    [
        ("steps: 2", "steps: 1", "the timer 'wick' allows 1 step, and a player needs 2", "wick"),
        (
            "timers:\n",
            "timers:\n- {name: dawn, steps: 4, ending: late, loses: true}\n",
            "the timer 'dawn' allows 4 steps, and a player needs 10",
            "dawn",
        ),
        ("can = 4", "can > 5", "nothing makes it true that can > 5", "can > 5"),
        (
            "- name: oil tap\n",
            "- name: oil tap\n    visible: false\n",
            "'oil tap' visible",
            "oil tap",
        ),
    ],
    ids=["wick", "limit", "never", "writer"],
)
def test_the_cause_is_named_at_its_line(old, new, summary, line):
    room = store(old, new)
    cause = api.prove(room).cause
    assert summary in cause.summary
    assert line in room.source.lines[cause.span.line - 1]


def test_a_win_by_a_timer_that_a_loss_always_comes_before():
    timers = "- {name: a, steps: 1, ending: x, loses: true}\n- {name: b, steps: 3, ending: y}\n"
    room = store("timers:\n", f"timers:\n{timers}")
    assert api.prove(room).cause.summary == "the timer 'a' allows 1 step, and a player needs 3"


def test_replay_and_hint_stop_at_a_loss(cli, tmp_path):
    fatal = ["click(taper)", "apply(taper, stove)", "apply(taper, oil drum)", "click(drain)"]
    (tmp_path / "play.txt").write_text("\n".join(fatal))
    result = cli("replay", STORE_PATH, "play.txt", "--format", "json")
    told = json.loads(result.stdout)
    assert (result.returncode, told["won"], told["lost"], told["unplayed"]) == (1, False, True, 1)
    assert api.next_hint(api.replay(store(), fatal).game).status == "lost"


def with_steps(room, name, steps):
    timers = tuple(replace(t, steps=steps) if t.name == name else t for t in room.timers)
    return replace(room, timers=timers)


@pytest.mark.parametrize("seed", range(9 * SCALE))
def test_random_rooms_are_drawn_explained_hinted_and_chained(seed):
    room = as_room(random_v2(seed))
    solution = api.solve(room, budget=2)
    assert describe("a", solution, "escape")
    subject = Subject.open(room, 1)
    assert puzzle_view(subject).nodes
    assert len(map_view(subject).nodes) == len(room.scenes)
    assert state_view(Subject.open(room, 2), full=False, folded=True).nodes
    assert api.compare_rooms(room, as_room(random_v2(seed))) == []
    for timer in solution.timers:
        assert can_win(with_steps(room, timer.name, timer.needed), budget=inf)
        if timer.needed > 1 and timer.is_least and not room.has_codes:
            assert not can_win(with_steps(room, timer.name, timer.needed - 1), budget=inf)
    if solution.plan:
        chain = chain_from_actions(room, solution.plan.actions)
        assert api.replay(room, chain).won
        game = api.Game.start(room)
        for _ in range(200):
            if not game.won:
                hint = api.next_hint(game, chain)
                assert hint.status == "step" and hint.text(1) and hint.text(2)
                game = game.step(hint.action, numbers=False).game
        assert game.won
