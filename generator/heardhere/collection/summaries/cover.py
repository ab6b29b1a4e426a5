"""Chooses sentences that cover the most that matters, without saying anything twice."""

import heapq
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Generic, TypeVar

Term = TypeVar("Term", bound=Hashable)

_SAME = 0.6  # the share of its terms that a sentence may have in common with a chosen one


@dataclass(frozen=True, slots=True)
class Candidate(Generic[Term]):
    terms: Sequence[Term]  # each once
    words: int
    merit: float = 1.0  # multiplies the worth of its terms
    source: Hashable = None  # such as its interview or its answer
    subjects: Sequence[Term] = ()  # covered like terms, but sharing them is no repetition


def cover(
    candidates: Sequence[Candidate[Term]],
    weights: Mapping[Term, float],
    *,
    words: int,
    most: int | None = None,
    again: float = 0.1,
    same_source: float = 1.0,
    floor: float = 0.0,
    overhead: int = 6,
) -> list[int]:
    """The places of up to `most` candidates, best first, with up to `words` words in all.

    A term keeps `again` of its weight each time it is covered. A candidate keeps `same_source` of
    its merit for each chosen one that shares its source, so 0 allows one from each. One that
    adds less than `floor` of the median so far is not worth its room. Each costs `overhead`
    words more than it has, or the shortest would always win.
    """
    covered = [(*candidate.terms, *candidate.subjects) for candidate in candidates]
    left = {term: weights.get(term, 0.0) for terms in covered for term in terms}
    used: dict[Hashable, int] = {}

    def gain(number: int) -> float:
        candidate = candidates[number]
        worth = sum(map(left.__getitem__, covered[number])) * candidate.merit
        return worth * same_source ** used.get(candidate.source, 0) / (candidate.words + overhead)

    # Gains only fall, so one that is still the best after being worked out again is the best.
    queue = [(-gain(number), number) for number in range(len(candidates))]
    heapq.heapify(queue)
    chosen: list[int] = []
    gains: list[float] = []
    while queue and len(chosen) != most:
        _, number = heapq.heappop(queue)
        candidate = candidates[number]
        if candidate.words > words or (now := gain(number)) <= floor * median(gains or [0]):
            continue
        if queue and now < -queue[0][0]:
            heapq.heappush(queue, (-now, number))
        elif not any(_repeats(candidate, candidates[other]) for other in chosen):
            chosen.append(number)
            gains.append(now)
            words -= candidate.words
            used[candidate.source] = used.get(candidate.source, 0) + 1
            for term in covered[number]:
                left[term] *= again
    return chosen


def _repeats(candidate: Candidate[Term], chosen: Candidate[Term]) -> bool:
    return len(set(candidate.terms).intersection(chosen.terms)) > _SAME * len(candidate.terms)
