import csv
import json
import shutil

import pytest

from escape_author.agents import format_page, format_table, load_run, write_page
from escape_author.engine.errors import FileFaultError
from tests.agents.helpers import WORKSHOP_SOLUTION
from tests.agents.servers import chat, failure

HOSTILE = "</script><script>document.title='hacked'</script><img src=x onerror=alert(1)><!--"
QUIET_BROWSER = "--disable-gpu --disable-quic --no-first-run --disable-background-networking"
QUIET_BROWSER += " --disable-component-update --disable-sync"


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


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_in_a_browser_replies_stay_text_and_long_runs_are_paged(bench, serve, workshop, tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    workshop.write_text(workshop.read_text().replace("A bare hall.", json.dumps(HOSTILE)))
    options = {"stuck_steps": -1, "max_steps": 130}
    bench("base", serve([f"{HOSTILE} click(gate)" + " hm" * 100]), models=[HOSTILE], **options)
    folder = bench(
        "escape", serve([f"Task: {HOSTILE}\nclick(gate)", failure(400, HOSTILE)]), **options
    ).folder
    (tmp_path / "page.html").write_text(format_page([load_run(folder)]), "utf-8")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=shutil.which("chromium"), args=QUIET_BROWSER.split()
        )
        page, trouble = browser.new_page(), []
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.goto((tmp_path / "page.html").as_uri())
        left, right = page.locator(".pane").all()
        for player, steps in (("escape", "1–1 of 1"), ("base", "1–100 of 130")):
            page.locator("#episode-list tbody tr", has_text=f"{player} on").click()
            playwright.expect(left.locator(".range")).to_have_text(steps)
            assert HOSTILE in left.locator(".thought").first.inner_text()
            assert HOSTILE in left.locator("pre").last.text_content()
            assert page.locator("img, main script").count() == 0
        left.locator(".next").click()
        assert left.locator(".steps > li").count() == 30
        assert page.title().startswith("Benchmark report")

        logged = {"stuck_steps": 2, "log_prompts": True, "out": "hinted"}
        mock = serve([*WORKSHOP_SOLUTION[:3], "I pass."])
        folder = bench(mock=mock, agents=["base", "oracle"], **logged).folder
        page.goto(write_page([load_run(folder)]).as_uri())
        page.locator("#puzzles tr", has_text="apply(stick, drain)").locator("a").click()
        playwright.expect(left.locator(".focus .hint").first).to_have_text(
            "Hint: apply(stick, drain)"
        )
        step = int(left.locator(".focus .number").inner_text())
        sent = left.locator(".focus details", has_text="The exact prompt").text_content()
        assert any(r.prompt in sent and f"step {step}" in r.prompt.lower() for r in mock.requests)
        left.locator(".beside").select_option(label="oracle, run 0")
        playwright.expect(right.locator(".focus .action")).to_have_text("apply(stick, drain)")
        page.locator("#diagnoses a[href$='missing_tool']").nth(1).click()
        playwright.expect(left.locator(".focus .tag.hint")).to_have_text("Tool not held")
        assert right.is_hidden() and trouble == []
        browser.close()
