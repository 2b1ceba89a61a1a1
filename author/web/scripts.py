"""A JavaScript module with its imports and style sheets, joined into one script with no build step.

Each import is replaced by the file that it names, so no two modules may declare the same name.
"""

import json
import re
from pathlib import Path

_FOLDER = Path(__file__).with_name("player")
_IMPORT = re.compile(r'^import (?:(\w+)|\{[^}]*\}) from "([\w./-]+)".*;$', re.MULTILINE)
_COMMENT = re.compile(r"^ *(?:/\*(?:(?!\*/).)*\*/$|//[^\n]*)", re.MULTILINE | re.DOTALL)


def player_module() -> str:
    """An ES module that exports `mountPlayer` and `hintsOf`, with its styles inside."""
    names = "{ hintsOf, mountPlayer }"
    return f"export const {names} = {with_worker('player.js', names)}"


def with_worker(entry: str, result: str = "") -> str:
    """A function that is called at once, and whose own source is also that of the hints' worker.

    So the interpreter is in the page only once. A worker returns before the modules with a DOM.
    """
    logic, whole = joined("hint-worker.js"), joined("hint-worker.js", entry)
    return (
        f'(function bundled() {{"use strict";\n{logic}\n'
        'if (typeof document === "undefined") return serveHints();\n'
        "const WORKER_SOURCE = `(${bundled})()`;"
        f"{whole.removeprefix(logic)}\nreturn {result};}})();\n"
    )


def joined(*entries: str | Path) -> str:
    """Modules, by their paths from the player's folder, without comments or indentation."""
    seen = set()

    def inlined(path: Path, variable: str = "") -> str:
        if (path := path.resolve()) in seen:
            return ""
        seen.add(path)
        if variable:
            styles = json.dumps(_minified(path).replace("\n", " "))
            return f"const {variable} = new CSSStyleSheet();\n{variable}.replaceSync({styles});"
        module = re.sub(r"^export ", "", _minified(path), flags=re.MULTILINE)
        return _IMPORT.sub(lambda match: inlined(path.parent / match[2], match[1]), module)

    return "\n".join(inlined(_FOLDER / entry) for entry in entries)


def _minified(path: Path) -> str:
    text = _COMMENT.sub("", path.read_text("utf-8"))
    return "\n".join(filter(None, map(str.strip, text.splitlines())))
