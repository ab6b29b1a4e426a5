"""The turns of phrase with which people ask for something, or disagree with their neighbours."""

import re

from heardhere.analysis.wordpieces import plain

_LEAD_IN = r"^\W*(?:(?:and|but|so|then|also|oh|well|no|just|maybe|please|honestly|first|um|uh)\W+)*"
_SOFTENER = r"(?: (?:really|just|also|only|still|do|definitely|certainly|desperately|all|sure))*"
_ASKS = re.compile(
    rf"\b(?:i|we){_SOFTENER}(?:'d| would){_SOFTENER} (?:like|love|want|prefer)\b"
    r"(?! to (?:say|thank|think|add|mention))(?: to (?:see|have)\b)?"
    rf"|\b(?:i|we){_SOFTENER} (?:wish|hope|want|need|could use)\b"
    r"(?! (?:to (?:say|tell|think|thank|go)|so|not|i|you)\b)"
    r"(?: that| to see| to have| there (?:was|were)| we had)?"
    r"|\b(?:somebody|someone|town|city|council|county|place|kids|people|they)(?: really)? needs?\b"
    r"|\b(?:there )?(?:needs? to be|ought to|oughta)\b"
    r"|(?<!\bi )(?<!\byou )\bshould\b(?!'ve| have (?:been|done|\w+e[dn])\b)"
    r"|\b(?:would|it'd) be (?:so |really )?(?:nice|great|good|wonderful|helpful|awesome)\b"
    r"|\bwould (?:really )?help\b|\b(?:hopefully|my (?:hope|wish|dream) is)\b"
)
_DEEDS = (
    "add|allow|ask|attract|ban|bring|build|clean|close|create|cut|enforce|expand|extend|fill|find"
    "|finish|fix|fund|get|give|have|help|hire|hold|improve|inspect|install|invest|keep|knock|leave"
    "|let|light|lower|make|move|offer|open|paint|pave|pay|plant|plow|protect|provide|publish|put"
    "|raise|rebuild|reduce|renovate|reopen|repair|repave|replace|restore|run|save|send|set|slow"
    "|spend|start|stop|support|teach|tear|translate|turn|use|widen"
)
# "Fix the sidewalks", "I'd put in a pool", "More buses"
_PROPOSES = re.compile(
    rf"{_LEAD_IN}(?:(?:(?:i|we)(?:'d| would){_SOFTENER} |don't )?"
    rf"(?=(?:{_DEEDS})\b(?! (?:me|you)\b))|(?=(?:more|better|fewer) (?!than|of|or|and|like)))"
)
_AGAINST = re.compile(
    r"\b(?:shouldn't|should not|hope (?:\w+ ){1,3}(?:don't|doesn't|never|won't)"
    r"|(?:i|we) (?:would|do)(?:n't| not) (?:want|need|reopen|build|spend|like to see))\b"
    rf"|{_LEAD_IN}(?:please )?(?:don't|do not) (?:{_DEEDS})\b"
)
_DISSENTS = re.compile(
    r"\b(?:unpopular|disagree|in the minority|(?:i'm|am|was|voted?) (?:against|opposed)|overrated"
    r"|overblown|exaggerat\w+|waste of|only one who|not (?:a |the )?popular|too much of|nonsense"
    r"|(?:don't|do not) (?:agree|buy that|think (?:we|the|it's|there))"
    r"|(?:people|everybody|everyone|they|folks|some)(?: \w+)? "
    r"(?:says?|thinks?|complains?|wants?|blames?|talks? about|tell you)\b.*\b(?:but|not me|i don't)"
    r"|(?:isn't|not) (?:the|a) (?:real )?(?:problem|answer))\b"
)

ASKED, PROPOSED = 2, 1  # a proposal counts as a wish only in an answer that is one


def wish_strength(sentence: str) -> int:
    text = plain(sentence)
    if text.endswith("?"):
        return 0
    return ASKED if _ASKS.search(text) else PROPOSED if _PROPOSES.match(text) else 0


def thing_wished(sentence: str) -> str:
    """Without the "I would like", which would make all wishes look alike."""
    text = plain(sentence)
    return " ".join(_ASKS.sub(" ", _PROPOSES.sub("", text)).split()).strip(", ") or text


def is_against(sentence: str) -> bool:
    """Whether it asks for something not to be done."""
    return bool(_AGAINST.search(plain(sentence)))


def dissents(sentence: str) -> bool:
    return bool(_DISSENTS.search(plain(sentence))) or is_against(sentence)
