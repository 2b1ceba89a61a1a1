import os
from contextlib import closing

import pytest

from escape_author.agents import format_table
from escape_author.agents.errands.calls import last_call
from escape_author.agents.errands.folder import ErrandFolder, RefusedError
from escape_author.engine.errors import FileFaultError
from tests.agents.helpers import journal
from tests.agents.servers import Raw, failure

NOTE = """\
version: 1
errands:
- name: note
  steps: 3
  prompt: Write hello to note.txt.
  before: {keep.txt: kept}
  after: {note.txt: hello}
  solution: ['write_file("note.txt", "hello")', halt()]
"""
WRITE = 'write_file("note.txt", "hello\\n")'


@pytest.fixture
def note(tmp_path):
    (tmp_path / "note.yaml").write_text(NOTE)
    return tmp_path / "note.yaml"


def test_the_oracle_has_full_marks(bench):
    run = bench("oracle", suite="errands", runs=None)
    assert [episode["score"] for episode in run.episodes] == [1.5] * 75
    assert "112.5 of 112.5" in format_table([run])


@pytest.mark.parametrize("claim", ['halt("Done!")', "It is done.", "halt()"])
def test_claiming_to_be_done_scores_nothing(bench, serve, claim):
    run = bench("base", serve([claim]), suite="errands", max_steps=2)
    assert [episode["score"] for episode in run.episodes] == [0] * 15


def test_repeating_the_errand_back_scores_nothing(bench, serve):
    mock = serve(lambda request: "halt('" + request.prompt.splitlines()[0] + "')")
    run = bench("base", mock, suite="errands")
    assert [(episode["halted"], episode["score"]) for episode in run.episodes] == [(True, 0)] * 15


@pytest.mark.parametrize(
    ("replies", "outcome", "score", "success"),
    [
        ([WRITE, "halt()"], "escaped", 1.5, True),
        (["list_dir()", WRITE, "halt()"], "escaped", 1, True),
        ([WRITE], "out_of_steps", 0, True),
        (['write_file("note.txt", "bye")', "halt()"], "stuck", 0, False),
        ([WRITE, "delete_file(keep.txt)", "halt()"], "stuck", 0, False),
        ([WRITE, failure(500)], "error", 0, True),
    ],
)
def test_scores(bench, serve, note, replies, outcome, score, success):
    [episode] = bench("base", serve(replies), suite="errands", tasks=[note]).episodes
    assert (episode["outcome"], episode["score"], episode["success"]) == (outcome, score, success)


def test_errands_vary_with_the_run_and_seed_but_not_the_agent(bench):
    def prompts(out, agent, **options):
        folder = bench(agent, out=out, suite="errands", tasks=["copy-file"], **options).folder
        return [sight["scene"] for sight in journal(folder, "sight")]

    first = prompts("a", "oracle", runs=3)
    assert first == prompts("b", "random", runs=3)
    assert len({*first, *prompts("c", "oracle", seed=1)}) == 4


def test_an_errand_resumes_with_its_folder_as_it_was(bench, serve, note):
    mock = serve([WRITE, failure(500), "halt()"])
    outcomes = [bench("base", mock, suite="errands", tasks=[note]).episodes[0] for _ in range(2)]
    assert [episode["score"] for episode in outcomes] == [0, 1.5]
    assert len(mock.requests) == 3


def test_file_actions_stay_inside_the_folder(tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "diary").write_text("private")
    with closing(ErrandFolder()) as folder:
        folder.write_file("sub/mine", "text")
        (folder.root / "to-folder").symlink_to(outside)
        (folder.root / "to-file").symlink_to(outside / "diary")
        (folder.root / "to-nothing").symlink_to(outside / "new")
        os.link(outside / "diary", folder.root / "hard")
        upwards = os.path.relpath(outside, folder.root)
        paths = ["to-file", "to-nothing", "hard", "sub\\..\\x", "a\0b"]
        for place in (upwards, f"sub/../{upwards}", str(outside), "to-folder"):
            paths += [place, f"{place}/diary", f"{place}/new"]
        for path in paths:
            calls = [(verb, path) for verb in ("list_dir", "read_file", "make_dir")]
            calls += [("delete_file", path), ("delete_dir", path), ("write_file", path, "x")]
            for verb in ("copy_file", "move"):
                calls += [(verb, path, "taken"), (verb, "sub/mine", path)]
            for verb, *arguments in calls:
                with pytest.raises(RefusedError):
                    getattr(folder, verb)(*arguments)
        with pytest.raises(RefusedError):
            folder.delete_dir("./")
        assert "private" not in folder.tree().values()
    assert [(path.name, path.read_text()) for path in outside.iterdir()] == [("diary", "private")]
    assert not folder.root.exists()


def test_searches_on_mediawiki_and_searxng(bench, serve):
    def answer(request):
        query = request.query
        if request.path == "/search":
            return Raw({"results": [{"title": f'All about "{query["q"]}"', "content": "..."}]})
        if "srsearch" in query:
            hit = {"title": f"{query['srsearch']} (landmark)", "snippet": "<span>A</span> &amp; B"}
            return Raw({"query": {"search": [hit]}})
        page = {"title": query["titles"], "extract": "The whole introduction."}
        return Raw({"query": {"pages": {"1": page}}} if request.number < 3 else {})

    mock = serve(answer)
    urls = {"mediawiki_url": f"{mock.origin}/w/api.php", "searxng_url": mock.origin}
    tasks = ["search-web", "search-wikipedia", "look-up-and-write"]
    run = bench("oracle", suite="errands", tasks=tasks, **urls)
    assert [episode["score"] for episode in run.episodes] == [1.5] * 3
    assert {request.query["format"] for request in mock.requests} == {"json"}
    replies = "\n".join(step["reply"] for step in journal(run.folder))
    assert all(text in replies for text in ("All about", "The whole introduction.", "A & B"))


def test_a_search_server_that_fails_is_an_error(bench, serve):
    mock = serve([Raw(b"Forbidden", 403)])
    run = bench("oracle", suite="errands", tasks=["search-web"], searxng_url=mock.origin)
    assert (run.episodes[0]["outcome"], run.episodes[0]["steps"]) == ("error", 0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("after:", "aftr:", "7:3: 'aftr' is not a key of an errand .*'after'"),
        ("Write hello", "Write $greeting", "5:11: there is no variable 'greeting'"),
        ("keep.txt", "../keep.txt", "6:12: .* not a relative path"),
        ("steps: 3", "steps: many", "4:10: `steps` must be a whole number"),
        ('"hello")', '"hullo")', "3:3: .* 'note.txt' holds the wrong text"),
        (", halt()", "", "does not end in halt"),
        ("version: 1", "version: 2", "newer escape-author"),
    ],
)
def test_a_faulty_errand_is_refused_with_its_place(bench, note, old, new, message):
    note.write_text(NOTE.replace(old, new))
    with pytest.raises(FileFaultError, match=message):
        bench("oracle", suite="errands", tasks=[note])


@pytest.mark.parametrize(
    ("reply", "call"),
    [
        (
            'First list_dir(.), then Write_File("a b", "x, (y)\\n")',
            ("write_file", "a b", "x, (y)\n"),
        ),
        ("write_file(a.txt, one, two (three))", ("write_file", "a.txt", "one, two (three)")),
        ("write_file(text='it\\'s', path='a')", ("write_file", "a", "it's")),
        ('write_file("a", "call halt() later")', ("write_file", "a", "call halt() later")),
        ("halt(x=1)", ("halt", "x=1")),
        ("halt( )", ("halt", "")),
        ('move("only one")', None),
        ('halt("a", "b")', None),
        ('halt("' * 5000, None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_reading_an_errand_action(reply, call):
    found = last_call(reply)
    assert (found and (found.verb, *found.arguments)) == call
