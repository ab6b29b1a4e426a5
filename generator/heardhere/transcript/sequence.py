"""The fitted speaker model, and the pass that weighs a whole conversation at once.

Word weights score each line alone. A small network then reads those scores with the neighbours',
and gives the log-odds that a line is the interviewer's, once for either role of the line before.
training/speakers/fit.py makes the weights.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from heardhere.transcript.cues import Floats, context_features, word_features

WEIGHTS = Path(__file__).with_name("speakers.npz")
CERTAIN = 30.0  # log-odds that nothing else outweighs


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def apply_word_weights(texts: Sequence[str], weights: Floats, bias: Floats) -> Floats:
    rows, slots, values = word_features(texts)
    sums = [np.bincount(rows, head[slots] * values, len(texts)) for head in weights]
    return np.asarray(np.column_stack(sums) + bias, np.float32)


def word_scores(texts: Sequence[str]) -> Floats:
    """Log-odds for each text: the interviewer's; opens an answer; closes an answer; is answered."""
    return apply_word_weights(texts, _weights()["words"], _weights()["word_bias"])


def chance_alone(texts: Sequence[str]) -> Floats:
    """The chance that each text is an interviewer's, from its own words only."""
    return _chance(word_scores(texts)[:, 0]) if texts else np.zeros(0, np.float32)


def step_odds(texts: Sequence[str], inside: Sequence[bool]) -> Floats:
    """Log-odds that each line is the interviewer's: after a respondent, after the interviewer."""
    weights = _weights()
    hidden = context_features(texts, inside, word_scores) @ weights["hidden"][:-1]
    hidden += weights["hidden_bias"]
    both = [
        np.maximum(hidden + role * weights["hidden"][-1], 0) @ weights["out"] for role in (0, 1)
    ]
    return np.asarray(np.column_stack(both) + weights["out_bias"], np.float32)


def chances(steps: Floats, evidence: Floats) -> Floats:
    """The chance that each line is the interviewer's, given all lines (forward-backward).

    `evidence` is log-odds from outside the words: labels, layout, other files.
    """
    moves = _chance(np.clip(steps, -9, 9)).tolist()
    ratios = np.exp(np.clip(evidence, -CERTAIN, CERTAIN).astype(float)).tolist()
    forward, asking = [], 0.0
    for (after_answer, after_question), ratio in zip(moves, ratios, strict=True):
        prior = asking * after_question + (1 - asking) * after_answer
        odds = prior * ratio / (1 - prior)
        forward.append(odds)
        asking = odds / (1 + odds)
    result, later = [], 1.0
    for odds, (after_answer, after_question), ratio in zip(
        reversed(forward), reversed(moves), reversed(ratios), strict=True
    ):
        result.append(odds * later / (1 + odds * later))
        pull = ratio * later
        later = (after_question * pull + 1 - after_question) / (
            after_answer * pull + 1 - after_answer
        )
    return np.array(result[::-1], np.float32)


def _chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -CERTAIN, CERTAIN))), np.float32)
