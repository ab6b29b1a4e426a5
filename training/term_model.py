"""Fits analysis/language/term_model.json: which of a speaker's terms an abstract will use.

    PYTHONPATH=benchmarks python training/term_model.py FOLDER

FOLDER holds the Oral Histories of the American South. The interviews that benchmarks/summaries.py
measures are left out. The model holds no text and no name: only a weight for each feature, one
direction among the word vectors, and a weight for some common words.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from oral_histories import OralHistory, load
from sklearn.linear_model import LogisticRegression

from heardhere.analysis.language.fitted import TERM_MODEL, TermModel
from heardhere.analysis.language.model import Language
from heardhere.analysis.language.study import study_language
from heardhere.analysis.language.words import look_up, tokens
from heardhere.collection.summaries.weights import term_features
from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.passages import cut_transcript
from heardhere.project.load import load_project
from heardhere.text.word_lists import word_set
from heardhere.transcript.model import Transcript, Turn
from heardhere.vectors.embeddings import quick_embed
from heardhere.work.workers import Workers
from summaries import MEASURED, catalogued, stems

FEWEST = 15  # interviews that a word must be said in to have a weight of its own
# A cataloguer's own words: to reward a speaker who happens to say them would help no reader.
CATALOGUING = word_set("describe discuss discussion explain include interview note offer reflect")
DOUBT = 3.0  # holds those weights closer to zero
SHRINK = 0.5  # scales the word vectors, so that their weights are held closer to zero


def as_transcript(history: OralHistory) -> RedactedTranscript:
    turns = tuple(Turn(role, text) for role, text in history.turns)
    cut = cut_transcript(Transcript(history.id, history.id, "interview", turns), key="")
    return RedactedTranscript(history.id, cut.exchanges)


def usual_spellings(transcript: RedactedTranscript) -> dict[str, str]:
    """An abstract that says "born" uses the lemma "bear"."""
    said = Counter(token for passage in transcript.passages for token in tokens(passage.text))
    return {look_up(token).lemma: token for token, _ in reversed(said.most_common())}


def fit(languages: Sequence[Language], used: Sequence[bool]) -> TermModel:
    """`used` has an entry for each term of each interview."""
    rows = np.vstack([_rows(language) for language in languages])
    found = LogisticRegression(solver="newton-cholesky").fit(rows, used)
    names, weights = list(term_features(languages[0])), found.coef_[0].astype(float)
    # One Newton step gives each word a weight of its own, for what the rest leaves unexplained.
    chances = found.predict_proba(rows)[:, 1]
    lemmas, which = np.unique(
        [t for one in languages for t in one.terms.lemmas], return_inverse=True
    )
    own = np.bincount(which, used - chances) / (np.bincount(which, chances * (1 - chances)) + DOUBT)
    interviews = np.bincount(which)
    as_name = np.bincount(which, rows[:, names.index("name")]) / interviews
    kept = (interviews >= FEWEST) & (as_name < 0.5) & (np.abs(own) >= 0.1)
    kept &= ~np.isin(lemmas, sorted(CATALOGUING))
    return TermModel(
        round(float(found.intercept_[0]), 3),
        dict(zip(names, weights[: len(names)].round(3).tolist(), strict=True)),
        (SHRINK * weights[len(names) :]).round(3).tolist(),
        dict(zip(lemmas[kept].tolist(), own[kept].round(2).tolist(), strict=True)),
    )


def _rows(language: Language) -> np.ndarray:
    vectors = SHRINK * quick_embed(language.terms.lemmas)
    return np.column_stack([*term_features(language).values(), vectors]).astype("f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    held_out = {history.id for history in load(folder, MEASURED)}
    project, languages, used = load_project(folder), [], []
    for history in load(folder):
        transcript = as_transcript(history)
        if history.id in held_out or not transcript.passages:
            continue
        [language] = study_language([transcript], project, Workers())
        languages.append(language)
        wanted, spellings = catalogued(history), usual_spellings(transcript)
        used += [set() < stems(spellings.get(t, t)) <= wanted for t in language.terms.lemmas]
    TERM_MODEL.write_text(json.dumps(fit(languages, used)._asdict()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
