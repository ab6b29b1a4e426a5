"""A page of quotes for each topic, place and keyword."""

from collections.abc import Iterator
from typing import Any

from heardhere.collection.decisions.model import Tally
from heardhere.collection.explore.model import Discoveries
from heardhere.publish.pages.counted import counted_pages
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Link, Renderer

EXPLORE = Link("Explore", "explore/index.html")
WHOLE = 60  # passages; of more, a page shows one sentence from each interview


def subject_pages(renderer: Renderer, found: Discoveries, sources: Sources) -> Iterator[File]:
    def pages(template: str, tally: Tally, **context: Any) -> Iterator[File]:
        few = sum(len(entry.passages) for entry in tally.entries) <= WHOLE
        filters: dict[str, str] | None = {} if few else None
        yield from counted_pages(
            renderer,
            sources,
            tally,
            filters=filters,
            template=f"explore/{template}.html",
            **context,
        )

    for topic in found.topics:
        yield from pages("topic", topic.heard, topic=topic)
    for place in found.places:
        yield from pages("place", place.heard, place=place)
    for keyword in found.keywords:
        yield from pages("keyword", keyword.heard, keyword=keyword)
