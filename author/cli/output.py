"""Results, remarks and exit codes."""

import json
import os
import sys
from collections.abc import Iterable

from escape_author.author.cli import waiting
from escape_author.engine.display import printable
from escape_author.engine.errors import EscapeAuthorError, FileFaultError, NoAnswerError

OK, AT_FAULT, BAD_CALL, NO_ANSWER = range(4)


def say(text: str = "") -> None:
    """Print a result. Control characters from rooms and models are defused."""
    waiting.stop()
    print(printable(text))


def say_json(data: object) -> None:
    waiting.stop()
    print(json.dumps(data, indent=2))


def remark(text: str) -> None:
    """Print progress or a remark, to standard error."""
    waiting.stop()
    if not sys.stdout.closed:
        sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def exit_code(error: EscapeAuthorError) -> int:
    if isinstance(error, FileFaultError):
        return AT_FAULT
    return NO_ANSWER if isinstance(error, NoAnswerError) else BAD_CALL


def worst(codes: Iterable[int]) -> int:
    """One exit code for several rooms: a wrong call, else a fault, else no answer."""
    return max(codes, key=(OK, NO_ANSWER, AT_FAULT, BAD_CALL).index, default=OK)


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
