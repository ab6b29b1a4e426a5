"""Fits analysis/language/sense_model.json: whether a stranger would follow a sentence.

    PYTHONPATH=benchmarks python training/sense_model.py FOLDER

FOLDER holds the Oral Histories of the American South. sense_labels.tsv names sentences of theirs,
and of the fictional answers/, by a digest. They are model-labelled, each read with nothing around
it: 0 where a reader has to ask who or what is meant, or the sentence is garbled, and otherwise 1.
"""

import argparse
import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from oral_histories import load
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from term_model import as_transcript

from heardhere.analysis.language.clarity import clarity
from heardhere.analysis.language.fitted import SENSE_MODEL, SenseModel
from heardhere.analysis.language.sense import measures, wordings
from heardhere.analysis.language.words import Sentence
from heardhere.text.sentences import sentences
from heardhere.vectors.embeddings import quick_embed

HERE = Path(__file__).parent
LABELS = HERE / "sense_labels.tsv"
FEWEST = 5  # sentences that a wording must be in
WORDING, VECTOR = 0.5, 3.0  # scales: the smaller, the closer the weights are held to zero


def digest(sentence: str) -> str:
    return hashlib.sha256(sentence.encode()).hexdigest()[:10]


def labelled(folder: Path) -> Iterator[tuple[str, str, int]]:
    """The source, text and label of each sentence."""
    rows = [line.split("\t") for line in LABELS.read_text(encoding="utf-8").splitlines()[1:]]
    sources = {source for source, _, _ in rows}
    passages = [
        passage.text
        for history in load(folder)
        if history.id in sources
        for passage in as_transcript(history).passages
    ]
    for path in (HERE / "answers").glob("*.txt"):
        passages += [line.split(" | ", 2)[-1] for line in path.read_text("utf-8").splitlines()]
    texts = {digest(text): text for passage in passages for text in sentences(passage)}
    return ((source, texts[key], int(label)) for source, key, label in rows if key in texts)


def fit(sources: Sequence[str], texts: Sequence[str], labels: Sequence[int]) -> SenseModel:
    read = [Sentence(text) for text in texts]
    grammar = [clarity(sentence)[0] for sentence in read]
    seen = Counter(wording for sentence in read for wording in wordings(sentence))
    measured, worded = DictVectorizer(), DictVectorizer()
    parts = [
        measured.fit_transform(map(measures, read, grammar)),
        worded.fit_transform({w: WORDING for w in wordings(s) if seen[w] >= FEWEST} for s in read),
        VECTOR * quick_embed(texts),
    ]
    rows, model = sparse.hstack(parts, "csr"), LogisticRegression(C=0.12, max_iter=500)
    unseen = cross_val_predict(
        model, rows, labels, groups=sources, cv=GroupKFold(), method="decision_function"
    )
    print(f"{len(texts)} sentences. AUC on interviews left out of the fit:", end=" ")
    print(f"{roc_auc_score(labels, unseen):.2f}; by grammar, {roc_auc_score(labels, grammar):.2f}")
    ends = np.cumsum([part.shape[1] for part in parts[:2]])
    by_measure, by_wording, direction = np.split(model.fit(rows, labels).coef_[0], ends)
    return SenseModel(
        round(float(model.intercept_[0]), 3),
        dict(zip(measured.feature_names_, by_measure.round(3).tolist(), strict=True)),
        dict(zip(worded.feature_names_, (WORDING * by_wording).round(3).tolist(), strict=True)),
        (VECTOR * direction).round(3).tolist(),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    model = fit(*zip(*labelled(parser.parse_args().folder), strict=True))
    SENSE_MODEL.write_text(json.dumps(model._asdict()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
