"""A bar chart whose bars stretch with the page, while its words keep their size."""

import textwrap
from collections.abc import Sequence

import svg
from markupsafe import Markup, escape

from heardhere.publish.pages.explore.drawing.canvas import Item, link, picture, width_of

SIZE, LINE, BAR, GAP = 14, 18, 9, 11  # pixels
LABEL = 160  # pixels beside the count in the narrowest card, with some to spare for a wide font
FULL = svg.Length(100, "%")


def bar_chart(items: Sequence[Item], root: str) -> Markup:
    """A full bar is all the interviews that the item could have had."""
    parts, top = [], 0
    for item in items:
        lines = _wrapped(item.label)
        bar = top + LINE * len(lines) + 2
        share = svg.Length(round(100 * item.heard / item.total, 1), "%")
        figures = f"{item.heard:,} of {item.total:,}"
        row: list[svg.Element] = [
            svg.Rect(class_=["hit"], y=top, width=FULL, height=bar + BAR - top),
            *(
                svg.Text(text=str(escape(line)), y=top + SIZE + LINE * number)
                for number, line in enumerate(lines)
            ),
            svg.Text(class_=["figures"], text=figures, x=FULL, y=bar - 2 - LINE + SIZE),
            svg.Rect(class_=["track"], y=bar, width=FULL, height=BAR, rx=3),
            svg.Rect(class_=["bar"], y=bar, width=share, height=BAR, rx=3),
        ]
        parts.append(link(item, root, row))
        top = bar + BAR + GAP
    return picture("bars", parts, width=FULL, height=top)


def _wrapped(label: str) -> list[str]:
    letters = len(label)
    while letters > 1 and any(width_of(n, SIZE) > LABEL for n in textwrap.wrap(label, letters)):
        letters -= 1
    return textwrap.wrap(label, max(letters, 1)) or [""]
