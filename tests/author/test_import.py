"""`import`, as an author uses it, and against the naive interpreter on random rooms."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml

from escape_author import (
    FileFaultError,
    Game,
    UsageError,
    compare_rooms,
    import_room,
    lint_text,
    load_room,
    parse_room,
)
from escape_author.author.importing import importer
from escape_author.engine.plain_export.lowering import to_plain
from escape_author.engine.solver import find_plan
from escape_author.games.lookup import find_rooms
from tests.engine.naive import Naive
from tests.engine.naive_v2 import NaiveV2
from tests.engine.random_rooms import as_room, random_room
from tests.engine.rooms import ending, extended, item, outcomes, scene, state, tool, when
from tests.engine.wide_rooms import random_extended, random_tangle
from tests.scale import SCALE

ROOMS = 10 * SCALE
LIGHTHOUSE = Path(__file__).parents[1] / "fixtures" / "extended" / "lighthouse.yaml"
LEVELS = ("normal", "easy", "hard")


def cellar(desc="A locked door.", **shut):
    door = item(
        "door",
        state(when("apply, key", "change_state, 1"), desc=desc, **shut),
        state(ending("input, Oak 7"), desc="The door is now open."),
    )
    return [scene("cellar", door, tool("key", ["door"]))]


def write_files(folder, **rooms):
    for level, data in rooms.items():
        name = "cellar.yaml" if level == "normal" else f"cellar-{level}.yaml"
        (folder / name).write_text(json.dumps(data, indent=1))


def test_three_files_become_one_in_the_short_forms(cli, tmp_path):
    easy, hard = cellar("A keyhole.", neg_reward="Try the key."), cellar()
    write_files(tmp_path, normal=cellar(neg_reward="Locked."), easy=easy, hard=hard)
    done = cli("import", "cellar-hard", "--out", "new/vault.yaml")
    assert done.returncode == 0, done.stderr
    assert "from cellar.yaml, cellar-easy.yaml, cellar-hard.yaml" in done.stdout
    shut = {
        "name": "locked",
        "desc": {"normal": "A locked door.", "easy": "A keyhole."},
        "neg_reward": {"normal": "Locked.", "easy": "Try the key."},
        "transitions": {
            "wait_for": "apply, key",
            "trigger": "change_state, open",
            "reward": "Done.",
        },
    }
    leave = {
        "wait_for": "input, Oak 7",
        "exact": True,
        "reward": "You are out.",
        "ending": "escaped",
    }
    opened = {"name": "open", "desc": "The door is now open.", "transitions": leave}
    (written,) = yaml.safe_load((tmp_path / "new/vault.yaml").read_text())["scenes"]
    assert written["items"] == [{"name": "door", "position": "here", "states": [shut, opened]}]
    assert written["tools"] == [{"name": "key", "position": "here", "desc": "Handy."}]


def test_nothing_is_overwritten_unasked_and_a_source_never(tmp_path):
    write_files(tmp_path, normal=cellar(), easy=cellar())
    imported = import_room(load_room(tmp_path / "cellar.yaml"))
    (out := tmp_path / "out.yaml").write_text("mine")
    for path, force, words in (
        (out, False, "--force"),
        (tmp_path / "cellar-easy.yaml", True, "being imported"),
        (tmp_path / "out.txt", True, "must end in .yaml"),
    ):
        with pytest.raises(UsageError, match=words):
            imported.write(path, force=force)
    assert out.read_text() == "mine"
    with pytest.raises(UsageError, match="version 2 room already"):
        import_room(load_room(imported.write(out, force=True)))


def test_a_hard_file_that_cannot_be_run_is_named(tmp_path):
    write_files(tmp_path, normal=cellar(), hard=[{"desc": "Nameless."}])
    with pytest.raises(FileFaultError, match=r"cellar-hard\.yaml:2"):
        import_room(load_room(tmp_path / "cellar.yaml"))


def test_what_one_file_cannot_hold_is_noted(tmp_path):
    easy = cellar()
    easy[0]["scene_relations"] = {"Round": "cellar"}
    write_files(tmp_path, normal=cellar(neg_rewards="Locked."), easy=easy)
    notes = "\n".join(import_room(load_room(tmp_path / "cellar.yaml")).notes)
    assert re.search(r"cellar\.yaml:\d+: left out: .*neg_rewards", notes)
    assert "cellar-easy.yaml differs in 1 point of logic and 1 exit label" in notes


def test_what_version_2_reads_differently_plays_as_before():
    desc = "$$5 for $tea\n  no: 007 é\n"
    safe = item("safe", state(when(["input, Oak 7", "input, Elm"]), when("apply, pin"), desc=desc))
    socket = item("socket", when(["apply, ruby"] * 2))
    things = safe, socket, tool("ruby", ["socket"] * 2), tool("pin")
    game = Game.start(parse_room(import_room(as_room([scene("hall", *things)])).text))
    assert game.view.items[0].desc == desc
    tries = ["input(oak7, safe)", "input(Elm, safe)", "click(pin)", "apply(pin, safe)"]
    assert outcomes(game, *tries) == ["nothing", "nothing", "success", "nothing"]
    assert set(outcomes(game, "click(ruby)", *["apply(ruby, socket)"] * 2)) == {"success"}


def test_a_result_that_plays_differently_is_never_given_out(monkeypatch):
    write = importer.version_2_text
    monkeypatch.setattr(importer, "version_2_text", lambda r: write(r).replace("ending", "hints"))
    with pytest.raises(FileFaultError, match=r"same after .*input\(Oak 7, door\)"):
        import_room(as_room(extended(*cellar())))


def texts(room):
    """All but the wording of the ending."""
    return {
        (each.key, each.owner.name, each.state, each.text.strip())
        for each in room.texts
        if each.text and not (each.key == "reward" and each.part.wins)
    }


def test_a_version_1_room_keeps_its_texts_claims_and_clean_lint():
    room = load_room(LIGHTHOUSE)
    text = import_room(room).text
    for level in LEVELS:
        assert texts(parse_room(text, difficulty=level)) == texts(
            parse_room(room.source.text, difficulty=level)
        )
    imported = parse_room(text)
    assert (imported.title, imported.endings.keys()) == (room.title, room.endings.keys())
    assert len(imported.expect) == len(room.expect) > 0
    assert lint_text(text) == []


def check_round_trip(path):
    room = load_room(path)
    imported = parse_room(import_room(room).text)
    exported = to_plain(Game.start(imported), budget=1).texts
    assert compare_rooms(room, parse_room(exported["normal"])) == []
    for level in LEVELS:
        source = load_room(path if level == "normal" else path.with_stem(f"{path.stem}-{level}"))
        # The normal file gives the scenery, so only a state that both files have can be compared.
        shared = {each[:3] for each in texts(room)} & {each[:3] for each in texts(source)}
        ours, theirs = texts(parse_room(exported[level])), texts(source)
        if compare_rooms(room, source):
            ours, theirs = (
                {e for e in t if e[:3] in shared and e[0] != "label"} for t in (ours, theirs)
            )
        assert ours == theirs, level
    return imported


def test_a_bundled_room_exports_again_as_it_was():
    path = find_rooms(["crumbs"])[0]
    imported = check_round_trip(path)
    assert lint_text(imported.source.text) == compare_rooms(load_room(path), imported) == []


@pytest.mark.parametrize(
    "game", ["1-1", "1-2", "1-3", "1-4", "1-5", "2-1", "2-2", "2-3", "2-4", "2-5", "3-1", "3-2"]
)
def test_the_published_games_keep_their_escapes_and_export_again(game, published):
    imported = check_round_trip(published / "data" / f"game{game}.yaml")
    expected = json.loads((published / "expected.json").read_text())[f"game{game}"]
    if "shortest" in expected:
        plan = find_plan(imported, clues=False, budget=120)
        assert (len(plan.actions), plan.optimal) == (expected["shortest"], True)


@pytest.mark.parametrize("make", [random_room, random_tangle, random_extended])
def test_random_rooms_play_as_their_sources_do(make, monkeypatch):
    """Both are played by the naive interpreters, which share nothing with the import."""
    monkeypatch.setattr(importer, "_check", lambda *_: None)
    for seed in range(ROOMS):
        old, rng = Naive(data := make(seed)), random.Random(seed)
        new = NaiveV2(yaml.safe_load(import_room(as_room(data)).text))
        ours, theirs = old.start, new.start
        for _ in range(100):
            options, imported = dict(old.successors(ours)), dict(new.successors(theirs))
            assert ours["won"] == theirs["won"], seed
            assert ours["won"] or options.keys() == imported.keys(), seed
            assert old.on_menu(ours, old.items) == new.on_menu(theirs, new.items), seed
            assert old.bag(ours) == new.bag(theirs), seed
            if ours["won"] or not options:
                ours, theirs = old.start, new.start
            else:
                action = rng.choice(sorted(options))
                ours, theirs = options[action], imported[action]
