"""Finds a sheet's header row, below any title."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from heardhere.read.sheets.cells import Sheet

_DATA = re.compile(r"[\d\W]+(?:[AP]M)?|.*\d{4}-\d\d-\d\d.*")  # a number, a date or a time


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]  # as typed
    rows: tuple[tuple[str, ...], ...]  # each as wide as `columns`; no empty rows
    lines: tuple[int, ...] = ()  # each row's number in the spreadsheet


def plain(header: str) -> str:
    """As in "file name" for "File_Name:" and "FileName"."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", header).lower()))


def matches(cells: Collection[str], wanted: Collection[str]) -> float:
    """How many cells are wanted headers. One that only holds a wanted word counts half."""
    words = {plain(word) for word in wanted}
    headers = {plain(cell) for cell in cells if len(cell) < 60}
    return sum(
        1 if header in words else 0.5 * (not words.isdisjoint(header.split())) for header in headers
    )


def header_row(sheet: Sheet, wanted: Collection[str] = ()) -> int:
    """The index of the first row that is not a title or a line such as "Exported, 3 May"."""
    top = [[cell for cell in row.cells if cell] for row in sheet[:30]]
    widest = max(map(len, top))
    if widest == 1 and top[1:] and top[1][0].endswith("?") and not top[0][0].endswith("?"):
        return 1  # a title over a single question
    for index, cells in enumerate(top):
        if len(cells) == widest:
            # A line of instructions over a narrow sheet can be as wide as its header.
            later = range(index, min(index + 4, len(top)))
            best = max(later, key=lambda n: matches(top[n], wanted))
            return best if matches(cells, wanted) < 1 and matches(top[best], wanted) >= 2 else index
        if len(cells) < 2 or cells[0].endswith(":") or any(map(_DATA.fullmatch, cells[:2])):
            continue
        if matches(cells, wanted) >= 2 or len(cells) > max(2, widest / 2) or len(cells) > 5:
            return index
        if len(cells) == widest - 1 and all(matches(c, wanted) < 2 for c in top[index + 1 :]):
            return index
    return 0


def table_of(sheet: Sheet, wanted: Collection[str] = ()) -> Table:
    if not sheet:
        return Table((), ())
    header, *below = sheet[header_row(sheet, wanted) :]
    rows = [row for row in below if row.cells != header.cells]  # pasted exports repeat it
    used = [n for n, name in enumerate(header.cells) if name or any(row.cells[n] for row in rows)]
    return Table(
        tuple(" ".join(header.cells[n].split()) for n in used),
        tuple(tuple(row.cells[n] for n in used) for row in rows),
        tuple(row.line for row in rows),
    )
