"""Changing YAML text in place, and mending YAML that does not parse."""
