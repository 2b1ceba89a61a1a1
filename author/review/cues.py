"""Actions that nothing suggests, and suggested ones that nothing answers."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from escape_author.author.lint.diagnostic import Label
from escape_author.author.review import english
from escape_author.author.review.rules import UNANSWERED_IDEA, UNCUED_ACTION
from escape_author.author.review.study import Finding, Study, prose, transitions_of
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.format.mentions import Pair, Shown
from escape_author.engine.format.room import Item, Tool

_MERE_DETAIL = 2  # So few words beyond its name only say what a thing looks like.
_MOST_NAMESAKES = 3


def check_cues(study: Study) -> Iterator[Finding]:
    for puzzle in study.deadline.paced(study.needed if study.is_english else ()):
        thing = puzzle.things[0]
        if puzzle.is_mechanism or any(state.image for state in thing.states):
            continue
        own = [t for t in study.reading.about(thing, puzzle) if t.key != "position"]
        parts = transitions_of(puzzle)
        if parts and parts[0].code and not _asks_for_text(study, puzzle, own):
            message = f"nothing says that '{thing.name}' takes a code"
            advice = "give it a keypad, wheels or a question in its `desc`"
            yield Finding(UNCUED_ACTION, puzzle, puzzle.span, message, advice, _labels(own))
        for tool in study.tools_of(puzzle):
            of_tool = [t for t in study.reading.about(tool, puzzle) if t.key != "position"]
            if not _is_cued(study, puzzle, tool, own, of_tool):
                message = f"nothing suggests using '{tool.name}' on '{thing.name}'"
                advice = f"let the texts of '{thing.name}' say what it lacks, or what is in the way"
                labels = _labels(own) + _labels(of_tool)
                yield Finding(UNCUED_ACTION, puzzle, puzzle.span, message, advice, labels)


def _labels(texts: list[Shown]) -> list[Label]:
    return [Label(t.text.span, "a player reads this") for t in texts if t.key == "desc"][-1:]


def _asks_for_text(study: Study, puzzle: Puzzle, own: list[Shown]) -> bool:
    thing = puzzle.things[0]
    said = f"{thing.name}\n{prose(own)}\n{prose(study.mentions(thing, puzzle))}"
    return bool(english.stems(said) & english.TAKES_TEXT) or english.has_amount(said)


def _is_cued(
    study: Study, puzzle: Puzzle, tool: Tool, own: list[Shown], of_tool: list[Shown]
) -> bool:
    thing = puzzle.things[0]
    words = english.content(f"{thing.name}\n{prose(own)}")
    tool_words = english.content(f"{tool.name}\n{prose(of_tool)}")
    if words & tool_words or english.is_general_tool(tool.name):
        return True
    if english.go_together(thing.name, tool.name) or words & english.OBSTACLE:
        return True
    for one, other in ((thing, tool_words), (tool, words)):
        if english.content(prose(study.mentions(one, puzzle))) & other:
            return True
    detail = words - english.stems(thing.name)
    if isinstance(thing, Tool):  # Either half of a craft may say what it is good for.
        return bool(detail or tool_words - english.stems(tool.name))
    is_stated = bool(detail) and english.makes_a_statement(prose(own))
    return is_stated or len(detail) > _MERE_DETAIL or any(each.key == "reply" for each in own)


def check_ideas(study: Study) -> Iterator[Finding]:
    room = study.room
    if not study.is_english or room.name.endswith("-hard"):  # Hard is meant to have no answers.
        return
    called: dict[str, list[Item]] = defaultdict(list)
    for item in room.item_named.values():
        called[english.noun(item.name)].append(item)
    puzzle_on = {thing: puzzle for puzzle in study.order.puzzles[::-1] for thing in puzzle.things}
    used_on: dict[str, set[str]] = defaultdict(set)
    for pair in room.pairs.waits:
        used_on[pair.tool].add(pair.target)
    for tool in study.deadline.paced(room.tool_named.values()):
        words = english.meant_for(tool.states[0].desc)
        words |= english.stems(tool.name) if english.is_key(tool.name) else set()
        if any(english.stems(name) <= words for name in used_on[tool.name]):
            continue  # It fits what it seems to.
        namesakes = (item for word in sorted(words) for item in called.get(word, ()))
        named = (item for item in namesakes if english.stems(item.name) <= words)
        for item in islice(named, _MOST_NAMESAKES):
            if item in puzzle_on and Pair(tool.name, item.name) not in room.pairs.waits:
                yield from _unanswered(study, tool, item, puzzle_on[item])


def _unanswered(study: Study, tool: Tool, item: Item, puzzle: Puzzle) -> Iterator[Finding]:
    tried = study.attempts.applying(tool, item, 0)
    if not tried or any(each.argument == tool.name for each in item.states[0].replies):
        return
    # A plain room has only the one answer for all that fails.
    is_curt = study.room.extended and english.brushes_off(tried.words, item.name)
    is_curt &= english.noun(tool.name) not in english.stems(tried.words)
    if (is_curt or not tried.words) and study.attempts.is_certain(tried):
        message = (
            f"players will try '{tool.name}' on '{item.name}', and read \"{tried.step.reply}\""
        )
        advice = f"say why it fails: under `replies`, as `apply, {tool.name}`"
        advice = advice if study.room.extended else "say why it fails, in a `neg_reward`"
        label = Label(tool.name.span, "this suggests it")
        yield Finding(UNANSWERED_IDEA, puzzle, item.name.span, message, advice, [label])
