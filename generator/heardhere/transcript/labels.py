"""Finds speaker labels, however they were typed, and takes them off the words.

Whether "Problem:" or "A." is a label cannot be told from one line, so the whole file decides.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heardhere.text.word_lists import word_set
from heardhere.transcript import people
from heardhere.transcript.lines import STAMP, Line
from heardhere.transcript.words import TITLES, common_words, words_of

_ASIDE = rf"(?: ?(?P<aside>[(\[][^()\[\]]{{1,40}}[)\]]))?(?:[ ,-]{{0,3}}{STAMP})?[*_]{{0,2}}"
_OPEN = r"(?:\d{1,2}[.)] )?[*_]{0,2}"
# "Mrs. Park (laughing):", "**Q1:**", "Girl, 14:", "WILLIAM J. (BILL) CLINTON:"
_WITH_COLON = re.compile(
    rf"{_OPEN}\[?(?P<label>[^\W_](?:[\w.,'’\"#&/ -]|\([\w. ]{{1,12}}\) ){{0,48}}?)\]?{_ASIDE}"
    r" {0,2}(?P<gap>(?<!\d)[:：](?!//)|:(?!\d\d))[:*_]{0,2}\s*"
)
# "R; ", "Interviewer. ", "Ann - ", "Q) ", a tab, or the label on a line of its own
_WITHOUT = re.compile(
    rf"{_OPEN}(?P<label>(?:(?:Mrs?|Ms|Dr)\. )?[^\W\d_][\w'’]{{0,20}}(?: [\w#'’]{{1,20}}){{0,2}}?)"
    rf"{_ASIDE}(?P<gap> ?[;>=]|\.(?!\.|\w\.)| ?[-–—]{{1,2}}| ?\t|  |\)|$)\s*"
)
_BRACKETED = re.compile(r"[\[(](?P<label>[^\W_][\w.'’# -]{0,30})(?P<aside>)(?P<gap>[\])])\s+")
_BARE = re.compile(r"(?P<label>Interviewe[re]|Respondent|Q|A)(?P<aside>)(?P<gap> )(?=[A-Z][a-z ])")
# "BK how did you", "Odile My father": a label only where nearly every line has one
_UNMARKED = re.compile(
    r"(?P<label>[A-Z]{2,3}(?= )|[A-Z][a-z]{0,15}(?= [A-Z]))(?P<aside>)(?P<gap> )"
)
_AFTER_A_SENTENCE = re.compile(r"[.?!…] +([A-Z][\w'’]*(?: [A-Z0-9][\w'’]*)?):\s")
_DISCOURSE = word_set(
    "probe probes prompt prompts follow followup read instructions directions "
    "note notes nb ps example examples eg problem problems also first second third "
    "last finally why "
    "what how where when who so and but or yes no ok okay well like plus pro pros con cons likes "
    "dislikes story summary quote comment comments edit update reason reasons because wish wishes "
    "idea ideas value values theme themes topic other good bad best worst part "
    "section one two date "
    "time place location name age address phone email yeah um oh right concern concerns tape side"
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
    within = _mid_line_pattern(lines, {c.label for c in chosen if c})
    made: list[Line] = []
    waiting: Candidate | None = None
    for line, label in zip(lines, chosen, strict=True):
        text = line.text[label.end :].strip() if label else line.text
        if label := label or waiting:
            line = line._replace(text=text, lead=0, speaker=label.label, aside=label.aside)
        waiting = None if text else label
        if text:
            marked = not line.role and (":" in text or ";" in text)
            made += _split_within(line, within) if marked else [line]
    return made


def _unmarked(lines: Sequence[Line], named: Sequence[str]) -> list[Candidate | None]:
    """For each line, the name or initials that start it with only a space after them."""
    matches = [None if line.role else _UNMARKED.match(line.text) for line in lines]
    counts = Counter(match["label"] for match in matches if match)
    cast = {
        label
        for label, count in counts.most_common(12)
        if count > 1
        and _could_be_label(label)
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
    possible = {label for label, _ in typed if _could_be_label(label)}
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

    def with_colon(label: str) -> bool:
        count = uses[_key(label), ":"]
        if people.role_word(label) or any(people.is_short_for(label, name) for name in named):
            return True
        initials = label.isupper() and len(label) <= 3
        distinct = people.is_unusual(label) or people.is_description(label) or initials
        if count > 1:
            return distinct or labelled
        proper = people.is_capitalised(label) or people.is_description(label)
        distinct = distinct or label.isupper()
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


def _could_be_label(label: str) -> bool:
    said = words_of(label)
    if people.role_word(label) or people.is_description(label):
        return True
    if said[0] in _DISCOURSE and not (label.isupper() and len(label) <= 3 and label != "OK"):
        return len(said) > 1 and people.is_capitalised(label) and people.is_unusual(label)
    lower_name = len(said) <= 2 and not any(word in common_words() for word in said if word[1:])
    return people.is_capitalised(label) or (lower_name and said[0].isalpha())


def _mid_line_pattern(lines: Sequence[Line], labels: set[str]) -> re.Pattern[str]:
    """Matches the file's labels within a line, and a bracketed "[Q: why?]" whole."""
    found = Counter(
        label
        for line in lines
        if line.text.count(":") > 1
        for label in _AFTER_A_SENTENCE.findall(line.text)
    )
    labels = labels | {"Interviewer", "Interviewee", "Respondent", "INTERVIEWER", "RESPONDENT"}
    labels |= {
        label for label, count in found.items()
        if count > 1 and _could_be_label(label)
        and (people.role_word(label) or people.is_unusual(label))
    }  # fmt: skip
    for name in [label.split() for label in labels if people.is_capitalised(label)]:
        if not people.role_word(" ".join(name)) and name[0].rstrip(".").lower() not in TITLES:
            labels |= {name[0], name[0][0], "".join(word[0] for word in name)}
    for one, other in (("Q", "A"), ("I", "R")):
        labels |= {one, other} if labels & {one, other} else set()
    names = "|".join(map(re.escape, sorted(labels, key=lambda label: (-len(label), label))[:200]))
    return re.compile(
        rf"[\[(](?P<quoted>{names}):\s*(?P<said>[^()\[\]]{{1,300}})[\])]"
        rf"|(?<![\w'’])(?P<label>{names})(?: ?\([^()]{{1,30}}\))? ?:(?!\d\d)"
        rf"|(?<=[.?!] )(?P<slip>{names});"
    )


def _split_within(line: Line, pattern: re.Pattern[str]) -> Iterator[Line]:
    start, speaker = 0, line.speaker
    for match in pattern.finditer(line.text):
        before = line.text[start : match.start()].strip()
        label = match["label"] or match["slip"]
        # "so I told Ann: never again" reports speech; it is not Ann's turn.
        if label and not people.role_word(label) and _leads_to_a_name(before):
            continue
        if label and len(label) == 1 and re.search(r" [A-Z][a-z]+$", before[-30:]):
            continue  # "on to Plan B: the bus"
        if before:
            yield line._replace(text=before, speaker=speaker)
        if match["quoted"]:
            yield line._replace(text=match["said"], speaker=match["quoted"], aside="")
        start, speaker = match.end(), label or speaker
        line = line._replace(aside="") if label else line
    if rest := line.text[start:].strip():
        yield line._replace(text=rest, speaker=speaker)


def _leads_to_a_name(before: str) -> bool:
    last = before.rpartition(" ")[2].lower()
    return last in ("told", "tell", "asked", "ask", "to", "with", "for", "about", "from", "the")
