"""The fourth stage: what can happen in play, and what cannot."""
