"""One edit spoils a bundled room, and the review must point at that puzzle.

The edits are read off the rooms' own keys, with no help from the review.
"""

import random
from collections import Counter
from functools import cache
from pathlib import Path

from escape_author import Config, Transition, list_puzzles, load_room, parse_room, review
from escape_author.author.editing.edits import edited, rewrite
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Scalar
from escape_author.engine.format.places import descendants

GAMES = Path(__file__).parents[3] / "games"
ROOMS = sorted(
    path
    for folder in ("rooms", "templates", "recipes")
    for path in (GAMES / folder).glob("*.yaml")
    if not path.stem.endswith(("-easy", "-hard"))
)


def spoilers(room, item, transition, rng):
    """Each edit as its kind, and new texts by their places."""
    if code := transition.code:
        short = code[: rng.choice([1, 2]) if code.isdigit() else 1]
        inputs = (wait for wait in transition.waits if wait.verb == "input")
        yield "code shortened", {wait.text.span: f"input, {short}" for wait in inputs}
    if code and not transition.clues:
        texts = [each.text for each in room.texts if code in each.text]
        yield "clue blanked", {text.span: "Nothing special." for text in texts}
    for clue in transition.clues:
        own = [each for each in room.texts if each.owner.name == clue.target and each.text]
        # A reward that reads the clue out is a part of it.
        earlier = [t for t in own if t.key == "reward" and t.state < (clue.state or 0)]
        texts = [each for each in own if each.key in ("desc", "examine")] + earlier
        blank = rng.choice(["", f"A {clue.target}.", "Nothing special."])
        yield "clue blanked", {each.text.span: blank for each in texts}
    if transition.requires:
        [state] = (each for each in item.states if transition in each.transitions)
        waits = {wait.text.parts() for wait in transition.waits}
        texts = [each.says for each in state.replies if each.text.parts() in waits]
        if texts := texts or [text for text in [state.neg_reward] if text]:
            branches = (b.text for text in texts for b in getattr(text, "branches", ()))
            yield "refusal removed", {text.span: "" for text in (*texts, *branches)}
    changed = (room.item_named[each.name] for each in transition.writes if each.kind == "item")
    if not transition.ends and any(room.scene_of[c] is not room.scene_of[item] for c in changed):
        yield "announcement cut", {transition.reward.span: rng.choice(["", "Done."])}


@cache
def scalars(room):
    return [n for n in descendants(parse_document(room.source).root) if isinstance(n, Scalar)]


def spoilt(room, texts):
    edits = [
        rewrite(room.source, n, texts[n.text.span]) for n in scalars(room) if n.text.span in texts
    ]
    return parse_room(edited(room.source, edits).text)


def findings_by_puzzle(room, budget):
    found = review(room, budget=budget, config=Config())
    return {puzzle.id: {each.message for each in puzzle.findings} for puzzle in found.puzzles}


def test_nine_in_ten_spoiling_edits_are_found_at_their_puzzle():
    rng, tried, missed = random.Random(0), Counter(), []
    for room in map(load_room, ROOMS):
        before = findings_by_puzzle(room, 10)
        for puzzle in list_puzzles(room):
            if puzzle.is_mechanism or not isinstance(puzzle.payoffs[0], Transition):
                continue
            for kind, texts in spoilers(room, puzzle.things[0], puzzle.payoffs[0], rng):
                tried[kind] += 1
                # Only a refusal may take a search, and the proof is most of the time.
                after = findings_by_puzzle(spoilt(room, texts), 10 * (kind == "refusal removed"))
                if not after[puzzle.id] - before[puzzle.id]:
                    missed.append((room.name, puzzle.title, kind))
    print(f"{tried.total() - len(missed)} of {tried.total()} found", dict(tried), *missed, sep="\n")
    assert len(tried) == 4
    assert len(missed) <= tried.total() / 10
