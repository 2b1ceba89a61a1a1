"""Writing a page over its earlier self, and over nothing else."""

from contextlib import suppress
from pathlib import Path

from escape_author.author.draw.signature import is_untouched, signed
from escape_author.engine.errors import UsageError
from escape_author.engine.files import StrPath, write_atomically


def write_html(path: StrPath, html: str, *, force: bool = False) -> None:
    with suppress(OSError):
        earlier = b"" if force or not Path(path).is_file() else Path(path).read_bytes()
        if earlier and not is_untouched(earlier, "html"):
            cause = "was edited, or not written by escape-author"
            raise UsageError(f"{path} exists and {cause}; --force replaces it")
    write_atomically(path, signed(html.encode(), "html"))
