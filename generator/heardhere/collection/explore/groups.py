"""The groups and the periods that can be compared.

Only details and periods that have passed the small-group rule come this far. A group is all the
interviews that show one of them, or several periods joined, so none tells more than their pages do.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from heardhere.collection.explore.model import Comparison, Group
from heardhere.collection.model import Interview
from heardhere.text.phrasing import period_name

MOST_GROUPS = 12
MOST_PERIODS = 8
MOST_LEFT_OUT = 0.25  # of dated interviews, for showing only a year where months are compared


def find_comparisons(interviews: Sequence[Interview]) -> tuple[Comparison, ...]:
    found = (*_by_details(interviews), Comparison("Date", _periods(interviews)))
    return tuple(comparison for comparison in found if len(comparison.groups) > 1)


def _by_details(interviews: Sequence[Interview]) -> Iterator[Comparison]:
    columns: dict[str, defaultdict[str, set[str]]] = {}
    for interview in interviews:
        for column, value in interview.transcript.details:
            columns.setdefault(column, defaultdict(set))[value].add(interview.id)
    for column, members in sorted(columns.items()):
        largest = sorted(members, key=lambda value: (-len(members[value]), value))[:MOST_GROUPS]
        groups = (
            Group(value, frozenset(members[value]), {f"by.{column}": value})
            for value in sorted(largest, key=_in_order)
        )
        yield Comparison(column, tuple(groups))


def _in_order(value: str) -> list[str]:
    """So that "Ward 9" comes before "Ward 10", and "Under 18" before "18 to 30"."""
    below = bool(re.match(r"(?i)(?:under|below|less than|up to|<)\s*\d", value))
    return ["" if below else "~", re.sub(r"\d+", lambda n: n[0].zfill(12), value.casefold())]


def _periods(interviews: Sequence[Interview]) -> tuple[Group, ...]:
    """Months if there are few enough, or else years, or spans of years."""
    members = defaultdict[str, set[str]](set)
    for interview in interviews:
        if interview.transcript.period:
            members[interview.transcript.period].add(interview.id)
    months = sorted(period for period in members if "-" in period)
    vague = sum(len(ids) for period, ids in members.items() if period not in months)
    years = {period[:4] for period in members}
    precise = vague <= MOST_LEFT_OUT * sum(map(len, members.values()))
    if len(months) > 1 and ((len(months) <= MOST_PERIODS and precise) or len(years) == 1):
        return tuple(Group(period_name(m), frozenset(members[m]), {"date": m}) for m in months)
    length = next(
        n for n in (1, 5, 10, 25, 10_000) if len({int(y) // n for y in years}) <= MOST_PERIODS
    )
    spans = defaultdict[int, list[str]](list)
    for period in sorted(members):
        spans[int(period[:4]) // length].append(period)
    return tuple(
        Group(
            " to ".join(dict.fromkeys((periods[0][:4], periods[-1][:4]))),
            frozenset().union(*(members[period] for period in periods)),
            {"date": periods[0]} if len(periods) == 1 else {},
        )
        for periods in spans.values()
    )
