"""Programs written against the release keep working. Things may be added, but none may go."""

import json
from pathlib import Path

import pytest

from tests.released import surface
from tests.released.calls import JSON_CALLS


def released(part):
    return json.loads(Path(__file__).with_name(f"{part}.json").read_text())


def test_commands_and_flags_stay():
    now = surface.commands()
    for name, old in released("commands").items():
        new = now[name]
        for flag, takes in old["flags"].items():
            assert flag in new["flags"], f"{name} {flag}"
            offered = new["flags"][flag]
            takes_any = offered in (["a value"], ["a value", "repeats"])
            kept = [each for each in takes if not (takes_any and each.startswith("choice"))]
            assert set(kept) <= set(offered), f"{name} {flag}"
        assert len(new["arguments"]) >= len(old["arguments"]), name
        for was, argument in zip(old["arguments"], new["arguments"], strict=False):
            assert argument["many"] >= was["many"] and argument["required"] <= was["required"], name
        assert not any(each["required"] for each in new["arguments"][len(old["arguments"]) :]), name


def test_python_names_and_their_arguments_stay():
    now = surface.python_names()
    broken = {
        name: (old, now.get(name, "gone"))
        for name, old in released("python").items()
        if name not in now or not takes_every_old_call(old, now[name])
    }
    assert not broken


def takes_every_old_call(old, new):
    if old is None or new is None:
        return old is None
    old_names, new_names = ([word.rstrip("=") for word in words] for words in (old, new))
    by_position = old_names[: old_names.index("*")] if "*" in old else old_names
    return (
        new_names[: len(by_position)] == by_position
        and all(word in new or f"{word}=" in new for word in old if word != "*")
        and all(word in old or word.endswith(("=", "*")) for word in new)
    )


@pytest.mark.parametrize("call", JSON_CALLS)
def test_json_fields_stay(call, cli, stored):
    printed = cli(*call.split()).stdout
    file = JSON_CALLS[call]
    now = surface.json_fields((stored / file).read_text() if file else printed)
    # A field that was null has no recorded type.
    assert set(released("json")[call]) <= {*now, *(field.split(": ")[0] for field in now)}
