"""The names that the whole country knows, where the sentence shows that they are meant."""

import re

from heardhere.privacy.names.lexicon import cue, is_famous
from heardhere.privacy.names.line import Line
from heardhere.privacy.names.signs import person_sign, title_before

_STORM = re.compile(r"\b(?:hurricane|tropical storm) $", re.IGNORECASE)
_VOTED = re.compile(r"\bvot(?:e|ed|es|ing) (?:for|against) $", re.IGNORECASE)
_CAREER = re.compile(
    r" (?:was|got) (?:shot|killed|assassinated|re-?elected|elected|impeached|in office|in[.,])"
)


def is_household_name(line: Line, first: int, last: int) -> bool:
    key = " ".join(line.key(n) for n in range(first, last + 1))
    title = line.key(first - 1) if title_before(line, first) else ""
    if title and is_famous(f"{title} {key}"):
        return True
    if first < last and is_famous(key):
        return person_sign(line, first, last) != "kin"  # "my cousin Jimmy Carter"
    if last - first < 3 and _STORM.search(line.lead(last)):
        return line.before(last - 1) not in cue("determiners")  # "after the hurricane Ann left"
    if first == last and not title and _is_half_of_firm(line, first):
        return True
    if key not in cue("presidents"):
        return False
    return title == "president" if title else _is_in_office(line, first)


def _is_half_of_firm(line: Line, n: int) -> bool:
    """ "Pratt and Whitney"."""
    return any(
        line.key(m + 1) == "and" and is_famous(f"{line.key(m)} and {line.key(m + 2)}")
        for m in (n, n - 2)
    )


def _is_in_office(line: Line, n: int) -> bool:
    after = line.after(n)
    if after in ("administration", "era", "years"):
        return True
    if after == "was" and line.after(n + 1) in ("president", "elected"):
        return True
    if line.possessive(n):
        return False
    if line.before(n) in ("under", "since"):
        return after not in cue("verbs", "personal_verbs", "bodily_verbs")
    political = _VOTED.search(line.lead(n)) or _CAREER.match(line.text, line.span(n)[1])
    return bool(political) and line.key(n) in cue("surname_alone")
