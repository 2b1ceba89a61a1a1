"""Packages whose names are imported when they are first used."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import lazy_loader


def attach(package: str, init_file: str) -> Any:
    """`__getattr__`, `__dir__` and `__all__` for the names that a package's stub file imports.

    `lazy_loader.attach_stub` does the same, but its use of `ast` is 3% of an ordinary command.
    """
    names: dict[str, list[str]] = defaultdict(list)
    for statement in Path(f"{init_file}i").read_text("utf-8").split("from .")[1:]:
        names[statement.split()[0]] += re.findall(r" (\w+) as \1\b", statement)
    return lazy_loader.attach(package, submod_attrs=names)
