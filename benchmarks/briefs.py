"""Scores the demo's theme briefs against stored judgements.

python benchmarks/briefs.py SITE

The questions in council_questions.txt and the judgements in brief_judgements.csv are a model's.
A sentence that has not been judged counts as off its theme, and is printed so that it can be.
"""

import argparse
import csv
from pathlib import Path

import lxml.html

HERE = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    pages = sorted(parser.parse_args().site.glob("themes/*/index.html"))
    said = [
        (page.parent.name, quote.text)
        for page in pages
        for quote in lxml.html.parse(page).xpath("//*[@id='brief']//q")
    ]
    judged: dict[tuple[str, str], list[str]] = {}
    with (HERE / "brief_judgements.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            judged.setdefault((row["verdict"], row["subject"]), []).append(row["words"])

    def is_judged(verdict: str, subject: str, text: str) -> bool:
        return any(words in text for words in judged.get((verdict, subject), ()))

    on_theme = 0
    for theme, text in said:
        if is_judged("on", theme, text):
            on_theme += 1
        else:
            print("off theme" if is_judged("off", theme, text) else "not judged", theme, text)
    lines = (HERE / "council_questions.txt").read_text(encoding="utf-8").splitlines()
    questions, answered = [line for line in lines if not line.startswith("#")], 0
    for question in questions:
        if any(is_judged("answers", question, text) for _, text in said):
            answered += 1
        else:
            print("not answered", question)
    print(f"Questions answered: {answered} of {len(questions)} ({answered / len(questions):.0%})")
    print(f"Sentences on their theme: {on_theme} of {len(said)} ({on_theme / len(said):.1%})")


if __name__ == "__main__":
    main()
