"""Takes interviews cut into passages; gives them back with people hidden and places kept."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from heardhere.privacy.model import CutTranscript, Exchange, RedactedTranscript
from heardhere.privacy.scan import Secrets
from heardhere.project.load import Project
from heardhere.text.marks import NAME
from heardhere.transcript.model import Transcript
from heardhere.work.workers import Workers


@dataclass(frozen=True)
class Redaction:
    interviews: tuple[RedactedTranscript, ...]
    secrets: Secrets
    doubts: Mapping[str, tuple[str, ...]]

    def redact(self, text: str) -> str:
        return _redact(text, self.secrets.words)


def _redact(text: str, words: frozenset[str]) -> str:
    return re.sub(r"\w+", lambda word: NAME if word[0] in words else word[0], text)


def redact_all(
    cuts: Sequence[CutTranscript],
    everyone: Sequence[Transcript],
    project: Project,
    workers: Workers,
) -> Redaction:
    words = frozenset(project.settings.privacy.hide)
    interviews = tuple(
        RedactedTranscript(
            cut.source.id,
            tuple(
                Exchange(
                    _redact(exchange.prompt, words),
                    tuple(replace(p, text=_redact(p.text, words)) for p in exchange.passages),
                )
                for exchange in cut.exchanges
            ),
            group=cut.source.group,
        )
        for cut in cuts
    )
    return Redaction(interviews, Secrets(words), {})
