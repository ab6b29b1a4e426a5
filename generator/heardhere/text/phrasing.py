"""Small pieces of English that messages and pages share."""

import calendar
import re
import textwrap
from functools import lru_cache

from heardhere.text.sentences import sentences

_NUMBERING = re.compile(r"^(?:Q(?:uestion)? ?)?\d{1,2}[a-z]?[.):] +")


def count(number: int, noun: str, plural: str = "") -> str:
    """As in "1 interview" and "1,204 passages"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def period_name(period: str) -> str:
    """As in "May 2026" for 2026-05."""
    year, _, month = period.partition("-")
    return f"{calendar.month_name[int(month)]} {year}" if month else year


def unnumbered(prompt: str) -> str:
    """Without the number that it had on a form."""
    return _NUMBERING.sub("", prompt)


def short_question(question: str, limit: int = 200) -> str:
    """The part of a long prompt that asks something, to show above its answer."""
    question = unnumbered(question)
    return question if len(question) <= limit else _shortened(question, limit)


@lru_cache(maxsize=20_000)
def _shortened(question: str, limit: int) -> str:
    parts = sentences(question)
    last = max((n for n, part in enumerate(parts) if "?" in part), default=len(parts) - 1)
    first = last
    while first and len(" ".join(parts[first - 1 : last + 1])) <= limit:
        first -= 1
    shown = textwrap.shorten(
        " ".join(parts[first : last + 1]), 2 * limit, placeholder=" …", break_on_hyphens=False
    )
    return f"… {shown}" if first else shown
