"""An extended room as the files that EscapeBench needs: three plain rooms and their chain."""

from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from escape_author.author.lint import Config, lint
from escape_author.author.lint.catalogue import rules
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.timing import Timing
from escape_author.author.preflight import export_warnings, reading_time
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError, check_budget
from escape_author.engine.display import counted
from escape_author.engine.errors import FileFaultError, NoAnswerError, UsageError
from escape_author.engine.files import Source, StrPath, write_together
from escape_author.engine.format.reader import at_difficulty
from escape_author.engine.format.room import Room
from escape_author.engine.plain_export.dropped import dropped_features
from escape_author.engine.plain_export.lowering import PlainRooms, to_plain
from escape_author.engine.plain_export.refusals import check_expressible
from escape_author.engine.play.game import Game
from escape_author.engine.solver import reach
from escape_author.reference.chain import (
    Chain,
    chain_path,
    find_chain,
    format_chain,
    generate_chain,
    read_chain,
)
from escape_author.reference.replay import replay

# The verdict is the source's, so the proof on the result need not finish.
_LINT_BUDGET = 2.0
_LINTED_A_SECOND = 200_000  # characters
_READINGS = 3
"""The work that cannot be cut short, as a multiple of reading the room."""
_GRACE = 1.0


@dataclass(frozen=True)
class PlainExport:
    """The text of each of the `files`, by its path within a folder, and `notes` for the author.

    `source` is the path of the room that they were made from.
    """

    source: str
    files: dict[str, str]
    notes: tuple[str, ...]

    def write(self, folder: StrPath, *, force: bool = False) -> list[Path]:
        """Write all the files or none. One that differs is replaced only with `force`."""
        files = {Path(folder, name): text for name, text in self.files.items()}
        for path, text in files.items():
            with suppress(OSError):
                if Path(self.source).exists() and path.samefile(self.source):
                    raise UsageError(f"{path} is the room itself; export it to another folder")
                if not force and path.read_bytes() != text.encode():
                    raise UsageError(f"{path} already exists and differs; --force replaces it")
        write_together(files.items())
        return list(files)

    def old_chains(self, folder: StrPath) -> list[Path]:
        """Chains in a folder that the rooms would be paired with, but that are not in `files`."""
        paths = [Path(folder, name) for name in self.files]
        found = (find_chain(path) for path in paths if path.suffix == ".yaml")
        return list(dict.fromkeys(chain for chain in found if chain and chain not in paths))


def export_escapebench(room: Room, *, budget: float = DEFAULT_BUDGET) -> PlainExport:
    """Plain rooms that play as an extended one does, which is checked by playing both.

    Raises `FileFaultError`, at the line to blame, if the plain format cannot say its logic, or
    if they would be too large or play differently.
    """
    if not room.extended:
        raise UsageError(f"{room.path} is a plain room, which EscapeBench loads as it is")
    check_expressible(room)
    fixed = _READINGS * reading_time(room)
    if fixed > check_budget(budget) + _GRACE:
        advice = f"pass --budget {ceil(2 * fixed)}"
        raise NoAnswerError(f"{room.path} is too large to export within the budget; {advice}")
    deadline = Deadline(budget)
    searches = Deadline(max(budget - fixed, budget / 4))
    game = Game.start(at_difficulty(room, "normal"))
    name = game.room.name.strip("<>")  # Unsaved text is called <text>.
    warnings = export_warnings(game, searches.share(0.5))
    chain, chain_notes = _chain(game, searches.share(0.6).remaining)
    steps = replay(game, chain).steps if chain else ()
    route = [each.step.action for each in steps if each.step.action]
    plain = to_plain(game, route, budget, searches.share(0.6))
    files = {
        f"{name}{'' if difficulty == 'normal' else f'-{difficulty}'}.yaml": plain.texts[difficulty]
        for difficulty in ("normal", "easy", "hard")
    }
    notes = [
        *(f"warning: {each}" for each in warnings),
        _checked(plain),
        *_left_out(game.room),
        *dropped_features(game, plain.game),
        *_unportable(files, plain.game, deadline),
        *chain_notes,
    ]
    if chain:
        files[f"reference/{chain_path(f'{name}.yaml').name}"] = format_chain(chain)
    return PlainExport(room.path, files, tuple(notes))


def _chain(game: Game, budget: float) -> tuple[Chain | None, list[str]]:
    """The room's own chain if that wins it, or else the solver's."""
    with suppress(FileFaultError, UsageError):
        if (path := find_chain(game.room.path)) and replay(game, own := read_chain(path)).won:
            return own, []
    try:
        chain = generate_chain(game, budget=budget)
    except NoAnswerError:
        return None, ["There is no chain, since the solver found no escape within its budget."]
    return chain, [] if chain else ["There is no chain, since the room cannot be won."]


def _checked(plain: PlainRooms) -> str:
    states, complete = plain.comparison.states, plain.comparison.complete
    where = f"all {counted(states, 'state')}" if complete else f"a sample of {states:,} states"
    return f"Played side by side in {where}: every action has the same outcome in both forms."


def _left_out(room: Room) -> list[str]:
    replies = sum(shown.key == "reply" for shown in room.texts)
    dropped = f"`replies` are dropped (this room has {replies:,}). " if replies else ""
    return [f"{dropped}Progress totals may differ: each mirrored state has its own key steps."]


def _unportable(files: dict[str, str], plain: Game, deadline: Deadline) -> list[str]:
    """What the plain rooms keep from their source that EscapeBench's engine takes differently."""
    names = {text: name for name, text in reversed(files.items())}
    findings, unchecked = Findings(Source(next(iter(files)), plain.room.source.text)), []
    try:
        # Asked of the room as it is, since `lint` goes on with the room that it takes to be meant.
        Timing(reach(plain), findings, Deadline(_lint_budget(deadline))).check_late_triggers()
    except OutOfBudgetError:
        unchecked.append("The budget ended before it was clear that no trigger can come too late.")
    found = findings.in_order()
    for number, text in enumerate(dict.fromkeys(files.values())):
        if len(text) > _LINTED_A_SECOND * max(deadline.remaining, 0.5):
            unchecked.append(f"{names[text]} is too large to lint within the budget.")
            continue
        source, budget = Source(names[text], text), _lint_budget(deadline)
        found += lint(source, prove=not number, spelling=False, budget=budget, config=Config())
    notes: dict[tuple[str, str], str] = {}
    for each in found:
        if each.severity == "error" or rules()[each.rule].portability:
            note = f"{each.path}:{each.span.line}: {each.severity}: {each.message} [{each.rule}]"
            notes.setdefault((each.rule, each.message), note)
    return [*notes.values(), *unchecked]


def _lint_budget(deadline: Deadline) -> float:
    return min(deadline.remaining / 2, _LINT_BUDGET)
