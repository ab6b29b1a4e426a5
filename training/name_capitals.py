"""Fits the weights that put capitals back into speech that was typed without them.

    PYTHONPATH=benchmarks python training/name_capitals.py FOLDER-OF-ORAL-HISTORIES

Nobody labels anything: the typists' own capitals are the answers. Only everyday words that many
interviews use get a weight, so the result holds no names.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from oral_histories import load
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from heardhere.privacy.names.capitals import AS_A_WORD, WEIGHTS, examples, may_be_either
from heardhere.privacy.names.lexicon import DATA, all_words, cue, look_up
from heardhere.privacy.names.line import Line

INTERVIEWS = 260
LEAST_INTERVIEWS = 4
MOST_REPEATS = 6  # of one word in one interview
SWAPPED = 0.5  # of first names, for one that is also a word
SWAPPED_WORDS = 0.012  # of everyday words, likewise
UNPUNCTUATED = 0.3  # of lines
PLAIN_SHARE = 0.3  # of everyday words in lower case, which are most of the text


def is_everyday(line: Line, n: int) -> bool:
    word, typed = line.word(n), line.typed[n]
    return word.ordinary and typed.isalpha() and typed.islower() and 5 <= word.lower <= 10


def labelled(
    line: Line, chance: random.Random, swaps: list[str]
) -> Iterator[tuple[str, list[str], bool, float]]:
    """Each word, its features, whether it had a capital, and how many words it stands for.

    Oral histories have few people called Dot or Chip, and few dots and chips, so those words take
    the place of some other names, and of some other words.
    """
    typed = list(line.typed)
    for n in range(len(line)):
        word = line.word(n)
        person = word.given and word.first >= 9 > word.town and not word.ordinary
        alone = not line.capital(n - 1) and not line.capital(n + 1)
        if person and line.capital(n) and chance.random() < (SWAPPED if alone else SWAPPED / 8):
            typed[n] = chance.choice(swaps) + "'s" * line.possessive(n)
        elif is_everyday(line, n) and chance.random() < SWAPPED_WORDS:
            typed[n] = chance.choice(swaps)
    bare = chance.random() < UNPUNCTUATED
    gaps = [" " if bare else line.gap(n) for n in range(len(line) + 1)]
    for n, features in examples(typed, gaps):
        word, capital = line.word(n), line.capital(n)
        if line.opens(n) and (word.ordinary or word.listed):  # its capital says nothing
            if word.first >= 7 and line.after(n) not in cue("grammar"):
                continue
            capital = False
        plain = word.ordinary and not capital and not may_be_either(look_up(typed[n]))
        if not plain or chance.random() < PLAIN_SHARE:
            yield typed[n].lower(), features, capital, 1 / PLAIN_SHARE if plain else 1.0


def main(folder: Path) -> None:
    chance = random.Random(0)
    either = [word for word in all_words() if may_be_either(word) and word.first >= word.lower - 2]
    swaps = [word.key for word in either for _ in range(2 ** max(word.first - 7, 0))]
    rows, answers, shares, interviews = [], [], [], Counter[str]()
    for history in load(folder, INTERVIEWS, seed=1):
        repeats, used = Counter[tuple[str, bool]](), set()
        for line in (Line(text) for _, text in history.turns if not text.islower()):
            for key, features, capital, share in labelled(line, chance, swaps):
                repeats[key, capital] += 1
                if repeats[key, capital] <= MOST_REPEATS or not capital:
                    rows.append([sys.intern(feature) for feature in features])
                    answers.append(capital)
                    shares.append(share)
                    used.update(f for f in rows[-1] if not (capital and f.startswith(AS_A_WORD)))
        interviews.update(used)
    vectorizer = DictVectorizer()
    table = vectorizer.fit_transform(
        {feature: 1 for feature in row if interviews[feature] >= LEAST_INTERVIEWS} for row in rows
    )
    table.indices, table.indptr = table.indices.astype("int32"), table.indptr.astype("int32")
    model = LogisticRegression(
        C=0.3, l1_ratio=1, solver="liblinear", fit_intercept=False, tol=1e-3, random_state=0
    )
    model.fit(table, answers, shares)
    weights = zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    # A word's own weight may only count against a capital, so that no name is learnt.
    lines = [
        f"{feature}\t{weight:.2f}\n"
        for feature, weight in weights
        if weight <= -0.05 or (weight >= 0.05 and not feature.startswith(AS_A_WORD))
    ]
    (DATA / WEIGHTS).write_text("".join(lines), encoding="utf-8")
    print(f"{len(rows)} examples, {sum(answers)} with capitals; {len(lines)} weights")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
