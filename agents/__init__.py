"""Benchmarking agents on rooms and errands. docs/harnesses.md and python.md describe the API."""

import lazy_loader

# An agent's own module needs only the interface, so the runner is imported when it is asked for.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
