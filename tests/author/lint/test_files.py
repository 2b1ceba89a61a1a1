"""Files as people save them, files past the limits, and ways to silence a finding."""

import codecs
import json

import pytest
import yaml
from jsonschema import Draft7Validator

from escape_author.author.lint import lint
from escape_author.author.lint.shape.schema import room_schema
from escape_author.engine.errors import UsageError
from escape_author.games.lookup import BUNDLED
from tests.author.lint.support import SAMPLE, edited, faults, findings, fixed

TYPO = edited("apply, brass key", "apply, bras key", "It is damp.", "It is “damp”.")
SAVED = {
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_the_form_of_a_file_changes_no_finding(save, tmp_path):
    (room := tmp_path / "room.yaml").write_bytes(save(TYPO))
    assert [(each.rule, each.span) for each in lint(room)] == [("unknown-tool", (56, 20, 56, 28))]


def test_a_legacy_encoding_is_named(tmp_path):
    (room := tmp_path / "room.yaml").write_bytes(TYPO.encode("cp1252"))
    (found,) = lint(room)
    assert (found.rule, found.line) == ("encoding", 44)
    assert "Windows-1252" in found.message


@pytest.mark.parametrize("width", [2, 4, 8])
def test_tabs_are_named_and_replaced(width):
    lines = [(line.lstrip(" "), len(line) - len(line.lstrip(" "))) for line in SAMPLE.split("\n")]
    room = "\n".join("\t" * (n // width) + " " * (n % width) + text for text, n in lines)
    assert [each.rule for each in findings(room)] == ["tab-indentation"]
    assert fixed(room) == SAMPLE


@pytest.mark.parametrize(
    "pasted",
    [f"```yaml\n{TYPO}```\n", TYPO.replace(": ", ":\xa0"), TYPO.replace("  ", "\xa0 ")],
    ids=["fence", "no-break space after keys", "no-break space in indentation"],
)
def test_what_comes_with_pasting_is_named_and_removed(pasted):
    assert [each.rule for each in findings(pasted)] == ["yaml-syntax", "unknown-tool"]
    assert fixed(pasted) == fixed(TYPO)


BOMB = "- &a0 [x, x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("", "empty-file"),
        ("# only a comment\n---\n", "empty-file"),
        ("just some words", "wrong-type"),
        ("services:\n  web: {image: x}\n", "wrong-type"),
        ("- milk\n- eggs\n", "wrong-type"),
        ("[]", "wrong-type"),
        (SAMPLE + "---\n" + SAMPLE, "yaml-syntax"),
        ("- !!python/object/apply:os.getcwd []", "yaml-syntax"),
        ("- &loop [*loop]", "yaml-syntax"),
        ("[" * 100_000, "too-large"),
        (BOMB, "too-large"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_room_gets_one_error(text, rule):
    assert [(each.severity, each.rule) for each in findings(text)] == [("error", rule)]


def test_lint_stops_after_too_many_errors():
    found = findings(SAMPLE + "- x\n" * 6000)
    assert (len(found), found[0].rule) == (5001, "too-large")


def test_a_room_under_a_key_is_still_checked():
    assert faults("rooms:\n" + TYPO) == ["wrong-type:1", "unknown-tool:57"]


def test_suggestions_among_thousands_of_names():
    names = [f"{a} {b} hall" for a in ("north", "south", "upper") for b in range(400)]
    scenes = [{"name": name, "desc": "Bare."} for name in names]
    scenes[0]["scene_relations"] = {"A": "suoth 217 hall", "B": "Upper 33 hal"}
    found = findings(json.dumps(scenes), prove=False)
    assert [each.suggestion for each in found if each.rule == "unknown-scene"] == [
        "south 217 hall",
        "upper 33 hall",
    ]


def test_the_editors_schema_takes_valid_rooms_and_refuses_slips():
    Draft7Validator.check_schema(schema := room_schema())
    validator = Draft7Validator(schema)
    assert validator.is_valid(yaml.safe_load((BUNDLED / "tutorial.yaml").read_bytes()))
    for slip in [("trigger:", "triger:"), ("apply, brass", "apply brass"), ("p, True", "p, Ture")]:
        assert not validator.is_valid(yaml.safe_load(edited(*slip)))
    keys = [key for part in schema["definitions"].values() for key in part["properties"].values()]
    assert all("description" in key or "$ref" in key for key in keys)


SPARE = edited("- chest", "- chest\n        - door")


@pytest.mark.parametrize(
    ("old", "new", "left"),
    [
        ("- door", "- door  # escape-author: ignore[unmatched-apply]", []),
        ("- door", "- door  # escape-author: ignore", []),
        ("- door", "# escape-author: ignore[no-clue, unmatched-apply]\n        - door", []),
        ("- name", "# escape-author: ignore-file[unmatched-apply]\n- name", []),
        ("- door", "- door  # escape-author: ignore[no-clue]", ["unmatched-apply:35"]),
        ("- chest", "- chest  # escape-author: ignore", ["unmatched-apply:35"]),
    ],
)
def test_a_comment_silences_what_it_names_and_no_more(old, new, left):
    assert faults(edited(old, new, room=SPARE)) == left


def test_a_room_that_cannot_run_cannot_be_silenced():
    room = edited("Go up: hall", "Go up: hal  # escape-author: ignore")
    assert faults(room) == ["unknown-scene:46"]


def test_after_silencing_the_proof_is_about_the_room_as_written():
    room = edited("name: door", "name: door\n      visible: False")
    reveal = "- change_state, 1\n          - change_visible, item, door, Ture"
    room = edited("- change_state, 1", reveal + "  # escape-author: ignore", room=room)
    assert faults(room) == ["unwinnable:8"]


def lint_with(settings, folder):
    (folder / "pyproject.toml").write_text(f"[tool.escape-author]\n{settings}", encoding="utf-8")
    (folder / "rooms").mkdir(exist_ok=True)
    (room := folder / "rooms" / "a.yaml").write_text(edited("is damp", "is dampp teh", room=SPARE))
    return [each.rule for each in lint(room)]


def test_settings_come_from_the_nearest_pyproject(tmp_path):
    assert lint_with("", tmp_path) == ["unmatched-apply", "spelling"]
    assert lint_with('ignore = ["unmatched-apply"]\nwords = ["Teh"]', tmp_path) == []
    patterns = '"rooms/*.yaml" = ["spelling"], "b.yaml" = ["unmatched-apply"]'
    assert lint_with(f"per-file-ignores = {{{patterns}}}", tmp_path) == ["unmatched-apply"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('ignore = ["speling"]', "did you mean 'spelling'"),
        ('ignore = "spelling"', "must be a list"),
        ("select = []", "has no setting 'select'"),
        ("ignore = [", "pyproject.toml"),
        pytest.param("ignore = " + "[" * 5000, "nested too deeply", id="deep"),
        pytest.param("ignore = " + "1" * 5000, "pyproject.toml", id="long-number"),
        ("[tool.escape_author]", "with a hyphen"),
    ],
)
def test_wrong_settings_are_explained(settings, message, tmp_path):
    with pytest.raises(UsageError, match=message):
        lint_with(settings, tmp_path)


def test_settings_in_a_legacy_encoding_are_not_passed_over(tmp_path):
    (tmp_path / "pyproject.toml").write_bytes(b'[tool.escape-author]\nwords = ["caf\xe9"]')
    (room := tmp_path / "room.yaml").write_text(SAMPLE)
    with pytest.raises(UsageError, match=r"pyproject\.toml:2:14.*Windows-1252"):
        lint(room)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", "a binary file"),
        (b'{"position": "hall", "action_answer": "click(rug)"}\n' * 2, "a reference chain"),
    ],
)
def test_a_file_of_another_kind_is_named_as_such(content, words, tmp_path):
    (room := tmp_path / "room.yaml").write_bytes(content)
    (found,) = lint(room)
    assert words in found.message


def test_a_stale_chain_is_reported_at_the_thing_it_breaks_on(tmp_path):
    (tmp_path / "reference").mkdir()
    chain = tmp_path / "reference" / "key_log_room.txt"
    (room := tmp_path / "room.yaml").write_text(SAMPLE)
    chain.write_text('{"position": "hall", "action_answer": "input(1931, door)"}')
    assert lint(room) == []
    chain.write_text('\n{"position": "hall", "action_answer": "input(1930, door)"}')
    (found,) = lint(room)
    assert (found.rule, found.line) == ("stale-chain", 8)
    assert found.message.startswith(f"{chain}:2:")
    chain.write_text("{")
    assert [each.rule for each in lint(room)] == ["stale-chain"]
