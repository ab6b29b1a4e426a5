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
from labelled import LabelledAnswer, read_own_themes, read_sections, read_towns
from numpy.typing import NDArray
from scipy.linalg import solve
from sklearn.linear_model import LogisticRegression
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
from heardhere.analysis.meaning.theme_fit import fit_features
from heardhere.analysis.meaning.themes import DEFAULT_THEMES, Theme
from heardhere.analysis.meaning.wording import read_wording

FOLDS = 5
LONG_ENOUGH = 16  # words from which an answer's stance seldom rests on its question
VARIATION_WORTH = 0.4
SEED_WORTH = 0.6  # of a theme's word or prototype, beside an answer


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
    worth = np.where(np.arange(len(wanted)) < written, 1, VARIATION_WORTH) / np.bincount(wanted)[wanted] ** 0.5
    worth /= worth.mean()

    def fit(rows: Any) -> Linear:
        return logistic(given[rows], wanted[rows], 1.5, sample_weight=worth[rows])

    guessed = out_of_fold(folds, lambda learn, guess: fit(learn).scores([given[guess]])).argmax(1)
    print(f"  stance {f1_score(wanted[:written], guessed[:written], average='macro'):.3f}")
    fit(folds >= 0).save("stance", deep=reading.deep)


def train_examples(
    reading: Reading, wanted: NDArray[Any], worth: NDArray[Any], folds: NDArray[Any]
) -> Vectors:
    """Gives each answer's scores as they would be had its town not been among the examples."""
    seeds = [(word, theme.id) for theme in DEFAULT_THEMES for word in theme.words]
    seeds += [(p, key) for line, key in read_sections("prototypes.txt") for p in line.split("; ")]
    seed_reading = read_answers([("", text) for text, _ in seeds], None, deep=reading.deep)
    given = theming.in_context(reading)
    vectors = np.vstack([given, theming.in_context(seed_reading)])
    labels = np.vstack([wanted, [[t.id == key for t in DEFAULT_THEMES] for _, key in seeds]])
    doubt = 0.2 / np.append(worth, [SEED_WORTH] * len(seeds))

    def fit(answers: Any) -> theming.Examples:
        rows = np.append(answers, [True] * len(seeds))
        kernel = theming.nearness(vectors[rows], vectors[rows]) + np.diag(doubt[rows])
        votes = solve(kernel, labels[rows].astype(float), assume_a="pos")
        return theming.Examples(vectors[rows], votes.astype(np.float32))

    fit(folds >= 0).save(deep=reading.deep)
    return out_of_fold(folds, lambda learn, guess: fit(learn).scores(given[guess]))


def train_themes(
    reading: Reading, answers: list[LabelledAnswer], folds: NDArray[Any], written: int
) -> None:
    deep, usual = reading.deep, len(DEFAULT_THEMES)
    wanted = about(answers, DEFAULT_THEMES)
    worth = np.where(np.arange(len(wanted)) < written, 1, VARIATION_WORTH)
    learnt = train_examples(reading, wanted, worth, folds)

    def report(name: str, pairs: Vectors, fit: Callable[[Any], Linear]) -> None:
        def predict(learn: Any, guess: Any) -> Vectors:
            chances = fit(learn).chances([np.concatenate(pairs[guess])])
            return chances[:, 1].reshape(-1, usual)

        chosen = theming.choose_themes(out_of_fold(folds, predict)[:written])
        guessed = [[number in columns for number in range(usual)] for columns in chosen]
        print(f"  {name} {f1_score(wanted[:written], guessed, average='micro'):.3f}")
        fit(folds >= 0).save(name, deep=deep)

    more = np.stack([theming.usual_features(learnt, number) for number in range(usual)], axis=1)
    pairs = np.dstack([fit_features(reading, DEFAULT_THEMES, None), more])
    report("theme_usual", pairs, lambda rows: fit_pairs((pairs[rows], wanted[rows], worth[rows])))

    # A town's own theme may be a usual one in other words, a part of one, or something new.
    reworded = own_pairs(reading, learnt, read_own_themes("reworded")[0])
    themes, few = read_own_themes("train")
    few += [answer for answer in answers[:written] if not answer.themes][::4]
    few_reading = read_answers([(a.question, a.text) for a in few], None, deep=deep)
    few_learnt = theming.load_examples(deep=deep).scores(theming.in_context(few_reading))
    narrow = (own_pairs(few_reading, few_learnt, themes), about(few, themes), np.full(len(few), 8))
    report(
        "theme_own",
        reworded[:, :usual],
        lambda rows: fit_pairs((reworded[rows], np.tile(wanted[rows], 2), worth[rows] / 2), narrow),
    )


def about(answers: list[LabelledAnswer], themes: tuple[Theme, ...]) -> NDArray[np.bool_]:
    return np.array([[theme.id in answer.themes for theme in themes] for answer in answers])


def own_pairs(reading: Reading, learnt: Vectors, themes: tuple[Theme, ...]) -> Vectors:
    more = [theming.own_features(learnt, theme, None, deep=reading.deep) for theme in themes]
    return np.dstack([fit_features(reading, themes, None), np.stack(more, axis=1)])


def fit_pairs(*sets: tuple[Vectors, NDArray[Any], NDArray[Any]]) -> Linear:
    """Each set has features by answer and theme, labels likewise, and each answer's worth."""
    return logistic(
        np.vstack([np.concatenate(pairs) for pairs, _, _ in sets]),
        np.concatenate([labels.ravel() for _, labels, _ in sets]),
        1,
        sample_weight=np.concatenate([worth.repeat(labels.shape[1]) for _, labels, worth in sets]),
    )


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
