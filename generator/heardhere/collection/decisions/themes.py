"""Counts each theme, and chooses its brief and its quotes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.briefs import Line, make_brief
from heardhere.collection.decisions.cues import is_personal, thing_wished
from heardhere.collection.decisions.model import ENOUGH, FEW, STANCES, Brief, ThemeFindings, Wish
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.decisions.shortlists import line_of, shortlist
from heardhere.collection.decisions.vectors import Reader, Verdict
from heardhere.collection.model import Quote
from heardhere.privacy.model import Stance

SHORTLIST = 30  # sentences for each stance
DISSENTERS = 8
WEAKEST = 0.12  # merit
BRIEF = 14  # sentences at most
PLAIN_FACT = 0.45  # how far a sentence with no stance takes on its passage's
OTHER_STANCE = 0.45  # how far a sentence is believed against its passage
QUOTES = 3  # for each stance


def study_themes(
    said: Said, plain: Column, wishes: Sequence[tuple[Wish, Rows]], balance: float, reader: Reader
) -> tuple[ThemeFindings, ...]:
    """Most heard first. `plain` is each sentence's merit, whatever its theme."""
    studies = [
        _Study(said, plain, theme, column, wishes) for column, theme in enumerate(reader.themes)
    ]
    studies = [study for study in studies if len(study.rows)]
    verdicts = reader.judge(quote for study in studies for _, quote, _ in study.offers)
    found = []
    for study in studies:
        brief = study.brief(verdicts, balance)
        found.append(
            ThemeFindings(
                study.theme, study.heard, study.stances, brief, study.quotes(brief), study.wishes
            )
        )
    return tuple(
        sorted(found, key=lambda f: (-len(f.heard), -sum(len(e.passages) for e in f.heard.entries)))
    )


class _Study:
    def __init__(
        self,
        said: Said,
        plain: Column,
        theme: Theme,
        column: int,
        wishes: Sequence[tuple[Wish, Rows]],
    ) -> None:
        self._said, self.theme, self._column = said, theme, column
        self.rows = rows = np.flatnonzero(said.theme_scores[:, column][said.passage])
        fits = said.fit[rows].astype(np.float32)
        named = fits[:, column]
        # A long answer touches several themes, and each of its sentences usually one.
        mainly = (named + 0.15) / (fits.max(axis=1, initial=0) + 0.15)
        sure = said.theme_scores[said.passage[rows], column]
        self._plain = plain
        self._merit = merit = plain[rows] * (0.25 + named) * np.sqrt(mainly) * sure
        taking = {stance: said.stance[rows] == STANCE_CODES[stance] for stance in STANCES}
        self.heard = said.tally(f"themes/{theme.id}/all.html", rows, merit)
        self.stances = {
            stance: said.tally(f"themes/{theme.id}/{stance}.html", rows[own], merit[own])
            for stance, own in taking.items()
        }
        self.wishes = tuple(wish for wish, _ in wishes if theme.id in wish.themes)
        self._wished = {
            row: wish for wish, own in wishes if theme.id in wish.themes for row in own.tolist()
        }
        lists = [shortlist(said, rows[own], merit[own], SHORTLIST) for own in taking.values()]
        self._weights = sum((short.weights for short in lists), Counter[str]())
        chosen = {row for short in lists for row in short.rows.tolist()}
        chosen.update(row for row in self._wished if said.quotable[row])
        arguing = said.dissent[rows] & (said.clarity[rows] > 0.25)
        arguers = shortlist(said, rows[arguing], merit[arguing], DISSENTERS).rows.tolist()
        self.offers = [(row, said.quote(row), False) for row in sorted(chosen - {*arguers})]
        self.offers += [(row, said.argument(row), True) for row in arguers]
        if len(self.heard) < ENOUGH:
            self.offers = []

    def _line(self, row: int, quote: Quote, arguing: bool, verdict: Verdict) -> Line:
        said, (_, themes, stances) = self._said, verdict
        fit = np.interp(themes[self._column], (0.52, 0.85), (0, 1))
        fit *= themes[self._column] / themes.max()
        # An answer has one stance, but the sentences in it can each have another.
        given = np.arange(len(STANCES)) == said.stance[row]
        odds = stances[:-1] * np.where(given, 1, 0 if said.overruled[row] else OTHER_STANCE)
        # "We were outbid on four houses" is a plain fact, told as a worry.
        if said.reply[row] or given[STANCE_CODES["concern"]]:
            odds += given * PLAIN_FACT * stances[-1] * said.sure[row]
        odds[STANCE_CODES["wish"]] *= (0.15, 1, 1.5, 1.5)[said.wish[row]]
        wish = self._wished.get(row)
        stance = "wish" if wish else STANCES[int(odds.argmax())]
        if arguing:
            merit = np.sqrt(self._plain[row]) * fit
            return replace(line_of(said, row, quote, merit, stance), dissent=True)
        merit = self._plain[row] * fit * np.interp(said.fit[row, self._column], (0, 0.7), (0.7, 1))
        if stance == "praise":
            merit *= np.interp(said.sentiment[row], (0.3, 0.5), (0, 1))
        if stance == "wish" and is_personal(thing_wished(said.text(row))):
            merit *= 0.5
        if wish:
            merit *= np.interp(len(wish.tally) / len(self.wishes[0].tally), (0, 1), (0.6, 1))
            # The list of actions shows that one already.
            merit *= 0.7 if quote == wish.quote and len(wish.tally) > 1 else 1
            return replace(line_of(said, row, quote, merit, stance), subject=wish.tally.path)
        merit *= np.interp(odds.max(), (0.1, 0.75), (0, 0.7 if stance == "wish" else 1))
        return line_of(said, row, quote, merit, stance)

    def brief(self, verdicts: Mapping[Quote, Verdict], balance: float) -> Brief:
        lines = [self._line(*offer, verdicts[offer[1]]) for offer in self.offers]
        # Merit is a product of many doubts: unsoftened, it would outweigh covering the subject.
        lines = [replace(line, merit=line.merit**0.6) for line in lines if line.merit > WEAKEST]
        return make_brief(
            lines,
            {line.quote.text: verdicts[line.quote].vector for line in lines},
            balance=balance,
            # The last few interviews on a theme usually touch it only in passing.
            size=min(BRIEF, max(len(self.heard) * 3 // 5, 5)),
            shares={stance: len(tally) for stance, tally in self.stances.items()},
            weights=self._weights,
            minority=2 if len(self.heard) >= FEW else 0,
        )

    def quotes(self, brief: Brief) -> dict[Stance, tuple[Quote, ...]]:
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
            quotes: list[Quote] = []
            for quote in map(said.whole, said.best(rows[own], merit[own], each=2)[: 10 * QUOTES]):
                fresh = (quote.interview, quote.passage) not in briefed
                if fresh and quote.interview not in heard and len(quotes) < QUOTES:
                    heard.add(quote.interview)
                    quotes.append(quote)
            if quotes:
                chosen[stance] = tuple(quotes)
        return chosen
