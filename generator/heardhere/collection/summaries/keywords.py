"""Chooses the phrases that somebody would search for to find this interview."""

from collections import Counter

import numpy as np

from heardhere.analysis.language.words import word_set
from heardhere.collection.summaries.reading import Reading, best_first
from heardhere.collection.summaries.weights import Floats, of_kind

# Whether each place in the list is kept for a phrase of several words. A single word is nearly
# always the safer guess, and tells a reader less.
_PLACES = (True, False, False, True, False, False, True, False, True, False, True, False)
_LONGEST = 40  # characters
_NEVER_ALONE = word_set(
    """town area night evening weekend life man men lady boy girl name idea situation effort
    change experience issue problem level line term period member group plan room word story
    monday tuesday wednesday thursday friday saturday sunday january february march april june july
    august september october november december of"""
)


def choose_keywords(reading: Reading) -> list[int]:
    """Places in Language.phrases, best first."""
    phrases, family = reading.language.phrases, reading.language.terms.family
    if not len(phrases):
        return []
    votes = _votes(reading)
    ranked = [
        number
        for number in best_first(votes)[:150]
        if len(phrases.texts[number]) <= _LONGEST
        and not _NEVER_ALONE.issuperset(phrases.keys[number].split())
    ]
    several = [n for n in ranked if " " in phrases.texts[n]]
    chosen: dict[int, frozenset[int]] = {}
    uses = Counter[int]()

    def take(queue: list[int]) -> bool:
        while queue:
            number = queue.pop(0)
            stems = frozenset(family[phrases.terms[number]].tolist())
            if all(uses[stem] < 2 for stem in stems) and not any(
                _says_the_same(stems, phrases.counts[number], others, phrases.counts[other])
                for other, others in chosen.items()
            ):
                chosen[number] = stems
                uses.update(stems)
                return True
        return False

    # Phrases go first, so that "bus service" is not kept out by "bus".
    for _ in range(sum(_PLACES)):
        take(several)
    kept = list(chosen)
    while len(chosen) < len(_PLACES) and take(ranked):
        pass
    rest = list(chosen)[len(kept) :]
    return [
        (kept if kept and (phrase or not rest) else rest).pop(0)
        for phrase in _PLACES[: len(chosen)]
    ]


def _says_the_same(stems: frozenset[int], count: int, others: frozenset[int], often: int) -> bool:
    """One lies within the other, and has no life of its own outside it."""
    if stems < others:
        return count - often < max(5, often)
    return stems >= others


def _votes(reading: Reading) -> Floats:
    """TextRank, TF-IDF and the terms' weights, which hold the contrast with other interviews."""
    language, short = reading.language, reading.short
    phrases, terms, rows = language.phrases, language.terms, language.phrases.terms
    size, logs = np.diff(rows.bounds), np.log(reading.weights)
    weakest = np.minimum.reduceat(logs[rows.values], rows.bounds[:-1])
    tfidf = np.log(phrases.counts * (0.5 + rows.sums(reading.contrast.idf)))
    repeated = np.log(phrases.counts) * (size > 1)
    # "lovely driver" describes something; "bus driver" names it.
    described = (rows.sums(of_kind(language, "A").astype(float)) > 0) & (phrases.counts == 1)
    vague = rows.sums(np.minimum(terms.topical, 0.5)) / size < 0.3
    votes = (
        (1 - short / 2) * weakest
        + short / 2 * rows.sums(logs) / size
        + 0.3 * phrases.textrank
        + 0.15 * tfidf
        + 0.25 * repeated
        + 0.3 * short * (size > 1)
        - 0.5 * described
        - 0.5 * vague
    )
    sentences = language.sentences
    said = sentences.phrases.values[reading.allowed[sentences.phrases.owners]]
    scores: Floats = np.exp(votes) * (np.bincount(said, minlength=len(phrases)) > 0)
    return scores
