"""What the classifiers make of a passage."""

from dataclasses import dataclass

from heardhere.privacy.model import Stance


@dataclass(frozen=True)
class Meaning:
    themes: tuple[str, ...]  # up to three ids, best first
    theme_scores: tuple[float, ...]  # 0 to 1, one for each of `themes`
    stance: Stance
    stance_score: float  # 0 to 1: how sure
    sentiment: float  # 0 is strongly bad, 0.5 plain, 1 strongly good
    sentence_sentiments: tuple[float, ...]  # one for each of sentence_spans(passage.text)
