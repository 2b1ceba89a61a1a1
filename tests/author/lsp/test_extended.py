"""Completion, navigation, rename and findings in an extended room."""

import pytest

from escape_author import Source, fix_text, lint_text, parse_room
from escape_author.author.lsp.completion import complete
from escape_author.author.lsp.draft import Draft
from escape_author.author.lsp.findings import quick_findings
from escape_author.author.lsp.navigation import definition, hover, outline, references
from escape_author.author.lsp.rename import rename
from escape_author.engine.errors import UsageError
from escape_author.engine.format.recognition import looks_like_room
from tests.author.lsp.drafts import after_edits, draft_with_cursor

ROOM = """\
version: 1
scenes:
  - name: belfry
    desc: Ropes hang in the gloom.
    scene_relations: {Climb: loft}
    items:
    - {position: left, item: {name: low bell, states: [{desc: Large.}]}}
    - {position: right, item: {name: high bell, states: [{desc: Small.}]}}
    - position: ahead
      item:
        name: chest
        states:
        - name: shut
          desc: Low, low, high.
          transitions:
          - wait_for:
            - sequence, low bell, low bell, high bell
            clues: ["item, chest, shut"]
            trigger:
            - change_state, open
        - name: open
          desc: Empty.
    - position: behind
      item:
        name: door
        states:
        - name: open
          desc:
            normal: Oak.
          replies:
            apply, rope: Too limp.
          transitions:
          - wait_for:
            - apply, key
            requires:
            - item, chest, open
            - item, chest, 1
            ending: away
    tools:
    - {position: here, tool: {name: key, states: [{desc: Iron.}]}}
    - {position: there, tool: {name: rope, states: [{desc: Hemp.}]}}
  - name: loft
    desc: Dust.
    scene_relations: {Descend: belfry}
expect:
- action: apply(key, door)
  needs:
  - click(Low Bell)
- play: [click(rope), "apply(rope, door)"]
  outcome: nothing
"""
ITEMS = ["low bell", "high bell", "chest", "door"]


@pytest.mark.parametrize(
    ("old", "new", "labels"),
    [
        ("version: 1", "version: 1\n‸", ["title"]),
        ("- apply, key", "- ‸", ["click", "apply", "input", "sequence"]),
        ("low bell, high bell", "low bell, high bell, ‸", ITEMS),
        ("change_state, open", "change_state, ‸", ["shut", "open", "item", "tool"]),
        ("- item, chest, open", "- item, ‸", ITEMS),
        ("- item, chest, open", "- item, chest, ‸", ["shut", "open"]),
        ("- item, chest, open", "- item, low bell, ‸", ["0"]),
        ("ending: away", "‸", ["trigger", "reward", "clues", "among", "ending"]),
        ("ending: away", "among: [‸]", ["low bell", "high bell", "chest"]),
        ("normal: Oak.", "normal: Oak.\n            ‸", ["easy", "hard"]),
        ("apply, rope: Too limp.", "‸", ["apply", "input"]),
        ("Too limp.", "Too limp.\n            apply, ‸", ["key", "rope"]),
        ("Too limp.", "\n              ‸", ["easy", "normal", "hard"]),
        ("Too limp.", "apply, ‸", []),
        ("- name: open\n          desc: Empty.", "- name: ‸\n          desc: Empty.", ["open"]),
        ("click(Low Bell)", "‸", ["click", "apply", "input", "craft", "move"]),
        ("click(Low Bell)", "apply(‸", ["key", "rope"]),
        ("click(Low Bell)", "input(1, ‸)", ITEMS),
        ("click(Low Bell)", "move(‸", ["Climb", "Descend"]),
        ("click(Low Bell)", "click(key)‸", []),
        ("outcome: nothing", "outcome: ‸", ["success", "nothing", "invalid", "won"]),
        (
            "outcome: nothing",
            "outcome: nothing\n- sh‸",
            ["action", "needs", "play", "outcome", "shortest_at_least"],
        ),
    ],
)
def test_offers(old, new, labels):
    assert [offer.label for offer in complete(*draft_with_cursor(old, new, ROOM))] == labels


@pytest.mark.parametrize(
    ("old", "new", "label", "result"),
    [
        ("click(Low Bell)", "cl‸", "click", "click("),
        ("click(Low Bell)", "click(‸", "key", "click(key)"),
        ("click(Low Bell)", "click(L‸ow Bell)", "key", "click(key)"),
        ("click(Low Bell)", "apply(k‸", "key", "apply(key, "),
        ("[click(rope),", "[apply(‸,", "key", '["apply(key, ",'),
        ('"apply(rope, door)"', '"apply(rope, ‸door)"', "chest", '"apply(rope, chest)"'),
        ("apply, rope: Too limp.", "apply, ‸", "key", "apply, key: "),
        ("apply, rope: Too limp.", "apply, r‸ope: Too limp.", "key", "apply, key: Too limp."),
        ("- item, chest, open", "- item, ‸", "door", "- item, door, "),
    ],
)
def test_accepting_an_offer(old, new, label, result):
    draft, point = draft_with_cursor(old, new, ROOM)
    (edit,) = (offer.edit for offer in complete(draft, point) if offer.label == label)
    assert after_edits(draft, [edit]) == ROOM.replace(old, result)


@pytest.mark.parametrize(
    ("cursor", "line"),
    [
        ("low bell, hi‸gh bell", 8),
        ("change_state, op‸en", 21),
        ("item, chest, op‸en", 21),
        ("item, chest, ‸1", 21),
        ("chest, sh‸ut", 13),
        ("apply, ro‸pe:", 41),
        ("click(Low ‸Bell)", 7),
        ("apply(key, d‸oor)", 25),
    ],
)
def test_definition(cursor, line):
    assert definition(*draft_with_cursor(cursor, text=ROOM)).line == line


def test_a_state_is_known_by_name_and_by_number():
    draft, point = draft_with_cursor("change_state, op‸en", text=ROOM)
    assert [span.line for span in references(draft, point, with_definition=False)] == [20, 36, 37]
    assert hover(draft, point) == "state open of 'chest': Empty."
    chest = outline(draft)[0].children[2]
    assert [state.name for state in chest.children] == ["state 0 (shut)", "state 1 (open)"]
    assert "Unless all of these hold" in hover(*draft_with_cursor("requ‸ires", text=ROOM))


def renamed(cursor, name, text=ROOM):
    draft, point = draft_with_cursor(cursor, text=text)
    return after_edits(draft, rename(draft, point, name))


def test_rename_reaches_sequences_conditions_replies_and_expectations():
    expected = ROOM.replace("low bell", "tenor").replace("Low Bell", "tenor")
    assert renamed("name: l‸ow bell", "tenor") == expected
    assert renamed("apply, r‸ope:", "cord") == ROOM.replace("rope", "cord")
    assert renamed("name: c‸hest", "trunk") == ROOM.replace("chest", "trunk")
    room = parse_room(renamed("name: r‸ope", "no. 1: cord #2"))
    assert room.item_named["door"].states[0].replies[0].argument == "no. 1: cord #2"
    assert str(room.expect[1].play[0].action) == "click(no. 1: cord #2)"


def test_renaming_a_state_leaves_its_number_and_other_things_states_alone():
    expected = ROOM.replace("open", "ajar", 2).replace("chest, open", "chest, ajar")
    assert renamed("item, chest, ‸1", "ajar") == expected


@pytest.mark.parametrize(("name", "reason"), [("Shut", "state on line 13"), ("2", "is a number")])
def test_a_state_cannot_take_any_name(name, reason):
    with pytest.raises(UsageError, match=reason):
        renamed("change_state, op‸en", name)


def test_a_state_whose_name_is_shared_through_an_alias_is_not_renamed():
    text = ROOM.replace("name: open\n          desc: E", "name: &o open\n          desc: E")
    with pytest.raises(UsageError, match="also names a state of 'door'"):
        renamed("change_state, op‸en", "ajar", text.replace("name: open", "name: *o"))


def test_an_extended_room_gets_findings_past_a_broken_line():
    assert looks_like_room("scenes:\n- name: hall\n  desc: Bare.\n")
    text = ROOM.replace("ending: away", "end").replace(
        "desc: Dust.", "desc: Dust.\n    visble: true"
    )
    findings = quick_findings(Draft(Source("room.yaml", text)))
    assert [each.rule for each in findings] == ["yaml-syntax", "unknown-key"]


@pytest.mark.parametrize(
    ("old", "new", "mended"),
    [
        ("            requires:", "            requires", None),
        ("    desc: Dust.", "   desc: Dust.", None),
        ("normal: Oak.", "normal: Sign: push.", 'normal: "Sign: push."'),
        ("rope: Too limp.", "rope: Alas: too limp.", 'rope: "Alas: too limp."'),
    ],
)
def test_slips_in_the_yaml_of_an_extended_room_are_mended(old, new, mended):
    text = ROOM.replace(old, new)
    assert any(each.severity == "error" for each in lint_text(text, prove=False))
    assert fix_text(text).text == ROOM.replace(old, mended or old)
