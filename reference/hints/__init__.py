"""Hints: the next useful step from any moment of play."""
