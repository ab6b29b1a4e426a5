"""One interview with all that the choice of its sentences draws on."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from heardhere.analysis.language.clarity import openness
from heardhere.analysis.language.model import CLEAR, Language, Scores
from heardhere.analysis.language.words import content_lemmas, tokens
from heardhere.analysis.meaning.model import Meaning
from heardhere.collection.model import Quote
from heardhere.collection.summaries.weights import Contrast, Floats, shortness, term_weights
from heardhere.privacy.model import RedactedTranscript
from heardhere.text.phrasing import short_question
from heardhere.text.word_lists import word_set

_PLAIN = 0.75  # a sentence of more sense than this is better without its question
_BACKWARDS = word_set("he him his she her it they them this that these those there")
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
    def sense(self) -> Scores:
        """The chance that a stranger follows it, as `quote` shows it."""
        sentences = self.language.sentences
        # In an hour's talk a question often leans on what came before it, as much as its answer.
        explained = sentences.reply * sentences.in_context * (0.45 + 0.35 * self.short)
        return np.asarray(np.maximum(sentences.sense, explained), np.float32)

    @cached_property
    def bare(self) -> NDArray[np.bool_]:
        """It needs its question."""
        sentences = self.language.sentences
        enough = np.maximum(CLEAR, 0.8 * sentences.in_context)
        return np.asarray(
            sentences.reply & ((sentences.alone < enough) | (sentences.sense < self.sense))
        )

    @cached_property
    def relevance(self) -> Floats:
        """Low in a short interview's small talk, which has no theme or follows the thanks."""
        passages = zip(self.transcript.passages, self.meanings, strict=True)
        signs = [
            -1 if _GOODBYE.search(p.question) else bool(m.themes) + (m.stance != "none") / 4
            for p, m in passages
        ]
        by_passage: Floats = np.exp(0.7 * self.short * np.array(signs, float))
        return by_passage[self.language.sentences.passage]

    @cached_property
    def point(self) -> Floats:
        """In a short interview, the chance that it is clear under its question and makes a point.

        The weights are rounded from a logistic fit to model-labelled fictional interviews.
        """
        sentences = self.language.sentences
        if self.short < 0.02:
            return np.ones(len(sentences))  # it would count for nothing
        depth, fitness = np.zeros((2, len(sentences)))
        for answer in self.answers:
            depth[answer.start : answer.stop] = np.arange(len(answer))
            question = tokens(short_question(self.question(answer.start)).lower())
            fitness[answer.start : answer.stop] = openness(question)
        settling_in = (sentences.passage == 0) & (fitness < 1)
        parting = sentences.passage == len(self.meanings) - 1
        odds = (
            1.2
            + 1.1 * np.log(self.worth + 0.01)
            + 1.2 * np.log(self.clarity + 0.05)
            + np.where(sentences.reply, 1.7, 0.6 * np.log(sentences.sense + 0.1))
            - 0.3 * np.log1p(depth)  # people give their answer first, then the story
            + 0.9 * sentences.opinion
            + 1.0 * (np.diff(sentences.entities.bounds) > 0)
            + 1.1 * np.log(self.relevance)
            + 1.5 * np.log(fitness)
            - 1.4 * (settling_in | parting) * (len(self.answers) > 3)
        )
        chances: Floats = 1 / (1 + np.exp(-odds))
        return chances

    def in_stance(self, *stances: str) -> NDArray[np.bool_]:
        by_passage = np.array([meaning.stance in stances for meaning in self.meanings], bool)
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
        asked = (
            with_question or self.bare[sentence] or self.short > 0.5 or self._sets_scene(sentence)
        )
        return Quote(
            self.transcript.id,
            passages[sentences.passage[sentence]].id,
            sentences.text(sentence, passages),
            short_question(self.question(sentence)) if asked else "",
        )

    def _sets_scene(self, sentence: int) -> bool:
        """Whether its question is brief and on the same subject, and the sentence could use it."""
        question = short_question(self.question(sentence))
        if self.sense[sentence] > _PLAIN or not question.endswith("?") or question.count(" ") > 30:
            return False
        shared = set(content_lemmas(question)).intersection(self.language.lemmas(sentence))
        return bool(shared) and not _BACKWARDS.intersection(tokens(question.lower()))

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
