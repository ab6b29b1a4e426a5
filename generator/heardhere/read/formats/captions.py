"""Captions (.vtt, .srt, or pasted into another file): cues become paragraphs with a speaker."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heardhere.read.clean import one_line
from heardhere.read.lines import SENTENCE_END
from heardhere.read.model import Paragraph

_STAMP = r"((?:\d{1,3}:)?\d{1,2}:\d{1,2})(?:[.,:](\d{1,3}))?"
CUE = re.compile(rf"{_STAMP}\s*(?:-+|–|—) ?>\s*{_STAMP}")
_CUE_ID = re.compile(r"\d+|[\da-f-]{36}(/[\d-]+)?")
_ASIDE = re.compile(r"WEBVTT\b|(NOTE|STYLE|REGION)(\s|$)")
_VOICE = re.compile(r"<v(?:\.[\w.-]+)?\s+([^<>]+)>")
# Only tags that captions define: "<inaudible>" is a note.
_TAG = re.compile(r"</?(?:[vcibu]|lang|font|ruby|rt)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}")
_NEW_SPEAKER = re.compile(r"(?:>>+|-(?!-))\s*")
_NAMED = re.compile(r"([^\W_][^:?!]{0,58}):(?:\s+|$)")
_PAUSE = 2.0  # seconds


class _Piece(NamedTuple):
    text: str
    speaker: str | None
    fresh: bool  # the captions mark a change of speaker
    pause: float


def _well_formed(lines: Sequence[str]) -> tuple[list[str], str]:
    """Any lines above the first cue, and the cues as strict WebVTT.

    The library drops, without a word, text that has a blank line too many or too few.
    """
    header: list[str] = []
    cues: list[str] = []
    aside = False
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        if times := CUE.match(line):
            aside = False
            cues += "", f"{times[1]}.{times[2] or 0} --> {times[3]}.{times[4] or 0}"
        elif not line or (not before and _ASIDE.match(line)):
            aside = bool(line)
        elif CUE.match(after) and not before and " " not in line and not SENTENCE_END.search(line):
            continue  # a cue's own name
        elif not aside and not (_CUE_ID.fullmatch(line) and CUE.match(after)):
            (cues if cues else header).append(line.replace("-->", "--&gt;"))
    return header, "\n".join(["WEBVTT", *cues])


def _first_lines_are_names(cues: Sequence[Sequence[str]]) -> bool:
    """As in Teams, which puts the speaker on a line of its own."""
    firsts = [lines[0] for lines in cues if len(lines) > 1]
    names = [
        first
        for first in firsts
        if len(first.split()) <= 6 and not re.search(r"[?!:<]|\w{3}[.,]$", first)
    ]
    recur = len(set(names)) <= len(names) / 2 or all(name.istitle() for name in names)
    return len(names) >= 0.7 * len(cues) and recur


def _pieces(vtt: str) -> Iterator[_Piece]:
    import webvtt

    cues = [cue for cue in webvtt.from_string(vtt).captions if cue.lines]
    teams = _first_lines_are_names([cue.lines for cue in cues])
    rolling = "</c>" in vtt  # YouTube's, where each cue repeats the last line of the one before
    last, end = "", 0.0
    for cue in cues:
        hours, minutes, seconds, thousandths = cue.start_time.to_tuple()
        pause = hours * 3600 + minutes * 60 + seconds + thousandths / 1000 - end
        hours, minutes, seconds, thousandths = cue.end_time.to_tuple()
        end = hours * 3600 + minutes * 60 + seconds + thousandths / 1000
        lines = list(cue.lines)
        speaker = lines.pop(0) if teams and len(lines) > 1 else None
        for line in lines:
            for number, piece in enumerate(_VOICE.split(line)):
                text = one_line(html.unescape(_TAG.sub("", piece)))
                if number % 2:
                    speaker = text
                elif text and not (rolling and text == last):
                    mark = _NEW_SPEAKER.match(text)
                    yield _Piece(text[mark.end() if mark else 0 :], speaker, bool(mark), pause)
                    last, pause = text, 0


def _speakers(pieces: Sequence[_Piece]) -> set[str]:
    """The names in Zoom's "Ann Lee: text", as against "The thing is: text"."""
    found = (_NAMED.match(piece.text) for piece in pieces if not piece.speaker)
    counts = Counter(name[1] for name in found if name and len(name[1].split()) <= 6)
    usual = counts.total() >= 0.8 * len(pieces)
    return {n for n, times in counts.items() if usual or times > 2 or n.istitle() or n.isupper()}


def read_captions(lines: Sequence[str]) -> tuple[Paragraph, ...]:
    """A named speaker's cues are joined. Without names, each sentence or pause ends a paragraph."""
    header, vtt = _well_formed([line.strip() for line in lines])
    pieces = list(_pieces(vtt))
    names = _speakers(pieces)
    runs: list[tuple[str | None, list[str]]] = []
    speaker = None
    for text, voice, fresh, pause in pieces:
        if not voice and (named := _NAMED.match(text)) and named[1] in names:
            voice, text = named[1].strip(), text[named.end() :]
        speaker = voice or (None if fresh else speaker)
        if not text:
            continue
        if runs and runs[-1][0] == speaker and (voice or not fresh):
            signs = (bool(SENTENCE_END.search(runs[-1][1][-1])), pause > _PAUSE)
            if not (all(signs) if speaker else any(signs)):
                runs[-1][1].append(text)
                continue
        runs.append((speaker, [text]))
    spoken = (Paragraph(" ".join(texts), speaker=speaker) for speaker, texts in runs)
    return (*map(Paragraph, header), *spoken)
