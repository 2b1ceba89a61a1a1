"""What the HTML page and the SVG files share: templates, colours, and replacing only our files."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from escape_author import __version__
from escape_author.agents.reports.charts import scaled
from escape_author.engine.display import printable
from escape_author.engine.errors import UsageError

if TYPE_CHECKING:
    from jinja2 import Environment

ASSETS = Path(__file__).with_name("assets")

# Okabe and Ito's palette, which suits colour-blind readers, with purple and grey for its last two.
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#8a6fdf", "#888888"]
_GENERATOR = b'name="generator" content="escape-author'


def render(template: str, **variables: object) -> str:
    return printable(_environment().get_template(template).render(**variables))


def check_replaceable(path: Path, kind: str, option: str) -> None:
    """Refuse a path that holds anything but an earlier file of ours."""
    try:
        with path.open("rb") as file:
            head = file.read(1000)
    except OSError:
        head = b"unreadable" if path.is_file() else b""
    if head and _GENERATOR not in head:
        raise UsageError(f"{path} exists and is not a {kind}; name another {option}")


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"version": __version__, "colours": _COLOURS, "scaled": scaled}
    return environment
