"""Fits the question, stance and theme models, with and without MiniLM.

    python training/themes_and_stance.py ORAL_HISTORIES

Run it after training/sentiment.py, whose models it uses. It prints figures cross-validated town
by town, and never reads the held-back towns or interviews.
"""

import argparse
import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from fitting import as_linear, matrix
from labelled import (
    LabelledAnswer,
    read_own_answers,
    read_own_themes,
    read_sections,
    read_speech,
    read_towns,
)
from numpy.typing import NDArray
from scipy.linalg import solve
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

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
from heardhere.vectors.embeddings import Vectors, embed

FOLDS = 5
LONG_ENOUGH = 16  # words from which an answer's stance seldom rests on its question
WORTH = {"invented": 1.0, "varied": 0.35, "real": 0.8}
SEED_WORTH = 0.6  # of a theme's word or prototype, beside an answer

TOWN_STEMS = ("Alder", "Brad", "Carver", "Dun", "Elm", "Green", "Hart", "Mill", "Oak", "Water")
FILLERS = ("um", "uh", "like", "you know", "I mean", "kind of")
OPENINGS = (
    "", "Um,", "Well,", "I think", "Yeah, so", "I guess in {},", "Oh gosh. Um.", "For {},",
    "That's a good question.", "I would say", "I don't know, I mean,", "Okay. So in {}",
)  # fmt: skip
CLOSINGS = ("", "", "", "So, yeah.", "You know?", "and stuff like that.", "I don't know.", "So.")


@dataclass(frozen=True)
class Lessons:
    """The training answers; each array has an entry for each."""

    answers: list[LabelledAnswer]
    sources: NDArray[Any]  # keys of WORTH
    worth: NDArray[Any]
    folds: NDArray[Any]  # a town is never split

    def report(self, name: str, wanted: NDArray[Any], guessed: NDArray[Any], average: str) -> None:
        for source in ("invented", "real"):
            rows = self.sources == source
            print(
                f"  {name}, {source}: {f1_score(wanted[rows], guessed[rows], average=average):.3f}"
            )


def run_together(answers: list[LabelledAnswer]) -> Iterator[LabelledAnswer]:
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


def as_spoken(answers: list[LabelledAnswer]) -> Iterator[LabelledAnswer]:
    """Real people fill their pauses, name their town, and call it "the community"."""
    chance = random.Random(0)
    for answer in answers:
        if len(answer.text.split()) < LONG_ENOUGH / 2:
            continue
        town = chance.choice(TOWN_STEMS) + chance.choice(["ville", "ton", "burg", "field", " City"])
        place = chance.choice([town, town, "the community", "this community", "our area"])
        text = re.sub(r"\b(?:around )?here\b|\bin town\b", f"in {place}", answer.text)
        words = [
            f"{chance.choice(FILLERS)}, {word}" if chance.random() < 0.05 else word
            for word in re.sub(r"\b(?:the|this) town\b", place, text).split()
        ]
        opening = chance.choice(OPENINGS).format(place)
        yield replace(answer, text=" ".join([opening, *words, chance.choice(CLOSINGS)]).strip())


def out_of_fold(folds: NDArray[Any], predict: Callable[[Any, Any], Vectors]) -> Vectors:
    """Each row as predicted without its own town; `predict` takes rows to learn and to guess."""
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


def train_stance(reading: Reading, lessons: Lessons) -> None:
    given, folds = matrix(stance_features(reading)), lessons.folds
    wanted = np.array([STANCES.index(answer.stance) for answer in lessons.answers])
    worth = lessons.worth / np.bincount(wanted, lessons.worth)[wanted] ** 0.5
    worth /= worth.mean()

    def fit(rows: Any) -> Linear:
        return logistic(given[rows], wanted[rows], 2.5, sample_weight=worth[rows])

    scores = out_of_fold(folds, lambda learn, guess: fit(learn).scores([given[guess]]))
    lessons.report("stance", wanted, scores.argmax(axis=1), "macro")
    fit(folds >= 0).save("stance", deep=reading.deep)


def train_examples(reading: Reading, lessons: Lessons) -> Vectors:
    """Gives each answer's scores as they would be had its town not been among the examples."""
    seeds = [(word, theme.id) for theme in DEFAULT_THEMES for word in theme.words]
    seeds += [(p, key) for line, key in read_sections("prototypes.txt") for p in line.split("; ")]
    seed_reading = read_answers([("", text) for text, _ in seeds], None, deep=reading.deep)
    given, folds = theming.in_context(reading), lessons.folds
    wanted = about(lessons.answers, DEFAULT_THEMES)
    vectors = np.vstack([given, theming.in_context(seed_reading)])
    labels = np.vstack([wanted, [[t.id == key for t in DEFAULT_THEMES] for _, key in seeds]])
    worth = np.append(lessons.worth, [SEED_WORTH] * len(seeds))[:, None].astype(np.float32)
    # Everything teaches, but only our own sentences ship: words can be guessed from a vector.
    # Every other one is enough to carry the votes, and each costs time in a build.
    carries = (lessons.sources == "invented") & (np.arange(len(given)) % 2 == 0)
    ships = np.append(carries, [True] * len(seeds))

    def fit(answers: Any) -> theming.Examples:
        rows = np.append(answers, [True] * len(seeds))
        kept = vectors[rows & ships]
        near = theming.nearness(vectors[rows], kept)
        stiffness = 0.2 * theming.nearness(kept, kept) + 1e-3 * np.eye(len(kept))
        weighted = (near * worth[rows]).T
        votes = solve(weighted @ near + stiffness, weighted @ labels[rows], assume_a="pos")
        return theming.Examples(kept, votes.astype(np.float32))

    fit(folds >= 0).save(deep=reading.deep)
    return out_of_fold(folds, lambda learn, guess: fit(learn).scores(given[guess]))


def train_themes(reading: Reading, lessons: Lessons) -> None:
    answers, worth, folds = lessons.answers, lessons.worth, lessons.folds
    deep, usual = reading.deep, len(DEFAULT_THEMES)
    wanted = about(answers, DEFAULT_THEMES)
    learnt = train_examples(reading, lessons)

    def train(name: str, pairs: Vectors, fit: Callable[[Any], Linear]) -> None:
        def predict(learn: Any, guess: Any) -> Vectors:
            chances = fit(learn).chances([np.concatenate(pairs[guess])])
            return chances[:, 1].reshape(-1, usual)

        chosen = theming.choose_themes(out_of_fold(folds, predict))
        guessed = [[number in columns for number in range(usual)] for columns in chosen]
        lessons.report(name, wanted, np.array(guessed), "micro")
        fit(folds >= 0).save(name, deep=deep)

    more = np.stack([theming.usual_features(learnt, number) for number in range(usual)], axis=1)
    pairs = np.dstack([fit_features(reading, DEFAULT_THEMES, None), more])
    train("theme_usual", pairs, lambda rows: fit_pairs((pairs[rows], wanted[rows], worth[rows])))

    # A town's own theme may be a usual one in other words, a part of one, or something new.
    reworded = own_pairs(reading, learnt, read_own_themes("reworded"))
    themes, few = read_own_themes("train"), read_own_answers("train")
    few_reading = read_answers([(a.question, a.text) for a in few], None, deep=deep)
    few_learnt = theming.load_examples(deep=deep).scores(theming.in_context(few_reading))
    # The few answers about narrow themes keep their share, however many towns there are.
    few_worth = np.array([len(few) / 90 if answer.themes else 3 for answer in few])
    narrow = (own_pairs(few_reading, few_learnt, themes), about(few, themes), few_worth)
    train(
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
    parser = argparse.ArgumentParser(description="Trains the theme and stance models.")
    parser.add_argument("oral_histories", type=Path)
    invented = read_towns("train")
    varied = [*run_together(invented), *as_spoken(invented)]
    sets = (invented, varied, read_speech(parser.parse_args().oral_histories, "train"))
    answers, sizes = [answer for found in sets for answer in found], list(map(len, sets))
    folds = np.unique([answer.town for answer in answers], return_inverse=True)[1] % FOLDS
    sources, worth = np.repeat(list(WORTH), sizes), np.repeat(list(WORTH.values()), sizes)
    lessons = Lessons(answers, sources, worth, folds)
    for deep in (False, True):
        print("MiniLM" if deep else "quick")
        train_questions(deep=deep)
        reading = read_answers([(a.question, a.text) for a in answers], None, deep=deep)
        train_stance(reading, lessons)
        train_themes(reading, lessons)


if __name__ == "__main__":
    main()
