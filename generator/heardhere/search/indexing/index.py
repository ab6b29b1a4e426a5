"""The whole index. Another process makes most of it while the collection is still being studied."""

from collections.abc import Sequence
from dataclasses import dataclass

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.search.coding import name_for, script
from heardhere.search.indexing.entries import (
    Source,
    Tokens,
    passage_sources,
    summary_sources,
    tokenise,
)
from heardhere.search.indexing.facets import facets_of
from heardhere.search.indexing.files import Row, scope_files
from heardhere.search.reader import Index
from heardhere.work.workers import Task, Workers

SECONDS_AN_ENTRY = 1e-4


@dataclass(frozen=True)
class Built:
    folder: str  # carries a hash of all that is in it
    files: dict[str, bytes]

    def index(self, scope: str) -> Index:
        return Index(self.files.__getitem__, scope)


class Indexing:
    def __init__(self, interviews: Sequence[Interview], project: Project, workers: Workers) -> None:
        """Starts the work."""
        self._themes, in_order = themes_of(project.settings), project.in_order
        self._sources = {
            "passages": [passage_sources(each, in_order=in_order) for each in interviews],
            "summaries": [summary_sources(each) for each in interviews],
        }
        tokens = {
            "passages": _tokens(interviews, self._sources["passages"], workers),
            # These draw on the whole corpus, and are short.
            "summaries": list(map(tokenise, self._sources["summaries"])),
        }
        keywords = [word for each in interviews for word in each.description.keywords]
        tasks = []
        for scope, sources in self._sources.items():
            rows = _rows(interviews, sources, tokens[scope])
            given = (scope, tokens[scope], rows, keywords, project.settings)
            tasks.append(Task(given, SECONDS_AN_ENTRY * len(rows)))
        self._scopes = workers.start("Making the search", scope_files, tasks)

    def finish(self, collection: Collection) -> Built:
        files = {
            f"{scope}/facets.js": script(facets_of(collection, sources, self._themes))
            for scope, sources in self._sources.items()
        }
        for made in self._scopes:
            files |= made
        files = dict(sorted(files.items()))
        return Built(f"index-{name_for(files)}", files)


def _tokens(
    interviews: Sequence[Interview], sources: Sequence[Sequence[Source]], workers: Workers
) -> list[Tokens]:
    tasks = []
    for interview, entries in zip(interviews, sources, strict=True):
        ids = " ".join(entry.passage.id for entry in entries if entry.passage)
        key = (interview.id, interview.transcript.digest, ids)
        tasks.append(Task((entries,), SECONDS_AN_ENTRY * len(entries), key, interview.id))
    return workers.map("Indexing words", tokenise, tasks)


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
