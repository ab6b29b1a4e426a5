"""OpenDocument text (.odt), as LibreOffice shows it.

lxml parses it. odfpy and odfdo give the same tree, and would leave us all that is done here:
following styles to learn which words are hidden, struck through or blacked out.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lxml import etree

from heardhere.read.limits import Archive
from heardhere.read.look import TAB, Flow, Look, Span, hex_colour, twips
from heardhere.read.model import Part
from heardhere.read.refusals import SCAN, Unreadable

Format = dict[str, Any]

_UNSEEN = re.compile(
    "annotation|tracked-changes|hidden-text|placeholder|note-citation|covered-table-cell|ruby-text"
    "|title|desc|number|binary-data|forms|.*-source"
)
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Any) -> Format:
    return {_local(name): value for name, value in element.items()}


def _look(style: Format) -> Look:
    return Look(
        bool(re.match("bold|[6-9]00", style.get("font-weight", ""))),
        style.get("font-style", "normal") != "normal",
        style.get("text-underline-style", "none") != "none",
        hex_colour(style.get("color")),
        hex_colour(style.get("background-color")),
        style.get("display") == "none",
        style.get("text-line-through-style", "none") != "none",
    )


class _Styles:
    def __init__(self, *trees: Any) -> None:
        self._styles = {
            _attributes(style).get("name"): style
            for tree in trees
            for style in tree.iter("{*}style", "{*}list-style")
        }
        self._known: dict[str | None, Format] = {}

    def format(self, name: str | None) -> Format:
        if name not in self._known and name in self._styles:
            self._known[name] = {}  # in case it descends from itself
            style = self._styles[name]
            found = dict(self.format(_attributes(style).get("parent-style-name")))
            for properties in style.iterfind("{*}*"):
                given = _attributes(properties).items()
                found |= {key: value for key, value in given if value != "transparent"}
            if _local(style.tag) == "list-style":
                found = {"listed": "bullet" if "bullet" in style[0].tag else "number"}
            self._known[name] = found
        return self._known.get(name, {})


class _Text:
    def __init__(self, styles: _Styles) -> None:
        self.flow = Flow()
        self.notes: list[Any] = []
        self._styles = styles
        self._tables = 0

    def _inside(self, element: Any, outer: Format) -> Format | None:
        """The format within an element; None when it is not shown."""
        own = _attributes(element)
        hidden = own.get("display") == "none" or own.get("is-hidden") == "true"
        if hidden or _UNSEEN.fullmatch(_local(element.tag)):
            return None
        return outer | self._styles.format(own.get("style-name"))

    def read(self, parent: Any, outer: Format) -> None:
        for element in parent:
            tag, style = _local(element.tag), self._inside(element, outer)
            if style is None:
                continue
            if tag in ("p", "h"):
                self._paragraph(element, style)
            elif tag == "table":
                self._table(element, outer)
            else:
                self.read(element, style)

    def _table(self, table: Any, outer: Format) -> None:
        self._tables += 1
        index = self._tables - 1
        rows = table.xpath("(* | */*)[local-name() = 'table-row']")
        for row_number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if (style := self._inside(cell, outer)) is not None:
                    self.read(cell, style | {"cell": (index, row_number, column)})
                    self.flow.gap = False

    def _paragraph(self, paragraph: Any, style: Format) -> None:
        if any(self._inside(f, {}) is None for f in paragraph.iter("{*}hidden-paragraph")):
            return
        boxes: list[tuple[Any, Format]] = []
        margin = twips(style.get("margin-left")) + twips(style.get("text-indent"))
        self.flow.add(
            list(self._spans(paragraph, style, boxes)),
            indent=max(0, margin) or TAB * ("listed" in style),
            heading=_local(paragraph.tag) == "h",
            listed=style.get("listed"),
            cell=style.get("cell"),
        )
        for box, box_style in boxes:
            self.read(box, box_style)

    def _spans(self, parent: Any, outer: Format, boxes: list[Any]) -> Iterator[Span]:
        look = _look(outer)
        yield re.sub("[ \t\n]+", " ", parent.text or ""), look
        for element in parent:
            tag, style = _local(element.tag), self._inside(element, outer)
            if style is None:
                pass
            elif tag in _CHARACTERS:
                times = _attributes(element).get("c", "")
                yield _CHARACTERS[tag] * (int(times[:2]) if times.isdecimal() else 1), look
            elif tag == "note":
                self.notes += [] if look.hidden or look.struck else [element]
            elif element.find(".//{*}p") is not None and tag not in ("span", "a"):
                boxes.append((element, style))
            else:
                yield from self._spans(element, style, boxes)
            yield re.sub("[ \t\n]+", " ", element.tail or ""), look


def read_opendocument(archive: Archive) -> Part:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    content, shared, meta = (
        etree.fromstring(archive.xml(f"{name}.xml") or b"<none/>", parser)
        for name in ("content", "styles", "meta")
    )
    styles = _Styles(shared, content)
    text, notes, margins = _Text(styles), _Text(styles), _Text(_Styles(shared))
    text.read(content.find("{*}body"), {})
    if not text.flow.paragraphs and content.find(".//{*}image") is not None:
        raise Unreadable(SCAN)
    notes.read(text.notes, {})
    margins.read(shared.iter("{*}master-page"), {})
    people = (p for tree in (meta, content) for p in tree.iter("{*}creator", "{*}initial-creator"))
    return Part(
        (*text.flow.paragraphs, *(replace(note, role="note") for note in notes.flow.paragraphs)),
        tuple(dict.fromkeys(line.text for line in margins.flow.paragraphs)),
        tuple(person.text or "" for person in people),
    )
