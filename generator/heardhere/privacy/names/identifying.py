"""Phrases that can point to one person in a small town, with no name at all."""

import re

_I = r"(?:i|we|my \w+)"
_AM = rf"\b{_I}(?:['’]?m|['’]re|['’]s| am| was| are| were| is|(?:['’]ve| have| has) been| became)"
_OFFICE = (
    r"(?:mayor|sheriff|(?:police |fire )?chief|principal|superintendent|postmaster|postmistress"
    r"|librarian|pastor|priest|rabbi|imam|judge|coroner|undertaker|(?:town|city|county) \w+"
    r"|president|chair(?:man|woman)?|director|head \w+|owner|founder|treasurer|pharmacist|dentist"
    r"|vet|veterinarian)"
)
_PHRASE = re.compile(
    rf"{_AM}(?: \w+ly| still| also)? the (?:only|sole|first|last|oldest|youngest) "
    r"(?!one who|ones?\b(?! in town| here)|to admit|to say|thing|time|place"
    r"|child\b|of |in (?:my|the) family)\w+"
    rf"|{_AM}(?: \w+ly| still| also)? (?:the|elected|appointed) (?:\w+ )?{_OFFICE}\b"
    rf"|{_AM} (?:mayor|on (?:the )?(?:town |city )?(?:council|school board))\b"
    rf"|\b{_I} (?:own|run|owns|runs|manage|have|drive|teach) the (?:only|one) \w+"
    r"|\b(?:i|we) (?:own|run|manage) the \w+"
    r"|\b(?:i|we) live (?:right )?(?:next (?:door )?to|across (?:\w+ \w+ )?from"
    r"|behind|above|over) the"
    r"|\b(?:my|our) house is the\b|\b(?:nobody|no one) else (?:here|in town)\b"
    r"|\bs?he(?:['’]s| is| was) the only (?!one|thing)\w+"
    r"|\bas the only (?!way|thing)\w+"
    r"|\b(?:i['’]?m|i am) the (?:\w+ ){1,3}(?:here|in town|at the|for the)\b"
    r"|\bthe only (?:\w+ ){0,2}(?:family|couple|woman|man|kid|student) "
    r"(?:here|in town|on (?:our|my))"
    r"|\b(?:born|birthday is)(?: on)? (?:\d\d?[/.-]\d\d?[/.-]|\w+ \d\d?\w*, )\d{2,4}\b",
    re.IGNORECASE,
)
_HINT = re.compile(
    r"the (?:only|sole|first|last|oldest|youngest)|(?:own|run|manage) the|live |house is the|else "
    r"|mayor|sheriff|chief|principal|superint|postm|librarian|pastor|priest|rabbi|imam|judge|coroner"
    r"|undertaker|the (?:town|city|county|head) |president|chair|director|owner|founder|treasurer"
    r"|pharmacist|dentist|vet|council|board|m the |born |birthday"
)


def identifying_phrase(text: str) -> str:
    """The first one in the text, or nothing."""
    match = _PHRASE.search(text) if _HINT.search(text.lower()) else None
    return match[0] if match else ""
