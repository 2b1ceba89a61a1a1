"""Settings that a server hides, ignores or bills for, through real HTTP."""

import json
import sys

import pytest

from escape_author.agents import Episode, Price
from escape_author.agents.players import program
from escape_author.agents.runs.prices import parse_prices
from tests.agents.helpers import journal
from tests.agents.servers import chat, failure

GOOD = "move(Go to the shed)"
BILL = {"prompt_tokens": 1000, "completion_tokens": 10}
THOUGHT_THROUGH = "The gate first.</think>Action: click(gate)"
MUSING = "One way is\nAction: click(drain)\nbut then"
CUT_OFF = chat(MUSING, BILL, "length")


def actions(folder):
    return [step["action"] for step in journal(folder)]


def call_of(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return chat(None, BILL, "tool_calls", tool_calls=[{"type": "function", "function": function}])


@pytest.mark.parametrize(
    ("first", "revision", "second"),
    [
        (THOUGHT_THROUGH, 3, ""),
        (THOUGHT_THROUGH, 2, "click(drain)"),
        (f"<think>{THOUGHT_THROUGH}", 3, "click(drain)"),
    ],
)
def test_a_cut_off_thought_without_its_tag(bench, serve, tmp_path, first, revision, second):
    answered = chat(f"Hm.</think>{MUSING}", BILL, "length")
    bench("base", serve([first, CUT_OFF, answered]), max_steps=3, revision=revision)
    assert actions(tmp_path) == ["click(gate)", second, "click(drain)"]


def test_untagged_reasoning_is_remembered_across_episodes_and_sessions(bench, serve, tmp_path):
    bench("base", serve([THOUGHT_THROUGH, failure(401)]), max_steps=2)
    bench("base", serve([CUT_OFF]), max_steps=2)
    bench("base", serve([CUT_OFF]), max_steps=2, runs=2)
    assert actions(tmp_path) == ["click(gate)", "", "", ""]
    assert journal(tmp_path, "call")[1]["reasoning"] == MUSING


def test_an_episode_knows_untagged_reasoning_too(workshop):
    episode = Episode(workshop)
    assert episode.step(MUSING, cut_off=True).action == "click(drain)"
    episode.step(THOUGHT_THROUGH)
    assert episode.step(MUSING, cut_off=True).action == ""


@pytest.mark.parametrize(
    "written",
    [{"prompt_tokens_details": {"cache_write_tokens": 800}}, {"cache_creation_input_tokens": 800}],
)
def test_cache_writes_count_towards_the_limit_on_cost(bench, serve, written):
    mock, prices = serve([chat("click(gate)", BILL | written)]), parse_prices(["m=1000/0/1/6000"])
    assert "10.00 is spent" in bench("base", mock, prices=prices, max_cost=9).stopped
    assert len(mock.requests) == 2
    remarks = []
    options = {"prices": {"m": Price(1, 1)}, "max_steps": 2, "on_remark": remarks.append}
    assert bench("base", mock, "other", **options).episodes[0]["cache_write_tokens"] == 1600
    assert sum("cache_write" in remark for remark in remarks) == 1


FITTING = json.dumps({"thought": "Hm.", "action": {"click": {"name": "gate"}}})
REASONED = chat(GOOD, BILL | {"completion_tokens_details": {"reasoning_tokens": 4}})


@pytest.mark.parametrize(
    ("options", "answer", "caveats"),
    [
        ({"actions": "schema"}, FITTING, []),
        ({"actions": "schema"}, f"```json\n{FITTING}\n```", ["schema-ignored"]),
        ({"actions": "schema"}, FITTING.replace("gate", "moon"), ["schema-ignored"]),
        ({"actions": "schema"}, chat(FITTING[:9], BILL, "length"), ["reply-cut-off"]),
        ({"actions": "tools"}, call_of("click", name="gate"), []),
        ({"actions": "tools"}, GOOD, ["tool-choice-ignored"]),
        ({"reasoning_effort": "high"}, REASONED, []),
        ({"reasoning_effort": "high"}, GOOD, ["effort-ignored"]),
        ({"reasoning_effort": "none"}, REASONED, ["effort-ignored"]),
        ({"reasoning_effort": "none"}, GOOD, []),
    ],
)
def test_a_field_that_the_replies_disobey_is_noted(bench, serve, options, answer, caveats):
    assert bench("base", serve([answer]), max_steps=1, **options).episodes[0]["caveats"] == caveats


class AskingTwice:
    def __init__(self, briefing):
        self.model = briefing.model

    def act(self, observation):
        return self.model.ask("", "What now?")


@pytest.mark.parametrize(("second", "caveats"), [(GOOD, []), ("click(oil)", ["seed-ignored"])])
def test_a_seed_that_gives_two_replies_is_noted(bench, serve, second, caveats):
    agent = "tests.agents.test_server_settings:AskingTwice"
    run = bench(agent, serve([GOOD, second]), max_steps=2, sampling_seed=1)
    assert run.episodes[0]["caveats"] == caveats


def test_a_field_for_which_openrouter_has_no_endpoint_is_dropped(bench, serve):
    refusal = failure(404, "No endpoints found that support the provided 'tool_choice' value.")
    mock = serve(lambda r: refusal if "tool_choice" in r.body else call_of("click", name="gate"))
    [episode] = bench("base", mock, actions="tools", max_steps=2).episodes
    assert (episode["caveats"], episode["invalid_steps"]) == (["no-tool-choice"], 0)


RESPONSES_ONLY = "This model is only supported in v1/responses and not in v1/chat/completions."


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (failure(404, "No endpoints found that support tool use."), "not support --actions tools"),
        (failure(404, RESPONSES_ONLY, param="model"), "only through another API"),
        (failure(400, RESPONSES_ONLY), "only through another API"),
        (failure(404, "No endpoints found for m."), "no such model"),
    ],
)
def test_a_404_is_given_its_true_cause(bench, serve, refusal, cause):
    assert cause in bench("base", serve([refusal]), actions="tools").stopped


@pytest.mark.parametrize("mode", ["tools", "schema"])
def test_the_journal_has_each_requests_fields_when_they_change(bench, serve, tmp_path, mode):
    mock = serve(["click(gate)", GOOD])
    bench("base", mock, actions=mode, max_steps=3, sampling_seed=5)
    first, _, third = (
        {name: value for name, value in each.body.items() if name not in ("model", "messages")}
        for each in mock.requests
    )
    assert [call.get("request") for call in journal(tmp_path, "call")] == [first, None, third]


def test_a_quoted_windows_path_loses_its_quotes(monkeypatch):
    found = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(program.shutil, "which", lambda word: found.append(word) or word)
    program.code_of(r'cmd:"C:\Program Files\node.exe" C:\O' + r"'Hara\agent")
    assert found == [r"C:\Program Files\node.exe"]
