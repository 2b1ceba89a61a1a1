"""A room as a page that anyone can play, and the player that the terminal and the studio run."""

from escape_author.engine import lazy

# The terminal needs the player, and should not wait for the solver that publishing loads.
__getattr__, __dir__, __all__ = lazy.attach(__name__, __file__)
