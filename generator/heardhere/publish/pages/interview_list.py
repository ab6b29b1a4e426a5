"""The list of interviews, and all their summaries in one file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.publish.formats.word import markdown_to_word
from heardhere.publish.pages.paging import paged
from heardhere.publish.renderer import File, Renderer
from heardhere.search.coding import name_for, script
from heardhere.text.phrasing import period_name

MAIN_THEMES = 5
KEYWORDS = 10  # on a card
A_PAGE = 200  # interviews


class Card(NamedTuple):
    """An interview in the list. scripts/interviews.js reads these in this order."""

    id: str
    title: str
    keywords: str
    particulars: str
    words: int
    period: str
    choices: list[str]  # of the filters, as "name=value"


def list_pages(
    renderer: Renderer, collection: Collection, theme_names: Mapping[str, str]
) -> Iterator[File]:
    listed = sorted(collection.interviews, key=lambda interview: interview.title.casefold())
    yield from _pages(renderer, listed, theme_names)
    summaries = renderer.render("summaries.md", interviews=listed)
    yield File("summaries.md", summaries.encode())
    yield File("summaries.docx", markdown_to_word(summaries, title=renderer.look.title))


def main_themes(interview: Interview) -> list[str]:
    counts = Counter(theme for meaning in interview.meanings for theme in meaning.themes)
    return sorted(counts, key=lambda theme: (-counts[theme], theme))[:MAIN_THEMES]


def _pages(
    renderer: Renderer, interviews: Sequence[Interview], theme_names: Mapping[str, str]
) -> Iterator[File]:
    """The pages can be read as they are. To sort or filter, the browser fetches every card."""
    filters: dict[tuple[str, str], set[tuple[str, str]]] = {}
    cards = []
    for interview in interviews:
        choices = list(_choices(interview, theme_names))
        for name, label, value, text in choices:
            filters.setdefault((name, label), set()).add((value, text))
        cards.append(
            Card(
                interview.id,
                interview.title,
                ", ".join(interview.description.keywords[:KEYWORDS]),
                interview.particulars,
                interview.words,
                interview.transcript.period or "",
                [f"{name}={value}" for name, _, value, _ in choices],
            )
        )
    data = script(cards)
    yield File("interviews/cards.js", data)
    pages = paged(cards, "interviews/index.html", A_PAGE)
    context = {
        "paths": list(pages),
        "filters": {key: sorted(options) for key, options in filters.items() if len(options) > 1},
        # The name stays, so a page from a cache still finds it; the query gets past a cached copy.
        "all_cards": f"cards.js?{name_for({'cards': data})}",
        "a_page": A_PAGE,
    }
    for path, shown in pages.items():
        yield renderer.page(path, "interviews.html", cards=shown, **context)


def _choices(
    interview: Interview, theme_names: Mapping[str, str]
) -> Iterator[tuple[str, str, str, str]]:
    """The filters that find it: each one's name and label, and the choice's value and text."""
    for theme in main_themes(interview):
        yield "theme", "Main theme (estimate)", theme, theme_names[theme]
    if period := interview.transcript.period:
        yield "date", "Date", period, period_name(period)
    for name, value in interview.transcript.details:
        yield f"detail:{name}", name, value, value
