"""Inserting scenes and puzzles, into rooms in every style of YAML."""

import json

import pytest
import yaml

from escape_author import (
    Lock,
    Source,
    UsageError,
    insert_code_lock,
    insert_craft,
    insert_lock,
    insert_scene,
    lint_text,
    parse_room,
    solve,
)

BARE = "- name: hall\n  desc: Bare.\n"
FURNISHED = """\
# A hall.
- name: hall
  desc: |
    Bare,
    but for a rug.
  items:
  - position: underfoot
    item:
      name: rug
      states:
      - desc: Worn.  # Kept.

# The end.
"""
STYLES = {
    "bare": BARE,
    "no last line end": BARE.rstrip(),
    "furnished": FURNISHED,
    "crlf": FURNISHED.replace("\n", "\r\n"),
    "empty keys": BARE + "  scene_relations:\n  items: []\n  tools: ~\n",
    "flow": "[{name: hall, desc: Bare., scene_relations: {}, }]",
    "flow scene": "- {name: hall, desc: Bare.}\n",
    "json": json.dumps(yaml.safe_load(FURNISHED), indent=2),
    "deep": yaml.safe_dump(yaml.safe_load(FURNISHED), indent=4),
    "anchored": "- &start\n  name: hall\n  desc: Bare.\n  items: &none []\n",
    "extended": "scenes:\n  - name: hall\n    desc: Bare.\nexpect:\n- shortest_at_least: 3\n",
}


def grown(text):
    source = insert_scene(Source("room.yaml", text), "vault", "hall")
    source = insert_lock(source, Lock("door", "hall", reveals="vault"), "key: old", "hall")
    source = insert_craft(source, Lock("grate", "vault", wins=True), "rod", "magnet", "hall")
    safe = Lock("safe", "vault", reveals="magnet")
    return insert_code_lock(source, safe, "007", "no", "hall").text


@pytest.mark.parametrize("text", STYLES.values(), ids=STYLES)
def test_the_pieces_make_a_sound_room_in_which_each_is_needed(text):
    result = grown(text)
    assert [each for each in lint_text(result, spelling=False) if each.severity != "note"] == []
    actions = solve(parse_room(result)).plan.actions
    assert {"apply(key: old, door)", "input(007, safe)", "craft(rod, magnet)"} < set(actions)
    assert actions[-1] == "apply(rod, grate)"


def test_what_was_written_stays_as_it_was():
    lines = iter(grown(STYLES["crlf"]).splitlines(keepends=True))
    assert all(line in lines for line in STYLES["crlf"].splitlines(keepends=True))
    assert "\n" not in grown(STYLES["crlf"]).replace("\r\n", "")


def test_lists_are_indented_as_the_room_indents_them():
    text = FURNISHED.replace("      - desc: Worn", "        - desc: Worn")
    assert "      states:\n        - desc: It is locked.\n" in grown(text)


@pytest.mark.parametrize(
    ("text", "lock", "key", "reason"),
    [
        (FURNISHED, Lock("Rug", "hall"), "key", "'Rug' is taken"),
        (FURNISHED, Lock("door", "hall"), "door", "'door' is taken"),
        (FURNISHED, Lock("door (oak)", "hall"), "key", "parenthesis"),
        (FURNISHED, Lock("door", "attic"), "key", "no scene called 'attic'"),
        (FURNISHED, Lock("door", "hall", reveals="ghost"), "key", "nothing called 'ghost'"),
        (BARE + "  item\n", Lock("door", "hall"), "key", "Mend line 3 first"),
        (
            BARE + "  items: &none []\n- {name: loft, desc: Bare., items: *none}\n",
            Lock("door", "hall"),
            "key",
            "Nothing can be added safely at line 3",
        ),
    ],
)
def test_a_piece_that_would_break_the_room_is_refused(text, lock, key, reason):
    with pytest.raises(UsageError, match=reason):
        insert_lock(Source("room.yaml", text), lock, key, "hall")


def test_a_new_exit_gets_a_label_that_is_free():
    first = insert_scene(Source("room.yaml", BARE), "attic", "hall").text
    renamed = first.replace(": attic", ": loft")
    room = parse_room(insert_scene(Source("room.yaml", renamed), "attic", "hall").text)
    assert {way.label: way.destination for way in room.scenes[0].exits} == {
        "Go to the attic": "loft",
        "Go to the attic 2": "attic",
    }


@pytest.mark.parametrize(
    "text",
    [
        "version: 2\nscenes:\n- name: hall\n  desc: Bare.\n",
        "version: 2\nscenes:\n  name: hall\n  desc: Bare.\n  items:\n    name: a\n    desc: Red.\n",
        "version: 2\nscenes: {name: hall, desc: Bare., tools: {name: pin, desc: Bent.}}\n",
    ],
)
def test_pieces_use_the_short_forms_of_version_2(text):
    result = grown(text)
    assert "GAME END" not in result
    assert "apply_to" not in result
    assert lint_text(result, spelling=False) == []
    assert list(parse_room(result).endings) == ["escaped"]


def test_a_name_may_come_from_the_room_itself():
    room = parse_room(BARE)
    bigger = parse_room(insert_scene(room.source, "cellar", room.scenes[0].name).text)
    assert [way.destination for way in bigger.scenes[1].exits] == ["hall"]
