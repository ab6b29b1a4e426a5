"""The turns of phrase with which people ask for something, or disagree with their neighbours."""

import re
from typing import NamedTuple

from heardhere.vectors.wordpieces import plain

_LEAD_IN = r"^\W*(?:(?:and|but|so|then|also|oh|well|no|just|maybe|please|honestly|first|um|uh)\W+)*"
_SOFTENER = r"(?: (?:really|just|also|only|still|do|definitely|certainly|desperately|all|sure))*"
_ASKS = re.compile(
    rf"\b(?:i|we){_SOFTENER}(?:'d| would){_SOFTENER} (?:like|love|want|prefer)\b"
    r"(?! to (?:say|thank|think|add|mention))(?: to (?:see|have)\b)?"
    rf"|\b(?:i|we){_SOFTENER} (?:wish|hope|want|(?<!\bi )need|could use)\b"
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
    rf"{_LEAD_IN}(?:(?:i(?:'d| would){_SOFTENER} |don't )?"
    rf"(?=(?:{_DEEDS})\b(?! (?:me|you)\b))|(?=(?:more|better|fewer) (?!than|of|or|and|like)))"
)
# "A bench at the bus stop.", "Evening buses.": a thing is named, and nothing is said of it.
_CLAUSE = re.compile(
    r"^\W*(?:(?:and|but|so|then|oh|well|no)\W+)*(?:i|we|you|he|she|they|it|there|my|if|when|because"
    r"|what|yes|yeah|not|never|nothing|nobody|that's|this)\b"
    r"|^(?:(?!\b(?:that(?! time| day)|who|which|where|so|when|if)\b).)*?"
    r"(?:\b(?:is|are|was|were|has|have|had|do|does|did|will|would|can|could|got|went|said)\b|n't"
    r"|\b(?:says?|thinks?)\b"
    r"|\b(?:i|we|you|he|she|they|it|that|there)'[a-z])"
)
_PERSONAL = re.compile(r"\b(?:i|me|my|myself|us|her|him|she|he)\b")
# "on Depot Street": where a thing is wanted says little of what it is.
_WHERE = re.compile(r"\b(?:on|in|at|along|near|from|behind) (?:the )?[A-Z]\w+(?: [A-Z\d]\w*)+")
_UNDOES = re.compile(
    r"\b(?:(?:tear|knock|pull|take|shut)(?: \w+){0,3} down|demolish|bulldoze|get rid of|fewer)\b"
    rf"|{_LEAD_IN}(?:close|stop|ban|cut|remove|end)\b"
)
_AGAINST = re.compile(
    r"\b(?:shouldn't|should not|hope (?:\w+ ){1,3}(?:don't|doesn't|never|won't)"
    r"|(?:don't|do not) think (?:\w+ ){1,3}should"
    r"|(?:i|we) (?:would(?:n't| not) (?:reopen|build|spend|like to see)"
    r"|(?:would|do)(?:n't| not) (?:want|need))"
    r"(?! to (?:say|talk|sound|complain|get|go)))\b"
    rf"|{_LEAD_IN}(?:please )?(?:don't|do not) (?:{_DEEDS})\b"
)
_DISSENTS = re.compile(
    r"\b(?:unpopular|disagree|in the minority|(?:i'm|am|was|voted?) (?:against|opposed)|overrated"
    r"|overblown|exaggerated|waste of|only one who|not (?:a |the )?popular|too much of|nonsense"
    r"|unlike (?:most|other)|(?:are|they're) wrong|than \w+ gets? credit"
    r"|people (?:\w+ ){1,4}too much|i know (?:people|everybody|everyone|some)(?= )"
    r"|(?:don't|do not) (?:agree|buy that|think (?:we|the|it's|there))"
    r"|(?:people|everybody|everyone|they|folks|some)(?: \w+)? "
    r"(?:says?|thinks?|complains?|wants?|blames?|talks? about|tell you)\b.*\b(?:but|not me|i don't)"
    r"|(?:isn't|not) (?:the|a) (?:real )?(?:problem|answer))\b"
)
# Those who set out what others think are usually about to differ.
_REPORTS = re.compile(
    rf"(?:{_LEAD_IN}|\bi (?:think|know|hear) )(?:people|everybody|everyone|folks|they)(?: all)? "
    r"(?:wants?|says?|thinks?|complains?|blames?|keeps? (?:saying|talking|asking)) "
)
_STORY = re.compile(
    r"\b(?:i|we|he|she|my \w+) (?:\w+[^e]ed|was|were|had|did|went|came|got|took|told|said|made|saw"
    r"|bought|found|met|taught|grew)\b|\b(?:he|she|him|his|her)\b|\[name\]"
    r"|^\W*(?:i've|i have) got\b"
    r"|\bmy (?:wife|husband|son|daughter|dad|mom|father|mother|friend)\b"
)
# "I want all those kids in there", "I don't expect them to act on that"
_POINTS_AWAY = re.compile(
    r"\bthose\b|\b(?:in there|(?:on|for|about|of|to) that|they do)\b(?:[.,!]|$)"
    r"|^\W*so (?:i|we)\b|^(?:\S+ ){1,3}(?:up|down|over|out) there\b"
    rf"|{_LEAD_IN}(?:they|he|she|that's|here,|(?:\S+ ){{1,6}}(?:on|to|for|with|at) them\b)(?!\w)"
)
_TURNS = re.compile(r"\w,? (?:but|although|except)\b(?! (?:in|with|also|an?)\b)|, though\b")
# Advice to the listener, and what somebody else asked for
_NO_REQUEST = re.compile(r"^(?:\S+ ){1,2}your\b|\b(?:said|says|told \w+)\b.*\b(?:should|ought)\b")
_HOPES = re.compile(rf"\bhope|{_LEAD_IN}that\b")
_OWN_LIFE = re.compile(r"^to |^(?:\S+ ){0,1}(?:my|her|him|she|he|\[name\])(?!\w)")

# One of these is in every match, and looking for them first saves most of the time.
_WORD = re.compile(r"[a-z]+")
_ASKING_WORDS = frozenset(
    _WORD.findall(
        "like love want prefer wish hope need needs use ought oughta should would hopefully"
    )
) | {"dream", "d"}
_DISSENTING_WORDS = frozenset(
    _WORD.findall(
        "unpopular disagree minority against opposed overrated overblown exaggerated waste only "
        "popular much nonsense unlike wrong credit people everybody everyone folks say says think "
        "want complain blame don wouldn shouldn not isn hope"
    )
)

LONGEST_NAMED = 25  # words
ASKED, PROPOSED, NAMED = 3, 2, 1  # the last two are wishes only in an answer that is one


class Cues(NamedTuple):
    wish: int  # ASKED, PROPOSED, NAMED or 0
    dissent: bool
    story: bool  # it is about one person or one day, and so says little of the town by itself
    vague: bool  # it points at something that it does not name
    mixed: bool  # it turns on a "but"


def cues_in(sentence: str) -> Cues:
    text = plain(sentence)
    words = set(_WORD.findall(text))
    if text.endswith("?") or _NO_REQUEST.search(text):
        wish = 0
    elif not words.isdisjoint(_ASKING_WORDS) and _ASKS.search(text):
        wish = ASKED
    elif _PROPOSES.match(text):
        wish = PROPOSED
    else:
        wish = NAMED if text.count(" ") < LONGEST_NAMED and not _CLAUSE.match(text) else 0
    dissent = not words.isdisjoint(_DISSENTING_WORDS) and any(
        pattern.search(text) for pattern in (_DISSENTS, _REPORTS, _AGAINST)
    )
    story, vague, mixed = (bool(p.search(text)) for p in (_STORY, _POINTS_AWAY, _TURNS))
    return Cues(wish, dissent, story, vague, mixed)


def thing_wished(sentence: str) -> str:
    """Without the "I would like", which would make all wishes look alike."""
    shorter = _WHERE.sub("", sentence)
    text = plain(shorter if shorter.count(" ") > 3 else sentence)
    return " ".join(_ASKS.sub(" ", _PROPOSES.sub("", text)).split()).strip(", ") or text


def is_private(sentence: str) -> bool:
    """Whether a wish is for the speaker's own life, and so no work for the town."""
    thing = thing_wished(sentence)
    return bool(_OWN_LIFE.search(thing)) or (is_hope(sentence) and is_personal(thing))


def is_hope(sentence: str) -> bool:
    """Whether it says how things should turn out, and not what to do."""
    return bool(_HOPES.search(plain(sentence)))


def is_personal(thing: str) -> bool:
    """Whether a thing wished is put in terms of the speaker, though the town might provide it."""
    return bool(_PERSONAL.search(" ".join(thing.split()[:8])) or thing.startswith("to "))


def is_against(sentence: str) -> bool:
    """Whether it asks for something to be undone, or not done."""
    text = plain(sentence)
    return bool(_AGAINST.search(text)) != bool(_UNDOES.search(text))
