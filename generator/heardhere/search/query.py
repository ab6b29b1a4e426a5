"""Reads what a person typed, as a web search would. Every text is a valid query."""

import re
from dataclasses import dataclass

from heardhere.search.words import GAP, bare, fold, term_of, words_of

LONGEST = 64  # parts; more than anybody types, and a bound on what a pasted page can ask for

# -"main street", or a run of anything else. A comma parts words, but not the digits of 1,000.
_PIECE = re.compile(r'(-?)"([^"]*)"?|((?:[0-9],(?=[0-9])|[^ ",;])+)')
_SPACE = re.compile(r"[\x00-\x20\x85\u1680\u2028\u2029\ufeff]")


@dataclass(frozen=True)
class Part:
    """A word, the start of one, or words in a row ("5:30" is two)."""

    words: tuple[str, ...]
    star: bool = False

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(map(term_of, self.words))

    @property
    def key(self) -> str:
        """The same for parts that find the same."""
        return bare(self.words[0]) + "*" if self.star else " ".join(self.terms)

    def __str__(self) -> str:
        text = " ".join(self.words)
        return f'"{text}"' if len(self.words) > 1 else text + "*" * self.star


@dataclass(frozen=True)
class Query:
    groups: tuple[tuple[Part, ...], ...] = ()  # a hit has one part of every group
    without: tuple[Part, ...] = ()

    def __str__(self) -> str:
        wanted = [" OR ".join(map(str, group)) for group in self.groups]
        return " ".join([*wanted, *(f"-{part}" for part in self.without)])


def parse(text: str) -> Query:
    groups: list[list[Part]] = []
    without: list[Part] = []
    either = False
    # Only OR in capitals joins, so it is marked before case is lost.
    text = _SPACE.sub(" ", fold(re.sub(r"(?<![^ ])OR(?![^ ])", "|or|", _SPACE.sub(" ", text))))
    for minus, phrase, run in _PIECE.findall(text)[:LONGEST]:
        if run == "|or|" and groups:
            either = True
            continue
        words = tuple(word for word in words_of(phrase or run) if word != GAP)[:LONGEST]
        if not words:
            continue
        part = Part(words, star=len(words) == 1 and bool(re.search(r"\*[.?!)]*$", run)))
        if minus or re.match("-[^-]", run):
            without.append(part)
        elif either:
            groups[-1].append(part)
        else:
            groups.append([part])
        either = False
    return Query(tuple(map(tuple, groups)), tuple(without))
