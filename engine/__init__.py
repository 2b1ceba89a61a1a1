"""What a room is and what happens in it."""
