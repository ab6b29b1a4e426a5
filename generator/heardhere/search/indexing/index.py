"""Makes the index in three steps, each as soon as its input exists, mostly in other processes."""

from collections.abc import Sequence
from pathlib import Path
from uuid import uuid4

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.decisions.model import Question
from heardhere.collection.model import Interview
from heardhere.privacy.model import RedactedTranscript
from heardhere.project.load import Project
from heardhere.search.coding import name_for
from heardhere.search.indexing.entries import (
    Source,
    Tokens,
    passage_sources,
    summary_sources,
    tokenise,
)
from heardhere.search.indexing.facets import facets_of
from heardhere.search.indexing.ready import with_rows
from heardhere.search.indexing.scope import Scope
from heardhere.search.indexing.text_files import rows_of, write_texts
from heardhere.search.indexing.vocabulary import phrase_lists
from heardhere.search.indexing.word_files import write_passage_words, write_words
from heardhere.work.workers import Task, Workers

LABEL = "Making the search"
SECONDS_AN_ENTRY = 1e-4


class Indexing:
    def __init__(
        self,
        transcripts: Sequence[RedactedTranscript],
        site: Path,
        project: Project,
        workers: Workers,
    ) -> None:
        self._project, self._workers = project, workers
        # A name of its own, so that a worker left over from a killed build cannot write into it.
        self._folder = site / "search" / uuid4().hex
        for name in ("passages", "summaries"):
            (self._folder / name).mkdir(parents=True)
        self._sources = [passage_sources(each, in_order=project.in_order) for each in transcripts]
        self._tokens = _tokens(transcripts, self._sources, workers)
        self._seconds = SECONDS_AN_ENTRY * sum(map(len, self._sources))
        given = (Scope(self._folder, "passages"), self._tokens, project.settings)
        self._words = workers.hand_off(LABEL, write_passage_words, Task(given, self._seconds))

    def add_descriptions(self, interviews: Sequence[Interview]) -> None:
        self._interviews = interviews
        self._rows = rows_of(interviews, self._sources, self._tokens)
        task = Task((Scope(self._folder, "passages"), self._rows), self._seconds / 8)
        self._texts = self._workers.hand_off(LABEL, write_texts, task)

    def finish(self, questions: Sequence[Question]) -> Path:
        """Gives the index's folder, whose name carries a hash of all that is in it."""
        summed_up = [summary_sources(each) for each in self._interviews]
        scopes = ((self._summaries(summed_up), summed_up), (self._passages(), self._sources))
        themes, digests = themes_of(self._project.settings), dict[str, bytes]()
        for scope, sources in scopes:
            scope.write("facets", facets_of(self._interviews, sources, questions, themes))
            scope.write("layout", scope.layout)
            digests |= scope.digests
        return self._folder.rename(self._folder.with_name(f"index-{name_for(digests)}"))

    def _summaries(self, sources: Sequence[Sequence[Source]]) -> Scope:
        scope, tokens = Scope(self._folder, "summaries"), list(map(tokenise, sources))
        write_words(scope, tokens)
        return write_texts(scope, rows_of(self._interviews, sources, tokens))

    def _passages(self) -> Scope:
        words = self._words()
        scope = words.scope
        keywords = (word for each in self._interviews for word in each.description.keywords)
        scope.write_series("phrases", phrase_lists(words.phrases, keywords, scope.layout["starts"]))
        scope.write_series("ready", (with_rows(pages, self._rows) for pages in words.ready))
        scope.join(self._texts())
        return scope


def _tokens(
    interviews: Sequence[RedactedTranscript], sources: Sequence[Sequence[Source]], workers: Workers
) -> list[Tokens]:
    tasks = []
    for interview, entries in zip(interviews, sources, strict=True):
        ids = " ".join(entry.passage.id for entry in entries if entry.passage)
        key = (interview.id, interview.digest, ids)
        tasks.append(Task((entries,), SECONDS_AN_ENTRY * len(entries), key, interview.id))
    return workers.map("Indexing words", tokenise, tasks)
