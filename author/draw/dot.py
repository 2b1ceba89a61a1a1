"""A picture as DOT source."""

from itertools import pairwise
from pathlib import PurePath
from typing import cast

import graphviz

from escape_author.author.draw import style
from escape_author.author.draw.picture import BoxLine, Edge, EdgeKind, Node, NodeKind, Picture
from escape_author.author.draw.text import as_label, as_tooltip, one_line, wrapped

_BARE = 'border="0" cellborder="0" cellspacing="0"'
_TIGHT = f'{_BARE} cellpadding="0"'
_NOTE_WIDTH = 100
_LIST_WIDTH, _LIST_POINTS = 36, 180
_LEGEND_COLUMNS = 4
_SWATCH = 'fixedsize="true" width="26" height="16"'
_DASHES = {"solid": (20,), "dashed": (5, 3, 5, 3, 4), "dotted": (2, 3, 2, 3, 2, 3, 2, 3)}
_HEADS = {"normal": "►", "empty": "▻", "box": "■"}
_MOST_TOOLTIP_ROWS = 40


def to_dot(picture: Picture, *, dpi: int | None = None, bare: bool = False) -> str:
    """A `bare` picture has no title, legend or background, for a page that has its own."""
    font = {"fontname": style.FONT, "fontcolor": style.INK}
    graph = graphviz.Digraph(
        picture.view,
        graph_attr={
            **font,
            "label": "" if bare else _heading(picture),
            "labelloc": "t",
            "tooltip": as_tooltip([picture.title]),
            "rankdir": "LR" if picture.sideways else "TB",
            "nodesep": "0.16" if picture.sideways else "0.34" if picture.bands else "0.22",
            "ranksep": "0.6" if picture.sideways else "0.32",
            "pad": "0.25",
            "bgcolor": "transparent" if bare else "white",
            **({"dpi": str(dpi)} if dpi else {}),
        },
        node_attr={**font, "fontsize": "12", "shape": "box", "margin": "0.11,0.05", "height": "0"},
        edge_attr={**font, "fontsize": "11", "arrowsize": "0.7"},
    )
    file = PurePath(picture.path).name
    for key, node in picture.nodes.items():
        names = {"id": picture.id_of(key), "class": node.kind}
        graph.node(key, **names, **_node_attributes(node, file, picture.columns))
    columns = {key: column for band in picture.bands for column, key in enumerate(band)}
    for edge in picture.edges:
        attributes = _edge_attributes(edge, file, picture)
        ends = [edge.source, edge.target]
        if all(end in picture.levels for end in ends):
            start, finish = ((picture.levels[end], columns.get(end, 0)) for end in ends)
            if finish < start:  # dot only runs down and to the right
                ends.reverse()
                attributes.setdefault("dir", "back")
                attributes.setdefault("arrowtail", attributes.get("arrowhead", "normal"))
            if (drop := abs(finish[0] - start[0])) > 1:
                attributes["minlen"] = str(drop)
            if picture.sideways and drop and not edge.label:
                attributes |= {"tailport": "e", "headport": "w"}
        graph.edge(*ends, **attributes)
    joined = {frozenset((edge.source, edge.target)) for edge in picture.edges}
    for band in picture.bands:
        with graph.subgraph(graph_attr={"rank": "same"}) as row_of_nodes:
            for key in band:
                row_of_nodes.node(key)
            for pair in pairwise(band):
                if frozenset(pair) not in joined:
                    row_of_nodes.edge(*pair, style="invis")
    return str(graph.source)


def _node_attributes(node: Node, file: str, columns: int) -> dict[str, str]:
    box = style.BOXES[node.kind]
    is_list = any(row.kind in ("entry", "fatal") for row in node.rows)
    is_wide = is_list and node.kind != "optional"  # Side puzzles hang at the edge of the page.
    width = _LIST_WIDTH if is_wide else columns + 3
    title = _cell(box.sign + node.title, width - 3, box.ink, *box.title_font, is_list)
    cells = [title] if node.title else []
    for row in node.rows:
        ink = box.ink if node.kind == "start" else style.ROW_INKS.get(row.kind, box.ink)
        size, face = (10, "i") if row.kind in ("heading", "aside", "guess") else (11, "")
        face = "b" if row.kind == "fatal" else face
        tip = f"{_place(file, row.line)} {row.text}" if row.line else ""
        cells.append(_cell(row.text, width, ink, size, face, is_list, tip))
        if row.kind == "note":
            cells[-1] = cells[-1].replace("<td", f'<td bgcolor="{style.heat_fill(node.heat)}"', 1)
    rows = [row.text for row in node.rows[:_MOST_TOOLTIP_ROWS]]
    frame = _TIGHT + (f' width="{_LIST_POINTS}"' if is_wide else "")
    return {
        "label": f"<<table {frame}>{_table_rows(cells)}</table>>" if cells else "",
        "tooltip": as_tooltip([_place(file, node.line), node.title, *rows, node.detail]),
        "style": f"rounded,filled,{box.dash}",
        "color": box.border,
        "fillcolor": box.fill,
        "penwidth": str(box.weight),
        **({} if cells else {"shape": "circle", "width": "0.16"}),
    }


def _edge_attributes(edge: Edge, file: str, picture: Picture) -> dict[str, str]:
    ends = f"{picture.nodes[edge.source].title} → {picture.nodes[edge.target].title}"
    tooltip = as_tooltip([_place(file, edge.line), edge.detail or edge.label or ends])
    attributes = {**style.LINES[edge.kind], "tooltip": tooltip, "class": edge.kind}
    if edge.label:
        lines = (f" {as_label(line)} " for line in wrapped(edge.label, picture.columns))
        attributes |= {"label": f"<{'<br/>'.join(lines)}>", "labeltooltip": tooltip}
    return attributes


def _place(file: str, line: int | None) -> str:
    return f"{file}:{line}" if line else ""


def _cell(
    text: str, width: int, ink: str, size: int, face: str = "", left: bool = False, tip: str = ""
) -> str:
    # Graphviz rejects an empty <font> or <b>.
    body = "<br/>".join(as_label(line) or " " for line in wrapped(text, width))
    body = f"<{face}>{body}</{face}>" if face else body
    attributes = ' align="left" balign="left"' if left else ""
    attributes += f' tooltip="{as_label(one_line(tip))}" href=""' if tip else ""
    return f'<td{attributes}><font color="{ink}" point-size="{size}">{body}</font></td>'


def _table_rows(cells: list[str]) -> str:
    return "".join(f"<tr>{cell}</tr>" for cell in cells)


def _heading(picture: Picture) -> str:
    cells = [_cell(picture.title, 70, style.INK, 20, "b", left=True)]
    cells += [_note(note) for note in picture.notes]
    if entries := _legend_entries(picture):
        entries += ["<td></td><td></td>"] * (-len(entries) % _LEGEND_COLUMNS)
        title = _cell("Legend", 10, style.GREY, 11, "b", left=True)
        rows = _table_rows(
            [
                ("<td></td>" if at else title) + "".join(entries[at : at + _LEGEND_COLUMNS])
                for at in range(0, len(entries), _LEGEND_COLUMNS)
            ]
        )
        frame = f'border="1" sides="TB" color="{style.FAINT}" cellborder="0" cellspacing="5"'
        cells.append(f'<td align="left"><table {frame} cellpadding="0">{rows}</table></td>')
    cells.append('<td height="10"></td>')
    return f'<<table {_BARE} cellpadding="2">{_table_rows(cells)}</table>>'


def _note(note: BoxLine) -> str:
    ink = style.ROW_INKS.get(note.kind, style.INK)
    return _cell(note.text_with_line, _NOTE_WIDTH, ink, 12, left=True)


def _legend_entries(picture: Picture) -> list[str]:
    return [
        (_box_sample(kind) if part == "node" else _line_sample(kind))
        + _cell(meaning, 40, style.INK, 11, left=True)
        for part, kind, meaning in picture.legend()
    ]


def _box_sample(kind: str) -> str:
    if kind == "state":
        return _cell("○", 1, style.GREY, 14)
    box = style.BOXES[cast(NodeKind, kind)]
    dash = "" if box.dash == "solid" else f' style="{box.dash}"'
    look = f'bgcolor="{box.fill}" color="{box.border}" border="{int(box.weight)}"{dash}'
    sign = f'<font point-size="9" color="{box.ink}">{box.sign.strip() or " "}</font>'
    return f"<td {look} {_SWATCH}>{sign}</td>"


def _line_sample(kind: str) -> str:
    """The legend is a table, which cannot hold a real edge, so thin filled cells stand for one."""
    line = style.LINES[cast(EdgeKind, kind)]
    colour, weight = line["color"], round(float(line.get("penwidth", "1")))
    cells = []
    for index, length in enumerate(_DASHES[line.get("style", "solid")]):
        size = f'fixedsize="true" width="{length}" height="{weight}"'
        fill = "" if index % 2 else f' bgcolor="{colour}"'
        cells.append(f"<td><table {_TIGHT}{fill} {size}><tr><td {size}></td></tr></table></td>")
    if line.get("dir") == "both":
        cells.insert(0, _cell(_HEADS[line["arrowtail"]], 1, colour, 12))
    if line.get("dir") != "none":
        cells.append(_cell(_HEADS[line.get("arrowhead", "normal")], 1, colour, 12))
    else:
        cells.append('<td height="16"></td>')  # Or the row is as thin as the line, at the top.
    size = f'fixedsize="true" width="{44 if line.get("dir") == "both" else 32}" height="16"'
    return f"<td><table {_TIGHT} {size}><tr>{''.join(cells)}</tr></table></td>"
