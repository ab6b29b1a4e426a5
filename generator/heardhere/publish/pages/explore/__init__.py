"""The pages behind the Explore link."""

from collections.abc import Callable, Iterator

from heardhere.collection.collect import Collection
from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.publish.renderer import File, Link, Renderer
from heardhere.work.workers import Workers


def explore_links(collection: Collection) -> tuple[Link, ...]:
    """This part's entries in the menu."""
    return ()


def explore_pages(
    renderer: Renderer, collection: Collection, project: Project, workers: Workers
) -> Iterator[File | Notice]:
    yield from ()
