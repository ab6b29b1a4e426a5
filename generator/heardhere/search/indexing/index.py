"""The whole index. Another process makes most of it while the collection is still being studied."""

from collections.abc import Sequence
from pathlib import Path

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
from heardhere.search.indexing.files import Row, write_scope
from heardhere.work.workers import Task, Workers

SECONDS_AN_ENTRY = 1e-4


class Indexing:
    def __init__(
        self, interviews: Sequence[Interview], site: Path, project: Project, workers: Workers
    ) -> None:
        """Starts the work."""
        self._folder = site / "search/index"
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
            given = (self._folder, scope, tokens[scope], rows, keywords, project.settings)
            tasks.append(Task(given, SECONDS_AN_ENTRY * len(rows)))
        self._scopes = workers.start("Making the search", write_scope, tasks)

    def finish(self, collection: Collection) -> Path:
        """Gives the index's folder, whose name carries a hash of all that is in it."""
        parts = {name: digest for digests in self._scopes for name, digest in digests.items()}
        for scope, sources in self._sources.items():
            name = f"{scope}/facets.js"
            parts[name] = script(facets_of(collection, sources, self._themes))
            (self._folder / name).write_bytes(parts[name])
        name = f"index-{name_for(dict(sorted(parts.items())))}"
        return self._folder.rename(self._folder.with_name(name))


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
