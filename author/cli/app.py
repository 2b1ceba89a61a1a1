"""The `escape-author` command. Only the module of the command that is run gets imported."""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from escape_author import __version__
from escape_author.author.cli.console import BAD_CALL, exit_code, remark
from escape_author.engine.errors import EscapeAuthorError

# Each name is a module of this package with a function `command`, listed under a help heading.
COMMANDS = {
    "Write": ("new", "generate", "fetch", "schema", "lsp"),
    "Check": ("lint", "rules", "solve", "graph", "diff", "export"),
    "Play": ("play", "hint", "replay"),
    "Benchmark": ("bench", "report"),
}


def build_app(only: str | None = None) -> typer.Typer:
    """The application, with just the command `only` if that is one."""
    app = typer.Typer(
        name="escape-author",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    headings = {name: heading for heading, names in COMMANDS.items() for name in names}
    for name in [only] if only in headings else headings:
        module = import_module(f"escape_author.author.cli.{name}")
        app.command(name, rich_help_panel=headings[name])(module.command)
    return app


def main() -> None:
    _prepare_streams()
    # A room is many small objects that all stay alive; scanning them often doubles the time.
    gc.set_threshold(200_000, 20, 20)
    try:
        _run()
    except EscapeAuthorError as error:
        remark(f"error: {error}")
        sys.exit(exit_code(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except OSError as error:
        # Output that is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):
            place = f"{error.filename}: " if error.filename else ""
            remark(f"error: {place}{(error.strerror or str(error)).lower()}")
        sys.exit(BAD_CALL)


def _run() -> None:
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="escape-author")
    except SystemExit as stop:
        # Typer answers a closed pipe with exit code 1, which here would blame the room.
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        raise
    finally:
        if not sys.stdout.closed:  # The language server closes it.
            sys.stdout.flush()


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"escape-author {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Write, check, prove, draw and benchmark text escape rooms.

    A ROOM is a file, a folder, or a bare name that is looked up in ./data, ./games, the current
    folder and the bundled rooms.

    Exit codes: 0 all is well, 1 a room or chain is at fault, 2 the call is wrong or a file cannot
    be opened, 3 no answer.
    """


def _prepare_streams() -> None:
    """Rooms come in any language, so the locale must not decide what can be read or shown."""
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    sys.stderr = sys.stderr or io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="replace")
