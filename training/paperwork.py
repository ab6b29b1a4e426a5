"""Fits the weights that tell a line of paperwork from what a resident says.

python training/paperwork.py ORAL_HISTORIES
"""

import sys
from pathlib import Path

import numpy as np
from labelled import oral_histories, read_sections, read_towns
from sklearn.linear_model import LogisticRegression

from heardhere.text.sentences import sentences
from heardhere.transcript.office_talk import WEIGHTS, features


def main(folder: Path) -> None:
    lines = [(t, kind) for line, kind in read_sections("paperwork.txt") for t in line.split(" | ")]
    papers = [text for text, kind in lines if kind != "resident"]
    alike = [text for text, kind in lines if kind == "resident"]
    answers = read_towns("train")
    said = {answer.text for answer in answers} | {answer.question for answer in answers}
    said |= {sentences(answer.text)[-1] for answer in answers}  # papers' lines are short
    measured = {history.id for history in oral_histories.load(folder, 60)}
    histories = [history for history in oral_histories.load(folder) if history.id not in measured]
    said |= {text[:600] for history in histories for _, text in history.turns[10:200:16]}
    texts = [*papers, *alike * 6, *sorted(said - {""})]
    model = LogisticRegression(C=4, class_weight={True: 8, False: 1}, max_iter=1000)
    model.fit(features(texts), np.arange(len(texts)) < len(papers))
    np.save(WEIGHTS, np.append(model.coef_[0], model.intercept_).astype(np.float16))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
