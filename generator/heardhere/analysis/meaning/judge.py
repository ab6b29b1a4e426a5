"""Runs the three classifiers on one interview, with MiniLM where it counts most."""

from collections.abc import Sequence

import numpy as np

from heardhere.analysis.meaning.linear import load
from heardhere.analysis.meaning.model import Meaning
from heardhere.analysis.meaning.reading import QUESTION_WORDS, Answer, Reading, read_answers
from heardhere.analysis.meaning.sentiment import embed_sentences, feelings_of, sentiment_scores
from heardhere.analysis.meaning.stance import STANCES, stance_features
from heardhere.analysis.meaning.themes import Theme
from heardhere.analysis.meaning.theming import choose_themes, theme_chances
from heardhere.analysis.meaning.wording import read_wording
from heardhere.vectors.embeddings import Folder, Vectors

SHORT = 40  # words and punctuation marks; few of the sentiment model's training texts are longer
AT_ONCE = 1_000  # passages; keeps memory small however long the interview


def judge_interview(
    answers: Sequence[Answer], themes: tuple[Theme, ...], budget: int, folder: Folder
) -> tuple[Meaning, ...]:
    """MiniLM reads at most `budget` words of the answers: all of them, or the most quotable."""
    sizes = [text.count(" ") + 1 for _, text in answers]
    if sum(sizes) <= budget:
        return tuple(judge(answers, themes, folder, deep=True))
    meanings = judge(answers, themes, folder, deep=False)
    chosen = []
    for number in sorted(range(len(answers)), key=lambda n: -_quotable(meanings[n])):
        cost = sizes[number] + min(answers[number][0].count(" "), QUESTION_WORDS)
        if cost <= budget:
            chosen.append(number)
            budget -= cost
    again = judge([answers[number] for number in chosen], themes, folder, deep=True)
    for number, meaning in zip(chosen, again, strict=True):
        meanings[number] = meaning
    return tuple(meanings)


def judge(
    answers: Sequence[Answer], themes: tuple[Theme, ...], folder: Folder, *, deep: bool
) -> list[Meaning]:
    return [
        meaning
        for start in range(0, len(answers), AT_ONCE)
        for meaning in _meanings(
            read_answers(answers[start : start + AT_ONCE], folder, deep=deep), themes, folder
        )
    ]


def _meanings(reading: Reading, themes: tuple[Theme, ...], folder: Folder) -> list[Meaning]:
    chances = theme_chances(reading, themes, folder)
    stances = load("stance", deep=reading.deep).chances(stance_features(reading))
    by_sentence = _rounded(sentiment_scores(reading.feelings))
    overall = sentiment_scores(_passage_feelings(reading, stances, folder))
    return [
        Meaning(
            tuple(themes[column].id for column in best),
            _rounded(chances[row, best]),
            STANCES[stances[row].argmax()],
            round(float(stances[row].max()), 3),
            round(float(overall[row]), 3),
            by_sentence[reading.starts[row] : reading.ends[row]],
        )
        for row, best in enumerate(choose_themes(chances))
    ]


def _passage_feelings(reading: Reading, stances: Vectors, folder: Folder) -> Vectors:
    """A short passage is judged whole, as the training texts were: "Great idea. It failed."

    A long one takes its sentences' feelings, the strong ones first, and its stance has a say too,
    since a fond story is often told in sentences that are plain or grim one by one.
    """
    strength = 1.1 - reading.feelings[:, [1]]
    felt = reading.mean(reading.feelings * strength) / reading.mean(strength)
    short = (reading.lengths[:, 0] <= SHORT) & (reading.ends - reading.starts > 1)
    if short.any():
        spans = zip(reading.starts[short], reading.ends[short], strict=True)
        texts = [" ".join(reading.sentences[start:end]) for start, end in spans]
        embedded = embed_sentences(texts, folder) if reading.deep else ()
        felt[short] = feelings_of(read_wording(texts), embedded)
    praise, concern, wish, none = stances.T
    say = np.clip((reading.lengths - SHORT) / SHORT, 0, 0.5)
    return np.asarray((1 - say) * felt + say * np.stack([concern, wish + none, praise], axis=1))


def _quotable(meaning: Meaning) -> float:
    """Theme pages and summaries quote what has a theme and takes a stand."""
    stand = meaning.stance_score * (meaning.stance != "none") + abs(meaning.sentiment - 0.5)
    return max(meaning.theme_scores, default=0) + stand


def _rounded(values: Vectors) -> tuple[float, ...]:
    return tuple(np.round(values.astype(float), 3).tolist())
