"""The pages behind the Explore link."""

from collections.abc import Iterator

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import ENOUGH, FEW
from heardhere.publish.pages.explore.comparisons import comparison_links, comparison_pages
from heardhere.publish.pages.explore.pictures import picture_page
from heardhere.publish.pages.explore.subjects import EXPLORE, subject_pages
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Renderer


def explore_pages(renderer: Renderer, collection: Collection) -> Iterator[File]:
    found, sources = collection.discoveries, Sources(collection)
    pictured = renderer.total >= FEW and bool(collection.findings.themes or found.keywords)
    comparisons = comparison_links(collection)
    yield renderer.page(
        EXPLORE.path,
        "explore/index.html",
        found=found,
        sources=sources,
        pictured=pictured,
        comparisons=comparisons,
        fewest=FEW,
        enough=ENOUGH,
    )
    yield from subject_pages(renderer, found, sources)
    if found.off_topic and renderer.total >= FEW:
        path = "explore/off-topic/index.html"
        yield renderer.page(path, "explore/off_topic.html", found=found, sources=sources)
    if pictured:
        yield picture_page(renderer, collection)
    yield from comparison_pages(renderer, collection, sources, comparisons)
