import hashlib
import json
import random
import re
from functools import cache

import pytest

from benchmarks.word_overlap import guesses, words
from escape_author import UsageError, generate_room, save_generated_set
from escape_author.games.generator.loading import load_catalogue

OWN_PATTERN = """\
  {name}:
    guards: [container]
    before: It is tied up.
    nudge: The knot holds.
    needs: [{{to: cut string, with: [scissors, penknife]}}]
    solved: You find {{found}}.
    after: It is open.
"""
OWN_NAMES = {f"bundle {letter}" for letter in "abcdefgh"}


@cache
def rooms_of(split):
    return [generate_room(seed, split=split) for seed in range(12)]


def puzzle_texts(rooms):
    """Read from the rooms themselves, and not from what the generator says that it used."""
    for room in (each.room for each in rooms):
        for item, state, transition in room.transitions():
            yield re.sub(r'".*"', "", item.states[state].desc)
            yield from re.findall(r'"(.*)"', item.states[state].desc) if transition.code else ()
        for tool in room.tool_named.values():
            yield from (state.desc for state in tool.states if state.wait_for)


@pytest.mark.parametrize("other", ["train", None])
def test_the_test_split_shares_no_obstacle_craft_or_riddle(other):
    held_out, rest = set(puzzle_texts(rooms_of("test"))), set(puzzle_texts(rooms_of(other)))
    assert min(len(held_out), len(rest)) > 60
    assert held_out.isdisjoint(rest)


def test_a_useless_tool_is_not_given_away_by_coming_last():
    scenes = (scene for made in rooms_of("test") for scene in made.room.scenes)
    assert any(not tool.states[-1].apply_to for scene in scenes for tool in scene.tools[:-1])


def test_every_built_in_entry_names_its_split():
    catalogue = load_catalogue()
    for section in ("patterns", "hiding_places", "crafts", "riddles"):
        assert all(entry.split for entry in getattr(catalogue, section).values())


def test_no_held_out_obstacle_shares_a_word_with_its_answer():
    catalogue = load_catalogue().within("test")
    for pattern in catalogue.patterns.values():
        asked = words(pattern.item, pattern.before, pattern.nudge)
        for name in (name for need in pattern.needs for name in need.objects):
            crafted = catalogue.crafts[name].after if name in catalogue.crafts else ""
            assert not asked & words(name, catalogue.objects[name].desc, crafted), pattern.name


def test_matching_words_helps_on_the_training_split_only():
    def lead(split):
        odds = [guess for made in rooms_of(split) for guess in guesses(made.room)]
        return sum(overlap for overlap, _ in odds) / sum(chance for _, chance in odds)

    assert lead("test") < 1.2 < lead("train")


@pytest.mark.parametrize("split", ["train", "test"])
def test_an_obstacle_stands_only_in_its_settings(split):
    patterns = load_catalogue().patterns
    local = [
        (made.setting, patterns[name].settings)
        for made in rooms_of(split)
        for name in made.obstacles
        if name in patterns and patterns[name].settings
    ]
    assert len(local) >= 5
    assert all(setting in allowed for setting, allowed in local)


def own_obstacles(tmp_path, head, split):
    path = tmp_path / "mine.yaml"
    entries = "".join(OWN_PATTERN.format(name=name) for name in sorted(OWN_NAMES))
    path.write_text(f"version: 1\n{head}\npatterns:\n{entries}")
    rooms = (generate_room(seed, size=4, patterns=path, split=split) for seed in range(8))
    return {name for made in rooms for name in made.obstacles} & OWN_NAMES


def test_one_pattern_file_serves_both_splits_and_leaks_nothing(tmp_path):
    train, test = (own_obstacles(tmp_path, "", split) for split in ("train", "test"))
    assert train and test and train.isdisjoint(test)


def test_a_pattern_file_can_be_held_out(tmp_path):
    found = [bool(own_obstacles(tmp_path, "split: test", each)) for each in ("test", "train", None)]
    assert found == [True, False, False]


def test_a_sets_manifest_makes_its_rooms_again(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(0).randbytes)  # The command draws the seed.
    result = cli("generate", "--count", 3, "--split", "test", "--size", 4, "--out", "held")
    assert result.returncode == 0, result.stderr
    folder = tmp_path / "held"
    entries = json.loads((folder / "manifest.json").read_text())["rooms"]
    assert sorted(entry["file"] for entry in entries) == sorted(
        path.name for path in folder.glob("*.yaml")
    )
    assert len(entries) == 3
    for entry in entries:
        for name, digest in (("file", "sha256"), ("chain", "chain_sha256")):
            assert hashlib.sha256((folder / entry[name]).read_bytes()).hexdigest() == entry[digest]
        again = generate_room(entry["seed"], **entry["options"])
        assert again.text == (folder / entry["file"]).read_text()


def test_a_set_replaces_no_other_set_unasked(tmp_path):
    save_generated_set(rooms_of("test")[:2], tmp_path)
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(UsageError, match="holds another set"):
        save_generated_set(rooms_of("train")[:2], tmp_path)
    assert sorted(tmp_path.rglob("*")) == before
    hard = [generate_room(seed, split="test", difficulty="hard") for seed in range(2)]
    assert save_generated_set(hard, tmp_path).name == "manifest-hard.json"


def test_a_set_that_another_release_or_editor_wrote_is_the_same_set(tmp_path):
    manifest = save_generated_set(rooms_of("test")[:2], tmp_path)
    manifest.write_text(
        text := json.dumps(json.loads(manifest.read_text()) | {"package_version": "9"})
    )
    assert save_generated_set(rooms_of("test")[:2], tmp_path).read_text() == text
    manifest.write_text("[")
    with pytest.raises(UsageError, match="holds another set"):
        save_generated_set(rooms_of("test")[:2], tmp_path)
