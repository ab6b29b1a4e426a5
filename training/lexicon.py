"""Fits analysis/language/lexicon.tsv: each common word's usual kind, lemma, rate and topicality.

    PYTHONPATH=benchmarks python training/lexicon.py FOLDER

FOLDER holds the Oral Histories of the American South. Only ordinary lower-case words that many
speakers use are kept, so the table holds no names and no running text.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from oral_histories import load

from heardhere.analysis.language.tagging import tag
from heardhere.analysis.language.words import LEXICON, kind_of_tag, tokens
from heardhere.text.pipeline import load_pipeline
from heardhere.text.sentences import sentences

FEWEST_INTERVIEWS = 4
HEADER = """\
# lemma, uses in a million words, topicality, then each spelling after the letter of its usual kind.
# Made by training/lexicon.py from Oral Histories of the American South (Southern Oral History
# Program; the University Library, University of North Carolina at Chapel Hill).
"""
PARTS = {"N": "NOUN", "S": "NOUN", "V": "VERB", "G": "VERB", "A": "ADJ"}

Interview = list[list[str]]  # the tokens of each sentence


def ordinary_words(interviews: list[Interview]) -> dict[str, int]:
    """How often each is typed in lower case. Words that mostly have a capital may be names."""
    lower, capital, speakers = Counter[str](), Counter[str](), Counter[str]()
    for interview in interviews:
        inside = [token for sentence in interview for token in sentence[1:]]
        small = [token for token in inside if token.islower() and not token[0].isdigit()]
        lower.update(small)
        speakers.update(set(small))
        capital.update(token.lower() for token in inside if token.istitle())
    return {"i": capital["i"]} | {
        word: count
        for word, count in lower.items()
        if speakers[word] >= FEWEST_INTERVIEWS and (count >= 30 or count > capital[word] / 3)
    }


def usual_tags(interviews: list[Interview], words: dict[str, int]) -> dict[str, str]:
    """Tags just enough sentences to see each word a few times, and common words more often."""
    wanted = {word: 5 if count < 100 else 25 for word, count in words.items()}
    everything = [sentence for interview in interviews for sentence in interview]
    sample = []
    for number in np.random.default_rng(0).permutation(len(everything)):
        sentence = everything[number]
        if needed := [token for token in sentence if wanted.get(token, 0) > 0]:
            sample.append(sentence[:60])
            for token in needed:
                wanted[token] -= 1
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for start in range(0, len(sample), 100):
        batch = sample[start : start + 100]
        for sentence, tags in zip(batch, tag(batch, ""), strict=True):
            for token, found in zip(sentence, tags, strict=True):
                if token in words:
                    seen[token][found.replace("NNP", "NN")] += 1
    return {"i": "PRP"} | {word: _commonest(tags) for word, tags in seen.items()}


def _commonest(tags: Counter[str]) -> str:
    kinds = Counter(map(kind_of_tag, tags.elements()))
    return max(tags, key=lambda found: (kinds[kind_of_tag(found)], tags[found]))


def lemma_of(word: str, found: str) -> str:
    from spacy.tokens import Doc

    nlp = load_pipeline("")
    if found not in ("NNS", "VBD", "VBG", "VBN", "VBZ", "VBP", "JJR", "JJS"):
        return word
    doc = Doc(nlp.vocab, words=[word], tags=[found], pos=[PARTS[kind_of_tag(found)]])
    return str(nlp.get_pipe("lemmatizer")(nlp.get_pipe("attribute_ruler")(doc))[0].lemma_)


def topicality(counts: np.ndarray, shares: np.ndarray) -> float:
    """How much more a word keeps to a few interviews than chance would have it."""

    def divergence(some: np.ndarray) -> float:
        used = some[some > 0] / some.sum()
        return float(used @ np.log(used / shares[some > 0]))

    drawn = np.random.default_rng(0).multinomial(counts.sum(), shares, size=5)
    return max(0.0, divergence(counts) - float(np.mean([divergence(row) for row in drawn])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    interviews = [
        [
            tokens(text)
            for role, turn in history.turns
            if role == "respondent"
            for text in sentences(turn)
        ]
        for history in load(parser.parse_args().folder)
    ]
    tags = usual_tags(interviews, ordinary_words(interviews))
    lemmas = {word: lemma_of(word, found) for word, found in sorted(tags.items())}
    counts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(interviews), int))
    for number, interview in enumerate(interviews):
        said = Counter(token.lower() for sentence in interview for token in sentence)
        for word in said.keys() & lemmas.keys():
            counts[lemmas[word]][number] += said[word]
    lengths = sum(counts.values(), np.zeros(len(interviews))) + 1
    spellings = defaultdict(list)
    for word, lemma in lemmas.items():
        kind = kind_of_tag(tags[word])
        spellings[lemma].append(kind if word == lemma else f"{kind} {word}")
    lines = [
        f"{lemma}\t{1e6 * counts[lemma].sum() / lengths.sum():.3g}"
        f"\t{topicality(counts[lemma], lengths / lengths.sum()):.2f}\t" + "\t".join(forms)
        for lemma, forms in sorted(spellings.items())
    ]
    LEXICON.write_text(HEADER + "\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
