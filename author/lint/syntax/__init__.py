"""The first stage: YAML that does not parse, or does not mean what it seems to."""
