"""Every file of the index. docs/search.md says what each kind holds and when it is fetched."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.project.settings import Settings
from heardhere.search.coding import hashed, name_for, script
from heardhere.search.indexing.entries import (
    Source,
    Tokens,
    passage_sources,
    summary_sources,
    tokenise,
)
from heardhere.search.indexing.facets import facets_of
from heardhere.search.indexing.postings import Inverted, invert, pack, pair_files, word_files
from heardhere.search.indexing.ready import ready_files
from heardhere.search.indexing.related import Related, related_words
from heardhere.search.indexing.vocabulary import habits, phrase_lists, word_lists
from heardhere.search.match import postings_of
from heardhere.search.reader import REFERENCES_A_FILE, Index, term_key
from heardhere.work.workers import Task, Workers

Row = list[Any]  # interview, title, passage, question, text, and any unspoken marks

# A page of results may cost ten files of text, so text gets all that the other kinds leave.
MOST_FILES = 5950
SMALLEST_BLOCK, LARGEST_BLOCK = 16, 64  # entries in a file of text
RELATED_A_FILE = 80


@dataclass(frozen=True)
class Built:
    folder: str  # carries a hash of all that is in it
    files: dict[str, bytes]

    def index(self, scope: str) -> Index:
        return Index(self.files.__getitem__, scope)


def build_index(collection: Collection, project: Project, workers: Workers) -> Built:
    interviews, in_order = collection.interviews, project.in_order
    scopes = {
        "summaries": [summary_sources(interview) for interview in interviews],
        "passages": [passage_sources(interview, in_order=in_order) for interview in interviews],
    }
    files: dict[str, bytes] = {}
    for scope, sources in scopes.items():
        if scope == "summaries":  # they draw on the whole corpus, and are short
            tokens = list(map(tokenise, sources))
        else:
            tasks = (
                Task((entries,), len(entries) * 1e-4, _key(entries), interview.id)
                for interview, entries in zip(interviews, sources, strict=True)
            )
            tokens = workers.map("Indexing words", tokenise, tasks)
        _Writer(files, scope).write(collection, sources, tokens, project.settings)
    return Built(f"index-{name_for(files)}", files)


def _key(entries: Sequence[Source]) -> str:
    passages = [entry.passage for entry in entries if entry.passage]
    text = "\n".join(f"{p.origin}\t{p.id}\t{p.question}\t{p.text}" for p in passages)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class _Writer:
    def __init__(self, files: dict[str, bytes], scope: str) -> None:
        self._files, self._scope = files, scope
        self._layout: dict[str, Any] = {}

    def write(
        self,
        collection: Collection,
        sources: Sequence[Sequence[Source]],
        tokens: Sequence[Tokens],
        settings: Settings,
    ) -> None:
        inverted, sizes = invert(tokens), [len(entries) for entries in sources]
        rows = _rows(collection.interviews, sources, tokens)
        words, bounds = word_files(inverted)
        self._layout |= {"sizes": pack(sizes), "bounds": bounds}
        self._series("words", words)
        self._series("pairs", pair_files(inverted))
        references = [reference for each in tokens for reference in each.references]
        self._series("references", _slices(references, REFERENCES_A_FILE))
        self._one("grades", pack(inverted.grades))
        self._one("facets", facets_of(collection, sources, themes_of(settings)))
        for kind, values in word_lists(inverted).items():
            self._series(kind, values)
        block = LARGEST_BLOCK
        if self._scope == "passages":
            related, phrases = self._related(inverted, settings), habits(inverted)
            keywords = [interview.description.keywords for interview in collection.interviews]
            self._series("phrases", phrase_lists(phrases, chain(*keywords), self._layout["starts"]))
            ready, slots = ready_files(inverted, list(phrases), sizes, rows, related)
            self._series("ready", ready)
            self._layout |= slots
            room = max(MOST_FILES - len(self._files), 1)
            block = min(max(math.ceil(len(rows) / room), SMALLEST_BLOCK), LARGEST_BLOCK)
        self._series("text", map(_with_dittos, _slices(rows, block)))
        self._one("layout", self._layout | {"block": block})

    def _related(self, inverted: Inverted, settings: Settings) -> dict[str, Related]:
        self._one("layout", self._layout)  # enough of it to count a synonym's passages
        index = Index(self._files.__getitem__, self._scope)
        related = related_words(inverted, settings, lambda part: len(postings_of(index, part)))
        spread = _spread(related, RELATED_A_FILE)
        self._series("related", ({term_key(key): related[key] for key in keys} for keys in spread))
        return related

    def _one(self, name: str, value: object) -> None:
        self._files[f"{self._scope}/{name}.js"] = script(value)

    def _series(self, kind: str, values: Iterable[object]) -> None:
        for number, value in enumerate(values):
            self._one(f"{kind}/{number}", value)
            self._layout[kind] = number + 1


def _rows(
    interviews: Sequence[Interview], sources: Sequence[Sequence[Source]], tokens: Sequence[Tokens]
) -> list[Row]:
    rows = []
    for interview, entries, known in zip(interviews, sources, tokens, strict=True):
        names = interview.id, interview.title
        for number, entry in enumerate(entries):
            passage = entry.passage
            name, question = (passage.id, passage.question) if passage else ("", "Keywords")
            question = known.questions.get(question, question)
            rows.append([*names, name, question, entry.text, *known.unspoken.get(number, ())])
    return rows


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
