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
_LABEL_THEN_TIME = re.compile(rf"^({LABEL.pattern}\s+)[(\[]?{_TIME}[)\]]?\s+(?=\S)", re.MULTILINE)
_NAME_THEN_TIME = re.compile(
    rf"^([A-Z][\w.'’-]*(?: [A-Z\d][\w.'’-]*){{0,2}})[ \t]+[(\[]?{_TIME}[)\]]?[ \t]+(?=\S)",
    re.MULTILINE,
)
_BARE_TIME = re.compile(rf"[(\[]?{_TIME}[)\]]?")
_BARE_NAME = re.compile(r"[^\W_][\w'’.,()/ -]{0,40}(?<![.,])")
# "Start time 10:30" and "inaudible 12:04" name nobody.
_ABOUT_TIME = (
    r"time|start\w*|end(s|ed)?|stop\w*|beg[iau]n\w*|length|duration|date|tape|side|part|at|to"
    r"|until|around|about|minutes?|recording|inaudible|unintelligible|unclear|pause|break"
    r"|cross ?talk|laugh\w*|[ap]m"
)
_NOT_A_NAME = re.compile(
    rf"^({_ABOUT_TIME})\b|\b({_ABOUT_TIME})\W*$|\d[/-]\d|\b(19|20)\d\d\b", re.IGNORECASE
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


def _headings(lines: Sequence[str]) -> list[_Heading | None]:
    headings = [_heading(line) for line in lines]
    bare = [n for n, line in enumerate(lines[:-1]) if _BARE_TIME.fullmatch(line)]
    for side in (-1, 1):  # some services give the name a line of its own, above or below the time
        named = [n for n in bare if n + side >= 0 and _BARE_NAME.fullmatch(lines[n + side])]
        few = len({lines[n + side] for n in named}) < 0.7 * len(named)
        if few and len(named) >= 0.7 * len(bare):
            for n in named:
                headings[n] = headings[n + side] = _heading(f"{lines[n + side]} {lines[n]}")
            return headings
    names = Counter(heading.name for heading in headings if heading)

    def is_speech(heading: _Heading, above: _Heading | None) -> bool:
        """As in "We close by 10:30", or "10:30" for an answer."""
        if not above or above.text:
            return False
        return not heading.name or (names[heading.name] == 1 and not heading.name.istitle())

    return [
        None if heading and is_speech(heading, above) else heading
        for above, heading in pairwise([None, *headings])
    ]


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
        and len(speech) + sum(bool(heading.text) for heading in found) >= 0.7 * len(set(found))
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
    headings = _headings(["" if p.cell else line for line, p in owned])
    if not _is_timed(lines, headings):
        return _without_times_at_labels(part)
    paragraphs, speaker = [], None
    for (line, owner), heading in zip(owned, headings, strict=True):
        if heading:
            speaker, line = heading.name or speaker, heading.text
        if line and speaker and not owner.role:
            paragraphs.append(Paragraph(line, speaker=speaker))
        elif line:
            paragraphs.append(replace(owner, text=line, lead=0))
    return replace(part, paragraphs=tuple(paragraphs))


def _without_times_at_labels(part: Part) -> Part:
    """Makes ordinary labelled lines of "[1:02] Ann: Yes", "Ann: 1:02 Yes" and "Ann 1:02 Yes"."""
    text = "\n".join(p.text for p in part.paragraphs)
    before = len(_TIME_THEN_LABEL.findall(text)) >= 3
    # Now and then, a time after a label stands for words that could not be heard.
    usual = max(3, 0.6 * text.count("\n"))
    after = len(_LABEL_THEN_TIME.findall(text)) >= usual
    unmarked = len(_NAME_THEN_TIME.findall(text)) >= usual
    paragraphs = []
    for p in part.paragraphs:
        if before:
            first = _TIME_THEN_LABEL.match(p.text)
            lead = max(0, p.lead - first.end()) if first else p.lead
            p = replace(p, text=_TIME_THEN_LABEL.sub("", p.text), lead=lead)
        if unmarked:
            p = replace(p, text=_NAME_THEN_TIME.sub(r"\1: ", p.text), lead=0)
        paragraphs.append(replace(p, text=_LABEL_THEN_TIME.sub(r"\1", p.text)) if after else p)
    return replace(part, paragraphs=tuple(paragraphs))
