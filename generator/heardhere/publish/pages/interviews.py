"""Each interview as a page, a Markdown file and data."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.privacy.model import Exchange
from heardhere.project.load import Project
from heardhere.publish.pages.interview_list import list_pages, main_themes
from heardhere.publish.renderer import File, Renderer, interview_url
from heardhere.work.workers import Task, Workers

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
    """Workers begin on the interviews at once, so the caller can do other work before it asks."""
    theme_names = {theme.id: theme.name for theme in themes_of(project.settings)}
    titles = {interview.id: interview.title for interview in collection.interviews}
    found = collection.discoveries
    tasks = []
    for interview in collection.interviews:
        named = (*interview.description.places, *interview.description.organisations)
        around = Surroundings(
            theme_names,
            place_pages={
                name: found.place_pages[name] for name in named if name in found.place_pages
            },
            related=tuple(
                (other.interview, titles[other.interview], other.shared)
                for other in found.related.get(interview.id, ())
            ),
            in_order=project.in_order,
        )
        tasks.append(Task((renderer, interview, around), seconds=0.002 + interview.words * 1e-6))
    pages = chain.from_iterable(workers.stream("Writing pages", _interview_files, tasks))
    return chain(list_pages(renderer, collection, theme_names), pages)


def _interview_files(renderer: Renderer, interview: Interview, around: Surroundings) -> list[File]:
    meanings = {p.id: m for p, m in zip(interview.passages, interview.meanings, strict=True)}
    exchanges, description = interview.transcript.exchanges, interview.description
    if not around.in_order:
        apart = sorted(interview.passages, key=lambda passage: passage.id)
        exchanges = tuple(Exchange(p.question, (replace(p, voice=0),)) for p in apart)
        description = replace(description, digest=())
    context = {
        "interview": interview,
        "description": description,
        "exchanges": exchanges,
        "meanings": meanings,
        "themes": main_themes(interview),
        "around": around,
        "most_named": MOST_NAMED,
    }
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
                "themes": meanings[passage.id].themes,
                "stance": meanings[passage.id].stance,
                "sentiment": round(meanings[passage.id].sentiment, 3),
            }
            for exchange in exchanges
            for passage in exchange.passages
        ],
    }
    page = interview_url(interview.id)
    return [
        renderer.page(page, "interview.html", **context),
        renderer.page(page.replace(".html", ".md"), "interview.md", **context),
        File(
            f"data/interviews/{interview.id}.json", json.dumps(record, ensure_ascii=False).encode()
        ),
    ]
