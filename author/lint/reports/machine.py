"""Findings for programs: JSON, SARIF and GitHub's workflow commands."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from escape_author import __version__
from escape_author.author.lint.catalogue import rules
from escape_author.author.lint.diagnostic import Diagnostic
from escape_author.author.lint.reports.manual import explanation
from escape_author.engine.spans import Span

_PROPERTY_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A", ":": "%3A", ",": "%2C"})
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})


def as_json(findings: Sequence[Diagnostic]) -> dict[str, Any]:
    return {"diagnostics": [_json_finding(found) for found in findings]}


def _json_finding(found: Diagnostic) -> dict[str, Any]:
    edits = [{**span._asdict(), "text": text} for span, text in found.fix]
    return {
        "path": found.path,
        **found.span._asdict(),
        "severity": found.severity,
        "rule": found.rule,
        "message": found.message,
        "suggestion": found.suggestion,
        "help": found.help,
        "secondary": [{**span._asdict(), "message": text} for span, text in found.secondary],
        "fix": {"safe": found.fix_is_safe, "edits": edits} if edits else None,
    }


def as_github(found: Diagnostic) -> str:
    span = found.span
    properties = {"file": found.path, "line": span.line, "endLine": span.end_line}
    if span.line == span.end_line:
        properties |= {"col": span.column, "endColumn": span.end_column}
    properties["title"] = found.rule
    listed = ",".join(f"{k}={str(v).translate(_PROPERTY_ESCAPES)}" for k, v in properties.items())
    level = "notice" if found.severity == "note" else found.severity
    return f"::{level} {listed}::{_with_help(found).translate(_MESSAGE_ESCAPES)}"


def to_sarif(findings: Sequence[Diagnostic]) -> dict[str, Any]:
    """The findings as a SARIF 2.1.0 log, ready for `json.dump`."""
    descriptions = [
        {
            "id": rule.name,
            "shortDescription": {"text": rule.summary},
            "fullDescription": {"text": " ".join(rule.why.split())},
            "help": {"text": explanation(rule)},
            "defaultConfiguration": {"level": rule.severity},
        }
        for rule in rules().values()
    ]
    driver = {"name": "escape-author", "version": __version__, "rules": descriptions}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_sarif_result(found) for found in findings],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [run]}


def _sarif_result(found: Diagnostic) -> dict[str, Any]:
    path = Path(found.path)
    file = {"uri": path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))}

    def location(span: Span) -> dict[str, Any]:
        return {"physicalLocation": {"artifactLocation": file, "region": _region(span)}}

    result: dict[str, Any] = {
        "ruleId": found.rule,
        "level": found.severity,
        "message": _sarif_text(_with_help(found)),
        "locations": [location(found.span)],
        "relatedLocations": [
            {"id": number, **location(span), "message": _sarif_text(text)}
            for number, (span, text) in enumerate(found.secondary)
        ],
    }
    if found.fix_is_safe:
        replacements = [
            {"deletedRegion": _region(span), "insertedContent": {"text": text}}
            for span, text in found.fix
        ]
        changes = [{"artifactLocation": file, "replacements": replacements}]
        result["fixes"] = [{"artifactChanges": changes}]
    return result


def _sarif_text(text: str) -> dict[str, str]:
    """In SARIF, square brackets make a link."""
    return {"text": text.replace("[", "\\[").replace("]", "\\]")}


def _region(span: Span) -> dict[str, int]:
    return dict(zip(("startLine", "startColumn", "endLine", "endColumn"), span, strict=True))


def _with_help(found: Diagnostic) -> str:
    return f"{found.message}\n{found.help}" if found.help else found.message
