"""Worker processes for proofs: `pool` is the parent's side, and `process` the worker's.

A thread would compete for the interpreter with the language server, and could not be killed when
the text changes. The protocol is JSON Lines. A request is `[job, arguments]`, and its response is
a line for each result, or `{"error": message}`, and then `null`.
"""
