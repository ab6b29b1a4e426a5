"""Describes each interview in brief."""

from collections.abc import Sequence

from heardhere.analysis.analyse import Analysis
from heardhere.collection.model import Description, Quote
from heardhere.collection.summaries.cover import Candidate, cover
from heardhere.privacy.model import RedactedTranscript
from heardhere.project.load import Project
from heardhere.work.workers import Workers


def describe(
    transcripts: Sequence[RedactedTranscript],
    analyses: Sequence[Analysis],
    project: Project,
    workers: Workers,
) -> list[Description]:
    described = []
    for number, (transcript, analysis) in enumerate(zip(transcripts, analyses, strict=True), 1):
        language, passages = analysis.language, transcript.passages
        said = language.sentences
        candidates = [
            Candidate(said.terms[n], int(said.words[n]), float(said.alone[n]))
            for n in range(len(said))
        ]
        weights = dict(enumerate(language.terms.counts.tolist()))
        summary = tuple(
            Quote(transcript.id, passages[said.passage[n]].id, said.text(n, passages))
            for n in sorted(cover(candidates, weights, words=project.settings.summary.words))
        )
        described.append(Description(f"Interview {number}", summary, language.phrases.texts[:12]))
    return described
