"""Measures how many name words are hidden and how many place names are kept.

    python benchmarks/names.py [-v] [--lower] [MARKED-FILE...]

The files in benchmarks/names/ show the markup. With -v, every mistake is printed. With
--lower, the speech loses all its capitals first.
"""

import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from heardhere.privacy.passages import cut_transcripts
from heardhere.privacy.redaction import redact_all
from heardhere.project.load import load_project
from heardhere.transcript.model import Transcript, Turn
from heardhere.work.workers import Workers

MARKED = re.compile(r"\{([^}]*)\}|<([^>]*)>|([^\s{<]+)")
MARKS = re.compile(r"[{}<>]")
ROLES = {"H": "note", "Q": "interviewer", "A": "respondent"}


def read(path: Path, *, lower: bool) -> dict[str, list[tuple[str, str]]]:
    files: dict[str, list[tuple[str, str]]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("= "):
            turns = files[line[2:]] = []
        elif line[:1] in ROLES:
            turns.append(
                (ROLES[line[0]], line[2:].lower() if lower and line[0] != "H" else line[2:])
            )
    return files


def measure(path: Path, *, verbose: bool, lower: bool) -> str:
    files, workers = read(path, lower=lower), Workers()
    transcripts = [
        Transcript(
            f"{name}.docx",
            name,
            "interview",
            tuple(Turn(role, MARKS.sub("", text), header=role == "note") for role, text in turns),
        )
        for name, turns in files.items()
    ]
    with tempfile.TemporaryDirectory() as empty:
        cuts = cut_transcripts(transcripts, "", workers)
        redaction = redact_all(cuts, transcripts, load_project(Path(empty)), workers)
    right, total = Counter[str](), Counter[str]()
    for record in redaction.records:
        hidden = [[False] * len(text) for text in record.texts]
        for text, start, end, _ in record.outcome.edits:
            hidden[text][start:end] = [True] * (end - start)
        gone = [
            flag
            for text, flags in zip(record.texts, hidden, strict=True)
            for character, flag in zip(text, flags, strict=True)
            if not character.isspace()
        ]
        spoken = " ".join(text for role, text in files[record.cut.id] if role != "note")
        at = 0
        for match in MARKED.finditer(spoken):
            kind = ("name words hidden", "places kept", "other words kept")[match.lastindex - 1]
            for item in match[1].split() if match[1] else ["".join(match[match.lastindex].split())]:
                good = gone[at] if match[1] else not any(gone[at : at + len(item)])
                right[kind], total[kind], at = right[kind] + good, total[kind] + 1, at + len(item)
                if verbose and not good:
                    print(f"  {item}: …{spoken[max(0, match.start() - 30) : match.end() + 30]}…")
    shares = (f"{right[k]} of {n} {k} ({right[k] / n:.1%})" for k, n in sorted(total.items()))
    return f"{path.name}: {', '.join(shares)}; {len(redaction.doubts)} of {len(files)} with doubts"


if __name__ == "__main__":
    given = [Path(argument) for argument in sys.argv[1:] if not argument.startswith("-")]
    for marked in given or sorted(Path(__file__).with_suffix("").glob("*.txt")):
        print(measure(marked, verbose="-v" in sys.argv, lower="--lower" in sys.argv))
