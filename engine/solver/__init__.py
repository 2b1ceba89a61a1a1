"""The prover and the planner. `__init__.pyi` lists all that other code may use."""

import lazy_loader

# A name is imported when it is first used, so that `lint` never loads the planner.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
