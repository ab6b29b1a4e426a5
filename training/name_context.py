"""Fits the weights of the words that stand around people's names and around places.

    PYTHONPATH=benchmarks python training/name_context.py FOLDER-OF-ORAL-HISTORIES

Nobody labels anything: the examples are names that the general lists leave in no doubt. Only
everyday words that many interviews use get a weight, so the result holds no names.
"""

import sys
from collections import Counter
from pathlib import Path

from oral_histories import load
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from heardhere.privacy.names.context import WEIGHTS, features
from heardhere.privacy.names.lexicon import DATA, cue
from heardhere.privacy.names.line import Line
from heardhere.privacy.names.mentions import names_in

INTERVIEWS = 260
LEAST_INTERVIEWS = 8
MOST_REPEATS = 8  # of one name in one interview


def is_person(line: Line, first: int, last: int, sign: str) -> bool | None:
    """None where the lists leave room for doubt."""
    word = line.word(first)
    if not line.capital(first) or sign in ("title", "either", "date") or word.key in cue("months"):
        return None
    if sign == "place":
        return False
    if first < last:
        return True if word.given and line.word(last).last and not word.ordinary else None
    if word.ordinary:
        return None
    if word.given and word.first >= 8 and word.town < 9:
        return True
    return False if word.town >= 10 and word.town >= max(word.first, word.last) + 2 else None


def main(folder: Path) -> None:
    rows, answers, interviews = [], [], Counter[str]()
    for history in load(folder, INTERVIEWS, seed=1):
        repeats, used = Counter[str](), set()
        for line in (Line(text) for _, text in history.turns):
            for first, last, sign in names_in(line):
                answer = is_person(line, first, last, sign)
                repeats[line.key(first)] += 1
                if answer is not None and repeats[line.key(first)] <= MOST_REPEATS:
                    rows.append(features(line, first, last))
                    answers.append(answer)
                    used.update(rows[-1])
        interviews.update(used)
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(
        {feature: 1 for feature in row if interviews[feature] >= LEAST_INTERVIEWS} for row in rows
    )
    model = LogisticRegression(C=0.4, class_weight="balanced", fit_intercept=False, max_iter=300)
    model.fit(table, answers)
    weights = zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    lines = [f"{feature}\t{weight:.2f}\n" for feature, weight in weights if abs(weight) >= 0.12]
    (DATA / WEIGHTS).write_text("".join(lines), encoding="utf-8")
    print(f"{len(rows)} examples, {sum(answers)} of people; {len(lines)} weights")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
