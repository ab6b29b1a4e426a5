"""The home page, About and the 404 page."""

from collections.abc import Iterator

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import FEW
from heardhere.project.load import Project
from heardhere.publish.pages.keywords import commonest, keyword_pages, keywords_of
from heardhere.publish.renderer import File, Renderer


def general_pages(renderer: Renderer, collection: Collection, project: Project) -> Iterator[File]:
    interviews = collection.interviews
    keywords = keywords_of(interviews)
    shared = commonest(keywords, len(interviews))
    facts = {
        "words": sum(interview.words for interview in interviews),
        "groups": sum(interview.transcript.group for interview in interviews),
        "settings": project.settings,
    }
    yield renderer.page(
        "index.html",
        "home.html",
        collection=collection,
        shared=shared,
        few=len(interviews) < FEW,
        **facts,
    )
    about = renderer.render("about.md", in_order=project.in_order, **facts)
    yield renderer.page("about/index.html", "about.html", about=about)
    yield from keyword_pages(renderer, keywords, shared)
    yield from _fixtures(renderer, project)


def empty_pages(renderer: Renderer, project: Project) -> Iterator[File]:
    yield renderer.page("index.html", "empty.html")
    yield from _fixtures(renderer, project)


def _fixtures(renderer: Renderer, project: Project) -> Iterator[File]:
    yield renderer.page("404.html", "404.html")
    yield File(".nojekyll", b"")  # or GitHub turns our Markdown files into pages of its own
    if renderer.look.logo:
        yield File(renderer.look.logo, (project.root / project.settings.site.logo).read_bytes())
