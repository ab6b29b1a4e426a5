"""Reads one file of any kind. Each format's library is imported only when it is needed."""

from collections.abc import Iterator
from contextlib import contextmanager

from heardhere.read import limits, refusals
from heardhere.read.formats.plain import read_plain
from heardhere.read.kinds import kind_of
from heardhere.read.model import Part, SourceFile
from heardhere.read.refusals import Unreadable
from heardhere.read.sheets.cells import Sheet, read_separated, read_workbook
from heardhere.text.decode import decode


def read_file(data: bytes, suffix: str) -> SourceFile:
    """The file with no path, since the result depends on its content and extension alone."""
    try:
        with _damage_explained():
            parts = _parts(data, suffix) if data else []
        limits.check_text(p.text for part in parts for p in part.paragraphs)
    except Unreadable as refusal:
        return SourceFile("", failure="unreadable", problem=str(refusal))
    return SourceFile("", tuple(parts))


def read_sheets(data: bytes, suffix: str) -> list[Sheet]:
    return read_workbook(data) if kind_of(data) == "xlsx" else [read_separated(decode(data))]


@contextmanager
def _damage_explained() -> Iterator[None]:
    """Libraries fail on a damaged file in every possible way, and one file must not stop a run."""
    try:
        yield
    except (Unreadable, ImportError, MemoryError):
        raise
    except Exception as error:
        raise Unreadable(refusals.DAMAGED) from error


def _parts(data: bytes, suffix: str) -> list[Part]:
    from heardhere.read.word.document import read_word

    if kind_of(data) == "docx":
        return [read_word(limits.Archive(data))]
    return [read_plain(decode(data))]
