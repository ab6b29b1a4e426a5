"""The chance that a stranger follows a sentence, from a logistic model fitted on labelled ones.

Grammar alone passes "The majority stayed out" and "Ellis was out front". The model has learnt
which wordings bring their own setting, and which belong to the middle of a story.
"""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from heardhere.analysis.language.fitted import sense_model
from heardhere.analysis.language.model import Scores
from heardhere.analysis.language.words import Sentence, usage
from heardhere.text.word_lists import word_set
from heardhere.vectors.embeddings import quick_embed

WORTH_JUDGING = 0.3  # of clarity by grammar; the model was fitted on no sentence far below this

_NAME = re.compile(r"(?<![NSP])P+")  # not "my brother Leonard"
_DEFINITE = re.compile(r"D[AN]*[NS]")
_BEFORE_A_PLACE = word_set("in at to from the of near on into")


def sense(sentences: Sequence[Sentence], grammar: Sequence[float]) -> Scores:
    """From 0 to 1 for each. `grammar` is what `clarity` gives it with nothing around it."""
    model = sense_model()
    odds = quick_embed([sentence.text for sentence in sentences]) @ np.array(model.direction)
    odds += [
        sum(model.coefficients.get(name, 0.0) * value for name, value in measures(*pair).items())
        + sum([model.wordings.get(wording, 0.0) for wording in wordings(pair[0])])
        for pair in zip(sentences, grammar, strict=True)
    ]
    return np.asarray(1 / (1 + np.exp(-odds - model.intercept)), np.float32)


def measures(sentence: Sentence, grammar: float) -> dict[str, float]:
    kinds, lower = sentence.kinds, [token.lower() for token in sentence.tokens]
    people = [
        name
        for name in _NAME.finditer(kinds)
        if not name.start() or lower[name.start() - 1] not in _BEFORE_A_PLACE
    ]
    topical = [min(2.0, usage(lemma).topical) for lemma in sentence.lemmas] or [0.0]
    return {
        "grammar": math.log(grammar + 0.05),
        "tokens": math.log1p(len(kinds)),
        "terms": math.log1p(len(sentence.lemmas)),
        "commas": lower.count(",") / 2,
        "names": min(2, len(people)),
        "one-word name": any(len(name[0]) == 1 for name in people),
        "named subject": bool(people) and people[0].start() <= kinds.find("V"),
        "unknown words": min(2, sum(word.content and not word.known for word in sentence.words)),
        "unexplained": sum(_unexplained(kinds, lower)),
        "own story": "i" in lower[:4] or "my" in lower[:4],
        "topical": sum(topical) / len(topical),
        "most topical": max(topical),
    }


def wordings(sentence: Sentence) -> list[str]:
    """Its small words, singly and in pairs, each once. Any other word stands as its kind."""
    frame = [
        token.lower() if word.known and not word.content and kind not in "CP" else kind
        for token, word, kind in zip(sentence.tokens, sentence.words, sentence.kinds, strict=True)
    ]
    return list(dict.fromkeys([*frame, *map(" ".join, pairwise(["^", *frame]))]))


def _unexplained(kinds: str, lower: list[str]) -> Iterator[bool]:
    """As "the committee" is, and "the cost of living" is not."""
    for phrase in _DEFINITE.finditer(kinds):
        yield lower[phrase.start()] == "the" and lower[phrase.end() : phrase.end() + 1] != ["of"]
