import pytest

from tests.engine.rooms import ending, item, play, scene, start, state, tool, when


def bag(game):
    return [(each.name, each.state) for each in game.view.bag]


@pytest.fixture
def cellar():
    return start(
        scene(
            "cellar",
            item("poster", interactable=False),
            item("Safe", state(when("input, Ab1", reward="It shows XKQ."), neg_reward="Game end?")),
            item("hatch", ending("apply, key")),
            tool("key", ["hatch"]),
            to=["the game end", "vault"],
        ),
        scene("the game end", to=["cellar"]),
        scene("vault", visible=False),
    )


@pytest.mark.parametrize(
    "action", ["click(game end)", "click(safe)", "move(to the game end)", "input(game end, safe)"]
)
def test_only_a_fired_reward_wins(cellar, action):
    assert not cellar.step(action).game.won
    assert play(cellar, "click(key)", "apply(key, hatch)").won


@pytest.mark.parametrize(
    ("action", "outcome"),
    [
        ("CLICK( KEY )", "success"),
        ("input(Ab1, SAFE)", "success"),
        ("input(ab1, safe)", "nothing"),
        ("click(hatch)", "nothing"),
        ("click(poster)", "invalid"),
        ("apply(key, hatch)", "invalid"),
        ("input(1, key)", "invalid"),
        ("move(to vault)", "invalid"),
        ("apply(key)", "invalid"),
        ("dance", "invalid"),
        ("", "invalid"),
    ],
)
def test_outcomes(cellar, action, outcome):
    assert cellar.step(action).outcome == outcome


def test_menu_numbers_stand_for_names_only_where_allowed(cellar):
    assert cellar.view.targets + cellar.view.exits == ("Safe", "hatch", "key", "to the game end")
    assert play(cellar, "click(3)", "apply(1, 2)").won
    assert play(cellar, "move(4)").scene.name == "the game end"
    assert cellar.step("move(1)").outcome == "invalid"
    assert cellar.step("click(3)", numbers=False).outcome == "invalid"


def test_rewards_are_shown_as_written_and_wrong_codes_reveal_nothing(cellar):
    assert cellar.step("input(Ab1, safe)").reply == "It shows XKQ."
    assert "Ab1" not in cellar.step("input(0, safe)").reply + str(cellar.view)


def test_a_step_leaves_the_earlier_game_as_it_was(cellar):
    later = play(cellar, "click(key)")
    assert (bag(cellar), bag(later)) == ([], [("key", 0)])
    assert later == play(cellar, "click(key)")


def test_a_repeated_key_step_counts_once(cellar):
    game = play(cellar, "input(Ab1, safe)", "input(Ab1, safe)")
    assert (game.key_steps, round(game.progress)) == (1, 33)


def test_several_applies_are_needed_in_any_order():
    door = item("door", ending(["apply, a", "apply, b"]))
    game = start(scene("hall", door, tool("a", ["door"]), tool("b", ["door"])))
    step = play(game, "click(a)", "click(b)").step("apply(b, door)")
    assert (step.outcome, step.partial, step.game.won) == ("success", True, False)
    assert play(step.game, "apply(a, door)").won


def test_a_craft_works_in_either_order_and_uses_up_the_part():
    rod = tool("rod", {"wait_for": ["hook"]}, [])
    game = play(start(scene("hut", rod, tool("hook", ["rod"]))), "click(hook)", "click(rod)")
    assert (
        bag(play(game, "craft(rod, hook)")) == bag(play(game, "craft(hook, rod)")) == [("rod", 1)]
    )


def test_the_first_argument_waits_if_each_waits_for_the_other():
    def half(name, other):
        return tool(name, {"wait_for": [other], "apply_to": [other]}, [])

    game = play(start(scene("hut", half("a", "b"), half("b", "a"))), "click(a)", "click(b)")
    assert bag(play(game, "craft(b, a)")) == [("a", 0), ("b", 1)]


def test_a_trigger_on_a_collected_tool_does_nothing_and_the_rest_run():
    hat = item(
        "hat", when("click", "change_visible, tool, wand, False", "change_state, 1"), state()
    )
    game = play(start(scene("stage", hat, tool("wand"))), "click(wand)", "click(hat)")
    assert (bag(game), game.view.items[0].state) == ([("wand", 0)], 1)


def test_become_tool_swaps_the_item_for_a_collected_tool():
    peg = item("peg", when("click", "become_tool, hook"))
    game = play(start(scene("hall", peg, tool("hook", visible=False))), "click(peg)")
    assert (game.view.items, bag(game), game.progress) == ((), [("hook", 0)], 100)


def test_an_item_in_a_state_that_it_lacks_does_nothing():
    game = play(start(scene("hall", item("box", when("click", "change_state, 7")))), "click(box)")
    assert game.step("click(box)").outcome == "nothing"


def test_names_with_commas_and_brackets_can_still_be_typed():
    game = start(
        scene("a", item("hatch (top), red", ending("input, 1")), to=["b, c"]), scene("b, c")
    )
    assert play(game, "input(1, hatch (top), red)").won
    assert play(game, "move(to b, c)").scene.name == "b, c"


def test_a_spent_tool_has_left_before_the_triggers_of_its_last_use():
    well = item("well", when("apply, pail", "change_state, tool, pail, 1"))
    fire = item("fire", when("apply, pail", "change_state, tool, pail, 0"))
    game = start(scene("yard", well, fire, tool("pail", ["well", "fire"], ["fire"])))
    game = play(game, "click(pail)", "apply(pail, well)")
    assert bag(game) == [("pail", 1)]
    assert bag(play(game, "apply(pail, fire)")) == []
