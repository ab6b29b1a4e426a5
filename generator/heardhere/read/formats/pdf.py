"""PDFs with text: lines are joined into paragraphs, without page furniture or line numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pypdfium2

from heardhere.read import limits
from heardhere.read.clean import one_line
from heardhere.read.formats.pdf_page import PageLine, page_lines
from heardhere.read.lines import Line, continuations, joint
from heardhere.read.look import Flow, Span
from heardhere.read.model import Part
from heardhere.read.refusals import PASSWORD, SCAN, Unreadable

_PAGE_NUMBER = re.compile(r"[-–\[( ]*(page |p\. ?)?#( ?(of|/) ?#)?[-–\]) ]*")
_PARTLY_SCANNED = (
    "Most of its pages are pictures, with no text to read. Run it through text recognition (OCR) "
    "or type it up, and save the result as a Word document."
)
_EDGE = 0.12  # the share of a page's height in which headers and footers stand


class _Row(NamedTuple):
    """A line, without its letters' positions: a long file has millions of letters."""

    text: str
    spans: list[Span]
    left: float
    right: float
    top: float
    size: float
    at_edge: bool


def _without_line_numbers(lines: list[PageLine]) -> list[PageLine]:
    numbers = [re.match(r"\d{1,5}(?: +|$)", line.text) for line in lines]
    values = [int(number[0]) for number in numbers if number]
    steps = Counter(b - a for a, b in pairwise(values))
    every_line = steps[1] >= max(2, 0.4 * len(lines))
    if not every_line and steps[5] < max(2, len(lines) / 8):
        return lines
    runs = {v for a, b in pairwise(values) if b - a == (1 if every_line else 5) for v in (a, b)}
    cut = (
        line._replace(letters=line.letters[number.end() :])
        if number and int(number[0]) in runs
        else line
        for line, number in zip(lines, numbers, strict=True)
    )
    return [line for line in cut if line.letters]


def _pages(document: pypdfium2.PdfDocument) -> Iterator[list[_Row]]:
    words = pictures = 0
    for page in document:  # a quick first pass, to refuse before the slow one
        found = len(page.get_textpage().get_text_range().split())
        words += found
        pictures += not found and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        page.close()
        if words > limits.WORDS:
            raise Unreadable(limits.TOO_LONG)
    if pictures > len(document) / 2 or (pictures and not words):
        raise Unreadable(_PARTLY_SCANNED if words else SCAN)
    for page in document:
        height = page.get_height()
        yield [
            _Row(
                line.text,
                line.spans,
                line.letters[0].box[0],
                line.letters[-1].box[2],
                line.top,
                line.size,
                at_edge=not _EDGE * height < line.top - line.size / 2 < (1 - _EDGE) * height,
            )
            for line in _without_line_numbers(page_lines(page))
        ]
        page.close()


def _split_furniture(pages: list[list[_Row]]) -> tuple[list[list[_Row]], list[_Row]]:
    """Headers and footers recur at one height, but for their numbers, set apart from the text."""

    def shape(row: _Row) -> tuple[str, int]:
        return re.sub(r"\d+", "#", one_line(row.text).lower()), round(row.top / 4)

    seen = Counter(key for page in pages for key in {shape(row) for row in page if row.at_edge})

    def is_furniture(row: _Row) -> bool:
        return row.at_edge and (
            seen[shape(row)] >= max(2, 0.4 * len(pages))
            or bool(_PAGE_NUMBER.fullmatch(shape(row)[0]))
        )

    return (
        [[row for row in page if not is_furniture(row)] for page in pages],
        [row for page in pages for row in page if is_furniture(row)],
    )


def _flow(pages: list[list[_Row]]) -> Flow:
    drops = Counter(round(a.top - b.top) for page in pages for a, b in pairwise(page))
    common = [drop for drop, times in drops.items() if drop > 3 and times >= 0.1 * drops.total()]
    pitch = min(common, default=14)
    rows, lines = [], []
    for page in pages:
        for above, row in zip([None, *page], page, strict=False):
            gap = above is not None and above.top - row.top > pitch + 0.3 * row.size
            lines.append(Line(row.text, row.left, row.right, gap))
            rows.append(row)
    edge = min((row.left for row in rows), default=0)
    groups: list[tuple[Line, list[Span]]] = []
    for number, carries_on in enumerate(continuations(lines)):
        row, above = rows[number], rows[number - 1]
        if carries_on:
            groups[-1][1].extend([(joint(above.text), above.spans[-1][1]), *row.spans])
        else:
            groups.append((lines[number], list(row.spans)))
    flow = Flow()
    for line, spans in groups:
        flow.gap = line.gap
        flow.add(spans, indent=180 * round((line.left - edge) / 9))  # to an eighth of an inch
    return flow


def read_pdf(data: bytes) -> Part:
    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise Unreadable(PASSWORD) from None
        raise
    with document:
        if len(document) > limits.PAGES:
            raise Unreadable(limits.TOO_INTRICATE)
        pages, furniture = _split_furniture(list(_pages(document)))
        author = document.get_metadata_value("Author")
    margins = Flow()
    for row in furniture:
        margins.add(row.spans)
    return Part(
        tuple(_flow(pages).paragraphs),
        tuple(dict.fromkeys(line.text for line in margins.paragraphs)),
        (author,),
    )
