from escape_author import Game, list_puzzles, parse_room, puzzle_status, replay, solve
from escape_author.engine.design.figures import design_figures
from tests.engine.design.fixtures import LIGHTHOUSE, lighthouse, vault
from tests.reference.rooms import item, on, scene, start, tool


def titles(*things):
    return [puzzle.title for puzzle in list_puzzles(start(scene("a", *things)).room)]


def test_the_bells_and_the_breakers_are_one_puzzle_each():
    puzzles = list_puzzles(lighthouse())
    assert len(puzzles) == design_figures(lighthouse(), None, None).puzzles == 18
    assert {each.title: len(each.parts) for each in puzzles if each.is_mechanism} == {
        "cellar breaker, lamp breaker": 8,
        "low bell, middle bell, high bell": 9,
    }


def test_a_button_that_only_resets_a_mechanism_belongs_to_it():
    both = ["change_state, item, a, {0}", "change_state, item, b, {0}"]
    to = [[each.format(state) for each in both] for state in range(2)]
    a = item("a", on("click", *to[1]), on("click", *to[0]))
    b = item("b", on("click", *to[0]), on("click", reward="game end"))
    lamp = item("lamp", on("click", *to[0], "change_visible, False"))
    assert titles(a, b, item("reset", on("click", *to[0])), lamp) == ["a, b, reset", "lamp"]


def test_switches_belong_with_the_lamps_that_they_make_ready():
    def lamp(name):
        turns = (on("click", f"change_state, {n}", "change_interact, False") for n in (1, 0))
        return item(name, *turns, interactable=False)

    switch = item("switch", on("click", *(f"change_interact, item, {n}, True" for n in "xy")))
    assert titles(lamp("x"), lamp("y"), switch, lamp("z")) == ["x, y, switch", "z"]


def test_steps_that_only_lead_on_stay_apart():
    drawer = item(
        "drawer", on("click", "change_state, 1"), on("click", "change_state, item, safe, 1")
    )
    assert titles(drawer, item("safe", None, on("input, 7"))) == ["drawer", "drawer", "safe"]


def test_a_step_that_is_written_in_each_mirrored_state_counts_once():
    def socket(name, other):
        first = on(f"apply, {name} peg", f"change_state, item, {other}, 1")
        return item(name, first, on(f"apply, {name} peg", "change_visible, item, door, True"))

    things = socket("left", "right"), socket("right", "left"), item("door", visible=False)
    assert titles(*things, tool("left peg", "left"), tool("right peg", "right")) == [
        "left",
        "right",
    ]


def test_a_sequence_and_a_dial_are_one_puzzle_each():
    found = {each.ending or each.title: [*map(str, each.actions)] for each in list_puzzles(vault())}
    assert found == {
        "dial": ["click(dial)"],
        "motor": ["click(blue)", "click(red)", "click(red)"],
        "gate": ["click(gate)"],
        "empty-handed": ["click(skylight)"],
        "rich": ["apply(gold, skylight)"],
    }
    figures = solve(vault()).figures
    assert (figures.puzzles, figures.open_by_round) == (5, (2, 1, 2))


def test_ids_outlast_edits_elsewhere():
    text = LIGHTHOUSE.read_text(encoding="utf-8")
    edited = parse_room("# A note.\n" + text.replace("bread knife", "knife").replace("1912", "7"))
    ids = [puzzle.id for puzzle in list_puzzles(lighthouse())]
    assert ids == [puzzle.id for puzzle in list_puzzles(edited)]
    assert len(set(ids)) == len(ids)


def status_after(room, actions):
    status = puzzle_status(replay(Game.start(room), actions).game)
    return {each.ending or each.title: status[each.id] for each in list_puzzles(room)}


def test_a_puzzle_is_locked_then_open_then_done():
    presses = ["click(blue)", "click(red)", "click(red)", "click(dial)", "click(dial)"]
    motor, dial, gate = zip(
        *(
            [status_after(vault(), presses[:count])[name] for name in ("motor", "dial", "gate")]
            for count in (2, 3, 4, 5)
        ),
        strict=True,
    )
    assert motor == ("open", "done", "done", "done")
    assert dial == ("open", "open", "open", "done")
    assert gate == ("locked", "locked", "locked", "open")


def test_a_lock_of_several_parts_is_done_with_the_last():
    played = (LIGHTHOUSE.parent / "before-the-bells.txt").read_text().splitlines()
    last = played.index("apply(small cog, hatch)")
    hatch = [status_after(lighthouse(), played[:count])["hatch"] for count in (last, last + 1)]
    assert hatch == ["open", "done"]
