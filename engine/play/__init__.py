"""The rules of play: a room compiled to operators, and a game that runs them."""
