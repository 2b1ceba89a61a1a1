"""The second stage: keys, types, and the form of waits and triggers."""
