"""Knows the bare headings that forms have for questions: "Best memory", "One thing to change"."""

import re

from heardhere.transcript.cues import asks
from heardhere.transcript.lines import Line
from heardhere.transcript.words import words_of

_TOPIC = re.compile(
    r"(?:(?:a|an|one|any|other|top|main|biggest|least|most|\d+) )*"
    r"(?:(?P<never_a_title>favou?rite|best|worst|likes|dislikes|concerns?|worr(?:y|ies)|years in"
    r"|things? (?:to|you|i))|hopes?|wish(?:es)?|ideas?|challenges?|strengths?|values|story|vision"
    r"|memor(?:y|ies)|comments|suggestions|priorit(?:y|ies)|background"
    r"|(?:some|any)thing (?:else|you|i)|what|why|how|your)\b"
)


def names_a_topic(line: Line) -> bool:
    if line.text.count(" ") > 8 or "bullet" in line.marks or line.text.endswith("?"):
        return False
    return asks(line.text) or bool(_match(line))


def is_a_topic_and_no_title(line: Line) -> bool:
    """Not so "Story sheet" or "What Matters Most", which may be the project's name."""
    return bool((match := _match(line)) and match["never_a_title"])


def _match(line: Line) -> re.Match[str] | None:
    return None if line.text[-1] in ".!" else _TOPIC.match(" ".join(words_of(line.text)))
