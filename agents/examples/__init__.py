"""Two short outside agents to start from: a Python class and a program."""
