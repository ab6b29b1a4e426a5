"""Who an interview is with and by, from its labels, header, margins and file name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from rapidfuzz.distance import OSA

from heardhere.privacy.names.contacts import find_contacts
from heardhere.privacy.names.lexicon import WORD, Word, cue, is_listed_place, look_up
from heardhere.privacy.names.line import Line
from heardhere.privacy.names.mentions import heads, names_in
from heardhere.privacy.names.signs import Sign
from heardhere.transcript.model import Transcript

Role = Literal["person", "maybe", "venue"]

_PERSON_FIELD = re.compile(
    r"\W*(?:(?:\w+ )?names?|interview(?:ee|er)s?|respondents?|participants?|narrators?|speakers?"
    r"|facilitators?|moderators?|present|attending|\w+ed by)\s*[:\t–-]",
    re.IGNORECASE,
)
_VENUE_FIELD = re.compile(
    r"\W*(?:\w+ )?(?:location|place|venue|where|site|town|city|neighbou?rhood|address|employer"
    r"|organi[sz]ation|business|school|project)(?: name)?\s*[:\t–-]",
    re.IGNORECASE,
)
_JOINED = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z])")  # "AnnRay", but not "McRay"
_CODED = re.compile(r"_(?:fe)?male(?![a-z])", re.IGNORECASE)


@dataclass(frozen=True)
class Around:
    """The text around an interview's speech. None of it is published."""

    labels: tuple[str, ...] = ()  # each names a speaker or an author
    lines: tuple[str, ...] = ()  # each might name anything


@dataclass(frozen=True)
class Cast:
    """Keys, in order."""

    people: tuple[str, ...] = ()  # whole names
    maybe: tuple[str, ...] = ()  # words that are names if the speech uses them so
    venues: tuple[str, ...] = ()
    contacts: tuple[str, ...] = ()  # as typed


def around(copies: Sequence[Transcript]) -> Around:
    labels, lines = set[str](), set[str]()
    for copy in copies:
        path = PurePosixPath(copy.path)
        labels.update(copy.names, filter(None, (turn.speaker for turn in copy.turns)))
        lines.update(copy.margins, path.parent.parts, [path.stem])
        lines.update(*(turn.text.split("\n") for turn in copy.turns if turn.role == "note"))
    return Around(tuple(sorted(labels)), tuple(sorted(lines)))


def read_cast(text: Around) -> Cast:
    found: dict[Role, set[str]] = {"person": set(), "maybe": set(), "venue": set()}
    contacts = set()
    for labelled, lines in ((True, text.labels), (False, text.lines)):
        for line in lines:
            for start, end, _ in reversed(find_contacts(line)):
                contacts.add(line[start:end])
                line = f"{line[:start]};{line[end:]}"
            for role, key in _read(line, labelled=labelled or bool(_PERSON_FIELD.match(line))):
                found[role].add(key)
    people, maybe, venues = (tuple(sorted(keys)) for keys in found.values())
    return Cast(people, maybe, venues, tuple(sorted(contacts)))


def _read(text: str, *, labelled: bool) -> Iterator[tuple[Role, str]]:
    venue = not labelled and bool(_VENUE_FIELD.match(text))
    if coded := _CODED.search(text):  # "Ann Ray_Female_48_White"
        text, labelled = text[: coded.start()], True
    if " " not in text.strip():  # "ann_ray_2", "AnnRay"
        text = _JOINED.sub(" ", re.sub(r"(?<=[a-z])[_.](?=\w[a-z])", " ", text))
    recase = text.islower() or text.isupper() or labelled
    line = Line("with " + WORD.sub(lambda word: _tidy(word[0], recase=recase), text))
    for first, last, sign in names_in(line):
        words = [line.word(n) for n in range(first, last + 1)]
        if all(word.key in heads() for word in words) and not labelled:
            continue
        if venue or (line.before(first) in ("at", "in", "of") and sign != "title"):
            yield "venue", " ".join(word.key for word in words)
        elif sign != "date" or (labelled and not line.gap(last + 1).strip()):
            yield from _roles(words, sign, labelled=labelled, wordy=len(line) > 4)


def _tidy(typed: str, *, recase: bool) -> str:
    """A word such as "interview" parts two names; a name typed in one case gets its capital."""
    word = look_up(typed)
    if word.key in cue("roles") or _is_misspelt_role(word):
        return ";"
    if typed.isupper() and 1 < len(typed) < 4 and not word.first and word.last < 8:
        return ";"  # initials, or a code
    return typed.title() if recase and (word.nameable or word.key in heads()) else typed


def _is_misspelt_role(word: Word) -> bool:
    return word.unknown and any(
        len(role) > 6 and OSA.distance(word.key, role) <= 1 for role in cue("roles")
    )


def _is_everyday(word: Word) -> bool:
    return word.ordinary and word.listed and max(word.first, word.last) < 9


def _roles(
    words: list[Word], sign: Sign, *, labelled: bool, wordy: bool
) -> Iterator[tuple[Role, str]]:
    key = " ".join(word.key for word in words)
    opening = words[0]
    named = [word for word in words if word.nameable and word.key not in cue("suffixes")]
    if len(named) > 2 and named[-1].key in cue("months"):
        named.pop()
    full = len(named) > 1 and opening.given and words[1].key not in heads()
    if not labelled and len(words) > 1 and _is_everyday(words[1]) and (wordy or len(words) > 2):
        yield from (("maybe", word.key) for word in named[:1])  # "Marion Voices Story Form"
        return
    if sign == "either" and not labelled:
        surname = len(words) == 2 and opening.last > opening.first
        surname |= words[-1].key in ("church", "street", "house") or not opening.nameable
        sign = "place" if surname or is_listed_place(key) else ""
    if sign in ("place", "lower place", "shop"):
        yield "venue", key
        named = [word for word in named if word.key not in heads()]
        if not full and not (labelled and sign != "place"):
            yield from (("maybe", word.key) for word in named if not word.ordinary)
            return
    if not named or all(word.renowned for word in named):
        return
    if not labelled and (sign == "famous" or (is_listed_place(key) and not full)):
        return
    given = any(word.given and word.first >= 8 and word.key not in cue("months") for word in named)
    foreign = len(named) > 1 and not any(word.ordinary and word.listed for word in named[:2])
    if labelled or sign == "title" or full or foreign or (given and len(named) == len(words)):
        yield "person", " ".join(word.key for word in named)
    else:
        yield from (("maybe", word.key) for word in named if not word.ordinary or word.given)
