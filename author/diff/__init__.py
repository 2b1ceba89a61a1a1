"""Comparing the logic of two rooms."""

from escape_author.author.diff.compare import Difference, Side, compare_rooms

__all__ = ["Difference", "Side", "compare_rooms"]
