import json

import pytest

from tests.agents.helpers import wanderer
from tests.agents.servers import Request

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
