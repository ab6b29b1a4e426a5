"""Counts and briefs for a set of sentences, each at an address of its own."""

import re

import numpy as np

from heardhere.collection.decisions.briefs import make_brief
from heardhere.collection.decisions.model import Brief, Tally
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.decisions.shortlists import line_of, plainness
from heardhere.search.words import fold
from heardhere.vectors.embeddings import quick_embed, unit

POOL = 30  # sentences that a brief is chosen from
SENTENCES = 5
FOR_A_BRIEF = 4  # interviews; with fewer, the quotes are brief enough
_STANCES = {code: stance for stance, code in STANCE_CODES.items()}


class Addresses:
    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, folder: str, name: str) -> str:
        """A page's path from the site's root, made from its name and given only once."""
        slug = "-".join(re.findall("[a-z0-9]+", fold(name))[:6])[:80] or "page"
        path, number = f"explore/{folder}/{slug}/index.html", 1
        while path in self._taken:
            number += 1
            path = f"explore/{folder}/{slug}-{number}/index.html"
        self._taken.add(path)
        return path


class Quoter:
    def __init__(self, said: Said, balance: float) -> None:
        self._said, self._balance, self.plain = said, balance, plainness(said)
        self._addresses = Addresses()

    def tally(self, folder: str, name: str, rows: Rows, fit: Column | float = 1.0) -> Tally:
        """`fit` says, from 0 to 1, how well each sentence fits the subject."""
        return self._said.tally(self._addresses.new(folder, name), rows, self.plain[rows] * fit)

    def brief(self, rows: Rows, fit: Column | float = 1.0) -> Brief:
        said = self._said
        merit = (self.plain[rows] * fit)[said.quotable[rows]]
        rows = rows[said.quotable[rows]]
        if len(np.unique(said.interview[rows])) < FOR_A_BRIEF:
            return Brief({})
        lines = [
            line_of(said, row, said.quote(row), merit[rows.searchsorted(row)], _STANCES[stance])
            for row in said.best(rows, merit, each=3)[:POOL].tolist()
            for stance in [said.stance[row]]
        ]
        texts = [line.quote.text for line in lines]
        vectors = quick_embed(texts)
        # All share the subject's words, which would make any two look like a repetition.
        vectors = unit(vectors - 0.5 * vectors.mean(axis=0))
        return make_brief(
            lines, dict(zip(texts, vectors, strict=True)), balance=self._balance, size=SENTENCES
        )
