"""Two ways to prove that look at every state: one by one, and by the set in decision diagrams.

They share no code with the reductions, so each is a check on those.
"""
