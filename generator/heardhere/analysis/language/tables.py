"""Counts an interview's terms, phrases and named places into arrays."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain

import numpy as np
from lunr.stemmer import PorterStemmer

from heardhere.analysis.language.fitted import term_model
from heardhere.analysis.language.model import Phrases, Rows, Terms
from heardhere.analysis.language.phrases import find_phrases
from heardhere.analysis.language.tagging import Ranks
from heardhere.analysis.language.words import Sentence, content_lemmas, usage
from heardhere.vectors.embeddings import Vectors, quick_embed, unit

MOST_PHRASES = 400

_stem = lru_cache(maxsize=100_000)(PorterStemmer().stem)


def tabulate_terms(
    sentences: Sequence[Sentence], questions: Sequence[str], ranks: Ranks, civic: tuple[str, ...]
) -> Terms:
    uses = Counter(
        pair
        for sentence in sentences
        for pair in zip(sentence.lemmas, sentence.content_kinds.replace("-", ""), strict=True)
    )
    counts, kinds = Counter[str](), dict[str, str]()
    for (lemma, kind), count in uses.most_common():
        counts[lemma] += count
        kinds.setdefault(lemma, {"S": "N", "G": "V"}.get(kind, kind))
    lemmas = tuple(lemma for lemma, _ in counts.most_common())
    often = np.array([counts[lemma] for lemma in lemmas], np.int32)
    usual, topical = np.array(list(map(usage, lemmas)), np.float32).reshape(-1, 2).T.copy()
    stems = [_stem(lemma) for lemma in lemmas]
    heads: dict[str, int] = {}
    prompts = [set(map(_stem, content_lemmas(text))) for text in dict.fromkeys(questions) if text]
    asked, announced = Counter(chain(*prompts)), set(chain(*prompts[:2]))
    vectors = quick_embed(lemmas)
    centre = unit((np.sqrt(often) * -np.log(usual) * topical) @ vectors)
    model = term_model()
    return Terms(
        lemmas,
        "".join(kinds[lemma] for lemma in lemmas),
        often,
        family=np.array([heads.setdefault(stem, n) for n, stem in enumerate(stems)], np.int32),
        asked=np.array([asked[stem] for stem in stems], np.int32),
        announced=np.array([stem in announced for stem in stems], bool),
        textrank=np.array([ranks.lemmas.get(lemma, 0) for lemma in lemmas], np.float32),
        usual=usual,
        topical=topical,
        central=vectors @ centre,
        civic=(vectors @ _theme_vectors(civic).T).max(axis=1),
        weighty=vectors @ np.array(model.direction, np.float32),
        favoured=np.array([model.words.get(lemma, 0) for lemma in lemmas], np.float32),
    )


@cache
def _theme_vectors(words: tuple[str, ...]) -> Vectors:
    return quick_embed(words)


def tabulate_phrases(
    sentences: Sequence[Sentence], terms: Terms, place: dict[str, int], ranks: Ranks
) -> tuple[Phrases, Rows]:
    """The most promising phrases, and those of each sentence."""
    found = {key: phrase for key, phrase in find_phrases(sentences).items() if phrase.whole}
    parts = {key: [place[lemma] for lemma in key.split() if lemma in place] for key in found}
    worth = (np.log1p(terms.counts) * (terms.topical + terms.civic)).tolist()
    keys = sorted(
        found,
        key=lambda key: -len(found[key].sentences) * sum(worth[term] for term in parts[key]),
    )[:MOST_PHRASES]
    mentions: list[list[int]] = [[] for _ in sentences]
    for number, key in enumerate(keys):
        for sentence in dict.fromkeys(found[key].sentences):
            mentions[sentence].append(number)
    phrases = Phrases(
        texts=tuple(found[key].text for key in keys),
        keys=tuple(keys),
        terms=Rows.of([parts[key] for key in keys]),
        counts=np.array([len(found[key].sentences) for key in keys], np.int32),
        whole=np.array([found[key].whole.total() for key in keys], np.int32),
        textrank=np.array([ranks.phrases.get(key, 0) for key in keys], np.float32),
    )
    return phrases, Rows.of(mentions)


def find_names(sentences: Sequence[Sentence], names: Sequence[str]) -> Rows:
    """The places in `names` that each sentence mentions. "Mill Street" is no mention of "Mill"."""
    text = "".join(f"{sentence.text}\n" for sentence in sentences)
    ends = list(accumulate(len(sentence.text) + 1 for sentence in sentences))
    taken = bytearray(len(text))
    mentions: list[list[int]] = [[] for _ in sentences]
    for number, name in sorted(enumerate(names), key=lambda pair: -len(pair[1])):
        start = -1
        while name and (start := text.find(name, start + 1)) >= 0:
            end = start + len(name)
            if not (text[start - 1].isalnum() or text[end].isalnum() or any(taken[start:end])):
                taken[start:end] = b"\1" * len(name)
                mentions[bisect_right(ends, start)].append(number)
    return Rows.of(mentions)
