"""Fits the speaker model: python training/speakers/fit.py ORAL_HISTORIES

ORAL_HISTORIES holds gold.jsonl and txt/, from Oral Histories of the American South (Southern Oral
History Program; published, with its speaker roles, by the University Library of the University of
North Carolina at Chapel Hill). Sixty interviews are kept back for benchmarks/roles.py. What is
saved is a list of everyday words and weights by hashed slot: no running text and no names.
"""

import random
import re
import sys
import warnings
from collections import Counter
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from typists import Talk, Typed, as_casual, fill_in_form, go_round, retype, with_asides

from heardhere.transcript.cues import SLOTS, Floats, context_features, word_features
from heardhere.transcript.sequence import WEIGHTS, apply_word_weights
from heardhere.transcript.words import COMMON_WORDS, plain

HERE = Path(__file__).parent
sys.path.append(str(HERE.parent))
from labelled import oral_histories, read_towns  # noqa: E402

KEPT_BACK = 60
FOLDS = 3
NETWORKS = 6
TOWN_WEIGHT = 4.0  # of each retyping of an invented conversation, against an oral history's line
CANVASS_WEIGHT = 2.0

Sample = tuple[int, float, list[Typed]]  # fold, weight, lines


def real(folder: Path) -> list[Talk]:
    kept_back = {history.id for history in oral_histories.load(folder, KEPT_BACK)}
    talks = (
        [(role == "interviewer", text) for role, text in history.turns]
        for history in oral_histories.load(folder)
        if history.id not in kept_back
    )
    return [talk for talk in talks if len({asking for asking, _ in talk}) == 2]


def canvassed() -> list[list[Talk]]:
    """For each invented town of training/answers, its questions, each with all its answers."""
    return [
        [
            [(True, question), *((False, a.text.replace("[name]", "Imogen")) for a in answers)]
            for question, answers in groupby(town, key=lambda answer: answer.question)
            if question
        ]
        for _, town in groupby(read_towns("train"), key=lambda answer: answer.town)
    ]


def invented(name: str) -> list[Talk]:
    blocks = (HERE / name).read_text(encoding="utf-8").strip().split("\n\n")[1:]
    return [[(line[0] == "I", line[2:]) for line in block.split("\n")] for block in blocks]


def save_common_words(histories: list[Talk], town: list[Talk]) -> None:
    """Words that many people use, and mostly without a capital, which leaves out names.

    Headers are told from speech by this list, so a change to its sources can change ids.
    """
    lower, capital, spread = Counter[str](), Counter[str](), Counter[str]()
    for talks, weight in ((histories, 1), (town, 60)):
        for talk in talks:
            text = " ".join(text for _, text in talk)
            found = Counter(re.findall(r"(?<=[a-z,] )[A-Za-z][a-z'’]*", text))
            for word, count in found.items():
                small = word.islower() or re.fullmatch(r"I(['’]\w+)?", word)
                (lower if small else capital)[plain(word)] += count * weight
            spread.update(dict.fromkeys(map(plain, found), min(weight, 8)))
    common = [word for word in lower if spread[word] >= 8 and lower[word] > capital[word]]
    common.sort(key=lambda word: (-lower[word], word))
    COMMON_WORDS.write_text("\n".join(common) + "\n", encoding="utf-8")


def samples(
    histories: list[Talk], town: list[Talk], prompts: list[Talk], asides: list[Talk]
) -> list[Sample]:
    chance, made = random.Random(1), []
    for number, talk in enumerate(histories):
        start = 0
        while start < len(talk):
            stop = start + chance.randint(12, 80)
            told = as_casual(talk[start:stop], chance)
            if chance.random() < 0.15:
                told = with_asides(told, asides[number % FOLDS :: FOLDS], chance)
            made.append((number % FOLDS, 1.0, retype(told, chance)))
            if chance.random() < 0.5:
                made.append((number % FOLDS, 1.0, retype(talk[start:stop], chance)))
            start = stop
    for number, talk in enumerate(town):
        fold = number % FOLDS
        talks = [talk] * 10 + [with_asides(talk, asides[fold::FOLDS], chance) for _ in range(10)]
        made += [(fold, TOWN_WEIGHT, retype(told, chance)) for told in talks]
    for number in range(150):
        form = fill_in_form(prompts[number % FOLDS :: FOLDS], chance)
        made.append((number % FOLDS, 1.0, retype(form, chance)))
    for number, questions in enumerate(canvassed()):
        fold = number % FOLDS
        for _ in range(sum(map(len, questions)) // 4):
            talk = go_round(questions, chance)
            if len(talk) > 3 and chance.random() < 0.5:
                talk = with_asides(talk, asides[fold::FOLDS], chance)
            made.append((fold, CANVASS_WEIGHT, retype(talk, chance)))
    return [sample for sample in made if len(sample[2]) > 3]


def as_matrix(lines: list[Typed]) -> csr_matrix:
    rows, slots, values = word_features([line.text for line in lines])
    return csr_matrix(
        (values, (rows.astype(np.int32), slots.astype(np.int32))), (len(lines), SLOTS)
    )


def fit_words(chosen: list[tuple[Sample, csr_matrix]]) -> tuple[Floats, Floats]:
    matrix = vstack([matrix for _, matrix in chosen], format="csr")
    asking = np.array([line.asking for (_, _, lines), _ in chosen for line in lines])
    weight = np.array([weight for (_, weight, lines), _ in chosen for _ in lines])
    before, after = np.roll(asking, 1), np.roll(asking, -1)
    heads = ((asking | True, asking), (~asking, before), (~asking, after), (asking, ~after))
    models = [
        LogisticRegression(C=strength, solver="liblinear", dual=True, tol=0.05, random_state=0).fit(
            matrix[rows], target[rows], weight[rows]
        )
        for (rows, target), strength in zip(heads, (0.35, 0.1, 0.08, 0.08), strict=True)
    ]
    return (
        np.array([model.coef_[0] for model in models], np.float32),
        np.array([model.intercept_[0] for model in models], np.float32),
    )


def fit_networks(features: Floats, asking: list[bool], weight: list[float]) -> dict[str, Floats]:
    """Several small networks, side by side as one, so that their log-odds are averaged."""
    networks = [
        MLPClassifier((48,), alpha=0.05, batch_size=256, max_iter=10, random_state=seed).fit(
            features, asking, sample_weight=np.array(weight, np.float32)
        )
        for seed in range(NETWORKS)
    ]
    return {
        "hidden": np.hstack([network.coefs_[0] for network in networks]),
        "hidden_bias": np.hstack([network.intercepts_[0] for network in networks]),
        "out": np.hstack([network.coefs_[1][:, 0] for network in networks]) / NETWORKS,
        "out_bias": np.mean([network.intercepts_[1] for network in networks], axis=0),
    }


def main(folder: Path) -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)  # the networks are stopped early on purpose
    histories = real(folder)
    town, prompts = invented("conversations.txt"), invented("forms.txt")
    asides = invented("asides.txt")
    save_common_words(histories, town + prompts)
    town += invented("chats.txt") + invented("groups.txt")
    made = [(sample, as_matrix(sample[2])) for sample in samples(histories, town, prompts, asides)]
    rows, asking, weights = [], [], []
    for fold in range(FOLDS):  # the networks learn from word scores of text not seen before
        words, bias = fit_words([item for item in made if item[0][0] != fold])
        score = partial(apply_word_weights, weights=words, bias=bias)
        for _, weight, lines in (sample for sample, _ in made if sample[0] == fold):
            roles, texts, inside = zip(*lines, strict=True)
            before = np.array([False, *roles[:-1]], np.float32)
            rows.append(np.column_stack([context_features(texts, inside, score), before]))
            asking += roles
            weights += [weight * min(len(text) + 20, 400) ** 0.5 / 10 for text in texts]
    words, bias = fit_words(made)
    words[np.abs(words) < 0.02] = 0
    arrays = fit_networks(np.vstack(rows), asking, weights) | {"words": words, "word_bias": bias}
    np.savez_compressed(WEIGHTS, **{name: a.astype(np.float16) for name, a in arrays.items()})
    print(f"Fitted on {len(asking):,} lines; wrote {WEIGHTS.name} and {COMMON_WORDS.name}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
