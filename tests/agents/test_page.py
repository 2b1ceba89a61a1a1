"""The HTML report, in a real browser."""

import json
import random

import pytest

from escape_author.agents import load_run, write_page
from tests.agents.helpers import WORKSHOP_SOLUTION
from tests.agents.levers import lever_puller, write_rooms
from tests.agents.servers import chat, failure
from tests.scale import SCALE

expect = pytest.importorskip("playwright.sync_api").expect

ROUNDS = SCALE
HOSTILE = "</script><script>document.title='hacked'</script><img src=x onerror=alert(1)><!--"
VIEW = """() => ({
  open: [...document.querySelectorAll("details[open]")].filter((e) => e.checkVisibility())
    .map((e) => e.dataset.name),
  controls: [...document.querySelectorAll("input, select")].filter((e) => e.checkVisibility())
    .map((e) => e.value),
  list: document.querySelector("#episode-list").innerText,
  panes: [...document.querySelectorAll(".pane:not([hidden])")]
    .map((pane) => [pane.innerText, pane.querySelector(".focus")?.dataset.step]),
})"""


class Report:
    def __init__(self, page):
        self.page = page
        self.left, self.right = page.locator(".pane").first, page.locator(".pane").last
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]")

    def view(self):
        self.settle()
        return self.page.evaluate(VIEW)

    def reopen(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)
        return self.view()

    def open(self, player):
        self.page.locator("#episode-list tbody tr", has_text=player).first.click()

    def click_figure(self, player, heading):
        table = self.page.locator("table", has=self.page.locator(f"th:text-is('{heading}')")).first
        column = table.locator("th").all_inner_texts().index(heading)
        table.locator("tr", has_text=player).locator("td").nth(column).locator("a").click()


@pytest.fixture
def show(open_page):
    def show_(run, **options):
        return Report(open_page(write_page([load_run(run.folder)]), **options))

    return show_


@pytest.fixture
def two_players(bench, serve):
    """A model that crafts in the other order and needs every later hint, and the oracle."""
    script = [*WORKSHOP_SOLUTION[:2], "no", "no", "no", *WORKSHOP_SOLUTION[2:4]]
    script += ["craft(magnet, stick)", "I pass."]

    def answer(request):
        said = script[min(request.number, len(script) - 1)]
        return chat(said, reasoning_content="Zebras!" if request.number == 6 else "Hm.")

    options = {"stuck_steps": 2, "log_prompts": True, "jobs": 1}
    return bench(mock=serve(answer), agents=["base", "oracle"], **options)


def test_replies_stay_text_and_long_runs_are_paged(bench, serve, workshop, show):
    workshop.write_text(workshop.read_text().replace("A bare hall.", json.dumps(HOSTILE)))
    options = {"stuck_steps": -1, "max_steps": 130}
    bench("base", serve([f"{HOSTILE} click(gate)" + " hm" * 100]), models=[HOSTILE], **options)
    replies = [f"Task: {HOSTILE}\nclick(gate)", failure(400, HOSTILE)]
    report = show(bench("escape", serve(replies), **options))
    for player, steps in (("escape", "1–1 of 1"), ("base", "1–100 of 130")):
        report.open(f"{player} on")
        expect(report.left.locator(".range")).to_have_text(steps)
        assert HOSTILE in report.left.locator(".thought").first.inner_text()
        assert HOSTILE in report.left.locator("pre").last.text_content()
        assert report.page.locator("img, main script").count() == 0
    report.left.locator(".next").click()
    expect(report.left.locator(".steps > li")).to_have_count(30)
    assert report.view() == report.reopen(report.page.url)
    assert report.page.title().startswith("Benchmark report") and report.page.logged == []


@pytest.mark.slow
def test_after_random_steps_the_address_reopens_the_same_view(two_players, show):
    report, other, chance = show(two_players), show(two_players), random.Random(4)
    kinds = ["#episode-list a", "td a", "nav a", "#rooms summary", ".pane summary", ".number a"]
    kinds += [".jump", ".find", ".filter", ".moments", ".beside", "#player", "#task", "back"]
    kinds = [kinds[0], *chance.sample(kinds * ROUNDS, ROUNDS * len(kinds))]
    addresses = set()
    for kind in kinds:
        if kind == "back" and len(addresses) > 3:
            report.page.go_back()
        elif count := (found := report.page.locator(f"{kind} >> visible=true")).count():
            control = found.nth(chance.randrange(count))
            if options := control.locator("option").count():
                step = chance.randrange(1, options)
                control.select_option(
                    index=(control.evaluate("e => e.selectedIndex") + step) % options
                )
            elif kind in (".jump", ".find"):
                control.fill(
                    chance.choice(["2", "9", "999"] if kind == ".jump" else ["oil", "a&b"])
                )
                control.press("Enter")
            else:
                control.click()
        addresses.add(report.page.url)
        assert report.view() == other.reopen(report.page.url), (kind, report.page.url)
    for field in ("right=", "left.open=", ".find=", ".show=", "player=", "open=room"):
        assert any(field in address for address in addresses), field


@pytest.mark.slow
def test_the_step_box_and_the_hints_menu_move_the_link_that_is_copied(two_players, show):
    report = show(two_players, permissions=["clipboard-read", "clipboard-write"])
    report.open("base on m")
    report.left.locator(".jump").fill("7")
    report.left.locator(".jump").press("Enter")
    assert "left.step=7" in report.page.url
    report.left.locator(".moments").select_option(index=2)
    report.left.locator(".focus summary", has_text="The exact prompt").click()
    report.left.locator(".copy").click()
    expect(report.left.locator(".copy")).to_have_text("Copied")
    report.reopen(report.page.evaluate("navigator.clipboard.readText()"))
    expect(report.left.locator(".focus .hint").first).to_have_text("Hint: apply(stick, drain)")
    expect(report.left.locator(".focus details[open] pre")).to_be_in_viewport()


@pytest.mark.slow
def test_a_link_names_its_episode_and_outlasts_a_resume(bench, show):
    report = show(bench("random"))
    report.open("random")
    address, before = report.page.url, report.view()["panes"]
    write_page([load_run(bench("oracle").folder)])
    assert report.reopen(address)["list"].index("oracle") < report.view()["list"].index("random")
    expect(report.left.locator("h3")).to_have_text("random · workshop · run 0")
    assert report.view()["panes"][0][0].endswith(before[0][0].split("Later")[1])
    for name, said in [("0.3", "an older report"), ("idle/workshop/0", "has no episode idle")]:
        report.reopen(f"{address.split('#')[0]}#left={name}")
        expect(report.left.locator(".message")).to_contain_text(said)
        expect(report.left.locator(".steps")).to_be_hidden()


@pytest.mark.slow
def test_beside_finds_the_same_moment_and_then_stays(two_players, show):
    report = show(two_players)
    report.open("base on m")
    report.left.locator("li:has(.action:text-is('craft(magnet, stick)')) .number a").click()
    report.left.locator(".beside").select_option(label="oracle, run 0")
    expect(report.right.locator(".focus .action")).to_have_text("craft(stick, magnet)")
    report.left.locator(".number a").nth(1).click()
    expect(report.left.locator(".focus .action")).to_have_text("click(oil)")
    expect(report.right.locator(".focus .action")).to_have_text("craft(stick, magnet)")
    report.reopen(report.page.url.replace("craft%28magnet", "craft%28key"))
    expect(report.right.locator(".message")).to_contain_text(
        "no step and no hint craft(key, stick)"
    )


@pytest.mark.slow
def test_a_figure_opens_the_first_step_that_it_counts_or_says_there_is_none(two_players, show):
    report = show(two_players)
    for heading, part, text in [
        ("Tool hints %", ".focus .hint >> nth=0", "Hint: click(magnet)"),
        ("Key step hints %", ".focus .hint >> nth=0", "Hint: apply(stick, drain)"),
        ("Tool not held", ".focus .tag.hint", "Tool not held"),
        ("Invalid %", ".focus .number", "3"),
    ]:
        report.click_figure("base on m", heading)
        expect(report.left.locator(part)).to_have_text(text)
    report.click_figure("oracle", "Invalid %")
    expect(report.left.locator(".message")).to_have_text(
        "No step of this player counts towards Invalid %."
    )


@pytest.mark.slow
def test_find_looks_in_reasoning_scenes_and_tasks(two_players, bench, serve, show):
    replies = ["click(gate)", "Task: open the portcullis\nTarget: gate", "click(drain)"]
    report = show(two_players)
    report.open("base on m")
    report.left.locator(".find").fill("zebras")
    expect(report.left.locator(".number")).to_have_text(["7"])
    expect(report.left.locator("summary.found")).to_have_text("Reasoning")
    report.left.locator(".find").fill("A bare hall")
    expect(report.left.locator(".number").first).to_have_text("1")
    report = show(bench("escape", serve(replies), max_steps=3, out="tasks"))
    report.open("escape on m")
    report.left.locator(".find").fill("portcullis")
    expect(report.left.locator("summary.found", has_text="Task list")).to_have_count(2)


@pytest.mark.slow
@pytest.mark.parametrize(("actions", "field"), [("tools", "tools"), ("schema", "response_format")])
def test_the_exact_prompt_has_all_that_was_sent(bench, serve, show, actions, field):
    mock = serve([*WORKSHOP_SOLUTION[:1], "no"])
    report = show(bench("base", mock, actions=actions, log_prompts=True, max_steps=3))
    report.open("base on m")
    prompts = report.left.locator("details", has_text="The exact prompt")
    expect(prompts).to_have_count(3)
    for shown, request in zip(prompts.all_text_contents(), mock.requests, strict=True):
        assert all(message["content"] in shown for message in request.body["messages"])
        assert json.dumps(request.body[field], indent=2) in shown and "[temperature]" in shown


@pytest.mark.slow
def test_the_exact_prompt_has_the_chat_as_far_as_it_was_kept(bench, serve, show):
    def answer(request):
        if len(request.body["messages"]) > 8:
            return failure(400, "too long", code="context_length_exceeded")
        return f"<think>So.</think>Try {request.number}: click(gate)"

    mock = serve(answer)
    report = show(bench("base", mock, protocol="challenge", log_prompts=True, max_steps=6))
    report.open("base on m")
    prompts = report.left.locator("details", has_text="The exact prompt").locator("pre")
    expect(prompts).to_have_count(7)
    for shown, request in zip(prompts.all_text_contents(), mock.requests, strict=True):
        sent = (f"[{each['role']}]\n{each['content']}" for each in request.body["messages"])
        assert shown.split("\n\n[temperature]")[0] == "\n\n".join(sent)


@pytest.mark.slow
def test_a_puzzle_that_was_not_reached_is_no_success_and_each_stop_has_its_cause(
    bench, serve, show, tmp_path
):
    """`weak` stops at the red lever, and `able` at the green one after it."""
    options = {"tasks": write_rooms(tmp_path / "halls", ["brg"]), "models": ["weak", "able"]}
    run = bench("base", serve(lever_puller), stuck_steps=1, stuck_behavior="exit", **options)
    report = show(run, viewport={"width": 360, "height": 700})
    rows = report.page.locator("#puzzles tbody tr").all_inner_texts()
    assert [" ".join(row.split()) for row in rows] == [
        "click(lever 2) hall0 · hall Idea not tried 1 of 1 Not reached",
        "click(lever 1) hall0 · hall Idea not tried 0 of 1 1 of 1",
    ]
    stop = report.page.locator("#diagnoses tr", has_text="click(lever 1)")
    stop.get_by_role("link", name="base on weak").click()
    expect(report.left.locator(".focus")).to_contain_text("Stopped: Idea not tried")
    expect(report.left.locator(".focus")).to_contain_text("Next needed: click(lever 1)")

    assert report.page.evaluate("document.documentElement.scrollWidth") == 360
    table = report.page.locator(".scroll").first
    table.scroll_into_view_if_needed()
    assert table.evaluate("table => (table.scrollLeft = 9999, table.scrollLeft)") > 200
    expect(table.get_by_role("link", name="base on weak")).to_be_in_viewport(ratio=1)
    expect(table.locator("th").last).to_be_in_viewport()
