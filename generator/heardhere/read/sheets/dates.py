"""What a column of dates shows that one cell alone does not.

Date parsers take one value at a time, and guess its order where the column could have settled it.
"""

import datetime
import re
from collections.abc import Sequence

_TIME_OF_DAY = re.compile(r"[ T,]{1,3}(at )?\d{1,2}:\d\d.*")
_IN_FIGURES = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})")


def day_of(cell: str) -> str:
    """Without the time. Excel counts days from 1900, and shows that in a cell with no format."""
    if serial := re.fullmatch(r"([345]\d{4})([.,]\d+)?", cell):
        return str(datetime.date(1899, 12, 30) + datetime.timedelta(int(serial[1])))
    return _TIME_OF_DAY.sub("", cell)


def exported_days(cells: Sequence[str]) -> list[str]:
    """A program writes a whole column one way, so a 5/14/2026 settles what 5/3/2026 means."""
    days = [day_of(cell) for cell in cells]
    figures = [_IN_FIGURES.fullmatch(day) for day in days]
    day_places = {place for found in figures if found for place in (1, 2) if int(found[place]) > 12}
    if len(day_places) != 1:
        return days
    (place,) = day_places
    return [
        f"{found[3]}-{found[3 - place]:0>2}-{found[place]:0>2}" if found else day
        for day, found in zip(days, figures, strict=True)
    ]
