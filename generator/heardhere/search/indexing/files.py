"""Every file of the index. docs/search.md says what each kind holds and when it is fetched."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.project.settings import Settings
from heardhere.search.coding import hashed, script
from heardhere.search.indexing.entries import (
    Source,
    Tokens,
    passage_sources,
    summary_sources,
    tokenise,
)
from heardhere.search.indexing.facets import facets_of
from heardhere.search.indexing.postings import Inverted, invert, pack, pair_files, word_files
from heardhere.search.indexing.related import Related, related_words
from heardhere.search.indexing.vocabulary import vocabulary_files
from heardhere.search.match import postings_of
from heardhere.search.ranking import PAGE, code_scores, ranked, shuffled
from heardhere.search.reader import REFERENCES_A_FILE, Index, term_key
from heardhere.work.workers import Task, Workers

Row = list[Any]  # interview, title, passage, question, text, and any unspoken marks

# A page of results costs ten text files, so they get half of the 6,000 files that we allow.
TEXT_FILES, SMALLEST_BLOCK, LARGEST_BLOCK = 3000, 16, 64
WORDS_FOR_A_READY_PAGE, MOST_READY_PAGES, READY_PAGES_A_FILE = 2000, 3000, 3
RELATED_A_FILE = 100


@dataclass(frozen=True)
class Built:
    folder: str  # carries a hash of all that is in it
    files: dict[str, bytes]

    def index(self, scope: str) -> Index:
        return Index(self.files.__getitem__, scope)


def build_index(collection: Collection, project: Project, workers: Workers) -> Built:
    interviews, in_order = collection.interviews, project.in_order
    scopes = {
        "passages": [passage_sources(interview, in_order=in_order) for interview in interviews],
        "summaries": [summary_sources(interview) for interview in interviews],
    }
    files: dict[str, bytes] = {}
    for scope, sources in scopes.items():
        tasks = [
            Task((entries,), len(entries) * 1e-4, _key(entries), interview.id)
            for interview, entries in zip(interviews, sources, strict=True)
        ]
        # Summaries draw on the whole corpus and are short, so they are not worth caching.
        tokens = workers.map("Indexing words", tokenise, tasks, cached=scope == "passages")
        _Writer(files, scope).write(collection, sources, tokens, project.settings)
    digest = hashlib.sha256()
    for name, data in files.items():
        digest.update(name.encode() + data)
    return Built(f"index-{int.from_bytes(digest.digest()[:5]):013o}".translate(_CONSONANTS), files)


_CONSONANTS = str.maketrans("01234567", "bcdfghkm")  # which spell no name and no number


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
        block = min(max(-(-len(rows) // TEXT_FILES), SMALLEST_BLOCK), LARGEST_BLOCK)
        words, bounds = word_files(inverted)
        self._layout |= {"sizes": pack(sizes), "block": block, "bounds": bounds}
        self._series("words", words)
        self._series("pairs", pair_files(inverted))
        self._series("text", map(_with_dittos, _slices(rows, block)))
        references = [reference for each in tokens for reference in each.references]
        self._series("references", _slices(references, REFERENCES_A_FILE))
        keywords = (
            k for interview in collection.interviews for k in interview.description.keywords
        )
        for kind, values in vocabulary_files(inverted, keywords).items():
            self._series(kind, values)
        self._one("grades", pack(inverted.grades))
        self._one("facets", facets_of(collection, sources, themes_of(settings)))
        self._one("layout", self._layout)

        related: dict[str, Related] = {}
        if self._scope == "passages":
            index = Index(self._files.__getitem__, self._scope)
            related = related_words(
                inverted, settings.search.synonyms, lambda part: len(postings_of(index, part))
            )
        self._series(
            "related",
            (
                {term_key(key): related[key] for key in keys}
                for keys in _spread(related, RELATED_A_FILE)
            ),
        )
        ready = _ready_pages(inverted, sizes, rows, related)
        self._series(
            "ready",
            ([ready[term] for term in terms] for terms in _spread(ready, READY_PAGES_A_FILE)),
        )
        self._one("layout", self._layout)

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


def _ready_pages(
    inverted: Inverted, sizes: list[int], rows: list[Row], related: dict[str, Related]
) -> dict[str, dict[str, Any]]:
    """The first page of results for the commonest terms, so that it takes one round trip."""
    frequencies = np.diff(inverted.bounds)[1:]
    wanted = min(len(inverted.stream) // WORDS_FOR_A_READY_PAGE, MOST_READY_PAGES)
    terms = np.argsort(-frequencies, kind="stable")[:wanted] + 1
    interview_of = np.repeat(np.arange(len(sizes)), sizes)
    # For one term, lunr's order of the codes is the same however rare the term is.
    used = np.flatnonzero(np.bincount(inverted.codes)).tolist()
    weights = np.zeros(max(used, default=0) + 1)
    for code, score in code_scores([used], len(rows) + len(used))[0].items():
        weights[code] = score
    ties = shuffled(np.arange(len(rows), dtype=np.uint32))
    pages = {}
    for term in terms.tolist():
        numbers, codes = inverted.postings(term)
        order = np.lexsort((ties[numbers], -weights[codes]))
        best = order[: PAGE * 20]
        if len(set(interview_of[numbers[best]].tolist())) < PAGE:
            best = order
        scores = dict(zip(numbers[best].tolist(), weights[codes[best]].tolist(), strict=True))
        hits = ranked(scores, interview_of.item)[:PAGE]
        pages[inverted.terms[term]] = {
            "word": inverted.spellings[term],
            "passages": len(numbers),
            "interviews": int(np.count_nonzero(np.diff(interview_of[numbers]))) + 1,
            "hits": hits,
            "rows": [rows[number] for number in hits],
            "related": related.get(inverted.terms[term], []),
        }
    return pages
