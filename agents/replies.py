"""Which of the calls in a model's reply is its action. Each suite brings its own kind of call."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")

# Such as "Action:", "**Next action** -", "So my final answer is", "<action>" and '"action": "'.
_MARK = re.compile(
    r"(?:(?<![a-z])(?:action|answer)|行动|行動|动作|動作|アクション)"
    r"(?:[ \d*_\"']{0,8}(?:[:：>]|- |(?=\r?\n))| (?:is|will be)\b:?)",
    re.IGNORECASE,
)
_FILLER = re.compile(r"(?:```\w*|[\s*_`\"'“\[(>•-]|\d[.)])*")
_SENTENCE_END = re.compile(r"[.!?](?=\s)|[\n。！？]")
_NOT_NOW = re.compile(
    r"\b(previous|last|prior|earlier|past|failed|tried|if|otherwise|alternative|possible|example)\b"
    r"|上一|之前",
    re.IGNORECASE,
)
_SECOND_THOUGHT = re.compile(
    r"\b(wait|actually|instead|correction|on second thought|final (action|answer))\b", re.IGNORECASE
)
_IMAGINED_RESULT = re.compile(r"^\W*(observation|result|response)\b", re.IGNORECASE | re.MULTILINE)
_ECHOED_RESULT = re.compile(r"\s*=>")
_OBJECT = re.compile(r'\{\s*"')
_NAMES_THE_VERB = ("action", "function", "name", "verb", "command", "tool")
_HOLDS_THE_ARGUMENTS = ("arguments", "args", "parameters", "action_input")
_ASIDES = ("thought", "reasoning", "reason", "type", "id")
_MOST_OBJECTS = 50
_MOST_MARKS = 200
_LONGEST_LEAD = 200


class Reply(NamedTuple):
    """What a model said, without its reasoning, and whether it hit the limit on its length."""

    text: str
    cut_off: bool = False


class Found(NamedTuple, Generic[_T]):
    """A call, and where it stands in a text. A `doubtful` one may be mere prose."""

    call: _T
    start: int
    end: int
    doubtful: bool = False


Finder = Callable[[str], Iterable[Found[_T]]]


def action_in(reply: str, find: Finder[_T], verbs: Collection[str], *, cut_off: bool) -> _T | None:
    """The call that a reply marks as its action, or else its last.

    A reply that was `cut_off` may have been about to reject its last call, so there only a marked
    one counts, or one that stands alone on the first line.
    """
    text, _ = split_reasoning(reply)
    calls = list(find(text))
    objects = list(_calls_as_json(text, find, verbs, calls))
    calls = [each for each in calls if not any(_within(each.start, other) for other in objects)]
    fresh = [each for each in calls if not _ECHOED_RESULT.match(text, each.end)]
    marked = sorted([*objects, *_marked(text, fresh, cut_off)], key=lambda each: each.start)
    if marked:
        return _standing(text, marked).call
    if cut_off:
        return calls[0].call if calls and _is_first_line(text, calls[0]) else None
    return last_of(fresh or calls)


def last_of(calls: Iterable[Found[_T]]) -> _T | None:
    last = max(calls, key=lambda each: (not each.doubtful, each.start), default=None)
    return last.call if last else None


def split_reasoning(reply: str) -> tuple[str, str]:
    """The answer, and the reasoning in `<think>` tags, of which either may be missing."""
    closed, _, text = reply.rpartition("</think>")
    text, _, unclosed = text.partition("<think>")
    thoughts = (part.replace("<think>", "").strip() for part in (closed, unclosed))
    return text.strip(), "\n".join(filter(None, thoughts))


def tool_call_as_text(name: str, arguments: object) -> str:
    """A function call as the reply that says the same in words."""
    arguments = _decoded(arguments)
    thought = arguments.get("thought") if isinstance(arguments, dict) else None
    # The thought may weigh other actions, and is set apart so that none of them is played.
    return (f"<think>{thought}</think>" if thought else "") + f"Action: {_written(name, arguments)}"


def _marked(text: str, calls: list[Found[_T]], cut_off: bool) -> Iterator[Found[_T]]:
    for mark in islice(_MARK.finditer(text), _MOST_MARKS):
        lead = _SENTENCE_END.split(text[max(0, mark.start() - _LONGEST_LEAD) : mark.start()])[-1]
        clause = re.split(r"[:,;{]", lead)[-1].split()
        in_mid_sentence = len(clause) > 4 and mark[0].islower()
        if in_mid_sentence or _NOT_NOW.search(" ".join(clause[-2:])) or _is_conditional(lead):
            continue
        filler = _FILLER.match(text, mark.end(), mark.end() + _LONGEST_LEAD)
        start = filler.end() if filler else mark.end()
        following = [each for each in calls if start <= each.start < start + _LONGEST_LEAD]
        if following and following[0].start == start:
            yield following[0]
        elif not cut_off and mark[0][-1] in ":：" and "answer" not in mark[0].lower():  # a riddle's
            end = _SENTENCE_END.search(text, start, start + _LONGEST_LEAD)
            sentence = [each for each in following if not (end and end.start() < each.start)]
            yield from [each for each in sentence if not each.doubtful][-1:]


def _is_conditional(lead: str) -> bool:
    return bool(re.match(r"\W*(if|otherwise|should)\b", lead, re.IGNORECASE))


def _standing(text: str, marked: list[Found[_T]]) -> Found[_T]:
    """The first marked call, unless the model takes it back before it imagines a result."""
    chosen = marked[0]
    for later in marked[1:]:
        between = text[chosen.end : later.start]
        if _IMAGINED_RESULT.search(between):
            break
        if _SECOND_THOUGHT.search(between):
            chosen = later
    return chosen


def _is_first_line(text: str, found: Found[_T]) -> bool:
    rest_of_line = text[found.end :].partition("\n")[0]
    return bool(_FILLER.fullmatch(text, 0, found.start)) and not rest_of_line.strip(" \t\r*_`\"'")


def _within(position: int, found: Found[_T]) -> bool:
    return found.start <= position < found.end


def _calls_as_json(
    text: str, find: Finder[_T], verbs: Collection[str], calls: list[Found[_T]]
) -> Iterator[Found[_T]]:
    """JSON objects that give an action. One in the arguments of a call is only text."""
    end = 0
    for opening in islice(_OBJECT.finditer(text), _MOST_OBJECTS):
        start = opening.start()
        if start < end or any(_within(start, call) for call in calls):
            continue
        try:
            data, stop = json.JSONDecoder(strict=False).raw_decode(text, start)
            call = last_of(find(_call_in(data, verbs)))
        except (ValueError, RecursionError):
            continue
        if call is not None:
            end = stop
            yield Found(call, start, stop)


def _call_in(data: object, verbs: Collection[str]) -> str:
    if not isinstance(data, dict):
        return data if isinstance(data, str) else ""
    fields = {key: value for key, value in data.items() if key.lower() not in _ASIDES}
    for key in _NAMES_THE_VERB:
        if isinstance(verb := fields.get(key), str) and verb.lower() in verbs:
            del fields[key]
            held = (fields[name] for name in _HOLDS_THE_ARGUMENTS if name in fields)
            return _written(verb, _decoded(next(held, fields)))
    for key, value in fields.items():
        if key.lower() in verbs and len(fields) == 1:
            return _written(key, value)
        if key.lower() in ("action", "function"):
            return _call_in(value, verbs)
    return ""


def _decoded(arguments: object) -> object:
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return arguments


def _written(verb: str, arguments: object) -> str:
    def quoted(value: object) -> str:
        return json.dumps(str(value), ensure_ascii=False)

    if isinstance(arguments, dict):
        parts = [f"{key}={quoted(value)}" for key, value in arguments.items() if key not in _ASIDES]
    else:
        values = arguments if isinstance(arguments, list) else [arguments]
        parts = [quoted(value) for value in values if value is not None]
    return f"{verb}({', '.join(parts)})"
