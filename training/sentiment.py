"""Fits six kinds of classifier for sentiment, with and without MiniLM, and keeps the best.

    python training/sentiment.py UCI DYNASENT

It never reads the held-out fifth of the UCI sentences or DynaSent's test sets.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from fitting import as_linear, matrix
from labelled import read_dynasent, read_sections, read_uci
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import BernoulliNB, ComplementNB, MultinomialNB
from sklearn.svm import LinearSVC

from heardhere.analysis.meaning.linear import Linear
from heardhere.analysis.meaning.sentiment import FEELINGS, embed_sentences, sentiment_features
from heardhere.analysis.meaning.wording import BUCKETS, mend_spelling, read_wording

CANDIDATES = {
    "complement naive Bayes": ComplementNB(alpha=0.2),
    "multinomial naive Bayes": MultinomialNB(alpha=0.2),
    "Bernoulli naive Bayes": BernoulliNB(alpha=0.5),
    "logistic regression": LogisticRegression(C=1, max_iter=300, tol=1e-3),
    **{
        f"linear SVM, C={c}": LinearSVC(C=c, dual=True, tol=1e-2, random_state=0)
        for c in (0.03, 0.06, 0.12)
    },
    "SGD": SGDClassifier("modified_huber", alpha=1e-3, max_iter=15, tol=None, random_state=0),
}
# Round 1 was chosen to mislead word counts, and our own sentences are nearest to interviews.
WORTH = {"uci": 1.0, "round01-yelp-dev": 0.7, "round02-dynabench-dev": 1.5, "own": 2.5}
NEUTRAL_WORTH = 1.5  # UCI has no neutral sentences


def fit(model: Any, given: sparse.csr_matrix, labels: NDArray[Any], worth: NDArray[Any]) -> Linear:
    if not isinstance(model, ComplementNB | MultinomialNB | BernoulliNB):
        return as_linear(clone(model).fit(given, labels, sample_weight=worth))
    # Naive Bayes takes only the words and pairs, which are never negative, and is linear in them.
    words = given[:, :BUCKETS]
    typical = words.data.mean()
    bayes = clone(model).fit(words, labels, sample_weight=worth)
    bias = bayes.predict_joint_log_proba(sparse.csr_matrix((1, BUCKETS)))[0]
    weights = np.zeros((given.shape[1], len(FEELINGS)), np.float32)
    weights[:BUCKETS] = bayes.predict_joint_log_proba(sparse.eye(BUCKETS, format="csr")) - bias
    return Linear(weights / typical if isinstance(model, BernoulliNB) else weights, bias)


def cross_validate(
    model: Any, given: sparse.csr_matrix, labels: NDArray[Any], worth: NDArray[Any]
) -> NDArray[Any]:
    scores = np.zeros((len(labels), len(FEELINGS)))
    for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(given, labels):
        scores[test] = fit(model, given[train], labels[train], worth[train]).scores([given[test]])
    return scores


def sharpness(scores: NDArray[Any], labels: NDArray[Any], worth: NDArray[Any]) -> float:
    """The factor that turns a classifier's scores into honest probabilities."""
    right = np.eye(len(FEELINGS))[labels] * worth[:, None]
    best = minimize_scalar(lambda k: -(log_softmax(k * scores, 1) * right).sum(), bounds=(0, 20))
    return float(best.x)


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the sentiment models.")
    parser.add_argument("uci", type=Path)
    parser.add_argument("dynasent", type=Path)
    folders = parser.parse_args()
    sets = {"uci": read_uci(folders.uci, held_out=False), "own": read_sections("sentences.txt")}
    sets |= {name: read_dynasent(folders.dynasent, name) for name in WORTH if name not in sets}
    texts = [mend_spelling(text) for examples in sets.values() for text, _ in examples]
    labels = np.array([FEELINGS.index(label) for found in sets.values() for _, label in found])
    source = np.repeat(list(sets), [len(examples) for examples in sets.values()])
    worth = np.array([WORTH[name] for name in source]) * np.where(labels == 1, NEUTRAL_WORTH, 1)
    wording, uci = read_wording(texts), source == "uci"
    rounds = [source == name for name in WORTH if name.startswith("round")]
    for deep in (False, True):
        print("MiniLM" if deep else "quick")
        given = matrix(sentiment_features(wording, embed_sentences(texts, None) if deep else ()))
        results = []
        for name, model in CANDIDATES.items():
            scores = cross_validate(model, given, labels, worth)
            accuracy = np.mean((scores[uci, 2] > scores[uci, 0]) == (labels[uci] == 2))
            guessed = scores.argmax(axis=1)
            f1 = [f1_score(labels[rows], guessed[rows], average="macro") for rows in rounds]
            print(f"  {name}: UCI {accuracy:.3f}, DynaSent {f1[0]:.3f} and {f1[1]:.3f}")
            results.append((accuracy + np.mean(f1), name, sharpness(scores, labels, worth)))
        _, name, factor = max(results)
        print(f"Kept: {name}")
        best = fit(CANDIDATES[name], given, labels, worth)
        Linear(best.weights * factor, best.bias * factor).save("sentiment", deep=deep)


if __name__ == "__main__":
    main()
