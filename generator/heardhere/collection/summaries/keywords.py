"""Chooses the phrases that somebody would search for to find this interview."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from heardhere.collection.summaries.reading import Reading, best_first
from heardhere.collection.summaries.weights import Floats, of_kind
from heardhere.text.word_lists import word_set

# Whether each place in the list is kept for a phrase of several words. A single word is nearly
# always the safer guess, and tells a reader less. In a short interview the votes settle the order.
_PLACES = (True, False, False, True, False, False, True, False, True, False, True, False)
_EVERYDAY = 3e-4  # the rate in speech above which a word tells little by itself
_LONGEST = 40  # characters
_NEVER_ALONE = word_set(
    """town area night evening weekend life man men lady boy girl name idea situation effort change
    amount lack experience role fellow age color sentence issue problem level line term period
    member group plan room word story monday tuesday wednesday thursday friday saturday sunday
    january february march april june july august september october november december of"""
)


_DESCRIBING = word_set(
    """interesting wonderful lovely beautiful marvelous excellent terrible awful decent typical
    proper plain simple entire total regular expensive important main old oldest youngest"""
)
# They come up whatever the subject is.
GENERIC = word_set(
    """kid child baby son daughter mother mom father dad husband wife parent family friend home
    house work car door building road street class grade program center community company city
    county state meeting owner manager interest involvement system process money summer winter
    world"""
)


def candidates(reading: Reading) -> dict[int, float]:
    """Places in Language.phrases with their votes, best first."""
    phrases = reading.language.phrases
    if not len(phrases):
        return {}
    votes = _votes(reading)
    return {
        number: float(votes[number])
        for number in best_first(votes)[:150]
        if len(phrases.texts[number]) <= _LONGEST
        and not _NEVER_ALONE.issuperset(words := phrases.keys[number].split())
        and not (words[0] in _NEVER_ALONE and "of" in words)  # "lack of interest"
    }


def choose_keywords(reading: Reading, votes: dict[int, float]) -> list[int]:
    """The best of the `candidates`, best first."""
    phrases, family, ranked = reading.language.phrases, reading.language.terms.family, list(votes)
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
    if reading.short > 0.5:
        return sorted(chosen, key=votes.__getitem__, reverse=True)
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
    phrases, short = reading.language.phrases, reading.short
    rows = phrases.terms
    several = np.diff(rows.bounds) > 1
    idf = rows.sums(reading.contrast.idf)
    tfidf = np.log(phrases.counts * (0.5 + idf))
    # "lovely driver" describes something; "bus driver" names it.
    described = np.array([key.partition(" ")[0] in _DESCRIBING for key in phrases.keys])
    # Others say "speech therapist" too, and nobody else says "town kids".
    established = np.minimum(2, np.log1p(reading.contrast.shared))
    votes = (
        0.35 * phrases.textrank
        + (0.15 - 0.1 * short) * tfidf
        + (0.1 + 0.2 * short) * established * (several + short * ~several * (idf > 0.01))
        - 1.0 * described
        + (1 - short) * _votes_in_long_talk(reading)
        + short * _votes_in_few_words(reading)
    )
    scores: Floats = np.exp(votes) * _where_said(reading, reading.allowed)
    return scores


def _votes_in_long_talk(reading: Reading) -> Floats:
    """A subject is what the speaker keeps coming back to."""
    phrases, rows = reading.language.phrases, reading.language.phrases.terms
    size = np.diff(rows.bounds)
    adjectives = rows.sums(of_kind(reading.language, "A").astype(float))
    votes: Floats = (
        np.minimum.reduceat(np.log(reading.weights)[rows.values], rows.bounds[:-1])
        + 0.25 * np.log(phrases.counts) * (size > 1)
        - 0.5 * ((adjectives > 0) & (phrases.counts == 1))
        - 0.5 * (rows.sums(np.minimum(reading.language.terms.topical, 0.5)) / size < 0.3)
        - 0.7 * (rows.sums(reading.contrast.local.astype(float)) == size)
    )
    return votes


def _votes_in_few_words(reading: Reading) -> Floats:
    """Little is said twice, so a subject is specific, and is named in a wish, worry or reply.

    The weights are rounded from a logistic fit to model-labelled fictional interviews.
    """
    language = reading.language
    phrases, terms, rows = language.phrases, language.terms, language.phrases.terms
    size = np.diff(rows.bounds)
    everyday = np.log1p(rows.sums(terms.usual) / _EVERYDAY)
    votes: Floats = (
        rows.sums(0.8 * np.log(reading.weights) + 1.6 * terms.civic) / size
        + np.where(size > 1, 0.6, -everyday)
        - 1.6 * np.array([key in GENERIC for key in phrases.keys])
        + 0.6 * np.not_equal(phrases.texts, phrases.keys) * ~_is_name(reading)  # a plural
        - 0.4 * _is_name(reading)  # the page lists places and organisations anyway
        + 0.3 * np.log(phrases.whole / phrases.counts)
        + 0.35 * np.log(phrases.counts)
        + 0.4 * _where_said(reading, language.sentences.opinion > 0)
        + 0.4 * _where_said(reading, language.sentences.reply)
        + 0.5 * _where_said(reading, reading.in_stance("wish", "concern"))
    )
    return votes


def _is_name(reading: Reading) -> NDArray[np.bool_]:
    return np.array([not text.islower() for text in reading.language.phrases.texts])


def _where_said(reading: Reading, sentences: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """For each phrase, whether one of these sentences has it."""
    mentions = reading.language.sentences.phrases
    said = mentions.values[sentences[mentions.owners]]
    return np.bincount(said, minlength=len(reading.language.phrases)) > 0
