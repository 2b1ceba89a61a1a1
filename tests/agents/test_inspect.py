import json
import math
import re

import pytest

from escape_author import UsageError
from escape_author.agents import load_run
from escape_author.agents.reports.intervals import Sample, estimate, t_quantile
from tests.agents.helpers import PROGRAMS, WORKSHOP_SOLUTION, by_step, played, wanderer
from tests.agents.servers import Request, chat

inspect_ai = pytest.importorskip("inspect_ai")


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """Run the task by its registered name, with a function of the prompt as the model."""
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(answer, options=None, **arguments):
        def generate(messages, tools, tool_choice, config):
            output = answer(Request(0, "", {}, {}, {"user_prompt": messages[-1].text}))
            if isinstance(output, str):
                output = ModelOutput.from_content("mockllm", output)
            output.usage = ModelUsage(input_tokens=9, output_tokens=1, total_tokens=10)
            return output

        model = get_model("mockllm/model", custom_outputs=generate)
        name = "escape_author/rooms"
        [log] = inspect_ai.eval(name, model, task_args=arguments, display="none", **options or {})
        assert log.status == "success", log.error
        return log

    return run


@pytest.mark.parametrize("protocol", ["paper", "walk"])
def test_inspect_and_bench_agree(evaluate, bench, serve, workshop, protocol):
    rooms, settings = [str(workshop), "tutorial"], {"stuck_steps": 3, "protocol": protocol}
    log = evaluate(wanderer, rooms=rooms, **settings)
    run = bench("base", serve(wanderer), tasks=rooms, **settings)
    scored = {sample.id: sample.scores["escape_metrics"].value for sample in log.samples}
    assert {room: (each["steps"], each["hints"]) for room, each in scored.items()} == {
        episode["room"]: (episode["steps"], episode["hints"]) for episode in run.episodes
    }
    assert all(each["hints"] > 0 and each["escaped"] for each in scored.values())


def test_the_challenge_is_sent_as_bench_sends_it(bench, serve, workshop, tmp_path, monkeypatch):
    def model(request):
        answer = function_call("act")
        said = ["Hmm.", *WORKSHOP_SOLUTION][request.number]
        answer.body["choices"][0] |= {"message": {"role": "assistant", "content": said}}
        answer.body["choices"][0] |= {"finish_reason": "stop"}
        return answer

    theirs, ours = serve(model), serve(model)
    arguments = {"rooms": str(workshop), "protocol": "challenge"}
    log = over_http(theirs, tmp_path, monkeypatch, task_args=arguments)
    bench("base", ours, protocol="challenge")
    assert [r.body["messages"] for r in theirs.requests] == [
        r.body["messages"] for r in ours.requests
    ]
    scores = {score.name: score.metrics["mean"].value for score in log.results.scores}
    assert scores["efficiency"] == pytest.approx(10 / 11)


def test_a_games_difficulties_are_one_cluster(evaluate):
    rooms = ["crumbs", "crumbs-easy", "crumbs-hard", "tutorial"]
    log = evaluate(lambda request: "I pass", rooms=rooms, max_steps=2)
    assert [sample.metadata["game"] for sample in log.samples] == ["crumbs"] * 3 + ["tutorial"]
    steps = next(score for score in log.results.scores if score.name == "steps")
    assert (steps.metrics["mean"].value, steps.metrics["stderr"].params) == (2, {"cluster": "game"})


def test_the_difficulty_picks_each_games_variant(evaluate):
    log = evaluate(
        lambda request: "", rooms=["crumbs", "crumbs-easy"], difficulty="hard", max_steps=1
    )
    assert [sample.id for sample in log.samples] == ["crumbs-hard"]


def test_function_calls_schemas_and_cut_off_replies(evaluate, workshop):
    from inspect_ai.model import ModelOutput

    def invalid_steps(output, actions):
        log = evaluate(lambda request: output, rooms=str(workshop), actions=actions, max_steps=1)
        return log.samples[0].scores["escape_metrics"].metadata["invalid_steps"]

    assert invalid_steps(ModelOutput.for_tool_call("m", "click", {"name": "gate"}), "tools") == 0
    assert invalid_steps(json.dumps({"action": {"click": {"name": "gate"}}}), "schema") == 0
    assert invalid_steps(ModelOutput.from_content("m", "So click(gate) or", "max_tokens"), "text")


def test_a_sample_that_a_limit_ends_is_scored_as_unfinished(evaluate, workshop):
    log = evaluate(lambda request: "click(gate)", {"token_limit": 35}, rooms=str(workshop))
    score = log.samples[0].scores["escape_metrics"].value
    assert (score["finished"], score["escaped"], score["steps"]) == (0, 0, 3)


def calling(tool, **arguments):
    from inspect_ai.model import ModelOutput

    return ModelOutput.for_tool_call("m", tool, arguments)


def over_http(mock, tmp_path, monkeypatch, task="escape_author/rooms", **options):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("MOCK_API_KEY", "none")
    options |= {"model_base_url": mock.url, "display": "none"}
    [log] = inspect_ai.eval(task, "openai-api/mock/m", **options)
    assert log.status == "success", log.error
    return log


def function_call(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    call = {"id": "call", "type": "function", "function": function}
    usage = {"prompt_tokens": 9, "completion_tokens": 1, "total_tokens": 10}
    answer = chat(None, usage, "tool_calls", role="assistant", tool_calls=[call])
    answer.body["choices"][0]["index"] = 0
    answer.body |= {"id": "1", "object": "chat.completion", "created": 0, "model": "m"}
    return answer


def test_react_gets_the_steps_and_hints_of_bench(bench, serve, workshop, tmp_path, monkeypatch):
    from inspect_ai.agent import react

    from escape_author.agents.inspect_task import act

    def model(request):
        if "The episode has ended" in request.prompt:
            return function_call("submit", answer="Out.")
        return function_call("act", action=by_step(request.prompt))

    arguments = {"rooms": str(workshop), "stuck_steps": 3, "out": "saved"}
    solver = react(tools=[act()])
    log = over_http(serve(model), tmp_path, monkeypatch, solver=solver, task_args=arguments)
    [ours] = bench("base", serve(lambda request: by_step(request.prompt)), stuck_steps=3).episodes
    [theirs] = load_run(tmp_path / "saved").episodes
    assert played(tmp_path / "saved") == played(tmp_path / "out")
    assert (theirs["hinted"], theirs["harness"]) == (ours["hinted"], "inspect")
    score = log.samples[0].scores["escape_metrics"].value
    assert (score["steps"], score["hints"], score["escaped"]) == (ours["steps"], ours["hints"], 1)
    assert ours["hints"] > 0


def test_react_plays_through_the_mcp_server(bench, serve, workshop, tmp_path, monkeypatch):
    from inspect_ai.agent import react
    from inspect_ai.dataset import Sample
    from inspect_ai.tool import mcp_server_stdio

    def model(request):
        if request.number == 0:
            return function_call("start")
        if json.loads(request.prompt).get("done"):
            return function_call("submit", answer="Out.")
        episode = re.search(r"e[0-9a-f]{10}", json.dumps(request.body["messages"]))[0]
        text = json.loads(request.prompt)["observation"]
        return function_call("act", episode=episode, action=by_step(text))

    arguments = ["mcp", "--bench", str(workshop), "--stuck-steps=3", f"--out={tmp_path}/served"]
    server = mcp_server_stdio(command=str(PROGRAMS / "escape-author"), args=arguments)
    task = inspect_ai.Task([Sample("Escape.")], solver=react(tools=[server]))
    over_http(serve(model), tmp_path, monkeypatch, task)
    bench("base", serve(lambda request: by_step(request.prompt)), stuck_steps=3)
    assert played(tmp_path / "served") == played(tmp_path / "out")


def test_any_solver_is_given_the_tool_and_is_scored(evaluate, workshop):
    from inspect_ai.agent import react
    from inspect_ai.solver import generate

    replies = iter([*(calling("act", action=each) for each in WORKSHOP_SOLUTION), "Done."])
    log = evaluate(lambda request: next(replies), {"solver": generate()}, rooms=str(workshop))
    assert log.samples[0].scores["escape_metrics"].value["escaped"] == 1

    giving_up = calling("submit", answer="No idea.")
    log = evaluate(lambda request: giving_up, {"solver": react()}, rooms=str(workshop), out="o")
    score = log.samples[0].scores["escape_metrics"]
    assert (score.value["finished"], "tools=[act()]" in score.explanation) == (0, True)
    assert [episode["outcome"] for episode in load_run("o").episodes] == ["stuck"]
    with pytest.raises(UsageError, match="max-steps was 4000"):
        evaluate(lambda request: "", rooms=str(workshop), out="o", max_steps=5)


def test_one_games_epochs_have_the_error_that_report_gives(evaluate, workshop):
    def stderr(replies, **options):
        options |= {"epochs": 3, "max_samples": 1}
        log = evaluate(lambda request: next(replies), options, rooms=str(workshop))
        [steps] = [score for score in log.results.scores if score.name == "steps"]
        return steps.metrics["stderr"].value

    replies = [reply for waits in (0, 1, 5) for reply in [*["Hm."] * waits, *WORKSHOP_SOLUTION]]
    reported = estimate(Sample("workshop", "workshop", steps) for steps in (10, 11, 15))
    assert stderr(iter(replies)) == pytest.approx((reported.high - 12) / t_quantile(2))
    assert math.isnan(stderr(iter(WORKSHOP_SOLUTION * 3)))
    assert stderr(iter(WORKSHOP_SOLUTION * 3), temperature=1) == 0


def test_functions_are_sent_as_bench_sends_them(bench, serve, workshop, tmp_path, monkeypatch):
    theirs, ours = (serve([function_call("click", name="gate")]) for _ in range(2))
    settings = {"actions": "tools", "max_steps": 2}
    over_http(theirs, tmp_path, monkeypatch, task_args={"rooms": str(workshop), **settings})
    bench("base", ours, **settings)
    assert [each.body for each in theirs.requests] == [each.body for each in ours.requests]
