"""Reading the action in a model's reply."""

import json
from pathlib import Path

import pytest

from escape_author import parse_room
from escape_author.agents import Episode, Settings
from escape_author.agents.errands.calls import call_in
from tests.agents.helpers import journal
from tests.agents.servers import chat

CASES = json.loads((Path(__file__).parents[1] / "fixtures/replies.json").read_text("utf-8"))
ROOM = """
- name: hall
  desc: A hall.
  items:
  - item: {name: door, states: [{desc: A door., transitions: [
      {wait_for: ["input, _a=b_"], reward: GAME END}]}]}
  - item: {name: box, states: [{desc: A box.}]}
  - item: {name: "smile :)", states: [{desc: A face.}]}
  - item: {name: '"Ode"', states: [{desc: A poem.}]}
  - item: {name: 门（左）, states: [{desc: 一扇门。}]}
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["reply"][:30])
def test_replies_as_models_give_them(bench, serve, case):
    run = bench("base", serve([chat(case["reply"], finish_reason=case["finish"])]), max_steps=1)
    assert journal(run.folder)[0]["action"] == (case["action"] or "")
    assert run.episodes[0]["cut_off_replies"] == (case["finish"] == "length")


def played(reply, cut_off=False, **settings):
    episode = Episode(parse_room(ROOM), Settings(**settings))
    return episode.step(reply, cut_off=cut_off).action


PLAIN = [
    ("Next action: Apply(brass key, iron door)", "apply(brass key, iron door)"),
    ("I did click(box) => nothing.\nAction: move(Go north)", "move(Go north)"),
    ("click(box), or else apply(key)", "click(box)"),
    ("**Action:** `input(\"1234\", 'safe')`.", "input(1234, safe)"),
    ("click(box) is my move (I think)", "click(box)"),
    ("Action: click (box)", "click(box)"),
    ("(so click(box))", "click(box)"),
    ("click(door (left)) now", "click(door (left))"),
    ("try click(smile :)) (why not)", "click(smile :))"),
    ('click("Ode")', 'click("Ode")'),
    ("click(box\nclick()\ndoubleclick(box)", ""),
    ("I would look at the door.", ""),
    ("click(" * 5000, ""),
]
DRESSED = [
    ("`click`(box)", "click(box)"),
    ("click(**box**)", "click(box)"),
    ("click(item: box)", "click(box)"),
    ("click(name='smile :)')", "click(smile :))"),
    ('apply(item="box", tool="key")', "apply(key, box)"),
    ('input(text="1, 2", item="box")', "input(1, 2, box)"),
    ('input("*7*", box)', "input(*7*, box)"),
    ("I will try input(_a=b_, door) now.", "input(_a=b_, door)"),
    ("使用apply（钥匙，门（左））。", "apply(钥匙, 门（左）)"),
    ("click(「box」）", "click(box)"),
    ('{"thought": "Not click(door).", "action": {"click": {"name": "box"}}}', "click(box)"),
    ('```json\n{"action": "click(box)", "thought": "then click(door)"}\n```', "click(box)"),
    ('{"action": "input", "text": 42, "item": "box"}', "input(42, box)"),
    (
        '<tool_call>{"name": "click", "arguments": "{\\"name\\": \\"box\\"}"}</tool_call>',
        "click(box)",
    ),
    ('{"action":"click(\\u95e8（左）)"}', "click(门（左）)"),
    ("<think>click(door)</think>click(box)", "click(box)"),
    ("<action>click(box)</action> and later click(door)", "click(box)"),
    ("### Action\n```python\nclick(box)\n```\nThen perhaps click(door).", "click(box)"),
    ("Action: I will click(box). Later, click(door).", "click(box)"),
    ("So my next action is click(box), and after it click(door).", "click(box)"),
    ("Its answer: echo, so input(echo, door) later.\nAction: click(box)", "click(box)"),
    ("Previous action: click(door)\nSo now click(box)", "click(box)"),
    ("Action: click(box)\nAction: click(door)", "click(box)"),
    ("Action: click(door)\nWait, I did that.\nAction: click(box)", "click(box)"),
    ("Action: click(box)\nResult: Actually empty.\nAction: click(door)", "click(box)"),
    ("If it opens, next action: click(door). For now click(box)", "click(box)"),
    ("click(box)\n- Step 3, in hall: click(door) => Nothing happens.", "click(box)"),
    ("The obvious action is click(door), as ever.\nAction: click(box)", "click(box)"),
    ("The obvious action is click(door), but I did that, so click(box)", "click(box)"),
    ("My next action is click(box), but if that fails click(door)", "click(box)"),
    ("Thought: the answer is input(1, door), I guess.\nAction: click(box)", "click(box)"),
    ("Action: click(box)\nIf that fails, I do this instead\nAction: click(door)", "click(box)"),
    ("Action: click(box)\nWait for the result. Next action: click(door)", "click(box)"),
    ("[Action] click(box), then click(door)", "click(box)"),
    ("Действие → click(box), потом click(door)", "click(box)"),
    ("Next step: click(box). Later click(door)", "click(box)"),
    (r"$\boxed{\text{click}(\text{box})}$ and not click(door)", "click(box)"),
    ("<thinking>Action: click(door)</thinking>click(box)", "click(box)"),
    ("click(box) [THINK]Action: click(door)[/THINK] ~~click(door)~~", "click(box)"),
    ("<b>click</b>(<code>box</code>)", "click(box)"),
    ("input(item_name='door', password='77')", "input(77, door)"),
    ('apply(\n  tool="key",\n  item="box",\n)', "apply(key, box)"),
    ("click(smile_:))", "click(smile :))"),
    ('apply({"item": "box", "tool": "key"})', "apply(key, box)"),
    ('<function=click>{"name": "box"}</function>', "click(box)"),
    ('Action: click\nAction Input: {"name": "box"}', "click(box)"),
    ('{"action": {"type": "click", "target": "box"}, "why": "click(door) failed"}', "click(box)"),
    ('{"Action": "click", "params": {"item": "box"}, "explanation": "Hm."}', "click(box)"),
    ("<thought>" * 5000 + "~~" * 5000, ""),
    ('{"a":' * 5000 + "Action:" * 5000 + "click(" + ")" * 5000, ""),
]


@pytest.mark.parametrize(("reply", "action"), PLAIN + DRESSED, ids=lambda text: text[:30])
def test_a_clear_action_is_played(reply, action):
    assert played(reply) == action


def test_revision_1_plays_the_last_plain_call():
    assert [played(reply, revision=1) for reply, _ in PLAIN] == [action for _, action in PLAIN]
    assert played("Action: click(box), then click(door)", cut_off=True, revision=1) == "click(door)"
    assert played("**click**(box)", revision=1) == ""


@pytest.mark.parametrize(
    ("reply", "action"),
    [
        ("Action: click(box)\nbecause click(door) would", "click(box)"),
        ("click(box)\nThis is because move(Go on) is", "click(box)"),
        ('{"thought": "Yes.", "action": {"click": {"name": "box"}}', "click(box)"),
        ('{"thought": "Perhaps click(box), or', ""),
        ("Options:\nclick(box)\nclick(door)", ""),
        ("click(box) might work, but", ""),
        ("Action: not click(box) but rather", ""),
        ("So the next action is click(box)? No, since the", ""),
        ("<think>Action: click(box)", ""),
    ],
)
def test_a_reply_that_was_cut_off_plays_only_what_it_committed_to(reply, action):
    assert played(reply, cut_off=True) == action


@pytest.mark.parametrize(
    ("reply", "cut_off", "call"),
    [
        ('Action: **read_file**("a")\nThen halt("x").', False, 'read_file("a")'),
        ("现在move（a，b）", False, 'move("a", "b")'),
        ('{"action": {"write_file": {"text": "x)", "path": "a"}}}', False, 'write_file("a", "x)")'),
        (
            """write_file(a, '{"action": "halt()"}')""",
            False,
            r'write_file("a", "{\"action\": \"halt()\"}")',
        ),
        ('I could delete_dir("a"), but', True, "None"),
    ],
)
def test_errands_are_read_alike(reply, cut_off, call):
    assert str(call_in(reply, cut_off=cut_off)) == call
