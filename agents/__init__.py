"""Benchmarking agents on rooms and errands. docs/custom-agents.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from escape_author.agents.failures import ContextOverflowError
from escape_author.agents.interface import (
    Agent,
    Briefing,
    Decision,
    Event,
    Model,
    Observation,
    Travel,
)
from escape_author.agents.settings import Settings

if TYPE_CHECKING:
    from escape_author.agents.reports.page import format_page
    from escape_author.agents.reports.tables import format_table
    from escape_author.agents.runs.plan import Benchmark
    from escape_author.agents.runs.results import Run
    from escape_author.agents.runs.runner import Progress, run_benchmark
    from escape_author.agents.runs.store import load_run
    from escape_author.agents.servers.server import Server

__all__ = [
    "Agent",
    "Benchmark",
    "Briefing",
    "ContextOverflowError",
    "Decision",
    "Event",
    "Model",
    "Observation",
    "Progress",
    "Run",
    "Server",
    "Settings",
    "Travel",
    "format_page",
    "format_table",
    "load_run",
    "run_benchmark",
]

# An agent's own module needs only the interface, so the runner is imported when it is asked for.
_HOMES = {
    "Benchmark": "runs.plan",
    "Progress": "runs.runner",
    "Run": "runs.results",
    "Server": "servers.server",
    "format_page": "reports.page",
    "format_table": "reports.tables",
    "load_run": "runs.store",
    "run_benchmark": "runs.runner",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
