"""Tiny dictionaries in the dictd format, with model-written articles."""

import base64
import struct
import zlib

HEADER = """Pocket Dictionary

Maintainer: Ada Example

Edition: 1.0

Availability:

    Licensed under the Pocket
  Licence 2.0
    This program is free software; you can share it.

Changelog:

 * 2020-01-01 Began
"""

KETTLE = "kettle /ˈkɛtəl/ <n>\nча́йник\nA pot for boiling water.\n"
SPOON = "spoon /spuːn/ <n>\nло́жка\n"


def dictd(*articles, compressed=True):
    """The files' contents by suffix."""
    entries = [("00databaseinfo", HEADER), ("00databaseshort", "Pocket Dictionary ver. 1.0\n")]
    entries += [(article.partition(" /")[0].lower(), article) for article in articles]
    data, lines = b"", []
    for word, article in entries:
        lines.append(f"{word}\t{_number(len(data))}\t{_number(len(article.encode()))}\n")
        data += article.encode()
    index = {".index": "".join(sorted(lines)).encode()}
    return index | ({".dict.dz": _dictzip(data)} if compressed else {".dict": data})


def write(folder, stem, *articles, compressed=True):
    folder.mkdir(parents=True, exist_ok=True)
    for suffix, content in dictd(*articles, compressed=compressed).items():
        (folder / f"{stem}{suffix}").write_bytes(content)


def _number(value):
    return base64.b64encode(value.to_bytes(3, "big")).decode().lstrip("A") or "A"


def _dictzip(data):
    """A gzip file of one chunk, with dictzip's table of chunks in its extra field."""
    deflate = zlib.compressobj(wbits=-15)
    chunk = deflate.compress(data) + deflate.flush(zlib.Z_FULL_FLUSH)
    extra = b"RA" + struct.pack("<5H", 8, 1, 58315, 1, len(chunk))
    header = b"\x1f\x8b\x08\x04\0\0\0\0\x02\x03" + struct.pack("<H", len(extra)) + extra
    return header + chunk + deflate.flush() + struct.pack("<2I", zlib.crc32(data), len(data))
