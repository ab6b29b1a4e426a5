"""Labels that one line cannot show, because speech may start the same way: "1:", "Tom said:".

Where a whole file has such a habit, its labels are retyped in the usual way, as "Tom: ".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from heardhere.read.lines import LABEL
from heardhere.text.word_lists import word_set
from heardhere.transcript import people
from heardhere.transcript.cues import has_question
from heardhere.transcript.lines import Line

_NAME = r"(?:(?:Mrs?|Ms|Dr|Rev)\. )?[^\W\d_][\w'’-]{0,20}(?: [A-Z0-9][\w'’-]{0,20}){0,2}"
_VERB = (
    r"(?:then )?(?:ask(?:ed|s)|said|says|answer(?:ed|s)|repl(?:ied|ies)|respond(?:ed|s)|add(?:ed|s)"
    r"|continue[ds]|explain(?:ed|s))"
)
# "Beth asked: ", "Then Tom said, ", at the start of a line or of a sentence
_REPORTED = re.compile(
    rf"(?:^|(?<=[.?!\"”] ))(?:(?:And |Then |The )(?:then |the )?)?(?P<name>{_NAME}) (?i:{_VERB})"
    r"(?: ?:| [-–—]|(?P<comma>,))\s*"
)
_HAS_VERB = re.compile(rf" {_VERB}(?: ?:| [-–—]|,)", re.IGNORECASE)
# "1: ", "#2 - ", "(1) ", and not "1:30"
_NUMBER = re.compile(r"[#(\[]?(?P<name>\d\d?)(?: ?(?P<colon>:)| ?[-–—]|[.)\];]|\t)(?!\d)\s*(?=\S)")
# "Wanda, ", and not the surname in "Pruitt, Wanda (she/her): "
_COMMA = re.compile(rf"(?P<name>{_NAME}), +(?! |[A-Z0-9(][^\s:]*(?: [A-Z0-9(][^\s:]*){{0,3}}:)")
_OPENERS = word_set(
    "well oh yes yeah yep yup no nope nah sure okay alright right now then uh um umm hmm mm mhm ah "
    "gosh geez wow man boy lord anyway again see look listen maybe thanks great definitely"
)
_PRONOUNS = {"i": "Me", "we": "Me", "he": "Speaker", "she": "Speaker", "they": "Speaker"}

Starts = list[re.Match[str] | None]


def with_plain_labels(lines: Sequence[Line]) -> Sequence[Line]:
    if any(line.speaker or line.role == "respondent" for line in lines):
        return lines
    return _reported(lines) or _numbered(lines) or _before_commas(lines) or lines


def _reported(lines: Sequence[Line]) -> list[Line] | None:
    """Storytellers report speech too, but not in most of their paragraphs from the first."""
    if not any(_HAS_VERB.search(line.text[:50]) for line in lines[:4]):
        return None
    starts = [_REPORTED.match(line.text) for line in lines]
    within = [m for line in lines for m in _REPORTED.finditer(line.text, 1) if not m["comma"]]
    found = [match for match in starts if match]
    # In a run-on, most labels stand within the paragraphs.
    run_on = len(within) > len(lines)
    cast = Counter(match["name"] for match in found + within * run_on)
    # Beside labelled answers, such a line is part of a story.
    usual = sum(bool(LABEL.match(x.text)) for x, m in zip(lines, starts, strict=True) if not m)
    if len(found) < max(len(lines) / 4, usual / 2) or cast.total() < 2:
        return None
    # With commas it is how stories are told, unless one of those who speak is asking.
    if all(match["comma"] for match in found) and not (
        len(found) > len(lines) / 2 and any(has_question(match.string) for match in found)
    ):
        return None

    def plain(match: re.Match[str]) -> str:
        if match.start() and (match["comma"] or not run_on):
            return match[0]
        name = match["name"]
        return f"{_PRONOUNS.get(name.lower(), name)}: "

    return [line._replace(text=_REPORTED.sub(plain, line.text), lead=0) for line in lines]


def _numbered(lines: Sequence[Line]) -> list[Line] | None:
    """Speakers' numbers keep coming back, and some never ask. A list's numbers count up."""
    starts = [_NUMBER.match(line.text) for line in lines]
    asked = _questions_by_name(starts)
    turns = sum(map(len, asked.values()))
    if not asked or turns < max(2 * len(asked), len(lines) / 3):
        return None
    if sum(bool(m and LABEL.match(m.string, m.end())) for m in starts) > turns / 2:
        return None  # the numbers of lines that have labels
    shares = [sum(each) / len(each) for each in asked.values() if len(each) > 1]
    # With colons, the interviewer may have a name or a letter while a group has numbers.
    colons = all(match["colon"] for match in starts if match)
    if (len(asked) > 1 and min(shares) > 0.35) or (max(shares) - min(shares) < 0.3 and not colons):
        return None
    return _retyped(lines, starts, "Speaker {}: ")


def _before_commas(lines: Sequence[Line]) -> list[Line] | None:
    """A name before a question may be whom it is put to, so the answers must have one too."""
    starts = [_COMMA.match(line.text[:70]) for line in lines]
    counts = Counter(match["name"] for match in starts if match)
    if counts.total() < len(lines) / 3:
        return None
    cast = {name for name, count in counts.most_common(12) if count > 1 and _is_a_name(name)}
    starts = [match if match and match["name"] in cast else None for match in starts]
    replies = [
        bool(start) and not has_question(line.text[-100:])
        for (before, _), (line, start) in pairwise(zip(lines, starts, strict=True))
        if has_question(before.text[-300:])
    ]
    if sum(replies) < max(2, 0.7 * len(replies)):
        return None
    # Beside one name, "Honestly," is an answer's habit; a real name is seldom so common a word.
    if len(cast) == 1 and not all(people.is_unusual(n) or people.role_word(n) for n in cast):
        return None
    return _retyped(lines, starts, "{}: ")


def _is_a_name(text: str) -> bool:
    adverb = text.endswith(("tly", "ally", "ely", "bly", "sly", "fully")) and len(text) > 5
    spoken = text.lower() in _OPENERS
    return people.is_capitalised(text) and people.could_be_label(text) and not (adverb or spoken)


def _questions_by_name(starts: Starts) -> dict[str, list[bool]]:
    asked = defaultdict(list)
    for match in filter(None, starts):
        asked[match["name"]].append(has_question(match.string[match.end() :][-300:]))
    return asked


def _retyped(lines: Sequence[Line], starts: Starts, label: str) -> list[Line]:
    return [
        line._replace(text=label.format(start["name"]) + line.text[start.end() :], lead=0)
        if start and not line.role
        else line
        for line, start in zip(lines, starts, strict=True)
    ]
