import csv
import json
import shutil

import pytest

from escape_author.agents import chat_examples, format_page, format_table, load_run
from escape_author.engine.errors import FileFaultError
from tests.agents.helpers import WORKSHOP_SOLUTION
from tests.agents.servers import chat, failure


def rows_of(*runs, **options):
    return list(csv.DictReader(format_table(runs, "csv", **options).splitlines()))


def test_metrics_by_difficulty_with_errors_shown_apart(bench, serve, workshop):
    hard = shutil.copy(workshop, workshop.with_name("workshop-hard.yaml"))
    replies = [*["no"] * 5, *WORKSHOP_SOLUTION, *WORKSHOP_SOLUTION, failure(500)]
    run = bench("base", serve(replies), tasks=[workshop, hard], runs=2, jobs=1)
    overall, normal, harder = rows_of(run)
    assert (overall["episodes"], overall["errors"], overall["interval_over"]) == ("2", "2", "room")
    names = ("steps", "steps_over_shortest", "invalid", "tokens", "escaped_unaided")
    assert [float(normal[name]) for name in names] == [15, 1.5, 33.3333, 15150, 100]
    assert (harder["difficulty"], harder["steps"], overall["steps"]) == ("hard", "10.0", "12.5")
    assert "2 of 4" in format_table([run])


def test_hint_shares_and_the_papers_figures(bench, serve):
    run = bench("base", serve([*WORKSHOP_SOLUTION[:2], "no"]), stuck_steps=1)
    ours, human, *_ = rows_of(run, paper=True)
    shares = [
        float(ours[n]) for n in ("hints", "early_exit_progress", "tool_hints", "key_step_hints")
    ]
    assert shares == [7, 12.5, 75, 100]
    assert (human["hints"], "other prompts" in human["run"]) == ("4.33", True)


def test_names_stay_text_in_every_format(bench, serve):
    model = "=1+1|<b>*x*</b>\x1b[2J"
    run = bench("base", serve(["no"]), models=[model], max_steps=1)
    assert rows_of(run)[0]["model"].startswith("'=1+1")
    assert r"=1+1\|\<b\>\*x\*" in format_table([run], "markdown")
    assert "\x1b" not in format_table([run])
    assert "<b>" not in format_page([run])


def test_a_narrow_terminal_gets_blocks_of_columns(bench):
    table = format_table([bench("oracle")], width=60)
    assert max(map(len, table.splitlines())) <= 60
    assert "Seconds" in table


def test_results_json_alone_is_enough_and_a_damaged_one_is_named(bench, tmp_path):
    run = bench("oracle")
    copy = shutil.copy(run.folder / "results.json", tmp_path)
    assert load_run(tmp_path).episodes == run.episodes
    assert "oracle" in format_page([load_run(tmp_path)])
    data = json.loads((tmp_path / "results.json").read_text())
    data["episodes"][0]["steps"] = "ten"
    (tmp_path / "results.json").write_text(json.dumps(data))
    with pytest.raises(
        FileFaultError, match=r"results.json:1:\d+: .*`steps` must be a whole number"
    ):
        load_run(copy)


def test_an_escape_is_100_in_the_curves_and_they_have_bands(bench, serve, workshop, tmp_path):
    """The gate opens to a click here, and most of the room is left undone."""
    quick = workshop.read_text().replace('["apply, key", "apply, oil"]', "[click]")
    rooms = [tmp_path / "a.yaml", tmp_path / "b.yaml"]
    for room in rooms:
        room.write_text(quick)
    run = bench("base", serve(["no", "click(gate)"]), tasks=rooms, jobs=1)
    assert run.episodes[0]["early_exit_progress"] == run.episodes[0]["progress"] < 20
    page = format_page([run])
    assert 'points="0.0,100.0 500.0,50.0 1000.0,0.0"' in page and "<polygon" in page


def test_the_notes_disclose_how_a_row_was_played(bench, serve, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/room_rules.j2").write_text("Escape.")
    replies = [
        chat("Well", finish_reason="length"),
        chat(None, finish_reason="content_filter"),
        "no",
    ]
    run = bench("base", serve(replies), prompts=tmp_path / "mine", actions="menu", max_steps=4)
    told = ["menu actions", "custom prompts (room_rules)", "Revision 3", "1 of 4 replies cut off"]
    assert all(each in format_table([run]) for each in [*told, "1 of 4 replies refused"])


def test_a_run_that_has_no_episode_yet_names_its_own_mode(bench, serve):
    run = bench("base", serve(["I pass."]), actions="menu", max_tokens_total=1)
    assert (run.episodes, "menu actions" in format_table([run])) == ([], True)


def test_steps_are_written_as_chats(bench, serve, cli, tmp_path):
    mock = serve(["I pass.", *WORKSHOP_SOLUTION])
    bench("base", mock)
    printed = cli("report", "out", "--format", "jsonl").stdout
    written = [cli("report", "out", "--format", "jsonl", "--out", "a.jsonl") for _ in range(2)]
    assert [each.returncode for each in written] == [0, 2]
    assert (tmp_path / "a.jsonl").read_text() == printed
    lines = list(map(json.loads, printed.splitlines()))
    assert [line["messages"][:2] for line in lines] == [r.body["messages"] for r in mock.requests]
    assert lines[2]["messages"][2] == {"role": "assistant", "content": "click(oil)"}
    assert [line["metadata"]["progressed"] for line in lines[:3]] == [False, False, True]


def test_the_command_compares_runs_and_spares_other_files(bench, cli, tmp_path):
    bench("random", out="a")
    bench("random", out="b", seed=1)
    result = cli("report", "a", "b", "--format", "csv")
    assert sorted(row["run"] for row in csv.DictReader(result.stdout.splitlines())) == ["a", "b"]
    assert (tmp_path / "a/report.html").exists()
    assert cli("report", "a", "--out", "workshop.yaml").returncode == 2
    assert "A shed." in (tmp_path / "workshop.yaml").read_text()


@pytest.mark.parametrize(("thinks", "start"), [(True, "Action: "), (False, "")])
def test_the_oracles_examples_answer_as_their_prompts_ask(bench, thinks, start):
    examples = chat_examples([bench("oracle", chain_of_thought=thinks)])
    replies = [example["messages"][2]["content"] for example in examples]
    assert len(replies) == len(WORKSHOP_SOLUTION) and replies[0] == start + WORKSHOP_SOLUTION[0]


def test_rooms_is_said_to_be_no_filter(bench, cli):
    bench("oracle")
    done = cli("report", "out", "--rooms", ".", "--charts", "charts", "--format", "latex")
    assert "--rooms is ignored: it is no filter" in done.stderr and done.returncode == 0
    assert "Wrote 2 charts in charts" in done.stderr and r"\begin{tabular}" in done.stdout
