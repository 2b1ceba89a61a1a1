"""What an author touches: the linter, pictures, play, the language server and the command line."""
