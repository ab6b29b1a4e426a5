"""What the interviews say about each theme and each question."""

from collections.abc import Sequence
from dataclasses import dataclass

from heardhere.analysis.analyse import Analysis
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Question:
    """One question, in all its wordings."""

    id: str
    text: str
    answers: tuple[tuple[str, str], ...]  # interview id, passage id


@dataclass(frozen=True)
class Findings:
    questions: tuple[Question, ...] = ()


def gather_findings(
    interviews: Sequence[Interview],
    analyses: Sequence[Analysis],
    project: Project,
    workers: Workers,
) -> Findings:
    return Findings()
