"""The YAML's own slips, as findings."""

from contextlib import suppress

from escape_author.author.lint.findings import Findings
from escape_author.engine.errors import FileFaultError
from escape_author.engine.format.document import parse_document
from escape_author.engine.format.nodes import Document


def parse(findings: Findings) -> Document | None:
    """The file's tree; None, with the cause reported, if no sense can be made of it."""
    with suppress(FileFaultError):
        return parse_document(findings.source)
    from escape_author.author.editing.repair import repair

    repaired = repair(findings.source)
    for slip in repaired.slips:
        findings.add_fault(slip.fault, fix=slip.fix, safe=slip.is_sure)
        if slip.moves_columns:
            findings.rewritten.add(slip.fault.span.line)
        if slip.is_guess:
            findings.doubts.add("structure")
    return repaired.document
