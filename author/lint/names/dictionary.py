"""Common English misspellings, as the `typos` program knows them."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import StrPath, read_source

# Whole words in ASCII letters: not "B7x", "café", "l'eau", "X-RAY" or a file's name.
WORD = re.compile(r"(?<![\w'’/\\])(?<!\w\.)[A-Za-z][a-z]{2,30}(?![\w/\\]|\.\w|['’](?!s\b)\w)")

# Starting the program takes as long as linting a small room, so its answers are remembered.
_answers: dict[str, list[str]] = {}


def misspellings(texts: Iterable[str]) -> dict[str, list[str]]:
    """The misspelt words of some texts, in lower case, each with its likely corrections."""
    tokens = {token for text in texts for token in text.split()}
    words = {word.lower() for word in WORD.findall(" ".join(tokens))}
    if new := words - _answers.keys():
        found = _ask(new)
        _answers.update({word: found.get(word, []) for word in new})
    return {word: _answers[word] for word in words if _answers[word]}


@contextmanager
def looking_up(texts: Iterable[str]) -> Iterator[None]:
    """Let the program run on some texts while other work is done."""
    asking = Thread(target=misspellings, args=(list(texts),))
    asking.start()
    try:
        yield
    finally:
        asking.join()


def look_up_ahead(paths: Iterable[StrPath]) -> None:
    """Ask about many files at once, so that later questions about each of them cost nothing."""
    texts = []
    for path in filter(os.path.isfile, paths):
        with suppress(FileFaultError, UsageError):
            texts.append(read_source(path).text)
    misspellings(texts)


def _ask(words: set[str]) -> dict[str, list[str]]:
    """Empty if `typos` cannot be run: its findings are only notes."""
    program = next(filter(os.path.isfile, _places_of_program()), None)
    if not program:
        return {}
    try:
        result = subprocess.run(
            [program, "--isolated", "--format", "json", "-"],
            input="\n".join(words).encode(),
            capture_output=True,
            timeout=30,
            check=False,
        )
        reports = [json.loads(line) for line in result.stdout.splitlines()]
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return {}
    return {report["typo"]: report["corrections"] for report in reports if "corrections" in report}


def _places_of_program() -> Iterator[Path]:
    name = "typos.exe" if os.name == "nt" else "typos"
    yield Path(sys.executable).with_name(name)
    import sysconfig

    for scheme in sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"):
        yield Path(sysconfig.get_path("scripts", scheme), name)
    yield from (Path(folder, name) for folder in os.get_exec_path())
