"""Fits the coefficients in collection/summaries/weights.py, and prints them.

    PYTHONPATH=benchmarks python training/term_weights.py FOLDER

FOLDER holds the Oral Histories of the American South. The model learns which of a speaker's terms
the archivist's abstract uses. The interviews that benchmarks/summaries.py measures are left out.
"""

import argparse
import random
import tempfile
from pathlib import Path

import numpy as np
from oral_histories import load
from sklearn.linear_model import LogisticRegression
from summaries import catalogued, prepare, project_in, stems

from heardhere.analysis.language.study import study_language
from heardhere.collection.summaries.weights import COEFFICIENTS, contrasts, term_features
from heardhere.work.workers import Workers

FITTED_ON = 75
HELD_OUT = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    held_out = {history.id for history in load(folder, HELD_OUT)}
    others = [history for history in load(folder) if history.id not in held_out]
    histories = random.Random(1).sample(others, FITTED_ON)
    with tempfile.TemporaryDirectory() as scratch:
        project = project_in(Path(scratch))
        languages = study_language(prepare(histories, project), project, Workers())
    rows, used = [], []
    for history, language, contrast in zip(histories, languages, contrasts(languages), strict=True):
        features, wanted = term_features(language, contrast), catalogued(history)
        rows.append(np.column_stack([features[name] for name in COEFFICIENTS]))
        used += [set() < stems(lemma) <= wanted for lemma in language.terms.lemmas]
    model = LogisticRegression(solver="newton-cholesky").fit(np.vstack(rows), used)
    print("COEFFICIENTS =", dict(zip(COEFFICIENTS, model.coef_[0].round(2).tolist(), strict=True)))
    print("INTERCEPT =", model.intercept_[0].round(2))


if __name__ == "__main__":
    main()
