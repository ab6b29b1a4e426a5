"""The privacy stage from end to end: cut, withhold, redact, and blur small groups."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from heardhere.errors import Notice
from heardhere.intake import Intake
from heardhere.privacy.approval import held_back
from heardhere.privacy.corrections import apply_corrections
from heardhere.privacy.gaps.copies import with_copies_marks
from heardhere.privacy.gaps.echoes import without_echoes
from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.names.secrets import Secrets
from heardhere.privacy.passages import cut_transcripts, in_context
from heardhere.privacy.redaction import Redaction, redact_all
from heardhere.privacy.repeats import Repeats
from heardhere.privacy.small_groups import missing_columns, publishable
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
        """For what people typed into the project."""
        repeats = Repeats(self.secrets)
        return lambda text: self.redaction.redact(repeats.remove(text))


def protect(
    intake: Intake, project: Project, workers: Workers, *, hold_back: bool = False
) -> Protected:
    privacy = project.settings.privacy
    sources = sorted((t for t in intake.transcripts if t.status == "interview"), key=lambda t: t.id)
    cuts = with_copies_marks(cut_transcripts(sources, privacy.key, workers), intake.transcripts)
    cuts, notices, held = apply_corrections(cuts, project)
    cuts = without_echoes(cuts)
    notices += [
        Notice(cut.source.path, "It has no answer that may be published.", left_out=True)
        for cut in cuts
        if not cut.exchanges
    ]
    cuts = [cut for cut in cuts if cut.exchanges and cut.id not in held]
    redaction = redact_all(cuts, intake.transcripts, project, workers)
    waiting = held_back(cuts, redaction.doubts, project) if hold_back else {}
    notices += waiting.values()
    notices += [
        Notice(project.config.name, f'No interview has a detail called "{column}". Check its name.')
        for column in missing_columns(intake.transcripts, privacy.details)
    ]
    facts = publishable([cut.source for cut in cuts if cut.id not in waiting], privacy.details)
    interviews = tuple(
        replace(
            interview,
            exchanges=in_context(interview.id, interview.exchanges),
            period=facts[interview.id].period,
            details=tuple((n, redaction.redact(value)) for n, value in facts[interview.id].details),
        )
        for interview in redaction.interviews
        if interview.id in facts
    )
    return Protected(interviews, redaction, tuple(notices))
