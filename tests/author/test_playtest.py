import json

import pytest

from escape_author import (
    SavedGame,
    Source,
    find_rooms,
    generate_room,
    load_room,
    parse_room,
    read_playtests,
    solve,
)
from escape_author.author.play.saves import format_save
from escape_author.author.playtest.report import format_playtest
from tests.author.play.headless import recorded
from tests.engine.design.fixtures import CASES
from tests.reference.rooms import item, on, scene, start, tool

TUTORIAL = load_room(find_rooms(["tutorial"])[0])
OPENING = "pull sheet; take oil; watch room; lamp; say EMBER; take all"
REST = (
    "use penny on peg; use hook on broom; use broom on hatch; ladder; 264; pole; "
    "use helmet on standpipe; use helmet on socket; take key; use key on door; use oil on door"
)


def record(name, lines, room=TUTORIAL, pace=10):
    """The save of someone who does a thing every `pace` seconds."""
    return Source(f"{name}.json", recorded(room, lines.split("; "), pace))


@pytest.fixture(scope="module")
def records():
    return [
        record("ada", f"{OPENING}; use oil on peg; use broom on hatch; {REST}"),
        record("bo", f"{OPENING}; hint; hint; use broom on hatch; use oil on peg; jump", pace=30),
        record("cy", "Jump; pull sheet; undo; watch room; say ember"),
    ]


def test_who_finished_where_the_others_gave_up_and_what_they_shared(records):
    playtest = read_playtests(TUTORIAL, records)
    ada, bo, cy = playtest.testers
    titles = {key: result.title for key, result in playtest.puzzles.items()}
    assert [tester.finished for tester in playtest.testers] == [True, False, False]
    assert [titles[key] for key in bo.stuck_on + cy.stuck_on] == ["coat peg", "locker"]
    assert (ada.seconds, bo.hints, cy.undone, cy.steps) == (210, 2, 1, 3)
    results = {result.title: result for result in playtest.puzzles.values()}
    assert (results["locker"].solved, results["locker"].seconds) == (2, 20)
    peg = results["coat peg"]
    assert (peg.solved, peg.seconds, peg.hints, peg.hinted, peg.gave_up) == (1, 60, 2, 1, 1)
    assert playtest.notes()[peg.id] == ["1/3 solved in 1:00", "2 hints, 1 gave up"]
    assert [(idea.thing, idea.key, idea.too_early) for idea in playtest.ideas] == [
        ("coat peg", "apply, oil can", False),
        ("loft hatch", "apply, broom handle", True),
    ]
    assert "A curved iron peg" in TUTORIAL.source.lines[playtest.ideas[0].line - 1]
    assert playtest.unclear == {"jump": 2}


def test_a_long_pause_counts_for_five_minutes():
    [tester] = read_playtests(TUTORIAL, [record("a", "pull sheet", pace=9000)]).testers
    assert tester.seconds == 300


def test_an_idea_that_has_its_reply_is_no_candidate():
    door = item("door", on("click", reward="game end"))
    door["item"]["states"][0]["replies"] = {"apply, mop": "Too soft."}
    scenes = [scene("hall", door, tool("mop"), tool("pin"))]
    room = parse_room(json.dumps({"version": 1, "scenes": scenes}))
    twice = [record(name, "take all; use mop on door; use pin on door", room) for name in "ab"]
    assert [idea.key for idea in read_playtests(room, twice).ideas] == ["apply, pin"]


def test_a_trapped_tester_and_one_who_played_another_version():
    door, bell = item("door", on("click", reward="game end")), item("bell", on("click"))
    old = start(scene("hall", door, bell, to=["pit"]), scene("pit")).room
    new = start(scene("hall", door, to=["pit"]), scene("pit")).room
    [tester] = read_playtests(new, [record("a", "bell; pit", old)]).testers
    assert (tester.trapped, tester.outdated, tester.scene) == (True, True, "pit")


def test_the_command_reads_old_saves_and_goes_on_past_bad_files(cli, tmp_path, records):
    folder = tmp_path / "records"
    folder.mkdir()
    other = start(scene("hall", item("door", on("click", reward="game end")))).room
    hostile = record("eve", "pull sheet; <script>alert(1)</script>\x1b[2J")
    for source in [*records, hostile, record("other", "door", other)]:
        (folder / source.path).write_text(source.text, "utf-16")
    released = json.loads(records[0].text)
    del released["events"], released["id"]
    (folder / "old.json").write_text(json.dumps(released))
    (folder / "cut.json").write_text(records[0].text[:200])
    result = cli("playtest", "tutorial", "records")
    assert result.returncode == 1
    assert result.stdout.startswith("tutorial: 2 of 5 testers finished.")
    assert "gave up in watch room, on coat peg" in result.stdout
    assert "cut.json:" in result.stderr
    assert "other.json:1:1: this is a game of" in result.stderr
    page = (tmp_path / "tutorial-playtest.html").read_text("utf-8")
    assert "2 hints, 1 gave up</text>" in page
    assert "<script" not in page
    assert "\x1b" not in page + result.stdout


def played(room, *names):
    paths = [CASES / "records" / f"{name}.json" for name in names]
    return read_playtests(room, [Source(str(path), path.read_text("utf-8")) for path in paths])


def stuck_on(playtest):
    return [[playtest.puzzles[key].title for key in each.stuck_on] for each in playtest.testers]


def test_hints_about_something_else_do_not_outweigh_wrong_codes():
    playtest = played(load_room(find_rooms(["crumbs"])[0]), "crumbs-stuck-on-the-tin")
    assert stuck_on(playtest) == [["sweet tin"]]
    tin = playtest.puzzles[playtest.testers[0].stuck_on[0]]
    assert (tin.failed, round(tin.unsolved_seconds), tin.gave_up) == (4, 618, 1)
    assert "on sweet tin (10:18, 4 failed tries)" in format_playtest(playtest)


def test_a_last_tap_does_not_outweigh_ten_minutes():
    assert stuck_on(played(TUTORIAL, "tutorial-stuck-on-the-panel")) == [["alarm panel"]]


def test_no_puzzle_is_blamed_where_none_was_worked_on():
    playtest = read_playtests(TUTORIAL, [record("a", "pull sheet; watch room")])
    assert stuck_on(playtest) == [[]]
    assert not any(result.gave_up for result in playtest.puzzles.values())
    assert "gave up in watch room\n" in format_playtest(playtest)


def test_a_small_success_on_the_way_out_does_not_hide_where_the_time_went():
    lines = "watch room; say A; say B; say C; lamp; coat peg"
    assert stuck_on(read_playtests(TUTORIAL, [record("a", lines, pace=60)])) == [["locker"]]


@pytest.mark.parametrize("names", [["first", "second"], ["second", "first"], ["second"]])
def test_playing_again_after_a_win_is_another_tester(names):
    playtest = played(TUTORIAL, *(f"tutorial-{name}-tester" for name in names))
    assert stuck_on(playtest) == [[], ["locker"]]
    assert [(each.finished, each.steps, each.hints, each.seconds) for each in playtest.testers] == [
        (True, 20, 1, 249.3),
        (False, 3, 1, 201.4),
    ]


def test_a_record_of_another_room_is_left_out_even_under_the_same_name():
    first, second = (parse_room(generate_room(seed=n).text, "a.yaml") for n in (0, 3))
    won = SavedGame.of(second, solve(second).plan.actions)
    empty = SavedGame.of(TUTORIAL, [])
    sources = [Source(f"{n}.json", format_save(each)) for n, each in enumerate((won, empty))]
    playtest = read_playtests(first, sources)
    assert (playtest.testers, [each.path for each in playtest.skipped]) == (
        (),
        ["0.json", "1.json"],
    )
    assert len(read_playtests(TUTORIAL, sources).testers) == 1


def test_a_step_that_failed_then_is_not_played_now():
    door = item("door", on("click", reward="game end"))
    old = start(scene("hall", item("door", on("input, 1", reward="game end")))).room
    [tester] = read_playtests(start(scene("hall", door)).room, [record("a", "door", old)]).testers
    assert (tester.finished, tester.outdated) == (False, True)


OIL_STORE = load_room(CASES.parent / "version-2" / "oil-store.yaml")


def test_a_loss_is_counted_even_if_undone_and_blames_no_untried_puzzle():
    flash = "click(taper); apply(taper, stove); apply(taper, oil drum)"
    again = f"{flash}; undo; apply(taper, oil drum); undo; click(oil tap)"
    records = [record("a", flash, OIL_STORE), record("b", again, OIL_STORE)]
    playtest = read_playtests(OIL_STORE, records)
    lost, _ = playtest.testers
    assert (lost.trapped, lost.stuck_on, lost.ending) == (False, (), "a bright flash")
    assert "a bright flash 36 2 3" in " ".join(format_playtest(playtest).split())


def test_closer_looks_show_where_the_time_went_and_fit_an_edited_room():
    looks = record(
        "a", "examine(oil drum); click(taper); examine(stove); examine(taper)", OIL_STORE
    )
    edited = parse_room(f"{OIL_STORE.source.text}# Edited.\n", OIL_STORE.path)
    assert stuck_on(read_playtests(edited, [looks])) == [["stove"]]
