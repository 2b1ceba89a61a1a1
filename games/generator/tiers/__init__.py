"""The rooms of `generate --tier`: puzzles made by procedure, among the stock obstacles."""
