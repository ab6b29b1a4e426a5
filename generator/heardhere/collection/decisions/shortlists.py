"""Narrows many sentences down to the few that are worth an embedding."""

import math
from collections import Counter

import numpy as np

from heardhere.analysis.language.words import usage
from heardhere.collection.decisions.briefs import Line
from heardhere.collection.decisions.model import STANCES
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.summaries.cover import Candidate, cover

POOL = 300  # sentences whose words are counted


def plainness(said: Said) -> Column:
    """For each sentence, from 0 to 1: is it clear, of a good length and true to its stance?"""
    length = np.interp(said.words, (2, 6, 10, 30, 45, 70), (0.1, 0.6, 1, 1, 0.5, 0.02))
    feeling = {
        "praise": np.interp(said.sentiment, (0.3, 0.5, 0.75), (0.1, 0.6, 1)),
        "concern": np.interp(said.sentiment, (0.3, 0.5, 0.7), (1, 0.65, 0.1)),
        "wish": np.where(said.wish > 0, 1, np.where(said.opens, 0.6, 0.2)),
    }
    true = np.select([said.stance == STANCE_CODES[s] for s in STANCES], [*feeling.values()], 0.7)
    # "I wish we had more of that" does not show praise, nor a worry.
    true *= np.where((said.wish > 1) & (said.stance != STANCE_CODES["wish"]), 0.5, 1)
    merit: Column = (0.02 + said.clarity**1.5) * length * true * (0.5 + 0.5 * said.sure)
    return merit


def shortlist(said: Said, rows: Rows, merit: Column, most: int) -> Rows:
    """Good sentences that between them hold the words which many of these interviews use."""
    merit, rows = merit[said.quotable[rows]], rows[said.quotable[rows]]
    interviews = len(np.unique(said.interview[rows]))
    pool = said.best(rows, merit, each=max(2, 2 * most // max(interviews, 1)))[:POOL]
    if len(pool) <= most:
        return pool
    merits = dict(zip(rows.tolist(), merit.tolist(), strict=True))
    candidates = [
        # The same number of words for all, since `merit` has already weighed their length.
        Candidate(said.lemmas(row), 1, merits[row] ** 2, int(said.interview[row]))
        for row in pool.tolist()
    ]
    users = Counter(term for term, _ in {(t, c.source) for c in candidates for t in c.terms})
    weights = {term: math.log(1 + n) * -math.log(usage(term).rate) for term, n in users.items()}
    return pool[cover(candidates, weights, words=most, again=0.8, same_source=0.5)]


def line_of(said: Said, row: int, merit: float) -> Line:
    quote = said.quote(row)
    entities = said.interviews[said.interview[row]].transcript.entities
    names = tuple(entity.name for entity in entities if entity.name in quote.text)
    stance = list(STANCE_CODES)[said.stance[row]]
    return Line(quote, stance, merit, names, bool(said.dissent[row]))
