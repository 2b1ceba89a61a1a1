"""The proof: whether a room can be won, and whether a player can get stuck."""
