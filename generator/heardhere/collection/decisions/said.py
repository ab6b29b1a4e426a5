"""Every sentence of every interview as columns of numbers, so that choosing among them is quick."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.language.model import CLEAR, Language
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.model import STANCES, Entry, Tally
from heardhere.collection.decisions.notes import Notes
from heardhere.collection.model import Interview, Quote
from heardhere.privacy.model import Stance
from heardhere.text.phrasing import unnumbered

Rows = NDArray[np.intp]  # places among the sentences
Column = NDArray[Any]

STANCE_CODES: dict[Stance, int] = {stance: n for n, stance in enumerate((*STANCES, "none"))}
LEANS = 0.3  # clarity; above this, the sentence before is more often a distraction than a help
LONGEST_QUOTE = 50  # words, for a sentence that is shown with the one before it


class Said:
    def __init__(
        self,
        interviews: Sequence[Interview],
        languages: Sequence[Language],
        notes: Sequence[Notes],
        themes: Sequence[Theme],
    ) -> None:
        self.interviews, self.languages, self.notes = interviews, languages, notes
        self.passages = [passage for interview in interviews for passage in interview.passages]
        meanings = [meaning for interview in interviews for meaning in interview.meanings]
        parts = [language.sentences for language in languages]
        self.first_passage = np.cumsum([0, *(len(i.passages) for i in interviews)])
        self.first_row = np.cumsum([0, *map(len, parts)])

        self.interview: Column = np.repeat(np.arange(len(parts)), np.diff(self.first_row))
        self.passage = np.concatenate([s.passage for s in parts])
        self.passage = self.passage + self.first_passage[self.interview]
        self.start = np.concatenate([s.start for s in parts])
        self.end = np.concatenate([s.end for s in parts])
        self.words = np.concatenate([s.words for s in parts])
        self.reply = np.concatenate([s.reply for s in parts])
        self.alone = np.concatenate([s.alone for s in parts])
        self.sense = np.concatenate([s.sense for s in parts])
        self.in_context = np.concatenate([s.in_context for s in parts])
        self.fit = np.concatenate([n.fit for n in notes])
        self.wish, *flags = np.concatenate([n.cues for n in notes]).T
        self.dissent, self.story, self.vague, self.mixed = (flag > 0 for flag in flags)
        self.sentiment = np.fromiter(
            chain.from_iterable(meaning.sentence_sentiments for meaning in meanings), np.float32
        )
        self.stance = self._spread(STANCE_CODES[meaning.stance] for meaning in meanings)
        self.sure = self._spread(meaning.stance_score for meaning in meanings)
        self.quotable = self._spread(p.correction.in_summary for p in self.passages)
        self.overruled = self._spread(p.correction.stance is not None for p in self.passages)

        columns = {theme.id: column for column, theme in enumerate(themes)}
        self.theme_scores = np.zeros((len(meanings), len(themes)), np.float32)  # a row a passage
        for row, meaning in enumerate(meanings):
            for theme, score in zip(meaning.themes, meaning.theme_scores, strict=True):
                self.theme_scores[row, columns[theme]] = max(score, 0.01)

        self.opens = np.diff(self.passage, prepend=-1) > 0  # the first sentence of its passage
        # A sentence that leans on the one before is clear only if that one is.
        before = np.roll(np.where(self.opens, self.in_context, self.alone), 1)
        brief = self.words + np.roll(self.words, 1) <= LONGEST_QUOTE
        leaning = np.where(self.opens, self.in_context, np.minimum(self.in_context, before) * brief)
        self.needs_context = (self.alone < np.where(self.opens, CLEAR, LEANS)) & (leaning >= CLEAR)
        self.clarity = np.where(self.needs_context, 0.85 * leaning, self.alone)

    def _spread(self, values: Iterable[float]) -> Column:
        """From a value for each passage to one for each sentence."""
        return np.asarray(np.array(list(values))[self.passage])

    def text(self, row: int) -> str:
        return self.passages[int(self.passage[row])].text[self.start[row] : self.end[row]]

    def lemmas(self, row: int) -> list[str]:
        interview = int(self.interview[row])
        return self.languages[interview].lemmas(row - self.first_row[interview])

    def nouns(self, row: int) -> list[str]:
        """In the order spoken. Failing any, its adjectives: "rental" is taken for one."""
        interview = int(self.interview[row])
        language = self.languages[interview]
        terms = language.sentences.terms[row - self.first_row[interview]]
        lemmas, kinds = language.terms.lemmas, language.terms.kinds
        named = [lemmas[term] for term in terms if kinds[term] in "NP"]
        return named or [lemmas[term] for term in terms if kinds[term] == "A"]

    def names(self, row: int) -> tuple[str, ...]:
        """The places and organisations in a sentence."""
        interview = int(self.interview[row])
        named = self.languages[interview].sentences.entities[row - self.first_row[interview]]
        entities = self.interviews[interview].transcript.entities
        return tuple(dict.fromkeys(entities[number].name for number in named))

    def quote(self, row: int, *, bare: bool = False) -> Quote:
        """The sentence, with its question or, unless `bare`, the one before, if it needs that."""
        passage, first = self.passages[self.passage[row]], row
        if self.needs_context[row] and not (bare or self.opens[row]):
            first = row - 1
        asked = self.opens[first] and self.alone[first] < CLEAR
        return Quote(
            self.interviews[self.interview[row]].id,
            passage.id,
            passage.text[self.start[first] : self.end[row]],
            unnumbered(passage.question) if asked else "",
        )

    def argument(self, row: int) -> Quote:
        """The sentence with those that follow it, where its reasons usually stand."""
        last, words, quote = row, self.words[row], self.quote(row)
        while last + 1 < len(self.opens) and not self.opens[last + 1]:
            if (words := words + self.words[last + 1]) > LONGEST_QUOTE:
                break
            last += 1
        rest = self.passages[self.passage[row]].text[self.end[row] : self.end[last]]
        return replace(quote, text=quote.text + rest)

    def whole(self, row: int) -> Quote:
        """The passage that a sentence stands in."""
        passage = self.passages[self.passage[row]]
        owner = self.interviews[self.interview[row]].id
        return Quote(owner, passage.id, passage.text, unnumbered(passage.question))

    def best(self, rows: Rows, merit: Column, each: int = 1) -> Rows:
        """Up to `each` of the rows of every interview, best first. `merit` lines up with `rows`."""
        order = np.lexsort((-merit, self.interview[rows]))
        owners = self.interview[rows[order]]
        kept = order[np.arange(len(order)) - owners.searchsorted(owners) < each]
        return rows[kept[np.argsort(-merit[kept], kind="stable")]]

    def tally(self, path: str, rows: Rows, merit: Column, *, bare: bool = False) -> Tally:
        """Counts the interviews that these sentences stand in."""
        counted: dict[int, list[str]] = {}
        passages, firsts = np.unique(self.passage[rows], return_index=True)
        for passage, owner in zip(
            passages.tolist(), self.interview[rows[firsts]].tolist(), strict=True
        ):
            counted.setdefault(owner, []).append(self.passages[passage].id)
        entries = []
        for row in self.best(rows, merit + self.quotable[rows]).tolist():
            quote = self.quote(row, bare=bare)
            entries.append(
                Entry(quote.interview, quote, tuple(sorted(counted[self.interview[row]])))
            )
        return Tally(path, tuple(entries))
