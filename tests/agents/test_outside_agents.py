import os
import re
import shlex
import sys
import textwrap

import pytest

from escape_author.agents.examples import relay
from escape_author.engine.errors import UsageError
from tests.agents.helpers import WORKSHOP_SOLUTION, journal, wait_until
from tests.agents.servers import chat, failure

PLANNER = "escape_author.agents.examples.planner:Planner"
RELAY = "cmd:" + shlex.join([sys.executable, "-I", relay.__file__])


@pytest.fixture
def program(tmp_path):
    def write(code):
        (tmp_path / "program.py").write_text(f"import os, sys, time\n{textwrap.dedent(code)}")
        return "cmd:" + shlex.join([sys.executable, "-S", str(tmp_path / "program.py")])

    return write


@pytest.fixture
def agent_class(tmp_path, monkeypatch):
    def write(body):
        (tmp_path / "my_agent.py").write_text(
            "import os, time\nfrom escape_author.agents import Travel\n"
            "class Mine:\n def __init__(self, briefing): self.briefing = briefing\n"
            f" def act(self, observation): {body}\n"
        )
        monkeypatch.syspath_prepend(tmp_path)
        return "my_agent:Mine"

    yield write
    sys.modules.pop("my_agent", None)


def follows_a_plan(plan):
    def answer(request):
        if task := re.search(r"Your task now: (.*)", request.prompt):
            return task[1]
        return "\n".join(f"{n}. {step}" for n, step in enumerate(plan(request.prompt), 1))

    return answer


def test_the_planner_example_works_through_its_queue(bench, serve):
    mock = serve(follows_a_plan(lambda prompt: WORKSHOP_SOLUTION))
    run = bench(PLANNER, mock)
    assert (run.episodes[0]["outcome"], run.episodes[0]["calls"]) == ("escaped", 11)
    assert [len(step["tasks"]) for step in journal(run.folder)] == list(range(10, 0, -1))


def test_the_planner_example_on_an_errand(bench, serve):
    mock = serve(follows_a_plan(lambda p: [f"make_dir({p.split(chr(34))[1]})", "halt()"]))
    run = bench(PLANNER, mock, suite="errands", tasks=["create-directory"])
    assert run.episodes[0]["score"] == 1.5


def test_the_program_example_with_and_without_a_model(bench, serve):
    assert bench(RELAY, out="alone", stuck_steps=3).episodes[0]["outcome"] == "escaped"
    mock = serve([*WORKSHOP_SOLUTION[:4], failure(500), *WORKSHOP_SOLUTION[4:]])
    assert [bench(RELAY, mock).episodes[0]["outcome"] for _ in range(2)] == ["error", "escaped"]
    assert len(mock.requests) == 11
    errand = bench(RELAY, serve(["halt()"]), "errand", suite="errands", tasks=["read-file"])
    assert (errand.episodes[0]["halted"], errand.episodes[0]["calls"]) == (True, 1)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("time.sleep(600)", "gave no answer within 0.5 s"),
        ("sys.exit('out of cheese')", "exited with status 1: out of cheese"),
        ("print('hello'); time.sleep(600)", "printed hello, not a JSON object"),
        ("print('{\"action\": 7}')", "not a JSON object with"),
        ("while True: sys.stdout.buffer.write(b'\\xff' * 65536)", "not a JSON object"),
        ('while True: print(\'{"travel": "hall"}\')', "keeps asking to travel"),
        ('print(\'{"ask": {"user": "?"}}\')', "the run has none"),
    ],
)
def test_a_bad_program_costs_only_its_own_episode(bench, program, code, message):
    timeout = 0.5 if "no answer" in message else 60
    bad, good = bench(agents=[program(code), "oracle"], agent_timeout=timeout).episodes
    assert (bad["outcome"], good["outcome"]) == ("error", "escaped")
    assert (message in bad["error"], bad["error_source"]) == (True, "agent")


def test_a_dying_program_does_not_put_the_key_in_the_results(bench, program, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-a-real-key")
    [episode] = bench(program("sys.exit('bad key ' + os.environ['OPENAI_API_KEY'])")).episodes
    assert episode["error"].endswith("bad key [key]")


def test_what_a_program_started_ends_with_it(bench, program, tmp_path):
    os.mkfifo(tmp_path / "alive")
    pipe = os.open(tmp_path / "alive", os.O_RDONLY | os.O_NONBLOCK)
    code = f"held = open({str(tmp_path / 'alive')!r}, 'w')\nos.fork() or time.sleep(600)\nprint(0)"
    assert "printed 0" in bench(program(code)).episodes[0]["error"]

    def all_writers_are_gone():
        try:
            return os.read(pipe, 1) == b""
        except BlockingIOError:
            return False

    wait_until(all_writers_are_gone, 20)
    os.close(pipe)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("1 / 0", r"raised ZeroDivisionError.*my_agent.py, line 5"),
        ("raise SystemExit(4)", "raised SystemExit"),
        ("return 42", "returned 42"),
        ("time.sleep(3)", "gave no answer"),
    ],
)
def test_a_bad_class_costs_only_its_own_episode(bench, agent_class, body, message):
    timeout = 0.2 if "no answer" in message else 60
    bad, good = bench(agents=[agent_class(body), "oracle"], agent_timeout=timeout).episodes
    assert re.search(message, bad["error"])
    assert (bad["error_source"], good["outcome"]) == ("agent", "escaped")


def test_a_class_that_passes_on_a_cut_off_reply_plays_no_musing(bench, serve, agent_class):
    agent = agent_class("return self.briefing.model.ask('', observation.text)")
    mock = serve([chat("Maybe click(gate), or", finish_reason="length"), failure(500)])
    run = bench(agent, mock)
    assert (journal(run.folder)[0]["action"], run.episodes[0]["error_source"]) == ("", "server")


def test_an_agent_cannot_travel_to_a_scene_it_has_not_seen(bench, agent_class):
    body = (
        "self.n = getattr(self, 'n', 0) + 1; return Travel('shed') if self.n % 2 else 'click(oil)'"
    )
    assert bench(agent_class(body), max_steps=3).episodes[0]["progress"] == 0


def test_an_agent_that_plays_otherwise_on_resume_is_not_given_stale_answers(
    bench, serve, agent_class
):
    agent = agent_class("return self.briefing.model.ask('', os.urandom(8).hex())")
    mock = serve(["click(gate)", failure(500), "click(drain)"])
    bench(agent, mock, max_steps=2)
    folder = bench(agent, mock, max_steps=2).folder
    assert [step["action"] for step in journal(folder)] == ["click(drain)"] * 2
    assert "click(gate)" in next(folder.rglob("set-aside.jsonl")).read_text()


def test_changed_code_is_not_mixed_into_a_run(bench, program):
    bench(program('print(\'{"action": "click(gate)"}\')'), max_steps=1)
    with pytest.raises(UsageError, match="the code of the agent cmd:"):
        bench(program('print(\'{"action": "click(drain)"}\')'), max_steps=1)


@pytest.mark.parametrize("agent", ["no_such_module:X", "json:loads", "cmd:", "cmd:no-such-program"])
def test_an_agent_that_cannot_be_had_is_refused_at_the_start(bench, agent):
    with pytest.raises(UsageError):
        bench(agent)
