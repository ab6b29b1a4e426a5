"""The default summary: clear sentences that together cover what this person cares about."""

from collections.abc import Hashable

import numpy as np

from heardhere.analysis.language.model import CLEAR
from heardhere.analysis.language.words import RARE, content_lemmas
from heardhere.collection.summaries.cover import Candidate, cover
from heardhere.collection.summaries.reading import Reading, best_first
from heardhere.collection.summaries.weights import Floats, of_kind

_CONSIDERED = 200  # sentences
# Above par, a sentence's sense adds to its worth as a term would, and below par it takes away.
# A higher price makes a long interview's summary clearer, and lets it cover less.
_PAR, _PRICE = 0.72, 0.75
_PAIRS = 30
_TOP_PHRASES = 20
_TERSE = 4  # words; such an answer is explained by the sentence after it
# The least clarity and sense. The lower ones are for interviews with too little above the first.
_BARS = ((0.4, 0.3), (0.3, 0.15), (0.06, 0.0))


def default_summary(reading: Reading, limit: int) -> list[int]:
    chosen: list[int] = []
    merit = _merit(reading)
    fit = np.minimum(reading.sense, 0.75 * reading.point) if reading.short > 0.5 else reading.sense
    for bar, sense in _BARS:
        chosen = _choose(reading, merit * (fit >= sense), limit, bar)
        if reading.language.sentences.words[chosen].sum() >= limit / 3:
            break
    return chosen


def _merit(reading: Reading) -> Floats:
    """What speaks for each sentence, besides the weight of its terms."""
    sentences, short = reading.language.sentences, reading.short
    feeling = np.abs(2 * reading.sentiments - 1)
    names = np.diff(sentences.entities.bounds) > 0
    in_long_talk = (
        (1 + 0.2 * names)
        * (1 + 0.03 * sentences.opinion)
        * (1 - 0.2 * reading.bare)  # its question makes for more to read
        * (0.02 + reading.sense) ** 0.3
    )
    merit: Floats = (
        (1 + (0.15 + 0.45 * short) * _phrase_overlap(reading))
        * (1 + (0.05 + 0.2 * short) * feeling)
        * 0.9 ** _strangers(reading)
        * in_long_talk ** (1 - short)
        * reading.point ** (2 * short)
    )
    return merit


def _strangers(reading: Reading) -> Floats:
    """How many of its names are neither a known place or body, nor often spoken of."""
    sentences, terms = reading.language.sentences, reading.language.terms
    known = {t for entity in reading.transcript.entities for t in content_lemmas(entity.name)}
    strange = of_kind(reading.language, "P") & (terms.usual <= RARE.rate)
    for term in np.flatnonzero(strange):
        strange[term] = terms.lemmas[term] not in known
    return sentences.terms.sums(strange / terms.counts**0.3)


def _phrase_overlap(reading: Reading) -> Floats:
    """The Jaccard overlap of each sentence's terms with those of TextRank's best phrases."""
    language = reading.language
    top = np.zeros(len(language.terms))
    for phrase in best_first(language.phrases.textrank)[:_TOP_PHRASES]:
        top[language.phrases.terms[phrase]] = 1
    shared = language.sentences.terms.sums(top)
    either: Floats = np.diff(language.sentences.terms.bounds) + top.sum() - shared
    return shared / np.maximum(1, either)


def _runs(reading: Reading, merit: Floats, bar: float) -> dict[tuple[int, ...], float]:
    """The promising sentences, singly or in pairs that belong together, with their clarity."""
    sentences, short = reading.language.sentences, reading.short
    # "The library." is a whole answer on a form; a long interview has better to offer.
    fewest = np.where(sentences.reply, 7 - 7 * short, 5 - short)
    clear = reading.clarity * np.minimum(1, sentences.words / fewest) ** 3
    follows = (np.diff(sentences.passage, prepend=-1) == 0) * reading.allowed * sentences.in_context
    clear *= merit > 0
    promise = reading.worth * merit / (sentences.words + 6)
    runs: dict[tuple[int, ...], float] = {}
    for n in best_first(promise * (clear >= bar))[:_CONSIDERED]:
        terse = (
            sentences.words[n] <= _TERSE and sentences.alone[n] < bar and not sentences.opinion[n]
        )
        if terse and follows[n + 1 : n + 2].sum() >= bar / 2:
            runs[n, n + 1] = float(clear[n])
        else:
            runs[n,] = float(clear[n])
    # A sentence that leans on the one before it may come along with that one.
    leans = (
        (clear < bar)
        & (follows >= CLEAR)
        & (sentences.words >= fewest)
        & (np.roll(clear, 1) >= bar)
    )
    leans &= reading.worth > np.median(reading.worth)
    for n in best_first(reading.worth * np.roll(merit, 1) * leans / (sentences.words + 6))[:_PAIRS]:
        runs.setdefault((n - 1, n), float(min(clear[n - 1], follows[n])) * (0.25 + 0.45 * short))
    return runs


def _choose(reading: Reading, merit: Floats, limit: int, bar: float) -> list[int]:
    sentences, terms, short = reading.language.sentences, reading.language.terms, reading.short
    runs = _runs(reading, merit, bar)
    heaviest = np.zeros(len(terms))
    np.maximum.at(heaviest, terms.family, reading.weights)
    weights: dict[Hashable, float] = dict(enumerate(heaviest.tolist()))
    # Each theme and stance is worth covering once, like a good term.
    subject = short * float(np.sort(heaviest)[-10:].sum()) / 15
    family, candidates = terms.family.tolist(), list[Candidate[Hashable]]()
    for run, clarity in runs.items():
        passage = int(sentences.passage[run[0]])
        meaning = reading.meanings[passage]
        subjects = [*meaning.themes[:1], *({meaning.stance} - {"none"})]
        weights.update(dict.fromkeys(subjects, subject))
        weights[run] = _PRICE * (1 - short) * float((reading.sense[list(run)] - _PAR).sum())
        said = dict.fromkeys(family[term] for n in run for term in sentences.terms[n])
        candidates.append(
            Candidate(
                [*said],
                words=sum(int(sentences.words[n]) for n in run),
                merit=float(merit[run[0]]) * clarity ** (0.25 + 0.75 * short),
                source=passage,
                subjects=[*subjects, run],
            )
        )
    chosen = cover(
        candidates,
        weights,
        words=limit,
        again=0.1 * short,
        same_source=1 - 0.25 * short,
        floor=0.08 * short,
        overhead=round(3 + 7 * short),
    )
    order = list(runs)
    return list(dict.fromkeys(n for place in chosen for n in order[place]))
