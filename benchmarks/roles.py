"""How well speakers are told apart with no labels: python benchmarks/roles.py [ORAL_HISTORIES]

Each set is saved as text files without labels or formatting, and read by `heardhere check --json`.
The figure is balanced accuracy by word, so calling everything an answer scores 0.5. The model was
fitted on none of these.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
from difflib import SequenceMatcher
from pathlib import Path

import oral_histories

from heardhere.text.sentences import sentences

HERE = Path(__file__).parent
KEPT_BACK = 60  # the sample that training/speakers/fit.py leaves out
OPENING = 2500  # words of each oral history: about a long street interview

Talk = list[tuple[str, str]]  # role and paragraph


def as_typed(turns: tuple[tuple[str, str], ...], chance: random.Random) -> Talk:
    """Long turns in paragraphs, some short ones missed, and often no question marks."""
    marks = "" if chance.random() < 0.4 else "?"
    talk, length = [], 0
    for role, text in turns:
        if length < OPENING and (len(text) >= 40 or chance.random() > 0.3):
            length += len(text.split())
            left = sentences(text)
            while left:
                size = chance.randint(2, 7)
                talk.append((role, " ".join(left[:size]).replace("?", marks)))
                del left[:size]
    return talk


def invented(name: str = "unlabelled.txt") -> list[Talk]:
    blocks = (HERE / name).read_text(encoding="utf-8").strip().split("\n\n")[1:]
    roles = {"I": "interviewer", "R": "respondent"}
    return [[(roles[line[0]], line[2:]) for line in block.split("\n")] for block in blocks]


def cases() -> list[Talk]:
    expected = json.loads((HERE.parent / "tests/cases/expected.json").read_text(encoding="utf-8"))
    return [
        [(turn["role"], line) for turn in case["turns"] for line in turn["text"].split("\n")]
        for case in expected.values()
        if case["status"] == "interview"
    ]


def by_word(talk: Talk) -> tuple[list[str], list[bool]]:
    words = [
        (word, role == "respondent") for role, text in talk for word in re.findall(r"\w+", text)
    ]
    return [word for word, _ in words], [answer for _, answer in words]


def accuracy(talks: list[Talk], gap: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "corpus").mkdir()
        for number, talk in enumerate(talks):
            text = gap.join(p + "." * (gap == " " and p[-1].isalnum()) for _, p in talk)
            Path(folder, f"corpus/{number}.txt").write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "heardhere", "check", "--json"]
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    read: dict[str, Talk] = {}
    for file in json.loads(done.stdout)["files"]:
        read.setdefault(file["path"], []).extend((t["role"], t["text"]) for t in file["turns"])
    right, total = {True: 0, False: 0}, {True: 0, False: 0}
    for number, talk in enumerate(talks):
        (words, truth), (found, guess) = by_word(talk), by_word(read[f"{number}.txt"])
        blocks = SequenceMatcher(None, words, found, autojunk=False).get_matching_blocks()
        answers = {a + k for a, b, size in blocks for k in range(size) if guess[b + k]}
        for place, answer in enumerate(truth):
            total[answer] += 1
            right[answer] += answer == (place in answers)
    return sum(right[answer] / total[answer] for answer in total) / 2


def main() -> None:
    sets = {
        "invented conversations": invented(),
        "invented groups": invented("unlabelled_groups.txt"),
        "test transcripts": cases(),
    }
    if sys.argv[1:]:
        histories = oral_histories.load(Path(sys.argv[1]), KEPT_BACK)
        sets["oral histories"] = [as_typed(h.turns, random.Random(h.id)) for h in histories]
    for name, talks in sets.items():
        apart, run_on = (accuracy(talks, gap) for gap in ("\n\n", " "))
        print(f"{apart:.3f}  as one paragraph {run_on:.3f}  {len(talks)} {name}")


if __name__ == "__main__":
    main()
