"""Slips in a room of version 2: each gives one finding, on its own line."""

import random
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from escape_author import Game, parse_room, room_schema
from tests.author.lint.support import EXTENDED, SAMPLE, VERSION_2, edited, findings, fixed
from tests.author.lint.test_mangled_rooms import check_mangled, mangle_bytes, mangle_nodes
from tests.scale import SCALE

FIXTURES = sorted((Path(__file__).parents[2] / "fixtures" / "version-2").glob("*.yaml"))
CRANKS, COLD = "cranks: {max: 3}", "not, tool, taper, cold"

# `--fix` gives the sound room back.
FIXED = [
    ("    transitions:\n      wait", "    transitons:\n      wait", "unknown-key:30"),
    ("    states: [{name", "    stats: [{name", "unknown-key:57"),
    (CRANKS, "cranks: {mx: 3}", "unknown-key:8"),
    ("timers:", "timer:", "unknown-key:10"),
    ("{to: culvert", "{too: culvert", "unknown-key:25"),
    ("- text: It is pitch", "- txt: It is pitch", "unknown-key:62"),
    ("- text: It is pitch", "- It is pitch", "wrong-type:62"),
    ("      reward: It creaks.", "    reward: It creaks.", "misplaced-key:34"),
    ("      trigger: add, c", "    trigger: add, c", "yaml-syntax:33"),
    ("  steps: 40", "   steps: 40", "yaml-syntax:17"),
    ('"count, cranks = 3"', "count, cranks = 3", "split-phrase:25"),
    ('"add, dial, 1"', "add, dial, 1", "split-phrase:37"),
    ("cranks = 3", "cranks == 3", "malformed-condition:25"),
    ("count, cranks < 3", "cranks < 3", "malformed-condition:32"),
    ("count, cranks < 3", "count, cranks, <, 3", "malformed-condition:32"),
    ("has, taper", "has, tool, taper", "malformed-condition:66"),
    (COLD, "not tool, taper, cold", "malformed-condition:70"),
    ("add, cranks, 1", "cranks += 1", "malformed-trigger:33"),
    ("add, cranks, 1", "add, counter, cranks, 1", "malformed-trigger:33"),
    ("count, cranks < 3", "count, $cranks < 3", "malformed-condition:32"),
    (f'["count, dial = 3", "{COLD}"]', f"count, dial = 3, {COLD}", "malformed-condition:70"),
    (f'["count, dial = 3", "{COLD}"]', f"count, dial = 3 and {COLD}", "malformed-condition:70"),
    ("add, cranks, 1", "add cranks 1", "malformed-trigger:33"),
    ("count, cranks < 3", "count, carnks < 3", "unknown-counter:32"),
    ("{to: culvert", "{to: culvet", "unknown-scene:25"),
    ("tool, taper, cold\n", "tool, tapr, cold\n", "unknown-tool:14"),
    (COLD, "not, tool, taper, clod", "unknown-state:70"),
    ("- requires: tool, taper, lit", "- requires: tool, taper, lti", "unknown-state:60"),
    (COLD, "not, item, taper, cold", "wrong-kind:70"),
]
# `--fix` leaves these to the author.
LEFT = [
    ("version: 2\n", "", "unknown-key:2"),
    (CRANKS, "cranks: 3", "wrong-type:8"),
    (CRANKS, "cranks: {max: three}", "wrong-type:8"),
    (CRANKS, "cranks: {max: 99999}", "too-large:8"),
    (CRANKS, "cranks: {max: -3}", "malformed-counter:8"),
    (CRANKS, "crnaks: {max: 3}", "misspelt-name:8"),
    (CRANKS, "cranks: {max: 2}", "impossible-condition:25"),
    (f"  {CRANKS}\n", "", "unknown-counter:24"),
    ("name: tide", "name: high tide", "malformed-counter:16"),
    ("name: wick", "name: dial", "duplicate-name:11"),
    ("  steps: 4\n", "", "missing-key:11"),
    ("  ending: too late\n", "", "missing-key:18"),
    ("change_state, tool, taper, cold", "change_state, cold", "malformed-trigger:14"),
    ("{to: culvert, ", "{", "missing-key:25"),
    ("count, cranks < 3", "count, cranks * 2 < 3", "malformed-condition:32"),
    ("count, cranks < 3", f"count, {'1 + ' * 20}cranks < 3", "malformed-condition:32"),
    ("count, cranks < 3", "count, tide < 3", "unknown-counter:32"),
    ("add, cranks, 1", "subtract, cranks, dial + 1", "unknown-verb:33"),
    ("add, cranks, 1", "add, cranks", "malformed-trigger:33"),
    ("add, cranks, 1", "add, 1, cranks", "unknown-counter:33"),
    ("add, cranks, 1", "give, taper", "unknown-verb:33"),
    ("count, cranks < 3", "count, cranks, 3", "malformed-condition:32"),
    ("$cranks", "{cranks}", "unknown-placeholder:29"),
    ("$cranks", "${cranks}", "unknown-placeholder:29"),
    ("reward: You wade out.", "reward: You drown.", "loss-that-wins:72"),
    ("$cranks", "$crank", "unknown-placeholder:29"),
    ("has, taper", "has, stove", "wrong-kind:66"),
    ("has, taper", "at, wheel house", "impossible-condition:66"),
    (COLD, "not, tool, lantern, cold", "unknown-tool:70"),
    (COLD, "count, dial > 3", "impossible-condition:70"),
    ("    aliases: [fire]", "    spot: [1, 2, 3]", "wrong-type:39"),
    ("    aliases: [fire]", "    image: a.svg", "wrong-type:39"),
    ("    aliases: [fire]", "    reusable: true", "misplaced-key:39"),
    ("font: serif", "font: gothic", "wrong-type:6"),
    ("  - name: knob\n    desc", "  - desc", "missing-key:35"),
    ("ending: the open sea\n      reward: You wade out.", "reward: GAME END", "no-ending:72"),
]


def found(text, **options):
    return [f"{each.rule}:{each.line}" for each in findings(text, **options)]


@pytest.mark.parametrize(("old", "new", "finding"), FIXED + LEFT)
def test_one_slip_gives_one_finding(old, new, finding):
    room = edited(old, new, room=VERSION_2)
    assert found(room, prove=False) == [finding]
    assert fixed(room) == (VERSION_2 if (old, new, finding) in FIXED else room)


@pytest.mark.parametrize(
    ("old", "slip", "meant"),
    [
        ("add, cranks, 1", "cranks -= 2", "add, cranks, -2"),
        ("add, cranks, 1", "subtract, cranks, dial", "add, cranks, -dial"),
        ("add, cranks, 1", "cranks = cranks + 1", "set, cranks, cranks + 1"),
        ("add, cranks, 1", "add, cranks, 1, set, dial, 2", '["add, cranks, 1", "set, dial, 2"]'),
        ("It clicks.", "It clicks,  1,000 times.", '"It clicks,  1,000 times."'),
    ],
)
def test_fix_says_it_in_the_formats_own_way(old, slip, meant):
    assert fixed(edited(old, slip, room=VERSION_2)) == edited(old, meant, room=VERSION_2)


@pytest.mark.parametrize(
    "theme",
    [
        '{background: "#1b2430", text: "#fff"}',
        '{font: serif, accent: "#a00"}',
        '\n  background: "#ffffff"  # as paper',
        '\n  background: "#000"',
    ],
)
def test_a_colour_without_quotes_is_named_and_fixed(theme):
    meant = edited("{font: serif}", theme, room=VERSION_2)
    room = edited("{font: serif}", theme.replace('"', ""), room=VERSION_2)
    assert [each.message for each in findings(room, prove=False)] == [
        "` #` starts a comment, so a colour must be in quotes"
    ]
    assert fixed(room) == meant


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("is coming in", "is $tide steps away", 4),
        ("Go down:", "Go down $cranks steps:", 25),
        ("on the wall", "on wall $crnks", 28),
        ("Look closely", "You have $tide steps. Look", 71),
        ("the open sea", "$cranks turns", 72),
    ],
)
def test_a_placeholder_that_shows_no_value_is_reported(old, new, line):
    assert found(edited(old, new, room=VERSION_2), prove=False) == [f"unknown-placeholder:{line}"]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("-5", "a minus sign is ignored, so '5' is accepted too"),
        ("x = -2", "a minus sign is ignored, so 'x = 2' is accepted too"),
        ("... --- ...", "dashes are ignored, so only '......' is compared"),
        ("côté", "'cote' is accepted too, so its reply is never shown"),
        ("12-34", None),
        ("♥ ♣", None),
    ],
)
def test_a_code_that_needs_to_be_exact(code, message):
    def messages(exact):
        wait = f"{{wait_for: 'input, {code}', exact: {exact}, ending: out, reward: Right.}}"
        item = f"{{name: board, desc: A., replies: {{'input, cote': No.}}, transitions: {wait}}}"
        room = f"version: 2\nscenes: {{name: class, desc: B., items: {item}}}"
        return [each.message for each in findings(room) if each.rule == "odd-code"]

    assert (messages("false"), messages("true")) == ([message] if message else [], [])


@pytest.mark.parametrize("name", ["pie\u0300ces", "सिक्के", "เหรียญ", "நாணயம்"])
def test_a_counter_may_have_combining_marks_in_its_name(name):
    room = VERSION_2.replace("cranks", name)
    assert found(room, prove=False) == []
    assert "turned 0 times" in str(Game.start(parse_room(room)).view)


def test_a_version_that_is_not_a_whole_number_is_named():
    (error,) = findings(edited("version: 2", "version: 2.0", room=VERSION_2), prove=False)
    assert error.message.endswith("`version` must be written as just 2")


def test_a_code_in_the_intro_is_not_said_to_be_nowhere():
    room = edited("The word ember", "A crown", "is coming in", "says Ember", room=VERSION_2)
    messages = [each.message for each in findings(room)]
    assert messages == ["only `intro` shows the code 'ember', and it counts as no clue"]


@pytest.mark.parametrize("value", ["true", "false"])
def test_an_ending_is_no_boolean(value):
    room = edited("ending: the open sea", f"ending: {value}", room=VERSION_2)
    assert found(room, prove=False) == ["wrong-type:72"]


def test_a_timer_must_leave_time_to_read_the_clue():
    """The shortest escape has 9 actions, and the way to the cellar and back adds 2."""
    cellar = "- {name: cellar, desc: It says ember., scene_relations: {Go up: wheel house}}\n"
    room = edited(
        "The word ember",
        "A crown",
        "    Go down:",
        "    Go under: cellar\n    Go down:",
        room=VERSION_2,
    )
    rules = {
        steps: [
            each.rule for each in findings(room.replace("steps: 40", f"steps: {steps}") + cellar)
        ]
        for steps in range(8, 13)
    }
    costly = ["clue-costs-the-win"]
    assert rules == {8: ["unwinnable"], 9: costly, 10: costly, 11: [], 12: []}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  loses: true\n  reward: The water", "  loses: false\n  reward: The water"),
        ("$cranks times", "$cranks {times}"),
        ("$cranks times", "$cranks times, for $5 or $$ix"),
        ("desc: It is still warm.", "desc: {normal: [{text: Warm.}], hard: {text: Hm.}}"),
        ("- text: It is pitch dark.", "- text: {normal: It is dark., easy: Light the taper.}"),
        ("    aliases: [fire]", "    replies: {'input, ash': {requires: 'has, taper', text: No.}}"),
        ("    aliases: [fire]", "    aliases: fire"),
        ("input, embers", "input, em-ber s"),
        ("min: 1,", "min: -1,"),
        ("language: en", "words: {commands: {undo: [oops]}}\nminutes: 20\nid: sluice"),
    ],
)
def test_other_sound_forms_pass_lint_and_the_schema(old, new):
    room = edited(old, new, room=VERSION_2)
    assert found(room, prove=False) == []
    Draft7Validator(room_schema()).validate(yaml.safe_load(room))


@pytest.mark.parametrize(
    ("room", "old", "new"),
    [
        (SAMPLE, "neg_reward: It is locked.", "examine: It is locked."),
        (SAMPLE, "- change_state, 1", "- add, lids, 1"),
        (EXTENDED, "title:", "author: Us\ntitle:"),
        (EXTENDED, "title:", "counters: {turns: {max: 3}}\ntitle:"),
        (EXTENDED, "- item, valve, open", "- has, mop"),
        (EXTENDED, "- item, valve, open", "- tool, mop, 0"),
        (EXTENDED, "Go back: pump room", "Go back: {to: pump room}"),
        (EXTENDED, "desc: It is open.", "desc: [{text: It is open.}]"),
        (EXTENDED, "ending: down the drain", "ending: down the drain\n          loses: true"),
        (EXTENDED, "mop, states: [{desc: A wet mop.}]", "mop, desc: A wet mop."),
        (
            EXTENDED,
            "  - {position: in a bucket",
            "  - {name: rag, desc: Grey.}\n  - {position: here",
        ),
        (EXTENDED, "outcome: nothing", "outcome: lost"),
        (EXTENDED, "- click(valve)", "- examine(valve)"),
    ],
    ids=lambda text: text[:30],
)
def test_an_earlier_room_is_told_of_version_2(room, old, new):
    (error,) = (each for each in findings(edited(old, new, room=room)) if each.severity == "error")
    assert "version 2" in error.message + error.help.replace(":", "")


def test_only_english_is_spelt():
    room = edited("Look closely", "Look definately", room=VERSION_2)
    assert found(room, prove=False, spelling=True) == ["spelling:71"]
    assert found(room.replace("language: en", "language: fr-BE"), prove=False, spelling=True) == []


def test_the_schema_takes_sound_rooms_and_refuses_slips_in_their_shape():
    validator = Draft7Validator(room_schema())
    for text in (VERSION_2, *(path.read_text(encoding="utf-8") for path in FIXTURES)):
        validator.validate(yaml.safe_load(text))
    for old, new, finding in FIXED + LEFT:
        if finding.startswith(("unknown-key", "wrong-type", "misplaced-key", "unknown-verb")):
            assert not validator.is_valid(yaml.safe_load(edited(old, new, room=VERSION_2))), new


KNOB = "  - name: knob\n"
TIDE = "- name: tide\n"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (["      requires: count, cranks < 3\n", ""], ["counter-past-edge:32 note"]),
        (["add, cranks, 1", "set, cranks, 7"], ["counter-past-edge:33 warning"]),
        (["add, dial, 1", "add, dial, 4"], ["unwinnable:70 error"]),
        (
            [
                "count, cranks = 3",
                "has, taper",
                "      requires: count, cranks < 3\n",
                "",
                "$cranks ",
                "",
            ],
            ["unread-counter:8 warning", "counter-past-edge:32 note"],
        ),
        (
            ["- requires: tool, taper, lit", "- requires: count, cranks = 2"],
            ["unshown-branch:61 warning"],
        ),
        (
            ["- requires: tool, taper, lit", "- requires: count, cranks = 3"],
            ["unshown-branch:62 note"],
        ),
        (["steps: 4\n", "steps: 1\n"], ["unwinnable:11 error"]),
        (["steps: 40", "steps: 7"], ["unwinnable:16 error"]),
        (
            ["requires: tool, taper, lit\n      end", "requires: not, has, taper\n      end"],
            ["unreachable-loss:51 warning"],
        ),
        (
            [
                "add, cranks, 1",
                "add, cranks, 3",
                KNOB,
                f"  - {{name: rat, desc: Wet., requires: 'count, cranks = 1'}}\n{KNOB}",
            ],
            ["impossible-condition:35 error"],
        ),
        (
            [
                TIDE,
                f"- {{name: drip, steps: 3, requires: 'tool, taper, lit', reward: Drip.}}\n{TIDE}",
            ],
            [],
        ),
        (
            [TIDE, f"- {{name: drip, steps: 50, reward: Drip.}}\n{TIDE}"],
            ["unreachable-transition:16 warning"],
        ),
    ],
)
def test_faults_that_only_play_shows(changes, expected):
    found = findings(edited(*changes, room=VERSION_2))
    assert [f"{each.rule}:{each.line} {each.severity}" for each in found] == expected


SOUND = Path(__file__).with_name("sound-version-2.yaml").read_text("utf-8").split("---\n")


@pytest.mark.parametrize("room", SOUND, ids=lambda room: room[2:30])
def test_a_sound_room_has_no_finding(room):
    assert findings(room) == []


def test_the_sample_and_the_fixtures_have_no_finding():
    for text in (VERSION_2, *(path.read_text(encoding="utf-8") for path in FIXTURES)):
        assert findings(text, spelling=True) == []


def test_mangled_rooms_never_crash_lint_or_pass_broken():
    rng, data = random.Random(5), yaml.safe_load(VERSION_2)
    for _ in range(10 * SCALE):
        check_mangled(mangle_nodes(data, rng))
        check_mangled(mangle_bytes(VERSION_2, rng))


@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        (("[fire]", "[fire, Crank]"), [39]),
        (("name: grating", "name: grating\n    aliases: taper"), [66]),
        (("- name: culvert", "- name: culvert\n  aliases: wheel house"), [59]),
        (("[fire]", "[stove, grating, culvert]"), []),
        (
            (
                *("[fire]", "[fire]\n    requires: count, dial = 1"),
                *("name: oil drum", "name: oil drum\n    aliases: stove"),
                *("desc: It is marked", "requires: count, dial = 2\n    desc: It is marked"),
            ),
            [],
        ),
    ],
    ids=["same scene", "carried", "scenes", "other scene", "one replaces the other"],
)
def test_an_alias_is_reported_where_a_name_can_take_its_place(changes, lines):
    assert found(edited(*changes, room=VERSION_2)) == [f"shadowed-alias:{n}" for n in lines]


@pytest.mark.parametrize("ending", ["too late", "A bright flash\n      loses: false"])
def test_one_name_does_not_both_win_and_lose(ending):
    assert found(edited("the open sea", ending, room=VERSION_2)) == ["loss-that-wins:72"]


@pytest.mark.parametrize(
    ("reward", "message"),
    [
        ("That was unwise.", "only the reward of an ending shows the code 'ember'"),
        ("The water closes over the roof.", "only the reward of an ending shows the code 'ember'"),
        ("You wade out.", "cannot be seen until the code has been entered"),
    ],
)
def test_a_clue_that_comes_with_an_ending_is_not_blamed_on_its_lock(reward, message):
    room = edited("The word ember", "A crown", reward, "It was ember.", room=VERSION_2)
    (warning,) = findings(room)
    assert message in warning.message
