"""A cold build beside the stock spaCy + pytextrank + lunr loop, then two rebuilds.

python benchmarks/speed.py ORAL-HISTORIES [-n 150] [--no-stock]
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

import oral_histories
from measure import HEARDHERE, measure


def stock_loop(corpus: Path) -> None:
    """The three libraries as their own introductions use them, on the answers alone."""
    os.environ["GIT_PYTHON_REFRESH"] = "quiet"
    import docx
    import pytextrank  # noqa: F401
    import spacy
    from lunr import lunr

    from heardhere.resources import SPACY_MODEL

    nlp = spacy.load(SPACY_MODEL)
    nlp.add_pipe("textrank")
    entries, briefs = [], {}
    for path in sorted(corpus.iterdir()):
        labelled = (p.text.partition(": ") for p in docx.Document(str(path)).paragraphs)
        answers = [text for label, _, text in labelled if label == "Respondent"]
        doc = nlp("\n".join(answers))
        summary = [sentence.text for sentence in doc._.textrank.summary(limit_sentences=10)]
        briefs[path.name] = summary, [phrase.text for phrase in doc._.phrases[:10]]
        entries += [{"id": f"{path.stem}/{n}", "text": text} for n, text in enumerate(answers)]
    json.dump([briefs, lunr("id", ["text"], entries).serialize()], sys.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-n", type=int, default=150, help="how many interviews")
    parser.add_argument("--no-stock", action="store_true", help="skip the slow comparison")
    parser.add_argument("--only-stock", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.only_stock:
        stock_loop(arguments.folder)
        return
    *histories, extra = oral_histories.load(arguments.folder, arguments.n + 1)
    words = sum(len(text.split()) for history in histories for _, text in history.turns)
    print(f"{len(histories)} interviews, {words:,} words")
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        for history in histories:
            history.save(project / "corpus")
        cold = measure([*HEARDHERE, "build"], project)
        print(f"cold build     {cold}")
        if not arguments.no_stock:
            stock = measure([sys.executable, __file__, "--only-stock", "corpus"], project)
            faster, leaner = stock.seconds / cold.seconds, stock.cpu_seconds / cold.cpu_seconds
            print(f"stock loop     {stock}   {faster:.1f}x the time, {leaner:.1f}x the CPU")
        for name in ("no change", "one more"):
            cost = measure([*HEARDHERE, "build"], project)
            print(f"{name:14} {cost}   {cost.seconds / cold.seconds:.1%} of the cold time")
            extra.save(project / "corpus")


if __name__ == "__main__":
    main()
