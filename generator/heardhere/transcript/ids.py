"""Interview ids: the same on any machine, and no way to or from a name."""

import base64
import hashlib
import hmac
import re
import unicodedata
from collections.abc import Iterable

LENGTH = 10

# Never change these patterns: people have stored links that depend on them.
_TOKEN = re.compile(
    r"\b(?:(?:the|a|an|our|more) [a-z]+|and|but|of|to|in|it|is|was|that|we|they|you|not|for|with)\b"
)
_ENOUGH = 20_000  # characters


def outline(paragraphs: Iterable[str]) -> str:
    """A digest of a text that leaves out every word that could be a name.

    A digest of all of it would let a reader of the site test guesses at a hidden name. This one
    sees only small words, the nouns after "the" or "a", and the number of words in each paragraph.
    """
    digest, seen = hashlib.sha256(), 0
    for text in paragraphs:
        small = _TOKEN.findall(text[:_ENOUGH]) if seen < _ENOUGH else []
        digest.update(f"{len(text.split())} {' '.join(small)}\n".encode())
        seen += len(text)
    return digest.hexdigest()


def make_ids(interviews: Iterable[tuple[str, str, str]], key: str) -> list[str]:
    """An id for each path, part and outline. Where two would be the same, the first has it.

    The part is what tells an interview from others in its file. It is never a row's number, which
    sorting a survey would pass on to somebody else.
    """
    taken: dict[str, int] = {}
    ids = []
    for path, part, text_outline in interviews:
        source = f"{unicodedata.normalize('NFC', path)}\0{part or 1}" if key else text_outline
        taken[source] = taken.get(source, 0) + 1
        message = f"{source}\0{taken[source]}".encode(errors="backslashreplace")
        digest = hmac.digest(key.encode(), message, "sha256")
        ids.append(base64.b32encode(digest).decode().lower()[:LENGTH])
    return ids
