"""Reads a value statement as people save it, from GitHub's editor or from Notepad.

People keep these files for years: whatever is accepted here must be accepted for good.
"""

import re
from dataclasses import dataclass
from typing import Literal

from heardhere.privacy.references import REFERENCE

Kind = Literal["heading", "quote", "item", "text"]

_NOTE = re.compile(r"(?<!\\)<!(?:--|[–—])(?:(?!<!--).)*?(?:--|[–—])>", re.DOTALL)
_STATUS = re.compile(r"[\W_]*(?:status|ready|publish(?:ed)?)[\s*_?]*[:=](.{0,60})", re.IGNORECASE)
_READY = re.compile(r"(?:ready|yes|y|x|true|final|done|approved|publish(?:ed)?)(?: to publish)?")
_NOT_READY = re.compile(r"|(?:draft|no|n|not|false)\b.*")
_HEADING = re.compile(r"\s*(#{1,6} +|#{2,6}(?=\w))(.*?)[ #]*")
_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,2}[.)])\s+")
_RULE = re.compile(r"\s*(?:[-=_*]\s*){3,}")
# "(source: k3f9.bcd23.pq7w2e.x9z8w)", with or without its label and brackets
_SOURCE = re.compile(
    rf"[(\[]?(?:\b(?:source|ref|reference) ?:[\s>]*)?`?(?P<reference>{REFERENCE.pattern})`?[)\]]?",
    re.IGNORECASE,
)
_BROKEN_SOURCE = re.compile(
    r"[(\[]?\bsource ?:[\s>]*[0-9a-z]*\.[0-9a-z. ]{12,}[)\]]?", re.IGNORECASE
)


@dataclass(frozen=True)
class Block:
    kind: Kind
    line: int  # where it starts in the file, from 1
    text: str  # without its marker or its source
    marker: str = ""  # a heading's "##", or an item's indent and bullet
    reference: str | None = None  # the passage that it names; empty when that was damaged


@dataclass(frozen=True)
class Draft:
    ready: bool | None  # None when the file does not say, or says something else
    title: str
    blocks: tuple[Block, ...]


def parse_statement(text: str) -> Draft:
    text = _NOTE.sub(lambda note: "\n" * note[0].count("\n"), "\n".join(text.splitlines()))
    lines = text.replace("\ufeff", "").replace("\xa0", " ").split("\n")
    ready = None
    for number, line in enumerate(lines):
        if status := _STATUS.fullmatch(line.strip()):
            said = " ".join(re.findall(r"[a-z]+", status[1].lower()))
            ready = (
                True if _READY.fullmatch(said) else False if _NOT_READY.fullmatch(said) else None
            )
            lines[number] = ""
            break
    blocks = [_block(number, own) for number, own in _chunks(lines)]
    titled = bool(blocks) and blocks[0].kind == "heading" and blocks[0].marker == "#"
    return Draft(ready, blocks[0].text if titled else "", tuple(blocks[titled:]))


def _kind(line: str) -> Kind:
    if _HEADING.fullmatch(line):
        return "heading"
    return "quote" if line.lstrip().startswith(">") else "item" if _ITEM.match(line) else "text"


def _chunks(lines: list[str]) -> list[tuple[int, list[str]]]:
    """The lines of each block. A source ends its block, with or without an empty line after it."""
    chunks: list[tuple[int, list[str]]] = []
    open_kind: Kind | None = None
    for number, line in enumerate(lines, 1):
        kind, last = _kind(line), chunks[-1][1] if chunks else [""]
        if not line.strip() or _RULE.fullmatch(line):
            open_kind = None
            continue
        only_source = bool(_SOURCE.search(line)) and not re.search(r"\w", _SOURCE.sub("", line))
        awaited = not _SOURCE.search(" ".join(last)) and (
            _kind(last[0]) == "quote" or last[0].lstrip().startswith(('"', "“"))
        )
        continues = open_kind and (kind == "text" or kind == open_kind == "quote")
        if continues or (only_source and awaited):
            last.append(line)
        elif line.strip("> \t"):
            chunks.append((number, [line]))
            open_kind = kind
        if kind == "heading" or _SOURCE.search(line):
            open_kind = None
    return chunks


def _block(number: int, lines: list[str]) -> Block:
    kind, marker = _kind(lines[0]), ""
    if heading := _HEADING.fullmatch(lines[0]):
        marker, lines = heading[1].strip(), [heading[2]]
    elif kind == "item" and (item := _ITEM.match(lines[0])):
        marker, lines = item[0].replace("•", "-"), [lines[0][item.end() :], *lines[1:]]
    elif kind == "quote":
        lines = [line.lstrip("> \t") for line in lines]
    text = "\n".join(line.strip() for line in lines)
    source = _SOURCE.search(text)
    text, broken = _BROKEN_SOURCE.subn("", _SOURCE.sub("", text))
    reference = source["reference"].lower() if source else "" if broken else None
    text = text.strip() if reference is None else text.rstrip("—–-> \n").strip()
    return Block(kind, number, text, marker, reference)
