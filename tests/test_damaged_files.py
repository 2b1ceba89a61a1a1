"""Our own files with a field missing or retyped, or cut short: a message and a way forward."""

import copy
import json
import shutil

import pytest
import yaml

from escape_author import EscapeAuthorError, FileFaultError, generate_room, read_save
from escape_author.agents import (
    Benchmark,
    Price,
    Server,
    Settings,
    chat_examples,
    diagnose_run,
    format_page,
    format_table,
    load_run,
    run_benchmark,
)
from tests.agents.helpers import wanderer
from tests.agents.servers import MockServer
from tests.released.calls import folder_of
from tests.scale import IS_LONG

FILES = folder_of("0.1.0") / "files"

# In the long form, every value is tried at every place.
EACH_PLACE = 11 if IS_LONG else 1
GONE = object()
OTHER_VALUES = (GONE, None, "text", -1, 2.5, float("nan"), True, [], [[]], {}, {"a": 1})


def places(value, place=()):
    """Every field, and the first entry of each list."""
    keys = value if isinstance(value, dict) else range(min(1, len(value)))
    for key in keys:
        yield (*place, key)
        if isinstance(value[key], dict | list):
            yield from places(value[key], (*place, key))


def damaged(data, each_place):
    """Copies with one thing changed. The values take turns, if not all are tried at each place."""
    for number, (*path, last) in enumerate(places(data)):
        for turn in range(each_place):
            holder = changed = copy.deepcopy(data)
            for key in path:
                holder = holder[key]
            holder[last] = OTHER_VALUES[(number * each_place + turn) % len(OTHER_VALUES)]
            if holder[last] is GONE:
                del holder[last]
            yield changed


def refusals(variants, use):
    """The messages of those that are refused. Any other failure is the test's."""
    found = []
    for variant in variants:
        try:
            use(variant)
        except EscapeAuthorError as error:
            found.append(str(error))
    return found


def test_a_save(tmp_path):
    def use(data):
        (tmp_path / "save.json").write_text(json.dumps(data, indent=2))
        read_save(tmp_path / "save.json")

    messages = refusals(
        damaged(json.loads((FILES / "save.json").read_text()), len(OTHER_VALUES)), use
    )
    assert len(messages) > 90 and all("--new" in message for message in messages)
    assert any(
        "save.json:7:12: " in each and "`hints` must be a whole" in each for each in messages
    )


def test_a_pattern_file_and_an_errand_file(tmp_path):
    path = tmp_path / "mine.yaml"

    def generate(data):
        path.write_text(yaml.safe_dump(data))
        generate_room(1, size=2, patterns=[path])

    def bench(data):
        path.write_text(yaml.safe_dump(data))
        benchmark = Benchmark(suite="errands", tasks=[path], agents=["oracle"], runs=1)
        run_benchmark(benchmark, tmp_path / "out", overwrite=True)

    for name, use in (("patterns.yaml", generate), ("errands.yaml", bench)):
        messages = refusals(damaged(yaml.safe_load((FILES / name).read_text()), EACH_PLACE), use)
        assert len(messages) > 10 and all("mine.yaml:" in message for message in messages)


@pytest.fixture
def played(tmp_path):
    """A finished run with a model, hints and a price, and the function that resumes it."""
    server = MockServer(wanderer)
    benchmark = Benchmark(
        tasks=[FILES / "workshop.yaml"],
        agents=["base"],
        models=["m"],
        runs=1,
        settings=Settings(stuck_steps=1, max_steps=6),
        server=Server(server.url),
        prices={"m": Price(1, 2)},
    )

    def resume(**options):
        return run_benchmark(benchmark, tmp_path / "run", **options)

    yield resume(), resume, server
    server.close()


def report(folder):
    run = diagnose_run(load_run(folder), [FILES / "workshop.yaml"])
    return format_table([run]), format_table([run], "json"), format_page([run])


def test_results_json_alone(played, tmp_path):
    def use(data):
        (tmp_path / "results.json").write_text(json.dumps(data))
        report(tmp_path)

    whole = json.loads((played[0].folder / "results.json").read_text())
    messages = refusals(damaged(whole, EACH_PLACE), use)
    assert len(messages) > 50 and all("results.json:1:" in message for message in messages)


@pytest.mark.parametrize("name", ["run.json", "result.json", "journal.jsonl"])
def test_a_file_in_a_runs_folder_never_keeps_it_from_being_reported(played, name, tmp_path):
    run, resume, _ = played
    [path] = run.folder.rglob(name)
    if name == "journal.jsonl":
        (path.parent / "result.json").unlink()
    shutil.copytree(run.folder, tmp_path / "whole")
    lines = path.read_text().splitlines() if name == "journal.jsonl" else [path.read_text()]
    texts = [
        "\n".join([*lines[:number], json.dumps(data), *lines[number + 1 :], ""])
        for number in range(min(3, len(lines)))
        for data in damaged(json.loads(lines[number]), max(1, EACH_PLACE // 3))
    ]

    texts = texts if EACH_PLACE > 1 else texts[:: len(texts) // 8]

    def use(text):
        shutil.rmtree(run.folder)
        shutil.copytree(tmp_path / "whole", run.folder)
        path.write_text(text)
        assert "Benchmark report" in report(run.folder)[2]
        assert len(list(chat_examples([resume()]))) == run.episodes[0]["steps"]

    assert [message for message in refusals(texts, use) if "made otherwise" not in message] == []


@pytest.mark.parametrize("released", [False, True])
def test_a_cut_manifest_is_rebuilt_from_the_results(played, released, tmp_path):
    run, resume, server = played
    if released:
        run = load_run(shutil.copytree(FILES / "finished", tmp_path / "old"))
        same = Benchmark(tasks=[FILES / "workshop.yaml"], agents=["oracle", "explorer"])
        resume = lambda **options: run_benchmark(same, run.folder, **options)  # noqa: E731
    manifest, said, paid = run.folder / "run.json", [], len(server.requests)
    manifest.write_bytes(cut := manifest.read_bytes()[:300])
    assert load_run(run.folder, on_remark=said.append).episodes == run.episodes
    assert resume(on_remark=said.append).episodes == run.episodes
    to_report, to_bench = (each for each in said if "run.json:" in each)
    assert "ends too early" in to_report and ("cannot be checked" in to_bench) == released
    assert manifest.with_name("run.json.damaged").read_bytes() == cut
    assert len(server.requests) == paid and json.loads(manifest.read_text())["planned"]


def test_with_both_files_cut_the_message_says_what_is_left(played):
    for name in ("run.json", "results.json"):
        (played[0].folder / name).write_text('{"version": 1, "sui')
    for use in (played[1], lambda: load_run(played[0].folder)):
        with pytest.raises(FileFaultError, match=r"ends too early .*another --out"):
            use()
