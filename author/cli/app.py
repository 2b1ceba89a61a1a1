"""The `escape-author` command. Only the module of the command that is run gets imported."""

import gc
import io
import os
import sys
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import TYPE_CHECKING

from escape_author.author.cli import waiting
from escape_author.author.cli.output import BAD_CALL, exit_code, remark
from escape_author.author.cli.plain_call import plain_job
from escape_author.engine.errors import EscapeAuthorError

if TYPE_CHECKING:
    import typer

_INTERRUPTED = 130  # As a shell reports SIGINT.

# Each name is a module of this package with a function `command`, listed under a help heading.
COMMANDS = {
    "Write": ("studio", "new", "import", "generate", "words", "schema", "lsp", "mcp"),
    "Check": ("lint", "rules", "solve", "review", "graph", "diff"),
    "Publish and play": ("export", "play", "playtest", "hint", "replay"),
    "Benchmark": ("fetch", "bench", "report"),
}


def build_app(only: str | None = None) -> "typer.Typer":
    """The application, with every command or with just `only`.

    If `only` is no command, none can be run, so they are listed without being imported.
    """
    import typer

    from escape_author.author.cli import root

    app = typer.Typer(
        name="escape-author",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(root.command)
    headings = {name: heading for heading, names in COMMANDS.items() for name in names}
    for name in [only] if only in headings else headings:
        module = f"{name}{'_' * iskeyword(name)}"
        if only in (None, name):
            command, summary = import_module(f"{__package__}.{module}").command, None
        else:
            command, summary = lambda: None, _docstring_of_command(module)
        app.command(name, help=summary, rich_help_panel=headings[name])(command)
    return app


def _docstring_of_command(module: str) -> str | None:
    import ast

    tree = ast.parse(Path(__file__).with_name(f"{module}.py").read_bytes())
    functions = (each for each in tree.body if isinstance(each, ast.FunctionDef))
    return ast.get_docstring(next(each for each in functions if each.name == "command"))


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
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Output that is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):
            place = f"{error.filename}: " if error.filename else ""
            remark(f"error: {place}{(error.strerror or str(error)).lower()}")
        sys.exit(BAD_CALL)


def _run() -> None:
    name, *arguments = sys.argv[1:] or [""]
    if name in ("lint", "solve", "review", "export", "diff", "graph", "hint"):
        waiting.start()
    try:
        if job := plain_job(name, arguments):
            sys.exit(job.run())
        named = next((each for each in sys.argv[1:] if not each.startswith("-")), "")
        build_app(named)(prog_name="escape-author")
    except SystemExit as stop:
        # Typer answers a closed pipe with exit code 1, which here would blame the room.
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        raise
    finally:
        waiting.stop()
        gc.freeze()  # Nothing is gained by looking for garbage on the way out.
        if not sys.stdout.closed:  # The language server closes it.
            sys.stdout.flush()


def _prepare_streams() -> None:
    """Rooms come in any language, so the locale must not decide what can be read or shown."""
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    sys.stderr = sys.stderr or io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep = stream.isatty() and stream.encoding.lower() not in ("ascii", "ansi_x3.4-1968")
            stream.reconfigure(encoding=stream.encoding if keep else "utf-8", errors="replace")
