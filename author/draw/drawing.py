"""From a room to a picture, in a file or as bytes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from escape_author.author.draw.fitting import fitted
from escape_author.author.draw.formats import (
    DATA_EXTENSIONS,
    EXTENSIONS,
    encode,
    extension_of,
    refuse_to_overwrite,
)
from escape_author.author.draw.picture import BoxLine, Picture
from escape_author.author.draw.subject import Subject
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import Fault, UsageError
from escape_author.engine.files import StrPath, write_atomically
from escape_author.engine.format.room import Room

ViewName = Literal["state", "puzzle", "map"]


@dataclass(frozen=True, slots=True)
class Box:
    """A box of a picture. `id` is that of its element in SVG, and of its puzzle if it is one.

    It stands for lines `line` to `end_line` of the file, and for `actions` taken in `scene`.
    """

    id: str
    kind: str
    label: str
    line: int | None
    end_line: int | None
    scene: str | None
    actions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Drawing:
    """A finished picture. `notes` are the lines under its title, `faults` keep the room from
    running, and `content` is what its file holds. An entry of `legend` is `node` or `edge`, a kind
    and its meaning.
    """

    notes: tuple[str, ...]
    faults: tuple[Fault, ...]
    content: bytes = field(default=b"", repr=False)
    boxes: tuple[Box, ...] = field(default=(), repr=False)
    legend: tuple[tuple[str, str, str], ...] = field(default=(), repr=False)


def draw(
    room: Room | StrPath,
    out: StrPath | None = None,
    *,
    format: str | None = None,
    view: ViewName = "state",
    full: bool = False,
    budget: float = DEFAULT_BUDGET,
    force: bool = False,
    bare: bool = False,
    notes: Mapping[str, Sequence[str]] | None = None,
    heat: Mapping[str, float] | None = None,
) -> Drawing:
    """Draw a room as svg, png, pdf, dot, graphml or json, and write it to `out` if that is given.

    Without `format`, the extension of `out` picks it, and without either it is svg.

    Given a path, it also draws as much as can be read of a room that cannot be run. `full` asks
    for the unreduced state graph, and `budget` is the seconds that all searches may take. Without
    `force`, only an unedited picture of ours is overwritten.

    `bare` leaves out the title, the legend and the background. `notes` adds lines to boxes, by
    their ids, and `heat` tints those lines, from 0 to 1.
    """
    if view not in get_args(ViewName):
        raise UsageError(f"there is no view called '{view}'; choose state, puzzle or map")
    if full and view != "state":
        raise UsageError("--full belongs to the state view")
    extension = format or ("svg" if out is None else extension_of(out))
    if extension not in EXTENSIONS:
        raise UsageError(f"there is no format called '{format}'; choose {', '.join(EXTENSIONS)}")
    if out is not None and not force:
        refuse_to_overwrite(out, extension)
    subject = Subject.open(room, budget)
    folded = not full and extension not in DATA_EXTENSIONS
    picture = _picture(subject, view, full=full, folded=folded)
    _annotate(picture, notes or {}, heat or {})
    if folded:
        picture = fitted(picture)
    content = encode(picture, extension, bare=bare)
    if out is not None:
        write_atomically(out, content)
    said = (note.text_with_line for note in picture.notes if note.kind != "aside")
    return Drawing(
        tuple(said), subject.faults, content, tuple(_boxes(picture)), tuple(picture.legend())
    )


def _annotate(
    picture: Picture, notes: Mapping[str, Sequence[str]], heat: Mapping[str, float]
) -> None:
    for key, node in picture.nodes.items():
        if lines := notes.get(name := picture.id_of(key)):
            rows = (*node.rows, *(BoxLine(line, "note") for line in lines))
            picture.nodes[key] = replace(node, rows=rows, heat=heat.get(name, 0))


def _boxes(picture: Picture) -> Iterator[Box]:
    for key, node in picture.nodes.items():
        _, end_line, scene, actions = node.referent
        label = str(node.title)
        yield Box(
            picture.id_of(key), node.kind, label, node.line, end_line or node.line, scene, actions
        )


def _picture(subject: Subject, view: ViewName, *, full: bool, folded: bool) -> Picture:
    """The views import networkx, so they are loaded only when something is drawn."""
    from escape_author.author.draw.map_view import map_view
    from escape_author.author.draw.puzzle_view import puzzle_view
    from escape_author.author.draw.state_view import state_view

    if view == "state":
        return state_view(subject, full=full, folded=folded)
    return puzzle_view(subject) if view == "puzzle" else map_view(subject)
