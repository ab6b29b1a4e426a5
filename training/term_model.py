"""Fits analysis/language/term_model.json: which of a speaker's terms an abstract will use.

    PYTHONPATH=benchmarks python training/term_model.py FOLDER

FOLDER holds the Oral Histories of the American South. The interviews that benchmarks/summaries.py
measures are left out. The model holds no word: only a weight for each feature and one direction
among the word vectors.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

import numpy as np
from oral_histories import OralHistory, load
from sklearn.linear_model import LogisticRegression

from heardhere.analysis.embeddings import quick_embed
from heardhere.analysis.language.fitted import TERM_MODEL, TermModel
from heardhere.analysis.language.study import study_language
from heardhere.analysis.language.words import look_up, tokens
from heardhere.collection.summaries.weights import term_features
from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.passages import cut_transcript
from heardhere.project.load import load_project
from heardhere.transcript.model import Transcript, Turn
from heardhere.work.workers import Workers
from summaries import MEASURED, catalogued, stems

FITTED_ON = 200
SHRINK = 0.5  # scales the word vectors, so that their weights are held closer to zero


def as_transcript(history: OralHistory) -> RedactedTranscript:
    turns = tuple(Turn(role, text) for role, text in history.turns)
    cut = cut_transcript(Transcript(history.id, history.id, "interview", turns), key="")
    return RedactedTranscript(history.id, cut.exchanges)


def usual_spellings(transcript: RedactedTranscript) -> dict[str, str]:
    """An abstract that says "born" uses the lemma "bear"."""
    said = Counter(token for passage in transcript.passages for token in tokens(passage.text))
    return {look_up(token).lemma: token for token, _ in reversed(said.most_common())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    held_out = {history.id for history in load(folder, MEASURED)}
    others = [history for history in load(folder) if history.id not in held_out]
    project, rows, used = load_project(folder), [], []
    for history in random.Random(1).sample(others, FITTED_ON):
        transcript = as_transcript(history)
        if not transcript.passages:
            continue
        [language] = study_language([transcript], project, Workers())
        features, lemmas = term_features(language), language.terms.lemmas
        rows.append(np.column_stack([*features.values(), SHRINK * quick_embed(lemmas)]).astype("f"))
        wanted, spellings = catalogued(history), usual_spellings(transcript)
        used += [set() < stems(spellings.get(lemma, lemma)) <= wanted for lemma in lemmas]
    fit = LogisticRegression(solver="newton-cholesky").fit(np.vstack(rows), used)
    weights = fit.coef_[0].astype(float)
    model = TermModel(
        round(float(fit.intercept_[0]), 3),
        dict(zip(features, weights[: len(features)].round(3).tolist(), strict=True)),
        (SHRINK * weights[len(features) :]).round(3).tolist(),
    )
    TERM_MODEL.write_text(json.dumps(model._asdict()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
