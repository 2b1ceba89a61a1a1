"""The whole linter, proof included, in a process of its own.

A thread would share the interpreter with the typing path, and could not be stopped when the text
changes. The process reads one JSON request and writes one JSON answer.
"""

import asyncio
import json
import sys
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from escape_author.author.lint import Diagnostic, Edit, Label, lint
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.files import Source
from escape_author.engine.spans import Span


async def full_findings(source: Source, budget: float) -> list[Diagnostic]:
    """Cancelling this ends the process. Raises `NoAnswerError` if the process fails."""
    request = json.dumps({"path": source.path, "text": source.text, "budget": budget})
    pipe = asyncio.subprocess.PIPE
    # -P keeps the folder that is being edited off the import path.
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", __name__, stdin=pipe, stdout=pipe, stderr=pipe
    )
    try:
        answer, complaints = await process.communicate(request.encode("ascii"))
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    if process.returncode:
        last_line = complaints.decode("utf-8", "replace").strip().rpartition("\n")[2]
        raise NoAnswerError(last_line or f"it ended with code {process.returncode}")
    return [revived(fields) for fields in json.loads(answer)]


def revived(fields: dict[str, Any]) -> Diagnostic:
    """A finding, from the JSON of its `asdict`."""
    fields["span"] = Span(*fields["span"])
    fields["secondary"] = tuple(Label(Span(*span), text) for span, text in fields["secondary"])
    fields["fix"] = tuple(Edit(Span(*span), text) for span, text in fields["fix"])
    return Diagnostic(**fields)


if __name__ == "__main__":
    asked = json.load(sys.stdin)
    findings = lint(Source(asked["path"], asked["text"]), budget=asked["budget"])
    json.dump([asdict(finding) for finding in findings], sys.stdout)
