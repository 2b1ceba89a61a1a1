import json
import re

import pytest
import yaml

from escape_author import Game, fix_text, lint, lint_text, parse_room, prove
from escape_author.engine.causes.cures import with_cure
from escape_author.games.lookup import BUNDLED
from tests.engine.causes.breaks import EDITS, broken_rooms
from tests.engine.design.fixtures import CASES, LIGHTHOUSE, VAULT, vault
from tests.engine.naive import Naive, brute_force
from tests.engine.random_rooms import random_room
from tests.reference.rooms import item, on, scene, start, tool
from tests.scale import IS_LONG, SCALE

PROVED = "the room is then proved winnable, with no softlock"


def faults(text):
    return [each for each in lint_text(text, spelling=False, budget=60) if each.severity != "note"]


def with_lines(changes):
    lines = LIGHTHOUSE.read_text(encoding="utf-8").splitlines(keepends=True)
    for number, state in changes.items():
        lines[number - 1] = f"{lines[number - 1][:-2]}{state}\n"
    return "".join(lines)


def test_a_tool_that_an_item_becomes_is_not_blamed():
    (found,) = lint(CASES / "rooms" / "lashed-pole.yaml")
    assert found.message == "the room cannot be won: nothing makes 'knife' visible"


def test_the_scene_that_is_lost_is_named():
    (found,) = lint(CASES / "rooms" / "pit.yaml")
    assert "no exit leads to 'attic' from here" in found.message
    assert found.help.startswith(f"give 'pit' (line 23) an exit to 'hall': {PROVED}")


@pytest.mark.parametrize(
    ("changes", "rule", "meant"),
    [({409: 3, 410: 3, 411: 3}, "softlock", "0"), ({446: 1}, "unwinnable", "2")],
    ids=["bells-jam", "bells-never-ring"],
)
def test_the_trigger_that_leads_nowhere_is_marked_and_never_changed_unasked(changes, rule, meant):
    text = with_lines(changes)
    (found,) = faults(text)
    assert (found.rule, found.span.line, found.span.end_line) == (rule, min(changes), max(changes))
    assert [(edit.span.line, edit.text) for edit in found.fix] == [(n, meant) for n in changes]
    assert PROVED in found.help
    assert fix_text(text).text == text


@pytest.mark.parametrize(
    ("old", "new", "message", "advice"),
    [
        ("change_state, south", "change_state, north", "'dial' in state 'south'", "end in `south`"),
        (
            "- change_state, running",
            "- change_visible, False",
            "'motor' in state 'running'",
            "`change_state, item, motor, running`",
        ),
        ("name: blue,", "name: blue, visible: false,", "makes 'blue' visible", "'blue'"),
        (
            "scene_relations: {Back: lobby}",
            "scene_relations: {}",
            "back from 'office' to 'lobby'",
            "an exit to 'lobby'",
        ),
    ],
)
def test_an_extended_room_is_explained_in_its_own_words(old, new, message, advice):
    found, *others = (each for each in faults(VAULT.replace(old, new)) if each.severity == "error")
    is_itself_the_cause = "running" in message
    assert [each.rule for each in others] == ["impossible-condition"] * is_itself_the_cause
    assert message in found.message
    assert advice in found.help
    assert PROVED in found.help


def test_a_softlock_that_is_silenced_at_its_point_of_no_return_stays_silent():
    lines = with_lines({409: 3, 410: 3, 411: 3}).splitlines()
    lines[406] += "  # escape-author: ignore[softlock]"
    assert faults("\n".join(lines)) == []


def test_conditions_that_clash_are_blamed_and_not_a_missing_trigger():
    room = vault("- item, motor, running", "- item, dial, east")
    cause = prove(room).cause
    assert cause.summary == "the trigger that would get 'vault' to be visible can never fire"
    assert "change_visible, scene, vault" in room.source.lines[cause.span.line - 1]


def test_what_a_player_lost_is_blamed_and_not_what_nobody_could_have():
    game = start(
        scene("top", item("hatch", on("click", reward="game end"), visible=False), to=["a", "pit"]),
        scene("a", tool("key", "door"), to=["top"]),
        scene("pit", item("door", on("apply, key", reward="game end"))),
    )
    assert prove(game.step("move(to pit)").game).cause.summary == "no exit leads to 'a' from here"


def test_a_trigger_dropped_from_a_mechanism_is_put_back_where_it_was():
    lines, line = LIGHTHOUSE.read_text(encoding="utf-8").splitlines(), 446
    del lines[line - 1]
    room = parse_room("\n".join(lines))
    cure = with_cure(Game.start(room), prove(room, budget=60), 60).cause.cure
    assert cure.advice.startswith("add the trigger")
    assert line - 8 < cure.span.line < line


@pytest.mark.parametrize(
    ("old", "new", "message", "advice"),
    [
        (
            "brass key, true",
            "brass key, true\n          - change_visible, item, inner door, false",
            "apply(brass key, inner door) needs 'inner door' to be visible and 'brass key'",
            "remove `change_visible, item, inner door, false` on line 18",
        ),
        (
            "scene, lamp room, true",
            "scene, radio room, true",
            "nothing makes 'lamp room' visible",
            "change `change_visible, scene, radio room, true` on line 104 to name 'lamp room'",
        ),
    ],
    ids=["hidden too soon", "a copied trigger"],
)
def test_the_cause_is_followed_past_a_scene_to_the_trigger(old, new, message, advice):
    (found,) = faults(LIGHTHOUSE.read_text(encoding="utf-8").replace(old, new))
    assert message in found.message
    assert found.help.startswith(advice)


def test_a_tool_that_appears_behind_the_player_is_moved():
    game = start(
        scene("porch", tool("key", "door", visible=False), to=["hall"]),
        scene(
            "hall",
            item("box", on("click", "change_visible, tool, key, True")),
            item("door", on("apply, key", reward="game end")),
        ),
    )
    assert with_cure(game, prove(game), 60).cause.cure.advice.startswith("move 'key'")


def test_states_that_nothing_sets_do_not_crowd_out_the_cure():
    toys = [item(f"toy {n}", on("click"), None) for n in range(8)]
    trap = item("trap", on("click", "change_visible, item, door, False"))
    game = start(scene("hall", *toys, trap, item("door", on("click", reward="game end"))))
    cure = with_cure(game, prove(game), 60).softlock.lost.cure
    assert cure.advice.startswith("remove `change_visible, item, door, False`")


def test_a_key_that_snaps_is_shown_where_it_snaps_and_is_not_taken_to_be_gone():
    (found,) = lint(CASES / "rooms" / "key-snaps.yaml")
    assert 13 in [label.span.line for label in found.secondary]
    assert lint(CASES / "rooms" / "key-snaps-and-fits.yaml") == []


def test_a_second_fault_is_not_hidden_by_the_first():
    text = with_lines({446: 1}).replace("          - change_visible, tool, fuse, true\n", "")
    assert [(each.rule, "'fuse'" in each.message) for each in faults(text)] == [
        ("unreachable-thing", True),
        ("unwinnable", False),
    ]


def followed(cure, room):
    """The room's data after an edit that is made from the words of a cure alone."""
    lines = room.source.text.splitlines(keepends=True)
    if found := re.match(
        r"(?:change `.*` on line|make the triggers on lines) .* `(\w+)`$", cure.advice
    ):
        for number in range(cure.span.line, cure.span.end_line + 1):
            if "change_" in lines[number - 1]:
                lines[number - 1] = re.sub(r", *\w+\W*$", f", {found[1]}\n", lines[number - 1])
    elif found := re.match(r"remove `(.*)` on line (\d+)", cure.advice):
        lines[int(found[2]) - 1] = ""
    scenes = yaml.safe_load("".join(lines))
    entries = [each for scene in scenes for each in scene.get("items", []) + scene.get("tools", [])]
    named = {each["name"]: each for each in scenes + [e.get("item") or e["tool"] for e in entries]}
    if given := re.match(r"give '(.*)' \(line \d+\) `(\w+): True`", cure.advice):
        named[given[1]][given[2]] = True
    elif given := re.match(r"give '(.*)' \(line \d+\) an exit to '(.*)'", cure.advice):
        named[given[1]].setdefault("scene_relations", {})["new way"] = given[2]
    return scenes if found or given else None


def test_a_cure_that_is_followed_to_the_letter_is_one_by_brute_force():
    checked = 0
    for seed in range(50 * SCALE):
        game = Game.start(parse_room(yaml.safe_dump(json.loads(json.dumps(random_room(seed))))))
        proof = with_cure(game, prove(game), 60)
        why = proof.cause or getattr(proof.softlock, "lost", None)
        scenes = why and why.cure and followed(why.cure, game.room)
        if scenes and (truth := brute_force(Naive(scenes), most_states=2000)):
            assert (truth.shortest is not None, truth.softlock) == (True, False), seed
            checked += 1
    assert checked >= 5 * SCALE


def test_nine_in_ten_breaks_are_pointed_at():
    """In the long form, each kind of edit breaks each bundled game and the lighthouse 10 times."""
    count = 10 * IS_LONG
    names = ["tutorial", "crumbs", *["sleeper", "perigee", "encore", "inkling"] * bool(count)]
    paths = [BUNDLED / f"{name}.yaml" for name in names] + [LIGHTHOUSE] * bool(count)
    pointed, cured, once = [], 0, 0
    for broken in (b for p in paths for e in EDITS for b in broken_rooms(p, e, count or 2)):
        found = [each for each in faults(broken.text) if each.severity == "error"]
        pointed.append(
            any(each.span.line <= (broken.line or 0) <= each.span.end_line for each in found)
            or any(f"'{broken.thing}'" in each.message for each in found)
        )
        cured += any(PROVED in (each.help or "") for each in found)
        once += len(found) == 1
    print(f"{len(pointed)} breaks: {sum(pointed)} pointed at, {cured} cured, {once} with one error")
    assert len(pointed) >= 16
    assert sum(pointed) >= 0.9 * len(pointed)
