from .data import game_data as game_data
from .hints import player_hint as player_hint
from .publishing import GamePage as GamePage
from .publishing import format_game_page as format_game_page
from .scripts import player_module as player_module
from .words_template import format_words as format_words
