"""The plan: the shortest way out, or a route that does everything."""
