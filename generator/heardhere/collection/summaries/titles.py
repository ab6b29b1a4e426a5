"""Gives each interview a short title of its own, made of its subjects and naming nobody."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count

from heardhere.collection.summaries.reading import Reading

_LONGEST = 48  # characters


def title_subjects(reading: Reading, keywords: Sequence[int]) -> list[str]:
    """The keywords that hold no name of any kind, and no word twice."""
    phrases, terms = reading.language.phrases, reading.language.terms
    subjects, seen = [], set[int]()
    for number in keywords:
        own = phrases.terms[number]
        stems = set(terms.family[own].tolist())
        plain = phrases.texts[number].islower() and all(terms.kinds[term] != "P" for term in own)
        if plain and not stems & seen:
            subjects.append(phrases.texts[number])
            seen |= stems
    return subjects


def unique_titles(subjects: Sequence[Sequence[str]]) -> list[str]:
    """One for each list of subjects. No two have the same subjects, even in another order."""
    titles, taken = [], set[frozenset[str]]()
    numbers: dict[str, Iterator[int]] = {}
    for own in subjects:
        options = list(_options(own))
        if fresh := next((o for o in options if frozenset(o) not in taken), None):
            taken.add(frozenset(fresh))
            titles.append(_joined(fresh))
        else:
            stem = _joined(options[0]) if options else "Interview"
            titles.append(f"{stem} {next(numbers.setdefault(stem, count(1 + bool(options))))}")
    return titles


def _options(subjects: Sequence[str]) -> Iterator[tuple[str, ...]]:
    for size in (3, 2, 1):
        for option in sorted(combinations(range(len(subjects[:6])), size), key=sum):
            if len(_joined(chosen := tuple(subjects[n] for n in option))) <= _LONGEST:
                yield chosen


def _joined(subjects: Sequence[str]) -> str:
    text = " and ".join(filter(None, [", ".join(subjects[:-1]), subjects[-1]]))
    return text[0].upper() + text[1:]
