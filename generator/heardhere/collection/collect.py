"""The collection stage: all that draws on more than one interview. It opens with the summaries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from heardhere.analysis.analyse import Analysis
from heardhere.analysis.meaning.model import Meaning
from heardhere.collection.decisions.findings import Findings
from heardhere.collection.explore.discoveries import Discoveries
from heardhere.collection.model import Interview
from heardhere.collection.summaries.describe import describe
from heardhere.privacy.model import Correction, RedactedTranscript
from heardhere.project.load import Project


@dataclass(frozen=True)
class Collection:
    interviews: tuple[Interview, ...]
    findings: Findings  # themes and questions
    discoveries: Discoveries  # topics, places and related interviews


def summarise(
    transcripts: Sequence[RedactedTranscript], analyses: Sequence[Analysis], project: Project
) -> tuple[Interview, ...]:
    analyses = [_corrected(*both) for both in zip(transcripts, analyses, strict=True)]
    descriptions = describe(transcripts, analyses, project)
    return tuple(
        Interview(
            transcript,
            analysis.meanings,
            description,
            words=sum(passage.text.count(" ") + 1 for passage in transcript.passages),
        )
        for transcript, analysis, description in zip(
            transcripts, analyses, descriptions, strict=True
        )
    )


def _corrected(transcript: RedactedTranscript, analysis: Analysis) -> Analysis:
    pairs = zip(analysis.meanings, transcript.passages, strict=True)
    return replace(analysis, meanings=tuple(_overruled(m, p.correction) for m, p in pairs))


def _overruled(meaning: Meaning, correction: Correction) -> Meaning:
    if correction.themes is not None:
        sure = (1.0,) * len(correction.themes)
        meaning = replace(meaning, themes=correction.themes, theme_scores=sure)
    if correction.stance is not None:
        meaning = replace(meaning, stance=correction.stance, stance_score=1.0)
    return meaning
