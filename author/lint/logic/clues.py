"""Whether a player can find out each code."""

import re
from functools import cached_property

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import has_unreachable
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.room import Room, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.solver import (
    Code,
    Reach,
    Visibility,
    WayToSee,
    find_codes,
    reach,
    texts_like_code,
    texts_with_code,
)
from escape_author.engine.spans import Span, Text

CLUE_BEHIND_LOCK = Rule(
    "clue-behind-lock",
    "warning",
    "A code's clue cannot be seen until the code has been entered, or the game is over.",
    why="A solver knows every code, but a player has to guess this one.",
    wrong="- desc: A whole map.\n- desc: The back of the map is dated 1931.",
    right="- desc: A whole map, dated 1931.",
)
CLUE_CASE = Rule(
    "clue-case",
    "warning",
    "A player is shown a code in another letter case than is accepted.",
    why="""A code must match exactly. Either the room spells it in two ways, or it is shown only in
    a reward, which EscapeBench puts in lower case after the first letter.""",
    wrong="- input, Map",
    right="- input, map",
)


def check_clues(game: Game, possible: Reach, findings: Findings) -> None:
    if not game.room.has_codes:
        return
    checker = _ClueChecker(game.room, findings)
    visibility = Visibility(game.rules)
    # Where part of the room is out of reach, that may be why a clue cannot be seen.
    is_whole = not has_unreachable(findings)
    for code in find_codes(game):
        if code.status == "no-clue":
            checker.report_no_clue(code)
        elif findings.doubts - {"wait"} or code.transition not in possible.fired:
            continue
        elif code.status == "clued":
            checker.check_case_survives(code)
        elif checker.comes_with_another_ending(code):
            checker.report_after_the_end(code)
        elif is_whole or _could_be_seen(code, visibility, possible):
            checker.report_behind_lock(code)


NO_CLUE = Rule(
    "no-clue",
    "note",
    "No text in the room shows a code, or a sequence has no `clues`.",
    why="""That is fine for a code that must be worked out. List what it is worked out from under
    `clues`, and the prover checks that all of it can be seen in time.""",
    wrong="- input, 1391",
    right="- input, 1391\nclues:\n- tool, old map, 1",
    in_play=lambda play, findings: check_clues(play.game, play.possible, findings),
)


def check_clues_at(room: Room, findings: Findings) -> None:
    """The same on easy or hard, where the only clue may be a text that is not shown."""
    if room.has_codes:
        game = Game.start(room)
        findings.context = f"on {room.difficulty}, "
        check_clues(game, reach(game), findings)
        findings.context = ""


def _could_be_seen(code: Code, visibility: Visibility, possible: Reach) -> bool:
    """Whether a player who knew every code could see the clues of this one."""

    def is_possible(way: WayToSee) -> bool:
        if way.reward_of:
            return way.reward_of in possible.fired
        is_there = way.scene is None or way.scene in possible.scenes
        return is_there and all(fact in possible.facts for fact in way.needs)

    if clues := code.transition.clues:
        return all(any(map(is_possible, visibility.of_clue(clue))) for clue in clues)
    return any(is_possible(way) for _, ways in visibility.of_code(code.text) for way in ways)


class _ClueChecker:
    def __init__(self, room: Room, findings: Findings) -> None:
        self.room = room
        self.findings = findings

    @cached_property
    def rewards(self) -> dict[Span, Text]:
        return {
            each.reward.span: each.reward for *_, each in self.room.transitions() if each.reward
        }

    def report_no_clue(self, code: Code) -> None:
        first, _, last, _ = code.transition.span
        has_all_clues = self.findings.lost_clues.isdisjoint(range(first, last + 1))
        if sequence := code.transition.sequence:
            if (
                has_all_clues
                and len(set(code.transition.listens_to)) > 1
                and len(sequence.items) > 1
            ):
                message = "nothing is listed that tells a player this order"
                advice = "add `clues`, with each thing that a player works the order out from"
                self.findings.add(NO_CLUE, code.text.span, message, advice)
            return
        has_case = code.transition.exact and code.text != code.text.swapcase()
        other_case = rf"(?i)(?<!\w){re.escape(code.text)}(?!\w)"
        for text, key, *_ in texts_like_code(self.room, code.text) if has_case else ():
            if key != "name" and (match := re.search(other_case, text)):
                self.findings.add(
                    CLUE_CASE,
                    code.text.span,
                    f"the room says '{match[0]}', but only '{code.text}' is accepted",
                    "a code must match exactly: spell the two alike, or list this under `clues`",
                    secondary=[Label(text.part(*match.span()).span, "the clue")],
                    suggestion=match[0],
                )
                return
        if has_all_clues and code.text.span not in self.findings.guessed:
            message = f"no text in the room shows the code '{code.text}'"
            if (intro := self.room.presentation.intro) and re.search(other_case, intro):
                message = f"only `intro` shows the code '{code.text}', and it counts as no clue"
            self.findings.add(
                NO_CLUE,
                code.text.span,
                message,
                "write it somewhere, or list under `clues` what a player works it out from",
            )

    def comes_with_another_ending(self, code: Code) -> bool:
        texts = () if code.transition.clues else texts_with_code(self.room, code.text)
        return bool(texts) and all(
            isinstance(each.part, Transition) and each.part.ends and each.part != code.transition
            for each in texts
        )

    def report_after_the_end(self, code: Code) -> None:
        self.findings.add(
            CLUE_BEHIND_LOCK,
            code.text.span,
            f"only the reward of an ending shows the code '{code.text}', when the game is over",
            "put a clue where the player can see it and play on",
            secondary=[Label(span, "the clue") for span in code.clues[:3]],
        )

    def report_behind_lock(self, code: Code) -> None:
        self.findings.add(
            CLUE_BEHIND_LOCK,
            code.text.span,
            "the clue to this order cannot be seen until it has been played"
            if code.transition.sequence
            else f"the clue to '{code.text}' cannot be seen until the code has been entered",
            "put a clue where the player can see it first",
            secondary=[Label(span, "the clue") for span in code.clues[:3]],
        )

    def check_case_survives(self, code: Code) -> None:
        if self.room.extended:  # EscapeBench sees only its export, which is linted in turn.
            return
        rewards = [self.rewards.get(span) for span in code.clues]
        if any(reward is None or code.text in reward.capitalize() for reward in rewards):
            return
        reward = self.rewards[code.clues[0]]
        start = reward.find(code.text)
        self.findings.add(
            CLUE_CASE,
            reward.part(start, start + len(code.text)).span,
            f"only rewards show the code '{code.text}', and EscapeBench changes their letter case",
            "show the code in a `desc` too, or use lower case and digits",
            secondary=[Label(code.text.span, "it must be typed exactly so")],
        )
