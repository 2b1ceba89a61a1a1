"""What testers' records say about a room: who finished, what was hard, and what they tried."""

from escape_author.author.playtest.findings import Playtest, read_playtests

__all__ = ["Playtest", "read_playtests"]
