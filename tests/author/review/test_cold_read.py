"""The cold read, against a mock server."""

import json
import re
from pathlib import Path

import pytest

from escape_author import (
    Config,
    cold_read,
    format_cold_read,
    lint_text,
    parse_room,
    review,
)
from escape_author.agents import Price, Server
from tests.agents.conftest import _no_real_server, serve  # noqa: F401
from tests.agents.servers import failure

SAMPLE = Path(__file__).with_name("sample.yaml")


def subject(request):
    return request.prompt.rpartition("Work on: ")[2].strip("'")


def read(mock, room, **options):
    found = review(room, config=Config())
    return cold_read(found, "m", server=Server(mock.url, retries=0), **options), found


def test_answers_are_played_and_wrong_ideas_are_ready_to_paste(serve):  # noqa: F811
    replies = {
        "lever": ["I would rather not."] * 4,
        "cat": ["Not apply(tent peg, cat).\n**Answer:**\n- `apply(Tripe, cat)`"] * 4,
        "safe": [
            'Answer: input("1931", safe)',
            "Answer:\ninput(12: #4, safe)\ninput(1931, safe)",
            "Answer: input(12: #4, safe)",
            "input(1931, safe)",
        ],
        "gate": ["Answer: apply(spoon, gate)"] * 4,
    }
    mock = serve(lambda request: replies[subject(request)].pop())
    result, found = read(mock, SAMPLE, tries=4, price=Price(1, 100))
    assert [(p.title, p.found, p.unreadable) for p in result.puzzles] == [
        ("lever", 0, 4),
        ("cat", 4, 0),
        ("safe", 2, 0),
        ("gate", 0, 0),
    ]
    assert (result.calls, result.cost, result.error) == (16, pytest.approx(0.032), None)
    text = format_cold_read(result, found)
    assert "a model's reading" in text
    [block] = re.findall(r"# safe, line 10\n(replies:\n.*)", text)
    assert block.endswith("# 2 times")
    pasted = "".join(f"      {line}\n" for line in block.replace('""', "No.").splitlines())
    room = SAMPLE.read_text().replace("      neg_reward:", pasted + "      neg_reward:")
    assert lint_text(room, config=Config()) == []
    assert parse_room(room).item_named["safe"].states[0].replies[0].argument == "12: #4"


def test_a_prompt_holds_no_text_that_the_player_cannot_have_seen(serve):  # noqa: F811
    """The puzzles come in a chain, and each is listed with the texts that are behind it."""
    after = {
        "lever": ["It is down.", "The lever moves", "Half a pound.", "tripe"],
        "cat": ["It is washing.", "It eats."],
        "safe": ["1931", "It is open.", "The bolts draw back.", "iron key", "The last thing"],
        "gate": ["You are out.", "the lane", "You drink.", "poisoned", "Ask the rug."],
    }
    text = SAMPLE.read_text().replace("clues:", "hints: Ask the rug.\n        clues:")
    mock = serve(["Answer: click(rug)"])
    read(mock, parse_room(text), tries=1)
    prompts = {subject(each): json.dumps(each.body["messages"]) for each in mock.requests}
    assert prompts.keys() == after.keys()
    for number, name in enumerate(after):
        later = [each for texts in [*after.values()][number:] for each in texts]
        earlier = [each for texts in [*after.values()][:number] for each in texts]
        assert [each for each in later if each in prompts[name]] == []
        assert [each for each in earlier if each not in prompts[name]] == []
    assert "nineteen thirty-one" in prompts["safe"]


def test_a_clue_that_shows_on_a_click_is_in_the_prompt(serve):  # noqa: F811
    mock = serve(["Answer: click(stool)"])
    read(mock, SAMPLE.with_name("careful.yaml"), tries=1)
    [prompt] = (each.prompt for each in mock.requests if subject(each) == "bird box")
    assert "the robin comes before the wren" in prompt


@pytest.mark.parametrize(("turns", "expected"), [(3, 0), (4, 1), (5, 0)])
def test_a_mechanism_counts_as_found_only_if_it_is_left_right(serve, turns, expected):  # noqa: F811
    room = parse_room("""
        version: 2
        counters: {hour: {max: 5, wraps: true}}
        scenes:
        - name: vault
          desc: It opens at four.
          items:
          - name: dial
            desc: It shows $hour.
            transitions: {wait_for: click, trigger: "add, hour, 1"}
          - name: door
            desc: Steel.
            transitions: {wait_for: click, requires: "count, hour = 4", ending: out}
    """)
    result, _ = read(serve(["Answer:" + "\nclick(dial)" * turns]), room, tries=1)
    assert {each.title: each.found for each in result.puzzles}["dial"] == expected


def test_what_was_paid_for_is_kept_when_the_server_fails(serve):  # noqa: F811
    mock = serve(lambda r: "Answer: click(lever)" if subject(r) == "lever" else failure(401))
    result, _ = read(mock, SAMPLE, tries=4)
    assert (result.puzzles[0].title, len(result.not_asked)) == ("lever", 3)
    assert result.puzzles[0].found
    assert result.error


def test_the_command(cli, serve):  # noqa: F811
    mock = serve(["Answer: click(lever)"])
    options = "--model", "m", "--base-url", mock.url, "--tries", "2", "--price", "m=1/2"
    dry = cli("review", SAMPLE, *options, "--dry-run")
    assert (dry.returncode, mock.requests) == (0, [])
    assert "8 calls" in dry.stdout
    data = json.loads(cli("review", SAMPLE, *options, "--format", "json").stdout)["cold_read"]
    assert (data["label"], data["calls"], data["puzzles"][0]["found"]) == (
        "a model's reading",
        8,
        2,
    )
    assert cli("review", SAMPLE, "--dry-run").returncode == 2
