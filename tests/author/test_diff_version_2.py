import pytest

from escape_author import compare_rooms, find_rooms, import_room, load_room, parse_room
from tests.engine.design.fixtures import CASES

STORE = (CASES.parent / "version-2" / "oil-store.yaml").read_text()


def subjects(old, new):
    assert old in STORE
    found = compare_rooms(parse_room(STORE), parse_room(STORE.replace(old, new, 1)))
    return [each.subject for each in found if each.category == "logic"]


@pytest.mark.parametrize(
    ("old", "new", "subject"),
    [
        ("jug: {max: 3}", "jug: {max: 3, wraps: true}", "counter 'jug'"),
        ("steps: 2", "steps: 3", "timer 'wick'"),
        ("taper, cold\n", "taper, lit\n", "timer 'wick', trigger"),
        ("count, can = 4", "count, can >= 4", "scene 'store', exit to 'lamp room', requires"),
        (
            "    requires: tool, taper, lit\n    desc: It w",
            "    desc: It w",
            "item 'great lamp', requires",
        ),
        ("loses: true, ", "", "item 'oil drum', state 0, ending"),
        ("reusable: true", "reusable: false", "tool 'taper'"),
        ("can + jug <= 3", "3 <= can + jug", "item 'funnel', state 0, requires"),
        ("can + jug <= 3", "can - jug <= 3", "item 'funnel', state 0, requires"),
        (
            '["add, jug, can", "set, can, 0"]',
            '["set, can, 0", "add, jug, can"]',
            "item 'funnel', state 0, trigger",
        ),
    ],
)
def test_a_change_in_logic_is_named(old, new, subject):
    assert subject in subjects(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("can + jug <= 3", "jug+can <= 3"),
        ("set, can, can + jug - 3", "set, can, -3 + jug + can"),
        ("count, can = 4", "count, can - 4 = 0"),
        ("count, can = 4", "count, 4 = can"),
        ("can + jug <= 3", "3 >= can + jug"),
        ("One ember glows", "Two embers glow"),
        ("aliases: [fire]", "aliases: [range]"),
    ],
)
def test_wording_is_no_change(old, new):
    assert subjects(old, new) == []


def test_a_change_of_order_shows_both_orders():
    swapped = STORE.replace('"add, jug, can", "set, can, 0"', '"set, can, 0", "add, jug, can"')
    (found,) = compare_rooms(parse_room(STORE), parse_room(swapped))
    assert found.a.value == "add, jug, can; set, can, 0"
    assert found.b.value == "set, can, 0; add, jug, can"


def test_an_imported_room_has_the_logic_of_its_source():
    room = load_room(find_rooms(["crumbs"])[0])
    assert compare_rooms(room, parse_room(import_room(room).text)) == []
