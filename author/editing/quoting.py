"""Writing text as a YAML scalar that reads back as the same text, here and in EscapeBench."""

import json

import yaml


def can_be_plain(text: str, *, in_flow: bool) -> bool:
    """Whether it needs no quotes. `in_flow` is for places between [ ] or { }."""
    if text.replace(" ", "").replace("_", "").isalpha() and len(text) > 5:
        return text == text.strip()  # The usual case, and too long for YAML's special words.
    try:
        loaded = yaml.safe_load(f"[{text}]" if in_flow else f"- {text}")
    except (yaml.YAMLError, ValueError, RecursionError):
        return False
    return bool(loaded == [text])


def quoted(text: str, quote: str = '"') -> str:
    return quote + escaped(text, quote) + quote


def escaped(text: str, quote: str) -> str:
    """Text as it is written between quotes of the given kind."""
    return text.replace("'", "''") if quote == "'" else json.dumps(text, ensure_ascii=False)[1:-1]
