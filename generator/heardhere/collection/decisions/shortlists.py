"""Narrows many sentences down to the few that are worth reading with MiniLM."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from heardhere.analysis.language.words import usage
from heardhere.collection.decisions.briefs import Line
from heardhere.collection.decisions.cues import ASKED, PROPOSED
from heardhere.collection.decisions.model import STANCES
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.model import Quote
from heardhere.collection.summaries.cover import Candidate, cover
from heardhere.privacy.model import Stance

POOL = 300  # sentences whose words are counted


@dataclass(frozen=True, eq=False)
class Shortlist:
    rows: Rows
    weights: Counter[str]  # of terms: how many interviews use each, by how much it tells


def plainness(said: Said) -> Column:
    """For each sentence, from 0 to 1: is it clear, of a good length and true to its stance?"""
    length = np.interp(said.words, (2, 6, 10, 30, 45, 70), (0.1, 0.6, 1, 1, 0.5, 0.02))
    length = np.where(said.wish >= PROPOSED, np.maximum(length, 0.8 * (said.words < 30)), length)
    feeling = {
        "praise": np.interp(said.sentiment, (0.3, 0.5, 0.75), (0.3, 0.6, 1)),
        "concern": np.interp(said.sentiment, (0.3, 0.5, 0.7), (1, 0.75, 0.3)),
        "wish": np.where(said.opens | (said.wish > 0) | (said.sentiment < 0.4), 0.7, 0.4),
    }
    true = np.select([said.stance == STANCE_CODES[s] for s in STANCES], [*feeling.values()], 0.7)
    asks = (said.wish == ASKED) | ((said.wish >= PROPOSED) & (said.stance == STANCE_CODES["wish"]))
    merit: Column = (0.02 + said.clarity**1.2) * length * np.where(asks, 1, true)
    merit *= np.where(said.story, 0.7, 1) * np.where(said.needs_context & ~said.opens, 0.7, 1)
    merit *= np.where(said.vague, 0.4, 1)
    return merit


def telling(term: str) -> float:
    """About 2 for "night" and 8 for "bus": how far a word marks out a subject."""
    return min(usage(term).topical, 1) * -math.log(usage(term).rate)


def shortlist(said: Said, rows: Rows, merit: Column, most: int) -> Shortlist:
    """Good sentences that between them hold the words which many of these interviews use."""
    merit, rows = merit[said.quotable[rows]], rows[said.quotable[rows]]
    interviews = len(np.unique(said.interview[rows]))
    pool = said.best(rows, merit, each=max(2, POOL // max(interviews, 1)))[:POOL]
    candidates = [
        # The same number of words for all, since `merit` has already weighed their length.
        Candidate(terms := said.lemmas(row), 1, worth**2 / math.sqrt(len(terms) + 2), interview)
        for row, worth, interview in zip(
            pool.tolist(),
            merit[rows.searchsorted(pool)].tolist(),
            said.interview[pool].tolist(),
            strict=True,
        )
    ]
    uses = dict.fromkeys((term, c.source) for c in candidates for term in c.terms)
    users = Counter(term for term, _ in uses)
    weights = Counter({term: (n - 0.9) * telling(term) for term, n in users.items()})
    roots = {term: math.sqrt(weight) for term, weight in weights.items()}
    return Shortlist(
        pool[cover(candidates, roots, words=most, again=0.85, same_source=0.8)], weights
    )


def line_of(said: Said, row: int, quote: Quote, merit: float, stance: Stance) -> Line:
    return Line(quote, stance, merit, said.names(row), tuple(said.lemmas(row)))
