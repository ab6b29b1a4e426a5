"""One interview with all that the choice of its sentences draws on."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.language.model import CLEAR, Language, Scores
from heardhere.analysis.meaning.model import Meaning
from heardhere.collection.model import Quote
from heardhere.collection.summaries.weights import Contrast, Floats, shortness, term_weights
from heardhere.privacy.model import RedactedTranscript
from heardhere.text.phrasing import short_question

_GOODBYE = re.compile(r"\b(?:[Tt]hanks?|all I have|all my questions)\b[^?]*$")


@dataclass(frozen=True, eq=False)
class Reading:
    """Unless they say otherwise, its arrays have one entry for each sentence."""

    transcript: RedactedTranscript
    language: Language
    meanings: tuple[Meaning, ...]
    contrast: Contrast

    @cached_property
    def weights(self) -> Floats:
        """One for each term."""
        return term_weights(self.language, self.contrast)

    @cached_property
    def short(self) -> float:
        return shortness(self.language)

    @cached_property
    def worth(self) -> Floats:
        return self.language.sentences.terms.sums(self.weights)

    @cached_property
    def focus(self) -> Floats:
        """The weight of its best term: many slight terms do not add up to a point."""
        rows = self.language.sentences.terms
        best = np.zeros(len(rows))
        np.maximum.at(best, rows.owners, self.weights[rows.values])
        return best

    @cached_property
    def allowed(self) -> NDArray[np.bool_]:
        """It says something, and the coordinator has not kept its passage out of summaries."""
        sentences = self.language.sentences
        kept = np.array([p.correction.in_summary for p in self.transcript.passages], bool)
        return np.asarray(kept[sentences.passage] & (self.worth > 0))

    @cached_property
    def clarity(self) -> Scores:
        """As `quote` shows it: with its question, where it needs that."""
        sentences = self.language.sentences
        return np.where(sentences.reply, sentences.in_context, sentences.alone) * self.allowed

    @cached_property
    def bare(self) -> NDArray[np.bool_]:
        """It needs its question."""
        sentences = self.language.sentences
        enough = np.maximum(CLEAR, 0.8 * sentences.in_context)
        return np.asarray(sentences.reply & (sentences.alone < enough))

    @cached_property
    def relevance(self) -> Floats:
        """Low in a short interview's small talk, which has no theme or follows the thanks."""
        passages = zip(self.transcript.passages, self.meanings, strict=True)
        signs = [
            -1 if _GOODBYE.search(p.question) else bool(m.themes) + (m.stance != "none") / 2
            for p, m in passages
        ]
        by_passage: Floats = np.exp(0.7 * self.short * np.array(signs, float))
        return by_passage[self.language.sentences.passage]

    @cached_property
    def sentiments(self) -> Floats:
        return np.fromiter(chain.from_iterable(m.sentence_sentiments for m in self.meanings), float)

    @cached_property
    def answers(self) -> list[range]:
        """The sentences that follow each question."""
        sentences, passages = self.language.sentences, self.transcript.passages
        firsts = [
            n for n, p in enumerate(passages) if not n or p.question != passages[n - 1].question
        ]
        bounds = sentences.passage.searchsorted([*firsts, len(passages)]).tolist()
        return [range(start, end) for start, end in pairwise(bounds) if end > start]

    def question(self, sentence: int) -> str:
        return self.transcript.passages[int(self.language.sentences.passage[sentence])].question

    def quote(self, sentence: int, *, with_question: bool = False) -> Quote:
        sentences, passages = self.language.sentences, self.transcript.passages
        # A short interview takes its shape from the questions, and its answers lean on them.
        asked = with_question or self.bare[sentence] or self.short > 0.5
        return Quote(
            self.transcript.id,
            passages[sentences.passage[sentence]].id,
            sentences.text(sentence, passages),
            short_question(self.question(sentence)) if asked else "",
        )

    def within(self, ranked: Iterable[int], limit: int) -> list[int]:
        """As many of the sentences as fit into `limit` words, best first, and none twice."""
        sentences, chosen, seen = self.language.sentences, [], set()
        for number in ranked:
            if self.allowed[number] and sentences.words[number] <= limit:
                text = sentences.text(number, self.transcript.passages)
                if text not in seen:
                    seen.add(text)
                    chosen.append(number)
                    limit -= int(sentences.words[number])
            if limit < 5:
                break
        return chosen


def best_first(scores: NDArray[np.floating]) -> list[int]:
    """The places of the scores above zero."""
    order = np.argsort(-scores, kind="stable")
    places: list[int] = order[scores[order] > 0].tolist()
    return places
