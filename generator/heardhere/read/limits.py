"""Limits far above real use, checked before a file can fill the memory."""

import re
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZipFile

from heardhere.read.refusals import PASSWORD, Unreadable

FILE_BYTES = 100_000_000
UNZIPPED_BYTES = 300_000_000
WORDS = 1_000_000
LETTERS = 20 * WORDS
LINES = CELLS = 1_000_000
PARAGRAPHS = 300_000  # blank ones included
MARKUP = 4_000_000  # tags and attributes, each of which takes about 100 bytes once parsed
PAGES = 5_000

_SPLIT = "Split it into smaller files, one interview in each."
TOO_BIG = "It is larger than the limit of 100 MB. Remove its pictures, or split it into parts."
TOO_BIG_UNZIPPED = f"It unpacks to more than the limit of 300 MB. {_SPLIT}"
TOO_LONG = f"It is longer than the limit of a million words. {_SPLIT}"
TOO_INTRICATE = f"It has more lines, cells, pages or formatting than the limit allows. {_SPLIT}"

_CHUNK = 1 << 20
_PARAGRAPH = re.compile(rb"<(?:w:|text:)?p[ />]")
_TAG = re.compile(rb"<[^<>]*>")


def check_text(pieces: Iterable[str]) -> None:
    letters = words = lines = 0
    for piece in pieces:
        letters += len(piece)
        lines += piece.count("\n") or piece.count("\r")
        if letters > LETTERS:
            raise Unreadable(TOO_LONG)
        words += len(piece.split(maxsplit=WORDS))
        if words > WORDS:
            raise Unreadable(TOO_LONG)
    if lines > LINES:
        raise Unreadable(TOO_INTRICATE)


def check_markup(chunks: Iterable[bytes]) -> None:
    """A rough count, which stops early, of what parsing this XML or HTML would have to hold."""
    markup = words = letters = paragraphs = 0
    for chunk in chunks:
        markup += chunk.count(b"<") - chunk.count(b"</") + chunk.count(b'="') + chunk.count(b"='")
        paragraphs += len(_PARAGRAPH.findall(chunk))
        text = _TAG.sub(b"", chunk)
        words += len(text.split())
        letters += len(text)
        # Some may be deleted, hidden or a picture; the exact count comes later.
        if words > 2 * WORDS or letters > FILE_BYTES:
            raise Unreadable(TOO_LONG)
        if markup > MARKUP or paragraphs > PARAGRAPHS:
            raise Unreadable(TOO_INTRICATE)


def chunks_of(data: bytes) -> Iterable[bytes]:
    return (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))


class Archive:
    """The zip inside a Word, Excel or OpenDocument file. Names match in any letter case."""

    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(BytesIO(data))
        self.members = {m.filename.replace("\\", "/").lower(): m for m in self._zip.infolist()}

    def check_size(self) -> None:
        if sum(member.file_size for member in self._zip.infolist()) > UNZIPPED_BYTES:
            raise Unreadable(TOO_BIG_UNZIPPED)
        if any(member.flag_bits & 1 for member in self._zip.infolist()):
            raise Unreadable(PASSWORD)

    def check_markup(self, name: str) -> None:
        member = self.members[name]
        if member.file_size > 4 * _CHUNK:
            with self._zip.open(member) as stream:
                check_markup(iter(lambda: stream.read(_CHUNK), b""))

    def xml(self, name: str) -> bytes:
        """Empty when there is no such member."""
        name = name.lstrip("/").lower()
        if name not in self.members:
            return b""
        self.check_markup(name)
        with self._zip.open(self.members[name]) as stream:
            return stream.read(self.members[name].file_size)  # no more than it owned up to
