"""Lists the topics of the oral histories, and measures their related interviews and the cost.

python benchmarks/explore.py FOLDER
"""

import argparse
import tempfile
import time
from itertools import combinations
from pathlib import Path
from statistics import mean

import oral_histories

from heardhere.analysis.analyse import analyse
from heardhere.collection.collect import Collection, summarise
from heardhere.collection.decisions.findings import findings_in, read_sentences
from heardhere.collection.explore.discoveries import discover
from heardhere.intake import take_in
from heardhere.privacy.protect import protect
from heardhere.project.load import load_project
from heardhere.publish.pages.explore import explore_pages
from heardhere.publish.renderer import renderer_for
from heardhere.work.workers import Workers

FIRST = 3  # related interviews that are judged; a missing one counts as wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, help="use a sample of this many interviews")
    given = parser.parse_args()
    histories = oral_histories.load(given.folder, given.count)
    with tempfile.TemporaryDirectory() as name:
        root, workers = Path(name), Workers()
        by_file = {history.save(root / "corpus").name: history.subjects for history in histories}
        (root / "heardhere.toml").touch()
        project = load_project(root / "heardhere.toml")
        intake = take_in(project, workers)
        transcripts = protect(intake, project, workers).interviews
        analyses = analyse(transcripts, project, workers)
        interviews = summarise(transcripts, analyses, project)
        said = read_sentences(interviews, analyses, project, workers)
        findings = findings_in(said, project, workers)
        collection = Collection(interviews, findings, discover(said, findings, project, workers))

        start = time.process_time()
        found = discover(said, findings, project, workers)
        renderer = renderer_for(project, total=len(transcripts))
        pages = list(explore_pages(renderer, collection))
        seconds = time.process_time() - start

    for topic in found.topics:
        theme = topic.theme.id if topic.theme else "not covered"
        print(f"{len(topic.heard):4}  {theme:12} {', '.join(topic.words)}")
    subjects = {t.id: by_file[t.path] for t in intake.transcripts if t.id in found.related}
    right = sum(
        bool(subjects[interview] & subjects[other.interview])
        for interview, others in found.related.items()
        for other in others[:FIRST]
    )
    chance = mean(bool(first & second) for first, second in combinations(subjects.values(), 2))
    print(f"Related interviews that share a subject: {right / FIRST / len(subjects):.1%}")
    print(f"Random pairs that do: {chance:.1%}")
    print(f"Same on a second run: {found == collection.discoveries}")
    print(f"{len(pages)} pages in {seconds:.1f} CPU seconds, without importing scikit-learn")


if __name__ == "__main__":
    main()
