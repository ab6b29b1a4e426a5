"""How much each of an interview's terms matters, against the others and ordinary speech."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.language.fitted import term_model
from heardhere.analysis.language.model import Language

Floats = NDArray[np.float64]

_ORDINARY_WORDS = 20_000  # ordinary speech counts as much as this many words of other interviews
_SHORT = 2500  # words at which counts begin to say more than the themes do


@dataclass(frozen=True, eq=False)
class Contrast:
    """What the rest of the collection leads one to expect of an interview's terms."""

    expected: Floats  # uses in an interview of this length
    idf: Floats
    local: NDArray[np.bool_]  # a name that most interviews have about as often, such as the town's
    shared: Floats  # for each phrase, how many other interviews have it
    plurals: Mapping[str, str]  # by key, the phrases that most interviews say in the plural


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
    saying = Counter(chain.from_iterable(language.phrases.keys for language in languages))
    spellings = Counter(
        (key, text)
        for language in languages
        for key, text in zip(language.phrases.keys, language.phrases.texts, strict=True)
        if key != text and text.islower()
    )
    plurals = {key: text for (key, text), n in spellings.items() if n > max(1, saying[key] / 2)}
    for own, language, length in zip(ids, languages, lengths, strict=True):
        elsewhere = uses[own] - language.terms.counts + _ORDINARY_WORDS * language.terms.usual
        rate = elsewhere / (total - length + _ORDINARY_WORDS)
        everywhere = of_kind(language, "P") & (interviews[own] > max(3, len(languages) / 2))
        yield Contrast(
            expected=rate * length,
            idf=-np.log(-np.expm1(-1000 * rate)),  # as if the rest were cut into 1,000-word pieces
            local=everywhere & (language.terms.counts < 3 * rate * length + 2),
            shared=np.fromiter(map(saying.__getitem__, language.phrases.keys), float) - 1,
            plurals=plurals,
        )


def term_features(language: Language) -> dict[str, Floats]:
    terms, sentences = language.terms, language.sentences
    uses, where = sentences.terms.values, sentences.terms.owners
    first = np.ones(len(terms))
    np.minimum.at(first, uses, where / len(sentences))
    repeated, name = (
        np.log(np.bincount(terms.family, terms.counts)[terms.family]),
        of_kind(language, "P"),
    )
    # A form asks everybody the same, so its words say nothing of this person.
    own_questions = 1 - shortness(language)
    return {
        "repeated": repeated,
        "length": np.full(len(terms), np.log1p(sentences.words.sum())),
        "textrank": np.sqrt(terms.textrank, dtype=float),
        "central": terms.central.astype(float),
        "asked": np.log1p(terms.asked) * own_questions,
        "announced": terms.announced * own_questions,
        "in replies": np.bincount(uses, sentences.reply[where], len(terms)) / terms.counts,
        "late": np.log(first + 0.02) * own_questions,
        "name": name.astype(float),
        "repeated name": name * repeated,
        "adjective": of_kind(language, "A").astype(float),
        "letters": np.log([min(len(lemma), 12) for lemma in terms.lemmas]),
        "common": np.log(terms.usual, dtype=float),
        "topical": np.minimum(terms.topical, 2, dtype=float),
    }


def term_weights(language: Language, contrast: Contrast) -> Floats:
    """From 0 to 1, for each term."""
    terms, model, short = language.terms, term_model(), shortness(language)
    features, name = term_features(language), of_kind(language, "P")
    odds = model.intercept + sum(model.coefficients[key] * features[key] for key in features)
    odds += (1 - short / 2) * terms.weighty + (1 - short) * terms.favoured
    odds += (0.1 + 0.2 * short) * np.log1p(terms.counts / (contrast.expected + 0.5))
    # Little is said twice in a short interview, so there a term must show that it names a subject.
    odds += short * (2 * np.clip(terms.civic, 0.4, 0.9) - 2.5 - 0.3 * name)
    odds -= short * contrast.local
    weights: Floats = 1 / (1 + np.exp(-odds))
    return weights


def shortness(language: Language) -> float:
    """Near 1 for a filled-in form, near 0 for an hour's talk."""
    return 1 / (1 + (int(language.sentences.words.sum()) / _SHORT) ** 4)


def of_kind(language: Language, kinds: str) -> NDArray[np.bool_]:
    letters = np.frombuffer(language.terms.kinds.encode(), np.uint8)
    return np.isin(letters, list(kinds.encode()))
