"""The lines that a reader sees on one page of a PDF.

Text under a black box or a strike is still in the file, so each letter is checked against what
is drawn around it. PDFium parses the page; text extractors such as pypdf and pdfplumber would give
the covered words too.
"""

import re
from collections.abc import Iterator
from ctypes import addressof, c_float, c_uint, cast, create_string_buffer
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from heardhere.read.look import BLACK, WHITE, Look, Span, alike

Box = tuple[float, float, float, float]  # left, bottom, right, top


class Letter(NamedTuple):
    text: str
    look: Look
    box: Box


class PageLine(NamedTuple):
    letters: list[Letter]
    top: float
    size: float

    @property
    def text(self) -> str:
        return "".join(letter.text for letter in self.letters)

    @property
    def spans(self) -> list[Span]:
        runs = groupby(self.letters, lambda letter: letter.look)
        return [("".join(letter.text for letter in run), look) for look, run in runs]


class _Paint(NamedTuple):
    box: Box
    colour: str | None  # None for a thin line
    order: float  # later paint lies over earlier text


def _colour(getter: Any, *subject: Any) -> str | None:
    """None when there is none, or when one can see through it."""
    parts = [c_uint() for _ in range(4)]
    if not getter(*subject, *parts) or parts[3].value < 128:
        return None
    return bytes(part.value for part in parts[:3]).hex()


def _shapes(path: Any) -> Iterator[Box]:
    """The bounds of each simple figure in a path."""
    matrix, x, y = path.get_matrix(), c_float(), c_float()
    figures: list[list[tuple[float, float]]] = []
    for index in range(min(2000, pdfium.FPDFPath_CountSegments(path.raw))):
        segment = pdfium.FPDFPath_GetPathSegment(path.raw, index)
        if not figures or pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            figures.append([])
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        figures[-1].append(matrix.on_point(x.value, y.value))
    for points in figures:
        xs, ys = zip(*points, strict=True)
        # A tall figure among several is the edge of a frame, and covers nothing.
        if max(ys) - min(ys) < 40 or (len(figures) == 1 and len(points) <= 6):
            yield min(xs), min(ys), max(xs), max(ys)


def _drawn(path: Any, order: int) -> Iterator[_Paint]:
    filled, stroked, width = pdfium.c_int(), pdfium.c_int(), c_float()
    pdfium.FPDFPath_GetDrawMode(path.raw, filled, stroked)
    pdfium.FPDFPageObj_GetStrokeWidth(path.raw, width)
    reach = abs(width.value * path.get_matrix().d) / 2 if stroked.value else 0
    for left, bottom, right, top in _shapes(path):
        if top - bottom + 2 * reach < 2.5:
            yield _Paint((left, bottom, right, top), None, order)
        elif filled.value or reach > 2.5:  # a box, or the stroke of a marker pen
            ink = (
                pdfium.FPDFPageObj_GetFillColor
                if filled.value
                else pdfium.FPDFPageObj_GetStrokeColor
            )
            if colour := _colour(ink, path.raw):
                yield _Paint((left, bottom - reach, right, top + reach), colour, order)


def _annotations(page: Any) -> Iterator[tuple[Any, int, Box]]:
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        note, rect = pdfium.FPDFPage_GetAnnot(page, index), pdfium.FS_RECTF()
        pdfium.FPDFAnnot_GetRect(note, rect)
        yield (
            note,
            pdfium.FPDFAnnot_GetSubtype(note),
            (rect.left, rect.bottom, rect.right, rect.top),
        )
        pdfium.FPDFPage_CloseAnnot(note)


def _annotated(page: Any) -> Iterator[_Paint]:
    """Boxes, black highlights and strikes added in a PDF viewer."""
    quad = pdfium.FS_QUADPOINTSF()
    for note, kind, bounds in _annotations(page):
        boxes: list[Box] = []
        while pdfium.FPDFAnnot_GetAttachmentPoints(note, len(boxes), quad):
            xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
            boxes.append((min(xs), min(ys), max(xs), max(ys)))
        pdfium.FPDFAnnot_SetAP(note, pdfium.FPDF_ANNOT_APPEARANCEMODE_NORMAL, None)  # or no colour
        colour: str | None = None
        if kind == pdfium.FPDF_ANNOT_REDACT:
            colour = BLACK
        elif kind == pdfium.FPDF_ANNOT_STRIKEOUT:
            colour = WHITE
        elif kind in (pdfium.FPDF_ANNOT_SQUARE, pdfium.FPDF_ANNOT_CIRCLE):
            if pdfium.FPDFAnnot_HasKey(note, b"IC"):
                inside = pdfium.FPDFANNOT_COLORTYPE_InteriorColor
                colour = _colour(pdfium.FPDFAnnot_GetColor, note, inside)
        elif kind in (pdfium.FPDF_ANNOT_HIGHLIGHT, pdfium.FPDF_ANNOT_INK):
            colour = _colour(pdfium.FPDFAnnot_GetColor, note, pdfium.FPDFANNOT_COLORTYPE_Color)
            colour = colour if colour and alike(colour, BLACK) else None
        for box in boxes or [bounds]:
            if colour:
                yield _Paint(box, colour, float("inf"))


def _look(text_object: Any) -> Look:
    name = create_string_buffer(256)
    pdfium.FPDFFont_GetBaseFontName(pdfium.FPDFTextObj_GetFont(text_object), name, len(name))
    # A scan that has been through OCR has unpainted text over its picture.
    unpainted = pdfium.FPDFTextObj_GetTextRenderMode(text_object) == 3
    return Look(
        bold=bool(re.search(rb"(?i)bold|black|heavy", name.value)),
        italic=bool(re.search(rb"(?i)italic|oblique", name.value)),
        colour=None if unpainted else _colour(pdfium.FPDFPageObj_GetFillColor, text_object),
    )


def _painted(look: Look, box: Box, order: int, paints: list[_Paint]) -> Look:
    x, y, height = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, box[3] - box[1]
    for (left, bottom, right, top), colour, layer in paints:
        if not left <= x <= right:
            continue
        if colour is None:
            if -0.15 * height < (bottom + top) / 2 - y < 0.2 * height:
                look = look._replace(struck=True)
        elif bottom <= y <= top:
            covers = layer > order and (alike(colour, BLACK) or alike(colour, WHITE))
            if covers or layer < order:
                look = look._replace(behind=colour, colour=colour if covers else look.colour)
    return look


def _letters(page: Any) -> Iterator[Letter | None]:
    """None ends a line."""
    texts: dict[int, tuple[Look, int]] = {}
    paints: list[_Paint] = []
    for order, item in enumerate(page.get_objects()):
        if item.type == pdfium.FPDF_PAGEOBJ_TEXT:
            texts[addressof(item.raw.contents)] = _look(item.raw), order
        elif item.type == pdfium.FPDF_PAGEOBJ_PATH:
            paints += _drawn(item, order)
    paints += _annotated(page)
    text_page, rect = page.get_textpage(), pdfium.FS_RECTF()
    look, band, near = Look(), (0.0, 0.0), paints
    for index in range(text_page.count_chars()):
        text = chr(pdfium.FPDFText_GetUnicode(text_page.raw, index))
        if text in "\r\n":
            yield None
            continue
        pdfium.FPDFText_GetLooseCharBox(text_page.raw, index, rect)
        box = (rect.left, rect.bottom, rect.right, rect.top)
        if source := pdfium.FPDFText_GetTextObject(text_page.raw, index):
            look, order = texts.get(addressof(source.contents), (Look(), 0))
            if band != (box[1], box[3]):
                band = (box[1], box[3])
                near = [p for p in paints if p.box[1] <= box[3] and p.box[3] >= box[1]]
            look = _painted(look, box, order, near)
        if text in "\x02\ufffe":  # how PDFium gives a hyphen at the end of a line
            yield from (Letter("-", look, box), None)
        else:
            yield Letter(text, look, box)


def _typed_in(page: Any) -> Iterator[PageLine]:
    """Answers typed into a form's fields, or on to the page in a PDF viewer."""
    for note, kind, box in _annotations(page):
        is_field = kind == pdfium.FPDF_ANNOT_WIDGET
        shown = not pdfium.FPDFAnnot_GetFlags(note) & pdfium.FPDF_ANNOT_FLAG_HIDDEN
        if shown and (is_field or kind == pdfium.FPDF_ANNOT_FREETEXT):
            key = b"V" if is_field else b"Contents"
            value = create_string_buffer(pdfium.FPDFAnnot_GetStringValue(note, key, None, 0))
            pdfium.FPDFAnnot_GetStringValue(
                note, key, cast(value, pdfium.FPDF_WIDESTRING), len(value)
            )
            text = value.raw[:-2].decode("utf-16-le", "replace").strip()
            if text not in ("", "Off"):  # a box that is not ticked
                start = (box[0], box[1], box[0], box[3])  # no width: no line carries on from it
                yield PageLine([Letter(text, Look(), start)], box[3] - 6, 12)


def _runs_on(last: Box, first: Box) -> bool:
    height = max(last[3] - last[1], first[3] - first[1])
    return abs(first[0] - last[2]) < height and first[1] < last[3] and last[1] < first[3]


def _rows(page: Any) -> list[list[Letter]]:
    """PDFium also ends a line at raised letters, as in "4th"; those are joined again."""
    rows: list[list[Letter]] = []
    for _, run in groupby(_letters(page), bool):
        letters = [letter for letter in run if letter]
        inked = [n for n, letter in enumerate(letters) if not letter.text.isspace()]
        if not inked:
            continue
        letters = letters[inked[0] : inked[-1] + 1]
        first = letters[0]
        if rows and _runs_on(rows[-1][-1].box, first.box):
            apart = first.box[0] - rows[-1][-1].box[2] > 1.5
            rows[-1] += [first._replace(text=" ")] * apart + letters
        else:
            bullet = "\uf000" <= first.text <= "\uf0ff"  # Word draws one from a symbol font
            rows.append([first._replace(text="•") if bullet else first, *letters[1:]])
    return rows


def _cells(row: list[Letter]) -> Iterator[list[Letter]]:
    """A wide space is a tab after a label, and otherwise parts a table's question and answer."""
    cell: list[Letter] = []
    spaces: list[Letter] = []
    for letter in row:
        if letter.text.isspace():
            spaces.append(letter)
            continue
        if cell and letter.box[0] - cell[-1].box[2] > 2 * (letter.box[3] - letter.box[1]) > 0:
            before = "".join(letter.text for letter in cell)
            if before.endswith("?"):
                yield cell
                cell = []
            spaces = [letter._replace(text="\t")] if cell else []
        cell += *spaces, letter
        spaces = []
    yield cell


def page_lines(page: Any) -> list[PageLine]:
    lines = []
    for row in _rows(page):
        for letters in _cells(row):
            inked = [letter for letter in letters if not letter.text.isspace()]
            _, bottom, _, top = inked[len(inked) // 2].box
            lines.append(PageLine(letters, top, top - bottom))
    for answer in _typed_in(page):
        below = (n for n, line in enumerate(lines) if line.top < answer.top)
        lines.insert(next(below, len(lines)), answer)
    return lines
