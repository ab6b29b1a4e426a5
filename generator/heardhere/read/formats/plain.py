"""Plain text: a paragraph a line, unless the file was wrapped at a margin."""

from collections.abc import Iterator

from heardhere.read.clean import clean
from heardhere.read.lines import Line, is_wrapped, joints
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
    joined = joints(lines) if is_wrapped(lines) else [None] * len(lines)
    pieces: list[str] = []
    for as_typed, one, joint in zip(typed, lines, joined, strict=True):
        if joint is not None:
            pieces += joint, one.text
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
