"""Describes each interview in brief. This draws on the whole collection, so it runs every build."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from heardhere.analysis.analyse import Analysis
from heardhere.collection.model import Description, Quote
from heardhere.collection.summaries.classic import RANKINGS
from heardhere.collection.summaries.highlights import key_sentences, most_mentioned, strongest
from heardhere.collection.summaries.keywords import candidates, choose_keywords
from heardhere.collection.summaries.reading import Reading
from heardhere.collection.summaries.summary import default_summary
from heardhere.collection.summaries.titles import title_subjects, unique_titles
from heardhere.collection.summaries.weights import contrasts
from heardhere.privacy.model import RedactedTranscript
from heardhere.project.load import Project
from heardhere.project.settings import SummarySettings

SHARE = 0.25  # of an interview's words, at most
BRIEF = 50  # words; an interview of no more is not cut down


def describe(
    transcripts: Sequence[RedactedTranscript],
    analyses: Sequence[Analysis],
    project: Project,
) -> list[Description]:
    descriptions, subjects = [], []
    for reading in readings(transcripts, analyses):
        votes, summary = candidates(reading), _summarise(reading, project.settings.summary)
        subjects.append(title_subjects(reading, votes, summary))
        descriptions.append(_describe(reading, summary, choose_keywords(reading, votes), project))
    titled = zip(descriptions, unique_titles(subjects), strict=True)
    return [replace(description, title=title) for description, title in titled]


def readings(
    transcripts: Sequence[RedactedTranscript], analyses: Sequence[Analysis]
) -> Iterator[Reading]:
    against = contrasts([analysis.language for analysis in analyses])
    for transcript, analysis, contrast in zip(transcripts, analyses, against, strict=True):
        yield Reading(transcript, analysis.language, analysis.meanings, contrast)


def _describe(
    reading: Reading, summary: list[int], keywords: list[int], project: Project
) -> Description:
    def quotes(sentences: list[int], *, with_question: bool = False) -> tuple[Quote, ...]:
        made = [reading.quote(n, with_question=with_question) for n in sorted(sentences)]
        return tuple(made if project.in_order else sorted(made, key=lambda quote: quote.passage))

    def voiced(stance: str) -> Quote | None:
        sentence = strongest(reading, stance) if reading.language.english else None
        return None if sentence is None else reading.quote(sentence)

    return Description(
        title="",
        summary=quotes(summary),
        keywords=tuple(reading.language.phrases.texts[number] for number in keywords),
        places=most_mentioned(reading, "place"),
        organisations=most_mentioned(reading, "organisation"),
        digest=quotes(key_sentences(reading), with_question=True),
        praise=voiced("praise"),
        concern=voiced("concern"),
        caveat=_caveat(reading, summary, project.settings.summary.words),
    )


def _summarise(reading: Reading, settings: SummarySettings) -> list[int]:
    if not reading.allowed.any():
        return []
    spoken = int(reading.language.sentences.words.sum())
    limit = min(settings.words, max(BRIEF, round(SHARE * spoken)))
    for words in (limit, settings.words):  # the second is for sentences that are all too long
        if settings.method == "default":
            chosen = default_summary(reading, words)
        else:
            chosen = reading.within(RANKINGS[settings.method](reading), words)
        if chosen:
            break
    return chosen


def _caveat(reading: Reading, summary: list[int], limit: int) -> str | None:
    language = reading.language
    if not any(passage.correction.in_summary for passage in reading.transcript.passages):
        return "There is no summary, because every passage has been kept out of it."
    if not summary:
        lengths = language.sentences.words[reading.allowed]
        if len(lengths) and lengths.min() > limit:
            return f"There is no summary, because no sentence fits into {limit} words."
        return "There is no summary, because the answers say too little that stands by itself."
    if not language.english:
        return (
            "This interview does not seem to be in English. Its summary and keywords were chosen "
            "by counting words, and its themes and feelings may be wrong."
        )
    if not language.punctuated:
        return "This interview was typed with few full stops, so its sentences may be run together."
    if language.sentences.words.sum() <= BRIEF:
        return "This interview is very short, so there was little to choose from."
    return None
