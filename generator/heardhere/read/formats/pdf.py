"""PDFs with text: lines are joined into paragraphs, without page furniture or line numbers.

The joining is our own because a new speaker must start a paragraph, which general layout analysis
cannot know, and because it must work on the letters that `pdf_page` found to be visible.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import pypdfium2

from heardhere.read import limits
from heardhere.read.clean import one_line
from heardhere.read.formats.pdf_page import PageLine, page_lines
from heardhere.read.lines import Line, joints
from heardhere.read.look import Flow, Span
from heardhere.read.model import Paragraph, Part
from heardhere.read.refusals import PASSWORD, SCAN, Unreadable

_PAGE_NUMBER = re.compile(r"[-–\[( ]*(page |p\. ?)?#( ?(of|/) ?#)?[-–\]) ]*")
_PARTLY_SCANNED = (
    "Most of its pages are pictures, with no text to read. Run it through text recognition (OCR) "
    "or type it up, and save the result as a Word document."
)
_GARBLED = (
    "Its text is stored in a way that cannot be copied. Ask for the original Word file, or run it "
    "through text recognition (OCR)."
)
# In points. Headers and footers mostly stand within the margin, and now and then further in.
_MARGIN, _EDGE = 66, 110
_NARROWEST = 330  # a page of short lines has not reached its right margin


class _Row(NamedTuple):
    """A line, without its letters' positions: a long file has millions of letters."""

    text: str
    spans: list[Span]
    left: float
    right: float
    top: float
    size: float
    inset: float  # from the top or the bottom of the page


def _without_line_numbers(lines: list[PageLine]) -> list[PageLine]:
    numbers = [re.match(r"\d{1,5}(?:\s+|$)", line.text) for line in lines]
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


def _check_text(document: pypdfium2.PdfDocument) -> list[int]:
    """A quick pass, to refuse before the slow one. Gives the pages that are only pictures."""
    words, garbled, pictures = 0, 0, []
    for number, page in enumerate(document, 1):
        text = page.get_textpage().get_text_range()
        words += len(text.split())
        garbled += len(re.findall("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uefff\ufffd]", text))
        if not text.strip() and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])):
            pictures.append(number)
        page.close()
        if words > limits.WORDS:
            raise Unreadable(limits.TOO_LONG)
    if pictures and not words:
        raise Unreadable(SCAN)
    if len(pictures) > len(document) / 2 or garbled > words:
        raise Unreadable(_GARBLED if garbled > words else _PARTLY_SCANNED)
    return pictures


def _pages(document: pypdfium2.PdfDocument) -> Iterator[list[_Row]]:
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
                inset=min(line.top - line.size / 2, height - line.top + line.size / 2),
            )
            for line in _without_line_numbers(page_lines(page))
        ]
        page.close()


def _split_furniture(pages: list[list[_Row]]) -> tuple[list[list[_Row]], list[_Row]]:
    """Headers and footers recur at one height, the same but for their numbers."""

    def shape(row: _Row) -> tuple[str, int]:
        return re.sub(r"\d+", "#", one_line(row.text).lower()), round(row.top / 4)

    seen = Counter(key for page in pages for key in {shape(r) for r in page if r.inset < _EDGE})

    def is_furniture(row: _Row) -> bool:
        if row.inset >= _EDGE:
            return False
        page_number = bool(_PAGE_NUMBER.fullmatch(shape(row)[0]))
        if row.inset < _MARGIN:
            return page_number or seen[shape(row)] >= max(2, 0.3 * len(pages))
        # Among the text, two pages may well both begin with "Yes."
        return seen[shape(row)] >= max(2 if page_number else 3, 0.6 * len(pages))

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
    for number, joint in enumerate(joints(lines, narrowest=_NARROWEST)):
        row, above = rows[number], rows[number - 1]
        if joint is not None:
            groups[-1][1].extend([(joint, above.spans[-1][1]), *row.spans])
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
        pictures = _check_text(document)
        pages, furniture = _split_furniture(list(_pages(document)))
        author = document.get_metadata_value("Author")
    unread = (Paragraph(f"[Page {n} is a picture and was not read]", role="note") for n in pictures)
    margins = Flow()
    for row in furniture:
        margins.add(row.spans)
    return Part(
        (*_flow(pages).paragraphs, *unread),
        tuple(dict.fromkeys(line.text for line in margins.paragraphs)),
        (author,),
    )
