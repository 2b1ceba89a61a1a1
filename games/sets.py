"""What the manifest of a generated set says about one of its rooms."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

_OPTIONS = {"split": str, "tier": int}


def set_options(room: Path) -> dict[str, str | int]:
    """The `split` and `tier` of a room, as far as a manifest beside it gives them."""
    for manifest in sorted(room.parent.glob("manifest*.json")):
        # Other programs have files of that name too.
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            options = _options_by_file(manifest.read_bytes())[room.name]
            return {n: options[n] for n, kind in _OPTIONS.items() if type(options.get(n)) is kind}
    return {}


@lru_cache(maxsize=4)
def _options_by_file(manifest: bytes) -> dict[str, dict[str, str | int]]:
    return {entry["file"]: entry["options"] for entry in json.loads(manifest)["rooms"]}
