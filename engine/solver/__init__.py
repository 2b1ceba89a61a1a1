"""The prover and the planner. `__init__.pyi` lists all that other code may use."""

from escape_author.engine import lazy

# A name is imported when it is first used, so that `lint` never loads the planner.
__getattr__, __dir__, __all__ = lazy.attach(__name__, __file__)
