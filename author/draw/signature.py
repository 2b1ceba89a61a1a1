"""A mark that shows a file to be a picture of ours, unchanged since, and so safe to redraw.

The mark holds a digest of the rest of the file, and stands where each format allows a comment.
"""

import hashlib
import re
import zlib

_MARK = re.compile(rb"escape-author picture ([0-9a-f]{16})")
_BINARY = ("png", "pdf")
_PNG_HEADER_END = 33


def signed(content: bytes, extension: str) -> bytes:
    if extension not in _BINARY:
        content = content.replace(b"\r\n", b"\n")
    place = _place(content, extension)
    return content[:place] + _comment(_digest(content), extension) + content[place:]


def is_untouched(content: bytes, extension: str) -> bool:
    """Whether `signed` made this. Line ends may have changed, as they do in a git checkout."""
    if extension not in _BINARY:
        content = content.replace(b"\r\n", b"\n")
    return any(
        _digest(content.replace(_comment(digest, extension), b"", 1)) == digest
        for digest in _MARK.findall(content)[:8]
    )


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest()[:16].encode()


def _comment(digest: bytes, extension: str) -> bytes:
    mark = b"escape-author picture " + digest
    if extension == "png":
        chunk = b"tEXtComment\0" + mark
        return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    forms = {"pdf": b"%% %s\n", "dot": b"// %s\n", "json": b'  "generator": "%s",\n'}
    return forms.get(extension, b"<!-- %s -->\n") % mark


def _place(content: bytes, extension: str) -> int:
    if extension == "png":
        return _PNG_HEADER_END
    if extension == "pdf":
        return content.rfind(b"startxref")  # Nothing after this is found by its offset.
    return 0 if extension == "dot" else content.find(b"\n") + 1
