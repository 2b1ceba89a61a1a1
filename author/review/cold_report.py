"""A cold read in words."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator

from escape_author.agents.runs.prices import money
from escape_author.author.review.cold_read import ColdRead
from escape_author.author.review.reviewer import Review
from escape_author.author.review.study import listed
from escape_author.engine.display import counted, printable, text_table


def format_cold_read(read: ColdRead, review: Review) -> str:
    """The share that found each answer, and the wrong ideas as YAML to paste."""
    dossiers = {each.id: each for each in review.puzzles}
    tokens = f"{read.prompt_tokens + read.completion_tokens:,} tokens"
    cost = "no price given" if read.cost is None else f"cost {money(read.cost)}"
    spent = f"{counted(read.calls, 'call')}; {'about ' * read.dry_run}{tokens}; {cost}."
    if read.dry_run:
        parts = [f"A cold read by {read.model} would take {spent} Reasoning can take far more."]
    else:
        rows = [
            (
                " ".join(p.title.split()),
                str(dossiers[p.id].span.line),
                f"{p.found} of {p.tries}",
                str(p.unreadable or ""),
            )
            for p in read.puzzles
        ]
        heading = ("Puzzle", "Line", "Found", "No action" * any(row[-1] for row in rows))
        parts = [f"Cold read by {read.model}. This is a model's reading, and not a player's."]
        parts += [text_table([heading, *rows], (1, 2, 3), rule_after=1)] if rows else []
        parts += [*_ideas(read, review), spent, *(f"Note: {each}." for each in read.caveats)]
    if read.not_asked:
        names = listed(f"'{dossiers[each].title}'" for each in read.not_asked)
        why = "no play to it was found" + ("" if read.dry_run else ", or the model gave no reply")
        parts += [f"Left out: {names}. For each, {why}."]
    return printable("\n\n".join(parts))


def _ideas(read: ColdRead, review: Review) -> Iterator[str]:
    at_state: dict[tuple[int, str], Counter[str]] = defaultdict(Counter)
    for idea in (idea for puzzle in read.puzzles for idea in puzzle.wrong_ideas):
        at_state[idea.span.line, idea.thing][idea.key] += idea.count
    if at_state:
        where = (
            "" if review.room.extended else " (`escape-author import` makes a room that has them)"
        )
        yield f"Wrong ideas with no reply. Paste each under its state's `replies`{where}:"
    for (line, thing), ideas in sorted(at_state.items()):
        entries = (
            f'  {json.dumps(key, ensure_ascii=False)}: ""  # {counted(count, "time")}'
            for key, count in ideas.most_common()
        )
        yield "\n".join([f"# {' '.join(thing.split())}, line {line}", "replies:", *entries])
