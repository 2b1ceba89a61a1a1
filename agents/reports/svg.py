"""Each chart of a report as an SVG file, for a paper."""

from collections.abc import Sequence
from pathlib import Path

from escape_author.agents.reports.charts import Charts
from escape_author.agents.reports.groups import Grouping
from escape_author.agents.reports.leaderboard import leaderboards_of
from escape_author.agents.reports.rendering import check_replaceable, render
from escape_author.agents.reports.tables import shortened
from escape_author.agents.runs.results import Run
from escape_author.agents.runs.store import file_name
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, write_together


def write_charts(runs: Sequence[Run], folder: StrPath, *, by: Grouping | None = None) -> list[Path]:
    """Write the page's charts into a folder, all or none. They replace only earlier charts."""
    charts = Charts(leaderboards_of(runs, by)).every()
    if not charts:
        raise UsageError("a report of errands has no chart, unless it is by group")
    files = {
        Path(folder, f"{file_name(chart.name)}.svg"): render(
            "chart.svg", chart=chart, shortened=shortened
        )
        for chart in charts
    }
    for path in files:
        check_replaceable(path, "chart of a report", "--charts")
    write_together(files.items())
    return list(files)
