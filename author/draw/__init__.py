"""Pictures of a room: its states, its puzzles and its map."""

from escape_author.author.draw.drawing import Box, Drawing, draw

__all__ = ["Box", "Drawing", "draw"]
