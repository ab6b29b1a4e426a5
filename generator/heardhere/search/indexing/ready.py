"""First pages of results for the likeliest searches, so that each takes one round trip.

They are the commonest words, and the town's commonest phrases with and without quotation marks.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from heardhere.search.coding import hashed
from heardhere.search.indexing.postings import Inverted, Numbers, pack
from heardhere.search.indexing.related import Related
from heardhere.search.query import parse
from heardhere.search.ranking import GRADES, PAGE, PER_INTERVIEW, code_scores, in_rounds, shuffled

Search = tuple[str, Numbers, Numbers]  # what is typed, the entries that match, and their scores
Page = dict[str, Any]

WORDS_FOR_A_PAGE = 2000  # of the collection, so that a small town has few
MOST_WORDS = 2600
WORDS_FOR_A_PHRASE = 7  # ready words for each ready phrase
PAGES_A_FILE = 3
SPARSE = 16  # slots for each page: one search in so many fetches a ready file in vain


def ready_files(
    inverted: Inverted,
    phrases: Sequence[str],
    sizes: Sequence[int],
    related: Mapping[str, Related],
) -> tuple[list[list[Page]], dict[str, Any]]:
    """The files, and what the page needs in order to know whether and where a search is ready."""
    wanted = min(len(inverted.stream) // WORDS_FOR_A_PAGE, MOST_WORDS)
    interview_of = np.repeat(np.arange(len(sizes)), sizes)
    alone = _alone(int(inverted.codes.max(initial=0)) + GRADES)
    searches = [*_words(inverted, wanted, alone)]
    searches += _phrases(inverted, phrases[: wanted // WORDS_FOR_A_PHRASE], alone)
    span = max(len(searches) * SPARSE, 1)
    slots: dict[int, list[Page]] = {}
    for typed, numbers, scores in searches:
        keys = [part.key for (part,) in parse(typed).groups]
        interviews = interview_of[numbers]
        hits = numbers[_first_page(numbers, scores, interviews)].tolist()
        page = {
            "query": typed,
            "passages": len(numbers),
            "interviews": int(np.count_nonzero(np.diff(interviews))) + 1,
            "hits": hits,
            "related": related.get(keys[0], []) if len(keys) == 1 else [],
        }
        slots.setdefault(hashed("+".join(keys)) % span, []).append(page)
    used = sorted(slots)
    files = [
        [page for slot in used[start : start + PAGES_A_FILE] for page in slots[slot]]
        for start in range(0, len(used), PAGES_A_FILE)
    ]
    return files, {"slots": pack(np.diff(used, prepend=0)), "span": span, "share": PAGES_A_FILE}


def with_rows(pages: list[Page], rows: Sequence[object]) -> list[Page]:
    """A file as it is written. Its rows hold titles, which are chosen later than the hits."""
    return [page | {"rows": [rows[number] for number in page["hits"]]} for page in pages]


def _words(inverted: Inverted, wanted: int, alone: Numbers) -> Iterator[Search]:
    for term in np.argsort(-np.diff(inverted.bounds)[1:], kind="stable")[:wanted] + 1:
        numbers, codes = inverted.postings(term)
        yield inverted.spellings[term], numbers, alone[codes]


def _phrases(inverted: Inverted, phrases: Sequence[str], alone: Numbers) -> Iterator[Search]:
    """Each phrase is of two words."""
    place = {term: number for number, term in enumerate(inverted.terms)}
    pairs = {
        (place[first], place[second]): phrase
        for phrase in phrases
        for first, second in [parse(f'"{phrase}"').groups[0][0].terms]
        if first != second
    }
    terms = inverted.term_of_word[inverted.stream]
    wanted = np.zeros(len(place), bool)
    wanted[[term for pair in pairs for term in pair]] = True
    places = np.flatnonzero(wanted[terms[:-1]] & wanted[terms[1:]])
    keys, ends = terms[places].astype(np.int64) << 32 | terms[places + 1], inverted.lengths.cumsum()
    for pair, phrase in pairs.items():
        here = places[keys == pair[0] << 32 | pair[1]]
        numbers, times = np.unique(np.searchsorted(ends, here, "right"), return_counts=True)
        codes = (times - 1) * GRADES + inverted.grades[numbers]
        yield f'"{phrase}"', numbers, alone[codes]

        postings = [inverted.postings(term) for term in pair]
        numbers, *kept = np.intersect1d(postings[0][0], postings[1][0], True, return_indices=True)
        held = [codes[at].tolist() for (_, codes), at in zip(postings, kept, strict=True)]
        weights = code_scores(held, [len(codes) for _, codes in postings], len(ends))
        scores = [weights[0][a] + weights[1][b] for a, b in zip(*held, strict=True)]
        yield phrase, numbers, np.array(scores)


def _alone(codes: int) -> Numbers:
    """lunr's score for each code of a query's only part. How rare it is cannot change the order."""
    scores = code_scores([range(codes)], [1], 2)[0]
    return np.array([scores[code] for code in range(codes)])


def _first_page(numbers: Numbers, scores: Numbers, interviews: Numbers) -> list[int]:
    """The places of the first hits of `ranking.ranked`, without ranking the thousands after."""
    best = np.flatnonzero(scores >= np.sort(scores)[-min(len(scores), 4 * PAGE)])
    if np.minimum(np.bincount(interviews[best]), PER_INTERVIEW).sum() < PAGE:
        best = np.arange(len(numbers))
    ties = shuffled(numbers[best].astype(np.uint32))
    best = best[np.lexsort((ties, -scores[best]))]
    return in_rounds(best.tolist(), interviews.item)[:PAGE]
