"""The language server. Only `server` and `convert` know the protocol; the rest work on spans."""
