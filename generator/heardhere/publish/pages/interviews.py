"""Each interview as a page, a Markdown file and data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import orjson
from markupsafe import Markup

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.publish.pages.interview_list import list_pages, main_themes
from heardhere.publish.pages.transcripts import Rendered, render_transcripts
from heardhere.publish.renderer import File, Renderer, interview_url
from heardhere.work.workers import Workers

MOST_NAMED = 12


@dataclass(frozen=True)
class Surroundings:
    """What an interview's page needs to know of the rest of the site."""

    theme_names: Mapping[str, str]
    place_pages: Mapping[str, str]
    related: tuple[tuple[str, str, tuple[str, ...]], ...]  # id, title, what both speak of
    in_order: bool


def interview_pages(
    renderer: Renderer, collection: Collection, project: Project, workers: Workers
) -> Iterator[File]:
    theme_names = {theme.id: theme.name for theme in themes_of(project.settings)}
    titles = {interview.id: interview.title for interview in collection.interviews}
    found = collection.discoveries
    transcripts = render_transcripts(renderer, collection.interviews, theme_names, project, workers)
    for interview, transcript in zip(collection.interviews, transcripts, strict=True):
        related = found.related.get(interview.id, ())
        around = Surroundings(
            theme_names,
            found.place_pages,
            tuple((other.interview, titles[other.interview], other.shared) for other in related),
            project.in_order,
        )
        yield from _pages(renderer, interview, transcript, around)
        yield _record(interview, around)
    yield from list_pages(renderer, collection, theme_names)


def _pages(
    renderer: Renderer, interview: Interview, transcript: Rendered, around: Surroundings
) -> Iterator[File]:
    description = interview.description
    context = {
        "interview": interview,
        "description": description if around.in_order else replace(description, digest=()),
        "themes": main_themes(interview),
        "around": around,
        "most_named": MOST_NAMED,
    }
    page = interview_url(interview.id).removesuffix(".html")
    for kind, text in transcript.items():
        shown = Markup(text.decode())
        yield renderer.page(f"{page}.{kind}", f"interview.{kind}", transcript=shown, **context)


def _record(interview: Interview, around: Surroundings) -> File:
    description = interview.description
    record = {
        "id": interview.id,
        "title": interview.title,
        "summary": [quote.text for quote in description.summary],
        "keywords": description.keywords,
        "places": description.places,
        "organisations": description.organisations,
        "related": [other for other, _, _ in around.related],
        "passages": [
            {
                "id": passage.id,
                "question": passage.question,
                "text": passage.text,
                "themes": meaning.themes,
                "stance": meaning.stance,
                "sentiment": round(meaning.sentiment, 3),
            }
            for passage, meaning in interview.published(in_order=around.in_order)
        ],
    }
    return File(f"data/interviews/{interview.id}.json", orjson.dumps(record))
