"""Reduces files and secrets to plain words, so that markup and punctuation hide nothing."""

import codecs
import html
import io
import re
import zipfile
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

import numpy as np

from heardhere.privacy.names.lexicon import fold

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".ico", ".woff", ".woff2")
_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\[nrt]")
_ENTITY = re.compile(r"&#?\w{2,8};")
_PERCENT = re.compile(r"%[0-9A-F]{2}(?:%[0-9A-F]{2})*")  # a fixed first character is found fast
_ENCODED = re.compile(r";base64,[\w+/=]+")
_LETTERS = bytes(byte if bytes([byte]).isalnum() else 32 for byte in range(256))


def plain(text: str) -> bytes:
    """As in b" ann s cafe ", for "Ann&#39;s café"."""
    return spaced_words(unescaped(text)).lower()


def spaced_words(text: str) -> bytes:
    codes = np.frombuffer(f" {text} ".encode().translate(_LETTERS), np.uint8)
    wanted = np.concatenate(([True], (codes[1:] != 32) | (codes[:-1] != 32)))
    return bytes(codes[wanted])


def unescaped(text: str) -> str:
    if "\\" in text:
        text = _ESCAPE.sub(lambda m: chr(int(m[0][2:], 16)) if m[0][1] == "u" else " ", text)
    if "&" in text:
        text = _ENTITY.sub(
            lambda m: html.unescape(m[0]), text.replace("&#39;", "'").replace("&#34;", '"')
        )
    if "%" in text:
        text = _PERCENT.sub(lambda m: unquote(m[0]), text)
    if not text.isascii():
        for mark in "“”—–…·":  # the commonest, which are far quicker to replace than to fold
            text = text.replace(mark, _ascii(mark))
        text = text.replace("’", "'").encode("ascii", __name__).decode()
    return text


@lru_cache(maxsize=10_000)
def _ascii(characters: str) -> str:
    """Letters of other alphabets become their code points, so that their words stay apart."""
    folded = fold(characters)
    made = "".join(c if c.isascii() else f"u{ord(c):x}" if c.isalnum() else " " for c in folded)
    return made.capitalize() if characters[0].isupper() else made


def _as_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _ascii(error.object[error.start : error.end]), error.end


codecs.register_error(__name__, _as_ascii)  # the codec finds them far faster than a pattern


def file_text(path: Path) -> str:
    data = b"" if path.suffix.lower() in _PICTURES else path.read_bytes()
    if data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [n for n in archive.namelist() if n.endswith((".xml", ".rels"))]
            # Word's own parts name typefaces and languages; a word can span several runs.
            ours = [
                n
                for n in parts
                if not re.search("theme|font|style|settings|numbering|app", n, re.I)
            ]
            data = b" ".join(map(archive.read, ours))
        data = re.sub(rb"</w:t></w:r><w:r>(?:<w:rPr>.*?</w:rPr>)?<w:t(?: [^>]*)?>", b"", data)
        data = re.sub(rb'<(?!Relationship )[^>]*>|Type="[^"]*"', b" ", data)
    text = data.decode(errors="replace")
    return _ENCODED.sub(" ", text) if ";base64," in text else text
