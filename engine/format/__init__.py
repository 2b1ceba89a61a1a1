"""The room format: from a file's text to an immutable `Room`."""
