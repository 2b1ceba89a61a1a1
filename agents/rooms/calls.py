"""The calls of a room, as models write them."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice

from escape_author.agents.replies import Found, action_in
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.actions import ANY_ARITY, ARITY, Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.view import View

_WORDS = r"(?:[^\W_]| ){1,80}"
_PLAIN_CALL = re.compile(rf"(move|click)\({_WORDS}\)|(apply|input|craft)\({_WORDS}, {_WORDS}\)")
_LABEL = re.compile(r"(\w+)\s*=\s*|(?:\d+\. )?(item|tool|exit|name|target|text|code)\s*:\s*", re.I)
_LABEL_OF_THE_ITEM = re.compile("item|target|object")
_TAGGED = re.compile(r"<(\w+)>(.*)</\1>|\\text\w*\{(.*)\}")
_LONGEST_CALL = 600
_MOST_OPENINGS = 1000
_MOST_BRACKETS = 8
_MOST_COMMAS = 8
_BRACKETS = ("<>", "[]", "{}", "“”", "‘’", "«»", "「」", "【】", "《》")
_WRAPPERS = (*(mark * 2 for mark in "\"'`*_"), *_BRACKETS)

_Names = tuple[str, ...]


def play_reply(game: Game, reply: str, *, cut_off: bool = False) -> tuple[str, Step]:
    """Play the action in a model's reply. Returns it too, or "" if there is none."""
    if step := played_as_it_stands(game, reply):
        return str(step.action or reply), step
    verbs, known = tuple(ARITY), names_in(game.view)
    if game.room.version > 1:
        verbs, known = tuple(ANY_ARITY), known + folded(examinable(game.view))
    find = partial(_calls, known=known, verbs=verbs)
    written, action = action_in(reply, find, verbs, cut_off=cut_off) or ("", None)
    step = played_as_it_stands(game, written) or game.step(str(action or ""), numbers=False)
    return str(step.action or action or ""), step


def all_calls(text: str, names: Iterable[str]) -> list[Action]:
    """`names` are those in play, which may hold brackets, commas and quotes of their own."""
    return list(dict.fromkeys(found.call[1] for found in _calls(text, folded(names))))


def valid_actions(view: View, with_examine: bool = False) -> list[str]:
    """Every action that would not be `invalid`, apart from `input`, which takes any text."""
    bag = [tool.name for tool in view.bag]
    return [
        *(f"click({name})" for name in view.targets),
        *(f"move({label})" for label in view.exits),
        *(f"apply({tool}, {item})" for tool in bag for item in usable_items(view)),
        *(f"craft({tool}, {other})" for n, tool in enumerate(bag) for other in bag[n + 1 :]),
        *(f"examine({name})" for name in (examinable(view) if with_examine else ())),
    ]


def examinable(view: View) -> list[str]:
    return [thing.name for thing in (*view.items, *view.tools, *view.bag)]


def usable_items(view: View) -> list[str]:
    return [item.name for item in view.items if item.name in view.targets]


def names_in(view: View) -> _Names:
    return folded([*view.targets, *view.exits, *(tool.name for tool in view.bag)])


def folded(names: Iterable[str]) -> _Names:
    return tuple(map(fold_name, names))


def played_as_it_stands(game: Game, text: str) -> Step | None:
    """A text that works needs no tidying, which could spoil a code that has quotes."""
    step = game.step(text if len(text) <= _LONGEST_CALL else "", numbers=False)
    return step if step.outcome == "success" or _PLAIN_CALL.fullmatch(text) else None


def line_after(text: str, position: int) -> str:
    return text[position : position + _LONGEST_CALL].partition("\n")[0]


@cache
def _openings(verbs: _Names) -> re.Pattern[str]:
    # Markup may close after the verb, and Chinese or Japanese prose runs up to it with no space.
    verb = rf"(?<![A-Z0-9À-ɏ])({'|'.join(verbs)})"
    return re.compile(rf"{verb}(?:[*_`}}]{{0,3}}|</\w+>)([ \t]*)[(（]", re.I)


def _calls(
    text: str, known: _Names, verbs: _Names = tuple(ARITY)
) -> Iterator[Found[tuple[str, Action]]]:
    """Each call as it was written, and tidied. A space before its bracket makes it doubtful."""
    end = 0
    for opening in list(_openings(verbs).finditer(text))[-_MOST_OPENINGS:]:
        if opening.start() < end:
            continue
        verb, line = opening[1].lower(), line_after(text, opening.end())
        if not line.strip():  # The arguments have lines of their own.
            line = text[opening.end() : opening.end() + _LONGEST_CALL].replace("\n", " ")
        inside = _inside_brackets(line, verb, known, verbs)
        if action := _tidied(verb, inside, known):
            stop = opening.end() + len(inside) + 1
            end = end if opening[2] else stop
            call = f"{verb}({inside})", action
            yield Found(call, opening.start(), stop, doubtful=bool(opening[2]))


def _inside_brackets(line: str, verb: str, known: _Names, verbs: _Names) -> str:
    """The line up to the bracket that follows a known name, else up to the one that balances."""
    ends = [bracket.start() for bracket in islice(re.finditer("[)）]", line), _MOST_BRACKETS)]
    balanced = [end for end in ends if _depth(line[:end]) == 0][:1]
    following = _openings(verbs).search(line, *balanced)
    ends = [end for end in ends if not (balanced and following and following.start() < end)]
    tidied = {end: _tidied(verb, line[:end], known) for end in ends}
    named = [end for end, action in tidied.items() if action and _ends_in_name(action, known)]
    return line[: [*named, *balanced, 0][0]]


def _depth(text: str) -> int:
    return sum(map(text.count, "(（")) - sum(map(text.count, ")）"))


def _ends_in_name(action: Action, known: _Names) -> bool:
    return fold_name(action.arguments[-1]) in known


def _tidied(verb: str, inside: str, known: _Names) -> Action | None:
    """Of the ways to split the arguments, the first that ends in a known name, else the first."""
    name = next(each for each in ANY_ARITY if each == verb)
    if fold_name(inside) not in known:
        inside = inside.rstrip().removesuffix(",")
    splits = [[inside]]
    if ANY_ARITY[name] == 2:
        commas = islice(re.finditer("[,，、]", inside), _MOST_COMMAS)
        splits = [[inside[: comma.start()], inside[comma.end() :]] for comma in commas]
    actions = []
    for parts in splits:
        labels, arguments = zip(*(_bare(part, known) for part in parts), strict=True)
        of_the_item = [bool(_LABEL_OF_THE_ITEM.match(label)) for label in labels]
        is_reversed = all(labels) and of_the_item == [True, False]
        if all(arguments):
            actions.append(Action(name, arguments[::-1] if is_reversed else arguments))
    return max(actions, key=lambda action: _ends_in_name(action, known), default=None)


def _bare(argument: str, known: _Names) -> tuple[str, str]:
    """An argument's label, if it has one, and the argument without label, quotes and markup."""
    argument, label = argument.strip(), ""
    while fold_name(argument) not in known:
        if not label and (match := _LABEL.match(argument)):
            label, argument = (match[1] or match[2]).lower(), argument[match.end() :]
        elif (quoted := _json_string(argument)) is not None:
            # Quotes say where a text begins and ends, so a code keeps whatever is inside them.
            inner = _bare(quoted, known)[1]
            return label, inner if fold_name(inner) in known else quoted
        elif tagged := _TAGGED.fullmatch(argument):
            argument = (tagged[2] or tagged[3] or "").strip()
        elif len(argument) > 1 and argument[0] + argument[-1] in _WRAPPERS:
            argument = argument[1:-1].strip()
        elif (unescaped := re.sub(r"\\([\"'_*])", r"\1", argument)) != argument:
            argument = unescaped
        else:
            spaced = argument.replace("_", " ")
            return label, spaced if fold_name(spaced) in known else argument
    return label, argument


def _json_string(argument: str) -> str | None:
    try:
        return str(json.loads(argument)).strip() if argument.startswith('"') else None
    except ValueError:
        return None
