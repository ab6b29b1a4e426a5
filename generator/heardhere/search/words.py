"""Cuts text into words, and gives each word the term that it shares with its plural.

What rules.json holds for this:
  letters    what folding cannot get from Unicode's own decomposition
  word       the pattern of a word, with @ for a letter
  apart      words that would be other words without their punctuation (we'll, well)
  whole      words that end in s and are no plural, or mean something else without it (news)
  irregular, endInE, takeEs, takeS    plurals that the endings would get wrong
  endings    the first pattern that fits is replaced by its group and the letters beside it
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from heardhere.text.marks import UNSPOKEN

RULES: dict[str, Any] = json.loads(Path(__file__).with_name("rules.json").read_bytes())
GAP = "•"  # stands where nothing was spoken, so that no phrase runs across it

_WORD = re.compile(RULES["word"].replace("@", r"[^\W0-9_぀-ヿ㐀-鿿]"))
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_ACCENT = re.compile("[\u00ad\u0300-\u036f\u200b-\u200d]")  # and what is not seen at all
_PUNCTUATION = re.compile(r"[',.]")
_POSSESSIVE = re.compile(r"(?<![0-9])'s$")
_ENDINGS = [(re.compile(pattern), letters) for pattern, letters in RULES["endings"]]
_APART = frozenset(RULES["apart"].split())
_SINGULARS = (
    RULES["irregular"]
    | {word: word for word in RULES["whole"].split()}
    | {word + "s": word for word in f"{RULES['endInE']} {RULES['takeS']}".split()}
    | {word + "es": word for word in RULES["takeEs"].split()}
)


def fold(text: str) -> str:
    """In lower case, with no accents and with straight quotation marks."""
    return _NOT_ASCII.sub(lambda found: _fold_character(found[0]), text).lower()


@cache
def _fold_character(character: str) -> str:
    given = RULES["letters"].get(character, character)
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", given)).lower()
    return "".join(RULES["letters"].get(letter, letter) for letter in plain)


def words_of(text: str) -> list[str]:
    """Folded, and without a possessive ending. Any GAP counts as a word."""
    return [_POSSESSIVE.sub("", word) for word in _WORD.findall(fold(text))]


def bare(word: str) -> str:
    return _PUNCTUATION.sub("", word)


@lru_cache(maxsize=200_000)
def term_of(word: str) -> str:
    """The singular as a rule, though not always a real word. Empty for a GAP."""
    if word == GAP:
        return ""
    if word in _APART:
        return word
    word = bare(word)
    if word in _SINGULARS:
        return str(_SINGULARS[word])
    for pattern, letters in _ENDINGS:
        if found := pattern.search(word):
            return f"{word[: found.start()]}{found[1]}{letters}"
    return word


def spoken(text: str) -> str:
    """The text with a GAP, padded to the same length, for each placeholder and typist's note."""
    if not any(bracket in text for bracket in "[(<*"):
        return text
    return UNSPOKEN.sub(lambda mark: f" {GAP}".ljust(len(mark[0])), text)


def terms_of(text: str) -> list[str]:
    """What a passage is found by, in order."""
    return [term_of(word) for word in words_of(spoken(text))]


def term_spans(text: str) -> Iterator[tuple[str, int, int]]:
    """Each of terms_of(text), with its start and end in the text."""
    text = spoken(text)
    places: Sequence[int] = range(len(text))
    if any(len(fold(character)) != 1 for character in _NOT_ASCII.findall(text)):
        places = [place for place, character in enumerate(text) for _ in fold(character)]
    for found in _WORD.finditer(fold(text)):
        term = term_of(_POSSESSIVE.sub("", found[0]))
        yield term, places[found.start()], places[found.end() - 1] + 1


def in_order(term: str) -> bytes:
    """A key that sorts as JavaScript does."""
    return term.encode("utf-16-be")
