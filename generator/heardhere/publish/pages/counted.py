"""The page behind each count, which lists exactly the interviews that were counted."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from heardhere.collection.decisions.model import Entry, Tally
from heardhere.collection.model import Quote
from heardhere.publish.pages.paging import paged
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Renderer
from heardhere.text.phrasing import short_question, unnumbered

IN_FULL = 250_000  # letters; a list that would be longer gives one sentence from each interview
A_PAGE = 520_000  # letters, which compress to under 250 kB
MARKUP = 130  # letters that an interview's title and links are worth


class Row(NamedTuple):
    interview: str
    quotes: tuple[Quote, ...]
    more: int  # passages that were counted and are not shown


def counted_pages(
    renderer: Renderer,
    sources: Sources,
    tally: Tally,
    *,
    filters: Mapping[str, str] | None = None,
    template: str = "decisions/list.html",
    **context: Any,
) -> Iterator[File]:
    """With `filters`, which find the same passages in the search, it shows them whole if it can.

    The usual template wants `heading`, `back` (a Link) and `about`: the end of "1 of 40
    interviews ...", in the past tense so that it fits any number.
    """
    whole = filters is not None and _fits(tally, sources)
    rows = (_row(entry, sources, whole) for entry in tally.entries)
    pages = paged(rows, tally.path.partition("#")[0], A_PAGE, _letters)
    search = filters and "search/index.html?" + urlencode(filters)
    context |= {"tally": tally, "whole": whole, "search": search, "sources": sources}
    for path, shown in pages.items():
        yield renderer.page(path, template, rows=shown, paths=list(pages), **context)


def _letters(row: Row) -> int:
    return MARKUP + sum(len(q.text) + len(short_question(q.question)) for q in row.quotes)


def _fits(tally: Tally, sources: Sources) -> bool:
    room = IN_FULL
    for entry in tally.entries:
        passages = map(sources.passages[entry.interview].__getitem__, entry.passages)
        room -= sum(len(p.text) + min(len(p.question), 200) + MARKUP for p in passages)
        if room < 0:
            return False
    return True


def _row(entry: Entry, sources: Sources, whole: bool) -> Row:
    if entry.quote is None:
        return Row(entry.interview, (), 0)
    if not whole:
        return Row(entry.interview, (entry.quote,), len(entry.passages) - 1)
    best = entry.quote.passage
    own = sources.passages[entry.interview]
    passages = (own[name] for name in sorted(entry.passages, key=lambda name: name != best))
    return Row(
        entry.interview,
        tuple(Quote(entry.interview, p.id, p.text, unnumbered(p.question)) for p in passages),
        0,
    )
