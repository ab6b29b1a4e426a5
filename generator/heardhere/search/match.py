"""Finds the entries that a query asks for."""

from collections import Counter
from dataclasses import dataclass

from heardhere.search.coding import unpack
from heardhere.search.query import Part, Query
from heardhere.search.ranking import BOOSTS, GRADES, code_scores, merged, ranked
from heardhere.search.reader import Index
from heardhere.search.words import bare, term_of


@dataclass(frozen=True)
class Found:
    hits: list[int]  # entries' numbers, best first
    scores: dict[int, float]
    marks: list[tuple[str, ...]]  # the runs of terms that made them hits


def find(index: Index, query: Query) -> Found:
    parts = {part.key: part for group in query.groups for part in group}
    postings = {key: postings_of(index, part) for key, part in parts.items()}
    groups = [set[int]().union(*(postings[p.key] for p in group)) for group in query.groups]
    if groups:
        held = [codes.values() for codes in postings.values()]
        weights = code_scores(held, list(map(len, held)), index.size)
        scores = dict.fromkeys(set.intersection(*groups), 0.0)
        for codes, weight in zip(postings.values(), weights, strict=True):
            for number in codes.keys() & scores.keys():
                scores[number] += weight[codes[number]]
    elif query.without:
        scores = {n: BOOSTS[grade] for n, grade in enumerate(unpack(index.file("grades")))}
    else:
        scores = {}
    for part in query.without:
        for number in postings_of(index, part):
            scores.pop(number, None)
    marks = [run for part in parts.values() for run in _runs(index, part)]
    return Found(ranked(scores, index.interview_of), scores, marks)


def postings_of(index: Index, part: Part) -> dict[int, int]:
    """The code of each entry that has the part."""
    if len(part.words) > 1:
        return _phrase(index, part.terms)
    return merged(index.postings(term) for (term,) in _runs(index, part))


def _runs(index: Index, part: Part) -> list[tuple[str, ...]]:
    if not part.star:
        return [part.terms]
    start = bare(part.words[0])
    words = (word for band in index.vocabulary("starts", start[0]) for word in band)
    return sorted({(term_of(word),) for word in words if bare(word).startswith(start)})


def _phrase(index: Index, terms: tuple[str, ...]) -> dict[int, int]:
    """Every other pair of neighbours, and the last, cover all the words."""
    starts = [
        {(number, place - at, grade) for number, place, grade in index.pair(*terms[at : at + 2])}
        for at in {*range(0, len(terms) - 1, 2), len(terms) - 2}
    ]
    times = Counter((number, grade) for number, _, grade in set.intersection(*starts))
    return {number: (count - 1) * GRADES + grade for (number, grade), count in times.items()}
