"""Reads a sheet that a person keeps for us, however it was typed and saved."""

from collections.abc import Collection
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.read import limits
from heardhere.read.file import read_sheets
from heardhere.read.refusals import Unreadable, cannot_open
from heardhere.read.sheets.header import Table, matches, table_of


def read_table(path: Path, wanted: Collection[str] = ()) -> Table:
    """`wanted` holds headers that help to find the header row, and the sheet in a workbook."""
    return next(iter(read_tables(path, wanted)), Table((), ()))


def read_tables(path: Path, wanted: Collection[str]) -> list[Table]:
    """One for each tab of a workbook, the one with the most wanted headers first."""
    try:
        if path.stat().st_size > limits.FILE_BYTES:
            raise Unreadable(limits.TOO_BIG)
        sheets = read_sheets(path.read_bytes(), path.suffix.lower())
    except (Unreadable, OSError) as error:
        cause = cannot_open(error) if isinstance(error, OSError) else error
        raise HeardHereError(f'"{path.name}" cannot be read. {cause}') from None
    tables = [table_of(sheet, wanted) for sheet in sheets]
    return sorted(tables, key=lambda table: -matches(table.columns, wanted))
