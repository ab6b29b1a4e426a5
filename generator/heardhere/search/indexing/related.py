"""Each word's neighbours: the town's synonyms, its other forms, and words close in meaning."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np
from lunr.stemmer import PorterStemmer
from numpy.typing import NDArray

from heardhere.analysis.meaning.themes import themes_of
from heardhere.project.settings import Settings
from heardhere.search.indexing.postings import Inverted
from heardhere.search.indexing.vocabulary import is_small
from heardhere.search.query import Part
from heardhere.search.words import GAP, term_of, words_of
from heardhere.vectors.embeddings import quick_embed
from heardhere.vectors.wordpieces import vocabulary

Related = list[tuple[str, int]]  # words to search for, each with its number of passages

OFFERED = 4000  # the commonest terms; a rarer one would add few results
ASKED = 7000  # the commonest terms, here and in English, that have neighbours worked out
CLOSE = 0.48  # cosine
SAME_THEME = 0.15  # added to it for two of a theme's own words
NEIGHBOURS, FORMS = 4, 2


def related_words(
    inverted: Inverted, settings: Settings, count: Callable[[Part], int]
) -> dict[str, Related]:
    """By the key of a query's part. Everyday words that nobody said have an entry too."""
    sizes = np.diff(inverted.bounds)
    common = [n for n in np.argsort(-sizes, kind="stable") if not is_small(inverted.spellings[n])]
    said = {inverted.spellings[n]: int(sizes[n]) for n in common[:ASKED]}
    offered = list(said)[:OFFERED]
    everyday = [word for word in vocabulary() if word.isascii() and not is_small(word)][:ASKED]
    asked = list({term_of(word): word for word in [*reversed(everyday), *said]}.values())

    themes = [{term_of(word) for word in theme.words} for theme in themes_of(settings)]
    stem, forms = PorterStemmer().stem, defaultdict(list)
    for word in said:
        forms[stem(term_of(word))].append(word)
    related = {}
    for word, near in zip(asked, _neighbours(asked, offered, said, themes), strict=True):
        term = term_of(word)
        kin = [form for form in forms.get(stem(term), ()) if term_of(form) != term][:FORMS]
        near = [other for other in near if term_of(other) != term and other not in kin]
        related[term] = [(other, said[other]) for other in [*near[:NEIGHBOURS], *kin]]

    for group in settings.search.synonyms:
        parts = [Part(tuple(w)) for w in map(words_of, group) if w and GAP not in w]
        counted = [(part, count(part)) for part in parts]
        for part in parts:
            same = [(" ".join(p.words), size) for p, size in counted if size and p.key != part.key]
            both = [*same, *related.get(part.key, [])]
            related[part.key] = list({term_of(w): (w, size) for w, size in both}.values())
    return related


def _neighbours(
    asked: list[str], offered: list[str], sizes: dict[str, int], themes: list[set[str]]
) -> list[list[str]]:
    """Of words that are about as close, the one that finds more comes first."""
    found: list[list[str]] = [[] for _ in asked]

    def belonging(words: list[str]) -> NDArray[np.float32]:
        held = [term in theme for term in map(term_of, words) for theme in themes]
        return np.array(held, np.float32).reshape(len(words), len(themes))

    vectors, offered_in = quick_embed(offered).T, belonging(offered).T
    worth = 0.06 * np.log([sizes[word] for word in offered])
    for start in range(0, len(asked), 1000):
        # Rounded, so that the last bit of a sum cannot change the order.
        cosines = quick_embed(asked[start : start + 1000]) @ vectors
        cosines += SAME_THEME * (belonging(asked[start : start + 1000]) @ offered_in > 0)
        rows, columns = np.nonzero(cosines >= CLOSE)
        order = np.argsort(-(cosines[rows, columns] + worth[columns]).round(3), kind="stable")
        for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
            found[start + row].append(offered[column])
    return found
