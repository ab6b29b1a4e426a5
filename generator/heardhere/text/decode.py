"""Turns a text file's bytes into text."""

from charset_normalizer import from_bytes

# What Notepad, Word, Excel and TextEdit write for English, the surest first. An open choice among
# all code pages misreads short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """Empty when the bytes are not text."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0)
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=""))
