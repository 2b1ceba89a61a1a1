"""The habits of particular services, through real HTTP."""

import json
import threading
import time

import pytest

from escape_author.engine.errors import UsageError
from tests.agents.helpers import WORKSHOP_SOLUTION, journal, scores, wanderer
from tests.agents.servers import Raw, chat, failure

GOOD = "move(Go to the shed)"
BILL = {"prompt_tokens": 1000, "completion_tokens": 10}
CACHE_FULL = failure(500, "Context size has been exceeded.", type="server_error")

pytestmark = pytest.mark.usefixtures("short_waits")


def gemini(status, message, *details):
    error = {"code": status, "message": message, "details": list(details)}
    return Raw(json.dumps([{"error": error}]).encode(), status)


def openrouter(status, **provider_error):
    metadata = {"raw": json.dumps({"error": provider_error}), "provider_name": "Someone"}
    return failure(status, "Provider returned error", code=status, metadata=metadata)


def tool_call(name, /, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return chat(None, BILL, "tool_calls", tool_calls=[{"type": "function", "function": function}])


def test_llama_cpp_with_a_full_cache_is_never_sent_less_memory(bench, serve):
    mock = serve([GOOD, CACHE_FULL])
    [episode] = bench("base", mock, retries=2).episodes
    assert "fewer --jobs" in episode["error"]
    assert len({request.prompt for request in mock.requests[1:]}) == 1 < len(mock.requests[1:])
    assert episode["caveats"] == []


def test_no_score_depends_on_jobs_that_crowd_each_other_out(bench, serve, tmp_path):
    slot, first_four = threading.Lock(), threading.Barrier(4)

    def one_at_a_time(request):
        if request.number < 4:
            first_four.wait(60)
            return CACHE_FULL
        if not slot.acquire(blocking=False):
            return CACHE_FULL
        answer = wanderer(request)
        slot.release()
        return answer

    options = {"runs": 4, "max_steps": 12, "stuck_steps": 3, "retries": 8}
    bench("base", serve(wanderer), "alone", jobs=1, **options)
    bench("base", serve(one_at_a_time), "crowded", jobs=4, **options)
    assert scores(tmp_path / "crowded") == scores(tmp_path / "alone")


REFUSALS = {
    "Azure": failure(400, "The response was filtered", code="content_filter", param="prompt"),
    "OpenRouter": failure(403, "Flagged", metadata={"reasons": ["violence"]}),
    "Gemini": Raw({"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}),
    "OpenAI": failure(400, "Your prompt was flagged as potentially violating our usage policy"),
    "a provider": openrouter(400, message="Filtered", code="content_filter"),
    "the model": chat(None, refusal="I will not click(gate)."),
    "in capitals": chat(None, finish_reason="SAFETY"),
    "midway": chat("click(gate) and then", finish_reason="content_filter"),
}


@pytest.mark.parametrize("refusal", REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_costs_a_step_is_counted_and_stops_nothing(bench, serve, refusal):
    mock = serve([refusal, *WORKSHOP_SOLUTION])
    run = bench("base", mock, retries=3)
    [episode] = run.episodes
    assert (episode["outcome"], episode["steps"], run.stopped) == ("escaped", 11, None)
    assert (episode["refused_replies"], episode["invalid_steps"], len(mock.requests)) == (1, 1, 11)


def test_a_prompt_that_is_rejected_in_unknown_words_is_a_refusal(bench, serve):
    mock = serve(lambda request: failure(400, "Nope") if "step 2." in request.prompt else GOOD)
    [episode] = bench("base", mock, max_steps=3).episodes
    assert (episode["outcome"], episode["refused_replies"]) == ("out_of_steps", 1)


UNREADABLE = {
    "llama.cpp": failure(500, "Failed to parse input at pos 9: the context size is exceeded"),
    "Ollama": failure(500, "error parsing tool call: raw='{', err=unexpected end of input"),
    "OpenAI": failure(500, "The model produced invalid content.", type="model_error"),
    "Gemini": chat(None, finish_reason="function_call_filter: MALFORMED_FUNCTION_CALL"),
}


@pytest.mark.parametrize("answer", UNREADABLE.values(), ids=UNREADABLE)
def test_output_that_the_server_cannot_read_costs_a_step(bench, serve, answer):
    [episode] = bench("base", serve([answer, *WORKSHOP_SOLUTION])).episodes
    assert (episode["outcome"], episode["steps"]) == ("escaped", 11)
    assert "reply-malformed" in episode["caveats"]


@pytest.mark.parametrize("finish", ["MAX_TOKENS", "model_length"])
def test_other_words_for_the_length_limit(bench, serve, finish):
    mock = serve([chat("Perhaps click(gate), or", BILL, finish)])
    [episode] = bench("base", mock, max_steps=1).episodes
    assert (episode["cut_off_replies"], episode["invalid_steps"]) == (1, 1)


def test_an_absurd_bill_and_a_key_as_the_models_name_reach_no_file(bench, serve):
    answer = chat(GOOD, {"prompt_tokens": 10**400})
    answer.body["model"] = "a-long-secret"
    [episode] = bench("base", serve([answer]), max_steps=1, key="a-long-secret").episodes
    assert (episode["served_models"], episode["caveats"]) == (["[key]"], ["estimated-tokens"])


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({}, "Nope)"),
        ({"actions": "schema"}, "may not support --actions schema"),
        ({"reasoning_effort": "high"}, "may not support --reasoning-effort"),
    ],
)
def test_a_server_that_rejects_every_request_stops_the_run(bench, serve, settings, advice):
    run = bench("base", serve([failure(400, "Nope")]), runs=3, jobs=1, **settings)
    assert run.stopped.endswith(advice)
    assert ([episode["steps"] for episode in run.episodes], len(run.unfinished)) == ([0], 2)


def test_openai_out_of_tokens_while_reasoning_is_a_cut_off_reply(bench, serve):
    words = "Could not finish the message because max_tokens or model output limit was reached."
    mock = serve([failure(400, words, param=None), GOOD])
    [episode] = bench("base", mock, max_steps=2, max_reply_tokens=50).episodes
    assert (episode["cut_off_replies"], episode["completion_tokens"]) == (1, 60)
    assert mock.requests[1].body["max_tokens"] == 50
    assert "was cut off" in mock.requests[1].prompt


def test_silence_that_was_paid_for_costs_a_step(bench, serve):
    [episode] = bench("base", serve([chat(None, BILL)]), max_steps=2).episodes
    assert (episode["outcome"], episode["invalid_steps"]) == ("out_of_steps", 2)


LIMITS = {
    "OpenAI": failure(429, "Limit reached on tokens per min (TPM). Please try again in 300ms."),
    "minutes": failure(429, "Please try again in 0m0.3s. Visit us."),
    "Gemini": gemini(429, "You exceeded your current quota", {"retryDelay": "0.3s"}),
    "a provider": openrouter(429, message="Please retry after 0.3 seconds."),
}


@pytest.mark.parametrize("limit", LIMITS.values(), ids=LIMITS)
def test_a_limit_is_waited_out_and_uses_up_no_retries(bench, serve, limit):
    times = []
    mock = serve(lambda request: times.append(time.monotonic()) or [limit, GOOD][request.number])
    assert bench("base", mock, max_steps=1, retries=0).episodes[0]["outcome"] == "out_of_steps"
    assert times[1] - times[0] >= 0.3


def test_all_jobs_wait_together(bench, serve, monkeypatch):
    """The second job is answered only once the first is known to be waiting."""
    times, both_asked, waiting = [], threading.Barrier(2), threading.Event()
    monkeypatch.setattr(
        "escape_author.agents.control.Control.sleep",
        lambda self, seconds: waiting.set() or time.sleep(seconds),
    )

    def answer(request):
        times.append(time.monotonic())
        if request.number < 2:
            both_asked.wait(60)
        if request.number == 0:
            return LIMITS["OpenAI"]
        assert waiting.wait(60)
        return GOOD

    run = bench("base", serve(answer), runs=2, jobs=2, max_steps=2)
    assert run.complete
    assert min(times[2:]) - times[0] >= 0.3


def test_a_limit_that_never_lifts_is_an_error(bench, serve):
    [episode] = bench("base", serve([failure(429, "Try again in 1ms.")])).episodes
    assert (episode["outcome"], episode["error_source"]) == ("error", "server")


def test_a_prompt_over_a_whole_minutes_limit_is_shortened(bench, serve):
    too_large = failure(429, "Request too large for m on tokens per min (TPM): Limit 3000")
    mock = serve(lambda request: too_large if request.prompt.count("=>") > 1 else "click(gate)")
    [episode] = bench("base", mock, max_steps=4).episodes
    assert (episode["steps"], episode["caveats"]) == (4, ["context-overflow"])


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (failure(400, "Your credit balance is too low to access the API."), "quota is spent"),
        (gemini(400, "API key not valid. Please pass a valid API key."), "refused the key"),
        (
            gemini(
                429, "Quota", {"violations": [{"quotaId": "RequestsPerDay"}]}, {"retryDelay": "1s"}
            ),
            "the day's quota",
        ),
        (openrouter(400, message="Your credit balance is too low"), "credit balance"),
        (Raw(b"<html>Blocked by our content filter</html>", 403), "Blocked by"),
    ],
    ids=["Anthropic", "Gemini's key", "Gemini's day", "a provider", "a proxy"],
)
def test_what_waiting_cannot_mend_stops_the_run(bench, serve, fault, cause):
    mock = serve([fault])
    assert cause in bench("base", mock, runs=2, jobs=1, retries=3).stopped
    assert len(mock.requests) == 1


def test_geminis_thinking_tokens_count_against_the_limit(bench, serve):
    mock = serve([chat(GOOD, BILL | {"total_tokens": 3010})])
    assert (
        "6,020 tokens are spent" in bench("base", mock, max_steps=3, max_tokens_total=5000).stopped
    )
    [episode] = bench("base", mock, max_steps=3).episodes
    assert (episode["completion_tokens"], episode["reasoning_tokens"]) == (6030, 6000)


@pytest.mark.parametrize("finish", ["insufficient_system_resource", "aborted"])
def test_a_reply_that_deepseek_gave_up_on_is_a_failed_call(bench, serve, finish):
    run = bench("base", serve([chat("click(gate)", BILL, finish), GOOD]), retries=1, max_steps=1)
    assert [step["action"] for step in journal(run.folder)] == [GOOD]


def test_a_providers_error_is_read_inside_openrouters(bench, serve):
    refused = openrouter(400, message="Unsupported value", param="temperature")
    too_long = openrouter(400, message="prompt is too long: 9000 tokens")
    [episode] = bench("base", serve([refused, GOOD, too_long, GOOD]), max_steps=2).episodes
    assert episode["caveats"] == ["context-overflow", "no-temperature"]


@pytest.mark.parametrize(
    "path", ["/openai/deployments/m", "/openai/deployments/m/chat/completions"]
)
def test_azures_address_keeps_its_query(bench, serve, path):
    mock = serve([GOOD])
    bench("base", mock, url=f"{mock.origin}{path}?api-version=2024-10-21", key="k", max_steps=1)
    [request] = mock.requests
    assert request.path == "/openai/deployments/m/chat/completions"
    assert (request.query, request.headers["api-key"]) == ({"api-version": "2024-10-21"}, "k")


@pytest.mark.parametrize(
    "words", ["System role not supported", "Conversation roles must alternate"]
)
def test_with_no_system_role_the_rules_go_in_the_users_message(bench, serve, words):
    no_system = Raw({"object": "error", "message": words, "param": None, "code": 400}, 400)
    mock = serve(lambda request: no_system if len(request.body["messages"]) > 1 else GOOD)
    [episode] = bench("base", mock, max_steps=2).episodes
    assert (len(mock.requests), episode["caveats"]) == (3, ["no-system-role"])
    assert mock.requests[2].prompt.startswith("You are playing a text escape room")


def test_a_function_call_is_played_even_if_none_was_offered(bench, serve):
    answers = [tool_call("move", exit="Go to the shed"), tool_call("browse", url="x")]
    first, second = journal(bench("base", serve(answers), max_steps=2).folder)
    assert (first["action"], first["outcome"]) == (GOOD, "success")
    assert (second["outcome"], second["said"]) == ("invalid", 'Action: browse(url="x")')


def test_a_function_call_that_the_server_could_not_read_is_still_a_reply(bench, serve):
    garbled = failure(400, "Failed", code="tool_use_failed", failed_generation="click(gate)")
    run = bench("base", serve([garbled]), actions="tools", max_steps=1)
    assert journal(run.folder)[0]["action"] == "click(gate)"


def test_tools_mode_offers_what_is_possible_now(bench, serve):
    answers = [
        tool_call("move", thought="Not click(gate) yet.", exit="Go to the shed"),
        tool_call("click", name="stick"),
        tool_call("click", name="magnet"),
        tool_call("craft", other_tool="magnet", tool="stick"),
    ]
    mock = serve(answers)
    run = bench("base", mock, actions="tools", max_steps=4)
    assert [step["outcome"] for step in journal(run.folder)] == ["success"] * 4
    first, *_, last = ([tool["function"] for tool in each.body["tools"]] for each in mock.requests)
    assert [function["name"] for function in first] == ["click", "move", "input"]
    assert [function["name"] for function in last] == ["click", "move", "craft"]
    assert first[0]["parameters"]["properties"]["name"]["enum"] == ["gate", "drain"]
    assert (run.episodes[0]["actions"], run.settings["actions"]) == ("tools", "tools")


def test_schema_mode_admits_the_valid_actions_and_no_others(bench, serve):
    import jsonschema

    def said(**action):
        return {"thought": "Hm.", "action": action}

    mock = serve([json.dumps(said(input={"text": 'a "b"', "item": "gate"}))])
    run = bench("base", mock, actions="schema", max_steps=1)
    assert journal(run.folder)[0]["action"] == 'input(a "b", gate)'
    schema = mock.requests[0].body["response_format"]["json_schema"]["schema"]
    admits = jsonschema.Draft202012Validator(schema).is_valid
    assert admits(said(move={"exit": "Go to the shed"})) and admits(said(click={"name": "gate"}))
    assert not admits(said(click={"name": "oil"}))
    assert not admits(said(apply={"tool": "oil", "item": "gate"}))


def test_menu_mode_lists_calls_even_under_a_template_without_them(bench, serve, tmp_path):
    (tmp_path / "base_step.j2").write_text("{{ step }} {{ view.scene }} {{ destinations }}")
    mock = serve([GOOD])
    [episode] = bench("base", mock, actions="menu", prompts=tmp_path, max_steps=1).episodes
    assert mock.requests[0].prompt.startswith("1 hall {'Go to the shed': 'shed'}")
    assert mock.requests[0].prompt.endswith(f"\nclick(gate)\nclick(drain)\n{GOOD}")
    assert episode["custom_prompts"] == ["base_step"]


def test_an_errand_by_function_calls(bench, serve):
    def answer(request):
        if "=>" in request.prompt:
            return tool_call("halt", answer="")
        return tool_call("make_dir", path=request.prompt.split('"')[1])

    run = bench("base", serve(answer), suite="errands", tasks=["create-directory"], actions="tools")
    assert run.episodes[0]["score"] == 1.5


def test_further_request_fields_are_sent(bench, serve):
    mock = serve([GOOD])
    extra = {"top_k": 3, "temperature": None}
    options = {"reasoning_effort": "low", "sampling_seed": 7, "extra_request": extra}
    bench("base", mock, runs=2, jobs=1, max_steps=1, **options)
    sent = [{n: v for n, v in each.body.items() if n != "messages"} for each in mock.requests]
    assert sent == [
        {"model": "m", "reasoning_effort": "low", "top_k": 3, "seed": n} for n in (7, 8)
    ]
    with pytest.raises(UsageError, match="takes only the prompt"):
        bench("base", mock, url=f"{mock.origin}/predict", **options)


def test_a_run_records_where_it_came_from(bench, serve):
    details = {"prompt_tokens_details": {"cached_tokens": 600}, "total_tokens": 1010}
    answer = chat(GOOD, BILL | details | {"completion_tokens_details": {"reasoning_tokens": 4}})
    answer.body["model"] = "m-2026-01"
    mock = serve([answer])
    run = bench("base", mock, max_steps=2, url=mock.url.replace("//", "//me:hunter2hunter2@"))
    recorded = {
        "revision": 3,
        "host": f"127.0.0.1:{mock.server_port}",
        "served_models": ["m-2026-01"],
        "cached_tokens": 1200,
        "reasoning_tokens": 8,
        "completion_tokens": 20,
        "custom_prompts": [],
    }
    assert run.episodes[0].items() >= recorded.items()
    assert run.episodes[0]["package_version"][0].isdigit()


SEARCH_FAULTS = {
    "blocked": (
        "search-web",
        Raw({"results": [], "unresponsive_engines": [["a", "CAPTCHA"]]}),
        "CAPTCHA",
    ),
    "no JSON": ("search-web", Raw(b"<html>Forbidden</html>", 403), "json in search.formats"),
    "wiki error": (
        "search-wikipedia",
        Raw({"error": {"code": "readapidenied", "info": "Log in"}}),
        "Log in",
    ),
    "throttled": ("search-wikipedia", Raw(b"Too many requests", 429), "give --contact"),
}


@pytest.mark.parametrize(("errand", "fault", "cause"), SEARCH_FAULTS.values(), ids=SEARCH_FAULTS)
def test_a_failed_search_is_an_error_and_not_the_agents_score(bench, serve, errand, fault, cause):
    mock = serve([fault])
    urls = {"mediawiki_url": mock.origin, "searxng_url": mock.origin}
    [episode] = bench("oracle", suite="errands", tasks=[errand], **urls).episodes
    assert (episode["outcome"], episode["error_source"]) == ("error", "server")
    assert cause in episode["error"]


def test_searches_name_the_users_contact(bench, serve):
    mock = serve([Raw({"query": {"search": []}})])
    options = {"mediawiki_url": mock.origin, "contact": "me@example.org"}
    bench("oracle", suite="errands", tasks=["search-wikipedia"], **options)
    assert mock.requests[0].headers["User-Agent"].endswith(" (me@example.org)")
