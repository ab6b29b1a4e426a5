"""The layouts of Zoom, Teams, Otter, Rev and Word's Transcribe: a speaker and a time, then text."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from heardhere.read.formats.captions import CUE, read_captions
from heardhere.read.lines import LABEL
from heardhere.read.model import Paragraph, Part

_TIME = r"(?P<time>\d{1,3}:\d\d(?::\d\d)?)(?:[.,]\d{1,3})?"
_NAME = r"(?P<name>[^\W_][^:?!\t\[\]]{0,58}?)"
_HEADINGS = [
    re.compile(pattern)
    for pattern in (
        # Rev: "Ann Lee (00:01:02):", "Ann Lee: (01:02)", and "(00:01:02):" to carry on
        rf"(?:{_NAME} ?)?[(\[]{_TIME}[)\]]:\s*(?P<text>.*)",
        rf"(?:{_NAME}:?\s*)?[(\[]{_TIME}[)\]]",
        # Otter and Teams: "Ann Lee  0:03", and "0:03" to carry on
        rf"(?:{_NAME}(?: [-–|•])?\s+)?{_TIME}",
        # Zoom's saved captions: "[Ann Lee] 10:02:33"
        rf"\[{_NAME}\] {_TIME}",
        # Zoom's chat and Word's Transcribe: "10:02:33 From Ann to Everyone:", "00:00:03 Speaker 1"
        rf"{_TIME}\s+From\s+{_NAME}(?:\s+[Tt]o\s[^:]{{1,60}})?\s?:\s*(?P<text>.*)",
        rf"[(\[]?{_TIME}(?: ?[AP]M)?[)\]]?\s+{_NAME}:?",
    )
]
_ANY_TIME = re.compile(r"\d:\d")
_TIME_THEN_LABEL = re.compile(rf"^[(\[]?{_TIME}[)\]]?\s+(?={LABEL.pattern}\s+\S)", re.MULTILINE)
# "Start time 10:30" and "inaudible 12:04" name nobody.
_NOT_A_NAME = re.compile(
    r"\b(time|start\w*|end(s|ed)?|stop\w*|beg[iau]n\w*|length|duration|date|tape|side|part|at|to"
    r"|until|around|about|minutes?|recording|inaudible|unintelligible|unclear|pause|break"
    r"|cross ?talk|laugh\w*|[ap]m)\b|\d[/-]\d|\b(19|20)\d\d\b",
    re.IGNORECASE,
)
_SIGNATURE = re.compile(
    r"Transcribed by https://otter\.ai|.{0,60}\b(started|stopped) transcription"
    r"|This transcript was exported on .{0,90}|Transcript by Rev\.com.{0,30}"
)


class _Heading(NamedTuple):
    name: str | None
    seconds: int
    text: str


def _heading(line: str) -> _Heading | None:
    if not _ANY_TIME.search(line, 0, 80):
        return None
    for pattern in _HEADINGS:
        if found := pattern.fullmatch(line):
            name = " ".join((found["name"] or "").split())
            if len(name.split()) <= 6 and not _NOT_A_NAME.search(name):
                units = enumerate(reversed(found["time"].split(":")))
                seconds = sum(int(unit) * 60**place for place, unit in units)
                return _Heading(name or None, seconds, found.groupdict().get("text") or "")
    return None


def _is_timed(lines: Sequence[str], headings: Sequence[_Heading | None]) -> bool:
    """Typed transcripts have the odd time too, but their turns do not hang on them."""
    found = [heading for heading in headings if heading]
    names = Counter(heading.name for heading in found if heading.name)
    if len(found) < 2 or not names:
        return False
    first = headings.index(found[0])
    speech = [line for line, h in zip(lines[first:], headings[first:], strict=True) if not h]
    in_order = sum(a.seconds <= b.seconds for a, b in pairwise(found))
    from_the_start = found[0].seconds < 120 and all(name[0].isupper() for name in names)
    return (
        (max(names.values()) > 1 or from_the_start)
        and in_order >= 0.7 * (len(found) - 1)
        and first <= max(15, len(lines) / 2)
        and len(speech) <= 8 * len(found)
        and sum(bool(LABEL.match(line)) for line in speech) <= len(speech) / 3
        and len(speech) + sum(bool(heading.text) for heading in found) >= 0.7 * len(found)
    )


def without_times(part: Part) -> Part:
    """A transcription service's export with its speakers set; any other file as it is."""
    if sum(bool(_ANY_TIME.search(p.text)) * (1 + p.text.count("\n")) for p in part.paragraphs) < 2:
        return part
    owned = [(line.strip(), p) for p in part.paragraphs for line in p.text.split("\n")]
    owned = [(line, p) for line, p in owned if line and not _SIGNATURE.fullmatch(line)]
    lines = [line for line, _ in owned]
    if sum(bool(CUE.match(line)) for line in lines) >= max(1, len(lines) / 12):
        return replace(part, paragraphs=read_captions(lines))
    headings = [None if p.cell else _heading(line) for line, p in owned]
    if not _is_timed(lines, headings):
        return _without_leading_times(part)
    paragraphs, speaker = [], None
    for (line, owner), heading in zip(owned, headings, strict=True):
        if heading:
            speaker, line = heading.name or speaker, heading.text
        if line and speaker and not owner.role:
            paragraphs.append(Paragraph(line, speaker=speaker))
        elif line:
            paragraphs.append(replace(owner, text=line, lead=0))
    return replace(part, paragraphs=tuple(paragraphs))


def _without_leading_times(part: Part) -> Part:
    """Turns "[00:01:02] Ann: Yes" into an ordinary labelled line."""
    if sum(len(_TIME_THEN_LABEL.findall(p.text)) for p in part.paragraphs) < 3:
        return part
    paragraphs = []
    for p in part.paragraphs:
        first = _TIME_THEN_LABEL.match(p.text)
        lead = max(0, p.lead - first.end()) if first else p.lead
        paragraphs.append(replace(p, text=_TIME_THEN_LABEL.sub("", p.text), lead=lead))
    return replace(part, paragraphs=tuple(paragraphs))
