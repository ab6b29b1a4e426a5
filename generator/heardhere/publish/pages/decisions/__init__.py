"""Theme and question pages, value statements, the council brief and the analysts' CSV."""

from collections.abc import Callable, Iterator

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.collect import Collection
from heardhere.collection.decisions.statements.check import ready_statements
from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.publish.pages.decisions.analysts import passage_sheets
from heardhere.publish.pages.decisions.council import council_pages
from heardhere.publish.pages.decisions.statements import statement_pages
from heardhere.publish.pages.decisions.themes import question_pages, theme_pages
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Renderer


def decision_pages(
    renderer: Renderer, collection: Collection, redact: Callable[[str], str], project: Project
) -> Iterator[File | Notice]:
    statements, themes = [], themes_of(project.settings)
    for item in ready_statements(project.root, collection.interviews, themes, redact):
        if isinstance(item, Notice):
            yield item
        else:
            statements.append(item)
    ranks = {found.theme.id: rank for rank, found in enumerate(collection.findings.themes)}
    statements.sort(key=lambda statement: ranks.get(statement.theme or "", len(ranks)))

    downloads = []
    for sheet in passage_sheets(collection, in_order=project.in_order):
        downloads.append(sheet.path)
        yield sheet
    sources = Sources(collection)
    yield from theme_pages(renderer, collection, sources, statements, downloads)
    yield from question_pages(renderer, collection, sources)
    yield from statement_pages(renderer, collection, sources, statements)
    yield from council_pages(renderer, collection, sources, statements)
