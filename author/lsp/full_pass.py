"""The whole linter, proof included, as a job for a worker process."""

from collections.abc import Iterator
from contextlib import aclosing
from dataclasses import asdict
from typing import Any

from escape_author.author.lint import Diagnostic, Edit, Label, lint
from escape_author.author.workers.pool import WorkerPool
from escape_author.author.workers.process import serve
from escape_author.engine.files import Source
from escape_author.engine.spans import Span


def lint_workers() -> WorkerPool:
    """A pool that has only the job `findings`."""
    return WorkerPool(__name__, size=2)


async def full_findings(workers: WorkerPool, source: Source, budget: float) -> list[Diagnostic]:
    """Run the job `findings`. Raises `NoAnswerError` if it fails."""
    arguments = {"path": source.path, "text": source.text, "budget": budget}
    async with aclosing(workers.run("findings", arguments)) as results:
        return [_from_json(each) async for result in results for each in result["findings"]]


def _findings(_job: str, path: str, text: str, budget: float) -> Iterator[object]:
    yield {"findings": list(map(asdict, lint(Source(path, text), budget=budget)))}


def _from_json(fields: dict[str, Any]) -> Diagnostic:
    fields["span"] = Span(*fields["span"])
    fields["secondary"] = tuple(Label(Span(*span), text) for span, text in fields["secondary"])
    fields["fix"] = tuple(Edit(Span(*span), text) for span, text in fields["fix"])
    return Diagnostic(**fields)


if __name__ == "__main__":
    serve(_findings)
