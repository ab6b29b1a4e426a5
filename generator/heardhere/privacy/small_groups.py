"""Publishes a date or a detail only where five interviews or more share all that is published.

The rule is applied to each interview's whole record, blanks included, so no filter, download or
subtraction can single out a smaller group.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from heardhere.transcript.model import Transcript

SMALLEST = 5
MONTH, YEAR, NO_DATE = 7, 4, 0  # characters of an ISO date


class Facts(NamedTuple):
    period: str | None = None
    details: tuple[tuple[str, str], ...] = ()


def publishable(transcripts: Sequence[Transcript], columns: Sequence[str]) -> dict[str, Facts]:
    """What may be said of each interview, by id."""
    details = _details(transcripts, columns)
    dates = {t.id: t.date.isoformat() if t.date else "" for t in transcripts}
    # Giving some interviews their month can leave the rest too few for anything, so try without.
    tries = (
        _generalise(details, dates, columns, lengths)
        for lengths in ((MONTH, YEAR, NO_DATE), (YEAR, NO_DATE), (NO_DATE,))
    )
    return max(tries, key=lambda facts: sum(map(_worth, facts.values())))


def missing_columns(transcripts: Sequence[Transcript], columns: Sequence[str]) -> list[str]:
    present = {_plain(name) for t in transcripts for name, _ in t.details}
    return [column for column in columns if _plain(column) not in present]


def _details(
    transcripts: Sequence[Transcript], columns: Sequence[str]
) -> dict[str, dict[str, str]]:
    """Each value in its commonest spelling, so that "north" and "North" are one group."""
    named = {_plain(column): column for column in columns}
    spellings: dict[str, str] = {}
    values = Counter(value for t in transcripts for _, value in t.details)
    for value in sorted(values, key=lambda value: (-values[value], value)):
        spellings.setdefault(_plain(value), " ".join(value.split()))
    return {
        t.id: {
            named[_plain(name)]: spellings[_plain(value)]
            for name, value in t.details
            if _plain(name) in named and value.strip()
        }
        for t in transcripts
    }


def _generalise(
    details: dict[str, dict[str, str]],
    dates: dict[str, str],
    columns: Sequence[str],
    lengths: Sequence[int],
) -> dict[str, Facts]:
    """Says less and less of those who are left, until each is in a large enough group."""
    facts = dict.fromkeys(details, Facts())
    left = list(details)
    counts = Counter((c, value) for known in details.values() for c, value in known.items())
    useful = [
        c for c in columns if any(c == name and n >= SMALLEST for (name, _), n in counts.items())
    ]
    for size in range(len(useful), -1, -1):
        for chosen in combinations(useful, size):
            for length in lengths:
                groups = defaultdict(list)
                for name in left:
                    known = tuple((c, details[name][c]) for c in chosen if c in details[name])
                    groups[Facts(dates[name][:length] or None, known)].append(name)
                for shared, members in groups.items():
                    if len(members) >= SMALLEST and shared != Facts():
                        facts.update(dict.fromkeys(members, shared))
                left = [name for name in left if facts[name] == Facts()]
    return facts


def _worth(facts: Facts) -> float:
    return len(facts.details) + len(facts.period or "") / 10


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split())
