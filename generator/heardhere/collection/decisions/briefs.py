"""Summarises a subject across interviews, in residents' own sentences."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from heardhere.collection.decisions.model import STANCES, Brief
from heardhere.collection.model import Quote
from heardhere.privacy.model import Stance
from heardhere.vectors.embeddings import Vectors

A_STANCE = 6  # sentences at most
REPEAT = 0.6  # two sentences this alike say the same thing
RELATED = 0.3  # and from here on they begin to be about the same thing
POOR = 0.28  # of the best sentence's merit; a shorter brief is better than one padded with these


@dataclass(frozen=True, slots=True)
class Line:
    """A sentence that a brief may use."""

    quote: Quote
    stance: Stance
    merit: float  # from 0 to 1: how well it fits the subject, and how clear it is
    names: tuple[str, ...] = ()  # the places and organisations in it
    terms: tuple[str, ...] = ()  # its content words
    dissent: bool = False  # it argues against what others say
    subject: str = ""  # lines known to make the same point share one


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
    stance has room by its share, which by default is its number of lines.
    `weights` says how much it matters that a term is covered.
    """
    if not lines:
        return Brief({})
    choice = _Choice(lines, vectors, balance, weights or {})
    apart = [quote for _ in range(minority) if (quote := choice.dissenter())]
    shares = shares or Counter(line.stance for line in lines)
    views: dict[Stance, list[Quote]] = {stance: [] for stance in (*STANCES, "none")}
    waiting = [stance for stance in views if shares.get(stance)]
    while waiting and sum(map(len, views.values())) < size:
        # As seats are shared among parties, with a first one for each.
        stance = max(waiting, key=lambda s: shares[s] ** 0.5 / (len(views[s]) + 1e-6))
        room = size if stance == "none" else min(A_STANCE, shares[stance])
        if len(views[stance]) < room and (quote := choice.next(stance)):
            views[stance].append(quote)
        else:
            waiting.remove(stance)
    if len(apart) < minority and (quote := choice.loner()):
        apart.append(quote)
    return Brief({s: tuple(quotes) for s, quotes in views.items() if quotes}, tuple(apart))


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
        self._dissent = np.array([line.dissent for line in lines])
        self._unheard = self._merit >= POOR * self._merit.max()
        self._free = self._unheard & ~self._dissent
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
        shared = 0.4 + _scaled(support * free) + 0.6 * _scaled(common * free)
        fit = self._merit * (1 - 0.6 * self._covered) * shared
        names = np.sqrt([sum(self._uncovered[name] for name in n.names) for n in self._lines])
        score = (1 - self._balance) * _scaled(fit * free) + self._balance * _scaled(
            names * self._merit * free
        )
        return self._take(int(np.where(free, score + 1e-6 * fit, -1).argmax()))

    def dissenter(self) -> Quote | None:
        """Somebody who says that they disagree, on a subject that others speak of."""
        shared = (self._kin * self._others * ~self._dissent).max(axis=1)
        return self._best(self._merit * shared * self._dissent * self._unheard, rebuttal=True)

    def loner(self) -> Quote | None:
        """A clear worry or wish that nobody else has."""
        lone = (self._kin * self._others).max(axis=1) < 0.5
        sound = self._free & (self._merit > 0.7 * self._merit.max()) & (self._stances != "praise")
        return self._best(self._merit * lone * sound * (1 - self._covered))

    def _best(self, score: NDArray[Any], *, rebuttal: bool = False) -> Quote | None:
        return self._take(int(score.argmax()), rebuttal=rebuttal) if score.max() > 0 else None

    def _take(self, number: int, *, rebuttal: bool = False) -> Quote:
        """A rebuttal leaves room for the view that it rebuts."""
        self._free &= self._others[number]
        self._unheard &= self._others[number] & (self._alike[number] < REPEAT)
        if subject := self._lines[number].subject:
            self._free &= np.array([line.subject != subject for line in self._lines])
        if not rebuttal:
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


def _scaled(values: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(values / max(values.max(), 1e-9))
