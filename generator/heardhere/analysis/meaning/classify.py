"""Takes redacted transcripts; gives each passage its themes, stance and sentiment."""

from collections.abc import Sequence

from heardhere.analysis.embeddings import quick_embed
from heardhere.analysis.meaning.model import Meaning
from heardhere.analysis.meaning.themes import themes_of
from heardhere.privacy.model import RedactedTranscript, Stance
from heardhere.project.load import Project
from heardhere.text.sentences import sentences
from heardhere.work.workers import Workers


def classify(
    interviews: Sequence[RedactedTranscript], project: Project, workers: Workers
) -> list[tuple[Meaning, ...]]:
    themes = themes_of(project.settings)
    centres = quick_embed([" ".join((t.name, t.sentence, *t.words)) for t in themes])
    poles = quick_embed(["love wonderful great", "worry terrible problem", "wish should need"])
    stances: tuple[Stance, ...] = ("praise", "concern", "wish")

    def meaning(text: str) -> Meaning:
        vector = quick_embed([text])[0]
        fits, leans = centres @ vector, poles @ vector
        best = [n for n in (-fits).argsort()[:3] if fits[n] > 0.3]
        feelings = 0.5 + quick_embed(sentences(text)) @ (poles[0] - poles[1]) / 2
        return Meaning(
            tuple(themes[n].id for n in best),
            tuple(float(fits[n]) for n in best),
            stances[leans.argmax()] if leans.max() > 0.1 else "none",
            float(abs(leans.max())),
            float(0.5 + (leans[0] - leans[1]) / 2),
            tuple(feelings.tolist()),
        )

    return [tuple(meaning(p.text) for p in interview.passages) for interview in interviews]
