"""Cuts text into the words and word pieces that MiniLM and the quick word vectors know.

The tokenizers library cannot do this for us: its 1.0 has a new API, and transformers, which the
`abstractive` extra needs, allows only the old one.
"""

import re
import unicodedata
from functools import cache, lru_cache

from heardhere.resources import WEIGHTS

UNKNOWN, START, END = 100, 101, 102
MINILM_PIECES = 30_522  # the vocabulary opens with MiniLM's own; whole words of ours follow

_TOKEN = re.compile(r"[^\W_]+|\S")
_ACCENT = re.compile("[\u0300-\u036f]")
_LONGEST_WORD = 100  # letters; MiniLM's own limit


def plain(text: str) -> str:
    """In lower case, with straight apostrophes and no accents."""
    text = text.lower()
    if text.isascii():
        return text
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).replace("’", "'")


def tokens(text: str) -> list[str]:
    """The plain words and the punctuation marks, in order."""
    return _TOKEN.findall(plain(text))


@cache
def vocabulary() -> dict[str, int]:
    lines = (WEIGHTS / "vocabulary.txt").read_text(encoding="utf-8").removesuffix("\n").split("\n")
    return {piece: row for row, piece in enumerate(lines)}


@lru_cache(maxsize=100_000)
def pieces(token: str) -> tuple[int, ...]:
    """MiniLM's rows for one token, longest piece first: "potholes" is "pot" and "##holes"."""
    known, rows, start = vocabulary(), [], 0
    while start < len(token) <= _LONGEST_WORD:
        for end in range(len(token), start, -1):
            row = known.get("##" * bool(start) + token[start:end], MINILM_PIECES)
            if row < MINILM_PIECES:
                break
        else:
            return (UNKNOWN,)
        rows.append(row)
        start = end
    return tuple(rows) or (UNKNOWN,)


@lru_cache(maxsize=100_000)
def word_rows(token: str) -> tuple[int, ...]:
    """The quick vectors' rows for one token: its own, or failing that its pieces'."""
    row = vocabulary().get(token)
    return pieces(token) if row is None else (row,)
