"""Which files are read, and what is said about those that are not."""

import struct

import pytest

from heardhere.errors import HeardHereError
from heardhere.project.load import load_project
from heardhere.read import libreoffice, limits
from heardhere.read.corpus import read_corpus
from heardhere.work.workers import Workers
from reading import para, parts, refusal, texts, unzipped, word, zipped


def read(town, workers=None, **folders):
    project = load_project(town.root / "heardhere.toml", **folders)
    return {file.path: file for file in read_corpus(project, workers or Workers())}


def old_office(stream, content=b""):
    """The container of a .doc or of an encrypted .docx, with one stream."""
    free, end = 0xFFFFFFFF, 0xFFFFFFFE

    def entry(name, kind, child, start, size):
        title = (name + "\0").encode("utf-16-le")
        return struct.pack(
            "<64sHBB3I36xIQ", title, len(title), kind, 1, free, free, child, start, size
        )

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x9I", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    chain = struct.pack("<10I", 0xFFFFFFFD, end, *range(3, 10), end)
    entries = entry("Root Entry", 5, 1, end, 0) + entry(stream, 2, free, 2, 4096)
    sectors = header.ljust(512, b"\xff") + chain.ljust(512, b"\xff") + entries.ljust(512, b"\0")
    return sectors + content.ljust(4096, b"\0")


def test_sub_folders_links_and_clutter(town):
    for name in ("A.DOCX", "deep/er/cafe\u0301.txt", "Ann 4.5.17", ".git/config", "details.csv"):
        town.add(name, "Q: Why?", "A: Ducks.")
    for name in ("~$A.docx", ".DS_Store", "Thumbs.db"):
        (town.corpus / name).write_bytes(b"\0")
    (town.corpus / "deep/loop").symlink_to(town.corpus)
    (town.corpus / "alias").symlink_to(town.corpus / "deep/er")
    files = read(town)
    assert [path for path, file in files.items() if file.parts] == [
        "A.DOCX",
        "Ann 4.5.17",
        "deep/er/café.txt",
    ]
    assert [(f.failure, f.problem) for f in files.values() if not f.parts] == [
        ("ignored", None)
    ] * 3


def test_our_own_folders_are_not_transcripts(town):
    town.settings("")
    town.add("a.txt", "Hello")
    for folder in ("site", "review", "cache"):
        town.add(f"../{folder}/index.html", "<p>Hello")
    assert list(read(town, corpus=town.root, cache=town.root / "cache")) == ["corpus/a.txt"]


def test_a_missing_or_empty_folder_gets_one_message(town):
    with pytest.raises(HeardHereError, match="no transcripts"):
        read(town)
    with pytest.raises(HeardHereError, match="does not exist"):
        read(town, corpus=town.root / "nowhere")


def test_no_file_is_left_out_without_a_word(town):
    causes = {
        "a.MP3": "recording",
        "b.jpg": "scan",
        "c.gdoc": "Google Docs",
        "d.pages": "Pages",
        "e.xyz": "not a kind of file",
        "details (1).csv": "details sheet",
        ".f.docx.icloud": "iCloud",
    }
    for name in causes:
        town.add(name, "x")
    (town.corpus / "gone.docx").symlink_to("nowhere")
    with (town.corpus / "huge.txt").open("wb") as huge:
        huge.truncate(limits.FILE_BYTES + 1)
    files = read(town)
    for name, cause in (causes | {"gone.docx": "no longer there", "huge.txt": "100 MB"}).items():
        assert cause in files[name].problem


def test_a_renamed_file_comes_from_the_cache_and_an_edited_one_does_not(town):
    def words_and_work():
        work = []
        files = read(town, Workers(town.root / "cache", progress=lambda *step: work.append(step)))
        return {path: f.parts[0].paragraphs[0].text for path, f in files.items()}, bool(work)

    path = town.add("a.txt", "One")
    assert words_and_work() == ({"a.txt": "One"}, True)
    path.rename(town.corpus / "b.txt")
    assert words_and_work() == ({"b.txt": "One"}, False)
    town.add("b.txt", "Two")
    assert words_and_work() == ({"b.txt": "Two"}, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (word(para("Hello"))[:3000], "damaged"),
        (bytes(range(256)) * 9, "damaged"),
        (b"not a zip", "could not be opened as a Word document"),
        (b"%PDF-1.4 cut short", "damaged"),
        (old_office("EncryptedPackage"), "password"),
        (old_office("WordDocument", bytes(11) + b"\x01"), "password"),
        (b"ID3\x03\0\0\0" + bytes(300), "recording"),
        (b"\x89PNG\r\n\x1a\n" + bytes(300), "scan"),
        (zipped({"a.docx": "x"}), "Unpack"),
        (b'{"doc_id": "1", "email": "a@example.org"}', "Google Docs"),
        (b'<html><body>Sign in <input type="password">', "sign-in"),
    ],
    ids=range(11),
)
def test_what_is_not_a_word_file_is_named_for_what_it_is(data, cause):
    assert cause in refusal(data, ".docx")


def test_content_counts_for_more_than_the_extension():
    assert texts(word(para("Hello")), ".doc") == texts(r"{\rtf1 Hello}", ".docx") == ["Hello"]
    assert texts("BM: Why?\nAL: Ducks.", ".docx") == ["BM: Why?", "AL: Ducks."]
    assert parts(b"", ".docx") == ()


def test_an_old_word_file_without_libreoffice_says_what_to_do(monkeypatch):
    monkeypatch.setattr(libreoffice, "find_libreoffice", lambda: None)
    assert "Save As" in refusal(old_office("WordDocument"), ".doc")


def test_limits(monkeypatch):
    assert "million words" in refusal("a " * (limits.WORDS + 1), ".txt")
    members = unzipped(word())
    for body, cause in (("a " * 3_000_000, "million words"), ("<p/>" * 5_100_000, "formatting")):
        assert cause in refusal(zipped(members | {"word/document.xml": body}), ".docx")
    monkeypatch.setattr(limits, "UNZIPPED_BYTES", 1000)
    assert "300 MB" in refusal(word(), ".docx")
