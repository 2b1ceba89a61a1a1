"""The YAML's own slips, as findings."""

from escape_author.author.editing.repair import repair
from escape_author.author.lint.findings import Findings
from escape_author.engine.format.nodes import Document


def parse(findings: Findings) -> Document | None:
    """The file's tree; None, with the cause reported, if no sense can be made of it."""
    repaired = repair(findings.source)
    for slip in repaired.slips:
        findings.add_fault(slip.fault, fix=slip.fix, safe=slip.is_sure)
        if slip.moves_columns:
            findings.rewritten.add(slip.fault.span.line)
        if slip.is_guess:
            findings.doubts.add("structure")
    return repaired.document
