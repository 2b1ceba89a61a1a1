"""Error recovery that all phrases share: for their verbs, kinds, values and commas."""

import re

from escape_author.author.editing import edits
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.author.lint.shape.guesses import BARE_VALUE, Guess, guess_word, meant_boolean
from escape_author.author.lint.shape.later_versions import needs_extended, needs_version
from escape_author.engine.display import series
from escape_author.engine.format.conditions import At, Count, Has
from escape_author.engine.format.effects import (
    AddToCounter,
    BecomeTool,
    ChangeInteract,
    ChangeState,
    ChangeVisible,
    MovePlayer,
    SetCounter,
)
from escape_author.engine.format.grammar import Grammar, Slot
from escape_author.engine.format.nodes import Mapping
from escape_author.engine.format.places import Place
from escape_author.engine.format.vocabulary import (
    BOOLEANS,
    KINDS,
    TRIGGERS,
    VERSION,
    WAITS,
    WINNING_WORDS,
)
from escape_author.engine.nearest import fold
from escape_author.engine.spans import Span, Text

FIRST_WORD = re.compile(r"([^\s,，、;；:：(]+)[\s,，、;；:：(]+(.*)", re.DOTALL)
Parts = list[str]

_SAME = {
    ChangeVisible.syntax.word: ("change visibility",),
    ChangeInteract.syntax.word: ("change interactable", "change interactive", "change interaction"),
    "scene": ("room",),
    "item": ("object",),
}
_LIKE = {
    "click": ("press", "push", "tap", "interact"),
    "apply": ("use", "apply to", "craft"),
    "input": ("enter", "type", "code", "password"),
    "sequence": ("order", "seq", "clicks"),
    "craft": ("combine", "apply", "use"),
    ChangeState.syntax.word: ("set state", "state"),
    ChangeVisible.syntax.word: ("set visible", "visible"),
    BecomeTool.syntax.word: ("become", "to tool", "change tool"),
    SetCounter.syntax.word: ("set counter", "assign"),
    AddToCounter.syntax.word: ("increase", "increment", "add to"),
    MovePlayer.syntax.word: ("move", "teleport", "goto", "go to"),
    Has.syntax.word: ("have", "holding", "carrying", "bag"),
    At.syntax.word: ("in", "scene"),
    Count.syntax.word: ("counter", "compare", "value"),
}
_LOOKS = ("examine", "look", "read")
# What other authoring systems have a verb for, and how it is said here from version 2.
_INSTEAD = {
    "subtract decrease decrement sub": f"write `{AddToCounter.syntax.word}, COUNTER, -1`",
    "reveal show unhide unlock open": "write `change_visible, KIND, NAME, true`, or `change_state`",
    "hide remove destroy": "write `change_visible, KIND, NAME, false`",
    "give take get collect": "a player takes a tool by a click, so show it with "
    "`change_visible, tool, NAME, true`",
    "start stop reset timer": "a timer runs while its `requires` holds, so change what that reads",
    "lose die kill fail": "give the transition the keys `ending: NAME` and `loses: true`",
    " ".join(_LOOKS): "a closer look changes nothing: give the state an `examine` text, or wait "
    "for `click`",
}
_ADVICE = {word: advice for words, advice in _INSTEAD.items() for word in words.split()}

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
    `change_visible`, `change_interact` and `become_tool`, and from version 2 `set`, `add` and
    `move_player`. All are in lower case.""",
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


class PhraseMender:
    """Reports the errors in a phrase, and returns the parts that were meant.

    `kinds` has the kind of each name, and `owner` is the item whose phrases are being read.
    """

    def __init__(self, places: list[Place], findings: Findings) -> None:
        self.findings = findings
        self.version = findings.version
        self.extended = findings.extended
        self.kinds: dict[str | None, str] = {
            p.owner: p.shape.title for p in places if p.shape.title in KINDS
        }
        self.with_commas = {Text(n).parts(): n for n in self.kinds if n and "," in n}
        counters = places[0].node.get("counters") if places else None
        self.counters = counters.entries.keys() if isinstance(counters, Mapping) else ()
        self.owner: str | None = None
        self.list_has_stray = False
        self.unsure: set[Span] = set()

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
        self, text: Text, grammar: Grammar, rule: Rule
    ) -> tuple[str | None, list[Text], bool]:
        """The verb that was meant, its arguments, and whether commas stood between them."""
        first, *arguments = self.parts(text)
        verbs = tuple(grammar.known(version=self.version))
        if first in verbs:
            return first, arguments, True
        guess = guess_word(first, verbs, _SAME, _LIKE)
        is_synonym = self.version > 1 and fold(first) in _LIKE.get(guess.word or "", ())
        match = None if guess.negated or is_synonym else FIRST_WORD.fullmatch(first)
        if match and (match[1] in verbs or not guess.sure):
            end = match.end(2) - (match[0].endswith(")") and "(" in match[0][: match.start(2)])
            rest = first.part(match.start(2), max(end, match.start(2)))
            if grammar is TRIGGERS:  # Whatever stood for the first comma may stand for them all.
                rest = Text(re.sub("[，、;；]", ",", rest), rest.span)
            if arguments and "(" in first and arguments[-1].endswith(")"):
                arguments[-1] = arguments[-1].part(0, len(arguments[-1]) - 1)
            verb, sure, negated = guess_word(match[1], verbs, _SAME, _LIKE)
            if verb and not negated:
                self.unsure.update([] if sure else [text.span])
                return verb, [*(rest.parts() if rest else ()), *arguments], False
        return self.unknown_verb(first, guess, grammar, rule), arguments, True

    def unknown_verb(self, first: Text, guess: Guess, grammar: Grammar, rule: Rule) -> str | None:
        verb = None if guess.negated else guess.word
        advice = f"a {grammar.noun} starts with {series(grammar.known(version=self.version), 'or')}"
        if first in grammar.known(version=VERSION):
            advice, verb = needs_version(f"`{first}`", grammar[first].since), None
        elif grammar not in (WAITS, TRIGGERS):
            advice = f"write {grammar.usage(version=self.version)}"
        elif first in WAITS.known() or first in TRIGGERS.known():
            if self.list_has_stray:  # One missing `trigger:` line strands every trigger below it.
                return None
            self.list_has_stray = True
            advice = f"it belongs under `{'wait_for' if first in WAITS.known() else 'trigger'}`"
        elif fold(first).startswith(WINNING_WORDS):
            advice = "these words win in the transition's `reward`"
            advice = "to win here, give the transition an `ending`" if self.version > 1 else advice
            self.findings.doubts.add("structure")
        elif fold(first) in ("ending", "end", "win") and self.extended:
            advice = "to win here, give the transition the key `ending: NAME`"
            self.findings.doubts.add("structure")
        elif self.version > 1 and not guess.sure and (instead := _instead(first, grammar)):
            advice, verb = instead, None
        elif guess.negated and grammar is TRIGGERS:
            advice = f"there is only {grammar[str(guess.word)].usage}, which says the opposite"
        self.findings.add(
            UNKNOWN_VERB if first and grammar in (WAITS, TRIGGERS) else rule,
            first.span,
            f"'{first}' is not {'an' if grammar.noun[0] == 'a' else 'a'} {grammar.noun}",
            None if verb else advice,
            suggestion=verb,
            fix=edits.respell(self.findings.source, first, verb) if verb else (),
            safe=guess.sure,
        )
        return verb

    def kind(self, written: Text, name: Text, allowed: tuple[str, ...], user: str) -> str | None:
        if written in allowed:
            return written
        actual = self.kinds.get(name)
        guess = guess_word(written, allowed, _SAME, {})
        meant = actual if actual in allowed else None if guess.negated else guess.word
        choices = " or ".join(allowed)
        if written in KINDS:
            article = "an" if written == "item" else "a"
            rule, message = WRONG_KIND, f"{user} does not work on {article} {written}"
        else:
            rule, message = UNKNOWN_KIND, f"'{written}' is not a kind of thing"
        self.findings.add(
            rule,
            written.span,
            message,
            None if meant else f"{user} takes {choices} here",
            suggestion=meant,
            fix=edits.respell(self.findings.source, written, meant) if meant else (),
            safe=meant == actual
            and (written in KINDS or guess_word(written, KINDS, _SAME, {}).sure),
        )
        return meant and Text(meant, written.span)

    def value_of(self, slot: Slot, written: str) -> str | None:
        """The boolean or the state that was meant."""
        if slot.holds == "boolean":
            return written if written.lower() in BOOLEANS else meant_boolean(written)
        if self.extended:
            return written  # It may be a state's name, which the rules on states judge.
        number = re.fullmatch(r"(?:state ?)?(\+?[0-9]{1,9})(?:\.0)?", fold(written))
        return (
            number[1] if number and BARE_VALUE.fullmatch(written) and "-" not in written else None
        )

    def value(self, slot: Slot, written: Text, rule: Rule) -> str | None:
        meant = self.value_of(slot, written)
        if meant == written:
            return written
        message, advice = f"'{written}' is not a state number", "states count from 0"
        if written[:1].isalpha():
            advice += "; " + needs_extended("a state's name")
        if slot.holds == "boolean":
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

    def repunctuate(self, rule: Rule, text: Text, meant: Parts) -> list[Parts]:
        message = "the parts must be separated by single commas"
        return self.rewrite(rule, text, message, meant, safe=True)

    def rewrite(self, rule: Rule, text: Text, why: str, meant: Parts, *, safe: bool) -> list[Parts]:
        phrase = ", ".join(meant)
        fix = edits.respell(self.findings.source, text, phrase)
        advice = f"write `{phrase}`"
        safe = safe and text.span not in self.unsure
        self.findings.add(rule, text.span, why, advice, suggestion=phrase, fix=fix, safe=safe)
        return [meant]

    def refuse(self, rule: Rule, text: Text, message: str, usage: str) -> list[Parts]:
        advice = f"write {usage}"
        if text.span.line != text.span.end_line:
            advice = "these lines are read as one: start each with `- `, at the same indentation"
        self.findings.add(rule, text.span, message, advice)
        return []


def _instead(written: str, grammar: Grammar) -> str | None:
    word = fold(written).partition(" ")[0]
    return _ADVICE.get(word) if (word in _LOOKS) == (grammar is WAITS) else None
