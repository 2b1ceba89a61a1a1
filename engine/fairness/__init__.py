"""A room as a player meets it: what can be read and tried before each puzzle, and the risks."""
