"""Cuts a line at the labels that stand within it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from heardhere.transcript import people
from heardhere.transcript.lines import Line
from heardhere.transcript.words import TITLES

_AFTER_A_SENTENCE = re.compile(r"[.?!…] +([A-Z][\w'’]*(?: [A-Z0-9][\w'’]*)?):\s")
_QUESTION = re.compile(r"Q(?:uestion)? ?#?\d{0,2}")
_ANSWER = re.compile(r"\s+A(?:nswer)?\d{0,2} ?[-–.)]\s+(?=\S)")


def mid_line_pattern(lines: Sequence[Line], labels: set[str]) -> re.Pattern[str]:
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
        if count > 1 and people.could_be_label(label)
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


def split_within(line: Line, pattern: re.Pattern[str]) -> Iterator[Line]:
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


def with_answers_apart(lines: list[Line]) -> list[Line]:
    """As in "Q. Why here? A. The river", where no line starts with the answer's label."""
    if any(line.speaker and not _QUESTION.fullmatch(line.speaker) for line in lines):
        return lines
    halves = [_ANSWER.split(line.text, maxsplit=1) if line.speaker else [] for line in lines]
    if sum(len(pair) > 1 for pair in halves) < max(2, sum(map(bool, halves)) / 2):
        return lines
    made = []
    for line, pair in zip(lines, halves, strict=True):
        both = len(pair) > 1
        made += [line._replace(text=pair[0]), Line(pair[1], speaker="A")] if both else [line]
    return made
