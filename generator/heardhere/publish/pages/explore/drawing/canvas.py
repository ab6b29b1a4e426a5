"""What the pictures share: labels, links, and finding room for a label."""

import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import svg
from markupsafe import Markup, escape

NARROW, WIDE = 328, 704  # pixels: the text column on a phone, and on a desktop
STEP = 4  # pixels between the spots that are tried

# Widths in Arial and its likes, as parts of the font's size. Any other letter counts 0.55.
_WIDTHS = {
    **dict.fromkeys("ijl'’", 0.23),
    **dict.fromkeys("ftI .,-r", 0.3),
    **dict.fromkeys("cksvxyzJ", 0.5),
    **dict.fromkeys("wABCDEFGHKLNOPQRSTUVXYZ&", 0.7),
    **dict.fromkeys("mMW", 0.85),
}


class Item(NamedTuple):
    """Something to draw: `heard` of `total` interviews, which are listed at `path`."""

    label: str
    heard: int
    total: int
    path: str  # from the site's root; empty when there is nothing to list


def width_of(text: str, size: float) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return round(size * (sum(_WIDTHS.get(letter, 0.55) for letter in text) + 0.45 * wide))


def fitted(text: str, x: float, y: float, size: int) -> svg.Text:
    """Centred on `x`, and held to its expected width, so that no font can make labels collide."""
    return svg.Text(
        text=str(escape(text)),
        x=round(x),
        y=round(y),
        font_size=size,
        text_anchor="middle",
        textLength=width_of(text, size),
        lengthAdjust="spacingAndGlyphs",
    )


def link(item: Item, root: str, parts: list[svg.Element]) -> svg.Element:
    if not item.path:
        return svg.G(elements=parts)
    tip = svg.Title(text=str(escape(f"{item.label}: {item.heard} of {item.total} interviews")))
    return svg.A(href=str(escape(root + item.path)), tabindex=-1, elements=[tip, *parts])


def picture(kind: str, parts: list[svg.Element], **frame: Any) -> Markup:
    hidden = {"aria-hidden": "true"}
    return Markup(svg.SVG(xmlns=None, class_=[kind], extra=hidden, elements=parts, **frame))


class Room:
    """Boxes that do not overlap, in a column of fixed width and any height."""

    def __init__(self, width: int, reach: int) -> None:
        """Spots are tried up to `reach` above and below the middle."""
        self._width = width
        self._xs, self._ys = np.arange(0, width, STEP), np.arange(-reach, reach, STEP)
        self._boxes: list[tuple[int, int, float, float]] = []

    def place(
        self, near: Sequence[float], width: float, height: float, tall: float = 1
    ) -> tuple[int, int]:
        """The free centre that is nearest. A step up or down counts as `tall` steps across."""
        xs, ys = self._xs, self._ys
        cost = np.add.outer((tall * (ys - near[1])) ** 2, (xs - near[0]) ** 2, dtype=float)
        cost[:, (xs < width / 2) | (xs > self._width - width / 2)] = np.inf
        for x, y, other_width, other_height in self._boxes:
            across, down = (width + other_width) / 2, (height + other_height) / 2
            rows = slice(*ys.searchsorted([y - down, y + down]))
            cost[rows, slice(*xs.searchsorted([x - across, x + across]))] = np.inf
        row, column = np.unravel_index(cost.argmin(), cost.shape)
        self._boxes.append((int(xs[column]), int(ys[row]), width, height))
        return self._boxes[-1][:2]

    def view(self) -> svg.ViewBoxSpec:
        top = int(min(y - height / 2 for _, y, _, height in self._boxes)) - STEP
        bottom = int(max(y + height / 2 for _, y, _, height in self._boxes)) + STEP
        return svg.ViewBoxSpec(0, top, self._width, bottom - top)
