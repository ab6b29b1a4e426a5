"""Fits the two relevance models, and prints how they do on examples that were held out.

python training/relevance.py
"""

from itertools import cycle

import numpy as np
from fitting import as_linear, matrix
from labelled import read_sections, read_towns
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict

from heardhere.analysis.language.words import content_lemmas
from heardhere.collection.explore.relevance import DOUBT, SURE, subject_features, wording_features
from heardhere.vectors.embeddings import quick_embed


def main() -> None:
    examples = [
        (*map(str.strip, line.split("|")), label == "off topic")
        for line, label in read_sections("relevance.txt")
    ]
    # An answer with no theme and no stance may be either, so it is not used.
    towns = [a for a in read_towns("train") if a.themes or a.stance != "none"]
    examples += [(answer.question, answer.text, False) for answer in towns]
    # People often raise a real subject just as the interviewer is saying goodbye.
    asides = cycle(question for question, _, off in list(examples) if off)
    examples += [(next(asides), answer.text, False) for answer in towns[::4]]
    off = np.array([label for _, _, label in examples])
    texts = [text for _, text, _ in examples]
    subject = subject_features(
        quick_embed([" ".join(content_lemmas(text)) for text in texts]),
        np.array([len(text.split()) for text in texts]),
    )
    wording = wording_features([(question, text) for question, text, _ in examples])
    for name, features, weight, limit in (
        ("relevance_glance", subject, 3, DOUBT),
        ("relevance", subject + wording, 8, SURE),
    ):
        model = LogisticRegression(C=8, class_weight={True: weight, False: 1}, max_iter=1000)
        folds = StratifiedGroupKFold(5, shuffle=True, random_state=0)
        odds = cross_val_predict(
            model, matrix(features), off, groups=texts, cv=folds, method="decision_function"
        )
        print(
            f"{name}: flagged {(odds[off] >= limit).sum()} of {off.sum()} off topic, "
            f"and {(odds[~off] >= limit).sum()} of {(~off).sum()} on topic"
        )
        as_linear(model.fit(matrix(features), off)).save(name, deep=False)


if __name__ == "__main__":
    main()
