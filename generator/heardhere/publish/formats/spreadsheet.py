"""CSV that Excel opens as it was written."""

import csv
import io
from collections.abc import Iterable, Sequence

FORMULA_STARTS = "=+-@\t\r\n＝＋－＠"


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """A cell that a spreadsheet would run gets an apostrophe in front."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(_inert, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell and cell[0] in FORMULA_STARTS else cell
