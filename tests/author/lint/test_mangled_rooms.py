"""Seeded damage to valid rooms."""

import copy
import random

import pytest
import yaml

from escape_author.author.lint.reports.machine import as_github, as_json, to_sarif
from escape_author.author.lint.reports.text import render
from escape_author.engine.errors import FileFaultError
from escape_author.engine.files import Source, decode_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Mapping, Sequence
from escape_author.engine.format.reader import parse_room
from escape_author.engine.solver.proof.queries import can_win
from escape_author.games.lookup import BUNDLED
from tests.author.lint.support import SAMPLE, findings, fixed
from tests.scale import SCALE

TUTORIAL = (BUNDLED / "tutorial.yaml").read_text(encoding="utf-8")
ODD_VALUES = [None, True, 7, 1.5, "", " ", "x", "a, b", "click", "\x1b[2J", [], {}, [[]], [None]]
ODD_BYTES = [
    b"\t",
    b": ",
    b"- ",
    b"'",
    b'"',
    b"[",
    b"{",
    b"&a ",
    b"*a",
    b"\n",
    b"\xff",
    b"\0",
    b"#",
]


def keys_verbs_and_references(room):
    """Each such word of a room, as a text with its place."""
    words, stack = [], [(None, parse_document(Source("room.yaml", room)).root)]
    while stack:
        key, node = stack.pop()
        if isinstance(node, Sequence):
            stack += [(key, entry) for entry in node.items]
        elif isinstance(node, Mapping) and key == "scene_relations":
            words += [destination.text for _, destination in node.pairs]
        elif isinstance(node, Mapping):
            words += [name.text for name, _ in node.pairs]
            stack += [(name.text, value) for name, value in node.pairs]
        elif key in ("wait_for", "apply_to", "trigger", "clues"):
            parts = node.text.parts()
            words += parts[:1] if parts[0] == "input" else [p for p in parts if not p.isdigit()]
    return words


def check_swap(room, words, rng):
    word = rng.choice(words)
    letters = [index for index, letter in enumerate(word) if letter.isalpha()]
    start = rng.randrange(len(letters) - 1)
    first = letters[start]
    second = letters[start + 1] if rng.random() < 0.5 else rng.choice(letters[start + 1 :])
    swapped = list(word)
    swapped[first], swapped[second] = word[second], word[first]
    if "".join(swapped).lower() == word.lower():
        return
    line, column, _, end = word.span
    lines = room.split("\n")
    lines[line - 1] = lines[line - 1][: column - 1] + "".join(swapped) + lines[line - 1][end - 1 :]
    errors = [each for each in findings("\n".join(lines)) if each.severity == "error"]
    assert [(each.line, each.suggestion) for each in errors] == [(line, word)], lines[line - 1]


@pytest.mark.parametrize("room", [SAMPLE, TUTORIAL], ids=["sample", "tutorial"])
def test_two_swapped_letters_are_one_error_with_the_right_suggestion(room):
    rng, words = random.Random(1), keys_verbs_and_references(room)
    for _ in range(27 * SCALE):
        check_swap(room, words, rng)


def slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def mangle_nodes(data, rng):
    data = copy.deepcopy(data)
    for _ in range(rng.randint(1, 4)):
        if not (found := list(slots(data))):
            break
        (holder, key), (other, other_key) = rng.choice(found), rng.choice(found)
        value = copy.deepcopy(holder[key])
        match rng.choice(["drop", "retype", "wrap", "copy", "move", "share"]):
            case "drop":
                del holder[key]
            case "retype":
                holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
            case "wrap":
                holder[key] = rng.choice([[value], {"name": value}])
            case "copy":
                other[other_key] = value
            case "share" if all(inner is not other for inner, _ in slots([holder[key]])):
                other[other_key] = holder[key]
            case "move":
                del holder[key]
                other.update({key: value}) if isinstance(other, dict) else other.append(value)
    return yaml.dump(data, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False)


def mangle_bytes(room, rng):
    data = room.encode()
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 2, 20, 200, len(data)])
        data = data[:start] + rng.choice([b"", b"", *ODD_BYTES]) + data[end:]
    try:
        return decode_source("room.yaml", data).text
    except FileFaultError:
        return data.decode("latin-1")


def check_mangled(room):
    found = findings(room)
    for each in found:
        assert "\x1b" not in render(each, Source("room.yaml", room))
        assert "\n" not in as_github(each)
    assert len(as_json(found)["diagnostics"]) == len(to_sarif(found)["runs"][0]["results"])
    if any(each.fix_is_safe for each in found):
        assert fixed(once := fixed(room)) == once
    if all(each.severity != "error" for each in found):
        assert can_win(parse_room(room))


def test_mangled_nodes_never_crash_lint_or_pass_a_broken_room():
    rng, data = random.Random(2), yaml.safe_load(SAMPLE)
    for _ in range(85 * SCALE):
        check_mangled(mangle_nodes(data, rng))


def test_mangled_bytes_never_crash_lint_or_pass_a_broken_room():
    rng = random.Random(3)
    for _ in range(70 * SCALE):
        check_mangled(mangle_bytes(SAMPLE, rng))
