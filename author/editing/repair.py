"""Parsing that goes on past broken YAML, by mending one slip at a time.

A mended line keeps its place, so every span on another line is still true of the real text.
"""

from escape_author.author.editing import slips
from escape_author.author.editing.edits import edited
from escape_author.author.editing.half_written import half_written_line
from escape_author.author.editing.line_repairs import mistyped_line
from escape_author.author.editing.slips import Slip
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document
from escape_author.engine.records import dataclass, replace

_MOST_SLIPS = 100
_MOST_CHARACTERS_PARSED_AGAIN = 4_000_000


@dataclass(frozen=True, slots=True)
class Repaired:
    """A file's tree, if one could be had, with the slips that were mended to get `mended`."""

    document: Document | None
    slips: tuple[Slip, ...]
    mended: Source

    @property
    def lines(self) -> set[int]:
        """The numbers of the lines that were changed."""
        return {edit.span.line for slip in self.slips for edit in slip.mending}


def repair(source: Source, *, is_draft: bool = False) -> Repaired:
    """Mend the slips whose meaning is plain; the last slip may be one that could not be mended.

    With `is_draft`, a line that is still being typed is closed or cut short, whatever it meant.
    """
    attempt, rewritten = source, set[int]()
    found: list[Slip] = []
    for _ in range(min(_MOST_SLIPS, 2 + _MOST_CHARACTERS_PARSED_AGAIN // (len(source.text) + 1))):
        try:
            document = parse_document(attempt)
        except FileFaultError as error:
            found.append(slip := _slip(source, attempt, error.faults[0], rewritten, is_draft))
        else:
            if found:
                slips.restore_colons(document)
            return Repaired(replace(document, source=source), tuple(found), attempt)
        if not slip.mending:
            break
        attempt = edited(attempt, slip.mending)
        rewritten |= {slip.fault.span.line} if slip.moves_columns else set()
    return Repaired(None, tuple(found), attempt)


def _slip(
    source: Source, attempt: Source, fault: Fault, rewritten: set[int], is_draft: bool
) -> Slip:
    if fault.kind == "too-large":
        return Slip(fault)
    return (
        slips.pasted(attempt)
        or slips.unquoted_colon(source, attempt, fault)
        or slips.unquoted_colours(attempt, fault.span.line)
        or mistyped_line(attempt, fault, rewritten)
        or (half_written_line(attempt, fault) if is_draft else None)
        or Slip(fault, fix=slips.without_tabs(source, fault))
    )
