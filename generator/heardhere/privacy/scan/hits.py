"""Seeks all the needles in one pass over each file."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from heardhere.privacy.scan.needles import SHORTEST_RUN, matcher_for
from heardhere.privacy.scan.plain import file_text, spaced_words, unescaped


class Hit(NamedTuple):
    quiet: bool  # it has no capitals there, so its words may have met by chance
    path: str


def search_files(folder: Path, paths: Sequence[str], needles: Sequence[bytes]) -> dict[bytes, Hit]:
    """For each needle, the first file that holds it as a name, or else the first that holds it."""
    matcher, found = matcher_for(needles), dict[bytes, Hit]()
    for path in paths:
        text = unescaped(f"{path.title()} | {file_text(folder / path)}")
        words = spaced_words(text)
        places = matcher.find_matches_as_indexes(words.lower(), overlapping=True)
        capitalised = {
            n: start for n, start, end in places[::-1] if _has_capitals(words[start:end])
        }
        lower = text.lower() if capitalised else ""
        for number in {number for number, _, _ in places}:
            needle, start = needles[number], capitalised.get(number)
            if needle not in found or (found[needle].quiet and needle.count(b" ") <= SHORTEST_RUN):
                hit = Hit(start is None or not _stands_as_name(needle, text, lower, start), path)
                found[needle] = min(hit, found.get(needle, hit))
    return found


def _has_capitals(found: bytes) -> bool:
    """A quick look, before the slow one at what stands between the words."""
    words = found.split()
    return not words[0].islower() and not words[-1].islower()


def _stands_as_name(needle: bytes, text: str, lower: str, after: int) -> bool:
    """`after` is a place among the words, which the same place in the text cannot come before."""
    first, *rest = needle.decode().split()
    if len(rest) >= SHORTEST_RUN - 1:
        return False
    tail = "".join(rf"(?:\.? |[\s+_'-]){word}" for word in rest)
    for match in re.compile(rf"{first}{tail}(?![a-z0-9])").finditer(lower, after):
        start, end = match.span()
        opens = not (text[start].islower() or text[start - 1 : start].isalnum())
        if opens and not text[start:end].split()[-1].islower():
            return True
    return False
