"""Turns a text file's bytes into text."""

from charset_normalizer import from_bytes

# What Notepad, Word, Excel and TextEdit write for English. An open choice among all code pages
# misreads short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """Empty when the bytes are not text."""
    return str(from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best() or "")
