"""Whether a player can win a room, as opposed to someone who has read its file."""
