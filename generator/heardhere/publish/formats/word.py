"""Markdown into a Word file, with the same bytes on every build."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import count
from xml.sax.saxutils import escape, quoteattr

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm, Pt
from markdown_it.tree import SyntaxTreeNode

from heardhere.publish.formats.markdown import markdown_parser

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_STYLES = {"blockquote": "Quote", "bullet_list": "ListBullet", "ordered_list": "ListNumber"}
_MARKS = {"strong": "<w:b/>", "em": "<w:i/>", "link": '<w:u w:val="single"/>'}


def markdown_to_word(markdown: str, *, title: str, points: float = 11) -> bytes:
    """Headings, paragraphs, quotes, lists, tables, bold, italics and links are carried over."""
    word_file = docx.Document()
    properties = word_file.core_properties
    properties.title, properties.author, properties.comments = _clean(title)[:255], "", ""
    normal = word_file.styles["Normal"]
    normal.font.name, normal.font.size = "Calibri", Pt(points)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(points / 2), 1
    word_file.styles["Quote"].paragraph_format.left_indent = Cm(0.75)
    page = word_file.sections[0]
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    # python-docx searches the whole document for each paragraph or link added: far too slow for
    # a long report. So the body is written in one piece.
    blocks = "".join(_Body(word_file).blocks(SyntaxTreeNode(markdown_parser().parse(markdown))))
    word_file.element.body[0:0] = list(parse_xml(f"<w:body {nsdecls('w', 'r')}>{blocks}</w:body>"))
    return _without_times(word_file)


class _Body:
    def __init__(self, word_file: Document) -> None:
        self._links = word_file.part.rels
        self._numbers = count()

    def blocks(self, parent: SyntaxTreeNode, style: str = "Normal") -> Iterator[str]:
        for node in parent.children:
            if node.type == "inline":
                yield _paragraph("".join(self._runs(node)), style)
            elif node.type == "heading":
                yield from self.blocks(node, f"Heading{node.tag[1]}")
            elif node.type == "table":
                yield self._table(node)
            elif node.children:
                yield from self.blocks(node, _STYLES.get(node.type, style))
            elif node.token and node.content:
                yield _paragraph(_run(node.content, frozenset()), style)

    def _table(self, table: SyntaxTreeNode) -> str:
        rows = [row.children for section in table.children for row in section.children]
        cells = ("".join(f"<w:tc>{''.join(self.blocks(c))}</w:tc>" for c in row) for row in rows)
        return (
            '<w:tbl><w:tblPr><w:tblStyle w:val="LightList"/><w:tblW w:w="5000" w:type="pct"/>'
            f"</w:tblPr><w:tblGrid>{'<w:gridCol/>' * len(rows[0])}</w:tblGrid>"
            f"{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"
        )

    def _runs(self, parent: SyntaxTreeNode, marks: frozenset[str] = frozenset()) -> Iterator[str]:
        for node in parent.children:
            if node.type == "link":
                name, address = f"link{next(self._numbers)}", str(node.attrs["href"])
                self._links.add_relationship(RELATIONSHIP_TYPE.HYPERLINK, address, name, True)
                runs = "".join(self._runs(node, marks | {"link"}))
                yield f"<w:hyperlink r:id={quoteattr(name)}>{runs}</w:hyperlink>"
            elif node.children:
                yield from self._runs(node, marks | {node.type})
            elif node.type == "hardbreak":
                yield "<w:r><w:br/></w:r>"
            else:
                yield _run(" " if node.type == "softbreak" else node.content, marks)


def _paragraph(runs: str, style: str) -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'


def _run(text: str, marks: frozenset[str]) -> str:
    look = "".join(mark for kind, mark in _MARKS.items() if kind in marks)
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{escape(_clean(text))}</w:t></w:r>'


def _clean(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def _without_times(word_file: Document) -> bytes:
    saved, out = io.BytesIO(), io.BytesIO()
    word_file.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(out, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return out.getvalue()
