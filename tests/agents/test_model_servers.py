"""What real servers do, through real HTTP."""

import itertools
import json
import time

import pytest

from escape_author.agents import Server
from escape_author.engine.errors import UsageError
from tests.agents.helpers import journal
from tests.agents.servers import HANG_UP, Raw, chat, failure

GOOD = "move(Go to the shed)"
AT_ONCE = {"Retry-After": "0"}
KEY = "sk-not-a-real-key-0123456789"

PASSING_FAULTS = {
    **{str(status): failure(status) for status in (408, 409, 429, 500, 503)},
    "hang-up": HANG_UP,
    "cut short": Raw(b'{"choi', headers={"Content-Length": 99, "Connection": "close"}),
    "broken JSON": Raw(b'{"choices": ['),
    "HTML": Raw(b"<html>Sign in</html>", headers={"Content-Type": "text/html"}),
    "a JSON string": Raw(b'"<html>"'),
    "no choices": Raw({"choices": []}),
    "null choices": Raw({"choices": None}),
    "null content": chat(None),
    "an error under 200": Raw({"error": {"message": "upstream is down", "code": 502}}),
}


pytestmark = pytest.mark.usefixtures("short_waits")


@pytest.mark.parametrize("fault", PASSING_FAULTS.values(), ids=PASSING_FAULTS)
def test_a_fault_is_retried_then_an_error_and_never_a_step(bench, serve, fault):
    mock = serve([fault, GOOD, fault, fault, "click(oil)"])
    [episode] = bench("base", mock, retries=1, max_steps=2).episodes
    assert (episode["outcome"], episode["steps"], len(mock.requests)) == ("error", 1, 4)
    assert mock.origin in episode["error"]
    [episode] = bench("base", mock, max_steps=2).episodes
    assert (episode["outcome"], episode["invalid_steps"]) == ("out_of_steps", 0)
    assert len(mock.requests) == 5


@pytest.mark.parametrize(
    "fault", [failure(500), Raw({"prediction": None}), Raw(b"<html>"), HANG_UP]
)
def test_the_predict_server(bench, serve, fault):
    mock = serve([fault, GOOD])
    run = bench("base", mock, url=f"{mock.origin}/predict", retries=1, max_steps=1)
    assert set(mock.requests[1].body) == {"sys_prompt", "user_prompt"}
    assert [step["action"] for step in journal(run.folder)] == [GOOD]


def test_retry_after_is_honoured_up_to_two_minutes(bench, serve):
    mock = serve([failure(429, headers={"Retry-After": wait}) for wait in ("0.3", "3600")])
    started = time.monotonic()
    [episode] = bench("base", mock, retries=5).episodes
    assert time.monotonic() - started > 0.3
    assert len(mock.requests) == 2
    assert "a wait of 3,600 s" in episode["error"]


@pytest.mark.parametrize("path", ["/v1", "/predict"])
def test_the_timeout_is_a_total_deadline(bench, serve, path):
    trickle = (time.sleep(0.02) or b" " for _ in itertools.count())
    mock = serve([Raw(trickle)])
    [episode] = bench("base", mock, url=mock.origin + path, timeout=0.3).episodes
    assert "no whole answer came within 0.3 s" in episode["error"]


def test_a_dead_server_is_not_retried_for_every_episode(bench, serve):
    mock = serve([failure(500)])
    run = bench("base", mock, runs=6, retries=2, jobs=1)
    assert [episode["outcome"] for episode in run.episodes] == ["error"] * 6
    assert len(mock.requests) == 3 * 3 + 3


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (failure(401, f"Incorrect API key provided: {KEY}"), "refused the key"),
        (failure(429, code="insufficient_quota", headers=AT_ONCE), "quota is spent"),
        (failure(404, code="model_not_found"), "no such model"),
    ],
)
def test_a_hopeless_fault_stops_the_run_at_once(bench, serve, fault, cause):
    mock = serve([f"My key is {KEY}", fault])
    run = bench("base", mock, key=KEY, runs=5, jobs=1, retries=3)
    assert cause in run.stopped
    assert (len(mock.requests), len(run.episodes), len(run.unfinished)) == (2, 1, 4)
    assert mock.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    written = "".join(path.read_text() for path in run.folder.rglob("*") if path.is_file())
    assert KEY not in written + run.stopped


@pytest.mark.parametrize(
    ("answer", "action", "reasoning"),
    [
        (chat([{"type": "text", "text": "click("}, {"type": "text", "text": "gate)"}]), True, ""),
        (chat("click(gate)", reasoning="click(drain)"), True, "click(drain)"),
        (chat("<think>hm</think>click(gate)"), True, "hm"),
        (chat("click(gate)</think>No idea."), False, "click(gate)"),
        (chat("<think>click(gate)", finish_reason="length"), False, "click(gate)"),
        (chat(None, reasoning_content="click(gate)"), False, "click(gate)"),
        (chat(None, refusal="I will not."), False, "I will not."),
        (chat("\ud800 \x1b[2J click(gate)"), True, ""),
    ],
)
def test_an_action_in_the_reasoning_is_not_the_answer(bench, serve, answer, action, reasoning):
    run = bench("base", serve([answer]), max_steps=2)
    assert journal(run.folder)[1]["action"] == ("click(gate)" if action else "")
    assert journal(run.folder, "call")[0]["reasoning"] == reasoning


def test_fields_that_a_reasoning_model_refuses_are_left_out(bench, serve):
    def answer(request):
        refused = [name for name in ("temperature", "max_tokens") if name in request.body]
        return failure(400, "Unsupported", param=refused[0]) if refused else GOOD

    mock = serve(answer)
    [episode] = bench("base", mock, max_steps=3, max_reply_tokens=99).episodes
    assert (mock.requests[0].body["temperature"], mock.requests[0].body["max_tokens"]) == (0, 99)
    assert set(mock.requests[-1].body) == {"model", "messages", "max_completion_tokens"}
    assert (len(mock.requests), episode["caveats"]) == (5, ["no-temperature"])


@pytest.mark.parametrize(
    "overflow",
    [
        failure(400, "the request does not fit", type="exceed_context_size_error"),
        failure(400, "too long", code="context_length_exceeded", param="messages"),
        Raw({"detail": "The prompt has 9031 tokens, but the model takes at most 8192"}, 400),
        Raw({"message": "This model's maximum context length is 99; lower max_tokens"}, 400),
    ],
)
def test_context_overflow_shortens_the_memory(bench, serve, overflow):
    mock = serve(lambda request: overflow if request.prompt.count("=>") > 3 else "click(gate)")
    [episode] = bench("base", mock, max_steps=8, max_reply_tokens=9).episodes
    assert [request.prompt.count("=>") for request in mock.requests] == [0, 1, 2, 3, 4, 2, 2, 2, 2]
    assert (episode["steps"], episode["caveats"]) == (8, ["context-overflow"])


def test_overflow_with_no_memory_left_is_an_error_that_is_tried_again(bench, serve):
    mock = serve([GOOD, *[failure(400, code="context_length_exceeded")] * 2, GOOD])
    assert "too long" in bench("base", mock, max_steps=2).episodes[0]["error"]
    assert bench("base", mock, max_steps=2).episodes[0]["outcome"] == "out_of_steps"


@pytest.mark.parametrize(
    ("usage", "caveat"),
    [
        (None, "estimated-tokens"),
        ({"prompt_tokens": 9, "completion_tokens": 1}, "prompt-truncated"),
    ],
)
def test_doubtful_token_counts_are_flagged(bench, serve, usage, caveat):
    [episode] = bench("base", serve([chat(GOOD, usage)]), max_steps=1).episodes
    assert episode["caveats"] == [caveat]
    assert episode["prompt_tokens"] > 0


def test_where_the_key_comes_from(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    here, there = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"
    with pytest.raises(UsageError, match="no model server"):
        Server.find()
    assert Server.find(here) == Server(here, "")
    secret = json.dumps({"api_key": "filed", "base_url": there})
    (tmp_path / "secret.json").write_text(secret, "utf-16")
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
    assert Server.find(here) == Server(here, KEY)
    assert Server.find() == Server(there, "filed")
    assert KEY not in repr(Server.find(here))
    (tmp_path / "secret.json").write_text('{"api_key": oops}')
    with pytest.raises(UsageError, match=r"secret\.json:1:13"):
        Server.find()
