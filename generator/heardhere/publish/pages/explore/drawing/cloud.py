"""A word cloud: level words, larger for more interviews, the largest in the middle."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup

from heardhere.publish.pages.explore.drawing import canvas

SMALLEST = 14  # pixels
TOUCH = 26  # the least height that a finger can hit


def word_cloud(items: Sequence[canvas.Item], width: int, root: str) -> Markup:
    """`items` come most heard first."""
    narrow = width == canvas.NARROW
    room, parts = canvas.Room(width, reach=20 * len(items) + 40), []
    roots = np.sqrt([item.heard for item in items])
    span = (roots.min(), max(roots.max(), 1.5 * roots.min()))
    for item, wanted in zip(
        items, np.interp(roots, span, (SMALLEST, 34 if narrow else 50)), strict=True
    ):
        size = int(min(wanted, 100 * (width - 24) / canvas.width_of(item.label, 100)))
        box = canvas.width_of(item.label, size) + 12, max(1.2 * size + 2, TOUCH)
        x, y = room.place((width / 2, 0), *box, tall=1 if narrow else 2)
        parts.append(canvas.link(item, root, [canvas.fitted(item.label, x, y + 0.35 * size, size)]))
    return canvas.picture("cloud", parts, viewBox=room.view())
