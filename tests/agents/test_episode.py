"""The public episode, and what it tells an agent."""

import pytest

from escape_author import parse_room
from escape_author.agents import Episode, Settings
from escape_author.agents.rooms.task import room_verbs
from escape_author.agents.runs.conversations import step_messages
from escape_author.agents.runs.journal import read_journal
from escape_author.engine.errors import UsageError
from tests.agents.helpers import wanderer
from tests.agents.servers import Request

VERBS = room_verbs(can_examine=False)
VAULT = """
- name: vault
  desc: Dark.
  scene_relations: {Go through: study}
  items:
  - item: {name: safe, states: [{desc: "It says 42.", neg_reward: It clunks., transitions: [
      {wait_for: ["input, 42"], reward: GAME END}]}]}
  - item: {name: crate, states: [{desc: Nailed., transitions: [{wait_for: ["apply, bar"]}]}]}
  tools:
  - tool: {name: bar, states: [{desc: Iron., apply_to: [crate]}]}
  - tool: {name: pen, states: [{desc: Blue.}]}
- {name: study, desc: Bare.}
"""


def replies(actions, **settings):
    episode = Episode(parse_room(VAULT), Settings(**settings))
    return [episode.step(action).reply for action in actions]


@pytest.mark.parametrize("protocol", ["paper", "walk"])
def test_a_harness_gets_the_prompts_and_scores_of_bench(bench, serve, workshop, protocol):
    settings = {"stuck_steps": 4, "protocol": protocol}
    mock = serve(wanderer)
    [result] = bench("base", mock, **settings).episodes
    episode, sent = Episode(workshop, Settings(**settings)), []
    while not episode.done:
        sent.append(episode.prompt.messages)
        episode.step(wanderer(Request(0, "", {}, {}, {"messages": sent[-1]})))
    assert sent == [request.body["messages"] for request in mock.requests]
    assert episode.metrics["hints"] > 0
    for hint in result["hinted"]:
        del hint["missing"]  # The runner adds the diagnosis afterwards.
    assert all(result[name] == value for name, value in episode.metrics.items() if name != "curve")
    with pytest.raises(UsageError, match="the episode is over: escaped"):
        episode.step("click(gate)")


def test_an_agent_is_told_that_an_item_needs_a_tool_or_a_code():
    wrong = ["input(1, safe)", "apply(pen, safe)", "apply(pen, crate)", "input(1, crate)"]
    tried = ["click(pen)", *wrong, "click(bar)", "apply(bar, crate)", "apply(pen, crate)"]
    told = replies(tried)
    assert told[1:5] + told[-1:] == [
        "Nothing happens. It clunks. 'safe' does need a code, but not that one.",
        "Nothing happens. It clunks.",
        "Nothing happens. 'crate' does need a tool, but not that one as it is.",
        "Nothing happens.",
        "Nothing happens.",
    ]


def test_the_prompt_has_destinations_the_steps_number_and_no_placeholder():
    episode = Episode(parse_room(VAULT), Settings(memory=1))
    prompts = []
    for _ in range(3):
        episode.step("I pass")
        prompts.append(episode.prompt)
    assert len({prompt.user for prompt in prompts}) == 3
    assert "'Go through' leads to 'study'" in episode.observation.text
    assert episode.observation.text.endswith("This is step 4.")
    assert episode.observation.destinations == {"Go through": "study"}
    assert "EXIT" not in prompts[-1].system + prompts[-1].user


def test_a_failed_craft_does_not_say_that_two_tools_are_unrelated():
    tried = ["click(bar)", "click(pen)", "craft(bar, pen)"]
    assert replies(tried)[-1].endswith("you can still use each on something.")
    assert replies(tried, revision=2)[-1] == "Those two do not go together."


def test_revision_1_keeps_its_wording():
    tried = {
        "input(1, safe)": "No luck. It clunks.",
        "click(crate)": "Nothing happens.",
        "move(safe)": "There is no way out of here called 'safe'.",
        "apply(bar, crate)": "Your bag holds nothing called 'bar'.",
        "apply(bar, Pen)": "'pen' is a tool. Click it to pick it up.",
        "click(bar)": "You put 'bar' in your bag.",
        "click(BAR)": "Nothing called 'BAR' is within your reach.",
        "craft(bar, safe)": "Your bag holds nothing called 'safe'.",
        "craft(bar, bar)": "Those two do not go together.",
        "apply(bar,crate)": "That did something.",
        "move(Go through)": "You are now at: study.",
        "hm": "That is not an action. The actions are move(EXIT), click(THING), "
        "apply(TOOL, ITEM), input(TEXT, ITEM) and craft(TOOL, TOOL).",
    }
    assert replies(tried, revision=1) == list(tried.values())


def test_the_memory_can_be_shortened_until_none_is_left(workshop):
    episode = Episode(workshop)
    for _ in range(5):
        episode.step("click(gate)")
    lengths = [episode.prompt.user.count("=>")]
    while episode.shorten():
        lengths.append(episode.prompt.user.count("=>"))
    assert lengths == [5, 2, 1, 0]


@pytest.mark.parametrize(("agent", "logged"), [("base", False), ("escape", True)])
def test_each_steps_messages_can_be_had_from_the_journal(bench, serve, agent, logged):
    mock = serve(wanderer)
    run = bench(agent, mock, stuck_steps=4, max_steps=40, log_prompts=logged)
    [path] = run.folder.rglob("journal.jsonl")
    steps = list(step_messages(read_journal(path.parent), Settings(**run.settings), VERBS, {}))
    sent = [request.body["messages"] for request in mock.requests]
    assert len(steps) > 20
    assert all(step.exact and step.messages[:-1] in sent for step in steps)


def test_the_oracles_play_can_serve_as_examples(bench, workshop):
    [path] = bench("oracle").folder.rglob("journal.jsonl")
    steps = list(step_messages(read_journal(path.parent), Settings(), VERBS, {}))
    episode = Episode(workshop)
    for step in steps:
        assert step.messages[:-1] == episode.prompt.messages
        episode.step(step.messages[-1]["content"])
    assert episode.metrics["outcome"] == "escaped"
    assert not any(step.exact for step in steps)
