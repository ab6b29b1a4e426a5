"""Opens a Word file, whatever its parts are called: Strict, a template, Word Online's."""

import posixpath
from dataclasses import replace

from docx.opc.packuri import PackURI
from docx.oxml import parse_xml

from heardhere.read.limits import Archive
from heardhere.read.look import hex_colour
from heardhere.read.model import Paragraph, Part
from heardhere.read.refusals import NOT_WORD, SCAN, Unreadable
from heardhere.read.word.body import Body, Place
from heardhere.read.word.styles import Element, Lists, W, load_styles

_STRICT = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W.strip("{}").encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/math": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/math"
    ),
}


def _xml(archive: Archive, name: str) -> bytes:
    xml = archive.xml(name)
    for strict, usual in _STRICT.items():
        xml = xml.replace(strict, usual, 1)
    return xml


def _related(archive: Archive, source: str) -> dict[str, list[str]]:
    """The parts that a part refers to, by kind. Links to missing parts are common, and harmless."""
    uri = PackURI(source)
    parts: dict[str, list[str]] = {}
    for link in parse_xml(archive.xml(uri.rels_uri) or b"<none/>"):
        target = posixpath.normpath(posixpath.join(uri.baseURI, link.get("Target", "")))
        if target.lstrip("/").lower() in archive.members:
            parts.setdefault(link.get("Type", "").rpartition("/")[2], []).append(target)
    return parts


def read_word(archive: Archive) -> Part:
    package = _related(archive, "/")
    if "officeDocument" not in package:
        raise Unreadable(NOT_WORD)
    main = package["officeDocument"][0]
    related = _related(archive, main) | package

    def xml(kind: str) -> bytes:
        return _xml(archive, related[kind][0]) if kind in related else b""

    def trees(*kinds: str) -> list[Element]:
        return [parse_xml(_xml(archive, name)) for kind in kinds for name in related.get(kind, ())]

    def aside(tree: Element) -> list[Paragraph]:
        side = Body(styles, lists)
        side.read(tree, Place())
        return side.flow.paragraphs

    root = parse_xml(_xml(archive, main))
    if root.tag != W + "document":
        raise Unreadable(NOT_WORD)
    styles, lists = load_styles(xml("styles")), Lists(xml("numbering"))
    body, page = Body(styles, lists), root.find(W + "background")
    body.read(root, Place(behind=None if page is None else hex_colour(page.get(W + "color"))))
    paragraphs = body.flow.paragraphs
    if not paragraphs and "image" in related:
        raise Unreadable(SCAN)

    notes = {
        (kind, note.get(W + "id")): note
        for kind in {kind for kind, _ in body.notes}
        for tree in trees(kind)
        for note in tree
    }
    for key in dict.fromkeys(body.notes):
        paragraphs += [replace(note, role="note") for note in aside(notes.get(key, ()))]
    margins = [line.text for tree in trees("header", "footer") for line in aside(tree)]
    names = [
        person.text or ""
        for tree in trees("core-properties")
        for person in tree.iter("{*}creator", "{*}lastModifiedBy")
    ]
    for tree in (root, *trees("comments")):
        edits = tree.iter(W + "comment", W + "ins", W + "del", W + "moveTo")
        names += [edit.get(W + "author", "") for edit in edits]
    return Part(tuple(paragraphs), tuple(dict.fromkeys(margins)), tuple(names))
