"""Play in a terminal: colour, wrapping, completion, history and a progress bar."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.styles import Style as PromptStyle
from rich.console import Console
from rich.text import Text

from escape_author.author.play.screen import Line, Screen, ScreenRow, Style
from escape_author.author.play.session import Session, TextRun
from escape_author.engine.display import printable, width
from escape_author.engine.format.spelling import fold_loosely

_NARROWEST, _WIDEST = 10, 100
_NAMES = ("item", "tool", "exit")
_STYLES: dict[Style, str] = {
    "plain": "",
    "title": "bold",
    "item": "bold cyan",
    "tool": "bold yellow",
    "exit": "magenta",
    "faint": "dim",
    "good": "green",
    "bad": "red",
    "hint": "italic yellow",
}


class Terminal:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._console = Console(markup=False, emoji=False, highlight=False)
        self._prompt: PromptSession[str] | None = None

    def read(self) -> str:
        if self._prompt is None:
            tab = printable(self._session.catalogue.say("screen_completion"))
            self._prompt = PromptSession(
                [("bold", "> ")],
                history=InMemoryHistory(self._session.actions),
                completer=GameCompleter(self._session),
                key_bindings=_keys(),
                reserve_space_for_menu=4,
                bottom_toolbar=lambda: f" {self._session.state.status}  ·  {tab}",
                style=PromptStyle.from_dict({"bottom-toolbar": "noreverse ansigreen"}),
            )
        return self._prompt.prompt()

    def show(self, lines: Screen) -> None:
        columns = min(self._console.width, _WIDEST)
        for each in lines:
            indent = width(printable(each.margin))
            room = max(columns - indent, _NARROWEST)
            body = self._packed(each, room) if isinstance(each, ScreenRow) else self._styled(each)
            for number, text in enumerate(body.wrap(self._console, room, overflow="fold")):
                text.rstrip()
                margin = " " * indent if number else printable(each.margin)
                self._console.print(Text(margin) + text, soft_wrap=True)
        self._console.print()

    def remark(self, text: str) -> None:
        self._console.print(Text(printable(text), _STYLES["faint"]), soft_wrap=True)

    def confirm(self, question: str) -> bool:
        """Ask until the answer is yes, which Enter also means, or no."""
        prompt: PromptSession[str] = PromptSession(f"{printable(question)} ")
        commands = self._session.catalogue.lists["commands"]
        yes, no = ({"", *map(fold_loosely, commands[key])} for key in ("agree", "decline"))
        while (answer := fold_loosely(prompt.prompt())) not in yes | no:
            pass
        return answer in yes

    def _styled(self, line: Line) -> Text:
        text = Text()
        for style, part in line.parts:
            for run in [TextRun(part)] if style in _NAMES else self._session.runs_of(part):
                weight = " italic" * run.emphasis + " bold" * run.strong
                text.append(printable(run.text), _STYLES[style] + weight)
        return text

    def _packed(self, row: ScreenRow, columns: int) -> Text:
        gap = Text("   ")
        lines: list[Text] = []
        for entry in map(self._styled, row.entries):
            if lines and lines[-1].cell_len + len(gap) + entry.cell_len <= columns:
                lines[-1] += gap + entry
            else:
                lines.append(entry)
        return Text("\n").join(lines)


class GameCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        for each in self._session.completions(document.text_before_cursor):
            shown = printable(each.shown)
            yield Completion(each.text, -len(each.replaces), shown, display_meta=each.meaning)


def _keys() -> KeyBindings:
    keys = KeyBindings()

    @keys.add("tab")
    def complete(event: KeyPressEvent) -> None:
        """Accept a lone completion outright, so that the next Tab goes on to the next argument."""
        buffer = event.current_buffer
        if buffer.complete_state and len(buffer.complete_state.completions) > 1:
            buffer.complete_next()
            return
        buffer.cancel_completion()
        found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
        if len(found) == 1:
            buffer.apply_completion(found[0])
        else:
            buffer.start_completion(select_first=True)

    return keys
