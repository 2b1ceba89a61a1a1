"""`solve` for files: many at once, as text and as JSON."""
