"""What the authors' tools do in worker processes, where a slow proof holds up no other call.

Each job takes a room's text and gives short JSON. Its `next` says what to do about the result.
"""

import base64
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import escape_author as api
from escape_author.author.lint.reports.machine import as_json
from escape_author.author.play.json_output import Turns
from escape_author.author.play.saves import format_save, parse_save
from escape_author.author.play.session import Session
from escape_author.author.solving.records import record_of
from escape_author.author.workers.process import serve
from escape_author.engine.budget import Deadline, OutOfBudgetError
from escape_author.engine.display import counted
from escape_author.engine.nearest import did_you_mean

Json = dict[str, Any]

_MOST_DIAGNOSTICS = 30
_LONGEST_SOURCE = 200
_TO_COMPILE = 1.5
_SEVERITIES = ("error", "warning", "note")
_FIELDS = ("path", "line", "column", "severity", "rule", "message", "suggestion", "help")
# Settings are not looked for, since the search would lead out of the server's folder.
_CONFIG = api.Config()

_parsed = lru_cache(maxsize=1)(api.parse_room)


def check(text: str, path: str, budget: float) -> Json:
    found = api.lint_text(text, path, budget=budget, config=_CONFIG)
    has_errors = any(each.severity == "error" for each in found)
    assessment, puzzles = None, None
    try:
        game = api.Game.start(_parsed(text, path), check=Deadline(budget + _TO_COMPILE).check)
        assessment = api.assess(game, budget=budget)
        puzzles = len(api.list_puzzles(game.room))
    except OutOfBudgetError as stop:
        assessment = api.Assessment.of_proof(api.Proof("unknown", "unknown", None, stop.limit))
    except api.FileFaultError:
        pass  # The diagnostics say why it cannot be run.
    is_sound = assessment is not None and not assessment.issues and not has_errors
    return {
        "verdict": assessment.proof.verdict if assessment else "unknown",
        "sound": is_sound,
        "puzzles": puzzles,
        **_diagnostics(found, text),
        "next": _after_check(found, assessment, is_sound),
    }


def fix(text: str, path: str) -> Json:
    fixed = api.fix_text(text, path, config=_CONFIG)
    return {"text": fixed.text, "repairs": fixed.repairs}


def solve(text: str, path: str, budget: float, ending: str | None) -> Json:
    solution = api.solve(_parsed(text, path), budget=budget, ending=ending)
    record = record_of(path, solution)
    details = ("assumed_codes", "cause", "figures", "endings", "losses", "timers", "issues")
    if solution.issues:
        advice = "Mend the `issues`. `check` says how."
    elif record["assumed_codes"]:
        advice = "The route enters `assumed_codes` that a player could not know. Give them clues."
    else:
        advice = (
            "If the route skips a puzzle that you meant to be needed, make a later one require "
            "it. Then `review` and `play`."
        )
    return {
        **{key: record[key] for key in ("verdict", "actions", "optimal", "softlock")},
        **{key: record[key] for key in details if record[key]},
        "next": advice,
    }


def review(text: str, path: str, budget: float, puzzle: str | None) -> Json:
    reviewed = api.review(_parsed(text, path), budget=budget, config=_CONFIG)
    record = reviewed.as_json()
    uses = Counter(each["title"] for each in record["puzzles"])
    for each in record["puzzles"]:
        each["title"] += f" (line {each['line']})" * (uses[each["title"]] > 1)
    titles = {each["id"]: each["title"] for each in record["puzzles"]}
    if puzzle is not None and puzzle not in titles.values():
        advice = did_you_mean(puzzle, titles.values()) or "without `puzzle`, all are listed"
        raise api.UsageError(f"no puzzle has the title {puzzle[:80]!r}; {advice}")
    puzzles, found = [], list(reviewed.diagnostics if puzzle is None else ())
    for each in record["puzzles"]:
        brief = {key: each[key] for key in ("title", "scene", "line")}
        brief["after"] = [titles[earlier] for earlier in each["after"]]
        if puzzle is None:
            puzzles.append(brief)
        elif puzzle == each["title"]:
            texts = [{key: t[key] for key in ("role", "owner", "text")} for t in each["texts"]]
            details = {key: each[key] for key in ("actions", "needs", "too_early", "choices")}
            puzzles.append(brief | details | {"texts": texts})
            found += (reviewed.diagnostics[number] for number in each["findings"])
    if not reviewed.complete:
        advice = "The review was cut short. Give it a larger `budget`."
    elif puzzle is not None and not found:
        advice = "Could a newcomer solve it from these `texts` alone? If not, `edit` them."
    elif found:
        advice = "Mend the warnings with `edit`, and weigh the notes."
    else:
        advice = "No rule finds fault, but none can judge a riddle: read its texts with `puzzle`."
    return {
        "rating": reviewed.rating.level,
        **_diagnostics(found, text),
        "puzzles": puzzles,
        "next": advice,
    }


def draw(text: str, path: str, budget: float, view: Any) -> Json:
    drawing = api.draw(_parsed(text, path), format="png", view=view, budget=budget)
    return {"png": base64.b64encode(drawing.content).decode(), "notes": drawing.notes}


def play(text: str, path: str, budget: float, lines: list[str], state: Json | None) -> Json:
    """Go on from `state`, as far as the room, which may have been edited, still allows."""
    session = Session(_parsed(text, path), budget=budget)
    result: Json = {}
    if state is None:
        result["opening"] = "\n".join(map(str, session.opening()))
    else:
        saved = parse_save(api.Source("the game", state["save"]))
        if broken := session.restore(saved).broken:
            result["no_longer_work"] = [saved.steps[number].action for number in broken]
        if saved.room_sha256 == session.as_saved().room_sha256:
            session.context = state["context"]
    answers = [
        {"input": line, "text": "\n".join(map(str, session.respond(line) or ()))} for line in lines
    ]
    now = Turns(session).describe(None, [])
    if now["won"]:
        advice = "The game is won. `undo` and `restart` still work."
    elif now["lost"]:
        advice = "The game is lost. Type `undo` or `restart`."
    else:
        advice = "Call `play` with this `game` and more `lines`."
    return result | {
        "answers": answers,
        "scene": now["view"]["scene"],
        "bag": [tool["name"] for tool in now["view"]["bag"]],
        "won": now["won"],
        "lost": now["lost"],
        "next": advice,
        "state": {"save": format_save(session.as_saved()), "context": session.context},
    }


def _diagnostics(found: Sequence[api.Diagnostic], text: str) -> Json:
    """The gravest, in the order of the file. Each quotes its line, so that none need be counted."""
    gravest = sorted(found, key=lambda each: _SEVERITIES.index(each.severity))[:_MOST_DIAGNOSTICS]
    lines = api.Source("", text).lines
    listed = [
        {key: each[key] for key in _FIELDS}
        | {"source": "".join(lines[each["line"] - 1 : each["line"]])[:_LONGEST_SOURCE]}
        | ({"see": see} if (see := [_label(label) for label in each["secondary"]]) else {})
        for each in as_json(sorted(gravest, key=lambda each: each.span))["diagnostics"]
    ]
    left_out = len(found) - len(listed)
    return {"diagnostics": listed} | ({"left_out": left_out} if left_out else {})


def _label(label: Json) -> str:
    return f"line {label['line']}: {label['message']}"


def _after_check(
    found: Sequence[api.Diagnostic], assessment: api.Assessment | None, is_sound: bool
) -> str:
    if is_sound:
        rest = "Look at the diagnostics. " * bool(found) + "If its puzzles have changed,"
        return f"Proved: it can be won, and no play traps a player. {rest} `solve` and `review`."
    advice = "Mend the diagnostics with `edit`, errors first."
    if repairs := sum(each.fix_is_safe for each in found):
        advice += f" With `fix: true` it makes {counted(repairs, 'sure repair')} for you."
    if assessment is None:
        return f"The room cannot be run yet, so nothing is proved. {advice}"
    undecided = [issue for issue in assessment.issues if issue.stopped_by]
    if undecided and not any(each.severity == "error" for each in found):
        more = (
            "Give `check` a larger `budget`, or use" if undecided[0].stopped_by == "time" else "Use"
        )
        return (
            f"Not proved: {undecided[0].message}. {more} smaller counters and fewer parts that "
            "affect each other."
        )
    if assessment.issues and not found:  # A comment in the room has silenced it.
        return f"Not sound: {assessment.issues[0].message}."
    return advice


_JOBS: dict[str, Callable[..., Json]] = {
    job.__name__: job for job in (check, fix, solve, review, draw, play)
}


def _run(job: str, **arguments: object) -> Iterator[Json]:
    try:
        yield _JOBS[job](**arguments)
    except api.FileFaultError as error:
        fault = error.faults[0]
        raise api.UsageError(
            f"the room cannot be run. Line {fault.span.line}: {fault.message}. `check` lists all "
            "that is wrong"
        ) from None


if __name__ == "__main__":
    serve(_run)
