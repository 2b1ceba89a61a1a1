"""The spelling and punctuation of waits, triggers and clues."""

import re
from collections.abc import Callable, Iterable
from typing import Self

from escape_author.author.editing import edits
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.nodes import Node, Scalar, Sequence
from escape_author.engine.format.places import Place
from escape_author.engine.format.room import WINNING_WORDS
from escape_author.engine.format.vocabulary import BOOLEANS, CLUES, KINDS, TRIGGERS, WAITS
from escape_author.engine.nearest import close_matches, fold, sole_nearest
from escape_author.engine.spans import Text

_WAIT_VERBS, _TRIGGER_VERBS = tuple(WAITS.known()), tuple(TRIGGERS.known())
_OTHER_WORDS = {
    "click": ("press", "push", "tap", "interact"),
    "apply": ("use", "apply to", "craft"),
    "input": ("enter", "type", "code", "password"),
    "change_state": ("set state", "state"),
    "change_visible": ("change visibility", "set visible", "visible"),
    "change_interact": ("change interactable", "change interactive", "change interaction"),
    "become_tool": ("become", "to tool", "change tool"),
    "scene": ("room",),
    "item": ("object",),
}
_TRUTHS = {"yes": "True", "y": "True", "on": "True", "1": "True", "t": "True"}
_TRUTHS |= {"no": "False", "n": "False", "off": "False", "0": "False", "f": "False"}
_GAP = r"[\s,，、;；:：(]+"
_FIRST_WORD = re.compile(rf"([^\s,，、;；:：(]+){_GAP}(.*)", re.DOTALL)
_LAST_WORD = re.compile(r"(.*?)[\s,，、;；:：]+([^\s,，、;；:：]+)", re.DOTALL)
_LONGEST = 400

NOT_A_BOOLEAN = Rule(
    "not-a-boolean",
    "error",
    "A value is neither True nor False.",
    why="""In a trigger, whatever does not spell `true` counts as false, `yes` and `Ture` included.
    Under `visible` and `interactable` the value must be a YAML boolean, so it takes no quotes.""",
    wrong="- change_visible, tool, old map, Ture",
    right="- change_visible, tool, old map, True",
    fixable=True,
)
UNKNOWN_VERB = Rule(
    "unknown-verb",
    "error",
    "A wait or a trigger starts with a word that the engine does not know.",
    why="""The waits are `click`, `apply` and `input`. The triggers are `change_state`,
    `change_visible`, `change_interact` and `become_tool`. All are in lower case.""",
    wrong="- chnage_state, 1",
    right="- change_state, 1",
    fixable=True,
)
UNKNOWN_KIND = Rule(
    "unknown-kind",
    "error",
    "A trigger or a clue has a kind other than `scene`, `item` or `tool`.",
    why="The kind says where to look for the name that follows it.",
    wrong="- change_visible, tools, old map, True",
    right="- change_visible, tool, old map, True",
    fixable=True,
)
WRONG_KIND = Rule(
    "wrong-kind",
    "error",
    "A name stands for another kind of thing than is needed there.",
    why="""An exit leads to a scene, a wait names a tool, and a trigger must say the kind that its
    target really is. Scenes have no states, and only items can be interactable.""",
    wrong="- change_visible, item, old map, True",
    right="- change_visible, tool, old map, True",
    fixable=True,
)
MALFORMED_WAIT = Rule(
    "malformed-wait",
    "error",
    "A wait has too few or too many parts.",
    why="A wait is `click`, `apply, TOOL` or `input, TEXT`. The comma is needed.",
    wrong="- apply brass key",
    right="- apply, brass key",
    fixable=True,
)
MALFORMED_TRIGGER = Rule(
    "malformed-trigger",
    "error",
    "A trigger has too few or too many parts, or a state that is not a number.",
    why="""A trigger on the item itself takes just a value. One on another thing takes a kind, a
    name and a value. `become_tool` takes a tool's name.""",
    wrong="- change_visible, old map, True",
    right="- change_visible, tool, old map, True",
    fixable=True,
)
MALFORMED_CLUE = Rule(
    "malformed-clue",
    "error",
    "An entry of `clues` is not a kind and a name.",
    why="A clue is `scene, NAME`, or `item, NAME` or `tool, NAME` with an optional state.",
    wrong="- input, 1931\nclues:\n- old map",
    right="- input, 1931\nclues:\n- tool, old map",
    fixable=True,
)
UNTYPEABLE_CODE = Rule(
    "untypeable-code",
    "error",
    "A code holds a comma, a parenthesis or a character that cannot be seen.",
    why="A wait is split at commas, so `input, 1,931` accepts `1` and refuses `1,931`.",
    wrong="- input, 1,931",
    right="- input, 1931",
)


def meant_boolean(written: str) -> str | None:
    """`True` or `False`, in lower case if the author writes it so."""
    near = sole_nearest([m for m in close_matches(written, ("True", "False")) if m.distance < 4])
    return _TRUTHS.get(fold(written)) or (near and (near.lower() if written.islower() else near))


def check_phrases(places: list[Place], findings: Findings) -> None:
    """Report each phrase that the engine refuses or misreads, and mend or remove it."""
    checker = _Checker(places, findings)
    for place in places:
        if place.shape.title == "transition":
            checker.mend(place, "wait_for", checker.wait)
            checker.mend(place, "trigger", checker.trigger)
            checker.mend(place, "clues", checker.clue)


class _Mended(Text):
    """A phrase put together from parts, each of which keeps its place in the file."""

    __slots__ = ("pieces",)
    pieces: tuple[Text, ...]

    @classmethod
    def of(cls, original: Text, parts: Iterable[str]) -> Self:
        pieces = tuple(p if isinstance(p, Text) else Text(p, original.span) for p in parts)
        phrase = cls(", ".join(pieces), original.span)
        phrase.pieces = pieces
        return phrase

    def parts(self) -> tuple[Text, ...]:
        return self.pieces


Parts = list[str]


class _Checker:
    """Each method takes a phrase and gives the parts of the phrases that should stand for it."""

    def __init__(self, places: list[Place], findings: Findings) -> None:
        self.findings = findings
        self.kinds: dict[str | None, str] = {
            p.owner: p.shape.title for p in places if p.shape.title in KINDS
        }
        self.with_commas = {Text(n).parts(): n for n in self.kinds if n and "," in n}
        self.done: set[Node] = set()
        self.owner: str | None = None
        self.list_has_stray = False

    def mend(self, place: Place, key: str, check: Callable[[Text], list[Parts]]) -> None:
        phrases = place.node.get(key)
        if not isinstance(phrases, Sequence) or phrases in self.done:
            return
        self.done.add(phrases)
        self.owner, self.list_has_stray = place.owner, False
        mended: list[Node] = []
        for node in phrases.items:
            if not isinstance(node, Scalar):
                continue
            hopeless = node.text.span in self.findings.guessed
            results = [] if hopeless else check(node.text)
            if results == [list(node.text.parts())]:
                mended.append(node)
                continue
            mended += [Scalar(_Mended.of(node.text, r), node.span, False) for r in results]
            if not results and key != "clues":
                self.findings.doubts.add("trigger" if key == "trigger" else "structure")
                self.findings.lost.update([self.owner or ""] if key == "wait_for" else [])
        phrases.items = mended

    def wait(self, text: Text) -> list[Parts]:
        rule = MALFORMED_WAIT
        if self.kinds.get(text.strip()) == "tool" and text.strip() not in _WAIT_VERBS:
            return self.rewrite(rule, text, "a wait starts with a verb", ["apply", text], safe=True)
        verb, arguments, punctuated = self.split(text, _WAIT_VERBS, rule, "wait")
        if verb is None:
            return []
        if verb == "click":
            if not arguments:
                return [[verb]] if punctuated else self.repunctuate(rule, text, [verb])
            safe = arguments in ([self.owner], [""])
            names_tool = len(arguments) == 1 and self.kinds.get(arguments[0]) == "tool"
            meant = ["apply", *arguments] if names_tool else [verb]
            return self.rewrite(rule, text, "`click` takes no argument", meant, safe=safe)
        given = [argument for argument in arguments if argument]
        if not given:
            needed = "a tool" if verb == "apply" else "a code"
            return self.refuse(rule, text, f"`{verb}` needs {needed}", WAITS[verb].usage)
        if len(given) == 1:
            is_right = punctuated and len(arguments) == 1
            return [[verb, *given]] if is_right else self.repunctuate(rule, text, [verb, *given])
        if given[1:] == [self.owner] or (verb == "apply" and given[:-1] == ["tool"]):
            meant = [verb, given[0] if given[1:] == [self.owner] else given[1]]
            return self.rewrite(rule, text, f"`{verb}` takes one argument", meant, safe=True)
        if verb == "input":
            span = edits.joined(given[0].span, given[-1].span)
            message = f"a code cannot hold a comma: this one is cut short to '{given[0]}'"
            self.findings.add(UNTYPEABLE_CODE, span, message, "choose a code with no comma")
            self.findings.guessed.add(span)
            return [[verb, Text(",".join(given), span)]]
        message = f"`apply` takes one tool, so all after '{given[0]}' is ignored"
        self.findings.add(rule, text.span, message, "give each tool its own `- apply, TOOL` line")
        return [[verb, tool] for tool in given if self.kinds.get(tool) == "tool"]

    def trigger(self, text: Text) -> list[Parts]:
        rule = MALFORMED_TRIGGER
        verb, arguments, punctuated = self.split(text, _TRIGGER_VERBS, rule, "trigger")
        if verb is None:
            return []
        given = [argument for argument in arguments if argument]
        punctuated = punctuated and given == arguments
        if verb == "become_tool":
            if len(given) == 2 and given[0] == "tool":
                message = "`become_tool` takes just the tool's name"
                return self.rewrite(rule, text, message, [verb, given[1]], safe=True)
            if len(given) != 1:
                return self.refuse(rule, text, "`become_tool` takes one tool", TRIGGERS[verb].usage)
            return [[verb, *given]] if punctuated else self.repunctuate(rule, text, [verb, *given])
        is_name = len(given) == 1 and (given[0] in self.kinds or len(given[0].split()) > 2)
        if len(given) not in (1, 3) or (is_name and not self.value_of(verb, given[0])):
            return self.miscounted(text, verb, given)
        if len(given) == 3 and given[0] not in KINDS and self.kinds.get(given[0]) == given[1]:
            meant: Parts = [verb, given[1], given[0], given[2]]
            return self.rewrite(rule, text, "the kind comes before the name", meant, safe=True)
        if not punctuated:
            self.repunctuate(rule, text, [verb, *given])
        target: Parts = []
        if len(given) == 3:
            allowed: tuple[str, ...] = TRIGGERS[verb].kinds
            if (kind := self.kind(given[0], given[1], allowed, f"`{verb}`")) is None:
                return []
            target = [kind, given[1]]
        value = self.value(verb, given[-1], rule)
        return [] if value is None else [[verb, *target, value]]

    def miscounted(self, text: Text, verb: str, given: list[Text]) -> list[Parts]:
        """Pick a kind from the front and a value from the back, and see whether a name is left."""
        rest = ", ".join(given)[:_LONGEST]
        front = _FIRST_WORD.fullmatch(rest)
        has_kind = bool(front and front[1] in KINDS and rest not in self.kinds)
        rest = front[2] if front and has_kind else rest
        back = _LAST_WORD.fullmatch(rest)
        value = back and rest not in self.kinds and self.value_of(verb, back[2])
        name = back[1] if back and value else rest
        kind = self.kinds.get(name)
        allowed = TRIGGERS[verb].kinds
        message = f"`{verb}` takes a value, or a kind, a name and a value"
        if kind not in allowed or (not value and verb == "change_state"):
            return self.refuse(MALFORMED_TRIGGER, text, message, TRIGGERS[verb].usage)
        meant = [verb, kind, name, value or "True"]
        return self.rewrite(MALFORMED_TRIGGER, text, message, meant, safe=bool(value))

    def clue(self, text: Text) -> list[Parts]:
        rule = MALFORMED_CLUE
        first, *rest = self.parts(text)
        if kind := self.kinds.get(first) if first not in KINDS else None:
            message = "a clue starts with the kind of thing"
            return self.rewrite(rule, text, message, [kind, first, *rest][:3], safe=len(rest) < 2)
        if not rest and (match := _FIRST_WORD.fullmatch(first)) and match[1] in KINDS:
            return self.repunctuate(rule, text, [match[1], first.part(*match.span(2))])
        if len(rest) not in (1, 2) or not all(rest):
            return self.refuse(rule, text, f"'{text}' is not a clue", CLUES.usage())
        if (kind := self.kind(first, rest[0], KINDS, "a clue")) is None:
            return []
        if len(rest) == 1:
            return [[kind, *rest]]
        if kind == "scene":
            return self.rewrite(rule, text, "a scene has no states", [kind, rest[0]], safe=False)
        state = self.value("change_state", rest[1], rule)
        return [[kind, rest[0], *([state] if state else [])]]

    def parts(self, text: Text) -> list[Text]:
        """The parts of a phrase, with any name that holds a comma put back together."""
        parts = list(text.parts())
        if self.with_commas and len(parts) < 12:
            for start in range(1, len(parts)):
                for end in range(len(parts), start + 1, -1):
                    if name := self.with_commas.get(tuple(parts[start:end])):
                        span = edits.joined(parts[start].span, parts[end - 1].span)
                        return [*parts[:start], Text(name, span), *parts[end:]]
        return parts

    def split(
        self, text: Text, verbs: tuple[str, ...], rule: Rule, noun: str
    ) -> tuple[str | None, list[Text], bool]:
        """The verb that was meant, its arguments, and whether commas stood between them."""
        first, *arguments = self.parts(text)
        if first in verbs:
            return first, arguments, True
        verb, sure = _meant(first, verbs)
        match = _FIRST_WORD.fullmatch(first)
        if match and (match[1] in verbs or (not sure and _meant(match[1], verbs)[0])):
            end = match.end(2) - (match[0].endswith(")") and "(" in match[0][: match.start(2)])
            rest = first.part(match.start(2), max(end, match.start(2)))
            if noun == "trigger":  # Whatever stood for the first comma may stand for them all.
                rest = Text(re.sub("[，、;；]", ",", rest), rest.span)
            if arguments and "(" in first and arguments[-1].endswith(")"):
                arguments[-1] = arguments[-1].part(0, len(arguments[-1]) - 1)
            return _meant(match[1], verbs)[0], [*(rest.parts() if rest else ()), *arguments], False
        advice = f"a {noun} starts with {', '.join(verbs[:-1])} or {verbs[-1]}"
        if first in _WAIT_VERBS + _TRIGGER_VERBS:
            if self.list_has_stray:  # One missing `trigger:` line strands every trigger below it.
                return None, arguments, True
            self.list_has_stray = True
            advice = f"it belongs under `{'wait_for' if first in _WAIT_VERBS else 'trigger'}`"
        elif fold(first).startswith(WINNING_WORDS):
            advice = "these words win in the transition's `reward`"
            self.findings.doubts.add("structure")
        self.findings.add(
            UNKNOWN_VERB if first else rule,
            first.span,
            f"'{first}' is not a {noun}",
            None if verb else advice,
            suggestion=verb,
            fix=edits.respell(self.findings.source, first, verb) if verb else (),
            safe=sure,
        )
        return verb, arguments, True

    def kind(self, written: Text, name: Text, allowed: tuple[str, ...], user: str) -> str | None:
        if written in allowed:
            return written
        actual = self.kinds.get(name)
        meant = actual if actual in allowed else _meant(written, allowed)[0]
        choices = " or ".join(allowed)
        if written in KINDS:
            rule, message = WRONG_KIND, f"{user} does not work on a {written}"
        else:
            rule, message = UNKNOWN_KIND, f"'{written}' is not a kind of thing"
        self.findings.add(
            rule,
            written.span,
            message,
            None if meant else f"{user} takes {choices} here",
            suggestion=meant,
            fix=edits.respell(self.findings.source, written, meant) if meant else (),
            safe=meant == actual,
        )
        return meant and Text(meant, written.span)

    def value_of(self, verb: str, written: str) -> str | None:
        if verb != "change_state":
            return written if written.lower() in BOOLEANS else meant_boolean(written)
        number = re.fullmatch(r"(?:state ?)?(\+?[0-9]{1,9})(?:\.0)?", fold(written))
        return number[1] if number and "-" not in written else None

    def value(self, verb: str, written: Text, rule: Rule) -> str | None:
        meant = self.value_of(verb, written)
        if meant == written:
            return written
        message, advice = f"'{written}' is not a state number", "states count from 0"
        if verb != "change_state":
            rule, advice = NOT_A_BOOLEAN, "write True or False"
            message = f"'{written}' is not a boolean, and counts as False"
        source = self.findings.source
        fix = edits.respell(source, written, meant, is_text=False) if meant else ()
        self.findings.add(
            rule,
            written.span,
            message,
            None if meant else advice,
            suggestion=meant,
            fix=fix,
            safe=True,
        )
        return meant and Text(meant, written.span)

    def repunctuate(
        self, rule: Rule, text: Text, meant: Parts, *, safe: bool = True
    ) -> list[Parts]:
        message = "the parts must be separated by single commas"
        return self.rewrite(rule, text, message, meant, safe=safe)

    def rewrite(self, rule: Rule, text: Text, why: str, meant: Parts, *, safe: bool) -> list[Parts]:
        phrase = ", ".join(meant)
        fix = edits.respell(self.findings.source, text, phrase)
        advice = f"write `{phrase}`"
        self.findings.add(rule, text.span, why, advice, suggestion=phrase, fix=fix, safe=safe)
        return [meant]

    def refuse(self, rule: Rule, text: Text, message: str, usage: str) -> list[Parts]:
        advice = f"write {usage}"
        if text.span.line != text.span.end_line:
            advice = "these lines are read as one: start each with `- `, at the same indentation"
        self.findings.add(rule, text.span, message, advice)
        return []


def _meant(written: str, words: tuple[str, ...]) -> tuple[str | None, bool]:
    """The word that was meant, and whether that is beyond doubt."""
    if near := sole_nearest([m for m in close_matches(written, words) if m.distance < 4]):
        return near, True
    for word in words:
        if fold(written) in _OTHER_WORDS.get(word, ()):
            return word, fold(written).startswith("change")
    return None, False
