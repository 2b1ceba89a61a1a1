"""`cmd:PROGRAM`: an agent in any language, which reads and writes lines of JSON."""

import json
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import IO

from escape_author.agents.failures import AgentError
from escape_author.agents.interface import Briefing, Decision, Observation, Travel
from escape_author.agents.players.outside import Answer, Message, Question
from escape_author.agents.servers.transport import excerpt
from escape_author.agents.tasks import Record
from escape_author.engine.errors import UsageError

PREFIX = "cmd:"

_PROTOCOL_VERSION = 1
_LONGEST_LINE = 1024 * 1024
_SECONDS_TO_EXIT = 1.0
_SCRIPT_SUFFIXES = (".py", ".js", ".mjs", ".ts", ".sh", ".rb", ".pl")


class Program:
    def __init__(self, name: str, briefing: Briefing) -> None:
        self.inbox: queue.Queue[Message] = queue.Queue()
        self._outbox: queue.Queue[Record | None] = queue.Queue()
        # A line is read only when one is due, so a program that floods its output just blocks.
        self._lines_due = threading.Semaphore(0)
        self._closed = False
        self._stderr_tail: deque[bytes] = deque(maxlen=3)
        try:
            self._process = subprocess.Popen(
                _words(name),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={"PYTHONUNBUFFERED": "1", **os.environ},
                start_new_session=True,
            )
        except OSError as error:
            raise AgentError(f"cannot start the agent: {error}") from None
        self._outbox.put(
            {
                "type": "start",
                "version": _PROTOCOL_VERSION,
                "suite": briefing.suite,
                "instructions": briefing.instructions,
                "verbs": dict(briefing.verbs),
                "seed": briefing.seed,
                "has_model": briefing.model is not None,
            }
        )
        self._stderr_reader = _spawn(self._read_stderr, self._process.stderr)
        _spawn(self._write, self._process.stdin)
        _spawn(self._read, self._process.stdout)

    def send(self, message: Observation | Answer) -> None:
        if isinstance(message, Observation):
            self._outbox.put(_observation_record(message))
        elif isinstance(message, str):
            self._outbox.put({"type": "answer", "text": message})
        else:
            self._outbox.put({"type": "answer", "text": None, "error": "context_overflow"})
        self._lines_due.release()

    def close(self) -> None:
        """Close its input, give it a moment, then end it along with whatever it has started."""
        self._outbox.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._closed = True
        self._lines_due.release()

    def _write(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            while (record := self._outbox.get()) is not None:
                stream.write(json.dumps(record).encode() + b"\n")
                stream.flush()

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while self._lines_due.acquire():
                line = stream.readline(_LONGEST_LINE)
                if line.isspace():
                    self._lines_due.release()
                    continue
                message = (
                    _message(line.decode("utf-8-sig", "replace")) if line else self._exit_error()
                )
                self.inbox.put(message)
                if isinstance(message, AgentError) or self._closed:
                    return

    def _read_stderr(self, stream: IO[bytes]) -> None:
        with stream:
            self._stderr_tail.extend(iter(lambda: stream.readline(_LONGEST_LINE), b""))

    def _exit_error(self) -> AgentError:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        self._stderr_reader.join(_SECONDS_TO_EXIT)
        status = self._process.returncode
        what = "closed its output" if status is None else f"exited with status {status}"
        said = b"".join(self._stderr_tail.copy()).decode("utf-8", "replace")
        return AgentError(f"the agent {what}" + (f": {excerpt(said)}" if said.strip() else ""))


def code_of(name: str) -> str:
    """The scripts that the command names. Raises `UsageError` if it cannot be run."""
    words = _words(name)
    if not shutil.which(words[0]):
        raise UsageError(f"cannot run the agent: there is no program '{words[0]}'")
    texts = []
    for word in words:
        if word.endswith(_SCRIPT_SUFFIXES):
            with suppress(OSError):
                texts.append(Path(word).read_text("utf-8", "replace"))
    return "\n".join(texts)


def _words(name: str) -> list[str]:
    lexer = shlex.shlex(name.removeprefix(PREFIX), posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":  # Backslashes and apostrophes are plain parts of a path there.
        lexer.escape, lexer.quotes = "", '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise UsageError(f"cannot read the command in '{name}': {error}") from None
    if not words:
        raise UsageError(f"a program must follow '{PREFIX}'")
    return words


def _spawn(work: Callable[[IO[bytes]], None], stream: IO[bytes] | None) -> threading.Thread:
    thread = threading.Thread(target=work, args=(stream,), daemon=True)
    thread.start()
    return thread


def _observation_record(observation: Observation) -> Record:
    record = {
        "type": "observation",
        "step": observation.step,
        "text": observation.text,
        "events": [asdict(event) for event in observation.events],
        "hint": observation.hint,
    }
    if view := observation.view:
        record |= {
            "scene": view.scene,
            "path": observation.path,
            "targets": view.targets,
            "exits": view.exits,
            "destinations": dict(observation.destinations),
            "bag": [tool.name for tool in view.bag],
            "step_limit": observation.step_limit,
        }
    return record


def _message(line: str) -> Message:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        data = None
    match data:
        case {"action": str(action)} if isinstance(tasks := data.get("tasks") or [], list):
            thought = data.get("thought")
            return Decision(action, tasks=tuple(map(str, tasks)), thought=str(thought or ""))
        case {"ask": {"user": str(user)} as question}:
            return Question(str(question.get("system") or ""), user)
        case {"travel": str() | None as scene}:
            return Travel(scene)
    return AgentError(
        f'the agent printed {excerpt(line)}, not a JSON object with "action", "ask" or "travel"'
    )
