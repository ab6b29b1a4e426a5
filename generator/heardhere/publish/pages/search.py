"""The search page, its index, and the reports that the settings order."""

from collections.abc import Iterator

from heardhere.collection.collect import Collection
from heardhere.project.load import Project
from heardhere.publish.renderer import File, Renderer
from heardhere.work.workers import Workers


def search_pages(
    renderer: Renderer, collection: Collection, project: Project, workers: Workers
) -> Iterator[File]:
    yield from ()
