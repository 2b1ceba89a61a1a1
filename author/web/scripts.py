"""The player's modules and style sheets, joined into one script with no build step.

Each import is replaced by the file that it names, so no two modules may declare the same name.
"""

import json
import re
from pathlib import Path

_FOLDER = Path(__file__).with_name("player")
_IMPORT = re.compile(r'^import (?:(\w+)|\{[^}]*\}) from "\./([\w.-]+)".*;$', re.MULTILINE)
_COMMENT = re.compile(r"^ *(?:/\*(?:(?!\*/).)*\*/$|//[^\n]*)", re.MULTILINE | re.DOTALL)


def player_module() -> str:
    """An ES module that exports `mountPlayer`, with its styles inside."""
    return joined("player.js") + "\nexport { mountPlayer };\n"


def joined(entry: str) -> str:
    """A module with all that it imports, and without comments or indentation."""
    seen = set()

    def inlined(match: re.Match[str]) -> str:
        variable, name = match.groups()
        if name in seen:
            return ""
        seen.add(name)
        if name.endswith(".js"):
            return module(name)
        styles = json.dumps(_bare(name).replace("\n", " "))
        return f"const {variable} = new CSSStyleSheet();\n{variable}.replaceSync({styles});"

    def module(name: str) -> str:
        return _IMPORT.sub(inlined, re.sub(r"^export ", "", _bare(name), flags=re.MULTILINE))

    return module(entry)


def _bare(name: str) -> str:
    text = _COMMENT.sub("", (_FOLDER / name).read_text("utf-8"))
    return "\n".join(filter(None, map(str.strip, text.splitlines())))
