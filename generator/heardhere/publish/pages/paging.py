"""Cuts a long list into pages, so that no page grows with the number of interviews."""

from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")


def paged(
    items: Iterable[Item], first: str, room: int, size: Callable[[Item], int] = lambda _: 1
) -> dict[str, list[Item]]:
    """Each page's path with its items: "all.html" first, even if empty, then "all-2.html".

    The `pager` macro in parts.html links them.
    """
    pages: dict[str, list[Item]] = {first: []}
    page, left = pages[first], room
    for item in items:
        if (needed := size(item)) > left and page:
            page = pages[f"{first.removesuffix('.html')}-{len(pages) + 1}.html"] = []
            left = room
        page.append(item)
        left -= needed
    return pages
