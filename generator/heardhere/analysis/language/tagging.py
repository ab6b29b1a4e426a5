"""Runs spaCy's tagger and pytextrank, and neither the parser nor anything else that is slow."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from typing import Any

from heardhere.analysis.language.phrases import noun_phrases
from heardhere.analysis.language.words import HIDDEN, NOTE, PERSON, Sentence
from heardhere.text.pipeline import load_pipeline

TOP_PHRASES = 10  # as many as pytextrank's own summary uses

# What the model learnt these as. The stand-ins keep the grammar around a placeholder whole.
_AS_TRAINED = {"n't": "not", "ca": "can", "wo": "will", PERSON: "Smith", HIDDEN: "it", NOTE: ","}
_PART_OF_SPEECH = {"N": "NOUN", "S": "NOUN", "P": "PROPN", "A": "ADJ", "V": "VERB", "G": "VERB"}


@dataclass(frozen=True)
class Ranks:
    """What pytextrank makes of some sentences. The best of each kind has 1."""

    lemmas: dict[str, float]
    phrases: dict[str, float]  # by key
    sentences: list[float]


def tag(sentences: Sequence[Sequence[str]], model: str) -> list[list[str]]:
    """The Penn Treebank tag of each token. The sentences must come from one interview."""
    from spacy.tokens import Doc

    nlp = load_pipeline(model)
    words = [_AS_TRAINED.get(token, token) for sentence in sentences for token in sentence]
    doc = Doc(nlp.vocab, words=words)
    for name, component in nlp.pipeline:
        if words and name in ("tok2vec", "transformer", "tagger"):
            doc = component(doc)
    tags = (nlp.vocab.strings[number] for number in doc.to_array("TAG").tolist())
    return [[next(tags) for _ in sentence] for sentence in sentences]


def text_rank(sentences: Sequence[Sentence], model: str) -> Ranks:
    from spacy.tokens import Doc

    lemmas, parts, starts, chunks = list[str](), list[str](), list[bool](), []
    for sentence in sentences:
        chunks += [(len(lemmas) + a, len(lemmas) + b, 0) for a, b in noun_phrases(sentence)]
        lemmas += [word.lemma for word in sentence.words]
        starts += [place == 0 for place in range(len(sentence.words))]
        parts += [_PART_OF_SPEECH.get(kind, "X") for kind in sentence.content_kinds]
    if not chunks:
        return Ranks({}, {}, [0.0] * len(sentences))
    vocab = load_pipeline(model).vocab
    doc = Doc(vocab, words=lemmas, lemmas=lemmas, pos=parts, sent_starts=[*starts])
    doc.noun_chunks_iterator = lambda _: iter(chunks)  # type: ignore[attr-defined]
    ranker = _ranker()(doc)._.textrank
    by_lemma: dict[str, float] = {}
    for node, rank in ranker.ranks.items():
        by_lemma[node.lemma] = by_lemma.get(node.lemma, 0.0) + rank
    distances = [found.distance for found in ranker.calc_sent_dist(TOP_PHRASES)]
    farthest = max(distances) if len(set(distances)) > 1 else 1.0
    return Ranks(
        _best_is_one(by_lemma),
        _best_is_one({phrase.text: phrase.rank for phrase in doc._.phrases}),
        [1 - distance / farthest for distance in distances],
    )


@cache
def _ranker() -> Any:
    with redirect_stdout(io.StringIO()):  # its import prints a path
        from pytextrank import BaseTextRankFactory

    return BaseTextRankFactory(scrubber=lambda span: span.text)


def _best_is_one(ranks: dict[str, float]) -> dict[str, float]:
    best = max(ranks.values(), default=0.0) or 1.0
    return {key: rank / best for key, rank in ranks.items()}
