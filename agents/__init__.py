"""Benchmarking agents on rooms and errands. docs/harnesses.md and python.md describe the API."""

from escape_author.engine import lazy

# An agent's own module needs only the interface, so the runner is imported when it is asked for.
__getattr__, __dir__, __all__ = lazy.attach(__name__, __file__)
