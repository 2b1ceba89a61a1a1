"""Comparing the logic of two rooms."""

from escape_author.author.diff.compare import Difference, Side, compare_rooms
from escape_author.author.diff.comparison import Comparison
from escape_author.author.diff.versions import other_versions

__all__ = ["Comparison", "Difference", "Side", "compare_rooms", "other_versions"]
