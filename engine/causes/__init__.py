"""Why a need is never met: one analysis, and its wording."""

from escape_author.engine import lazy

# A sound room needs no explanation.
__getattr__, __dir__, __all__ = lazy.attach(__name__, __file__)
