import csv
import json
import random
import shutil

import pytest

from escape_author.agents import format_page, format_table, load_run
from escape_author.agents.reports.intervals import Sample, estimate, t_quantile
from escape_author.engine.errors import FileFaultError
from tests.agents.helpers import WORKSHOP_SOLUTION
from tests.agents.servers import failure

HOSTILE = "</script><script>document.title='hacked'</script><img src=x onerror=alert(1)><!--"
QUIET_BROWSER = "--disable-gpu --disable-quic --no-first-run --disable-background-networking"
QUIET_BROWSER += " --disable-component-update --disable-sync"


def rows_of(*runs, **options):
    return list(csv.DictReader(format_table(runs, "csv", **options).splitlines()))


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (2, 4.303), (11, 2.201), (120, 1.980)])
def test_t_matches_the_tables(freedom, t):
    assert t_quantile(freedom) == pytest.approx(t, abs=0.001)


def test_more_runs_and_variants_of_the_same_games_do_not_narrow_the_interval():
    once = [Sample(game, game, value) for game, value in zip("abc", (10, 12, 14), strict=True)]
    repeated = [s._replace(room=s.room + level) for s in once for level in "xyz"] * 5
    assert estimate(once)[:3] == pytest.approx((12, 12 - 4.968, 12 + 4.968), abs=0.001)
    assert estimate(repeated)[:3] == pytest.approx(estimate(once)[:3])
    assert estimate(once[:1])[1:3] == (None, None)


def test_intervals_cover_the_true_mean_95_times_in_100():
    chance = random.Random(1)
    covered = 0
    for _ in range(1000):
        games = {str(game): chance.gauss(100, 10) for game in range(6)}
        samples = [Sample(g, g, chance.gauss(level, 3)) for g, level in games.items() for _ in "12"]
        found = estimate(samples)
        covered += found.low < 100 < found.high
    assert 930 < covered < 970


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
        for row, steps in ((1, "1–1 of 1"), (0, "1–100 of 130")):
            page.locator("#episode-list tbody tr").nth(row).click()
            playwright.expect(page.locator("#range")).to_have_text(steps)
            assert HOSTILE in page.locator("#steps .thought").first.inner_text()
            assert HOSTILE in page.locator("#steps pre").last.text_content()
            assert page.locator("img, main script").count() == 0
        page.click("#next")
        assert page.locator("#steps > li").count() == 30
        assert page.title().startswith("Benchmark report")
        assert trouble == []
        browser.close()
