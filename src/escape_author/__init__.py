"""Write, check, prove, draw and benchmark text escape rooms. docs/python.md describes the API."""

from pathlib import Path

__version__ = "0.3.0"

# In a checkout without symlinks, the subpackages are found at the top of the repository.
if not (Path(__file__).parent / "engine").is_dir():
    __path__.append(str(Path(__file__).parents[2]))

from escape_author.engine import lazy

# A name is imported when it is first used, so that each command loads only what it needs.
__getattr__, __dir__, __all__ = lazy.attach(__name__, __file__)
