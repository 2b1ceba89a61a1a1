"""The stages of a lint run, in order.

Each stage reports its slips and hands the next one the room that was meant, so that one slip gives
one finding, and slips that have nothing to do with each other all show in one run.
"""

from collections.abc import Iterator
from contextlib import suppress

from escape_author.author.lint.catalogue import checks
from escape_author.author.lint.config import Config, find_config
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.lint.findings import MOST_ERRORS, Doubt, Findings, TooManyFindingsError
from escape_author.author.lint.logic.clues import check_clues_at
from escape_author.author.lint.logic.ending import check_ending
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.logic.transitions import check_transitions
from escape_author.author.lint.logic.verdict import UNDECIDED, WAY_ON, check_verdict
from escape_author.author.lint.names.dictionary import looking_up
from escape_author.author.lint.names.look_alikes import check_look_alikes
from escape_author.author.lint.names.pairs import check_pairs
from escape_author.author.lint.names.portability import (
    check_labels,
    check_shared_lists,
    check_winning_words,
)
from escape_author.author.lint.names.prose import check_prose, prose_of
from escape_author.author.lint.names.references import check_references
from escape_author.author.lint.names.states import check_states
from escape_author.author.lint.names.typability import check_names
from escape_author.author.lint.shape.phrases import check_phrases
from escape_author.author.lint.shape.validation import check_shape
from escape_author.author.lint.syntax.file_faults import TOO_LARGE
from escape_author.author.lint.syntax.parsing import parse
from escape_author.author.lint.syntax.suppressions import Suppressions
from escape_author.author.lint.syntax.yaml_traps import check_yaml_traps
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.errors import FileFaultError
from escape_author.engine.files import Source, StrPath
from escape_author.engine.format.difficulty import room_source, version_of
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document
from escape_author.engine.format.reader import read_room
from escape_author.engine.format.references import reference_faults
from escape_author.engine.format.room import Room
from escape_author.engine.records import replace
from escape_author.engine.spans import FILE_START

# The faults that the engine's reader words well, and no pass looks for.
_READERS_OWN: dict[str, tuple[Doubt, ...]] = {
    "unknown-version": (),
    "uneven-ending": (),
    "malformed-expect": (),
    "malformed-wait": ("wait",),
    "malformed-counter": ("structure",),
    "too-large": ("structure",),
}


def lint(
    room: StrPath | Source,
    *,
    prove: bool = True,
    spelling: bool = True,
    budget: float = DEFAULT_BUDGET,
    config: Config | None = None,
) -> list[Diagnostic]:
    """Every finding in a room file, or in unsaved text, in the order of the file.

    `prove=False, spelling=False` is the quick pass for editors: it leaves out the prover, the
    reference chain and the spelling of prose. `budget` is seconds of processor time. Without
    `config`, the nearest pyproject.toml is used. Raises `UsageError` if a file cannot be opened.
    """
    try:
        source = room if isinstance(room, Source) else room_source(room)
    except FileFaultError as error:
        return _refusal(Source(error.path, ""), error)
    if source.difficulty != "normal":
        source = replace(source, difficulty="normal")  # All three are checked.
    config = config or find_config(source.path)
    run = _Run(source, config)
    try:
        run.check(config.words if spelling else None, budget if prove else None)
    except TooManyFindingsError:
        run.findings.add(TOO_LARGE, FILE_START, f"lint stopped after {MOST_ERRORS:,} errors")
    shown = run.shown()
    if run.findings.errors and not _has_error(shown):
        # What keeps a room from running cannot be silenced: every other command would refuse it.
        try:
            _as_written(source)
        except FileFaultError as error:
            return sorted(shown + _refusal(source, error), key=lambda found: found.span)
    return shown


def lint_text(
    text: str,
    path: str = "<text>",
    *,
    prove: bool = True,
    spelling: bool = True,
    budget: float = DEFAULT_BUDGET,
    config: Config | None = None,
) -> list[Diagnostic]:
    """As `lint`, for a room that is not saved. `path` says where it would be."""
    source = Source(path, text.removeprefix("\ufeff"))
    return lint(source, prove=prove, spelling=spelling, budget=budget, config=config)


def lint_errors(room: Room, known: Play | None, budget: float) -> list[Diagnostic]:
    """The errors alone. What is `known` of how the room plays is not proved again."""
    source = replace(room.source, difficulty="normal")
    run = _Run(source, find_config(source.path), known, errors_only=True)
    # Only an extended room can have an error that needs a search and is not in its assessment.
    with suppress(TooManyFindingsError):
        run.check(None, budget if room.extended else None)
    return [each for each in run.shown() if each.severity == "error"]


class _Run:
    """One lint of one file."""

    def __init__(
        self,
        source: Source,
        config: Config,
        known: Play | None = None,
        *,
        errors_only: bool = False,
    ) -> None:
        self.known, self.errors_only = known, errors_only
        self.findings = Findings(source)
        self.suppressions = Suppressions(config.ignored_in(source.path))

    def shown(self) -> list[Diagnostic]:
        return [found for found in self.findings.in_order() if not self.suppressions.covers(found)]

    def check(self, words: frozenset[str] | None, budget: float | None) -> None:
        """With `words`, spelling is checked too, and with `budget`, how the room plays."""
        findings, deadline = self.findings, Deadline(budget or 0)  # Reading counts too.
        document = self.read()
        if document is None:
            return
        before = findings.repairs() if findings.extended else None
        room = _meant(document, findings)
        others = list(_at_other_difficulties(document, before)) if before else []
        for each in (room, *others):
            findings.context = "" if each is room else f"on {each.difficulty}, "
            for rule in checks(findings.extended):
                if rule.in_room:
                    rule.in_room(each, findings)
            if not findings.extended:
                check_winning_words(each, findings)
                check_look_alikes(each, findings)
            findings.context = ""
        del document, before  # The tree is half of the memory, and the prover can use it.
        findings.forget_tree()
        is_spelt = words is not None and not self.suppressions.covers_everywhere("spelling")
        with looking_up(text for each in (room, *others) if is_spelt for text in prose_of(each)):
            if self.judge(room, budget, deadline) and not self.errors_only:
                for each in others:
                    check_clues_at(each, findings)
        for each in (room, *others) if is_spelt else ():
            check_prose(each, words or frozenset(), findings)

    def read(self) -> Document | None:
        """The file's tree, with its syntax, its shape and its phrases mended."""
        findings = self.findings
        document = parse(findings)
        if document is None:
            return None
        findings.root, findings.version = document.root, version_of(document.root)
        self.suppressions.read_comments(document.root, findings)
        check_yaml_traps(document.root, findings)
        shaped = check_shape(document.root, findings)
        if shaped is None:
            return None
        root, mappings = shaped
        check_phrases(mappings, findings)
        if findings.extended:
            from escape_author.author.lint.extended.expect import check_expectations

            check_expectations(mappings, findings)
        check_labels(mappings, findings)
        check_shared_lists(document, mappings, findings)
        return replace(document, root=root)

    def judge(self, room: Room, budget: float | None, deadline: Deadline) -> bool:
        """The ending, and with a budget the rules on play. False if those were not run."""
        findings = self.findings
        is_as_written = not _has_error(self.shown())
        if findings.errors and is_as_written:
            # The author stands by what was mended, so the proof must be about the room as written.
            try:
                room = _as_written(findings.source)
            except FileFaultError:
                return False
            findings.forget_repairs()
        has_ending = check_ending(room, findings)
        if budget is None or "structure" in findings.doubts:
            return False
        if not room.scenes or (findings.errors and any(reference_faults(room))):
            return False
        try:
            known = None if findings.errors or findings.doubts else self.known
            play = known or Play.of(room, budget, deadline, findings, has_ending=has_ending)
        except FileFaultError as error:
            findings.add_fault(error.faults[0])
            return False
        except OutOfBudgetError:
            message = (
                f"the room's rules could not be worked out in {budget:g} s, so nothing is proved"
            )
            findings.add(UNDECIDED, room.scenes[0].name.span, message, WAY_ON["time"])
            return False
        check_verdict(play, findings)
        for rule in checks(findings.extended):
            is_wanted = rule.severity == "error" or rule.finds_errors or not self.errors_only
            if rule.in_play and is_wanted:
                rule.in_play(play, findings)
        return True


def _meant(document: Document, findings: Findings) -> Room:
    """The room in a mended tree, with its names, references and pairs mended too."""
    room, faults = read_room(document)
    passes = [check_names, check_references, check_states]
    if findings.extended:
        from escape_author.author.lint.extended.counter_names import check_counters
        from escape_author.author.lint.extended.moves import check_moves

        passes += check_counters, check_moves
    for mend in (*passes, check_transitions, check_pairs):
        room = mend(room, findings)
    # The passes put the reader's faults better. Should they miss one, it still shows.
    is_sound = not findings.errors
    for fault in faults:
        if is_sound or (fault.kind in _READERS_OWN and not findings.has_error_in(fault.span)):
            findings.add_fault(fault)
            findings.doubts.update(_READERS_OWN.get(fault.kind, ()))
    return room


def _at_other_difficulties(document: Document, before: Findings) -> Iterator[Room]:
    """The rooms with the easy and hard texts. Their slips, reported already, are only mended."""
    for difficulty in ("easy", "hard"):
        if difficulty == "hard" or "easy" in document.source.text:
            source = replace(document.source, difficulty=difficulty)
            yield _meant(replace(document, source=source), before.repairs())


def _as_written(source: Source) -> Room:
    room, faults = read_room(parse_document(source))
    if faults:
        raise FileFaultError(source.path, faults)
    return room


def _refusal(source: Source, error: FileFaultError) -> list[Diagnostic]:
    findings = Findings(source)
    for fault in error.faults[: MOST_ERRORS - 1]:
        findings.add_fault(fault)
    return findings.in_order()


def _has_error(found: list[Diagnostic]) -> bool:
    return any(each.severity == "error" for each in found)
