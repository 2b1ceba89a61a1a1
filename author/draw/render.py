"""DOT to SVG, PNG or PDF, with the Graphviz inside pygraphviz's wheel or else with `dot`."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec

from escape_author.author.draw.style import FONT
from escape_author.engine.errors import NoAnswerError, UsageError

MOST_SECONDS = 30

# Graphviz is C code that writes to standard error and cannot be interrupted, so even the
# library runs in a process of its own.
_WITH_PYGRAPHVIZ = """
import sys, pygraphviz
graph = pygraphviz.AGraph(string=sys.stdin.buffer.read().decode())
sys.stdout.buffer.write(graph.draw(format=sys.argv[1], prog="dot"))
"""
_TEXT = r'<text( [^>]*font-size="([^"]+)"[^>]*)>([^<]*[^<\s][^<]*)'
_WITHOUT_GRAPHVIZ = "the dot, graphml and json formats need no Graphviz"


def render(dot: str, extension: str) -> bytes:
    content = _run_graphviz(dot, extension)
    return _with_text_widths(content.decode()).encode() if extension == "svg" else content


def _with_text_widths(svg: str) -> str:
    """Hold each text to the width that Graphviz left for it: the viewer's font may be wider.

    Its SVG leaves the widths out, so each text is measured again as a node of its own.
    """
    labels = list(dict.fromkeys(map(_label, re.finditer(_TEXT, svg))))
    if not labels:
        return svg
    nodes = "".join(f"{number} [label=<{label}>]\n" for number, label in enumerate(labels))
    layout = _run_graphviz(f'digraph {{node [shape=plain fontname="{FONT}"]\n{nodes}}}', "plain")
    inches = re.findall(rb"(?m)^node (\d+) \S+ \S+ (\S+)", layout)
    points = {labels[int(number)]: 72 * float(width) for number, width in inches}
    fitted = '<text{1} textLength="{0:.1f}" lengthAdjust="spacingAndGlyphs">{3}'
    return re.sub(_TEXT, lambda text: fitted.format(points[_label(text)], *text.groups()), svg)


def _label(text: re.Match[str]) -> str:
    attributes, size, label = text.groups()
    label = label.replace("\\", "\\\\")
    for face, attribute in (("b", 'font-weight="bold"'), ("i", 'font-style="italic"')):
        label = f"<{face}>{label}</{face}>" if attribute in attributes else label
    return f'<font point-size="{size}">{label}</font>'


def _run_graphviz(dot: str, extension: str) -> bytes:
    complaint = None
    for command in _renderers(extension):
        try:
            done = subprocess.run(
                command, input=dot.encode(), capture_output=True, timeout=MOST_SECONDS
            )
        except subprocess.TimeoutExpired:
            message = f"Graphviz found no layout in {MOST_SECONDS} seconds; {_WITHOUT_GRAPHVIZ}"
            raise NoAnswerError(message) from None
        except OSError as error:
            complaint = str(error)
            continue
        if done.returncode == 0 and done.stdout:
            return done.stdout
        said = done.stderr.decode(errors="replace").strip().splitlines()
        complaint = said[-1] if said else f"exit code {done.returncode}"
    if complaint:
        raise NoAnswerError(f"Graphviz failed ({complaint}); {_WITHOUT_GRAPHVIZ}")
    raise UsageError(
        f"drawing {extension} needs Graphviz: install it so that `dot` is on PATH, "
        f"or run `pip install pygraphviz`; {_WITHOUT_GRAPHVIZ}"
    )


def _renderers(extension: str) -> list[list[str]]:
    commands = []
    if find_spec("pygraphviz"):
        commands.append([sys.executable, "-P", "-c", _WITH_PYGRAPHVIZ, extension])
    if program := shutil.which("dot"):
        commands.append([program, f"-T{extension}"])
    return commands
