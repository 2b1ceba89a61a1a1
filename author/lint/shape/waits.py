"""The spelling and punctuation of waits, and of the attempts that `replies` answer."""

import re

from escape_author.author.editing import edits
from escape_author.author.lint.names.typability import UNTYPEABLE_CODE
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.later_versions import needs_extended
from escape_author.author.lint.shape.mender import Parts, PhraseMender
from escape_author.engine.format.grammar import Grammar
from escape_author.engine.format.vocabulary import ITEM_ATTEMPTS, TOOL_ATTEMPTS, WAITS
from escape_author.engine.nearest import fold
from escape_author.engine.spans import Text

MALFORMED_WAIT = Rule(
    "malformed-wait",
    "error",
    "A wait has too few or too many parts.",
    why="A wait is `click`, `apply, TOOL` or `input, TEXT`. The comma is needed.",
    wrong="- apply brass key",
    right="- apply, brass key",
    fixable=True,
)
MALFORMED_REPLY = Rule(
    "malformed-reply",
    "error",
    "A key of `replies` is not an action that the state can answer.",
    why="""An item's state answers `apply, TOOL` and `input, TEXT`, and a tool's `craft, TOOL`. The
    reply to a click that does nothing is the `neg_reward`.""",
    wrong="apply mop: The handle is too round.",
    right="apply, mop: The handle is too round.",
    fixable=True,
    extended=True,
)


def mend_wait(mender: PhraseMender, text: Text) -> list[Parts]:
    rule = MALFORMED_WAIT
    if mender.kinds.get(text.strip()) == "tool" and text.strip() not in WAITS.known():
        return mender.rewrite(rule, text, "a wait starts with a verb", ["apply", text], safe=True)
    verb, arguments, punctuated = mender.split(text, WAITS, rule)
    if verb is None:
        return []
    if verb == "click" and arguments:
        return _click_with_arguments(mender, text, arguments)
    given = [argument for argument in arguments if argument]
    if verb != "click" and not given:
        needed = {"apply": "a tool", "input": "a code"}.get(verb, "some items")
        return mender.refuse(rule, text, f"`{verb}` needs {needed}", WAITS[verb].usage)
    if verb == "sequence" and (names := _bare_items(mender, given)) != given:
        message = "a sequence lists the names of its items, with nothing around them"
        return mender.rewrite(rule, text, message, [verb, *names], safe=True)
    if verb == "sequence" and "" in arguments[:-1]:
        return mender.refuse(rule, text, "this sequence has a gap", WAITS[verb].usage)
    if len(given) <= 1 or verb == "sequence":
        is_right = punctuated and given == arguments
        return [[verb, *given]] if is_right else mender.repunctuate(rule, text, [verb, *given])
    if given[1:] == [mender.owner] or (verb == "apply" and given[:-1] == ["tool"]):
        meant = [verb, given[0] if given[1:] == [mender.owner] else given[1]]
        return mender.rewrite(rule, text, f"`{verb}` takes one argument", meant, safe=True)
    if verb == "input":
        span = edits.joined(given[0].span, given[-1].span)
        message = f"a code cannot hold a comma: this one is cut short to '{given[0]}'"
        mender.findings.add(UNTYPEABLE_CODE, span, message, "choose a code with no comma")
        mender.findings.guessed.add(span)
        return [[verb, Text(",".join(given), span)]]
    message = f"`apply` takes one tool, so all after '{given[0]}' is ignored"
    mender.findings.add(rule, text.span, message, "give each tool its own `- apply, TOOL` line")
    return [[verb, tool] for tool in given if mender.kinds.get(tool) == "tool"]


def _bare_items(mender: PhraseMender, parts: list[Text]) -> list[Text]:
    """The names in `[a, b]` or `click(a), click(b)`, if those are all items."""
    found = [re.fullmatch(r"\[?(?:click\()?\s*(.*?)\s*\)?\]?", part, re.DOTALL) for part in parts]
    names = [part.part(*match.span(1)) for part, match in zip(parts, found, strict=True) if match]
    is_list = all(mender.kinds.get(name) == "item" for name in names)
    return names if is_list and any(part not in mender.kinds for part in parts) else parts


def _click_with_arguments(mender: PhraseMender, text: Text, arguments: list[Text]) -> list[Parts]:
    message = "`click` takes no argument"
    kinds = [mender.kinds.get(argument) for argument in arguments]
    is_own = arguments in ([mender.owner], [""])
    if is_own or set(kinds) != {"item"}:
        meant = ["apply", *arguments] if kinds == ["tool"] else ["click"]
        return mender.rewrite(MALFORMED_WAIT, text, message, meant, safe=is_own)
    message += ": it is always a click on the item that waits"
    if mender.extended:
        mender.findings.doubts.add("structure")
        return mender.rewrite(MALFORMED_WAIT, text, message, ["sequence", *arguments], safe=False)
    advice = needs_extended(f"a wait for other items, `sequence, {', '.join(arguments)}`,")
    mender.findings.add(MALFORMED_WAIT, text.span, message, advice)
    return []


def mend_attempt(mender: PhraseMender, text: Text, attempts: Grammar) -> list[Parts]:
    rule = MALFORMED_REPLY
    if fold(text.parts()[0]) == "click":
        advice = "give an item's state a `neg_reward` for that; a click picks a tool up"
        mender.findings.add(rule, text.span, "`replies` cannot answer a click", advice)
        return []
    first, verbs = text.parts()[0], attempts.known()
    if first not in verbs and first in (*ITEM_ATTEMPTS.known(), *TOOL_ATTEMPTS.known()):
        here, there = ("an item", "a tool") if "apply" in verbs else ("a tool", "an item")
        advice = f"put this on a state of {there}, or write {attempts.usage()}"
        mender.findings.add(rule, text.span, f"{here} cannot reply to `{first}`", advice)
        return []
    if mender.kinds.get(text) == "tool":
        meant = [attempts.verbs[0].word, text]
        return mender.rewrite(rule, text, "this starts with no verb", meant, safe=True)
    verb, arguments, punctuated = mender.split(text, attempts, rule)
    given = [each for n, each in enumerate(arguments) if each and not (n and each == mender.owner)]
    if verb is None:
        return []
    if len(given) != 1:
        return mender.refuse(rule, text, f"`{verb}` takes one argument", attempts[verb].usage)
    if punctuated and given == arguments:
        return [[verb, *given]]
    why = f"`{verb}` takes a comma and one argument"
    return mender.rewrite(rule, text, why, [verb, *given], safe=True)
