"""The commonest calls of `lint` and `solve`, read without typer.

They run at every save, and importing typer would be a sixth of their time. A call that is not
plainly right is left to typer, which also gives all help and all complaints.
"""

import os
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

if TYPE_CHECKING:
    from escape_author.author.cli.lint_job import LintJob
    from escape_author.author.cli.solve_job import SolveJob

_JOBS = {"lint": "LintJob", "solve": "SolveJob"}


def plain_job(command: str, arguments: Sequence[str]) -> "LintJob | SolveJob | None":
    """The job, if each option is a flag, a choice or a number of seconds, named as its field."""
    if os.name == "nt" and any(mark in each for each in arguments for mark in "*?[~%$"):
        return None  # There, typer does the work of a shell.
    if command not in _JOBS:
        return None
    module = import_module(f"{__package__}.{command}_job")
    job: type[LintJob | SolveJob] = getattr(module, _JOBS[command])
    fields = {f"--{name.replace('_', '-')}": name for name in job._fields}
    rooms, words = [], iter(arguments)
    options: dict[str, Any] = {}
    for word in words:
        name = fields.get(word, "")
        kind = job.__annotations__.get(name)
        if not word.startswith("-"):
            rooms.append(word)
        elif kind is bool:
            options[name] = True
        elif (value := _value(kind, next(words, ""))) is not None:
            options[name] = value
        else:
            return None
    return job(rooms, **options)


def _value(kind: object, word: str) -> str | float | None:
    if get_origin(kind) is Literal and word in get_args(kind):
        return word
    return float(word) if kind is float and word.replace(".", "", 1).isdecimal() else None
