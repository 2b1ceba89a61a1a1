"""The linter: every fault in a room, where it is, and how to mend it."""

from escape_author.author.lint.config import Config
from escape_author.author.lint.diagnostic import Diagnostic, Edit, Label, Severity
from escape_author.author.lint.linter import lint, lint_text

__all__ = ["Config", "Diagnostic", "Edit", "Label", "Severity", "lint", "lint_text"]
