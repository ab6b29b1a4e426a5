"""Sentences in other languages, where only the words that are too common to matter are known."""

from functools import cache
from importlib import import_module

from heardhere.analysis.language.words import Sentence, Word

_LANGUAGES = ("es", "pt", "fr", "de", "it", "nl", "pl", "ro", "ru", "uk", "ar", "hi", "tl", "vi")


def is_foreign(sentence: Sentence, *, fewest: int = 4) -> bool:
    """Names and numbers are left out of the count, since they belong to no language."""
    known = [word.known for word in sentence.words if word.kind not in "PC@."]
    return len(known) >= fewest and sum(known) < len(known) / 2


def read_as_foreign(sentence: Sentence) -> None:
    """Every longer word that is on no stop list becomes a noun, as typed."""
    common = _stop_words()
    words: list[Word] = []
    for token, word in zip(sentence.tokens, sentence.words, strict=True):
        lower = token.lower()
        content = word.kind not in "C@." and len(lower) > 3 and lower not in common
        kind = "P" if word.kind == "P" and words else "N"
        words.append(Word(kind if content else word.kind, lower, content, known=False))
    sentence.reread(words)


@cache
def _stop_words() -> frozenset[str]:
    lists = (import_module(f"spacy.lang.{code}.stop_words") for code in ("en", *_LANGUAGES))
    return frozenset(word for module in lists for word in module.STOP_WORDS)
