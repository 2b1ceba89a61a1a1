"""The challenge protocol, its floor, its rewards and its reports."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from escape_author import UsageError, generate_room, load_room, parse_room, with_playtests
from escape_author.agents import (
    Benchmark,
    Episode,
    RoomEnvironment,
    ServedRun,
    Settings,
    chat_examples,
    forecast,
    format_page,
    format_table,
    load_experiment,
    load_run,
    run_benchmark,
    write_charts,
)
from escape_author.author.play.saves import fingerprint
from escape_author.engine.files import Source
from tests.agents.helpers import (
    WORKSHOP_SOLUTION,
    by_step,
    by_step_in_a_chat,
    journal,
    played,
    wanderer,
)
from tests.agents.servers import chat, failure

CHALLENGE = Settings(protocol="challenge")
LEVERS = """
version: 2
counters: {level: {max: 3}}
scenes:
- name: lock
  desc: The water stands at $level.
  items:
  - {name: red lever, desc: Red., transitions: {wait_for: click, trigger: "add, level, 2"}}
  - {name: blue lever, desc: Blue., transitions: {wait_for: click, trigger: "add, level, -1"}}
  - {name: grey lever, desc: Grey., transitions: {wait_for: click, trigger: "add, level, 1"}}
  - name: gate
    desc: It opens at two.
    neg_reward: The water holds it shut.
    transitions: {wait_for: click, requires: "count, level = 2", ending: out}
"""
SAFE = """
- name: hall
  desc: A hall.
  scene_relations: {In: study}
  items:
  - item: {name: safe, states: [{desc: Shut., transitions: [
      {wait_for: ["input, 4711"], reward: GAME END}]}]}
- name: study
  desc: A study.
  scene_relations: {Out: hall}
  items:
  - item: {name: note, states: [{CLUE}]}
"""
IN_SIGHT, IN_A_REPLY = "desc: It says 4711.", "desc: Folded., neg_reward: It says 4711."
READ = ["move(In)", "click(note)", "move(Out)"]


def finished(episode, actions):
    for action in actions:
        episode.step(action)
    return episode


@pytest.mark.parametrize(("wasted", "efficiency"), [(0, 1), (10, 0.5), (30, 0.25), (31, 0)])
def test_efficiency_and_the_step_limit(bench, serve, wasted, efficiency):
    mock = serve(["Hmm."] * wasted + WORKSHOP_SOLUTION)
    [episode] = bench("base", mock, protocol="challenge").episodes
    assert (episode["efficiency"], episode["hints"]) == (efficiency, 0)
    assert episode["outcome"] == ("escaped" if efficiency else "out_of_steps")
    assert episode["steps"] == min(wasted + 10, 40)
    assert "This is step 1 of at most 40." in mock.requests[0].prompt


def test_no_word_of_what_an_item_needs(workshop):
    replies = [
        finished(Episode(workshop, settings), [*WORKSHOP_SOLUTION[:2], "move(Go to the hall)"])
        .step("apply(oil, drain)")
        .reply
        for settings in (Settings(), CHALLENGE)
    ]
    assert "does need a tool" in replies[0]
    assert replies[1] == "Nothing happens."


def test_the_route_sees_its_clues_and_tries_each_control():
    safe = Episode(parse_room(SAFE.replace("CLUE", IN_A_REPLY)), CHALLENGE)
    assert finished(safe, ["input(4711, safe)"]).metrics["efficiency"] == 1
    assert safe.metrics["shortest"] == 4
    levers = Episode(parse_room(LEVERS), CHALLENGE)
    assert (levers.metrics["shortest"], levers.metrics["step_limit"]) == (2 + 2 * 2, 24)
    tries = ["click(grey lever)", "click(blue lever)", "click(red lever)", "click(gate)"]
    assert finished(levers, tries).metrics["efficiency"] == 1


def test_a_run_keeps_the_route_that_it_began_with(bench, tmp_path):
    bench("oracle", protocol="challenge")
    manifest = tmp_path / "out/run.json"
    data = json.loads(manifest.read_text())
    data["tasks"]["workshop"]["shortest"] = 12
    manifest.write_text(json.dumps(data))
    assert bench("idle", protocol="challenge").episodes[0]["steps"] == 48


def test_settings_that_contradict_it_are_refused():
    with pytest.raises(UsageError, match="gives no hints"):
        Settings(protocol="challenge", stuck_steps=5)
    with pytest.raises(UsageError, match="not for errands"):
        Benchmark(suite="errands", settings=CHALLENGE)
    with pytest.raises(UsageError, match="or all, not some"):
        Settings(memory="some")
    assert (Settings().memory, CHALLENGE.memory) == (10, "all")


@pytest.mark.parametrize(
    ("agent", "options"),
    [
        ("base", {"protocol": "challenge"}),
        ("escape", {"protocol": "challenge"}),
        ("base", {"protocol": "challenge", "actions": "tools"}),
        ("base", {"protocol": "challenge", "actions": "schema"}),
        ("base", {"memory": "all", "stuck_steps": 3, "max_steps": 30}),
    ],
)
def test_each_request_extends_the_one_before(bench, serve, tmp_path, agent, options):
    def answer(request):
        return f"<think>So.</think>{WORKSHOP_SOLUTION[request.number % 7]}"

    mock = serve(answer)
    bench(agent, mock, **options)
    assert len(mock.requests) > 15
    for one, other in pairwise(mock.requests):
        *earlier, reply, _ = other.body["messages"]
        assert earlier == one.body["messages"]
        assert reply == {"role": "assistant", "content": WORKSHOP_SOLUTION[one.number % 7]}
        assert other.body | {"messages": 0} == one.body | {"messages": 0}
    told = "".join(message["content"] for message in mock.requests[-1].body["messages"])
    for number, step in enumerate(journal(tmp_path)[:15], 1):
        assert told.count(f"Step {number}: {step['action']} => {step['reply']}") == 1


def test_a_chat_tells_only_what_has_changed_in_a_scene(workshop):
    levers = finished(Episode(parse_room(LEVERS), CHALLENGE), ["click(grey lever)"])
    assert "The water stands at 1.\nAll else is as it was." in levers.prompt.user
    assert "Red." not in levers.prompt.user
    assert "are as they were" in finished(levers, ["click(gate)"]).prompt.user
    episode = Episode(workshop, CHALLENGE)
    for action in WORKSHOP_SOLUTION[:3]:  # A move, and tools that leave the scene
        assert episode.observation.text in episode.prompt.user
        episode.step(action)


def test_a_chat_resumes_and_is_that_of_an_episode(bench, serve, workshop):
    bench(
        "base", serve(lambda r: wanderer(r) if r.number < 9 else failure(500)), protocol="challenge"
    )
    mock = serve(wanderer)
    run = bench("base", mock, protocol="challenge")
    assert len(mock.requests[0].body["messages"]) == 2 + 2 * 9
    [example] = chat_examples([run])
    assert example["messages"][:-1] == mock.requests[-1].body["messages"]
    assert example["metadata"]["exact_prompt"]
    episode = finished(
        Episode(workshop, CHALLENGE), (m["content"] for m in example["messages"][2:-1:2])
    )
    assert episode.prompt.messages == example["messages"][:-1]


def test_a_chat_goes_to_servers_that_take_no_system_role_or_no_messages(bench, serve):
    def picky(request):
        has_system = request.body["messages"][0]["role"] == "system"
        return failure(400, "System role not supported") if has_system else "click(gate)"

    mock, plain = serve(picky), serve(["click(gate)"])
    bench("base", mock, protocol="challenge", max_steps=3)
    first, _, last = (request.body["messages"] for request in mock.requests[1:])
    assert (last[:1], len(last)) == (first, 5)
    bench("base", plain, "plain", url=f"{plain.origin}/predict", protocol="challenge", max_steps=3)
    assert plain.requests[2].prompt.startswith(f"{plain.requests[1].prompt}\n\nYou answered: click")


@pytest.mark.parametrize(
    ("clue", "memory", "longest", "missing"),
    [
        (IN_SIGHT, 10, 99, "memory"),
        (IN_A_REPLY, 10, 99, "idea"),
        (IN_A_REPLY, 9, 99, "memory"),
        (IN_SIGHT, "all", 99, "idea"),
        (IN_SIGHT, "all", 12, "memory"),
    ],
)
def test_a_clue_that_left_the_prompt_is_no_lack_of_an_idea(
    bench, serve, tmp_path, clue, memory, longest, missing
):
    room, script = tmp_path / "safe.yaml", iter(READ)
    room.write_text(SAFE.replace("CLUE", clue))

    def answer(request):
        if len(request.body["messages"]) > longest:
            return failure(400, "too long", code="context_length_exceeded")
        return next(script, "I pass.")

    options = {"protocol": "challenge", "memory": memory, "max_steps": 11, "tasks": [room]}
    [episode] = bench("base", serve(answer), **options).episodes
    assert (episode["steps"], episode["stopped_at"]["missing"]) == (11, missing)
    assert ("memory_cuts" in episode) == (longest == 12)


def test_it_is_served_and_resumed_with_the_steps_of_bench(bench, serve, workshop, tmp_path):
    ours = bench("base", serve(by_step_in_a_chat), protocol="challenge")
    benchmark, turn = Benchmark(tasks=[workshop], agents=["a"], settings=CHALLENGE), {}
    while not turn.get("done"):
        with ServedRun(benchmark, tmp_path / "served") as served:
            turn = served.start()
            name = turn["episode"]
            for _ in range(15):
                if not turn.get("done"):
                    turn = served.act(name, by_step(turn["observation"]))
    theirs = load_run(tmp_path / "served")
    assert played(theirs.folder) == played(ours.folder)
    assert theirs.episodes[0]["efficiency"] == ours.episodes[0]["efficiency"]


def test_rows_rank_by_efficiency_with_a_curve_by_tier(serve, tmp_path):
    for tier, seed in [(1, 0), (1, 1), (2, 0)]:
        made = generate_room(seed, tier=tier, split="test")
        (tmp_path / made.file_name).write_text(made.text)
    (tmp_path / "tiers.yml").write_text(
        f"version: 1\nrooms: {json.dumps([p.name for p in tmp_path.glob('*.yaml')])}\n"
        "settings: {protocol: challenge}\n"
        "variants: {still: {agent: idle, settings: {memory: 3}}, best: {agent: oracle}}\n"
    )
    run = run_benchmark(load_experiment(tmp_path / "tiers.yml"), tmp_path / "out")
    report = json.loads(format_table([run], "json"))
    rows = {row["label"]: row for row in report["rows"]}
    assert [(name, row["rank"]) for name, row in rows.items()] == [("best", 1), ("still", 2)]
    assert [row["metrics"]["efficiency"]["mean"] for row in rows.values()] == [1, 0]
    assert [floor["agent"] for floor in report["floors"]] == ["heuristic"]
    assert "four times" in report["method"]
    assert "Tier 1" in format_table([run]).partition("Efficiency by tier")[2]
    assert "Efficiency: Efficiency by tier" in format_page([run])
    assert "efficiency-by-tier.svg" in [path.name for path in write_charts([run], tmp_path / "svg")]


def test_the_forecast_holds_a_growing_chat(bench, serve, workshop, tmp_path):
    benchmark = Benchmark(
        tasks=[workshop], agents=["base"], models=["m"], runs=1, settings=CHALLENGE
    )
    [player] = forecast(benchmark, tmp_path / "new/out").players

    def answer(request):
        size = sum(len(message["content"]) for message in request.body["messages"])
        return chat("word " * 40, {"prompt_tokens": size // 4, "completion_tokens": 40})

    mock = serve(answer)
    bench("base", mock, protocol="challenge", max_tokens_total=10_000)
    [piloted] = forecast(benchmark, tmp_path / "out").players
    [episode] = bench("base", mock, protocol="challenge").episodes
    assert player.calls.most == episode["calls"] == 40
    assert piloted.tokens.least < episode["prompt_tokens"] < piloted.tokens.most
    assert piloted.tokens.most < player.tokens.most / 2


def test_the_floor_of_a_new_run_outplays_that_of_an_earlier_one(bench, serve, tmp_path):
    room = tmp_path / "sum.yaml"
    room.write_text(SAFE.replace("CLUE", "desc: From 4800 take 089."))
    floors = [
        bench("base", serve(["no"]), f"r{n}", tasks=[room], revision=n).tasks["sum"]["floor"]
        for n in (2, 3)
    ]
    assert [(each["agent"], each["hints"]) for each in floors] == [
        ("explorer", 1),
        ("heuristic", 0),
    ]
    assert "explorer (floor)" in format_table([load_run(tmp_path / "r2")])


def test_the_floor_works_a_mechanism_by_trying_each_position(bench, tmp_path):
    (tmp_path / "levers.yaml").write_text(LEVERS.replace("level = 2", "level = 1"))
    [episode] = bench("heuristic", tasks=[tmp_path / "levers.yaml"], protocol="challenge").episodes
    assert episode["outcome"] == "escaped"


def test_the_efficiency_reward_pays_for_fewer_steps(workshop):
    def reward(wasted, *settings, **options):
        episode = Episode(workshop, *settings, **options)
        return finished(episode, ["Hmm."] * wasted + WORKSHOP_SOLUTION).reward

    assert [reward(0), reward(30)] == [1, 1]
    assert [reward(0, reward="efficiency"), reward(30, reward="efficiency")] == [1, 0.625]
    assert [reward(10, CHALLENGE), reward(10, CHALLENGE, reward="escape")] == [0.75, 1]
    with pytest.raises(UsageError, match="escape or efficiency"):
        Episode(workshop, reward="speed")


def test_gymnasium_has_the_protocol_and_a_curriculum(workshop):
    gymnasium = pytest.importorskip("gymnasium")
    name = "escape_author.agents.gym:EscapeRoom-v1"
    env = gymnasium.make(name, rooms=workshop, protocol="challenge")
    texts = [env.reset()[0]]
    steps = [env.step(action) for action in ["Hmm."] * 10 + WORKSHOP_SOLUTION]
    assert all(b.startswith(a) for a, b in pairwise(texts + [step[0] for step in steps]))
    assert (sum(step[1] for step in steps), steps[-1][4]["efficiency"]) == (
        pytest.approx(0.75),
        0.5,
    )
    env = gymnasium.make(name, tier=1)
    rooms = [env.reset(seed=0, options=each)[1]["room"] for each in (None, {"tier": 2}, None)]
    assert ["train-tier1" in rooms[0], "train-tier2" in rooms[1]] == [True, True]
    assert rooms[1] == rooms[2]


def test_a_tier_gives_one_room_in_an_episode_and_in_trl():
    episode = Episode.of_tier(1, 5)
    assert episode.observation.text in RoomEnvironment(settings=CHALLENGE).reset(seed=5, tier=1)


def record(room, name, *events):
    data = {
        "format": "escape-author-save",
        "version": 1,
        "room": room.address,
        "room_sha256": fingerprint(room),
        "steps": [],
    }
    data |= {"won": False, "hints": 0}
    timed = [{"at": at, **event} for at, event in enumerate(events)]
    return Source(name, json.dumps(data | {"id": name, "events": timed}))


def test_playtests_stand_as_a_row(bench, workshop):
    room, remarks = load_room(workshop), []
    steps = [{"kind": "action", "action": a, "outcome": "success"} for a in WORKSHOP_SOLUTION]
    hint = {"kind": "hint", "action": WORKSHOP_SOLUTION[6], "strength": 1}
    sources = [
        record(room, "undid", *steps[:6], {"kind": "undo", "to": 0}, *steps),
        record(room, "hinted", *steps[:6], hint, hint, *steps[6:]),
        record(room, "left", *steps[:2]),
        record(parse_room(LEVERS), "other", steps[0] | {"action": "click(red lever)"}),
        Source("broken", "{"),
    ]
    run = with_playtests(bench("oracle", protocol="challenge"), sources, [workshop], remarks.append)
    people = [(e["outcome"], e["steps"], e["efficiency"]) for e in run.episodes[1:]]
    assert people == [("escaped", 16, 0.625), ("stuck", 6, 0), ("stuck", 2, 0)]
    assert ["other" in remarks[0], "broken" in remarks[1]] == [True, True]
    _, row = json.loads(format_table([run], "json"))["rows"]
    assert (row["label"], row["rank"]) == ("people via playtest", 2)
    assert "people via playtest/workshop/2" in format_page([run])
    paper = with_playtests(bench("oracle", out="paper"), sources[1:2], [workshop])
    assert [paper.episodes[1][name] for name in ("outcome", "steps", "hints")] == ["escaped", 10, 1]
    variants = replace(paper, variants=(replace(bench("oracle", out="paper"), variant="best"),))
    assert "people" in format_table([with_playtests(variants, sources[:1], [workshop])])
