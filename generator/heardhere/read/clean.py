"""Evens out invisible and odd characters, once, so that no later stage meets them."""

import re
import unicodedata

from heardhere.text.marks import REMOVED

BLACKED = "█"  # stands for blacked-out text until a paragraph is whole; people type it, too

# A no-break space that has been through an old Mac shows as a dagger.
_SPACES = "†\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
_ODD_SPACE = re.compile(f"[ {_SPACES}]{{2,}}|[{_SPACES}]")
_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|"  # a terminal's colour code
    "-\xad|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\ud800-\uf8ff\ufeff\ufff9-\ufffc\ufffe\uffff]"
    # Joiners matter in emoji and in Persian, but in Latin script they only split a word.
    "|(?<![\u0600-\U0010ffff])[\u200c\u200d]+"
)
_LOOKALIKE = re.compile("[\ufb00-\ufb06\u2010\u2011]")
_BLACKED = re.compile(f"{BLACKED}+(?:[ \t]+{BLACKED}+)*")
_ODD = re.compile("[^\t\n -~‘’“”–—…]")


def clean(text: str) -> str:
    if not _ODD.search(text):
        return text
    text = _INVISIBLE.sub("", _BREAK.sub("\n", text))
    text = _ODD_SPACE.sub(lambda spaces: " " if spaces[0].strip(" ") else spaces[0], text)
    text = _LOOKALIKE.sub(lambda odd: unicodedata.normalize("NFKC", odd[0]), text)
    return unicodedata.normalize("NFC", _BLACKED.sub(REMOVED, text.replace("\u2010", "-")))


def one_line(text: str) -> str:
    return " ".join(clean(text).split())
