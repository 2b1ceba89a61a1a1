"""Bytes as compressed text that can stand in a `script` element. player/unpack.js reads it."""

import base64
import lzma

_MOST_PACKED_TIGHTLY = 1_000_000


def pack(contents: bytes) -> str:
    preset = 6 if len(contents) <= _MOST_PACKED_TIGHTLY else 1
    options = {"id": lzma.FILTER_LZMA1, "preset": preset, "lc": 3, "lp": 0, "pb": 0}
    packed = lzma.compress(contents, lzma.FORMAT_RAW, filters=[options])
    return base64.a85encode(packed, pad=True).decode().replace("z", "!!!!!").replace("<", "~")
