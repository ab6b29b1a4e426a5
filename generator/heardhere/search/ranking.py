"""Scores with lunr, and puts hits in order.

lunr runs with its length normalisation off, and a passage's grade as a quote is its boost. What
a part of a query adds to a score then depends only on a small number, the posting's code: how
often the passage has that part, and its grade. So lunr is given one entry for each code in
place of one for each passage, and gives the scores of an index of the whole collection.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from lunr.builder import Builder

from heardhere.search.words import RULES

# One for each grade. They are large primes, so that no two codes tie, even once lunr has rounded.
BOOSTS: list[int] = RULES["boosts"]
GRADES = len(BOOSTS)  # code = (times - 1) * GRADES + grade
PAGE: int = RULES["pageSize"]
PER_INTERVIEW: int = RULES["perInterview"]


def code_scores(
    parts: Sequence[Collection[int]], sizes: Sequence[int], total: int
) -> list[dict[int, float]]:
    """What each code of each part adds. `sizes` tells how many passages have each part."""
    builder = Builder()
    builder.field("text")
    builder.b(0)
    found = {str(part): codes for part, codes in enumerate(parts) if codes}
    scores: list[dict[int, float]] = [{} for _ in parts]
    if not found:
        return scores
    for term, codes in found.items():
        for code in set(codes):
            entry = {"id": f"{term} {code}", "text": [term] * (code // GRADES + 1)}
            builder.add(entry, {"boost": BOOSTS[code % GRADES]})
    # How rare a term is comes from the whole collection, not from these few entries.
    builder.document_count = total
    entries = {term: builder.inverted_index[term]["text"] for term in found}
    for term in found:
        builder.inverted_index[term]["text"] = dict.fromkeys(range(sizes[int(term)]))
    index = builder.build()
    query = index.create_query()
    for term in found:
        builder.inverted_index[term]["text"] = entries[term]
        query.term(term, use_pipeline=False)
    for result in index.query(query):
        part, code = map(int, result["ref"].split())
        scores[part][code] = result["score"]
    return scores


def shuffled(number: Any) -> Any:
    """Breaks ties, so that they do not all go to the same few interviews."""
    return number * 2654435761 & 0xFFFFFFFF


def ranked(scores: Mapping[int, float], interview_of: Callable[[int], int]) -> list[int]:
    best_first = sorted(scores, key=lambda number: (-scores[number], shuffled(number)))
    return in_rounds(best_first, interview_of)


def in_rounds(best_first: Sequence[int], interview_of: Callable[[int], int]) -> list[int]:
    """Every interview's best two, then every interview's next two, and so on."""
    seen, rounds = defaultdict[int, int](int), {}
    for number in best_first:
        interview = interview_of(number)
        rounds[number] = seen[interview] // PER_INTERVIEW
        seen[interview] += 1
    return sorted(best_first, key=rounds.__getitem__)


def merged(postings: Iterable[Mapping[int, int]]) -> dict[int, int]:
    """The postings of several terms, as if they were one."""
    codes: dict[int, int] = {}
    for posting in postings:
        for number, code in posting.items():
            codes[number] = (
                codes[number] + (code // GRADES + 1) * GRADES if number in codes else code
            )
    return codes
