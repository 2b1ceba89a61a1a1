"""The agents: those that ask a model, the baselines, and wrappers for other people's."""
