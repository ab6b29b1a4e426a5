"""Tells what a file is: by its content where it can, since extensions often lie."""

import re
import struct
from io import BytesIO
from typing import Literal

import filetype
import olefile

from heardhere.read import refusals
from heardhere.read.limits import Archive
from heardhere.read.refusals import Unreadable

Kind = Literal["docx", "odt", "doc", "wpd", "xlsx", "xls", "ods", "pdf", "rtf", "text"]

# As people write a transcript's name in a sheet
ENDINGS = r"\.(?:docx?|txt|md|pdf|rtf|odt|vtt|srt|html?|csv|xlsx?|ods|mp3|m4a|wav)"
OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_BY_NAME = {
    refusals.RECORDING: "mp3 m4a wav aac aif aiff amr caf flac ogg oga opus wma dss ds2 3gp "
    "mp4 m4v mov avi mkv mpg mpeg mts webm wmv",
    refusals.SCAN: "jpg jpeg png gif bmp tif tiff heic heif webp",
    refusals.GOOGLE: "gdoc gsheet gform gslides",
    refusals.SHORTCUT: "lnk url webloc desktop alias",
    refusals.CLOUD: "icloud",
    refusals.APPLE: "pages numbers",
    refusals.SLIDES: "ppt pptx odp key",
    refusals.ARCHIVE: "7z rar tar gz tgz bz2 xz",
}
_REFUSALS = {f".{end}": refusal for refusal, ends in _BY_NAME.items() for end in ends.split()}


def refusal_by_name(suffix: str) -> str | None:
    """For files that are not worth opening: a recording can run to gigabytes."""
    return _REFUSALS.get(suffix)


def _zipped(archive: Archive) -> Kind:
    names = archive.members
    if "mimetype" in names and "content.xml" in names:
        archive.check_size()
        if b"encryption-data" in archive.xml("META-INF/manifest.xml"):
            raise Unreadable(refusals.PASSWORD)
        return "ods" if b"spreadsheet" in archive.xml("mimetype") else "odt"
    if "encrypted-package" in names:
        raise Unreadable(refusals.PASSWORD)
    folders = {name.partition("/")[0] for name in names}
    if "[content_types].xml" in names or "word/document.xml" in names:
        if "ppt" in folders:
            raise Unreadable(refusals.SLIDES)
        archive.check_size()
        return "xlsx" if "xl" in folders else "docx"
    raise Unreadable(refusals.APPLE if "index/document.iwa" in names else refusals.ARCHIVE)


def _old_office(data: bytes) -> Kind:
    with olefile.OleFileIO(BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):
            raise Unreadable(refusals.PASSWORD)
        if container.exists("WordDocument"):
            (flags,) = struct.unpack_from("<H", container.openstream("WordDocument").read(12), 10)
            if flags & 0x100:  # fEncrypted
                raise Unreadable(refusals.PASSWORD)
            return "doc"
        if container.exists("Workbook") or container.exists("Book"):
            return "xls"
        if container.exists("CONTENTS"):  # Microsoft Works
            return "doc"
    raise Unreadable(refusals.UNKNOWN)


def kind_of(data: bytes) -> Kind:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zipped(Archive(data))
    if data.startswith(OLD_OFFICE):
        return _old_office(data)
    if data.startswith(b"\xffWPC"):
        return "wpd"
    if re.match(rb"\W{0,8}%PDF-", data):
        return "pdf"
    if re.match(rb"\W{0,8}\{\\rtf", data):
        return "rtf"
    # Signatures are short, and a transcript may well begin "BM:" or "ID3".
    if re.search(rb"[\x00-\x08]", data[:512]) and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        found = filetype.guess(data[:8192])
        if found and (refusal := refusal_by_name(f".{found.extension}")):
            raise Unreadable(refusal)
    return "text"
