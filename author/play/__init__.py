"""Human play: a session with undo and hints, saved games, and the terminal around them."""
