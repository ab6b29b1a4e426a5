"""How much each of an interview's terms matters, against the others and ordinary speech."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.language.model import Language

Floats = NDArray[np.float64]

# A logistic model of whether a cataloguer's abstract uses the term: training/term_weights.py
COEFFICIENTS = {
    "repeated": 0.6,
    "contrast": 0.1,
    "asked": 0.8,
    "textrank": 0.4,
    "central": 2.0,
    "name": 0.8,
    "letters": 0.9,
    "common": 0.13,
}
INTERCEPT = -5.0

_ORDINARY_WORDS = 20_000  # ordinary speech counts as much as this many words of other interviews
_SHORT = 3000  # words at which counts begin to say more than the themes do


@dataclass(frozen=True, eq=False)
class Contrast:
    """What the rest of the collection leads one to expect of an interview's terms."""

    expected: Floats  # uses in an interview of this length
    idf: Floats
    everywhere: NDArray[np.bool_]  # most interviews have it


def contrasts(languages: Sequence[Language]) -> Iterator[Contrast]:
    places: dict[str, int] = {}
    ids = [
        np.array([places.setdefault(lemma, len(places)) for lemma in language.terms.lemmas], int)
        for language in languages
    ]
    uses, interviews = np.zeros(len(places)), np.zeros(len(places))
    for own, language in zip(ids, languages, strict=True):
        uses[own] += language.terms.counts
        interviews[own] += 1
    lengths = [int(language.sentences.words.sum()) for language in languages]
    total = sum(lengths)
    for own, language, length in zip(ids, languages, lengths, strict=True):
        elsewhere = uses[own] - language.terms.counts + _ORDINARY_WORDS * language.terms.usual
        rate = elsewhere / (total - length + _ORDINARY_WORDS)
        yield Contrast(
            expected=rate * length,
            idf=-np.log(-np.expm1(-1000 * rate)),  # as if the rest were cut into 1,000-word pieces
            everywhere=interviews[own] > max(3, len(languages) / 2),
        )


def term_features(language: Language, contrast: Contrast) -> dict[str, Floats]:
    terms = language.terms
    return {
        "repeated": np.log(np.bincount(terms.family, terms.counts)[terms.family]),
        "contrast": np.log1p(terms.counts / (contrast.expected + 0.5)),
        # A form asks everybody the same, so its words say nothing of this person.
        "asked": np.log1p(terms.asked) * (1 - shortness(language)),
        "textrank": np.sqrt(terms.textrank, dtype=float),
        "central": terms.central.astype(float),
        "name": of_kind(language, "P").astype(float),
        "letters": np.log([min(len(lemma), 12) for lemma in terms.lemmas]),
        "common": np.log(terms.usual, dtype=float),
    }


def term_weights(language: Language, contrast: Contrast) -> Floats:
    """From 0 to 1, for each term."""
    terms, features = language.terms, term_features(language, contrast)
    odds = INTERCEPT + sum(weight * features[name] for name, weight in COEFFICIENTS.items())
    # Little is said twice in a short interview, so there a term must show that it names a subject.
    subject = 2.0 * np.clip(terms.civic, 0.4, 0.9) + 0.4 * np.minimum(terms.topical, 1.0) - 1.6
    odds += shortness(language) * (subject + 0.3 * features["contrast"] - 0.5 * features["name"])
    # The town's own name
    odds -= (
        of_kind(language, "P") & contrast.everywhere & (terms.counts < 3 * contrast.expected + 2)
    )
    weights: Floats = 1 / (1 + np.exp(-odds))
    return weights


def shortness(language: Language) -> float:
    """Near 1 for a filled-in form, near 0 for an hour's talk."""
    return 1 / (1 + (int(language.sentences.words.sum()) / _SHORT) ** 2)


def of_kind(language: Language, kinds: str) -> NDArray[np.bool_]:
    letters = np.frombuffer(language.terms.kinds.encode(), np.uint8)
    return np.isin(letters, list(kinds.encode()))
