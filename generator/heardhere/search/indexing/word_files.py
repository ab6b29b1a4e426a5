"""The files that need nothing but the words: the slowest part of the index, and the first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from heardhere.project.settings import Settings
from heardhere.search.coding import hashed
from heardhere.search.indexing.entries import Tokens
from heardhere.search.indexing.postings import Inverted, invert, pack, pair_files, word_files
from heardhere.search.indexing.ready import Page, ready_files
from heardhere.search.indexing.related import related_words
from heardhere.search.indexing.scope import Scope, slices
from heardhere.search.indexing.vocabulary import habits, word_lists
from heardhere.search.match import postings_of
from heardhere.search.reader import REFERENCES_A_FILE, Index, term_key

RELATED_A_FILE = 80


@dataclass(frozen=True)
class PassageWords:
    """What was written, and what waits for the interviews' titles and keywords."""

    scope: Scope
    phrases: dict[str, int]
    ready: list[list[Page]]


def write_words(scope: Scope, tokens: Sequence[Tokens]) -> Inverted:
    inverted = invert(tokens)
    words, bounds = word_files(inverted)
    scope.layout |= {"sizes": pack([len(each.lengths) for each in tokens]), "bounds": bounds}
    scope.write_series("words", words)
    scope.write_series("pairs", pair_files(inverted))
    references = [reference for each in tokens for reference in each.references.splitlines()]
    scope.write_series("references", slices(references, REFERENCES_A_FILE))
    scope.write("grades", pack(inverted.grades))
    for kind, values in word_lists(inverted).items():
        scope.write_series(kind, values)
    return inverted


def write_passage_words(scope: Scope, tokens: Sequence[Tokens], settings: Settings) -> PassageWords:
    """Only the passages have related words and ready pages."""
    inverted = write_words(scope, tokens)
    scope.write("layout", scope.layout)  # enough of it to count a synonym's passages
    index = Index(lambda name: (scope.index / name).read_bytes(), scope.name)
    related = related_words(inverted, settings, lambda part: len(postings_of(index, part)))
    spread = _spread(related, RELATED_A_FILE)
    scope.write_series("related", ({term_key(k): related[k] for k in keys} for keys in spread))
    phrases, sizes = habits(inverted), [len(each.lengths) for each in tokens]
    ready, slots = ready_files(inverted, list(phrases), sizes, related)
    scope.layout |= slots
    return PassageWords(scope, phrases, ready)


def _spread(keys: Iterable[str], each: int) -> list[list[str]]:
    """The keys of each file, which a browser finds by their hash."""
    keys = list(keys)
    files: list[list[str]] = [[] for _ in range(len(keys) // each + 1)]
    for key in keys:
        files[hashed(key) % len(files)].append(key)
    return files
