"""Reads one file of any kind. Each format's library is imported only when it is needed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from heardhere.read import limits, refusals
from heardhere.read.clean import clean, one_line
from heardhere.read.formats.captions import CUE, read_captions
from heardhere.read.formats.plain import read_plain
from heardhere.read.kinds import Kind, kind_of
from heardhere.read.libreoffice import convert
from heardhere.read.model import Part, SourceFile
from heardhere.read.refusals import Unreadable
from heardhere.read.sheets.cells import Sheet, read_separated, read_workbook
from heardhere.read.sheets.survey import sheet_parts
from heardhere.read.timed import without_times
from heardhere.text.decode import decode

_SEPARATED = (".csv", ".tsv", ".xls", ".xlsx")
_PLAIN = ("", ".txt", ".text", ".vtt", ".srt")
_DOCUMENTS = (".docx", ".docm", ".doc", ".odt", ".rtf", ".pdf")
# A browser puts a comment above the page that it saves.
_WEB_PAGE = re.compile(r"\s*(<[?!][^>]*>\s*){0,3}<(!doctype html|html|head|body)\b", re.IGNORECASE)
# Programs make up names for "author" that belong to nobody.
_NOBODY = re.compile(
    r"(microsoft|windows|office|guest|unknown|valued|authorized)\b.*|.*\b(user|account)"
    r"|(un-?named|author|admin\w*|owner|python-docx|openpyxl|word|anonymous|staff|library|home"
    r"|student|teacher|volunteer|default|dell|hp|lenovo|pc)\W*\d*|\W*|.?.?",
    re.IGNORECASE,
)


def read_file(data: bytes, suffix: str) -> SourceFile:
    """The file with no path, since the result depends on its content and extension alone."""
    try:
        with _damage_explained():
            parts = parts_of(data, suffix)
    except Unreadable as refusal:
        return SourceFile("", failure="unreadable", problem=str(refusal))
    return SourceFile("", tuple(parts))


def read_sheets(data: bytes, suffix: str) -> list[Sheet]:
    """The cells of a sheet that a person keeps for us, such as the details sheet."""
    with _damage_explained():
        kind = kind_of(data)
        if kind not in ("xlsx", "xls", "ods", "text"):
            raise Unreadable(refusals.NOT_A_SHEET)
        return _sheets(data, kind, suffix, instructions=True)


@contextmanager
def _damage_explained() -> Iterator[None]:
    """Libraries fail on a damaged file in every possible way, and one file must not stop a run."""
    try:
        yield
    except (Unreadable, ImportError):
        raise
    except (MemoryError, RecursionError):
        raise Unreadable(limits.TOO_INTRICATE) from None
    except Exception as error:
        raise Unreadable(refusals.DAMAGED) from error


def parts_of(data: bytes, suffix: str) -> list[Part]:
    if not data:
        return []
    kind = kind_of(data)
    if kind in ("xlsx", "xls", "ods") or (kind == "text" and suffix in _SEPARATED):
        return sheet_parts(_sheets(data, kind, suffix))
    part = _document(data, kind, suffix)
    limits.check_text(paragraph.text for paragraph in part.paragraphs)
    names = (name for name in map(one_line, part.names) if not _NOBODY.fullmatch(name[:200]))
    return [replace(without_times(part), names=tuple(dict.fromkeys(names)))]


def _text(data: bytes, suffix: str) -> str:
    if len(data) > 2 * limits.LETTERS and suffix not in (".html", ".htm", ".md"):
        raise Unreadable(limits.TOO_LONG)
    text = decode(data)
    sample = text[:20_000]
    if len(re.findall("[\x00-\x08\x0e-\x19]", sample)) > len(sample) / 20 or (
        not text and len(data) > 4  # more than a byte-order mark
    ):
        known = suffix in (*_PLAIN[1:], *_SEPARATED[:2], ".md", ".html")
        damaged = suffix in (*_DOCUMENTS, *_SEPARATED)
        raise Unreadable(
            refusals.NOT_TEXT if known else refusals.DAMAGED if damaged else refusals.UNKNOWN
        )
    return text


def _sheets(data: bytes, kind: Kind, suffix: str, *, instructions: bool = False) -> list[Sheet]:
    if kind != "text":
        modern = data if kind == "xlsx" else convert(data, kind, "xlsx")
        return read_workbook(modern, instructions=instructions)
    text = _text(data, suffix)
    limits.check_text([text])
    return [sheet] if (sheet := read_separated(text)) else []


def _document(data: bytes, kind: Kind, suffix: str) -> Part:
    if kind in ("docx", "doc", "wpd"):
        from heardhere.read.word.document import read_word

        return read_word(limits.Archive(data if kind == "docx" else convert(data, kind, "docx")))
    if kind == "odt":
        from heardhere.read.formats.opendocument import read_opendocument

        return read_opendocument(limits.Archive(data))
    if kind == "pdf":
        from heardhere.read.formats.pdf import read_pdf

        return read_pdf(data)
    if kind == "rtf":
        from heardhere.read.formats.richtext import read_richtext

        return read_richtext(data)
    return _typed(_text(data, suffix), suffix)


def _typed(text: str, suffix: str) -> Part:
    """Reads any of the formats that are text underneath."""
    if _WEB_PAGE.match(text, 0, 4000) or suffix in (".html", ".htm", ".xhtml"):
        from heardhere.read.formats.web import read_html

        return read_html(text)
    if suffix in (".md", ".markdown"):
        from heardhere.read.formats.web import read_markdown

        return read_markdown(text)
    if re.match(r'\s*\{.{0,300}"(doc_id|url)"', text, re.DOTALL):
        raise Unreadable(refusals.GOOGLE)
    # "Ann 4.5.17" has no extension, whatever follows its last full stop.
    unnamed = not re.fullmatch(r"\.[a-z][a-z\d]{0,6}", suffix)
    if not (suffix in _PLAIN or suffix in _DOCUMENTS or unnamed):
        raise Unreadable(refusals.UNKNOWN)
    if re.match(r"\s*(<\?xml|MIME-Version:)", text):
        raise Unreadable(refusals.NOT_WORD)
    # Plain text under a document's name is read if it is more than a scrap left by a failed copy.
    if suffix in _DOCUMENTS and 0 < len(text.split(maxsplit=20)) < 20 and text.count(":") < 2:
        raise Unreadable(refusals.DAMAGED if suffix == ".pdf" else refusals.NOT_WORD)
    limits.check_text([text])
    if text.lstrip().startswith("WEBVTT") or (suffix in (".vtt", ".srt") and CUE.search(text)):
        return Part(read_captions(clean(text).split("\n")))
    return read_plain(text)
