"""Finds the ways to reach or look up a person: numbers, addresses and links."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heardhere.privacy.names.lexicon import cue, look_up
from heardhere.text.marks import ADDRESS, EMAIL, ID_NUMBER, LINK, PHONE


class Contact(NamedTuple):
    start: int
    end: int
    mark: str


_ENDING = r"(?:com|org|net|edu|gov|us|info|biz|io|me|co|uk|ca)"
_PROVIDER = r"(?:gmail|yahoo|hotmail|outlook|aol|icloud|comcast|protonmail)"
_MAILBOX = r"(?<![\w.+-])[\w.+'-]{1,64}(?: (?:dot|underscore) \w+){0,3}(?: \d+)?"
_EMAIL = re.compile(
    rf"(?<![\w.+-])[\w.+'-]{{1,64}}(?:@[\w-]+(?:\.[\w-]+)*| ?@ ?[\w-]+(?:\.[\w-]+)*\. ?{_ENDING}\b)"
    rf"|{_MAILBOX} (?:at|@|[(\[]at[)\]]) (?:[\w-]+(?: [(\[]?dot[)\]]? [\w-]+)* [(\[]?dot[)\]]? "
    rf"{_ENDING}\b|{_PROVIDER}(?:\.{_ENDING})?\b)",  # "jo dot ray at example dot com"
    re.IGNORECASE,
)
_SAID_EMAIL = re.compile(  # "my email is jo at example.net"
    rf"\be-?mail\b[^.?!]{{0,30}}?({_MAILBOX} at [\w-]+(?:\.[\w-]+)*\.{_ENDING}\b)", re.IGNORECASE
)
_LINK = re.compile(
    r"(?:https?://|www\.)[^\s<>\"“”]*[^\s<>\"“”.,;:!?)\]'’]"
    rf"|(?<![\w.@-])(?:[\w-]+\.)+(?:(?:{_ENDING}|be|ly|ee)/[^\s<>\"]*[\w/]|(?:com|org|net)\b)"
    r"|(?<![\w@])@[a-z_][\w.]+\w",
    re.IGNORECASE,
)
_HANDLE = re.compile(
    r"\b(?:instagram|insta|twitter|tiktok|snapchat|venmo|handle|username)(?: name)?"
    r"(?: is|'s|:| as| at) ([a-z]+[\d_.][\w.]*\w)",
    re.IGNORECASE,
)
_PROFILE = re.compile(  # "I'm on Facebook as Jo Sews"
    r"\b(?i:on (?:facebook|instagram|twitter|tiktok|nextdoor|youtube) (?:as|under)) "
    r"([A-Z][\w'’]*(?: [A-Z][\w'’]*){0,3})"
)
_DASH = r"(?: ?[-.–—‑/] ?| )"
_DIGIT = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|\d)"
_PHONE = re.compile(
    rf"(?<![\w$.,])(?:(?:\+?1{_DASH}?)?(?:\(\d{{3}}\){_DASH}?|\d{{3}},?{_DASH}?)\d{{3}}{_DASH}?\d{{4}}"
    r"|\+\d{1,3}(?:[ .-]?\(?\d\)?){7,12}|0\d{2,4}[ -]\d{3,4}[ -]?\d{3,4}"
    r"|(?![1-9]\d[05][-–]\d\d[05]0)[2-9]\d\d[-.–‑]\d{4}"  # but not the range "500-1000"
    r"|[2-9]\d\d (?!19|20|\d\d00)\d{4})"
    r"(?:,? ?(?:x|ext\.?|extension) ?\d{1,5})?(?!\w|[.,]\d)"
)
_SPOKEN_NUMBER = re.compile(rf"\b{_DIGIT}(?:[ ,-]+{_DIGIT}\b){{6,}}", re.IGNORECASE)
_COUNTING = re.compile(r"one\W+two\W+three|two\W+three\W+four|1\W+2\W+3|(?:oh\W+){3}", re.I)
_CALL = re.compile(
    r"\b(?:call|text|phone|cell|number|reach)\b[^.?!\d]{0,25}(\d{3}[ -]?\d{4})(?![\d-])", re.I
)
_ID = re.compile(r"(?<![\w$.,-])(?:\d{3}[- ]\d\d[- ]\d{4}|(?:\d{4}[- ]){3}\d{4}|\d{9,})(?![\w-])")
_YEARS = re.compile(r"(?:(?:19|20)\d\d[- ]?)+")
_NAMED_ID = re.compile(
    r"\b(?:(?:ssn|passport|licen[sc]e plate)(?= (?:is|was)\b|:| \d{3}-)"
    r"|(?:id|ssn|plate)(?=\W)|(?:social security|social|passport|licen[sc]e|plate|account|case|"
    r"policy|member(?:ship)?|medica(?:re|id)|badge|card|student|employee|patient|serial|claim|"
    r"inmate|id|routing|permit) ?(?:number|no\b\.?|#))(?:'s| is| was| it's|[ :,#])*"
    r"((?-i:[A-Z]{1,3} )?(?=[a-z\d-]*\d[a-z\d-]*\d)[a-z\d][a-z\d-]{2,}[a-z\d](?: \d{2,})*)",
    re.IGNORECASE,
)
_ROAD = (
    r"(?:street|st|avenue|ave|road|rd|lane|ln|drive|dr|court|ct|boulevard|blvd|way|place|pl|circle"
    r"|terrace|trail|parkway|highway|hwy|pike|alley|loop|row|crescent|close|square)"
)
_FLAT = r"(?:\.?,? (?:(?:apt|apartment|unit|suite|lot)\.? ?#?|#)(?:\d+[a-z]?|[a-z]\d*)\b)?"
_NUMBER_WORD = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|twenty|thirty"
    r"|forty|fifty|sixty|seventy|eighty|ninety|hundred|oh)"
)
_HOUSE = rf"(?:\d{{1,5}}(?:-?[a-z]| 1/2)?|{_NUMBER_WORD}(?:[ -]{_NUMBER_WORD}){{0,3}})"
_IN_HUNDREDS = re.compile(  # "four eighteen" and "two oh six" count nothing
    rf"{_NUMBER_WORD}[ -](?:oh|ten|eleven|twelve|\w+teen|\w+ty)\b.*", re.IGNORECASE
)
_STREET_WORD = r"(?:[nsew]\.|st\.|\d+(?:st|nd|rd|th)|[^\W\d][\w'’-]*)"
_ADDRESS = re.compile(
    rf"(?<![\w$:,.'’/-])(?=(({_HOUSE}) ((?:{_STREET_WORD} ){{1,3}}?)({_ROAD})\b"
    rf"(?: {_ROAD}\b)?{_FLAT}))",
    re.IGNORECASE,
)
_HOME = re.compile(  # "we live at 12 Alder"
    r"\b(?:(?:live[sd]?|living|house|home|i'm|i’m|we're|we’re|grew up)(?: is| was)?"
    r"(?: over| out)? at|address(?: is| was|:)) "
    rf"(\d{{1,5}}[a-z]?(?: (?-i:[NSEW]\.|[A-Z][\w'’-]+|\d+(?:st|nd|rd|th)\b)){{1,3}}"
    rf"(?: \d+\b)?{_FLAT}"
    rf"|\d{{2,5}} (?!year|month|mile|foot|feet|percent|dollar)[a-z]{{3,}}{_FLAT})"
    r"|\b((?:p\.? ?o\.? |post office )box #?\d+|\d{2,5} (?:county road|route|highway) \d+)",
    re.IGNORECASE,
)
_DOOR = re.compile(  # "I'm in apartment 4B", but not "an apartment 20 years ago"
    r"(?<!\ban )(?<!\ba )(?<!\bthe )(?<!\bmy )(?<!\bour )(?<!parking )"
    r"\b((?:apt\.?|apartment|(?<=\bat )lot|(?<=\bon )lot) (?:number |no\. )?#?\d{1,4}[a-z]?)\b"
    r"(?![,.]\d| (?:year|month|week|day|time|mile|minute|block|dollar|stor|floor|feet))",
    re.IGNORECASE,
)
_INTRODUCED = (
    (_NAMED_ID, ID_NUMBER),
    (_HANDLE, LINK),
    (_PROFILE, LINK),
    (_CALL, PHONE),
    (_SAID_EMAIL, EMAIL),
    (_DOOR, ADDRESS),
)
_NOT_A_HOUSE = re.compile(
    r"\b(?:route|highway|hwy|interstate|exit|bus|the|about|like|a|those|these|all) $", re.I
)
_A_DATE = re.compile(r"\b(?:in|since|by|until|till|of|around|before|after|from|was|\d+,) $", re.I)
_WORTH_A_LOOK = re.compile(
    rf"[\d@]|\.(?:com|org|net|edu)|www\.|http|\w/\w|\bdot\b|at {_PROVIDER}|insta|twitter|handle"
    r"|on (?:facebook|tiktok|nextdoor|youtube)"
    r"|(?:one|two|three|four|five|six|seven|eight|nine|zero)[ ,-]+"
    r"(?:oh|one|t[whe]|f[oi]|s[ie]|e[il]|ni|ze)"
    rf"|at {_NUMBER_WORD}\b"
)


def contacts_in(texts: Sequence[str]) -> list[tuple[int, Contact]]:
    """Each with its text's number."""
    return [(n, contact) for n, text in enumerate(texts) for contact in find_contacts(text)]


def find_contacts(text: str) -> list[Contact]:
    """In order. Where two overlap, one covers both."""
    if not _WORTH_A_LOOK.search(text.lower()):
        return []
    found: list[Contact] = []
    for contact in sorted(_candidates(text), key=lambda contact: (contact.start, -contact.end)):
        if found and contact.start < found[-1].end:
            found[-1] = found[-1]._replace(end=max(contact.end, found[-1].end))
        else:
            found.append(contact)
    return found


def _candidates(text: str) -> Iterator[Contact]:
    lower = text.lower()
    if "@" in text or re.search(rf"\bdot\b|{_PROVIDER}", lower):
        yield from (Contact(*match.span(), EMAIL) for match in _EMAIL.finditer(text))
    for match in _LINK.finditer(text):
        if not _is_public(match[0]):
            yield Contact(*match.span(), LINK)
    for pattern, mark in _INTRODUCED:
        yield from (Contact(*match.span(1), mark) for match in pattern.finditer(text))
    for pattern, mark in ((_PHONE, PHONE), (_ID, ID_NUMBER), (_SPOKEN_NUMBER, PHONE)):
        for match in pattern.finditer(text):
            if not (_YEARS.fullmatch(match[0]) or _COUNTING.search(match[0])):
                yield Contact(*match.span(), mark)
    for match in _HOME.finditer(text):
        last = look_up(match[0].split()[-1])
        if last.key not in cue("grammar"):
            yield Contact(*match.span(match.lastindex or 0), ADDRESS)
    for match in _ADDRESS.finditer(text):
        if _is_address(match, text[max(0, match.start() - 14) : match.start()]):
            yield Contact(*match.span(1), ADDRESS)


def _is_public(link: str) -> bool:
    """The front page of a government, a university or a household name."""
    *_, owner, ending = re.sub(r"^\w+://|/$", "", f"{link.lower()}").split(".") * 2
    word = look_up(owner)
    return ending in ("gov", "edu") or (ending == "com" and (word.renowned or word.key == "amazon"))


def _is_address(match: re.Match[str], before: str) -> bool:
    _, house, street, road = match.groups()
    words = street.split()
    if _NOT_A_HOUSE.search(before) or any(word.lower() in cue("grammar") for word in words):
        return False
    after_at = before.lower().endswith(("at ", "address is "))
    if not house[0].isdigit():
        if _IN_HUNDREDS.fullmatch(house) and not house.lower().startswith("nineteen"):
            return street[0].isupper() or _is_plain_road(road)
        lives = re.search(r"(?:live[sd]?|living|am|are|['’]m|['’]re) at $|is $", before, re.I)
        return after_at and (street[0].isupper() or bool(lives and _is_plain_road(road)))
    if _YEARS.fullmatch(house) and (_A_DATE.search(before) or not before.strip()):
        return False  # "in 1965 Main Street was full"
    if all(word[0].isupper() or word[0].isdigit() for word in words):
        return True
    measure = re.match(
        r"(?:mile|minute|min|hour|foot|feet|lane|block|year|way|inch|car)s?\b", street
    )
    plain = _is_plain_road(road) and len(house) > 1 and not words[0].endswith("s")
    return not measure and (after_at or plain)


def _is_plain_road(road: str) -> bool:
    """One that is seldom any other kind of word, as "way" and "place" are."""
    return road.lower() in ("street", "st", "avenue", "ave", "road", "rd", "lane", "blvd")
