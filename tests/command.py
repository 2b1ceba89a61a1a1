"""Two ways to run `escape-author`, with the same result."""

import io
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, chdir
from pathlib import Path
from unittest import mock

from escape_author.author.cli.app import main


def run_as_process(arguments, stdin, cwd, env):
    return subprocess.run(
        [Path(sys.executable).parent / "escape-author", *arguments],
        input=stdin,
        cwd=cwd,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        timeout=240,
    )


def run_in_process(arguments, stdin, cwd):
    """Call the entry point, and undo what it does to the process."""
    contents = {"stdin": stdin.encode(), "stdout": b"", "stderr": b""}
    streams = {name: io.TextIOWrapper(io.BytesIO(each)) for name, each in contents.items()}
    with ExitStack() as stack:
        stack.enter_context(chdir(cwd))
        stack.enter_context(mock.patch.multiple(sys, argv=["escape-author", *arguments], **streams))
        stack.enter_context(
            mock.patch.multiple("gc", freeze=mock.Mock(), set_threshold=mock.Mock())
        )
        stack.callback(signal.signal, signal.SIGTERM, signal.getsignal(signal.SIGTERM))
        stack.callback(os.close, output := os.dup(1))
        stack.callback(os.dup2, output, 1)
        try:
            code = main()
        except SystemExit as stop:
            code = stop.code
    return subprocess.CompletedProcess(
        arguments, code or 0, _written(streams["stdout"]), _written(streams["stderr"])
    )


def _written(stream):
    stream.seek(0)
    return stream.read()
