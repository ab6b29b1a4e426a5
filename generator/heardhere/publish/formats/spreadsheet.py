"""CSV that Excel opens as it was written."""

import csv
import io
from collections.abc import Iterable, Sequence

FORMULA_STARTS = "=+-@\t\r\n＝＋－＠"


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """A cell that a spreadsheet would run gets an apostrophe in front."""
    out = io.BytesIO()
    with io.TextIOWrapper(out, "utf-8-sig", newline="", write_through=True) as text:
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_inert, row) for row in rows)
        return out.getvalue()


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell and cell[0] in FORMULA_STARTS else cell
