"""Reference chains and hints: read, write, replay, and the next useful step."""
