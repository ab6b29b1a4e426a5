"""The privacy stage from end to end: cut, withhold, redact."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from heardhere.errors import Notice
from heardhere.intake import Intake
from heardhere.privacy.approval import held_back
from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.passages import cut_transcript, with_questions
from heardhere.privacy.redaction import Redaction, redact_all
from heardhere.privacy.scan import Secrets
from heardhere.project.load import Project
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Protected:
    interviews: tuple[RedactedTranscript, ...]  # in order of id, which says nothing of anybody
    redaction: Redaction
    notices: tuple[Notice, ...]

    @property
    def secrets(self) -> Secrets:
        return self.redaction.secrets

    @property
    def redact(self) -> Callable[[str], str]:
        return self.redaction.redact


def protect(
    intake: Intake, project: Project, workers: Workers, *, hold_back: bool = False
) -> Protected:
    key = project.settings.privacy.key
    cuts = [cut_transcript(t, key) for t in intake.transcripts if t.status == "interview"]
    cuts = sorted((cut for cut in cuts if cut.exchanges), key=lambda cut: cut.source.id)
    redaction = redact_all(cuts, intake.transcripts, project, workers)
    held = held_back(cuts, redaction.doubts, project) if hold_back else {}
    interviews = tuple(
        replace(interview, exchanges=with_questions(interview.exchanges))
        for interview in redaction.interviews
        if interview.id not in held
    )
    return Protected(interviews, redaction, tuple(held.values()))
