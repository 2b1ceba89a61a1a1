from pathlib import Path

from escape_author import draw, parse_room, read_recipe

SKERRY = Path(__file__).parents[2] / "fixtures" / "version-2" / "skerry.yaml"


def chart(room):
    return draw(room, view="puzzle", format="dot")


def test_a_clue_says_whether_it_must_be_examined():
    boxes = chart(parse_room(read_recipe("code-lock"))).boxes
    assert {box.label for box in boxes if box.kind == "clue"} == {"examine portrait", "see diary"}


def test_a_craft_says_what_it_brings_to_light():
    assert b"gives door key" in chart(parse_room(read_recipe("dark-room"))).content


def test_a_list_is_wrapped_at_its_commas():
    assert b"if hour = 4,<br/>quarter = 2" in chart(parse_room(read_recipe("dials"))).content


def test_a_mechanism_is_one_box():
    puzzles = [box.label for box in chart(SKERRY).boxes if box.kind != "clue"]
    assert len(puzzles) == 13
    assert "tap, funnel, drain" in puzzles


def test_the_state_view_says_that_it_leaves_out_losing_timers():
    for recipe, says in (("move-limit", True), ("timed-door", False)):
        content = draw(parse_room(read_recipe(recipe)), view="state", format="dot").content
        assert (b"Losing timers are left out" in content) == says
