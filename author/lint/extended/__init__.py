"""The passes and checks that only extended rooms need. Lint loads them for no other room."""
