"""The files of one scope. docs/search.md says what each kind holds and when it is fetched."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from heardhere.project.settings import Settings
from heardhere.search.coding import hashed, script
from heardhere.search.indexing.entries import Tokens
from heardhere.search.indexing.postings import Inverted, invert, pack, pair_files, word_files
from heardhere.search.indexing.ready import ready_files
from heardhere.search.indexing.related import Related, related_words
from heardhere.search.indexing.vocabulary import habits, phrase_lists, word_lists
from heardhere.search.match import postings_of
from heardhere.search.reader import REFERENCES_A_FILE, Index, term_key

Row = list[Any]  # interview, title, passage, question, text, and any unspoken marks

# A page of results may cost ten files of text, so text gets all that the other kinds leave.
MOST_FILES = 5800  # for the passages; the summaries of a large archive add about 150
SMALLEST_BLOCK, LARGEST_BLOCK = 16, 64  # entries in a file of text
RELATED_A_FILE = 80


def write_scope(
    folder: Path,
    scope: str,
    tokens: Sequence[Tokens],
    rows: list[Row],
    keywords: Sequence[str],
    settings: Settings,
) -> dict[str, bytes]:
    """Writes all but the facets, and gives each file's digest."""
    writer = _Writer(folder, scope)
    writer.write(tokens, rows, keywords, settings)
    return writer.digests


class _Writer:
    def __init__(self, folder: Path, scope: str) -> None:
        self.digests: dict[str, bytes] = {}
        self._folder, self._scope = folder, scope
        self._layout: dict[str, Any] = {}

    def write(
        self, tokens: Sequence[Tokens], rows: list[Row], keywords: Sequence[str], settings: Settings
    ) -> None:
        inverted, sizes = invert(tokens), [len(each.lengths) for each in tokens]
        words, bounds = word_files(inverted)
        self._layout |= {"sizes": pack(sizes), "bounds": bounds}
        self._series("words", words)
        self._series("pairs", pair_files(inverted))
        references = [reference for each in tokens for reference in each.references.splitlines()]
        self._series("references", _slices(references, REFERENCES_A_FILE))
        self._one("grades", pack(inverted.grades))
        for kind, values in word_lists(inverted).items():
            self._series(kind, values)
        block = LARGEST_BLOCK
        if self._scope == "passages":
            related, phrases = self._related(inverted, settings), habits(inverted)
            self._series("phrases", phrase_lists(phrases, keywords, self._layout["starts"]))
            ready, slots = ready_files(inverted, list(phrases), sizes, rows, related)
            self._series("ready", ready)
            self._layout |= slots
            room = max(MOST_FILES - len(self.digests), 1)
            block = min(max(math.ceil(len(rows) / room), SMALLEST_BLOCK), LARGEST_BLOCK)
        self._series("text", map(_with_dittos, _slices(rows, block)))
        self._one("layout", self._layout | {"block": block})

    def _related(self, inverted: Inverted, settings: Settings) -> dict[str, Related]:
        self._one("layout", self._layout)  # enough of it to count a synonym's passages
        index = Index(lambda name: (self._folder / name).read_bytes(), self._scope)
        related = related_words(inverted, settings, lambda part: len(postings_of(index, part)))
        spread = _spread(related, RELATED_A_FILE)
        self._series("related", ({term_key(key): related[key] for key in keys} for keys in spread))
        return related

    def _one(self, name: str, value: object) -> None:
        path, data = f"{self._scope}/{name}.js", script(value)
        (self._folder / path).write_bytes(data)
        self.digests[path] = hashlib.sha256(data).digest()

    def _series(self, kind: str, values: Iterable[object]) -> None:
        (self._folder / self._scope / kind).mkdir(parents=True)
        for number, value in enumerate(values):
            self._one(f"{kind}/{number}", value)
            self._layout[kind] = number + 1


def _with_dittos(rows: list[Row]) -> list[Row]:
    """0 stands for an interview, title or question that is as in the row above."""
    short = [row.copy() for row in rows]
    for row, above in zip(short[1:], rows, strict=False):
        for column in (0, 1, 3):
            if row[column] == above[column]:
                row[column] = 0
    return short


def _slices(values: list[Any], size: int) -> Iterable[list[Any]]:
    return (values[start : start + size] for start in range(0, len(values), size))


def _spread(keys: Iterable[str], each: int) -> list[list[str]]:
    """The keys of each file, which a browser finds by their hash."""
    keys = list(keys)
    files: list[list[str]] = [[] for _ in range(len(keys) // each + 1)]
    for key in keys:
        files[hashed(key) % len(files)].append(key)
    return files
