"""Fits the question, stance and theme models, with and without MiniLM, on the invented answers.

    python training/themes_and_stance.py

Run it after training/sentiment.py, whose models it uses. It prints figures cross-validated town
by town, and never reads the test towns.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from fitting import as_linear, matrix
from labelled import LabelledAnswer, read_sections, read_towns
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import f1_score

from heardhere.analysis.embeddings import Vectors, embed
from heardhere.analysis.meaning import theming
from heardhere.analysis.meaning.linear import Linear
from heardhere.analysis.meaning.reading import (
    QUESTION_KINDS,
    Reading,
    question_features,
    read_answers,
)
from heardhere.analysis.meaning.stance import STANCES, stance_features
from heardhere.analysis.meaning.themes import DEFAULT_THEMES, Theme
from heardhere.analysis.meaning.wording import read_wording

FOLDS = 5
LONG_ENOUGH = 16  # words from which an answer's stance seldom rests on its question
SEED_WORTH = 0.3  # of a theme's word, beside an answer


def variations(answers: list[LabelledAnswer]) -> Iterator[LabelledAnswer]:
    """Real answers run longer than ours, wander, and often follow a question that says nothing."""
    chance = random.Random(0)
    vague = ["", *(text for text, kind in read_sections("questions.txt") if kind == "open")][:20]
    long = [answer for answer in answers if len(answer.text.split()) >= LONG_ENOUGH]
    for answer in long:
        town = [other for other in long if other.town == answer.town and other is not answer]
        alike = [other for other in town if other.stance == answer.stance]
        plain = [other for other in town if other.stance == "none" and not other.themes]
        for others in (alike, plain):
            if others and len(answer.themes | (other := chance.choice(others)).themes) <= 3:
                parts = chance.sample([answer.text, other.text], 2)
                yield replace(
                    answer,
                    question=chance.choice([answer.question, chance.choice(vague)]),
                    text=" ".join(part.rstrip(".") + "." for part in parts),
                    themes=answer.themes | other.themes,
                )


def described_briefly(chance: random.Random, words: int) -> tuple[Theme, ...]:
    """The usual themes as a town would describe its own: a sentence and a few words."""
    return tuple(
        replace(theme, words=tuple(chance.sample(theme.words, words))) for theme in DEFAULT_THEMES
    )


def out_of_fold(folds: NDArray[Any], predict: Callable[[Any, Any], Vectors]) -> Vectors:
    """Each row as predicted without its own town; `predict` takes the rows to learn and to guess."""
    parts = [predict(folds != fold, folds == fold) for fold in range(FOLDS)]
    return np.concatenate(parts)[np.argsort(np.argsort(folds, kind="stable"))]


def logistic(given: Any, wanted: NDArray[Any], strength: float, **more: Any) -> Linear:
    model = LogisticRegression(C=strength, max_iter=1000, tol=3e-4)
    return as_linear(model.fit(given, wanted, **more))


def train_questions(*, deep: bool) -> None:
    texts, kinds = zip(*read_sections("questions.txt"), strict=True)
    features = question_features(read_wording(texts), [embed(texts)] if deep else [])
    wanted = np.array([QUESTION_KINDS.index(kind) for kind in kinds])
    logistic(matrix(features), wanted, 30).save("question", deep=deep)


def train_stance(
    reading: Reading, answers: list[LabelledAnswer], folds: NDArray[Any], written: int
) -> None:
    given = matrix(stance_features(reading))
    wanted = np.array([STANCES.index(answer.stance) for answer in answers])
    worth = np.where(np.arange(len(wanted)) < written, 1, 0.4) / np.bincount(wanted)[wanted] ** 0.5
    worth /= worth.mean()

    def fit(rows: Any) -> Linear:
        return logistic(given[rows], wanted[rows], 1.5, sample_weight=worth[rows])

    guessed = out_of_fold(folds, lambda learn, guess: fit(learn).scores([given[guess]])).argmax(1)
    print(f"  stance {f1_score(wanted[:written], guessed[:written], average='macro'):.3f}")
    fit(folds >= 0).save("stance", deep=reading.deep)


def train_themes(
    reading: Reading, answers: list[LabelledAnswer], folds: NDArray[Any], written: int
) -> None:
    deep, numbers = reading.deep, range(len(DEFAULT_THEMES))
    wanted = np.array([[theme.id in a.themes for theme in DEFAULT_THEMES] for a in answers])
    worth = np.where(np.arange(len(wanted)) < written, 1, 0.4)
    seeds = [(word, number) for number in numbers for word in DEFAULT_THEMES[number].words]
    seed_reading = read_answers([("", word) for word, _ in seeds], None, deep=deep)
    seed_given = np.hstack(theming.learnt_features(seed_reading))
    seed_wanted = np.eye(len(numbers))[[number for _, number in seeds]]
    given = np.hstack(theming.learnt_features(reading))

    def learn_weights(rows: Any) -> Linear:
        model = Ridge(2).fit(
            np.vstack([given[rows], seed_given]),
            np.vstack([wanted[rows], seed_wanted]),
            np.append(worth[rows], [SEED_WORTH] * len(seeds)),
        )
        return as_linear(model)

    def pair_model(name: str, pairs: Vectors) -> None:
        """`pairs` is answer by description by theme by feature."""

        def fit(rows: Any) -> Linear:
            shape = pairs[rows].shape[:3]
            labels = np.broadcast_to(wanted[rows, None], shape).ravel()
            weights = np.broadcast_to(worth[rows, None, None], shape).ravel()
            return logistic(pairs[rows].reshape(len(labels), -1), labels, 1, sample_weight=weights)

        def predict(learn: Any, guess: Any) -> Vectors:
            chances = fit(learn).chances([pairs[guess, 0].reshape(-1, pairs.shape[3])])
            return chances[:, 1].reshape(-1, len(numbers))

        chosen = theming.choose_themes(out_of_fold(folds, predict)[:written])
        guessed = [[number in columns for number in numbers] for columns in chosen]
        print(f"  {name} {f1_score(wanted[:written], guessed, average='micro'):.3f}")
        fit(folds >= 0).save(name, deep=deep)

    learn_weights(folds >= 0).save("theme_learnt", deep=deep)
    learnt = out_of_fold(folds, lambda learn, guess: learn_weights(learn).scores([given[guess]]))
    fit = theming.fit_features(reading, DEFAULT_THEMES, None)
    joined = [np.hstack(theming.joined_features(fit[:, n], learnt, n)) for n in numbers]
    pair_model("theme_joined", np.stack(joined, axis=1)[:, None])
    chance = random.Random(0)
    brief = [described_briefly(chance, words) for words in (5, 0, 3, 10)]
    pair_model("theme_fit", np.stack([theming.fit_features(reading, t, None) for t in brief], 1))


def main() -> None:
    written = read_towns("train")
    answers = [*written, *variations(written)]
    folds = np.unique([answer.town for answer in answers], return_inverse=True)[1] % FOLDS
    for deep in (False, True):
        print("MiniLM" if deep else "quick")
        train_questions(deep=deep)
        reading = read_answers([(a.question, a.text) for a in answers], None, deep=deep)
        train_stance(reading, answers, folds, len(written))
        train_themes(reading, answers, folds, len(written))


if __name__ == "__main__":
    main()
