"""Takes redacted transcripts; gives each passage its themes, stance and sentiment."""

from collections.abc import Sequence

from heardhere.analysis.meaning.model import Meaning
from heardhere.analysis.meaning.themes import Theme, themes_of
from heardhere.privacy.model import RedactedTranscript
from heardhere.project.load import Project
from heardhere.work.workers import Task, Workers

IN_FULL = 2_500  # words; MiniLM reads all the answers of an interview up to this length
FEWEST = 150


def classify(
    interviews: Sequence[RedactedTranscript], project: Project, workers: Workers
) -> list[tuple[Meaning, ...]]:
    """For each interview, a meaning for each passage, which depends on no other interview."""
    themes, tasks = themes_of(project.settings), []
    for interview in interviews:
        answers = tuple((passage.question, passage.text) for passage in interview.passages)
        words = sum(text.count(" ") + 1 for _, text in answers)
        budget = minilm_budget(words)
        seconds = min(words, budget) / 8_000 + words / 200_000
        given = (answers, themes, budget, project.embeddings_folder)
        tasks.append(Task(given, seconds, (interview.digest, themes), interview.id))
    return workers.map("Finding themes", _meanings, tasks, models=True)


def minilm_budget(words: int) -> int:
    """How many words of answers MiniLM may read.

    It shrinks as an interview grows: collections of long interviews are the ones that are slow to
    build, and in a long interview any one passage matters less.
    """
    return max(FEWEST, int(IN_FULL * (IN_FULL / max(words, IN_FULL)) ** 2))


def _meanings(
    answers: Sequence[tuple[str, str]], themes: tuple[Theme, ...], budget: int, folder: str
) -> tuple[Meaning, ...]:
    from heardhere.analysis.meaning.judge import judge_interview  # a cached build needs no SciPy

    return judge_interview(answers, themes, budget, folder)
