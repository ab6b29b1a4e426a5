"""Every file of the site."""

from collections.abc import Callable, Iterator

from heardhere.collection.collect import Collection
from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.publish.pages.decisions import decision_links, decision_pages
from heardhere.publish.pages.explore import explore_links, explore_pages
from heardhere.publish.pages.general import empty_pages, general_pages
from heardhere.publish.pages.interviews import interview_pages
from heardhere.publish.pages.search import search_pages
from heardhere.publish.renderer import File, Link, renderer_for
from heardhere.search.indexing.index import Indexing
from heardhere.work.workers import Workers


def site_files(
    collection: Collection,
    indexing: Indexing,
    redact: Callable[[str], str],
    project: Project,
    workers: Workers,
) -> Iterator[File | Notice]:
    """The largest parts first, so that they are scanned while the rest are made.

    `redact` is for what people typed into the project, such as value statements.
    """
    menu = (
        Link("Search", "search/index.html"),
        Link("Interviews", "interviews/index.html"),
        *decision_links(collection),
        *explore_links(collection),
        Link("About", "about/index.html"),
    )
    renderer = renderer_for(project, menu, len(collection.interviews))
    yield from search_pages(renderer, collection, redact, project, indexing)
    yield from interview_pages(renderer, collection, project, workers)
    yield from decision_pages(renderer, collection, redact, project, workers)
    yield from explore_pages(renderer, collection, project, workers)
    yield from general_pages(renderer, collection, project)


def empty_site(project: Project) -> Iterator[File]:
    return empty_pages(renderer_for(project), project)
