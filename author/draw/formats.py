"""A picture as a file, in the format that the file's extension names."""

import io
import json
import os
from pathlib import Path

from escape_author.author.draw.picture import Picture
from escape_author.author.draw.render import render
from escape_author.author.draw.signature import is_untouched, signed
from escape_author.engine.display import printable
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath

DATA_EXTENSIONS = ("graphml", "json")
EXTENSIONS = ("svg", "png", "pdf", "dot", *DATA_EXTENSIONS)
DATA_VERSION = 1

_PLAINER_KINDS = {"locked-both": "locked", "locked-one-way": "locked", "spoils": "fault"}
_PNG_DPI = 120
_LARGEST_PICTURE = 256 * 1024 * 1024

_Fields = dict[str, str | int]


def extension_of(path: StrPath) -> str:
    extension = Path(path).suffix.lower().removeprefix(".")
    if extension not in EXTENSIONS:
        known = ", ".join(f".{each}" for each in EXTENSIONS)
        raise UsageError(f"cannot tell the format of {os.fspath(path)}: end it in one of {known}")
    return extension


def refuse_to_overwrite(path: StrPath, extension: str) -> None:
    """Raise `UsageError` if a file is there, unless it is empty or an unedited picture of ours."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return
    try:
        with Path(path).open("rb") as file:
            content = file.read(_LARGEST_PICTURE)
        if not content or is_untouched(content, extension):
            return
        reason = "was edited, or not drawn by escape-author"
    except OSError:
        reason = "cannot be read"
    raise UsageError(f"{os.fspath(path)} exists and {reason}; use --force to replace it")


def encode(picture: Picture, extension: str, *, bare: bool = False) -> bytes:
    if extension == "json":
        content = _as_json(picture)
    elif extension == "graphml":
        content = _as_graphml(picture)
    else:
        from escape_author.author.draw.dot import to_dot

        dot = to_dot(picture, dpi=_PNG_DPI if extension == "png" else None, bare=bare)
        content = dot.encode() if extension == "dot" else render(dot, extension)
    return signed(content, extension)


def _as_json(picture: Picture) -> bytes:
    data = {
        "directed": True,
        "multigraph": True,
        "graph": _graph_fields(picture),
        "nodes": [{"id": key, **fields} for key, fields in _nodes(picture)],
        "edges": [{"source": a, "target": b, **fields} for a, b, fields in _edges(picture)],
    }
    return json.dumps(data, indent=2, ensure_ascii=False).encode() + b"\n"


def _as_graphml(picture: Picture) -> bytes:
    import networkx

    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    graph.graph.update(_graph_fields(picture))
    graph.add_nodes_from(_nodes(picture))
    for number, (source, target, fields) in enumerate(_edges(picture)):
        graph.add_edge(source, target, key=f"e{number}", **fields)
    buffer = io.BytesIO()
    networkx.write_graphml_xml(graph, buffer, named_key_ids=False)
    return buffer.getvalue()


def _graph_fields(picture: Picture) -> _Fields:
    notes = "\n".join(note.text_with_line for note in picture.notes)
    return _fields(version=DATA_VERSION, view=picture.view, path=picture.path, notes=notes)


def _nodes(picture: Picture) -> list[tuple[str, _Fields]]:
    found = []
    for key, node in picture.nodes.items():
        text = "\n".join(row.text for row in node.rows)
        about = _fields(kind=node.kind, label=node.title, text=text, line=node.line)
        found.append((key, about | _fields(ref=node.referent.id or None)))
    return found


def _edges(picture: Picture) -> list[tuple[str, str, _Fields]]:
    found = []
    for edge in picture.edges:
        kind = _PLAINER_KINDS.get(edge.kind, edge.kind)
        about = _fields(kind=kind, label=edge.label, text=edge.detail, line=edge.line)
        about |= {"one_way": True} if edge.kind.endswith("one-way") else {}
        found.append((edge.source, edge.target, about))
    return found


def _fields(**values: str | int | None) -> _Fields:
    """GraphML has no null, and XML no control characters."""
    return {
        name: printable(str(value)) if isinstance(value, str) else value
        for name, value in values.items()
        if value is not None
    }
