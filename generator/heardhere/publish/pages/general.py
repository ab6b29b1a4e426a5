"""The home page, the keyword index, About and the 404 page."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.project.load import Project
from heardhere.publish.renderer import File, Renderer
from heardhere.search.words import terms_of

ONE_PAGE = 800  # keywords; a longer index has a page for each letter


@dataclass(frozen=True)
class Keyword:
    text: str
    interviews: tuple[Interview, ...]

    @property
    def letter(self) -> str:
        first = unicodedata.normalize("NFD", self.text.lower())[0]
        return first if "a" <= first <= "z" else "other"


def general_pages(renderer: Renderer, collection: Collection, project: Project) -> Iterator[File]:
    interviews = collection.interviews
    keywords = _keywords(interviews)
    shared = [k for k in keywords if len(k.interviews) > 1 or len(interviews) < 5]
    shared.sort(key=lambda keyword: -len(keyword.interviews))
    facts = {
        "words": sum(interview.words for interview in interviews),
        "groups": sum(interview.transcript.group for interview in interviews),
        "settings": project.settings,
    }
    yield renderer.page("index.html", "home.html", collection=collection, shared=shared, **facts)
    about = renderer.render("about.md", in_order=project.in_order, **facts)
    yield renderer.page("about/index.html", "about.html", about=about)
    yield from _keyword_pages(renderer, keywords, shared)
    yield from _fixtures(renderer, project)


def empty_pages(renderer: Renderer, project: Project) -> Iterator[File]:
    yield renderer.page("index.html", "empty.html")
    yield from _fixtures(renderer, project)


def _fixtures(renderer: Renderer, project: Project) -> Iterator[File]:
    yield renderer.page("404.html", "404.html")
    yield File(".nojekyll", b"")  # or GitHub turns our Markdown files into pages of its own
    if renderer.look.logo:
        yield File(renderer.look.logo, (project.root / project.settings.site.logo).read_bytes())


def _keywords(interviews: Sequence[Interview]) -> list[Keyword]:
    """Keywords that the search would take for the same, such as a plural, are one."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    holders: dict[str, dict[str, Interview]] = defaultdict(dict)
    for interview in sorted(interviews, key=lambda interview: interview.title.casefold()):
        for keyword in interview.description.keywords:
            key = " ".join(terms_of(keyword))
            spellings[key][keyword] += 1
            holders[key][interview.id] = interview
    keywords = (
        Keyword(spellings[key].most_common(1)[0][0], tuple(holders[key].values()))
        for key in holders
    )
    return sorted(keywords, key=lambda k: (len(k.letter), k.letter, k.text.casefold()))


def _keyword_pages(
    renderer: Renderer, keywords: list[Keyword], shared: list[Keyword]
) -> Iterator[File]:
    letters = {letter: list(group) for letter, group in groupby(keywords, lambda k: k.letter)}
    split = len(keywords) > ONE_PAGE
    pages = {"keywords/index.html": {} if split else letters}
    if split:
        pages |= {f"keywords/{letter}.html": {letter: letters[letter]} for letter in letters}
    for path, shown in pages.items():
        yield renderer.page(
            path, "keywords.html", letters=list(letters), shown=shown, split=split, shared=shared
        )
