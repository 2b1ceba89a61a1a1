import json

import pytest

from escape_author import Game, generate_chain, next_hint, read_chain, replay
from escape_author.engine.solver.clue_tracker import Notebook
from escape_author.engine.solver.plan.planner import find_plan
from tests.engine.design.fixtures import LIGHTHOUSE, VAULT, lighthouse, vault
from tests.reference.rooms import (
    chain_of,
    follow_hints,
    follow_with_clues,
    item,
    on,
    scene,
    start,
    tool,
)


def steps(hints):
    return [str(hint.action) for hint in hints if hint.action.verb != "move"]


@pytest.mark.parametrize("wrong", [[], ["click(high bell)", "click(low bell)", "click(low bell)"]])
def test_the_bells_take_three_presses_though_the_chain_has_thirteen(wrong):
    played = (LIGHTHOUSE.parent / "before-the-bells.txt").read_text().splitlines() + wrong
    chain = read_chain(LIGHTHOUSE.parent / "reference" / "key_log_lighthouse.txt")
    hints = follow_with_clues(lighthouse(), played, chain)
    presses = [f"click({name} bell)" for name in ("low", "high", "middle")]
    assert [step for step in steps(hints) if "bell" in step] == presses[bool(wrong) :]
    assert len(hints) == len(find_plan(Notebook.of(lighthouse(), played).game).actions)
    assert "click(lamp breaker)" not in steps(hints)
    assert len({hint.text(2) for hint in hints if "bell)" in str(hint.action)}) == 1


def test_a_chain_is_not_followed_into_a_wrong_code_or_a_door_shut_again():
    opens = on("click", "change_visible, scene, b, true")
    safe = item("safe", on("input, 1", reward="Wrong."))
    game = start(
        scene(
            "a",
            item("open", opens),
            item("shut", on("click", "change_visible, scene, b, false")),
            safe,
            to=["b"],
        ),
        scene("b", item("door", on("click", reward="game end")), visible=False),
    )
    detours = ["click(open)", "input(1, safe)", "click(shut)", "click(open)"]
    chain = chain_of(*(("a", action) for action in detours), ("b", "click(door)"))
    assert replay(game, chain).won
    assert follow_hints(game, chain) == ["click(open)", "move(to b)", "click(door)"]


CHUTE = [
    scene("top", to=["study", "pit"]),
    scene("study", item("note", desc="It says 4071."), to=["top"]),
    scene("pit", item("safe", on("input, 4071", reward="game end"))),
]


@pytest.mark.parametrize("chain", [None, chain_of(("pit", "input(4071, safe)"))])
def test_a_clue_is_fetched_before_the_way_to_it_is_lost(chain):
    hints = follow_with_clues(start(*CHUTE), [], chain)
    walk = ["move(to study)", "move(to top)", "move(to pit)", "input(4071, safe)"]
    assert [str(hint.action) for hint in hints] == walk
    assert hints[0].text(2) == "You have not seen 'note' in 'study' yet. It holds a clue."
    assert hints[-1].text(2) == "Look at 'safe'. It takes a code."


def test_a_clue_that_was_left_behind_is_not_pointed_to():
    seen = Notebook.of(start(*CHUTE), ["move(to pit)"])
    for hint in (next_hint(seen.game), next_hint(seen.game, seen=seen)):
        assert hint.text(3) == "input(4071, safe)"
        assert "study" not in hint.text(2)
        assert "can no longer be reached" in hint.text(2)


def test_a_clue_in_the_reply_to_a_failure_is_drawn_out_first():
    parrot = item("parrot")
    parrot["item"]["states"][0]["neg_reward"] = "It squawks: 88!"
    game = start(scene("a", parrot, item("safe", on("input, 88", reward="game end"))))
    assert steps(follow_with_clues(game)) == ["click(parrot)", "input(88, safe)"]


def test_all_else_is_tried_before_a_code_with_no_clue():
    game = start(scene("a", tool("map"), item("safe", on("input, 88", reward="game end"))))
    assert follow_hints(game) == ["click(map)", "input(88, safe)"]


@pytest.mark.parametrize("with_chain", [False, True])
def test_hints_take_a_sequence_from_its_clue_and_turn_a_dial_no_further_than_it_must(with_chain):
    room = vault()
    chain = generate_chain(room) if with_chain else None
    assert not chain or replay(room, chain).won
    hints = follow_with_clues(room, ["click(red)"], chain)
    taken = steps(hints)
    assert [each for each in taken if each in ("click(red)", "click(blue)")] == [
        "click(blue)",
        "click(red)",
        "click(red)",
    ]
    assert taken.count("click(dial)") == 2
    texts = [hint.text(2) for hint in hints]
    read = texts.index("You have not seen 'memo' in 'office' yet. It holds a clue.")
    assert read < [str(hint.action) for hint in hints].index("click(blue)")
    assert not any("blue" in text or "'red" in text for text in texts)


def test_a_chain_that_skips_a_condition_is_told_which():
    room = vault()
    chain = chain_of(("lobby", "click(dial)"), ("lobby", "click(gate)"))
    assert "'dial' is not in state 'south'" in replay(Game.start(room), chain).fault.message


def test_a_json_list_of_actions_replays(cli, tmp_path):
    (tmp_path / "vault.yaml").write_text(VAULT)
    actions = json.loads(cli("solve", "vault", "--format", "json").stdout)["rooms"][0]["actions"]
    (tmp_path / "actions.json").write_text(json.dumps(actions, indent=1))
    assert cli("replay", "vault", "actions.json").returncode == 0
    (tmp_path / "actions.json").write_text('[\n"click(dial)",\n7]')
    result = cli("replay", "vault", "actions.json")
    assert result.returncode == 1
    assert "actions.json:3:1: this is not an action in quotes" in result.stderr
