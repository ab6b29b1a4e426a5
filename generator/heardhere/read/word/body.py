"""Walks Word's XML. python-docx's own `.text` drops insertions and keeps what is hidden."""

import string
from collections.abc import Iterator
from typing import NamedTuple

from heardhere.read.look import BLACK, WHITE, Flow, Look, Span, alike
from heardhere.read.refusals import EMBEDDED, Unreadable
from heardhere.read.word.styles import (
    Element,
    Format,
    Lists,
    Styles,
    W,
    is_on,
    shade,
    value,
)

_CHOICES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
_MATHS = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
_EMOJI = "{http://schemas.microsoft.com/office/word/2015/wordml/symex}"
_P, _R, _T, _RPR = W + "p", W + "r", W + "t", W + "rPr"
_GONE = {W + name for name in ("del", "moveFrom", "pPr", "rPr", "sdtPr", "sdtEndPr", "rt")}
_CHARACTERS = {
    W + "tab": "\t",
    W + "ptab": "\t",
    W + "br": "\n",
    W + "cr": "\n",
    W + "noBreakHyphen": "-",
}
_SYMBOLS = {
    "Symbol": dict(
        zip(
            string.ascii_letters
            + "\xa3\xac\xae\xb0\xb1\xb3"
            + "\xb4\xb7\xb8\xb9\xbb\xbc\xbe\xd2\xd3\xd4",
            "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ≤←→°±≥×•÷≠≈…—®©™",
            strict=True,
        )
    )
    | {same: same for same in string.digits + " !#%&()+,-./:;<=>?[]"},
    "Wingdings": dict(
        zip("JKLoqx\xa7\xa8\xdf\xe0\xe8\xfb\xfc\xfd\xfe", "☺😐☹☐☐☒•☐←→→✗✓☒☑", strict=True)
    ),
}
_SOME_FILL = "6080a0"  # for a fill that we do not work out, on which black and white both show


class Place(NamedTuple):
    cell: tuple[int, int, int] | None = None
    behind: str | None = None


def _children(parent: Element) -> Iterator[Element]:
    """Leaves out deletions, prompts such as "Click here to enter text", and second copies."""
    for child in parent:
        if child.tag == _CHOICES:
            if len(child):
                yield from _children(child[0])
        elif child.tag == W + "sdt":
            if not is_on(child.find(f"{W}sdtPr/{W}showingPlcHdr")):
                yield from _children(child)
        elif child.tag not in _GONE:
            yield child


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements of these kinds, however they are wrapped."""
    for child in _children(parent):
        if child.tag in tags:
            yield child
        elif len(child):
            yield from _within(child, *tags)


def _count(text: str) -> int:
    return int(text) if text.isdecimal() else 0


def _symbol(symbol: Element) -> str:
    code = int(symbol.get(W + "char", "20"), 16)
    known = _SYMBOLS.get(symbol.get(W + "font"))
    return known.get(chr(code & 0xFF), " ") if known and code >> 8 in (0, 0xF0) else chr(code)


def _form_field(field: Element) -> str:
    """A tick box or a drop-down list, whose answer is not among the text."""
    if (box := field.find(f"{W}ffData/{W}checkBox")) is not None:
        states = (box.find(W + "checked"), box.find(W + "default"))
        return "☒" if is_on(next((s for s in states if s is not None), None)) else "☐"
    entries = [entry.get(W + "val", "") for entry in field.iter(W + "listEntry")]
    return "".join(entries[_count(value(field, "ffData/ddList/result")) :][:1])


def _look(found: Format, place: Place) -> Look:
    behind = found.get("highlight") or found.get("shade") or found.get("paragraph shade")
    colour = found.get("colour")
    if not behind and not colour and place.behind and alike(place.behind, BLACK):
        colour = WHITE  # as Word shows automatic text in a table's black heading
    return Look(
        found.get("bold", False),
        found.get("italic", False),
        found.get("underline", False),
        colour,
        behind or place.behind,
        found.get("hidden", False),
        found.get("struck", False) or found.get("struck twice", False),
    )


class Body:
    """Reads the main text, a page header or a footnote into `flow`."""

    def __init__(self, styles: Styles, lists: Lists) -> None:
        self.flow = Flow()
        self.notes: list[tuple[str, str]] = []  # "footnotes" or "endnotes", and the note's id
        self._styles, self._lists = styles, lists
        self._tables = 0
        self._spans: list[Span] = []
        self._boxes: list[Element] = []
        self._fields: list[bool] = []  # for each open field: are we still in its code?

    def read(self, parent: Element, place: Place) -> None:
        for block in _within(parent, _P, W + "tbl", W + "altChunk"):
            if block.tag == _P:
                self._paragraph(block, place)
            elif block.tag == W + "tbl":
                self._finish(place)
                self._table(block, place)
            else:
                raise Unreadable(EMBEDDED)
        self._finish(place)

    def _finish(self, place: Place) -> None:
        """Ends a paragraph whose own end was deleted, where there is no other to join it to."""
        if self._spans:
            self._end_paragraph({}, place)

    def _table(self, table: Element, place: Place) -> None:
        self._tables += 1
        index = self._tables - 1
        painted = _SOME_FILL if self._styles.shades_table(value(table, "tblPr/tblStyle")) else None
        behind = shade(table.find(f"{W}tblPr/{W}shd")) or painted or place.behind
        rows = (row for row in _within(table, W + "tr") if row.find(f"{W}trPr/{W}del") is None)
        for row_number, row in enumerate(rows):
            column = _count(value(row, "trPr/gridBefore"))
            for cell in _within(row, W + "tc"):
                merge = cell.find(f"{W}tcPr/{W}vMerge")
                if merge is None or merge.get(W + "val") == "restart":
                    fill = shade(cell.find(f"{W}tcPr/{W}shd")) or behind
                    self.read(cell, Place((index, row_number, column), fill))
                    self.flow.gap = False
                column += _count(value(cell, "tcPr/gridSpan")) or 1

    def _paragraph(self, paragraph: Element, place: Place) -> None:
        found = self._styles.paragraph(paragraph.find(W + "pPr"))
        usual = _look(found, place)
        for run in _within(paragraph, _R, _MATHS + "r"):
            own = self._styles.run(run.find(_RPR))
            self._run(run, _look(found | own, place) if own else usual)
        if not found.get("runs on"):
            self._end_paragraph(found, place)

    def _end_paragraph(self, found: Format, place: Place) -> None:
        spans, boxes = self._spans, self._boxes
        self._spans, self._boxes = [], []
        self._fields = [False] * len(self._fields)  # an unclosed code must not swallow the rest
        listed, label, indent = self._lists.item(found)
        if label and any(text.strip() for text, _ in spans):
            spans.insert(0, (label, spans[0][1]))
        self.flow.add(
            spans,
            indent=max(0, found.get("left", indent) + found.get("first", 0)),
            heading=found.get("heading", False),
            listed=listed,
            cell=place.cell,
        )
        for box in boxes:
            self.read(box, Place(place.cell, _SOME_FILL))

    def _run(self, run: Element, look: Look) -> None:
        for child in _children(run):
            tag, text = child.tag, ""
            if tag == W + "fldChar":
                text = self._field(child)
            elif True in self._fields:
                continue
            elif tag in (_T, _MATHS + "t"):
                text = child.text or ""
            elif tag in _CHARACTERS:
                text = _CHARACTERS[tag]
            elif tag == W + "sym":
                text = _symbol(child)
            elif tag == _EMOJI + "symEx":
                text = chr(int(child.get(_EMOJI + "char", "20"), 16))
            elif tag == W + "ruby":
                for base in _within(child, _R):
                    self._run(base, look)
            elif look.hidden or look.struck:
                continue
            elif tag in (W + "footnoteReference", W + "endnoteReference"):
                self.notes.append((tag[len(W) :].replace("Reference", "s"), child.get(W + "id")))
            else:
                self._boxes += _within(child, W + "txbxContent")
            if text:
                self._spans.append((text, look))

    def _field(self, mark: Element) -> str:
        kind = mark.get(W + "fldCharType")
        if kind == "begin":
            self._fields.append(True)
            return _form_field(mark)
        self._fields[-1:] = [False] if kind == "separate" else []
        return ""
