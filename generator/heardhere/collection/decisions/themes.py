"""Counts each theme, and chooses its brief and its quotes."""

from collections.abc import Sequence

import numpy as np

from heardhere.analysis.embeddings import Vectors, unit
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.briefs import make_brief
from heardhere.collection.decisions.model import ENOUGH, FEW, STANCES, Brief, ThemeFindings, Wish
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.decisions.shortlists import line_of, shortlist
from heardhere.collection.decisions.vectors import Embedder
from heardhere.collection.model import Quote

SHORTLIST = 36  # sentences for each stance
DISSENTERS = 8
BRIEF = 13  # sentences at most
QUOTES = 3  # for each stance


def study_themes(
    said: Said,
    plain: Column,
    themes: Sequence[Theme],
    wishes: Sequence[Wish],
    balance: float,
    embed: Embedder,
) -> tuple[ThemeFindings, ...]:
    """Most heard first. `plain` is each sentence's merit, whatever its theme."""
    studies = [_Study(said, plain, theme, column) for column, theme in enumerate(themes)]
    studies = [study for study in studies if len(study.rows)]
    quotes = (said.quote(row) for study in studies for row in study.shortlist)
    described = [("", _description(theme)) for theme in themes]
    vectors = embed([*described, *((quote.interview, quote.text) for quote in quotes)])
    centres = unit(np.array([vectors[text] for _, text in described]))
    found = []
    for study in studies:
        brief = study.brief(vectors, centres, balance)
        own = tuple(wish for wish in wishes if study.theme.id in wish.themes)
        found.append(
            ThemeFindings(study.theme, study.heard, study.stances, brief, study.quotes(brief), own)
        )
    return tuple(
        sorted(found, key=lambda f: (-len(f.heard), -sum(len(e.passages) for e in f.heard.entries)))
    )


def _description(theme: Theme) -> str:
    return f"{theme.name}. {theme.sentence} {', '.join(theme.words[:12])}"


class _Study:
    def __init__(self, said: Said, plain: Column, theme: Theme, column: int) -> None:
        self._said, self.theme, self._column = said, theme, column
        self.rows = rows = np.flatnonzero(said.theme_scores[:, column][said.passage])
        fits = said.fit[rows].astype(np.float32)
        named = fits[:, column]
        # A long answer touches several themes, and each of its sentences usually one.
        mainly = (named + 0.05) / (fits.max(axis=1, initial=0) + 0.05)
        sure = said.theme_scores[said.passage[rows], column]
        self._merit = merit = plain[rows] * (0.1 + named) * np.sqrt(mainly) * sure
        self._taking = {stance: said.stance[rows] == STANCE_CODES[stance] for stance in STANCES}
        self.heard = said.tally(f"themes/{theme.id}/all.html", rows, merit)
        self.stances = {
            stance: said.tally(f"themes/{theme.id}/{stance}.html", rows[own], merit[own])
            for stance, own in self._taking.items()
        }
        kinds = [(own, SHORTLIST) for own in self._taking.values()]
        kinds.append((said.dissent[rows], DISSENTERS))
        self.shortlist: Rows = np.unique(
            np.concatenate([shortlist(said, rows[own], merit[own], most) for own, most in kinds])
        )
        if len(self.heard) < ENOUGH:
            self.shortlist = self.shortlist[:0]

    def brief(self, vectors: dict[str, Vectors], centres: Vectors, balance: float) -> Brief:
        lines = []
        for row in self.shortlist.tolist():
            near = centres @ vectors[self._said.quote(row).text]
            own = near[self._column]
            fit = np.interp(own, (0.08, 0.35), (0, 1)) * np.interp(
                near.max() - own, (0.03, 0.2), (1, 0.1)
            )
            merit = self._merit[self.rows.searchsorted(row)]
            lines.append(line_of(self._said, row, float(np.sqrt(merit) * fit)))
        return make_brief(
            lines,
            vectors,
            balance=balance,
            size=min(BRIEF, len(self.heard)),
            shares={stance: len(tally) for stance, tally in self.stances.items()},
            minority=2 if len(self.heard) >= FEW else 0,
        )

    def quotes(self, brief: Brief) -> dict[str, tuple[Quote, ...]]:
        """Passages that keep to the theme, from people whom the brief has not quoted if it can."""
        said, rows = self._said, self.rows
        briefed = {(quote.interview, quote.passage) for quote in brief.quotes}
        _, passages, lengths = np.unique(
            said.passage[rows], return_inverse=True, return_counts=True
        )
        words = np.bincount(passages, said.words[rows])
        merit = np.bincount(passages, self._merit) / np.sqrt(lengths)
        merit = (merit * np.interp(words, (5, 25, 70, 120), (0.3, 1, 1, 0.5)))[passages]
        chosen, heard = {}, set()
        opinions = any(map(len, self.stances.values()))
        for stance in STANCES if opinions else ("none",):
            own = (said.stance[rows] == STANCE_CODES[stance]) & said.quotable[rows]
            own &= said.opens[rows]
            quotes = []
            for quote in map(said.whole, said.best(rows[own], merit[own], each=2)[: 10 * QUOTES]):
                fresh = (quote.interview, quote.passage) not in briefed
                if fresh and quote.interview not in heard and len(quotes) < QUOTES:
                    heard.add(quote.interview)
                    quotes.append(quote)
            if quotes:
                chosen[stance] = tuple(quotes)
        return chosen
