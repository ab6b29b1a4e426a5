"""Evidence from the whole corpus: a question that recurs across files is the interviewer's."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from heardhere.transcript.cues import Floats
from heardhere.transcript.shingles import Hashes, Shingles, covered, finder


def recurring_evidence(corpus: Sequence[Shingles], wanted: Iterable[int]) -> Iterator[Floats]:
    """For each wanted interview, log-odds for each of its lines. The corpus must hold no copies."""
    phrases, askers = _files_with(s.hashes[~s.answers] for s in corpus)
    phrases, askers = phrases[askers > 1], askers[askers > 1]
    is_phrase = finder(phrases)
    in_answers = _files_with(s.hashes[s.answers & is_phrase(s.hashes)] for s in corpus)
    is_question = finder(phrases[askers > 2 * _look_up(phrases, *in_answers)])
    asked = _files_with(s.wording[~s.answering] for s in corpus)
    answered = _files_with(s.wording[s.answering] for s in corpus)
    for shingles in (corpus[number] for number in wanted):
        sizes, ends = shingles.sizes, np.cumsum(shingles.sizes)
        total = np.concatenate([[0], np.cumsum(covered(is_question(shingles.hashes)))])
        familiar = total[ends] - total[ends - sizes]
        share = familiar / np.maximum(sizes, 1)
        reworded = np.where(familiar >= 5, 4 * np.clip(share - 0.2, 0, 0.6) / 0.6, 0)
        as_question = _look_up(shingles.wording, *asked) - ~shingles.answering
        as_answer = _look_up(shingles.wording, *answered) - shingles.answering
        # Nobody's answer is seven words long and the same as two other people's.
        printed = (sizes >= 7) & (as_question + as_answer >= 2)
        same = (sizes >= 2) & (as_question > as_answer) & (as_question >= np.where(sizes > 4, 1, 2))
        yield np.maximum(reworded, np.where(printed, 6, 4 * same)).astype(np.float32)


def _files_with(hashes: Iterable[Hashes]) -> tuple[Hashes, NDArray[np.intp]]:
    """Each hash, in order, and how many files hold it."""
    return np.unique(np.concatenate([_distinct(some) for some in hashes]), return_counts=True)


def _distinct(hashes: Hashes) -> Hashes:
    ordered = np.sort(hashes)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def _look_up(hashes: Hashes, known: Hashes, counts: NDArray[np.intp]) -> NDArray[np.intp]:
    if not len(known):
        return np.zeros(len(hashes), np.intp)
    places = np.searchsorted(known, hashes).clip(max=len(known) - 1)
    return np.where(known[places] == hashes, counts[places], 0)
