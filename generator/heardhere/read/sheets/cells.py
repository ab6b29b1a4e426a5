"""The cells of a .csv or .xlsx file, as text."""

import csv
import datetime
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from itertools import islice
from typing import Any, NamedTuple

from heardhere.read import limits
from heardhere.read.clean import clean
from heardhere.read.refusals import Unreadable


class Row(NamedTuple):
    line: int  # as the spreadsheet numbers it
    cells: tuple[str, ...]


Sheet = list[Row]  # no empty rows; all of one width


def _sheet(rows: Iterable[Iterable[str]]) -> Sheet:
    kept, size, width = [], 0, 0
    for line, row in enumerate(rows, 1):
        cells = [clean(cell).strip() if cell else "" for cell in row]
        size += len(cells) + 1
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            kept.append((line, cells))
            width = max(width, len(cells))
        if size > 5 * limits.CELLS or width * len(kept) > limits.CELLS:
            raise Unreadable(limits.TOO_INTRICATE)
    return [Row(line, (*cells, *[""] * (width - len(cells)))) for line, cells in kept]


def _parse(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    csv.field_size_limit(limits.LETTERS)
    return csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _fit(text: str, separator: str) -> tuple[float, int]:
    """How well a separator fits. csv.Sniffer is misled by titles and by commas in answers."""
    rows = [row for row in islice(_parse(text, separator), 200) if "".join(row).strip()]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, 0
    width, agreeing = widths.most_common(1)[0]
    return (agreeing + widths.total()) / len(rows), width


def read_separated(text: str) -> Sheet:
    text = re.sub("\r+\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")
    if sum(map(text.count, ",\t;|")) > 5 * limits.CELLS:
        raise Unreadable(limits.TOO_INTRICATE)
    if hint := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(",\t;|", key=lambda option: _fit(text, option))
    _check_quotes(text, separator)
    return _sheet(_parse(text, separator))


def _check_quotes(text: str, separator: str) -> None:
    """A quotation mark that is never closed would swallow every later row."""
    rows = 0
    try:
        for _ in _parse(text, separator, strict=True):
            rows += 1
    except csv.Error:
        row = next(islice(_parse(text, separator), rows, None), [])
        if any("\n" in cell.strip() and separator in cell for cell in row):
            raise Unreadable(
                f"A quotation mark in row {rows + 1} is never closed. Close or remove it."
            ) from None


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or (cell.font and cell.font.strike):
        return ""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    return re.sub("_x000[Dd]_\n?", "\n", str(value))  # how Excel stores a carriage return


def _instructions(sheet: Any, xml: bytes) -> Iterator[list[str]]:
    """Rows in which a blank could mean consent, so that no cell may turn blank by mistake."""
    merges = re.findall(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"', xml)
    last_rows = {(column + first).decode(): int(last) for column, first, last in merges}
    merged: dict[int, tuple[int, str]] = {}  # for a column: the merge's last row, and its text
    for line, row in enumerate(sheet.iter_rows(), 1):
        cells = {column: text for column, (last, text) in merged.items() if line <= last}
        for column, cell in enumerate(row):
            if cell.value is None:
                continue
            if cell.font and cell.font.strike:
                raise Unreadable(
                    f"Cell {cell.coordinate} is struck through, which could mean several things. "
                    "Write what you mean in it, without the line, or delete its row."
                )
            cells[column] = _shown(cell)
            merged[column] = last_rows.get(cell.coordinate, line), cells[column]
        yield [cells.get(column, "") for column in range(max(cells, default=-1) + 1)]


def read_workbook(data: bytes, *, instructions: bool = False) -> list[Sheet]:
    """The sheets that are not hidden. `instructions` is for those that tell us what to do."""
    import openpyxl

    archive = limits.Archive(data)
    archive.check_size()
    for name in archive.members:
        if name.endswith(".xml"):
            archive.check_markup(name)
    sheets = []
    with warnings.catch_warnings(action="ignore"):  # about features that hold no text
        book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # exports often state their size wrongly
                if instructions:  # read-only sheets do not list their merged cells
                    sheets.append(_sheet(_instructions(sheet, archive.xml(sheet._worksheet_path))))
                else:
                    sheets.append(_sheet(map(_shown, row) for row in sheet.iter_rows()))
    limits.check_text(cell for sheet in sheets for row in sheet for cell in row.cells)
    return [sheet for sheet in sheets if sheet]
