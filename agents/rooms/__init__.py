"""Escape rooms as benchmark tasks, under the hint protocols."""
