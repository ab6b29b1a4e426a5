"""Studies each interview's language: its sentences, its terms and its phrases.

Every sentence is read with the lexicon, which is nearly free. The tagger and pytextrank get a
short interview whole, and of a long one the sentences that are likeliest to be quoted.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from heardhere.analysis.language.clarity import clarity
from heardhere.analysis.language.foreign import is_foreign, read_as_foreign
from heardhere.analysis.language.model import Language, Numbers, Rows, Scores, Sentences
from heardhere.analysis.language.opinion import opinion
from heardhere.analysis.language.sense import WORTH_JUDGING, sense
from heardhere.analysis.language.tables import find_names, tabulate_phrases, tabulate_terms
from heardhere.analysis.language.tagging import tag, text_rank
from heardhere.analysis.language.words import Sentence, usage
from heardhere.analysis.meaning.themes import themes_of
from heardhere.privacy.model import RedactedTranscript
from heardhere.project.load import Project
from heardhere.text.phrasing import short_question
from heardhere.text.sentences import sentence_spans
from heardhere.work.workers import Task, Workers

TAGGED_WORDS = 800  # of each interview
STRAY = 0.03  # a smaller share of foreign words is not worth loading other languages' stop lists
RUN_ON = 60  # words for each full stop, above which a text counts as typed without them


@dataclass(frozen=True)
class _Job:
    texts: tuple[str, ...]  # of the passages
    questions: tuple[str, ...]  # empty unless the passage comes straight after it
    names: tuple[str, ...]
    theme_words: tuple[str, ...]
    tagged_words: int | None
    model: str


def study_language(
    interviews: Sequence[RedactedTranscript], project: Project, workers: Workers
) -> list[Language]:
    # pytextrank's own summary reads every word.
    tagged = None if project.settings.summary.method == "textrank" else TAGGED_WORDS
    themes = themes_of(project.settings)
    theme_words = tuple(word for theme in themes for word in (theme.name, *theme.words))
    tasks = []
    for interview in interviews:
        texts = tuple(passage.text for passage in interview.passages)
        names = tuple(entity.name for entity in interview.entities)
        questions = tuple(_fresh_questions(interview))
        job = _Job(texts, questions, names, theme_words, tagged, project.spacy_model)
        words = sum(map(len, texts)) / 5
        seconds = (words + 8 * min(words, tagged or words)) / 200_000
        key = (interview.digest, names, theme_words, tagged, job.model)
        tasks.append(Task((job,), seconds, key=key, owner=interview.id))
    return workers.map("Finding key phrases", _study, tasks, models=True)


def _fresh_questions(interview: RedactedTranscript) -> Iterator[str]:
    for exchange in interview.exchanges:
        voices = set()
        for passage in exchange.passages:
            replies = passage.question == exchange.prompt and passage.voice not in voices
            voices.add(passage.voice)
            yield passage.question if replies else ""


def _study(job: _Job) -> Language:
    spans = [(n, *span) for n, text in enumerate(job.texts) for span in sentence_spans(text)]
    passage, start, end = np.array(spans, np.int32).reshape(-1, 3).T.copy()
    sentences = [Sentence(job.texts[n][first:last]) for n, first, last in spans]
    words = np.array([sentence.text.count(" ") + 1 for sentence in sentences], np.int32)
    foreign = np.array([is_foreign(sentence) for sentence in sentences], bool)
    english = bool(words[foreign].sum() <= words[~foreign].sum())
    foreign |= not english
    if words[foreign].sum() >= STRAY * words.sum():
        for number in np.flatnonzero(foreign).tolist():
            read_as_foreign(sentences[number])
    opens = np.diff(passage, prepend=-1) > 0
    reply = opens & np.array([bool(question) for question in job.questions], bool)[passage]

    def clarity_of(number: int) -> tuple[float, float]:
        if foreign[number]:
            return (0.5, 0.5) if english or words[number] < 5 else (1.0, 1.0)
        if reply[number]:
            question = Sentence(short_question(job.questions[passage[number]]))
            return clarity(sentences[number], question, reply=True)
        return clarity(sentences[number], None if opens[number] else sentences[number - 1])

    clear = np.array(list(map(clarity_of, range(len(spans)))), np.float32).reshape(-1, 2)
    judged = np.flatnonzero((clear[:, 0] >= WORTH_JUDGING) & ~foreign).tolist()
    followed = np.where(foreign, clear[:, 0], np.float32(0))
    followed[judged] = sense([sentences[number] for number in judged], clear[judged, 0].tolist())
    quotable = np.asarray(clear[:, 1] * (0.3 + followed), np.float32)
    shortlist = _shortlist(sentences, words, quotable, job.tagged_words)
    shortlist = [number for number in shortlist if not foreign[number]]
    best = [sentences[number] for number in shortlist]
    for sentence, tags in zip(best, tag([s.tokens for s in best], job.model), strict=True):
        sentence.retag(tags)
    ranks, closeness = text_rank(best, job.model), np.zeros(len(spans), np.float32)
    for number, close in zip(shortlist, ranks.sentences, strict=True):
        clear[number], closeness[number] = clarity_of(number), close

    terms = tabulate_terms(sentences, job.questions, ranks, job.theme_words)
    place = {lemma: number for number, lemma in enumerate(terms.lemmas)}
    phrases, mentions = tabulate_phrases(sentences, terms, place, ranks)
    stops = sum(sentence.text.rstrip("\"”')").endswith(tuple(".?!。")) for sentence in sentences)
    return Language(
        Sentences(
            passage,
            start,
            end,
            words,
            reply,
            alone=clear[:, 0].copy(),
            in_context=clear[:, 1].copy(),
            sense=followed,
            opinion=np.array(list(map(opinion, sentences)), np.float32),
            terms=Rows.of([map(place.__getitem__, dict.fromkeys(s.lemmas)) for s in sentences]),
            phrases=mentions,
            entities=find_names(sentences, job.names),
            textrank=closeness,
        ),
        terms,
        phrases,
        english=english,
        punctuated=bool(words.sum() <= RUN_ON * stops or words.max(initial=0) <= RUN_ON / 2),
    )


def _shortlist(
    sentences: Sequence[Sentence], words: Numbers, clear: Scores, budget: int | None
) -> list[int]:
    """The clear sentences that are richest in what this speaker says unusually often."""
    total = int(words.sum())
    if budget is None or total <= budget:
        return list(range(len(sentences)))
    worth = {
        lemma: math.log1p(count) * math.log1p(count / (total * usage(lemma).rate + 1))
        for lemma, count in Counter(lemma for s in sentences for lemma in s.lemmas).items()
    }
    scores = np.array([sum(map(worth.__getitem__, dict.fromkeys(s.lemmas))) for s in sentences])
    order = np.argsort(-scores * (clear + 0.1) / (words + 8), kind="stable")
    return sorted(order[words[order].cumsum() <= budget].tolist())
