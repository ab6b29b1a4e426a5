"""The keywords that most interviews say, and which of them are said together."""

from collections import Counter

import numpy as np

from heardhere.analysis.language.words import content_lemmas
from heardhere.collection.decisions.model import ENOUGH, FEW
from heardhere.collection.decisions.said import Column, Rows
from heardhere.collection.explore.mentions import candidates, confirmed
from heardhere.collection.explore.model import Keyword, Pair
from heardhere.collection.explore.quoting import Quoter
from heardhere.collection.explore.terms import SLUR, Matrix, Terms
from heardhere.collection.explore.ties import npmi
from heardhere.search.words import terms_of

MOST_KEYWORDS = 36
LONGEST = 24  # characters; a longer one would not fit a picture on a phone
CHECKED = 300  # sentences for each keyword, beyond which an interview's first mention is enough
LINKS = 2  # for each keyword, to those that it is most often said with
WEAKEST = 0.1


def find_keywords(terms: Terms, quoter: Quoter) -> tuple[tuple[Keyword, ...], tuple[Pair, ...]]:
    said = terms.said
    if len(said.interviews) < FEW:
        return (), ()
    found: list[tuple[Keyword, Rows]] = []
    for text in _most_picked(terms):
        likely = candidates(terms, text)
        clearest = likely[np.argsort(-quoter.plain[likely], kind="stable")]
        rows = confirmed(terms, text, clearest, each=CHECKED if len(likely) <= CHECKED else 1)
        if len(np.unique(said.interview[rows])) >= ENOUGH:
            mentions = rows if len(likely) <= CHECKED else likely
            found.append((Keyword(text, quoter.tally("keywords", text, rows)), mentions))
        if len(found) == MOST_KEYWORDS:
            break
    found.sort(key=lambda pair: (-len(pair[0].heard), pair[0].text))
    keywords = tuple(keyword for keyword, _ in found)
    passages = [np.unique(said.passage[rows]) for _, rows in found]
    return keywords, _pairs(keywords, passages, terms) if found else ()


def _most_picked(terms: Terms) -> list[str]:
    """The interviews' own keywords, by how many chose each, how many say it and what it tells."""
    spellings: dict[tuple[str, ...], Counter[str]] = {}
    for interview in terms.said.interviews:
        for text in interview.description.keywords:
            if len(text) <= LONGEST and not SLUR.search(text):
                spellings.setdefault(tuple(terms_of(text)), Counter())[text] += 1
    picked = sorted(spellings.values(), key=lambda texts: -texts.total())[: 8 * MOST_KEYWORDS]
    worth = {}
    for texts in picked:
        text = texts.most_common(1)[0][0]
        voices = len(np.unique(terms.said.interview[candidates(terms, text)]))
        term = terms.numbers.get(" ".join(content_lemmas(text)))
        telling = 0.7 if term is None else terms.telling[term]  # "night" says less than "bus"
        worth[text] = (texts.total() * voices) ** 0.5 * telling
    return sorted(worth, key=lambda text: -worth[text])[: 2 * MOST_KEYWORDS]


def _pairs(keywords: tuple[Keyword, ...], passages: list[Column], terms: Terms) -> tuple[Pair, ...]:
    columns = np.repeat(np.arange(len(passages)), list(map(len, passages)))
    shape = (len(terms.owners), len(passages))
    present = Matrix((np.ones(len(columns)), (np.concatenate(passages), columns)), shape)
    strengths, chosen = npmi(present), {}
    words = [set(terms_of(keyword.text)) for keyword in keywords]
    for first, row in enumerate(strengths):
        links = 0
        for second in np.argsort(-row, kind="stable").tolist():
            if links == LINKS or row[second] < WEAKEST:
                break
            both = np.intersect1d(passages[first], passages[second], assume_unique=True)
            if not words[first] & words[second] and len(np.unique(terms.owners[both])) > 1:
                chosen[min(first, second), max(first, second)] = round(float(row[second]), 2)
                links += 1
    pairs = (Pair(*ends, strength) for ends, strength in chosen.items())
    return tuple(sorted(pairs, key=lambda pair: -pair.strength))
