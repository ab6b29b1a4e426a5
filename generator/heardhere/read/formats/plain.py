"""Plain text: a paragraph a line, unless the file was wrapped at a margin."""

from collections.abc import Iterator

from heardhere.read.clean import clean
from heardhere.read.lines import Line, continuations, is_wrapped, joint
from heardhere.read.look import Flow, Look
from heardhere.read.model import Part


def unwrapped(text: str) -> Iterator[str]:
    """The lines of the text, blank ones included, with wrapped ones joined."""
    typed, lines, gap = [], [], False
    for line in clean(text).split("\n"):
        if words := line.strip():
            right = len(line.rstrip().expandtabs())
            lines.append(Line(words, right - len(words), right, gap))
            typed.append(line)
        gap = not words
    joined = continuations(lines) if is_wrapped(lines) else [False] * len(lines)
    pieces: list[str] = []
    for as_typed, one, carries_on in zip(typed, lines, joined, strict=True):
        if carries_on:
            pieces += joint(pieces[-1]), one.text
            continue
        if pieces:
            yield from ("".join(pieces), "")[: 1 + one.gap]
        pieces = [as_typed.rstrip()]
    yield "".join(pieces)


def read_plain(text: str) -> Part:
    flow = Flow()
    for line in unwrapped(text):
        flow.add([(line, Look())])
    return Part(tuple(flow.paragraphs))
