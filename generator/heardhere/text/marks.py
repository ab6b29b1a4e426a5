"""Marks in a transcript that nobody spoke: our placeholders and the typist's notes."""

import re

NAME = "[name]"
PHONE = "[phone number]"
EMAIL = "[e-mail address]"
ADDRESS = "[address]"
LINK = "[link]"
ID_NUMBER = "[ID number]"
REMOVED = "[removed]"  # blacked out in the file, or taken off the record
PLACEHOLDERS = (NAME, PHONE, EMAIL, ADDRESS, LINK, ID_NUMBER, REMOVED)

PLACEHOLDER = re.compile("|".join(map(re.escape, PLACEHOLDERS)))

_NOISE = (
    r"inaudible|unintelligible|indecipherable|indistinct|unclear|unknown|cross ?talk|laugh\w*"
    r"|chuckl\w+|pause[sd]?|sigh\w*|cough\w*|interruption|omitted|missing|silence|phone rings?"
    r"|sp\?|spelling\??|sic|phonetic"
)
# "[laughs]", "(inaudible 12:04)", "*long pause*", "<unclear>"
_NOTE = (
    rf"[\[(<*][^\[\]()<>*\n]{{0,20}}?(?<![^\W\d])(?i:{_NOISE})(?![^\W\d])"
    r"[^\[\]()<>*\n]{0,20}[\])>*]"
)
UNSPOKEN = re.compile(rf"(?:{PLACEHOLDER.pattern})(?:['’]s\b)?|{_NOTE}")


def blank_unspoken(text: str) -> str:
    """The text with spaces in place of every placeholder and note, so that offsets still hold."""
    return UNSPOKEN.sub(lambda mark: " " * len(mark[0]), text)
