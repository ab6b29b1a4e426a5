"""The index of keywords, each with the interviews that it was picked for."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from heardhere.collection.model import Interview
from heardhere.publish.pages.paging import paged
from heardhere.publish.renderer import File, Renderer
from heardhere.search.words import terms_of

FRONT = "keywords/index.html"
A_PAGE = 2500  # lines; a longer index has pages for each letter
TINY = 5  # interviews; among fewer, a keyword of just one of them is worth offering too


@dataclass(frozen=True)
class Keyword:
    text: str
    interviews: tuple[Interview, ...]

    @property
    def letter(self) -> str:
        first = unicodedata.normalize("NFD", self.text.lower())[0]
        return first if "a" <= first <= "z" else "other"


class Listing(NamedTuple):
    """A keyword with as many of its interviews as fit on a page."""

    keyword: Keyword
    interviews: tuple[Interview, ...]
    continued: bool


def keywords_of(interviews: Sequence[Interview]) -> list[Keyword]:
    """From A to Z. Those that the search would take for the same, such as a plural, are one."""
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


def commonest(keywords: Sequence[Keyword], total: int) -> list[Keyword]:
    """Those that several of the `total` interviews share, most shared first."""
    shared = (keyword for keyword in keywords if len(keyword.interviews) > 1 or total < TINY)
    return sorted(shared, key=lambda keyword: -len(keyword.interviews))


def keyword_pages(
    renderer: Renderer, keywords: Sequence[Keyword], shared: Sequence[Keyword]
) -> Iterator[File]:
    listings = [
        Listing(keyword, keyword.interviews[start : start + A_PAGE], continued=start > 0)
        for keyword in keywords
        for start in range(0, len(keyword.interviews), A_PAGE)
    ]
    letters = {letter: list(own) for letter, own in groupby(listings, lambda x: x.keyword.letter)}
    split = sum(map(_lines, listings)) > A_PAGE
    context = {"letters": list(letters), "split": split, "shared": shared}
    yield renderer.page(FRONT, "keywords.html", shown={} if split else letters, pages={}, **context)
    for letter, own in letters.items() if split else ():
        pages = paged(own, f"keywords/{letter}.html", A_PAGE, _lines)
        for path, shown in pages.items():
            yield renderer.page(
                path, "keywords.html", shown={letter: shown}, pages=pages, **context
            )


def _lines(listing: Listing) -> int:
    return 1 + len(listing.interviews)
