"""The report for a meeting: for each search, its count and each interview's excerpts."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from heardhere.publish.formats.markdown import escape_markdown
from heardhere.publish.formats.spreadsheet import to_csv
from heardhere.publish.renderer import Renderer, interview_url
from heardhere.search.match import find
from heardhere.search.query import parse
from heardhere.search.reader import Entry, Index
from heardhere.search.spelling import corrected
from heardhere.search.words import term_spans
from heardhere.text.phrasing import count


@dataclass(frozen=True)
class Hit:
    entry: Entry
    rank: int  # from 1, as on the search page
    pieces: tuple[str, ...]  # of the text; every second one is a match
    link: str
    reference: str


@dataclass(frozen=True)
class Section:
    """One search."""

    typed: str
    searched: str  # differs when a word was misspelt
    hits: tuple[Hit, ...]
    total: int  # interviews in the collection
    scope: str

    @property
    def interviews(self) -> list[list[Hit]]:
        """In the order of their best hits."""
        groups: dict[str, list[Hit]] = {}
        for hit in self.hits:
            groups.setdefault(hit.entry.interview, []).append(hit)
        return list(groups.values())

    @property
    def tally(self) -> str:
        found = count(len(self.hits), "passage" if self.scope == "passages" else "summary line")
        return f"{found} in {len(self.interviews):,} of {count(self.total, 'interview')}"


def search_section(index: Index, typed: str, root: str) -> Section:
    """`root` leads from where the report will be read to the site."""
    query = parse(typed)
    found, searched = find(index, query), typed
    if not found.hits and (mended := corrected(index.passages, query)) != query:
        found, searched = find(index, mended), str(mended)
    hits = []
    for rank, number in enumerate(found.hits, 1):
        entry = index.entry(number)
        link = root + interview_url(entry.interview, entry.passage)
        pieces = _pieces(entry.text, found.marks)
        hits.append(Hit(entry, rank, pieces, link, index.reference(number)))
    return Section(typed, searched, tuple(hits), index.interviews, index.scope)


def _pieces(text: str, marks: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
    spans = list(term_spans(text))
    terms = tuple(term for term, _, _ in spans)
    cuts = [0]
    for at, (term, start, _) in enumerate(spans):
        sizes = [len(run) for run in marks if run[0] == term and terms[at : at + len(run)] == run]
        if sizes:
            end = spans[at + max(sizes) - 1][2]
            if len(cuts) > 1 and start <= cuts[-1]:
                cuts[-1] = max(cuts[-1], end)
            else:
                cuts += [start, end]
    return tuple(text[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True))


def report_file(sections: Sequence[Section], kind: str, renderer: Renderer) -> bytes:
    """`kind` is md, csv, json or docx."""
    if kind == "json":
        searches = [_record(section) for section in sections]
        return f"{json.dumps({'searches': searches}, ensure_ascii=False, indent=1)}\n".encode()
    if kind == "csv":
        rows = [
            (s.searched, h.rank, h.entry.title, h.entry.question, h.entry.text, h.link, h.reference)
            for s in sections
            for h in s.hits
        ]
        header = ("Search", "Rank", "Interview", "Question", "Quote", "Link", "Reference")
        return to_csv([header, *rows])
    markdown = renderer.render("search/report.md", sections=sections, marked=_marked)
    if kind == "md":
        return markdown.encode()
    from heardhere.publish.formats.word import markdown_to_word

    return markdown_to_word(markdown, title=", ".join(section.typed for section in sections))


def _marked(pieces: Sequence[str]) -> str:
    """Markdown with the matches in bold."""
    # Escaped as a whole, since what is special depends on its neighbours.
    return escape_markdown("\ue000".join(p.replace("\ue000", "") for p in pieces)).replace(
        "\ue000", "**"
    )


def _record(section: Section) -> dict[str, object]:
    return {
        "query": section.typed,
        "searched": section.searched,
        "passages": len(section.hits),
        "interviews": len(section.interviews),
        "total": section.total,
        "hits": [
            asdict(hit.entry) | {"link": hit.link, "reference": hit.reference}
            for hit in section.hits
        ],
    }
