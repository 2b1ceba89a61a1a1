"""A room as a page that anyone can play, and the player that the studio embeds."""

from escape_author.author.web.data import game_data
from escape_author.author.web.hints import player_hint
from escape_author.author.web.publishing import GamePage, format_game_page
from escape_author.author.web.scripts import player_module

__all__ = ["GamePage", "format_game_page", "game_data", "player_hint", "player_module"]
