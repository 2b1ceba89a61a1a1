"""Write, check, prove, draw and benchmark text escape rooms."""

from pathlib import Path

__version__ = "0.1.0"

# In a checkout without symlinks, the subpackages are found at the top of the repository.
if not (Path(__file__).parent / "engine").is_dir():
    __path__.append(str(Path(__file__).parents[2]))
