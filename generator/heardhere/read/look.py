"""How text looks, whether a reader can see it, and how styled pieces become paragraphs."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from heardhere.read.clean import BLACKED, clean
from heardhere.read.limits import PARAGRAPHS, TOO_INTRICATE
from heardhere.read.model import Paragraph
from heardhere.read.refusals import Unreadable

BLACK, WHITE = "000000", "ffffff"
TAB = 720  # twentieths of a point
_NEARLY_ALL = 0.9  # people miss the question mark when they select a line
_TWIPS = {"": 1, "pt": 20, "px": 15, "em": 240, "pc": 240, "in": 1440, "cm": 567, "mm": 56.7}
_MARK = re.compile(r"\S+")


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    colour: str | None = None  # six hex digits
    behind: str | None = None  # the colour of its highlight or shading
    hidden: bool = False
    struck: bool = False


Span = tuple[str, Look]


@lru_cache(maxsize=1024)
def alike(one: str, other: str) -> bool:
    """Whether text in one colour cannot be read on the other."""
    pairs = zip(bytes.fromhex(one), bytes.fromhex(other), strict=True)
    return all(abs(a - b) <= 40 for a, b in pairs)


def hex_colour(value: str | None) -> str | None:
    value = (value or "").lstrip("#").lower()
    return value if re.fullmatch("[0-9a-f]{6}", value) else None


def twips(length: str | None) -> int:
    """A length such as "36pt" or "0.5in" in twentieths of a point, which is Word's own unit."""
    found = re.fullmatch(r"(-?\d{0,9}\.?\d{1,9})([a-z]*)", length or "")
    return round(float(found[1]) * _TWIPS.get(found[2], 0)) if found else 0


def _shown(text: str, look: Look) -> str:
    if look.hidden or look.struck:
        return ""
    behind = look.behind or WHITE
    if not alike(look.colour or BLACK, behind):
        return text
    return _MARK.sub("" if alike(behind, WHITE) else BLACKED, text)


def _ink(look: Look) -> str | None:
    return None if not look.colour or alike(look.colour, BLACK) else look.colour


def _emphasis(spans: Sequence[Span]) -> dict[str, Any]:
    letters: Counter[Look] = Counter()
    for text, look in spans:
        letters[look] += len(text.strip())
    enough = _NEARLY_ALL * letters.total()
    inks: Counter[str | None] = Counter()
    for look, number in letters.items():
        inks[_ink(look)] += number
    ink, inked = inks.most_common(1)[0]
    whole: dict[str, Any] = {"colour": ink if inked >= enough else None}
    for name in ("bold", "italic", "underline"):
        whole[name] = sum(n for look, n in letters.items() if getattr(look, name)) >= enough
    lead = ""
    for text, look in spans:
        stands_out = _ink(look) not in (None, whole["colour"]) or any(
            getattr(look, name) and not whole[name] for name in ("bold", "italic", "underline")
        )
        if text.strip() and not stands_out:
            return whole | {"lead": len(_tidy(clean(lead)))}
        lead += text
    return whole


def _standing_out(spans: Sequence[Span]) -> tuple[str, ...]:
    def weight(look: Look) -> int:
        return look.bold + look.italic + look.underline + bool(_ink(look)) + bool(look.behind)

    plainest = min(weight(look) for text, look in spans if text.strip())
    stretches = [""]
    for text, look in spans:
        if weight(look) > plainest or not text.strip():
            stretches[-1] += text
        else:
            stretches.append("")
    return tuple(filter(None, (clean(stretch).strip() for stretch in stretches)))


def _tidy(text: str) -> str:
    return "\n".join(line.rstrip() for line in text.strip().split("\n"))


class Flow:
    """Gathers a file's paragraphs, and notes the blank ones as gaps."""

    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.gap = False

    def add(self, spans: Sequence[Span], *, indent: int = 0, **layout: Any) -> None:
        """`layout` holds further fields of Paragraph."""
        seen = [(_shown(text, look), look) for text, look in spans]
        typed = clean("".join(text for text, _ in seen))
        text = _tidy(typed)
        if not text:
            self.gap |= not any(piece.strip() for piece, _ in spans)
            return
        if any(look != _PLAIN for _, look in seen):
            layout = _emphasis(seen) | {"emphasised": _standing_out(seen)} | layout
        before = typed[: len(typed) - len(typed.lstrip())]
        margin = before.rpartition("\n")[2]
        indent += TAB * margin.count("\t") + TAB // 4 * (margin.count(" ") // 2)
        gap = bool(self.paragraphs) and (self.gap or "\n" in before)
        self.paragraphs.append(Paragraph(text, indent=indent, gap=gap, **layout))
        self.gap = "\n" in typed[len(typed.rstrip()) :]
        if len(self.paragraphs) > PARAGRAPHS:
            raise Unreadable(TOO_INTRICATE)


_PLAIN = Look()
