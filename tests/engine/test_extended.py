"""The keys of the extended format, as an author and a player meet them."""

import json
from pathlib import Path

import pytest

from escape_author import (
    FileFaultError,
    Game,
    UsageError,
    check_expectations,
    find_rooms,
    lint_text,
    load_room,
    parse_room,
)
from escape_author.engine.solver.codes import find_codes
from escape_author.engine.solver.plan.planner import find_plan
from tests.engine.random_rooms import as_room
from tests.engine.rooms import (
    ending,
    extended,
    item,
    outcomes,
    play,
    scene,
    start,
    start_extended,
    state,
    tool,
    when,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"
VALVE = item(
    "valve",
    state(when("click", "change_state, open"), name="shut"),
    state(when("click", "change_state, shut"), name="open"),
)
BELLS = [item(name) for name in "abcd"]


def clicks(letters):
    return [f"click({letter})" for letter in letters]


def test_an_apply_before_its_condition_uses_nothing_up():
    hatch = item("hatch", ending("apply, key", requires=["item, valve, open"]))
    game = start_extended(scene("hall", VALVE, hatch, tool("key")))
    actions = ["click(key)", "apply(key, hatch)", "click(valve)", "apply(key, hatch)"]
    assert outcomes(game, *actions) == ["success", "nothing", "success", "won"]


def test_conditions_are_judged_before_the_action():
    opener = when("click", "change_state, item, valve, open")
    lever = item("lever", state(opener, ending("click", requires=["item, valve, 1"])))
    game = start_extended(scene("hall", VALVE, lever))
    assert outcomes(game, "click(lever)", "click(lever)") == ["success", "won"]


@pytest.mark.parametrize(
    ("order", "among", "pressed", "wins"),
    [
        ("abc", "", "abc", True),
        ("abc", "", "aabc", True),
        ("abc", "", "abac", False),
        ("aab", "", "aaab", True),
        ("abac", "", "ababac", True),
        ("abc", "", "abdc", True),
        ("abc", "d", "abdc", False),
        ("abc", "d", "abdabc", True),
    ],
)
def test_a_sequence_fires_on_the_latest_clicks(order, among, pressed, wins):
    safe = item("safe", ending(f"sequence, {', '.join(order)}", among=list(among)))
    *before, last = outcomes(start_extended(scene("hall", *BELLS, safe)), *clicks(pressed))
    assert (last == "won", "won" in before) == (wins, False)


def test_a_sequence_is_one_key_step_and_its_clicks_give_nothing_away():
    safe = item("safe", when("sequence, a, b", "change_state, 1"), state())
    game = start_extended(scene("hall", *BELLS, to=["attic"]), scene("attic", safe))
    right, wrong = game.step("click(a)"), game.step("click(b)")
    assert (right.outcome, right.progressed, right.partial) == ("success", False, False)
    assert (wrong.outcome, wrong.reply) == ("success", right.reply.replace("'a'", "'b'"))
    done = play(right.game, "click(b)")
    assert (done.key_steps, done.progress, done.step("click(a)").outcome) == (1, 100, "nothing")


def test_the_shortest_escape_may_press_the_last_button_more_than_once():
    safe, door = item("safe", ending("sequence" + ", a" * 70)), item("door", ending("apply, key"))
    corridor = [scene(f"s{n}", to=[f"s{n + 1}"]) for n in range(80)]
    hall = scene("hall", *BELLS, safe, tool("key"), to=["s0"])
    plan = find_plan(start_extended(hall, *corridor, scene("s80", door)), clues=False)
    assert (len(plan.actions), plan.optimal) == (70, True)


def test_a_named_ending_wins_whatever_its_reward_says():
    door = item("door", when("click", reward="Rain.", ending="the roof"))
    step = start_extended(scene("hall", door)).step("click(door)")
    assert (step.game.won, step.game.ending) == (True, "the roof")
    assert step.reply == "Rain.\nEnding: the roof."


def test_a_tool_without_apply_to_serves_all_that_wait_for_it_once_it_is_finished():
    rod = tool("rod", {"wait_for": ["hook"]}, {})
    things = item("drain", when("apply, rod")), item("vent", when("apply, rod"))
    game = play(start_extended(scene("hall", rod, tool("hook"), *things)), "click(rod)")
    assert game.step("apply(rod, drain)").outcome == "nothing"
    game = play(game, "click(hook)", "craft(hook, rod)", "apply(rod, drain)")
    assert [each.name for each in game.bag] == ["rod"]
    assert play(game, "apply(rod, vent)").bag == ()


def test_a_plain_room_takes_no_notice_of_the_new_keys():
    door = item("door", ending("click", requires=["item, lamp, 1"]))
    other = item("gate", when("click", ending="out"), ending("apply, key"))
    game = start(scene("hall", door, other, item("lamp"), tool("key")))
    assert outcomes(game, "click(gate)", "click(door)") == ["success", "won"]
    assert game.room.tool_named["key"].states[0].apply_to == ()


def test_replies_answer_attempts_that_do_nothing():
    replies = {"apply, mop": "Too soft.", "input, o’clock": "Nearly.", "apply, key": "Not yet."}
    lock = ending("apply, key", requires=["item, valve, open"])
    hatch = item("hatch", state(lock, neg_reward="Shut.", replies=replies))
    mop = tool("mop", {"replies": {"craft, key": "It slides off."}})
    game = start_extended(scene("hall", VALVE, hatch, mop, tool("key")))
    game = play(game, "click(mop)", "click(key)")
    said = {
        "apply(mop, hatch)": "Too soft.",
        "apply(key, hatch)": "Not yet.",
        "input(o'clock, hatch)": "Nearly.",
        "input(noon, hatch)": "Shut.",
        "click(hatch)": "Shut.",
        "craft(key, mop)": "It slides off.",
        "craft(mop, key)": "It slides off.",
    }
    assert {action: game.step(action).reply for action in said} == said


def test_a_reply_can_be_a_clue():
    parrot = item("parrot", state(replies={"apply, nut": "It squawks 417."}))
    room = as_room(extended(scene("hall", parrot, tool("nut"), item("safe", ending("input, 417")))))
    assert [code.status for code in find_codes(room)] == ["clued"]
    assert list(find_plan(room).actions) == ["click(nut)", "apply(nut, parrot)", "input(417, safe)"]


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("vault", ("Plain.", "Stuck.", "No.")),
        ("vault-easy", ("Helpful.", "Stuck.", "No.")),
        ("vault-hard", ("Plain.", "Nothing happens.", "Never.")),
    ],
)
def test_one_file_holds_three_difficulties(name, texts, tmp_path, monkeypatch):
    replies = {"input, 1": {"normal": "No.", "hard": "Never."}}
    desc = {"normal": "Plain.", "easy": "Helpful."}
    door = item("door", state(desc=desc, neg_reward="Stuck.", replies=replies))
    (tmp_path / "vault.yaml").write_text(json.dumps(extended(scene("hall", door))))
    monkeypatch.chdir(tmp_path)
    for typed in (name, f"{name}.yaml", tmp_path / f"{name}.yaml"):
        room = load_room(*find_rooms([typed]))
        game = Game.start(room)
        replied = (game.step(action).reply for action in ("click(door)", "input(1, door)"))
        assert (game.view.items[0].desc, *replied) == texts
        assert (room.name, Path(room.path).name) == (name, "vault.yaml")
        assert load_room(room.address).difficulty == room.difficulty


def test_a_plain_room_has_no_other_difficulties(tmp_path):
    (tmp_path / "vault.yaml").write_text(json.dumps([scene("hall")]))
    with pytest.raises(UsageError, match=r"cannot open .*vault-easy"):
        load_room(tmp_path / "vault-easy.yaml")


def test_expectations_are_read_with_the_names_as_the_room_spells_them():
    expect = [
        {"action": "APPLY(Key, HATCH)", "needs": ["click(valve)"]},
        {"play": ["input(AB, hatch)", "click(ghost)"], "outcome": "invalid"},
        {"shortest_at_least": 6},
    ]
    room = start_extended(scene("hall", VALVE, item("hatch"), tool("key")), expect=expect).room
    order, played, length = room.expect
    assert str(order.action.action) == "apply(key, hatch)"
    assert [str(deed.action) for deed in played.play] == ["input(AB, hatch)", "click(ghost)"]
    assert length.shortest_at_least == 6


SKELETON = """\
scenes:
- name: hall
  desc: A hall.
  items:
  - position: here
    item:
      name: door
      states:
      - name: shut
        desc: Shut.
        transitions:
        - wait_for: [click]
"""


@pytest.mark.parametrize(
    ("added", "kind", "marked"),
    [
        ("          trigger: ['change_state, opne']", "unknown-state", "opne"),
        ("          requires: ['item, dor, shut']", "unknown-item", "dor"),
        ("          requires: ['tool, door, 0']", "malformed-condition", "tool, door, 0"),
        ("        - wait_for: ['sequence, door, bel']", "unknown-item", "bel"),
        ("        - wait_for: ['sequence, door', click]", "malformed-wait", "sequence, door"),
        ("          reward: {normal: GAME END, easy: Out}", "uneven-ending", "{normal"),
        ("          reward: {normal: Out, esay: Out}", "wrong-type", "esay"),
        ("          ending:", "missing-key", "ending"),
        ("        replies: {click: No.}", "malformed-reply", "click"),
        ("      - {name: shut, desc: Again.}", "duplicate-name", "shut"),
        ("      - {name: 2, desc: The second.}", "duplicate-name", "2"),
        ("version: 3", "unknown-version", "3"),
        ("expect: [{action: click(door)}]", "malformed-expect", "{action"),
        ("expect: [{action: click(door), needs: [click(dor)]}]", "unknown-item", "dor"),
        ("expect: [{play: [move(out)], outcome: won}]", "malformed-expect", "out"),
        ("expect: [{play: [input(1, door)], outcome: won}]", "malformed-expect", "input(1"),
        ("expect: [{play: [click(door)], outcome: win}]", "malformed-expect", "win"),
    ],
)
def test_a_fault_in_a_new_key_is_marked(added, kind, marked):
    with pytest.raises(FileFaultError) as refusal:
        parse_room(SKELETON + added)
    (fault,) = refusal.value.faults
    assert (fault.kind, fault.span.line) == (kind, 13)
    assert added[fault.span.column - 1 :].startswith(marked)


def test_the_room_in_the_manual_is_clean():
    page = (FIXTURES.parents[1] / "docs" / "extended-format.md").read_text(encoding="utf-8")
    assert lint_text(page.split("```yaml\n")[1].split("```")[0]) == []


def test_the_lighthouse_is_shorter_to_write_and_no_shorter_to_escape():
    plain = load_room(FIXTURES / "cases" / "lighthouse" / "lighthouse.yaml")
    room = load_room(FIXTURES / "extended" / "lighthouse.yaml")
    assert len({len(find_plan(each, clues=False).actions) for each in (plain, room)}) == 1

    def lines(*names):
        items = map(room.item_named.get, names)
        return len({n for i in items for n in range(i.position.span.line, i.span.end_line + 1)})

    assert lines("low bell", "middle bell", "high bell", "bell cabinet") <= 30
    assert lines("cellar breaker", "lamp breaker") + 3 <= 45  # The door's `requires` has three.


@pytest.mark.parametrize(
    ("right", "slip", "failing"),
    [
        ("", "", []),
        ("low bell, high bell, middle bell", "high bell, low bell, middle bell", [3]),
        ("low bell, high bell, middle bell", "low bell, middle bell", [0, 2, 3]),
        ("          - item, lamp breaker, closed\n", "", [1]),
    ],
)
def test_the_lighthouse_expects_the_right_order_and_both_breakers(right, slip, failing):
    text = (FIXTURES / "extended" / "lighthouse.yaml").read_text(encoding="utf-8")
    checks = check_expectations(parse_room(text.replace(right, slip)))
    assert [check.status for check in checks] == [
        "fails" if number in failing else "holds" for number in range(4)
    ]
