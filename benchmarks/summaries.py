"""Compares the summary methods on the same oral histories, against their archivists' abstracts.

python benchmarks/summaries.py FOLDER [-n 60] [--seed 0]
"""

import argparse
import re
import tempfile
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import mean

from lunr.stemmer import PorterStemmer
from oral_histories import OralHistory, load
from spacy.lang.en.stop_words import STOP_WORDS

from heardhere.analysis.analyse import Analysis
from heardhere.analysis.language.clarity import stands_alone
from heardhere.analysis.language.study import study_language
from heardhere.analysis.meaning.classify import classify
from heardhere.collection.summaries.classic import RANKINGS
from heardhere.collection.summaries.describe import describe
from heardhere.intake import take_in
from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.protect import protect
from heardhere.project.load import Project, load_project
from heardhere.work.workers import Workers

WORDS = 200
MEASURED = 60  # with seed 0, these are interviews that no weight was fitted on

_stem = cache(PorterStemmer().stem)


def stems(text: str) -> set[str]:
    words = re.findall(r"[^\W_]{3,}", text.lower())
    return {_stem(word) for word in words if word not in STOP_WORDS}


def catalogued(history: OralHistory) -> set[str]:
    return stems(f"{history.title} {history.abstract}")


def project_in(folder: Path, method: str = "default") -> Project:
    settings = f'[privacy]\nnames = "keep"\n[summary]\nwords = {WORDS}\nmethod = "{method}"\n'
    (folder / "heardhere.toml").write_text(settings, encoding="utf-8")
    return load_project(folder)


def prepare(
    histories: Sequence[OralHistory], project: Project
) -> tuple[Sequence[RedactedTranscript], list[set[str]]]:
    """The interviews as a build hands them to the analysis, and the terms of their abstracts."""
    wanted = {history.save(project.corpus).name: catalogued(history) for history in histories}
    intake = take_in(project, Workers())
    paths = {transcript.id: transcript.path for transcript in intake.transcripts}
    interviews = protect(intake, project, Workers()).interviews
    return interviews, [wanted[paths[interview.id]] for interview in interviews]


def recall(summaries: Sequence[str], wanted: Sequence[set[str]]) -> float:
    pairs = zip(summaries, wanted, strict=True)
    return mean(len(stems(summary) & terms) / len(terms) for summary, terms in pairs)


def compare(histories: Sequence[OralHistory], folder: Path) -> None:
    project, workers = project_in(folder), Workers()
    transcripts, wanted = prepare(histories, project)
    meanings = classify(transcripts, project, workers)
    spoken = [" ".join(passage.text for passage in t.passages).split() for t in transcripts]
    millions = sum(len(text.split()) for history in histories for _, text in history.turns) / 1e6
    study_language(transcripts[:1], project, workers)  # loads the models before anything is timed
    print(f"{len(transcripts)} interviews, {millions:.2f} million words\n")
    print("| Method | Recall | Words a sentence | Clear | CPU s, first build | CPU s, rebuild |")
    print("| --- | --- | --- | --- | --- | --- |")
    studies = {}
    for method in ("default", *RANKINGS):
        project, whole = project_in(folder, method), method == "textrank"
        if whole not in studies:  # the other methods share one analysis
            start = time.process_time()
            languages = study_language(transcripts, project, workers)
            studies[whole] = list(map(Analysis, languages, meanings)), time.process_time() - start
        analyses, studying = studies[whole]
        start = time.process_time()
        described = describe(transcripts, analyses, project)
        choosing = time.process_time() - start
        quotes = [quote for one in described for quote in one.summary]
        summaries = [" ".join(quote.text for quote in one.summary) for one in described]
        print(
            f"| `{method}` | {recall(summaries, wanted):.3f} "
            f"| {mean(len(quote.text.split()) for quote in quotes):.0f} "
            f"| {mean(stands_alone(quote.text) for quote in quotes):.0%} "
            f"| {(studying + choosing) / millions:.1f} | {choosing / millions:.2f} |"
        )
        if method == "default":
            keywords = [one.keywords[:10] for one in described]
    openings = [" ".join(words[:WORDS]) for words in spoken]
    print(f"| the first {WORDS} words | {recall(openings, wanted):.3f} | | | | |")
    hits = [
        sum(set() < stems(keyword) <= terms for keyword in ten) / 10
        for ten, terms in zip(keywords, wanted, strict=True)
    ]
    phrases = mean(" " in keyword for ten in keywords for keyword in ten)
    print(f"\nOf the first ten keywords, {mean(hits):.0%} are in the abstract", end=" ")
    print(f"and {phrases:.0%} have several words.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-n", type=int, default=MEASURED, help="how many interviews")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare(load(given.folder, given.n, seed=given.seed), Path(folder))


if __name__ == "__main__":
    main()
