import pytest

from escape_author.agents import Benchmark, Server, Settings, run_benchmark
from tests.agents.helpers import WORKSHOP
from tests.agents.servers import MockServer


@pytest.fixture(autouse=True)
def _no_real_server(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def short_waits(monkeypatch):
    monkeypatch.setattr("escape_author.agents.servers.transport._FIRST_WAIT", 0.001)


@pytest.fixture
def serve():
    """Start a mock server. It answers with a function, or with a list whose last entry repeats."""
    started = []

    def start(answers):
        def from_list(request):
            return answers[min(request.number, len(answers) - 1)]

        started.append(MockServer(answers if callable(answers) else from_list))
        return started[-1]

    yield start
    for server in started:
        server.close()


@pytest.fixture
def workshop(tmp_path):
    path = tmp_path / "workshop.yaml"
    path.write_text(WORKSHOP)
    return path


@pytest.fixture
def bench(tmp_path, workshop):
    """Run one agent, by default once on the workshop. Options go to whatever takes them."""

    def run(agent="base", mock=None, out="out", **options):
        def taken(kind):
            return {n: options.pop(n) for n in kind.__dataclass_fields__ if n in options}

        given = {"runs": 1, "agents": [agent]}
        given["tasks"] = [] if options.get("suite") == "errands" else [workshop]
        if mock:
            server = Server(**{"url": mock.url, "retries": 0, **taken(Server)})
            given |= {"models": ["m"], "server": server}
        benchmark = Benchmark(settings=Settings(**taken(Settings)), **(given | taken(Benchmark)))
        return run_benchmark(benchmark, tmp_path / out, **options)

    return run
