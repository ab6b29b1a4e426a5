"""What results can be filtered by."""

from collections.abc import Sequence
from typing import Any

from heardhere.analysis.meaning.model import Meaning
from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.model import Question
from heardhere.collection.model import Interview
from heardhere.search.indexing.entries import Source
from heardhere.search.indexing.postings import pack
from heardhere.text.phrasing import period_name, short_question

STANCES = {"praise": "Praise", "concern": "Concern", "wish": "Wish", "none": "None of these"}
FEELINGS = {"positive": "Positive", "neutral": "Neutral", "negative": "Negative"}


def facets_of(
    interviews: Sequence[Interview],
    sources: Sequence[Sequence[Source]],
    questions: Sequence[Question],
    themes: Sequence[Theme],
) -> dict[str, Any]:
    """Each filter's name in the address, its label, its choices, and who has which of them."""
    asked = {answer: question.id for question in questions for answer in question.answers}
    meanings: list[Meaning | None] = []
    answers: list[str | None] = []
    for interview, entries in zip(interviews, sources, strict=True):
        known = {p.id: m for p, m in zip(interview.passages, interview.meanings, strict=True)}
        ids = [entry.passage.id if entry.passage else "" for entry in entries]
        meanings += map(known.get, ids)
        answers += (asked.get((interview.id, passage)) for passage in ids)
    periods = [interview.transcript.period for interview in interviews]
    details = [dict(interview.transcript.details) for interview in interviews]

    names = {theme.id: theme.name for theme in themes}
    wordings = {question.id: short_question(question.text) for question in questions}
    dates = {period: period_name(period) for period in sorted(filter(None, periods))}
    filters = [
        _filter("theme", "Theme", names, [m.themes if m else () for m in meanings]),
        _filter("stance", "Stance", STANCES, [(m and m.stance,) for m in meanings]),
        _filter("feeling", "Feeling", FEELINGS, [(m and _feeling(m),) for m in meanings]),
    ]
    filters = [guessed | {"guess": True} for guessed in filters]
    filters.append(_filter("question", "Question", wordings, [(answer,) for answer in answers]))
    whole = [_filter("date", "Date", dates, [(period,) for period in periods])]
    for column in dict.fromkeys(column for row in details for column in row):
        values = {value: value for value in sorted(r[column] for r in details if column in r)}
        whole.append(_filter(f"by.{column}", column, values, [(r.get(column),) for r in details]))
    filters += [each | {"byInterview": True} for each in whole]
    return {
        "interviews": [[interview.id, interview.title] for interview in interviews],
        "filters": [each for each in filters if each["choices"]],
    }


def _feeling(meaning: Meaning) -> str:
    if 0.4 <= meaning.sentiment <= 0.6:
        return "neutral"
    return "positive" if meaning.sentiment > 0.5 else "negative"


def _filter(
    name: str, label: str, choices: dict[str, str], held: Sequence[tuple[Any, ...]]
) -> dict[str, Any]:
    """`held` is written as sets, since few differ: each set once, then the set of each holder."""
    place = {value: number for number, value in enumerate(choices)}
    sets = {values: number for number, values in enumerate(dict.fromkeys(held))}
    return {
        "name": name,
        "label": label,
        "choices": list(choices.items()),
        "sets": [[place[value] for value in values if value in place] for values in sets],
        "held": pack(list(map(sets.__getitem__, held))),
    }
