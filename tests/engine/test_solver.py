import json
from itertools import repeat

import pytest

from benchmarks.trees import locked_tree
from escape_author import load_room, prove, solve
from escape_author.engine.budget import OutOfBudgetError
from escape_author.engine.solver.codes import find_codes
from escape_author.engine.solver.plan import planner
from escape_author.engine.solver.plan.search import WeightedAStar
from escape_author.engine.solver.proof import dead_ends, softlock
from tests.engine.rooms import ending, item, play, scene, start, state, tool, when


def test_sample_rooms(sample_rooms):
    for name, expected in json.loads((sample_rooms / "expected.json").read_text()).items():
        if "shortest" in expected:
            solution = solve(load_room(sample_rooms / f"{name}.yaml"), clues=False)
            assert (solution.plan and len(solution.plan.actions)) == expected["shortest"], name
            assert bool(solution.proof.softlock) == expected["softlock"], name


def test_published_rooms_are_winnable_without_softlock_and_the_forks_are_not(published):
    proofs = [prove(load_room(path)) for path in (published / "data").glob("*.yaml")]
    assert [(each.verdict, each.softlock) for each in proofs] == [("winnable", None)] * 36
    forks = [prove(load_room(path)).verdict for path in (published / "forks").glob("*.yaml")]
    assert forks == ["unwinnable"] * 3


def test_published_games_get_shortest_escapes_and_complete_routes(published):
    complete_lengths = []
    for name, expected in json.loads((published / "expected.json").read_text()).items():
        if "tools" in expected:
            room = load_room(published / "data" / f"{name}.yaml")
            escape = planner.find_plan(room, clues=False)
            assert (len(escape.actions), escape.optimal) == (expected.get("shortest", 89), True)
            complete = planner.find_plan(room, goal="complete")
            assert complete.progress == 100
            complete_lengths.append(len(complete.actions))
    assert len(complete_lengths) == 12
    assert sum(complete_lengths) / 12 <= 106.2


@pytest.mark.parametrize("trap", [False, True])
def test_a_tree_with_independent_switches_is_decided(trap):
    proof = prove(start(*locked_tree(350, trap=trap)))
    assert proof.verdict == "winnable"
    assert (proof.softlock and proof.softlock.actions[-1]) == ("click(button)" if trap else None)


def test_many_parts_and_many_alternatives_do_not_multiply_states():
    names = [f"gem {n}" for n in range(30)]
    things = [item("door", ending([f"apply, {name}" for name in names]))]
    for name in names:
        box, opening = f"box of {name}", ("change_state, 1", f"change_visible, tool, {name}, True")
        ways = [when(f"apply, {way} {name}", *opening) for way in ("saw", "pick")]
        things += [item(box, state(*ways), state()), tool(name, ["door"], visible=False)]
        things += [tool(f"{way} {name}", [box]) for way in ("saw", "pick")]
    proof = prove(start(scene("vault", *things)))
    assert (proof.verdict, proof.softlock) == ("winnable", None)


def test_without_budget_the_answer_is_unknown():
    solution = solve(start(scene("hall", item("door", ending("click")))), budget=0)
    assert (solution.proof.verdict, solution.proof.softlock) == ("unknown", "unknown")
    assert solution.plan is None


def test_a_plan_that_is_cut_short_is_not_called_optimal(monkeypatch):
    def give_up(*_):
        raise OutOfBudgetError

    game = start(*locked_tree(12))
    shortest = len(solve(game).plan.actions)
    monkeypatch.setattr(WeightedAStar, "run", give_up)
    plan = solve(game).plan
    assert plan.lower_bound <= shortest < len(plan.actions)
    assert not plan.optimal
    assert play(game, *plan.actions).won


def test_a_cycle_is_explained_from_the_ending_down(sample_rooms):
    cause = prove(load_room(sample_rooms / "pirate_cabin.yaml")).cause
    assert (cause.kind, cause.span.line) == ("cycle", 11)
    assert cause.summary == "'chest key' is inside the 'sea chest' that it opens"
    assert [need.thing.name for need in cause.needs] == ["cutlass"] * 2 + ["chest key"] * 2


def test_the_cause_is_the_first_locked_scene_and_not_what_lies_behind_it():
    game = start(
        scene("hall", to=["stairs"]),
        scene("stairs", to=["hall", "roof"], visible=False),
        scene("roof", item("ladder", ending("click")), to=["stairs"]),
    )
    assert prove(game).cause.summary == "nothing makes 'stairs' visible"


def test_needs_that_exclude_each_other_are_named():
    def flip(to):
        shown = f"change_visible, item, door, {to == 1}"
        return when(
            "click", f"change_state, {to}", shown, f"change_interact, item, door, {to == 0}"
        )

    game = start(
        scene("hall", item("lever", flip(1), flip(0)), item("door", ending("click"), visible=False))
    )
    cause = prove(game).cause
    assert cause.kind == "conflict"
    assert "'door' to be visible and 'door' to be interactable" in cause.summary


def test_a_softlock_trace_holds_only_what_leads_to_it():
    game = start(
        scene("top", tool("hat"), item("box", when("click")), tool("key", ["gate"]), to=["pit"]),
        scene("pit", item("gate", ending("apply, key"))),
    )
    found = prove(game).softlock
    assert found.actions == ("move(to pit)",)
    assert found.lost.summary == "no exit leads to 'top' from here"


@pytest.mark.parametrize(
    ("text", "code", "status"),
    [
        ("It reads 1931.", "1931", "clued"),
        ("It reads 19311.", "1931", "no-clue"),
        ("It reads crow.", "CROW", "no-clue"),
        ("今日喝龙井。", "龙井", "clued"),
        ("密码是1931。", "1931", "clued"),
        ("At 10:45 sharp.", "10:45", "clued"),
    ],
)
def test_a_default_clue_is_the_code_as_a_whole_word(text, code, status):
    game = start(scene("hall", item("lock", ending(f"input, {code}")), desc=text))
    assert [each.status for each in find_codes(game)] == [status]


def test_a_plan_fails_on_purpose_if_the_clue_is_a_neg_reward():
    parrot = item("parrot", state(neg_reward="It squawks 42."))
    game = start(scene("hall", parrot, item("lock", ending("input, 42"))))
    assert solve(game).plan.actions == ("click(parrot)", "input(42, lock)")
    assert solve(game, clues=False).plan.actions == ("input(42, lock)",)


def test_only_the_code_that_guards_its_own_clue_is_assumed():
    safe = item("safe", when("input, 11", "change_state, 1"), state(desc="Inside: 11 and 22."))
    plan = solve(start(scene("hall", item("door", ending("input, 22")), safe))).plan
    assert [(code.text, code.status) for code in plan.assumed] == [("11", "clue-behind-lock")]


def test_a_complete_route_guesses_last_and_says_what_it_leaves_out():
    ways = [when(f"apply, {name}", "change_state, 1") for name in ("knife", "saw")]
    game = start(
        scene("hall", item("safe", when("input, 77")), item("door", ending("click")), to=["shed"]),
        scene(
            "shed",
            item("parcel", state(*ways), state()),
            tool("knife", ["parcel"]),
            tool("saw", ["parcel"]),
            to=["hall"],
        ),
    )
    plan = solve(game, goal="complete").plan
    assert plan.actions[-2:] == ("input(77, safe)", "click(door)")
    assert plan.left_out in [("apply(knife, parcel)",), ("apply(saw, parcel)",)]
    assert (len(plan.actions), plan.most_progress) == (7, True)


def test_a_complete_route_is_measured_against_every_route_with_as_much_progress():
    game = start(
        scene("hall", item("door", ending("click")), to=["shed"]),
        scene("shed", item("hatch", ending("click")), tool("hat"), to=["hall"]),
    )
    plan = solve(game, goal="complete").plan
    assert play(game, "move(to shed)", "click(hat)", "click(hatch)").progress == plan.progress
    assert plan.lower_bound <= 3
    assert plan.optimal == (len(plan.actions) == 3 == plan.lower_bound)


def test_a_complete_route_assumes_a_code_whose_clue_is_past_the_point_of_no_return():
    game = start(
        scene("hall", item("safe", when("input, 77")), item("door", ending("click")), to=["pit"]),
        scene("pit", desc="Scratched on the wall: 77."),
    )
    plan = solve(game, goal="complete").plan
    assert (plan.progress, plan.most_progress) == (100, True)
    assert [(code.text, code.status) for code in plan.assumed] == [("77", "clue-behind-lock")]


def test_a_trigger_that_the_same_action_undoes_is_named_as_the_cause():
    stuck = state(when("click", "change_state, 1"), when("click", "change_state, 0"))
    cause = prove(start(scene("hall", item("door", stuck, ending("click"))))).cause
    assert cause.summary == (
        "click(door) would get 'door' in state 1, but its next triggers undo that"
    )


def test_a_need_for_a_repeated_wait_gives_the_count():
    door = item("door", ending(["apply, coin", "apply, coin"]))
    cause = prove(start(scene("hall", door, tool("coin", ["door"])))).cause
    assert "'door' to have exactly 1 wait left for 'coin'" in cause.summary


def test_the_point_of_no_return_is_right_even_if_no_budget_is_left_to_prune(monkeypatch):
    def give_up(*_):
        raise OutOfBudgetError

    monkeypatch.setattr(dead_ends, "_HEAD_START", -1000)
    monkeypatch.setattr(dead_ends, "search_whole_graph", lambda _: repeat(None))
    monkeypatch.setattr(softlock._Pruner, "prune", give_up)
    game = start(
        scene("top", tool("key", ["gate"]), to=["ledge"]),
        scene("ledge", to=["pit"]),
        scene("pit", item("gate", ending("apply, key"))),
    )
    assert prove(game).softlock.actions == ("move(to ledge)",)
