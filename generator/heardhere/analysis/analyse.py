"""The analysis stage from end to end."""

from collections.abc import Sequence
from dataclasses import dataclass

from heardhere.analysis.language.model import Language
from heardhere.analysis.language.study import study_language
from heardhere.analysis.meaning.classify import classify
from heardhere.analysis.meaning.model import Meaning
from heardhere.privacy.model import RedactedTranscript
from heardhere.project.load import Project
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Analysis:
    language: Language
    meanings: tuple[Meaning, ...]  # one for each passage


def analyse(
    interviews: Sequence[RedactedTranscript], project: Project, workers: Workers
) -> list[Analysis]:
    """One analysis for each interview, which depends on that interview alone."""
    meanings = classify(interviews, project, workers)
    languages = study_language(interviews, project, workers)
    return [Analysis(*both) for both in zip(languages, meanings, strict=True)]
