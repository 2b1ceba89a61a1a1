"""The stages of a lint run, in order.

Each stage reports its slips and hands the next one the room that was meant, so that one slip gives
one finding, and slips that have nothing to do with each other all show in one run.
"""

from escape_author.author.lint.catalogue import rules
from escape_author.author.lint.config import Config, find_config
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.lint.findings import MOST_ERRORS, Findings, TooManyFindingsError
from escape_author.author.lint.logic.ending import check_ending
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.logic.transitions import check_transitions
from escape_author.author.lint.logic.verdict import check_verdict
from escape_author.author.lint.names.pairs import check_pairs
from escape_author.author.lint.names.portability import check_labels, check_shared_lists
from escape_author.author.lint.names.prose import check_prose
from escape_author.author.lint.names.references import check_references
from escape_author.author.lint.names.typability import check_names
from escape_author.author.lint.shape.phrases import check_phrases
from escape_author.author.lint.shape.validation import check_shape
from escape_author.author.lint.syntax.file_faults import TOO_LARGE
from escape_author.author.lint.syntax.parsing import parse
from escape_author.author.lint.syntax.silence import Silence
from escape_author.author.lint.syntax.yaml_traps import check_yaml_traps
from escape_author.engine.errors import FileFaultError
from escape_author.engine.files import Source, StrPath, read_source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document
from escape_author.engine.format.places import places
from escape_author.engine.format.reader import read_room
from escape_author.engine.format.references import reference_faults
from escape_author.engine.format.room import Room
from escape_author.engine.solver.budget import DEFAULT_BUDGET
from escape_author.engine.spans import FILE_START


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
    reference chain and the spelling of prose. `budget` is the prover's time in seconds. Without
    `config`, the nearest pyproject.toml is used. Raises `UsageError` if a file cannot be opened.
    """
    try:
        source = room if isinstance(room, Source) else read_source(room)
    except FileFaultError as error:
        return _refusal(Source(error.path, ""), error)
    config = config or find_config(source.path)
    run = _Run(source, config)
    try:
        if meant := run.read():
            if spelling and not run.silence.covers_everywhere("spelling"):
                check_prose(meant, config.words, run.findings)
            run.judge(meant, budget if prove else None)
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


class _Run:
    def __init__(self, source: Source, config: Config) -> None:
        self.findings = Findings(source)
        self.silence = Silence(config.ignored_in(source.path))

    def shown(self) -> list[Diagnostic]:
        return [found for found in self.findings.in_order() if not self.silence.covers(found)]

    def read(self) -> Room | None:
        """Check all that can be seen without playing, and give the room that was meant."""
        findings = self.findings
        document = parse(findings)
        if document is None:
            return None
        findings.root = document.root
        self.silence.read_comments(document.root, findings)
        check_yaml_traps(document.root, findings)
        scenes = check_shape(document.root, findings)
        if scenes is None:
            return None
        mappings = list(places(scenes))
        check_phrases(mappings, findings)
        check_labels(mappings, findings)
        check_shared_lists(document, mappings, findings)
        room, faults = read_room(Document(document.source, scenes, document.aliases))
        room = check_names(room, findings)
        room = check_references(room, findings)
        room = check_transitions(room, findings)
        room = check_pairs(room, findings)
        for rule in rules().values():
            if rule.in_room:
                rule.in_room(room, findings)
        # The stages above put these faults better. Should they ever miss one, it still shows.
        for fault in () if findings.errors else faults:
            findings.add_fault(fault)
        return room

    def judge(self, room: Room, budget: float | None) -> None:
        """The ending, and with a budget the proof and the reference chain."""
        findings = self.findings
        is_as_written = not _has_error(self.shown())
        if findings.errors and is_as_written:
            # The author stands by what was mended, so the proof must be about the room as written.
            try:
                room = _as_written(findings.source)
            except FileFaultError:
                return
            findings.forget_repairs()
        has_ending = check_ending(room, findings)
        if budget is None or "structure" in findings.doubts:
            return
        if not room.scenes or any(reference_faults(room)):
            return
        play = Play.of(room, budget, has_ending=has_ending)
        check_verdict(play, findings)
        for rule in rules().values():
            if rule.in_play:
                rule.in_play(play, findings)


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
