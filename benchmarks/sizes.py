"""Times every command, export and kind of page, on towns of several sizes.

python benchmarks/sizes.py ORAL-HISTORIES [--sizes 10 700 7000] [--words 200] [--docx]

The interviews are made by recombining sentences, so that none is a copy or a cache hit.
"""

import argparse
import gzip
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import docx
import oral_histories
from measure import HEARDHERE, measure
from playwright.sync_api import Page, sync_playwright

from heardhere.text.sentences import sentences

SHARED_QUESTIONS = (
    "How did you come to live here?",
    "What do you love about this place?",
    "What worries you about the town?",
    "What would you change?",
)
FORMATS = ("md", "csv", "json", "docx")


def write_corpus(source: Path, corpus: Path, size: int, words: int, *, word: bool) -> None:
    histories = oral_histories.load(source)
    said = [
        [s for role, text in history.turns if role == "respondent" for s in sentences(text)]
        for history in histories
    ]
    said = [sentences_said for sentences_said in said if sentences_said]
    asked = [text for h in histories for role, text in h.turns if role == "interviewer"]
    asked = [question for question in asked if question.endswith("?") and len(question) < 200]
    chance = random.Random(size)
    corpus.mkdir()
    for number in range(size):
        sources, lines, length = chance.sample(said, 3), [histories[0].terms_of_use], 0
        questions = list(SHARED_QUESTIONS)
        while length < words:
            answer = " ".join(chance.choices(chance.choice(sources), k=chance.randint(1, 8)))
            question = questions.pop(0) if questions else chance.choice(asked)
            lines += [f"Interviewer: {question}", f"Respondent: {answer}"]
            length += len(answer.split())
        if word:
            save_as_word(lines, corpus / f"{number:05}.docx")
        else:
            (corpus / f"{number:05}.txt").write_text("\n\n".join(lines), encoding="utf-8")


def save_as_word(lines: list[str], path: Path) -> None:
    """With each label in bold, and each sentence in a run of its own, as editing leaves them."""
    document = docx.Document()
    for line in lines:
        label, colon, text = line.partition(":")
        paragraph = document.add_paragraph()
        paragraph.add_run(label + colon).bold = True
        for sentence in sentences(text):
            paragraph.add_run(f" {sentence}")
    document.save(str(path))


def time_commands(project: Path) -> None:
    def show(name: str, *arguments: str) -> None:
        exits = (0, 1) if arguments[0] == "check" else (0,)
        print(f"  {name:28}{measure([*HEARDHERE, *arguments], project, exits=exits)}", flush=True)

    last = max((project / "corpus").iterdir())
    last.rename(project / "later")
    show("--help", "--help")
    show("check --json, cold", "check", "--json", "--cache", "check-cache")
    show("check --json, again", "check", "--json", "--cache", "check-cache")
    show("build, cold", "build")
    show("build, no change", "build")
    (project / "later").rename(last)
    show("build, one more", "build")
    time_serve(project)
    show("check, after a build", "check")
    for kind in FORMATS:
        show(
            f"search --format {kind}", "search", "school", "--format", kind, "-o", f"report.{kind}"
        )
    show("draft", "draft")
    show("withdraw", "withdraw", last.name)
    show("publish, locked", "publish", "--to", "published")
    show("init", "init")


def time_serve(project: Path) -> None:
    began, command = time.perf_counter(), [*HEARDHERE, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=project, stderr=subprocess.PIPE, text=True) as server:
        next(line for line in server.stderr or () if "http://" in line)
        print(f"  {'serve, until it is ready':28}{time.perf_counter() - began:7.1f} s", flush=True)
        server.terminate()


def time_pages(site: Path, page: Page) -> None:
    files = [path for path in site.rglob("*") if path.is_file()]
    print(f"  site: {len(files):,} files, {sum(p.stat().st_size for p in files) / 1e6:.0f} MB")
    largest: dict[tuple[str, int], Path] = {}
    for path in sorted(site.rglob("*.html"), key=lambda path: path.stat().st_size):
        parts = path.relative_to(site).parts
        largest[parts[0], len(parts)] = path
    for path in sorted(largest.values()):
        began = time.perf_counter()
        searching = path == site / "search/index.html"
        page.goto(path.as_uri() + ("?q=school" if searching else ""))
        page.wait_for_selector("[data-result]" if searching else "h1", state="attached")
        seconds, size = time.perf_counter() - began, len(gzip.compress(path.read_bytes()))
        name = path.relative_to(site).as_posix()
        print(f"  {name[:48]:48}{seconds:6.2f} s {size / 1000:6.0f} kB compressed", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 700, 7000])
    parser.add_argument("--words", type=int, default=200, help="in each interview's answers")
    parser.add_argument("--docx", action="store_true", help="save them as Word files")
    arguments = parser.parse_args()
    for size in arguments.sizes:
        print(f"{size:,} interviews")
        with tempfile.TemporaryDirectory() as folder:
            corpus = Path(folder, "corpus")
            write_corpus(arguments.folder, corpus, size, arguments.words, word=arguments.docx)
            time_commands(Path(folder))
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                time_pages(Path(folder, "site"), browser.new_page())


if __name__ == "__main__":
    main()
