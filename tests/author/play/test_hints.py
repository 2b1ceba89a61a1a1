"""The page's own hints, judged by the Python engine and prover."""

import random
from pathlib import Path

import pytest

from escape_author import Game, find_chain, find_rooms, load_room, prove, read_chain, replay
from escape_author.author.web import game_data, player_hint
from escape_author.engine.play.operators import holds
from escape_author.engine.solver.clue_tracker import Notebook
from escape_author.engine.solver.proof.queries import can_win
from tests.author.play.headless import run
from tests.engine.random_rooms import as_room, random_maze, random_room
from tests.engine.v2_mazes import random_v2_maze
from tests.engine.v2_rooms import random_v2, random_v2_with_clues
from tests.engine.wide_rooms import random_extended, random_tangle
from tests.reference.rooms import item, on, scene, start, tool
from tests.scale import SCALE

FOLLOW = """(data, situations) => {
  const results = [];
  for (const actions of situations) {
    const [session, hinter] = [new Session(data), builtInHinter()];
    for (const action of actions) session.act(action);
    const hints = [];
    while (!session.game.won && hints.length < 400) {
      const hint = hinter(session);
      hints.push(hint);
      if (hint.status === "step") hint.actions.forEach((action) => session.act(action));
      else if (hint.undos) session.undo(hint.undos);
      else break;
    }
    results.push({ hints, actions: session.steps.map(({ action }) => action) });
  }
  return results;
}"""


def follow(room, situations, chain=None):
    return run(FOLLOW, game_data(room, chain), situations)


def wander(room, rng, steps):
    game, actions = Game.start(room), []
    for _ in range(steps):
        here = (op for op in game.rules.operators if op.scene in (None, game.position))
        choices = [str(op.action) for op in here if holds(op.needs, game.values)]
        choices += [f"move({label})" for label in game.view.exits]
        step = game.step(rng.choice(choices or ["click(nothing)"]))
        if step.action and not (step.game.won or step.game.lost):
            game, actions = step.game, [*actions, str(step.action)]
    return actions


def assert_hints_win(path, lengths):
    room, chain = load_room(path), read_chain(find_chain(path))
    situations = [wander(room, random.Random(length), length) for length in lengths]
    whole = len(replay(room, chain).steps)
    for before, result in zip(situations, follow(room, situations, chain), strict=True):
        assert {hint["status"] for hint in result["hints"]} == {"step"}, path
        walked = replay(room, result["actions"])
        assert walked.won
        assert {step.outcome for _, step in walked.steps} == {"success"}
        assert len(result["actions"]) - len(before) <= whole + 10, path


@pytest.mark.parametrize("name", ["tutorial", "inkling", "perigee"])
def test_hints_alone_win_from_random_situations(name):
    assert_hints_win(find_rooms([name])[0], [0, 15, 60, 200])


def test_hints_alone_win_the_published_rooms(published):
    for path in sorted((published / "data").glob("game?-?.yaml")):
        assert_hints_win(path, [0, 150])


@pytest.mark.parametrize(
    "makers",
    [
        [random_extended, random_tangle, random_room, random_maze],
        [random_v2, random_v2_with_clues, random_v2_maze],
    ],
    ids=["version 1", "version 2"],
)
def test_in_random_rooms_a_game_is_called_lost_just_when_it_is(makers):
    lost = 0
    for seed in range(10 * SCALE):
        room = as_room(makers[seed % len(makers)](seed))
        situations = [wander(room, random.Random(seed), length) for length in (4, 12, 30)]
        winnable = prove(room).verdict == "winnable"
        for before, result in zip(situations, follow(room, situations), strict=True):
            is_open = can_win(replay(room, before).game)
            assert result["hints"][0]["status"] == ("step" if is_open else "lost"), seed
            assert replay(room, result["actions"]).won == winnable, seed
            lost += winnable and not is_open
    assert lost


@pytest.mark.parametrize("name", ["oil-store", "skerry"])
def test_hints_win_against_timers_and_lead_to_no_loss(name):
    room = load_room(Path(__file__).parents[2] / f"fixtures/version-2/{name}.yaml")
    situations = [wander(room, random.Random(length), length) for length in (0, 10, 30)]
    for result in follow(room, situations):
        assert {hint["status"] for hint in result["hints"]} == {"step"}
        assert replay(room, result["actions"]).won


def test_a_code_comes_after_its_clue_in_the_words_of_the_terminal():
    room = load_room(find_rooms(["tutorial"])[0])
    here = ["move(Go into the watch room)"]
    dark, known = [*here, "click(desk lamp)"], [*here, "input(EMBER, locker)"]
    unseen, seen, spoilt = follow(room, [here, dark, known])
    assert unseen["actions"].index("click(desk lamp)") < unseen["actions"].index(known[1])
    assert "click(desk lamp)" not in spoilt["actions"]
    about_code = next(hint for hint in seen["hints"] if hint["actions"][-1] == known[1])
    assert about_code["texts"][1] == player_hint(room, dark)["texts"][1]
    assert "'glowing letters'" in about_code["texts"][1]


@pytest.mark.parametrize("name", ["clue-left-behind", "lighthouse"])
def test_every_clue_is_seen_before_its_code_even_one_that_could_be_left_behind(name):
    room = load_room(Path(__file__).parents[2] / f"fixtures/cases/lighthouse/{name}.yaml")
    situations = [wander(room, random.Random(length), length) for length in (0, 10)]
    for before, result in zip(situations, follow(room, situations), strict=True):
        notebook = Notebook.of(room, before)
        for action in result["actions"][len(before) :]:
            step = notebook.game.step(action)
            assert not notebook.guesses(step), action
            notebook = notebook.after(step)
        assert notebook.game.won
        assert any("works together with" in hint["texts"][1] for hint in result["hints"])


def test_a_player_is_sent_to_a_clue_that_they_have_not_seen():
    hall = scene("hall", item("safe", on("input, 4711", reward="game end")), to=["porch", "attic"])
    attic = scene("attic", item("note", desc="4711"), to=["hall"])
    room = start(hall, scene("porch", to=["hall"]), attic).room
    [result] = follow(room, [[]])
    assert result["actions"] == ["move(to attic)", "move(to hall)", "input(4711, safe)"]
    assert result["hints"][0]["texts"] == player_hint(room, [])["texts"][:2]


def test_a_hint_is_about_what_can_be_done_on_the_spot():
    room = load_room(find_rooms(["tutorial"])[0])
    [result] = follow(room, [["move(Go into the watch room)", "click(desk lamp)"]])
    first_two = sorted(hint["actions"] for hint in result["hints"][:2])
    assert first_two == [["click(broom handle)"], ["input(EMBER, locker)"]]


def test_a_code_with_no_clue_is_not_hinted_before_the_rest_of_the_room():
    safe = item("safe", on("input, 42", reward="game end"))
    room = start(scene("hall", safe, item("rug", on("click", reward="Six times seven.")))).room
    [result] = follow(room, [[]])
    assert result["actions"] == ["click(rug)", "input(42, safe)"]


def test_a_player_who_leaves_the_route_of_a_long_room_is_led_back_to_it():
    def hall(n):
        onward = (f"change_visible, scene, hall {n + 1}, True",) if n < 39 else ()
        door = on(f"apply, key {n}", *onward, reward="Open." if onward else "game end")
        things = (
            item(f"door {n}", door),
            tool(f"key {n}", f"door {n}"),
            item(f"rug {n}", on("click")),
        )
        ways = [f"hall {each}" for each in (n - 1, n + 1) if 0 <= each < 40]
        return scene(f"hall {n}", *things, to=ways, visible=not n)

    room = start(*map(hall, range(40))).room
    [result] = follow(room, [["click(rug 0)", "click(key 0)"]])
    assert (replay(room, result["actions"]).won, len(result["actions"])) == (True, 120)
