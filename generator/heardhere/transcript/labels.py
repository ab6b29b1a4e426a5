"""Finds speaker labels, however they were typed, and takes them off the words.

Whether "Problem:" or "A." is a label cannot be told from one line, so the whole file decides.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from heardhere.transcript import people
from heardhere.transcript.lines import STAMP, Line
from heardhere.transcript.mid_line import mid_line_pattern, split_within, with_answers_apart
from heardhere.transcript.words import words_of

_ASIDE = rf"(?: ?(?P<aside>[(\[][^()\[\]]{{1,40}}[)\]]))?(?:[ ,-]{{0,3}}{STAMP})?[*_]{{0,2}}"
# A list's or a line's number. A web page shows the tab after it as one space.
_OPEN = (
    r"(?:\d{1,2}[.)] |\d{1,4}(?:\t|  +| (?=[A-Z][\w. ]{0,30}:)(?!(?i:y(?:ea)?r|yo\b))))?[*_]{0,2}"
)
# "Mrs. Park (laughing):", "**Q1:**", "Girl, 14:", "WILLIAM J. (BILL) CLINTON:"
_WITH_COLON = re.compile(
    rf"{_OPEN}\[?(?P<label>[^\W_](?:[\w.,'’\"#&/ -]|\([\w. ]{{1,12}}\) ){{0,48}}?)\]?{_ASIDE}"
    r" {0,2}(?P<gap>(?<!\d)[:：](?!//)|:(?!\d\d))[:*_]{0,2}\s*"
)
# "R; ", "Interviewer. ", "Ann - ", "Q) ", a tab, or the label on a line of its own
_WITHOUT = re.compile(
    rf"{_OPEN}(?P<label>(?i:(?:mrs?|ms|dr|rev)\. )?[^\W\d_][\w'’]{{0,20}}"
    r"(?: [\w#'’]{1,20}){0,2}?)"
    rf"{_ASIDE}(?P<gap> ?[;>=]|\.(?!\.|\w\.)| ?[-–—]{{1,2}}| ?\t|  |\)|$)\s*"
)
_BRACKETED = re.compile(r"[\[(<](?P<label>[^\W_][\w.'’# -]{0,30})(?P<aside>)(?P<gap>[\])>])\s+")
_BARE = re.compile(r"(?P<label>Interviewe[re]|Respondent|Q|A)(?P<aside>)(?P<gap> )(?=[A-Z][a-z ])")
# "BK how did you", "Odile My father": a label only where nearly every line has one
_UNMARKED = re.compile(
    r"(?P<label>[A-Z]{2,3}(?= )|[A-Z][a-z]{0,15}(?= [A-Z]))(?P<aside>)(?P<gap> )"
)


class Candidate(NamedTuple):
    label: str
    aside: str
    gap: str  # ":" or what stands in its place; "" when the label is alone on its line
    end: int


def candidates(line: Line) -> list[Candidate]:
    """The ways in which the line's start could be a label, likeliest first."""
    found = []
    start = line.text[:130]
    for pattern in (_WITH_COLON, _WITHOUT, _BRACKETED, _BARE):
        if match := pattern.match(start):
            gap = match["gap"].strip(" ")[:1] or match["gap"]
            gap = {"：": ":", "–": "-", "—": "-"}.get(gap, gap)
            if match["gap"] == "-" and start[match.end("gap") :][:1].islower():
                gap = "hyphen"  # "Ann-how are you", but far more often "A-frame"
            found.append(Candidate(match["label"].strip(), match["aside"] or "", gap, match.end()))
            if gap == ":" and people.role_word(match["label"]):
                return found
    if 0 < line.lead <= 30 and line.text[line.lead - 1 : line.lead + 1].count(" "):
        found.append(Candidate(line.text[: line.lead].strip(), "", "bold", line.lead))
    return [candidate for candidate in found if _key(candidate.label)]


def take_labels(lines: Sequence[Line], named: Sequence[str]) -> list[Line]:
    """The lines with `speaker` filled in where one was typed. `named` are the people expected."""
    options = [[] if line.role else candidates(line) for line in lines]
    if any(line.speaker for line in lines):  # the format names the speakers; only a role overrules
        options = [
            [c for c in found if c.gap == ":" and people.role_word(c.label)] for found in options
        ]
    accepted = _accepted(lines, options, named)
    chosen = [next((c for c in found if (c.label, c.gap) in accepted), None) for found in options]
    if sum(map(bool, chosen)) < len(lines) / 4 and not any(
        x.speaker or x.role == "respondent" for x in lines
    ):
        chosen = [one or other for one, other in zip(chosen, _unmarked(lines, named), strict=True)]
    within = mid_line_pattern(lines, {c.label for c in chosen if c})
    made: list[Line] = []
    waiting: Candidate | None = None
    for line, label in zip(lines, chosen, strict=True):
        text = line.text[label.end :].strip() if label else line.text
        if label := label or waiting:
            line = line._replace(text=text, lead=0, speaker=label.label, aside=label.aside)
        waiting = None if text else label
        if text:
            marked = not line.role and (":" in text or ";" in text)
            made += split_within(line, within) if marked else [line]
    return with_answers_apart(made)


def _unmarked(lines: Sequence[Line], named: Sequence[str]) -> list[Candidate | None]:
    """For each line, the name or initials that start it with only a space after them."""
    matches = [None if line.role else _UNMARKED.match(line.text) for line in lines]
    counts = Counter(match["label"] for match in matches if match)
    cast = {
        label
        for label, count in counts.most_common(12)
        if count > 1
        and people.could_be_label(label)
        and (
            label.isupper()
            or people.is_unusual(label)
            or any(people.is_short_for(label, name) for name in named)
        )
    }
    habit = len(cast) > 1 and sum(counts[label] for label in cast) >= 0.6 * len(lines)
    return [
        Candidate(m["label"], "", " ", m.end()) if habit and m and m["label"] in cast else None
        for m in matches
    ]


def _key(label: str) -> str:
    return " ".join(words_of(label))


def _accepted(
    lines: Sequence[Line], options: list[list[Candidate]], named: Sequence[str]
) -> set[tuple[str, str]]:
    """Each spelling that is a label, with what may follow it."""
    typed = Counter((c.label, c.gap) for found in options for c in found)
    possible = {label for label, _ in typed if people.could_be_label(label)}
    uses = Counter[tuple[str, str]]()
    for (label, gap), count in typed.items():
        if label in possible:
            uses[_key(label), gap] += count
    in_lists = {
        c.label for line, found in zip(lines, options, strict=True) for c in found
        if "listed" in line.marks
    }  # fmt: skip
    colons = [count for (_, gap), count in uses.items() if gap == ":"]
    repeated = [count for count in colons if count > 1]
    labelled = sum(repeated) >= 0.25 * len(lines) or (len(repeated) > 1 and sum(repeated) > 5)
    # Some typists label only the first turns.
    opening = [
        c.label for found in options[:3] for c in found if c.gap == ":" and c.label in possible
    ]

    # Where nearly every line has a label, the reply to a question has one, even "Will:" or "Hope:".
    replies = {
        c.label
        for before, found in zip(lines, options[1:], strict=False)
        for c in found
        if sum(colons) > 0.8 * len(lines) and before.text.endswith("?") and c.label.isalpha()
    }

    def with_colon(label: str) -> bool:
        count = uses[_key(label), ":"]
        if people.role_word(label) or any(people.is_short_for(label, name) for name in named):
            return True
        initials = label.isupper() and len(label) <= 3
        distinct = people.is_unusual(label) or people.is_description(label) or initials
        if count > 1:
            return distinct or labelled
        proper = people.is_capitalised(label) or people.is_description(label)
        distinct = distinct or label.isupper() or label in replies
        return (
            distinct
            and proper
            and (labelled or (label in opening and (len(opening) > 1 or len(lines) < 3)))
            and label not in in_lists
        )

    sure = {label for label, gap in typed if gap == ":" and label in possible and with_colon(label)}
    cast = sorted(sure)[:200]
    sure |= {
        label for label, gap in typed
        if gap == ":" and label in possible and people.is_capitalised(label)
        and any(people.is_same_person(label, other) for other in cast)
    }  # fmt: skip
    sure_keys = set(map(_key, sure))

    def stands_out(label: str) -> bool:
        proper = people.is_capitalised(label) and (people.is_unusual(label) or label.isupper())
        expected = any(people.is_short_for(label, name) for name in named)
        return proper or expected or bool(people.role_word(label)) or people.is_description(label)

    habits: dict[str, dict[str, int]] = {}
    for (label, gap), count in typed.items():
        role = people.role_word(label)
        if gap != ":" and label in possible and (role or count > 1) and stands_out(label):
            counts = habits.setdefault(gap, {})
            name = role[1] if role else label
            counts[name] = counts.get(name, 0) + count

    def without_colon(label: str, gap: str) -> bool:
        role, counts = people.role_word(label), habits.get(gap, {})
        name = role[1] if role else label
        regulars = [count for count in counts.values() if count > 1]
        usual = sum(regulars) >= (0.2 if role else 0.3) * len(lines)
        if counts.get(name, 0) > 1 and usual and len(regulars) + len(sure_keys) > 1:
            return not {"A", "B", "C"} <= counts.keys()  # those are a list's items
        if gap == "hyphen":
            return False
        if name.startswith(("Interviewe", "Respondent")):
            return True
        if not role and label[0].isupper() and any(people.is_short_for(label, x) for x in cast):
            initials = label.isupper() and len(label) > 1
            return gap in (";", "\t") or (
                gap in (".", "-") and (initials or counts.get(name, 0) > 1)
            )
        if _key(label) in sure_keys and (gap in (";", "\t") or (role and gap in (".", "]"))):
            return name != "A" or gap != "." or "q" in sure_keys
        if name in ("A", "Answer"):  # with no question, an item of a list
            return not {"Q", "Question"}.isdisjoint(counts) or "q" in sure_keys
        return name in ("Q", "Question")

    return {
        (label, gap)
        for label, gap in typed
        if label in possible and (label in sure if gap == ":" else without_colon(label, gap))
    }
