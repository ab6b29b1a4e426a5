"""Turns an interview into entries and their words: the part of indexing that is cached."""

import re
from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from heardhere.collection.model import Interview
from heardhere.privacy.model import Passage, RedactedTranscript
from heardhere.search.words import GAP, spoken, words_of
from heardhere.text.marks import UNSPOKEN
from heardhere.text.phrasing import short_question

_OPENS = re.compile(r"[\"'“‘]?[^\Wa-z]|\[name\]")
_CLOSES = re.compile(r"(?<![.\s])[.?!][\"'”’)]*$")
_chunk_words = lru_cache(maxsize=100_000)(words_of)


@dataclass(frozen=True)
class Tokens:
    """The words of one interview's entries."""

    vocabulary: str  # opens with GAP; one string takes a tenth of the memory of a list
    words: "array[int]"  # places in the vocabulary; a GAP closes each entry
    lengths: "array[int]"  # for each entry, with that GAP
    grades: "array[int]"
    unspoken: dict[int, list[str]]  # the placeholders and notes of those entries that have any
    questions: dict[str, str]  # what to show of each long question
    references: str  # a line for each entry


@dataclass(frozen=True)
class Source:
    """An entry before it is indexed."""

    text: str
    passage: Passage | None  # where the words stand; None for keywords


def passage_sources(interview: RedactedTranscript, *, in_order: bool) -> list[Source]:
    return [Source(passage.text, passage) for passage in interview.published(in_order=in_order)]


def summary_sources(interview: Interview) -> list[Source]:
    passages = {passage.id: passage for passage in interview.passages}
    sources = [
        Source(quote.text, replace(passages[quote.passage], question=quote.question))
        for quote in sorted(interview.description.summary, key=lambda q: (q.passage, q.text))
    ]
    keywords = f" {GAP} ".join(interview.description.keywords)
    return [*sources, Source(keywords, None)] if keywords else sources


def tokenise(sources: Sequence[Source]) -> Tokens:
    places = {GAP: 0}
    tokens = Tokens("", array("I"), array("I"), array("B"), {}, {}, "")
    for number, source in enumerate(sources):
        said = spoken(source.text)
        words = list(chain.from_iterable(map(_chunk_words, said.split(" "))))
        tokens.words.extend([places.setdefault(word, len(places)) for word in (*words, GAP)])
        tokens.lengths.append(len(words) + 1)
        tokens.grades.append(grade_of(source.text, words) if source.passage else 2)
        if said != source.text:
            marks = dict.fromkeys(mark[0] for mark in UNSPOKEN.finditer(source.text))
            tokens.unspoken[number] = sorted(marks, key=len, reverse=True)
        question = source.passage.question if source.passage else ""
        if question not in tokens.questions and (shown := short_question(question)) != question:
            tokens.questions[question] = shown
    references = (f"{source.passage.reference if source.passage else ''}\n" for source in sources)
    return replace(tokens, vocabulary=" ".join(places), references="".join(references))


def grade_of(text: str, words: list[str]) -> int:
    """How good a quote it makes, from 0 to 5: best is a few whole sentences with no holes."""
    holes = words.count(GAP)
    length = len(words) - holes
    if length < 12:
        return int(length >= 6)
    grade = 3 if length < 20 or length > 90 else 4 if length > 55 else 5
    broken = not (_OPENS.match(text) and _CLOSES.search(text[-8:])) or holes * 15 > length
    return grade - broken
