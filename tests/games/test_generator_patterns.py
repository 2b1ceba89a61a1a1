import re
from pathlib import Path

import pytest
import yaml

from escape_author.author.lint import lint
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source, read_source
from escape_author.games.generator.assignment import Assigner, Assignment
from escape_author.games.generator.emitter import Prose, emit
from escape_author.games.generator.loading import BUILT_IN, load_catalogue
from escape_author.games.generator.rng import SeededRandom
from escape_author.games.generator.rooms import generate_room

MANUAL = (Path(__file__).parents[2] / "docs" / "generating.md").read_text(encoding="utf-8")
WALNUT = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
RIDDLE = """\
version: 1
riddles:
  tally:
    values: {a: 700..700, b: [158]}
    answer: [a, b]
    work: join
    prompt: The tally
    hint: Read the slate.
    clues:
      slate: {desc: "It says {a} and {b}."}
"""
CELL = """\
version: 1
settings:
  cell:
    exit: "No"
    openings: ["# Locked in: again."]
    ending: Free.
    places:
      密室: {desc: "四面是墙。", surfaces: ["007"], floor: ["*here*"]}
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "mine.yaml"
        path.write_bytes(text.encode(encoding))
        return path

    return save


@pytest.mark.parametrize("split", ["train", "test"])
def test_there_are_enough_patterns_with_several_objects_for_each_need(split):
    catalogue = load_catalogue().within(split)
    with_needs = [pattern for pattern in catalogue.patterns.values() if pattern.needs]
    assert len(with_needs) >= 80
    assert all(len(need.objects) > 1 for pattern in with_needs for need in pattern.needs)
    sections = (catalogue.patterns, catalogue.hiding_places, catalogue.crafts, catalogue.riddles)
    assert f"| `{split}` | {' | '.join(str(len(each)) for each in sections)} |" in MANUAL


def test_the_built_in_files_pass_the_checks_on_a_users_file():
    assert load_catalogue(map(read_source, sorted(BUILT_IN.rglob("*.yaml")))).patterns.keys() == (
        load_catalogue().patterns.keys()
    )


def test_every_built_in_pattern_has_a_place_and_a_fair_cast():
    catalogue = load_catalogue()
    places = [place for setting in catalogue.settings.values() for place in setting.places]
    assigner = Assigner(catalogue, SeededRandom(0, "test"))
    for pattern in [*catalogue.patterns.values(), *catalogue.hiding_places.values()]:
        assert any(place.suits(pattern) for place in places), pattern.name
        assert any(assigner.obstacle(Assignment(), pattern, "it", 0) for _ in range(20)), (
            pattern.name
        )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_pattern_turns_up_in_rooms(saved, encoding):
    path = saved(WALNUT.replace("\n", "\r\n"), encoding)
    made = (generate_room(seed, patterns=path, setting="country house") for seed in range(20))
    room = next(each for each in made if "giant walnut" in each.room.item_named)
    assert lint(Source("room.yaml", room.text)) == []
    assert "giant walnut" not in load_catalogue().patterns


@pytest.mark.parametrize(
    ("work", "values", "code"),
    [
        ("join", None, "700158"),
        ("reverse", None, "851007"),
        ("add", None, "858"),
        ("subtract", None, "542"),
        ("join", "{a: [Sun], b: [dial]}", "SUNDIAL"),
    ],
)
def test_a_riddle_works_out_its_code(saved, work, values, code):
    text = RIDDLE.replace("join", work)
    path = saved(text.replace("{a: 700..700, b: [158]}", values) if values else text)
    rooms = (generate_room(seed, patterns=[path]).room for seed in range(30))
    locks = (t for room in rooms for *_, t in room.transitions() if t.clues)
    assert next(t.code for t in locks if t.clues[0].target == "slate") == code


def test_a_setting_of_one_place_with_awkward_text(saved):
    made = generate_room(1, patterns=saved(CELL), setting="cell", size=6)
    (scene,) = yaml.safe_load(made.text)
    assert scene["desc"] == "# Locked in: again. 四面是墙。"
    assert scene["items"][0]["item"]["name"] == "No"
    assert lint(Source("room.yaml", made.text)) == []
    with pytest.raises(UsageError, match="do not make a fair room of 24 puzzles"):
        generate_room(1, patterns=saved(CELL), setting="cell", size=24, branching=1)


@pytest.mark.parametrize(
    "text", ["yes", "007", "a: b", "a #b", "- a", "'a'", "a:", "é", "w " * 90 + "x"]
)
def test_any_text_survives_being_written(text):
    data = {text: text, "prose": Prose(text), "list": [text]}
    assert yaml.safe_load(emit(data)) == data


@pytest.mark.parametrize(
    ("text", "old", "new", "line", "message"),
    [
        (WALNUT, WALNUT, "", 1, "empty .*version: 1"),
        (WALNUT, WALNUT, "- a", 1, "must be a mapping"),
        (WALNUT, "version: 1", "version: 2\nnovelty: 1", 1, "version 2, .*upgrade"),
        (WALNUT, "version: 1", "", 3, "no `version`"),
        (WALNUT, "nudge:", "nugde:", 16, "did you mean 'nudge'"),
        (WALNUT, "    after: Two halves of a walnut shell.\n", "", 9, "has no `after`"),
        (WALNUT, "pliers", "plires", 19, "not defined under `objects` .*'pliers'"),
        (WALNUT, "heavy", "haevy", 20, "not a trait .*'heavy'"),
        (WALNUT, "fits: [kitchen, homely]", "settings: [theater]", 11, "settings.*'theatre'"),
        (WALNUT, "version: 1", "version: 1\nsplit: tset", 2, "did you mean 'test'"),
        (WALNUT, "kitchen", "kitchn", 11, "not a tag .*'kitchen'"),
        (WALNUT, "[container]", "container", 10, "must be a list"),
        (WALNUT, "{tool}", "{tool2}", 21, "means nothing here"),
        (WALNUT, "{tool}", "{tool", 21, "brace"),
        (WALNUT, "{found}", "nothing", 21, "must say what is {found}"),
        (WALNUT, "giant walnut", "walnut (big)", 9, "parenthesis"),
        (WALNUT, "Two halves", "Game End halves", 22, "would win"),
        (WALNUT, "holds: small", "holds: small\n    holds: large", 14, "given twice"),
        (RIDDLE, "and {b}", "", 5, "no clue shows {b}"),
        (RIDDLE, "700..700", "9..1", 4, "a range such as"),
        (RIDDLE, "[158]", "[owl]", 5, "all digits or all letters"),
        (CELL, '"No"', "密室", 8, "two things"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(saved, text, old, new, line, message):
    with pytest.raises(FileFaultError, match=rf"mine\.yaml:{line}:\d+: .*{message}"):
        generate_room(0, patterns=saved(text.replace(old, new)))


@pytest.mark.parametrize("between", ["", "\n", "\n\n# Locks.\n"])
def test_a_no_break_space_after_a_key_is_named_on_its_own_line(tmp_path, between):
    path = tmp_path / "patterns.yaml"
    path.write_text(f"version:\xa01\n{between}patterns:\n  safe: {{}}\n", encoding="utf-8")
    with pytest.raises(FileFaultError, match=r"yaml:1:9: .* no-break"):
        load_catalogue([read_source(path)])
