"""The exhaustive provers: explicit-state enumeration, and symbolic search on decision diagrams.

They share no code with the reductions, so each is a check on those.
"""
