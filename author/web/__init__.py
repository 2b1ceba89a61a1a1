"""A room as a page that anyone can play, and the player that the terminal and the studio run."""

import lazy_loader

# The terminal needs the player, and should not wait for the solver that publishing loads.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
