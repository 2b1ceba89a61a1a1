"""Programs written against the release keep working. Things may be added, but none may go."""

import json

import pytest

from tests.author.studio.studios import RunningStudio
from tests.released import members, studio, surface
from tests.released.calls import RELEASES, json_of, recorded, releases_with


def test_commands_and_flags_stay(release):
    now = surface.commands()
    for name, old in recorded(release, "commands").items():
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


def test_python_names_and_their_arguments_stay(release):
    now = surface.python_names()
    broken = {
        name: (old, now.get(name, "gone"))
        for name, old in recorded(release, "python").items()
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


@pytest.mark.parametrize("release", releases_with("members.json"))
def test_what_public_objects_hand_out_stays(release, stored):
    now = members.handed_out()
    broken = {
        name: (old, now.get(name, "gone"))
        for name, old in recorded(release, "members").items()
        if name not in now
        or not (takes_every_old_call(old, now[name]) if name.endswith("()") else old == now[name])
    }
    assert not broken


def lost_fields(old, new):
    """A field that was null has no recorded type."""
    return set(old) - {*new, *(field.split(": ")[0] for field in new)}


@pytest.mark.parametrize(
    ("release", "call"), [(each, call) for each in RELEASES for call in recorded(each, "json")]
)
def test_json_fields_and_exit_codes_stay(release, call, stored):
    code, text = json_of(call)
    assert not lost_fields(recorded(release, "json")[call], surface.json_fields(text))
    if release in releases_with("exit-codes.json"):
        assert code == recorded(release, "exit-codes")[call]


@pytest.mark.parametrize("release", releases_with("studio.json"))
def test_the_studios_routes_take_and_give_what_they_did(release, stored):
    old = recorded(release, "studio")
    with RunningStudio(stored) as running:
        now = studio.answers(running, map(json.loads, old))
    lost = {request: lost_fields(old[request], new) for request, new in zip(old, now, strict=True)}
    assert not {request: fields for request, fields in lost.items() if fields}
