"""The first half of the path, which `check` and `build` share: who said what in every file."""

from dataclasses import dataclass

from heardhere.errors import Notice
from heardhere.privacy.withdrawals import apply_withdrawals
from heardhere.project.load import Project
from heardhere.read.corpus import read_corpus
from heardhere.transcript.model import Transcript
from heardhere.transcript.transcribe import transcribe
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Intake:
    transcripts: tuple[Transcript, ...]  # every file, whatever its status
    notices: tuple[Notice, ...]

    @property
    def withheld(self) -> set[str]:
        """The paths and ids of the interviews that must leave no trace."""
        gone = [t for t in self.transcripts if t.status == "withheld"]
        return {t.path for t in gone} | {t.id for t in gone}


def take_in(project: Project, workers: Workers) -> Intake:
    transcripts, notices = transcribe(read_corpus(project, workers), project, workers)
    transcripts = apply_withdrawals(transcripts, project)
    left_out = [
        Notice(t.name, t.problem, left_out=True)
        for t in transcripts
        if t.status != "interview" and t.problem
    ]
    return Intake(transcripts, (*left_out, *notices))
