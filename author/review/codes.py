"""Codes that can be guessed, and codes that cannot be worked out."""

from collections.abc import Iterator

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.names.typability import ODD_CODE, wrong_length
from escape_author.author.review import english
from escape_author.author.review.rules import EMPTY_CLUE, GUESSABLE_CODE
from escape_author.author.review.study import Finding, Study, listed, prose, transitions_of
from escape_author.engine.design.puzzles import Puzzle
from escape_author.engine.fairness.odds import choices_of
from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.room import Clue, Item, Scene, Tool, Transition

_FEW_CODES = 100
_FEW_ORDERS = 25
_LONGEST_REMARK = 4  # An answer with more words of substance may be a clue in itself.


def check_codes(study: Study) -> Iterator[Finding]:
    lists_clues = any(each.clues for each in study.room.all_transitions)
    for puzzle in study.deadline.paced(study.order.puzzles):
        for part in [] if puzzle.is_mechanism else transitions_of(puzzle):
            if part.code or part.sequence:
                lock = _CodeChecker(study, puzzle, part)
                if not lock.is_choice:
                    yield from lock.guessable()
                    yield from lock.empty_clues() if part.clues else lock.unclued(lists_clues)
                yield from lock.odd_length()


class _CodeChecker:
    def __init__(self, study: Study, puzzle: Puzzle, transition: Transition) -> None:
        self.study, self.puzzle, self.transition = study, puzzle, transition
        self.item, self.state = study.order.source_state[transition]
        self.code = transition.code or transition.waits[0].text
        self.what = f"the {'order' if transition.sequence else 'code'} of '{self.item.name}'"
        self.siblings = self.item.states[self.state].transitions
        self.is_choice = len({each.code for each in self.siblings if not each.loses} - {None}) > 1
        self.own = study.reading.about(self.item, puzzle)
        self.shown = [t for t in self.own if t.state == self.state and t.key in ("desc", "examine")]

    def guessable(self) -> Iterator[Finding]:
        choices, sequence = choices_of(self.transition) or 0, self.transition.sequence
        if sequence and (len(sequence.items) == 1 or len(self.transition.listens_to) == 1):
            return
        is_punished = any(each.loses for each in self.siblings)
        if 0 < choices <= (_FEW_ORDERS if sequence else _FEW_CODES) and not is_punished:
            message = f"{self.what} is one of only {choices}, so it can be guessed"
            advice = "make it longer" + (", or add more to click under `among`" if sequence else "")
            yield Finding(GUESSABLE_CODE, self.puzzle, self.code.span, message, advice)

    def odd_length(self) -> Iterator[Finding]:
        if mismatch := wrong_length(self.item, self.state):
            code, message, label = mismatch
            yield Finding(ODD_CODE, self.puzzle, code.span, message, "make the two agree", [label])

    def unclued(self, lists_clues: bool) -> Iterator[Finding]:
        study = self.study
        code = study.order.network.codes.get(self.transition)
        if not (code and code.status == "no-clue" and self.transition.code and study.is_english):
            return
        if _has_picture(self.item) or english.poses_riddle(prose(self.shown)):
            return
        if lists_clues or not self._could_be_anywhere():
            message = f"no text gives {self.what}, and no clue to it is listed"
            advice = "write it somewhere, or list under `clues` what a player works it out from"
            yield Finding(EMPTY_CLUE, self.puzzle, self.code.span, message, advice)

    def _could_be_anywhere(self) -> bool:
        """Whether a clue that is not listed might be among the room's texts."""
        room = self.study.room
        if not self.code.isdigit() or any(map(_has_picture, room.scenes)):
            return True
        texts = (each for each in room.texts if each.key != "name")
        amounts = (t for t in texts if self._could_give(english.without_lengths(t.text)))
        is_counted = english.has_amount(english.without_lengths(prose(self.shown)))
        return is_counted or any(self.study.reading.before(self.puzzle, [t]) for t in amounts)

    def empty_clues(self) -> Iterator[Finding]:
        study, room = self.study, self.study.room
        code = study.order.network.codes.get(self.transition)
        clues = {c: t for c in self.transition.clues if (t := room.find(c.kind, c.target))}
        if not code or code.status != "clued":
            return
        texts = {clue: study.reading.of_clue(clue, self.puzzle) for clue in clues}
        pictured = any(map(self._is_pictured, clues.values()))
        bare = [
            c for c in clues if not _has_picture(clues[c]) and self._is_bare(c, clues[c], texts)
        ]
        # Things that are only there to be counted, or for their initials.
        is_a_row = len(bare) > 1 and len(self.code) in (len(bare), 1)
        if bare and not is_a_row:
            says = "says" if len(bare) == 1 else "say"
            names = listed(f"'{clue.target}'" for clue in bare)
            message = f"{names} {says} nothing that could give {self.what}"
        elif clues and not (pictured or is_a_row) and self._lacks_amounts(clues, texts):
            bare = list(clues)
            message = f"{self.what} is a number, and nothing in its clues hints at one"
        else:
            return
        read = [t for clue in bare for t in texts[clue] if t.key in ("desc", "examine")]
        labels = [Label(each.text.span, "a player reads this") for each in read[:3]]
        advice = "put into its text what the answer is worked out from, or list another clue"
        yield Finding(EMPTY_CLUE, self.puzzle, bare[0].text.span, message, advice, labels)

    def _is_pictured(self, target: Scene | Item | Tool) -> bool:
        scene = target if isinstance(target, Scene) else self.study.room.scene_of[target]
        return _has_picture(target) or _has_picture(scene)

    def _is_bare(
        self, clue: Clue, target: Scene | Item | Tool, texts: dict[Clue, list[Shown]]
    ) -> bool:
        said = prose(t for t in texts[clue] if t.key in ("desc", "examine"))
        # Few players try the very action that draws a reply, so a clue cannot rest on one.
        answers = prose(t for t in texts[clue] if t.key in ("neg_reward", "reward"))
        if not self.study.is_english:
            return not (said + answers).strip() and not isinstance(target, Scene)
        if english.content(said) - english.stems(f"{target.name} note"):
            return False
        if self._could_give(target.name) or self._has_part(answers):
            return False
        # Such a text turns the player away. A lock's own answers are to wrong codes, and no clue.
        if not english.content(said) or target is self.item:
            return True
        is_long = len(english.content(answers)) > _LONGEST_REMARK
        if is_long or self._could_give(answers) or self._is_pictured(target):
            return False
        if isinstance(target, Scene):  # Its things are seen with it.
            things = (each for each in target.items + target.tools if each is not self.item)
            seen = (t for each in things for t in self.study.reading.about(each, self.puzzle))
            return not self._could_give(prose(t for t in seen if t.key == "desc"))
        # "The spider's legs" needs no more of the spider than that it is there.
        others = [t for other, each in texts.items() if other is not clue for t in each]
        telling = (t for t in others + self.own if t.owner is not target and t.key != "reply")
        noun = english.noun(target.name)
        is_named = noun in english.stems(prose(telling))
        return noun in english.WRITING or not is_named

    def _could_give(self, text: str) -> bool:
        return self._has_part(text) or english.has_number(text) or english.has_quotation(text)

    def _has_part(self, text: str) -> bool:
        """Whether it has a word of the answer, or digits where the answer is a number."""
        sequence = self.transition.sequence
        names = [english.content(each) for each in (sequence.items if sequence else [self.code])]
        has_digits = self.code.isdigit() and any(map(str.isdigit, text))
        return has_digits or any(english.stems(text) & each for each in names)

    def _lacks_amounts(
        self, clues: dict[Clue, Scene | Item | Tool], texts: dict[Clue, list[Shown]]
    ) -> bool:
        if not (self.study.is_english and self.code.isdigit()):
            return False
        reading, read = self.study.reading, [t for each in texts.values() for t in each]
        things = (t for s in clues.values() if isinstance(s, Scene) for t in s.items + s.tools)
        read += [t for thing in things for t in reading.about(thing, self.puzzle)]
        said = "\n".join([*(each.name for each in clues.values()), prose(read), prose(self.own)])
        return not english.has_amount(english.without_lengths(said))


def _has_picture(part: Scene | Item | Tool) -> bool:
    if isinstance(part, Scene):
        return bool(part.image or part.image_path)
    return any(state.image for state in part.states)
