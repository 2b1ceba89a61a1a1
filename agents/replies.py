"""Which of the calls in a model's reply is its action. Each suite brings its own kind of call."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

_T = TypeVar("_T")

# Such as "Action:", "**Next action** -", "So my final answer is", "<action>" and '"action": "'.
_MARK = re.compile(
    r"(?:(?P<action>(?<![a-z])(?:action|acción|aktion|действие)|行动|行動|动作|動作|アクション|행동)"
    r"|(?<![a-z])(?:answer|command|decision|next move|next step))"
    r"(?:[ \d*_\"']{0,8}(?:[\]】][:：]?|[:：>→=—–]|-[ >]|(?=\r?\n))|(?P<prose> is| will be)\b:?)"
    r"|\\boxed\{(?:\\text\w*\{)?",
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
    r"\b(wait(?! for| until)|actually|instead|correction|second thought|final (action|answer))\b",
    re.IGNORECASE,
)
_FALLBACK = re.compile(r"\b(if (that|this|it|not)|otherwise)\b[^.\n]*", re.IGNORECASE)
_HESITATION = re.compile(
    r"[`*]*(\?|,? (but|however|maybe)\b(?!,? if)|[\s,.]{1,3}(no|wait|hmm+)[,.])", re.IGNORECASE
)
_SET_APART = re.compile(
    r"<(think|thinking|thought|reasoning)>(?:(?!<\1>).)*?</\1>"
    r"|\[THINK\](?:(?!\[THINK\]).)*?\[/THINK\]"
    r"|<\|channel\|>analysis(?:(?!<\|channel\|>).)*|~~[^~\n]+~~",
    re.IGNORECASE | re.DOTALL,
)
_IMAGINED_RESULT = re.compile(r"^\W*(observation|result|response)\b", re.IGNORECASE | re.MULTILINE)
_ECHOED_RESULT = re.compile(r"\s*=>")
_OBJECT = re.compile(r'\{\s*"')
# A verb just before the object of its arguments, as in click({...}) or <function=click>{...}.
_VERB_BEFORE = re.compile(r"(\w+)(?:[(>]|\[ARGS\]|\s+Action Input:)?\s*$")
_NAMES_THE_VERB = ("action", "function", "name", "verb", "command", "type", "action_type", "tool")
_HOLDS_THE_ARGUMENTS = ("arguments", "args", "parameters", "params", "action_input")
_ASIDE = re.compile(r"thoughts?|thinking|reason(ing)?|explanation|rationale|why|plan|type|id", re.I)
_MOST_OBJECTS = 50
_MOST_MARKS = 200
_LONGEST_LEAD = 200


class ModelReply(NamedTuple):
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
    apart = [Found(None, *each.span()) for each in islice(_SET_APART.finditer(text), _MOST_MARKS)]
    objects = _outside(apart, _calls_as_json(text, find, verbs, calls))
    calls = _outside([*apart, *objects], calls)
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


def has_untagged_reasoning(reply: str) -> bool:
    """Whether it closes a `<think>` that it never opened, as when the chat template opens it."""
    thought, closing, _ = reply.partition("</think>")
    return bool(closing) and "<think>" not in thought


def with_opening_tag(reply: str) -> str:
    """The cut-off reply of a model with untagged reasoning. Until `</think>`, all is reasoning."""
    return reply if "</think>" in reply else f"<think>{reply}"


def tool_call_as_text(name: str, arguments: object) -> str:
    """A function call as the reply that says the same in words."""
    arguments = _decoded(arguments)
    thought = arguments.get("thought") if isinstance(arguments, dict) else None
    # The thought may weigh other actions, and is set apart so that none of them is played.
    return (f"<think>{thought}</think>" if thought else "") + f"Action: {_written(name, arguments)}"


def _marked(text: str, calls: list[Found[_T]], cut_off: bool) -> Iterator[Found[_T]]:
    """A mark that may be part of a thought, as in "the obvious action is", is `doubtful`."""
    for mark in islice(_MARK.finditer(text), _MOST_MARKS):
        lead = _SENTENCE_END.split(text[max(0, mark.start() - _LONGEST_LEAD) : mark.start()])[-1]
        clause = re.split(r"[:,;{]", lead)[-1].split()
        in_mid_sentence = len(clause) > 4 and mark[0].islower()
        if in_mid_sentence or _NOT_NOW.search(" ".join(clause[-2:])) or _is_conditional(lead):
            continue
        filler = _FILLER.match(text, mark.end(), mark.end() + _LONGEST_LEAD)
        start = filler.end() if filler else mark.end()
        following = [each for each in calls if start <= each.start < start + _LONGEST_LEAD]
        found = [each for each in following[:1] if each.start == start]
        if not (found or cut_off) and mark["action"] and mark[0][-1] in ":：":
            end = _SENTENCE_END.search(text, start, start + _LONGEST_LEAD)
            sentence = [each for each in following if not (end and end.start() < each.start)]
            found = [each for each in sentence if not each.doubtful][-1:]
        is_label = mark["action"] and not mark["prose"] and (len(clause) < 2 or mark[0][0] == "A")
        for each in found:
            if is_label or not _HESITATION.match(text, each.end):
                yield each._replace(doubtful=not is_label)


def _is_conditional(lead: str) -> bool:
    return bool(re.match(r"\W*(if|otherwise|should)\b", lead, re.IGNORECASE))


def _standing(text: str, marked: list[Found[_T]]) -> Found[_T]:
    """The first marked call, unless the model goes back on it before it imagines a result."""
    chosen = marked[0]
    for later in marked[1:]:
        between = text[chosen.end : later.start]
        if _IMAGINED_RESULT.search(between):
            break
        is_firmer = chosen.doubtful and not later.doubtful
        if is_firmer or _SECOND_THOUGHT.search(_FALLBACK.sub("", between)):
            chosen = later
    return chosen


def _is_first_line(text: str, found: Found[_T]) -> bool:
    rest_of_line = text[found.end :].partition("\n")[0]
    return bool(_FILLER.fullmatch(text, 0, found.start)) and not rest_of_line.strip(" \t\r*_`\"'")


def _outside(others: list[Found[Any]], calls: Iterable[Found[_T]]) -> list[Found[_T]]:
    return [each for each in calls if not _within(each.start, others)]


def _within(position: int, others: list[Found[Any]]) -> bool:
    return any(each.start <= position < each.end for each in others)


def _calls_as_json(
    text: str, find: Finder[_T], verbs: Collection[str], calls: list[Found[_T]]
) -> Iterator[Found[_T]]:
    """JSON objects that give an action. One in the arguments of a call is only text."""
    end = 0
    for opening in islice(_OBJECT.finditer(text), _MOST_OBJECTS):
        before = _VERB_BEFORE.search(text, max(0, opening.start() - 40), opening.start())
        verb = before[1] if before and before[1] in verbs else None
        start = before.start() if before and verb else opening.start()
        if start < end or _within(start, [each for each in calls if each.start != start]):
            continue
        try:
            data, stop = json.JSONDecoder(strict=False).raw_decode(text, opening.start())
            call = last_of(find(_written(verb, data) if verb else _call_in(data, verbs)))
        except (ValueError, RecursionError):
            continue
        if call is not None:
            end = stop
            yield Found(call, start, stop)


def _call_in(data: object, verbs: Collection[str]) -> str:
    if not isinstance(data, dict):
        return data if isinstance(data, str) else ""
    fields = {key.lower(): value for key, value in data.items()}
    for key in _NAMES_THE_VERB:
        if isinstance(verb := fields.get(key), str) and verb.lower() in verbs:
            del fields[key]
            held = (fields[name] for name in _HOLDS_THE_ARGUMENTS if name in fields)
            return _written(verb, _decoded(next(held, fields)))
    for key, value in _essential(fields).items():
        if key in verbs and len(_essential(fields)) == 1:
            return _written(key, value)
        if key in ("action", "next_action", "function"):
            return _call_in(value, verbs)
    return ""


def _essential(fields: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if not _ASIDE.fullmatch(key)}


def _decoded(arguments: object) -> object:
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return arguments


def _written(verb: str, arguments: object) -> str:
    def quoted(value: object) -> str:
        return json.dumps(str(value), ensure_ascii=False)

    if isinstance(arguments, dict):
        parts = [f"{key}={quoted(value)}" for key, value in _essential(arguments).items()]
    else:
        values = arguments if isinstance(arguments, list) else [arguments]
        parts = [quoted(value) for value in values if value is not None]
    return f"{verb}({', '.join(parts)})"
