"""Counts each theme, and chooses its brief and its quotes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from heardhere.analysis.language.model import CLEAR
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.briefs import Line, make_brief
from heardhere.collection.decisions.cues import PROPOSED, is_personal, is_private, thing_wished
from heardhere.collection.decisions.model import ENOUGH, FEW, STANCES, Brief, ThemeFindings, Wish
from heardhere.collection.decisions.said import STANCE_CODES, Column, Rows, Said
from heardhere.collection.decisions.shortlists import line_of, shortlist
from heardhere.collection.decisions.vectors import Reader, Verdict
from heardhere.collection.model import Quote
from heardhere.privacy.model import Stance

SHORTLIST = 30  # sentences for each stance
DISSENTERS = 8
WEAKEST = 0.16  # merit
BRIEF = 14  # sentences at most
PASSAGE_FIT = (0.3, 0.7), (0.2, 1)  # from a passage's theme score to how far it is believed
OTHER_STANCE = 0.85  # the chance at which a sentence is believed against its passage
QUOTES = 3  # for each stance


def study_themes(
    said: Said, plain: Column, wishes: Sequence[tuple[Wish, Rows]], balance: float, reader: Reader
) -> tuple[ThemeFindings, ...]:
    """Most heard first. `plain` is each sentence's merit, whatever its theme."""
    # The model of sense knows nothing of context, and takes a bare request for a fragment.
    unaided = ~said.needs_context & (said.wish < PROPOSED) & ~(said.reply & (said.alone < CLEAR))
    plain = plain * np.where(unaided, np.interp(said.sense, (0, 0.5), (0.2, 1)), 1)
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


def _stance(said: Said, row: int, verdict: Verdict, *, listed: bool) -> tuple[Stance, float]:
    """A sentence's heading, and from 0 to 1 how safely it stands there.

    It is the passage's, which the sentence must bear out, unless the sentence plainly says
    otherwise. `listed` says that it is among the candidate actions.
    """
    chances, given = verdict.stances[:-1], int(said.stance[row])
    code = int(chances.argmax())
    if listed:
        code = STANCE_CODES["wish"]
    elif given < len(STANCES) and (said.overruled[row] or chances[code] < OTHER_STANCE):
        code = given
    stance, share = STANCES[code], chances[code] / max(chances.sum(), 1e-3)
    sure = 1.0 if code == given else 0.4
    if stance == "praise":
        sure *= np.interp(share, (0.65, 0.85), (0, 1)) * np.interp(chances[code], (0, 0.6), (0, 1))
        sure *= np.interp(said.sentiment[row], (0.3, 0.5), (0, 1))
        # A plain fact is praise only where its passage surely is.
        sure *= np.interp(max(said.sure[row], said.sentiment[row] + 0.15), (0.7, 0.9), (0, 1))
        # "More jobs to be proud of" sounds like praise, and is a wish.
        sure *= (code == given or given == STANCE_CODES["concern"]) and not said.mixed[row]
    elif stance == "concern":
        # "We were outbid on four houses" is a plain fact, told as a worry.
        sure *= np.interp(share, (0.35, 0.7), (0, 1))
    else:
        text = said.text(row)
        sure *= 0 if is_private(text) else 0.5 if is_personal(thing_wished(text)) else 1
        if not listed:
            sure *= np.interp(share, (0.3, 0.7), (0, 1)) * (said.wish[row] > 0)
    return stance, float(sure)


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
        # A candidate action belongs to the themes that list it, whatever others its words touch.
        chosen -= {row for w, own in wishes if theme.id not in w.themes for row in own.tolist()}
        chosen.update(row for row in self._wished if said.quotable[row])
        arguing = said.dissent[rows] & (said.clarity[rows] > 0.25)
        arguers = shortlist(said, rows[arguing], merit[arguing], DISSENTERS).rows.tolist()
        self.offers = [(row, said.quote(row), False) for row in sorted(chosen - {*arguers})]
        self.offers += [(row, said.argument(row), True) for row in arguers]
        if len(self.heard) < ENOUGH:
            self.offers = []

    def _line(self, row: int, quote: Quote, arguing: bool, verdict: Verdict) -> Line:
        said, themes = self._said, verdict.themes
        # The sentence by itself and its passage must both be about the theme.
        fit = np.interp(themes[self._column], (0.52, 0.85), (0, 1))
        fit *= np.interp(themes[self._column] / themes.max(), (0.8, 1), (0, 1))
        wish = self._wished.get(row)
        shared = wish is not None and len(wish.tally) >= ENOUGH  # others vouch for its theme
        if not shared:
            fit *= np.interp(said.theme_scores[said.passage[row], self._column], *PASSAGE_FIT)
        stance, sure = _stance(said, row, verdict, listed=bool(wish))
        if arguing:
            merit = np.sqrt(self._plain[row]) * fit
            return replace(line_of(said, row, quote, merit, stance), dissent=True)
        merit = self._plain[row] ** (0.7 if shared and not said.vague[row] else 1) * fit * sure
        merit *= np.interp(said.fit[row, self._column], (0, 0.7), (0.7, 1))
        if wish:
            merit *= np.interp(len(wish.tally) / len(self.wishes[0].tally), (0, 1), (0.6, 1))
            merit *= 1 if wish.themes[0] == self.theme.id else 0.25
            # The list of actions shows that one already.
            merit *= 0.8 if quote == wish.quote and len(wish.tally) > 1 else 1
            return replace(line_of(said, row, quote, merit, stance), subject=wish.tally.path)
        return line_of(said, row, quote, merit * (0.7 if stance == "wish" else 1), stance)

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
