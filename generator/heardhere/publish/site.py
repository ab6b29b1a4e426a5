"""Every file of the site but the search index."""

from collections.abc import Callable, Iterator
from pathlib import Path

from heardhere.collection.collect import Collection
from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.publish.pages.decisions import decision_pages
from heardhere.publish.pages.decisions.council import BRIEF
from heardhere.publish.pages.decisions.themes import THEMES
from heardhere.publish.pages.explore import explore_pages
from heardhere.publish.pages.explore.subjects import EXPLORE
from heardhere.publish.pages.general import empty_pages, general_pages
from heardhere.publish.pages.interviews import interview_pages
from heardhere.publish.pages.search import search_pages
from heardhere.publish.renderer import File, Link, renderer_for
from heardhere.work.workers import Workers

MENU = (
    Link("Search", "search/index.html"),
    Link("Interviews", "interviews/index.html"),
    THEMES,
    BRIEF,
    EXPLORE,
    Link("About", "about/index.html"),
)


def site_files(
    collection: Collection,
    index_folder: Path,
    redact: Callable[[str], str],
    project: Project,
    workers: Workers,
) -> Iterator[File | Notice]:
    """The largest parts first, so that they are scanned while the rest are made.

    `redact` is for what people typed into the project, such as value statements.
    """
    renderer = renderer_for(project, MENU, len(collection.interviews))
    yield from interview_pages(renderer, collection, project, workers)
    yield from decision_pages(renderer, collection, redact, project)
    yield from explore_pages(renderer, collection)
    yield from search_pages(renderer, index_folder, redact, project)
    yield from general_pages(renderer, collection, project)


def empty_site(project: Project) -> Iterator[File]:
    return empty_pages(renderer_for(project), project)
