"""The studio: a local page on which to write, see, play and prove a room."""
