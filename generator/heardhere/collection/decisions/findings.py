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
    asked: dict[str, list[tuple[str, str]]] = {}
    for interview in interviews:
        for passage in interview.passages:
            asked.setdefault(passage.question, []).append((interview.id, passage.id))
    shared = [(text, a) for text, a in asked.items() if text and len(dict(a)) > 2]
    return Findings(tuple(Question(f"q{n}", t, tuple(a)) for n, (t, a) in enumerate(shared)))
