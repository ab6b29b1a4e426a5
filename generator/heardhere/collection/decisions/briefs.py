"""Summarises a subject across interviews, in residents' own sentences."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from heardhere.analysis.embeddings import Vectors
from heardhere.collection.decisions.model import STANCES, Brief
from heardhere.collection.model import Quote
from heardhere.privacy.model import Stance

REPEAT = 0.66  # two sentences this alike say the same thing
RELATED = 0.3  # and from here on they begin to be about the same thing
POOR = 0.25  # of the best sentence's merit; a shorter brief is better than one padded with these


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence that a brief may use."""

    quote: Quote
    stance: Stance
    merit: float  # from 0 to 1: how well it fits the subject, and how clear it is
    names: tuple[str, ...] = ()  # the places and organisations in it
    terms: tuple[str, ...] = ()  # its content words
    dissent: bool = False  # it argues against what others say


def make_brief(
    lines: Sequence[Line],
    vectors: Mapping[str, Vectors],
    *,
    balance: float,
    size: int,
    shares: Mapping[Stance, int] | None = None,
    weights: Mapping[str, float] | None = None,
    minority: int = 0,
) -> Brief:
    """About `size` sentences, and up to `minority` more that go against the rest.

    `vectors` holds the embedding of each line's text. `balance` runs from 0, which ranks by fit
    and by how many others say the like, to 1, which ranks by the names not yet covered. Each
    stance has room in proportion to its share, which by default is its number of lines.
    `weights` says how much it matters that a term is covered.
    """
    if not lines:
        return Brief({})
    choice = _Choice(lines, vectors, balance, weights or {})
    apart = choice.minority(minority)
    shares = shares or Counter(line.stance for line in lines)
    views: dict[Stance, list[Quote]] = {stance: [] for stance in (*STANCES, "none")}
    waiting = [stance for stance in views if shares.get(stance)]
    while waiting and sum(map(len, views.values())) < size:
        # As seats are shared among parties, with a first one for each.
        stance = max(waiting, key=lambda s: shares[s] / (len(views[s]) + 1e-6))
        if quote := choice.next(stance):
            views[stance].append(quote)
        else:
            waiting.remove(stance)
    return Brief({stance: tuple(quotes) for stance, quotes in views.items() if quotes}, apart)


class _Choice:
    def __init__(
        self,
        lines: Sequence[Line],
        vectors: Mapping[str, Vectors],
        balance: float,
        weights: Mapping[str, float],
    ) -> None:
        self._lines, self._balance, self._weights = lines, balance, weights
        self._left = {line.stance: dict[str, float]() for line in lines}  # of each term's weight
        matrix = np.array([vectors[line.quote.text] for line in lines])
        self._alike = matrix @ matrix.T
        self._merit = np.array([line.merit for line in lines])
        self._stances = np.array([line.stance for line in lines])
        self._sources = np.array([line.quote.interview for line in lines])
        self._others = self._sources[:, None] != self._sources
        self._kin = np.clip((self._alike - RELATED) / (REPEAT - RELATED), 0, 1)
        self._free = self._merit >= POOR * self._merit.max()
        self._covered = np.zeros(len(lines))  # how far a chosen sentence speaks for each
        named = {(name, line.quote.interview) for line in lines for name in line.names}
        self._uncovered = Counter(name for name, _ in named)

    def next(self, stance: Stance) -> Quote | None:
        fellows = self._stances == stance
        if not (free := self._free & fellows).any():
            return None
        news = np.maximum(self._kin - self._covered, 0) * self._others
        support = np.sqrt(news @ (self._merit * fellows))
        left = self._left[stance]
        worths = ([self._weights.get(t, 0) * left.get(t, 1) for t in n.terms] for n in self._lines)
        common = np.sqrt([sum(sorted(worth)[-3:]) for worth in worths])
        shared = 0.25 + 0.5 * _scaled(support * free) + _scaled(common * free)
        fit = self._merit * (1 - 0.6 * self._covered) * shared
        names = np.sqrt([sum(self._uncovered[name] for name in n.names) for n in self._lines])
        score = (1 - self._balance) * _scaled(fit * free) + self._balance * _scaled(
            names * self._merit * free
        )
        return self._take(int(np.where(free, score + 1e-6 * fit, -1).argmax()))

    def minority(self, most: int) -> tuple[Quote, ...]:
        """Those who say that they disagree, or who praise what many would change."""
        pleased = self._stances == "praise"
        opinion = self._stances != "none"
        near = (self._kin > 0.5) * self._others * opinion
        with_it = (near * (pleased[:, None] == pleased)).sum(axis=1)
        against = (near * (pleased[:, None] != pleased)).sum(axis=1)
        outnumbered = (against >= 3) & (against >= 4 * with_it) & pleased & self._free
        dissent = np.array([line.dissent for line in self._lines])
        dissent &= ((self._kin > 0.2) * self._others).any(axis=1)
        score = self._merit * opinion * (outnumbered + 4 * dissent)
        score *= self._merit >= POOR / 2 * self._merit.max()
        quotes: list[Quote] = []
        while len(quotes) < most and score.any():
            best = int(score.argmax())
            quotes.append(self._take(best, speaks_for_others=False))
            score *= self._others[best] & (self._alike[best] < REPEAT)
        return tuple(quotes)

    def _take(self, number: int, *, speaks_for_others: bool = True) -> Quote:
        self._free &= self._others[number]
        if speaks_for_others:
            fellows = self._stances == self._stances[number]
            # A wish may well echo the concern that it answers.
            self._free &= self._alike[number] < np.where(fellows, REPEAT, 0.85)
            self._covered = np.maximum(self._covered, self._kin[number] * fellows)
            for stance, left in self._left.items():
                for term in self._lines[number].terms:
                    kept = 0.15 if stance == self._lines[number].stance else 0.7
                    left[term] = left.get(term, 1) * kept
            for name in self._lines[number].names:
                self._uncovered[name] = 0
        return self._lines[number].quote


def _scaled(values: np.ndarray) -> np.ndarray:
    return values / max(float(values.max()), 1e-9)
