"""Recording times that a typist left where a word could not be heard."""

import re

from heardhere.text.word_lists import word_set
from heardhere.transcript.lines import STAMP
from heardhere.transcript.words import words_of

INAUDIBLE = "[inaudible]"

_UNHEARD = r"(?:inaudible|unintelligible|indecipherable|indistinct|unclear|\?+)"
_TIME = re.compile(
    rf"(?P<open>[\[(](?:{_UNHEARD}[ ,@-]*(?:at )?)?)?"
    r"(?<![\d:])(?P<first>\d{1,2}):[0-5]\d(?P<third>:[0-5]\d)?(?![\d:])"
    rf"(?(open)(?: ?{_UNHEARD})?[\])])(?P<note> ?[\[(]{_UNHEARD}[\])])?",
    re.IGNORECASE,
)
_HAS_TIME = re.compile(r":\d\d")
_CLOCK_AFTER = re.compile(
    r"\s?(?:[ap]\.?m\b|[ap]\b(?! \w)|ish\b|o['’]?clock|hours\b|hrs\b|sharp\b"
    r"|in the (?:morn|after|even)"
    r"|at night|bus\b|train\b|shift\b)",
    re.IGNORECASE,
)
_CLOCK_BEFORE = word_set(
    "at by till til until from to around about before after past since between"
)
_LEADING = re.compile(rf"(?:{STAMP})(?:\s*[-–]+>?\s*{STAMP})?(?:\s*[-–:]\s|\s+|$)")


def mark_unheard(text: str) -> str:
    """ "then the02:47 wanted" becomes "then the [inaudible] wanted"; "at 5:30" stays."""
    if not _HAS_TIME.search(text):
        return text

    def mend(time: re.Match[str]) -> str:
        before, after = text[max(0, time.start() - 20) : time.start()], text[time.end() :][:20]
        glued = before[-1:].isalpha() or after[:1].isalpha()
        if not (time["note"] or time["third"] or len(time["open"] or "") > 1):
            if _CLOCK_AFTER.match(after):
                return time[0]
            timed = not _CLOCK_BEFORE.isdisjoint(words_of(before)[-1:])
            if not (glued or time["open"] or (time["first"].startswith("0") and not timed)):
                return time[0]
        return " " * before[-1:].isalnum() + INAUDIBLE + " " * after[:1].isalnum()

    return _TIME.sub(mend, text)


def without_stamps(texts: list[str]) -> list[str]:
    """Takes off the times that open lines, where they are a habit or cannot be clock times."""
    found = [_LEADING.match(text) for text in texts]
    habit = sum(map(bool, found)) >= max(3, len(texts) / 4)
    return [
        text[stamp.end() :]
        if stamp and (habit or text[0] in "[(" or stamp[0].count(":") > 1)
        else text
        for text, stamp in zip(texts, found, strict=True)
    ]
