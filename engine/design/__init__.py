"""The shape of a room as a designer sees it: what unlocks what, and figures drawn from that."""
