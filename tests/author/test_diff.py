import copy
import json
import random

import pytest
import yaml

from escape_author.author.diff import compare_rooms
from escape_author.author.diff.versions import logic_of
from escape_author.engine.errors import FileFaultError, NoAnswerError
from escape_author.engine.files import Source
from escape_author.engine.format.reader import load_room, parse_room
from escape_author.engine.play.game import Game
from escape_author.games.lookup import BUNDLED
from tests.author.lint.support import EXTENDED, SAMPLE
from tests.scale import SCALE

ROOM = """\
- name: hall
  desc: A hall.
  scene_relations: {Go down: vault, Go up: attic}
  items:
  - position: left
    item:
      name: lever
      states:
      - desc: Up.
        transitions:
        - wait_for: [click]
          trigger:
          - change_state, 1
          - change_visible, scene, vault, True
          - change_visible, item, moth, True
          reward: Clunk.
      - desc: Down.
  - {position: above, item: {name: moth, visible: false, states: [{desc: Grey.}]}}
  - {position: floor, item: {name: rug, states: [{desc: Worn.}]}}
  - {position: wall, item: {name: note, states: [{desc: It says 417.}]}}
  tools:
  - {position: floor, tool: {name: key, states: [{desc: Iron., apply_to: [safe, rug]}]}}
  - {position: floor, tool: {name: oil, states: [{desc: Thin., apply_to: [safe]}]}}
- name: vault
  desc: A vault.
  visible: false
  items:
  - position: ahead
    item:
      name: safe
      states:
      - desc: Shut.
        transitions:
        - {wait_for: ["apply, key", "apply, oil"], trigger: ["change_state, 1"]}
      - desc: Ajar.
        transitions:
        - {wait_for: ["input, 417"], reward: GAME END}
- {name: attic, desc: An attic.}
"""


def edited(text, old, new):
    assert text.count(old) == 1
    return text.replace(old, new)


def found(a, b):
    return [(each.category, each.subject) for each in compare_rooms(parse_room(a), parse_room(b))]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A hall.", "A draughty hall."),
        ("Clunk.", "Clank."),
        ("Go down", "Descend"),
        ("position: left", "position: right"),
        ("GAME END", "Free! Game end."),
        ("change_state, 1\n", "change_state,item,lever,1\n"),
        ("vault, True", "vault, TRUE"),
        ("name: lever", "name: lever\n      visible: true"),
        ('"apply, key", "apply, oil"', '"apply,oil", "apply, key"'),
        ("[safe, rug]", "[rug, safe]"),
        ("- change_state, 1\n", "- change_state, 0\n          - change_state, 1\n"),
    ],
)
def test_prose_spelling_and_idle_order_are_ignored(old, new):
    assert found(ROOM, edited(ROOM, old, new)) == []


@pytest.mark.parametrize(
    ("old", "new", "category", "subject"),
    [
        (", Go up: attic", "", "logic", "scene 'hall', exit to 'attic'"),
        ("  visible: false\n  items", "  items", "logic", "scene 'vault'"),
        ("An attic.}", "An attic.}\n- {name: roof, desc: High.}", "logic", "scene 'roof'"),
        ("input, 417", "input, 418", "logic", "item 'safe', state 1, wait_for"),
        (', "apply, oil"', "", "logic", "item 'safe', state 0, wait_for"),
        ("GAME END", "Nearly.", "logic", "item 'safe', state 1, reward"),
        (
            "reward: GAME",
            'clues: ["item, rug"], reward: GAME',
            "logic",
            "item 'safe', state 1, clues",
        ),
        ("vault, True", "vault, False", "logic", "item 'lever', state 0, trigger"),
        ("[safe, rug]", "[safe]", "logic", "tool 'key', state 0, apply_to"),
        ("[safe]", "[safe, safe]", "logic", "tool 'oil', state 0, apply_to"),
        ("[safe]}", "[safe]}, {desc: Dry.}", "logic", "tool 'oil'"),
        ("name: oil,", "name: oil, visible: false,", "logic", "tool 'oil'"),
        ("name: lever", "name: lever\n      interactable: false", "logic", "item 'lever'"),
        (
            "Worn.",
            "Worn., transitions: [{wait_for: [click]}]",
            "logic",
            "item 'rug', state 0, transition",
        ),
        ("name: note,", "name: note, visible: false,", "logic", "item 'note'"),
        ("name: rug,", "name: rug, interactable: false,", "scenery", "item 'rug'"),
        ("moth, True", "moth, False", "scenery", "item 'lever', state 0, trigger"),
        ("      - desc: Down.\n", "", "scenery", "item 'lever'"),
        (
            "- change_state, 1\n",
            "- change_state, 1\n          - change_visible, false\n",
            "scenery",
            "item 'lever', state 0, trigger",
        ),
        ("          - change_state, 1\n", "", "logic", "item 'lever', state 0, trigger"),
        (
            '"change_state, 1"',
            '"change_state, 1", "change_interact, false"',
            "logic",
            "item 'safe', state 0, trigger",
        ),
    ],
)
def test_one_edit_is_one_difference_either_way(old, new, category, subject):
    other = edited(ROOM, old, new)
    assert found(ROOM, other) == found(other, ROOM) == [(category, subject)]


def test_only_the_first_scene_has_a_place_in_the_order():
    hall, vault, attic = yaml.safe_load(ROOM)
    hall["items"].reverse()
    assert found(ROOM, yaml.dump([hall, attic, vault])) == []
    assert found(ROOM, yaml.dump([attic, hall, vault])) == [("logic", "first scene")]


def test_an_item_that_moves_is_one_difference():
    hall, vault, attic = yaml.safe_load(ROOM)
    attic["items"] = [hall["items"].pop(0), hall["items"].pop(1)]
    moved = found(ROOM, yaml.dump([hall, vault, attic]))
    assert moved == [("logic", "item 'lever'"), ("scenery", "item 'rug'")]


def with_lever(*transitions):
    scenes = yaml.safe_load(ROOM)
    scenes[0]["items"][0]["item"]["states"][0]["transitions"] = [
        {"wait_for": [wait], "trigger": triggers} for wait, *triggers in transitions
    ]
    return yaml.dump(scenes)


SHOW, HIDE = "change_visible, scene, vault, true", "change_visible, scene, vault, false"


def test_the_order_of_conflicting_triggers_counts():
    differences = found(with_lever(("click", SHOW, HIDE)), with_lever(("click", HIDE, SHOW)))
    assert differences == [("logic", "item 'lever', state 0, trigger")]


@pytest.mark.parametrize(
    ("first", "second", "counts"),
    [
        (("click", SHOW), ("click", HIDE), True),
        (("apply, key", SHOW), ("apply, key", "change_state, 1"), True),
        (("click", SHOW), ("click", "change_state, 1"), False),
        (("click", SHOW), ("input, 1", HIDE), False),
    ],
)
def test_the_order_of_transitions_counts_if_they_compete(first, second, counts):
    differences = found(with_lever(first, second), with_lever(second, first))
    assert [category for category, _ in differences] == ["logic"] * counts


def mutated(scenes, rng):
    """A copy with a trigger added, dropped or moved, or with a flag flipped."""
    scenes = copy.deepcopy(scenes)
    items = [entry["item"] for scene in scenes for entry in scene.get("items", [])]
    item = rng.choice(items)
    transitions = [each for state in item["states"] for each in state.get("transitions", [])]
    if not transitions:
        flag = rng.choice(["visible", "interactable"])
        item[flag] = not item.get(flag, True)
        return scenes
    triggers = rng.choice(transitions).setdefault("trigger", [])
    rng.shuffle(triggers)
    if triggers and rng.random() < 0.5:
        triggers.pop()
    else:
        verb = rng.choice(["change_state", "change_visible", "change_interact"])
        value = rng.randrange(2) if verb == "change_state" else rng.random() < 0.5
        triggers.append(f"{verb}, item, {rng.choice([item, *items[:3]])['name']}, {value}")
    return scenes


def play_alike(a, b):
    """Whether the same actions succeed, with the same progress, in every reachable situation."""
    start = Game.start(a), Game.start(b)
    actions = {str(operator.action) for game in start for operator in game.rules.operators}
    pending, seen = [start], set()
    while pending:
        games = pending.pop()
        moves = {f"move({label})" for game in games for label in game.view.exits}
        for action in actions | moves:
            steps = [game.step(action) for game in games]
            if len({(s.outcome == "success", s.game.progress, s.game.won) for s in steps}) > 1:
                return False
            situation = tuple((step.game.position, step.game.values) for step in steps)
            if situation not in seen:
                seen.add(situation)
                pending.append(tuple(step.game for step in steps))
    return True


def test_rooms_with_the_same_logic_play_alike():
    scenes, rng, same = yaml.safe_load(ROOM), random.Random(7), 0
    scenes[1]["scene_relations"] = {"Go back": "hall"}
    for _ in range(50 * SCALE):
        scenes_a = mutated(mutated(scenes, rng), rng)
        a, b = (parse_room(json.dumps(each)) for each in (scenes_a, mutated(scenes_a, rng)))
        if all(each.category == "scenery" for each in compare_rooms(a, b)):
            same += 1
            assert play_alike(a, b), (a.source.text, b.source.text)
    assert 10 < same / SCALE < 43


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_each_bundled_game_is_one_puzzle(level):
    versions = sorted(BUNDLED.glob(f"*-{level}.yaml"))
    assert versions
    for version in versions:
        normal = version.with_name(version.name.replace(f"-{level}", ""))
        differences = compare_rooms(load_room(normal), load_room(version))
        assert [each for each in differences if each.category == "logic"] == []


def test_of_the_published_games_only_one_version_differs_in_logic(published):
    differences = [
        (version.stem, each.subject)
        for normal in sorted((published / "data").glob("game?-?.yaml"))
        for version in normal.parent.glob(f"{normal.stem}-*.yaml")
        for each in compare_rooms(load_room(normal), load_room(version))
        if each.category == "logic"
    ]
    missing_exit = "scene 'kitchen', exit to 'shelf above food preparation area close-up'"
    assert differences == [("game2-3-easy", missing_exit)]


def test_the_command_gives_both_places_and_fails_only_on_logic(cli, tmp_path):
    (tmp_path / "a.yaml").write_text(ROOM)
    (tmp_path / "a-easy.yaml").write_text("# Easy\n" + edited(ROOM, ", Go up: attic", ""))
    (tmp_path / "a-hard.yaml").write_text(edited(ROOM, "moth, True", "moth, False"))

    text = cli("diff", "a", "a-easy")
    assert text.returncode == 1
    assert text.stdout.splitlines() == [
        "logic: scene 'hall', exit to 'attic'",
        "  - a.yaml:3: Go up",
        "  + a-easy.yaml:2: (none)",
        "",
        "a.yaml and a-easy.yaml: 1 difference in logic",
    ]
    scenery = cli("diff", "a", "a-hard")
    assert scenery.returncode == 0
    assert scenery.stdout.endswith("no difference in logic, 1 in scenery\n")

    easy, hard = json.loads(cli("diff", "a", "--format", "json").stdout)["comparisons"]
    assert (hard["b"], hard["same_logic"], easy["same_logic"]) == ("a-hard.yaml", True, False)
    assert easy["differences"] == [
        {
            "category": "logic",
            "subject": "scene 'hall', exit to 'attic'",
            "a": {"path": "a.yaml", "line": 3, "column": 37, "value": "Go up"},
            "b": {"path": "a-easy.yaml", "line": 2, "column": 3, "value": None},
        }
    ]


@pytest.mark.parametrize(
    ("old", "new", "subject", "line"),
    [
        ("red button, blue button", "blue button, red button", "wait_for", 34),
        ("valve, open", "valve, shut", "requires", 56),
        ("          - item, pump, running\n", "", "requires", 57),
        ("over the roof", "up and away", "ending", 58),
        ("- item, label", "- item, label\n          among: [valve]", "among", 33),
        ("name: blue button,", "name: blue button, visible: false,", "'blue button'", 24),
    ],
)
def test_the_extended_keys_are_logic(old, new, subject, line):
    changed = parse_room(EXTENDED.replace(old, new, 1))
    (found,) = compare_rooms(parse_room(EXTENDED), changed)
    assert (found.category, found.a.span.line) == ("logic", line)
    assert found.subject.endswith(subject)


def test_state_names_replies_and_an_implied_apply_to_are_not_logic():
    other = EXTENDED.replace("valve, open", "valve, 1").replace("running", "going")
    other = other.replace("apply, mop:", "input, 0:").replace(
        "spanner.}", "spanner., apply_to: [hatch]}"
    )
    assert compare_rooms(parse_room(EXTENDED), parse_room(other)) == []


def test_the_difficulties_of_an_extended_room_agree(cli, tmp_path):
    (tmp_path / "pump.yaml").write_text(EXTENDED)
    result = cli("diff", "pump")
    assert result.returncode == 0
    assert "pump.yaml and pump-hard.yaml: no difference in logic" in result.stdout


def test_reading_only_the_scenes_that_differ_finds_the_same_differences():
    rng, lines = random.Random(5), SAMPLE.splitlines(keepends=True)
    room, compared = parse_room(SAMPLE), 0
    for _ in range(50 * SCALE):
        changed = list(lines)
        for number in rng.sample(range(len(lines)), 2):
            line = lines[number]
            changed[number] = rng.choice(["", line.replace("1", "2"), line.replace(".", "!"), line])
        try:
            whole = compare_rooms(room, parse_room("".join(changed)))
        except FileFaultError:
            continue
        assert compare_rooms(room, logic_of(Source("<text>", "".join(changed)), room)) == whole
        compared += bool(whole)
    assert compared > 2 * SCALE


def test_the_budget_bounds_a_comparison(cli, tmp_path, monkeypatch):
    room = tmp_path / "room.yaml"
    room.write_text(SAMPLE)
    assert cli("diff", room, room, "--budget", "0").returncode == 0
    monkeypatch.setattr("escape_author.author.diff.compare._GRACE", 0)
    with pytest.raises(NoAnswerError, match="raise --budget"):
        compare_rooms(load_room(room), load_room(room), budget=0)
