"""The third stage: names, what refers to them, and the prose."""
