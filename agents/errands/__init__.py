"""The errand suite: plain chores that measure planning and execution, not creativity."""
