"""Finds the dates in a line or a file name. A date that could be two days is given as both.

dateutil and dateparser always choose one reading, and make up the parts that are missing.
"""

import datetime
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

Readings = frozenset[datetime.date]  # the days that one written date could mean

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = (
    r"(?<![a-z])(?P<month>jan(?:uary)?|feb(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th)?(?!\d)"
_YEAR = r"(?P<year>(?:19|20)\d\d|(?<=['’/_.-])\d\d|(?<=[a-z])\d\d|(?<=, )\d\d$)(?![\d:])"
_GAP = r"[\s,._/'’-]{0,4}"
_WRITTEN = [
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"(?<!\d)(?P<year>(?:19|20)\d\d){_GAP}{MONTH}{_GAP}{_DAY}(?!{_GAP}\d{{4}})",
        rf"{MONTH}{_GAP}(?:the )?{_DAY}{_GAP}(?:of )?{_YEAR}",
        rf"{_DAY}{_GAP}(?:of )?{MONTH}{_GAP}(?P<year>(?:19|20)\d\d|\d\d)(?![\d:])",
    )
]
_NUMERIC = re.compile(
    r"(?<![\d:])(?=(\d{4}|\d\d?)( ?[/._:-] ?| )(\d\d?)\2(\d{4}|\d\d?)(?![\d:]))", re.ASCII
)
_COMPACT = re.compile(r"(?<![\d#])(?:(\d{8})|(?<![A-Za-z])(\d{6})(?![A-Za-z]))(?!\d)", re.ASCII)
_NOT_THE_INTERVIEW = re.compile(
    r"\b(?:born|birth\w*|dob|d\.o\.b|typed|transcribed|transcription|edited|revised|updated|printed"
    r"|version|moved|since|due|id|phone|tel|zip)\b[^,;|]{0,30}$|\brev\b[\W\d]{0,6}$",
    re.IGNORECASE,
)


def dates_in(text: str, order: str = "unknown") -> list[Readings]:
    """Each date in the text, from the left. `order` is the setting date_order."""
    text = text[:300]
    found: dict[int, Readings] = {}
    reach = 0
    for start, end, readings in sorted(_candidates(text, order), key=lambda c: c[0]):
        if readings and start >= reach:
            reach = end
            if not _NOT_THE_INTERVIEW.search(text[:start].replace("_", " ")):
                found[start] = readings
    return list(found.values())


def choose_date(dates: Iterable[Readings]) -> Readings:
    """The first date, narrowed by any later one that could be the same day."""
    chosen: Readings = frozenset()
    for readings in dates:
        chosen = (chosen & readings) or chosen or readings
    return chosen


def _candidates(text: str, order: str) -> Iterator[tuple[int, int, Readings]]:
    for pattern in _WRITTEN:
        for match in pattern.finditer(text):
            month = str(_MONTHS.index(match["month"][:3].lower()) + 1)
            yield match.start(), match.end(), _days((match["year"], month, match["day"]))
    for match in _NUMERIC.finditer(text):
        first, gap, second, third = match.groups()
        if len(first) == 4:
            yield match.start(), match.end(4), _days((first, second, third))
        elif len(third) == 4 or (len(third) == 2 and gap != ":"):
            yield match.start(), match.end(4), _either_way(first, second, third, order)
    for match in _COMPACT.finditer(text):
        digits = match[0]
        readings = _either_way(digits[:2], digits[2:4], digits[4:], order)
        if len(digits) == 8 or order == "unknown":
            readings |= _days((digits[:-4], digits[-4:-2], digits[-2:]))
        # Six digits may be any code, unless they make a day of recent years.
        recent = frozenset(day for day in readings if len(digits) == 8 or day.year >= 2000)
        yield match.start(), match.end(), recent


def _either_way(first: str, second: str, year: str, order: str) -> Readings:
    month_first, day_first = _days((year, first, second)), _days((year, second, first))
    if order == "unknown":
        return month_first | day_first
    return (month_first or day_first) if order == "month-first" else (day_first or month_first)


def _days(written: tuple[str, str, str]) -> Readings:
    year, month, day = map(int, written)
    if len(written[0]) == 2:
        year += 2000 if year < 50 else 1900
    with suppress(ValueError):
        if 1900 <= year < 2100:
            return frozenset({datetime.date(year, month, day)})
    return frozenset()
