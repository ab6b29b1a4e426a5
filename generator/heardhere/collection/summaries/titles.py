"""Gives each interview a short title of its own, made of its subjects and naming nobody."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice

from heardhere.collection.summaries.keywords import GENERIC
from heardhere.collection.summaries.reading import Reading
from heardhere.vectors.embeddings import quick_embed

_LONGEST = 52  # characters
_CONSIDERED, _COMPARED, _MOST = 60, 12, 5  # phrases
_SEVERAL = 2  # other interviews
_SYNONYMS = 0.55  # the cosine from which two subjects say much the same
_CIVIC = 0.9  # closeness to a theme; "the pool" is the town's, and "the lobby" only a story's
_DEFINITE = ("the", "that", "this", "our")
# With the two words after it
_ARTICLE = re.compile(
    rf"\b({'|'.join(_DEFINITE)}|an?|my|his|her|your|their|one|every|another)"
    r"(?= ([\w-]+)(?: ([\w-]+))?)"
)
_DOERS = ("er", "or", "ist", "ian", "ee", "man")


def title_subjects(reading: Reading, votes: dict[int, float], summary: Sequence[int]) -> list[str]:
    """Distinct subjects among the keyword candidates, best first.

    Each is in the summary or in several other interviews, so a title tells no more of who spoke.
    """
    phrases, terms = reading.language.phrases, reading.language.terms
    quoted = {phrase for n in summary for phrase in reading.language.sentences.phrases[n]}
    claims = {
        number: vote * _aptness(reading, number) * (1 + 0.3 * (number in quoted))
        for number, vote in islice(votes.items(), _CONSIDERED)
        if (number in quoted or reading.contrast.shared[number] >= _SEVERAL)
        and phrases.keys[number] not in GENERIC
        and phrases.texts[number].islower()
        and all(terms.kinds[term] != "P" for term in phrases.terms[number])
    }
    best = sorted(claims, key=claims.__getitem__, reverse=True)[:_COMPARED]
    best = [_in_full(reading, number, claims) for number in best]
    named = {number: name for number in best if (name := _as_subject(reading, number))}
    vectors = quick_embed([phrases.texts[number] for number in named])
    kept, seen = dict[int, str](), set[int]()
    for place, (number, name) in enumerate(named.items()):
        stems = set(terms.family[phrases.terms[number]].tolist())
        if not stems & seen and (vectors[list(kept)] @ vectors[place] < _SYNONYMS).all():
            kept[place] = name
            seen |= stems
    return list(kept.values())[:_MOST]


def _in_full(reading: Reading, number: int, claims: dict[int, float]) -> int:
    """Whoever says "the pantry" after "the food pantry" still means that."""
    phrases = reading.language.phrases
    key = phrases.keys[number]
    fuller = (
        other
        for other, claim in claims.items()
        if claim > claims[number] / 5
        and key in phrases.keys[other].split()
        and other != number
        and reading.contrast.shared[other]
    )
    return next(fuller, number)


def _as_subject(reading: Reading, number: int) -> str:
    """People speak of "rent" and "jobs", but of "the pool". "A soup" is no subject at all."""
    language = reading.language
    sentences, phrases, terms = language.sentences, language.phrases, language.terms
    text = reading.contrast.plurals.get(phrases.keys[number], phrases.texts[number])
    if " " in text or text != phrases.keys[number]:
        return text
    mentions = sentences.phrases.owners[sentences.phrases.values == number][:10].tolist()
    said = " ".join(sentences.text(n, reading.transcript.passages) for n in mentions).lower()
    articles = [article for article, *words in _ARTICLE.findall(said) if text in words]
    definite = sum(article in _DEFINITE for article in articles)
    if 2 * len(articles) < len(mentions) or text.endswith("ing"):
        return text
    civic = terms.civic[phrases.terms[number][0]] >= _CIVIC
    return f"the {text}" if civic and 2 * definite >= len(articles) else ""


def _aptness(reading: Reading, number: int) -> float:
    """A heading says "speech therapy" or "teachers" sooner than "teacher" or "community"."""
    phrases, terms, short = reading.language.phrases, reading.language.terms, reading.short
    key, own = phrases.keys[number], phrases.terms[number]
    unusual = max(terms.counts[term] / (reading.contrast.expected[term] + 1) for term in own)
    aptness: float = float(min(4, unusual)) ** (0.7 - 0.3 * short)
    if key == phrases.texts[number] and key.endswith(_DOERS):
        aptness *= 0.6 if " " in key else 0.4
    if " " in key:
        known = phrases.counts[number] > 1 or reading.contrast.shared[number] > 0
        return aptness * (3 - 1.4 * short) * (1 if known else 0.55)
    return aptness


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
        for option in sorted(combinations(range(len(subjects)), size), key=sum):
            if len(_joined(chosen := tuple(subjects[n] for n in option))) <= _LONGEST:
                yield chosen


def _joined(subjects: Sequence[str]) -> str:
    text = " and ".join(filter(None, [", ".join(subjects[:-1]), subjects[-1]]))
    return text[0].upper() + text[1:]
