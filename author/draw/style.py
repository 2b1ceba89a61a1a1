"""How each kind of thing looks.

The hues are Okabe and Ito's, which stay apart under each kind of colour blindness. No meaning
rests on hue alone: every kind also has a line weight, a dash or a sign of its own.
"""

from typing import NamedTuple

from escape_author.author.draw.picture import EdgeKind, NodeKind, RowKind

FONT = "Helvetica,Arial,sans-serif"
INK, GREY, FAINT = "#1f2328", "#59636e", "#9aa4af"
BLUE, GREEN, RED, ORANGE, PURPLE = "#0072b2", "#009e73", "#d03800", "#e69f00", "#a04a7c"


class BoxStyle(NamedTuple):
    border: str
    fill: str
    ink: str = INK
    weight: float = 1
    dash: str = "solid"
    sign: str = ""
    title_font: tuple[int, str] = (12, "b")


BOXES: dict[NodeKind, BoxStyle] = {
    "start": BoxStyle(INK, INK, "#ffffff"),
    "plain": BoxStyle(GREY, "#ffffff"),
    "path": BoxStyle(BLUE, "#e8f3fa", weight=2.2),
    "ending": BoxStyle(GREEN, "#d5f2e8", weight=2.2, sign="★ "),
    "optional": BoxStyle("#c8cfd6", "#f6f8fa", GREY),
    "locked": BoxStyle(ORANGE, "#fdf3dc", weight=2.2),
    "clue": BoxStyle(PURPLE, "#fbf0f6", dash="dashed", title_font=(11, "")),
    "state": BoxStyle(GREY, "#ffffff"),
    "blocked": BoxStyle(FAINT, "#eceff2", GREY, dash="dashed"),
    "fault": BoxStyle(RED, "#fde7de", weight=2.6, sign="× "),
    "missing": BoxStyle(RED, "#ffffff", RED, 1.8, "dashed", "× "),
    "unknown": BoxStyle(GREY, "#ffffff", GREY, 1.4, "dotted", "? "),
}

LINES: dict[EdgeKind, dict[str, str]] = {
    "plain": {"color": GREY},
    "path": {"color": BLUE, "penwidth": "2.6", "fontcolor": BLUE, "weight": "6"},
    "clue": {"color": PURPLE, "style": "dashed", "penwidth": "1.4", "fontcolor": PURPLE},
    "path-clue": {"color": BLUE, "style": "dashed", "penwidth": "2.6", "weight": "6"},
    "either": {"color": GREY, "style": "dotted", "penwidth": "1.4", "arrowhead": "empty"},
    "two-way": {"color": GREY, "dir": "none", "penwidth": "1.2"},
    "locked": {"color": ORANGE, "penwidth": "2.6", "arrowhead": "box"},
    "one-way": {"color": PURPLE, "penwidth": "1.8", "arrowsize": "1", "fontcolor": PURPLE},
    "locked-both": {
        "color": ORANGE,
        "penwidth": "2.6",
        "arrowhead": "box",
        "arrowtail": "box",
        "dir": "both",
    },
    "locked-one-way": {"color": ORANGE, "penwidth": "2.6", "arrowsize": "1"},
    "blocked": {"color": FAINT},
    "spoils": {"color": RED, "style": "dotted", "penwidth": "2.2", "fontcolor": RED},
    "fault": {"color": RED, "penwidth": "2.2", "fontcolor": RED},
    "missing": {"color": RED, "style": "dashed", "penwidth": "1.8", "fontcolor": RED},
}

ROW_INKS: dict[RowKind, str] = {
    "heading": GREY,
    "aside": GREY,
    "guess": PURPLE,
    "fault": RED,
    "fatal": RED,
    "note": INK,
}


def heat_fill(heat: float) -> str:
    """From a pale yellow at 0 to orange at 1."""
    share = min(max(heat, 0), 1)
    shades = zip((255, 251, 230), (245, 158, 66), strict=True)
    return "#" + "".join(f"{round(cold + (hot - cold) * share):02x}" for cold, hot in shades)
