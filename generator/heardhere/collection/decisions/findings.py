"""What the interviews say about each theme and each question."""

from collections.abc import Sequence

from heardhere.analysis.analyse import Analysis
from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.decisions.model import Findings
from heardhere.collection.decisions.notes import take_notes
from heardhere.collection.decisions.questions import study_questions
from heardhere.collection.decisions.said import Said
from heardhere.collection.decisions.shortlists import plainness
from heardhere.collection.decisions.themes import study_themes
from heardhere.collection.decisions.vectors import Reader
from heardhere.collection.decisions.wishes import group_wishes
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.work.workers import Workers

__all__ = ["Findings", "findings_in", "read_sentences"]


def read_sentences(
    interviews: Sequence[Interview],
    analyses: Sequence[Analysis],
    project: Project,
    workers: Workers,
) -> Said:
    """There must be an interview."""
    themes, languages = themes_of(project.settings), [analysis.language for analysis in analyses]
    notes = take_notes(interviews, languages, themes, project, workers)
    return Said(interviews, languages, notes, themes)


def findings_in(said: Said, project: Project, workers: Workers) -> Findings:
    reader = Reader(themes_of(project.settings), project, workers)
    plain, balance = plainness(said), project.settings.briefs.balance
    wishes = group_wishes(said, plain, reader)
    return Findings(
        study_themes(said, plain, wishes, balance, reader),
        study_questions(said, plain, balance, reader),
        tuple(wish for wish, _ in wishes),
    )
