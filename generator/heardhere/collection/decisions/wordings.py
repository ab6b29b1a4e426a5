"""Boils an interviewer's prompt down to what it asks, so that wordings can be compared.

Sentence embeddings alone put "What do you love about the town?" nearer to "What would you change
about the town?" than to "What is best here?". So the usual aims of a question are found by rule.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from lunr.stemmer import PorterStemmer
from lunr.stop_word_filter import WORDS as STOP_WORDS

from heardhere.text.marks import NAME, blank_unspoken
from heardhere.text.phrasing import unnumbered
from heardhere.text.sentences import sentences
from heardhere.vectors.wordpieces import plain

LAST_LETTERS = 500  # a long prompt asks its question at the end
LONGEST = 60  # words; more than this is a speech, and nobody else gave the same one

_NUMBER = r"(?:\d+|two|three|five|ten|fifteen|twenty(?:.five)?|thirty|fifty|a few)"
_NOT = r"(?:n't|\bnot|\bnever)"
_SPOT = r"(?:place|spot|somewhere|location|space)s?"
_FOND = r"(?:favou?rite|special|fond|dear|meaningful|important|love|like|enjoy|means the most)"
# Tried in order, each on what the earlier ones left: "don't like" must go before "like".
_AIMS = {
    "close": r"\b(?:anything|something)(?: (?:else|more|further))?(?: \S+){0,6}? "
    r"(?:add|say|share|ask(?:ed)?|missed|covered|forgot\w*|left out|mention|tell (?:me|us))\b.*"
    r"|^\W*(?:and |is there )?anything (?:else|more|further)\W*$"
    r"|\b(?:last|final|other|closing|further|additional) (?:thoughts?|comments?|words|remarks)\b",
    "keep": rf"{_NOT}(?: \w+){{0,4}} (?:changed?|lose|lost|go away)\b|\bhate to (?:lose|see)\b"
    r"|\b(?:stay|remain|keep|kept)s? (?:the same|as it is)\b|\b(?:preserv|protect)\w*",
    "dislike": rf"{_NOT}(?: you| really)* (?:like|love|enjoy)\b|\b(?:dislike|hate|worst)\b"
    r"|\bleast (?:favou?rite|like)|\b(?:like|love|enjoy)(?: the)? least\b",
    "changed": r"\b(?:has|have|had|did)\b(?! (?:an?|the) (?:magic|power|chance))"
    r"(?: (?!could|would|to\b|like\b)[\w']+){1,4} changed?\b|\bchanges (?:have|did|you've)\b"
    r"|\b(?:seen|noticed)(?: \w+){0,2} changes?\b",
    "change": r"\b(?:chang|improv|fix)(?:e|es|ed|ing|ements?)?\b|\bmagic wand\b"
    r"|\b(?:make|made|be|do|done)(?: \w+){0,3} (?:better|different(?:ly)?)\b",
    "future": rf"\b(?:in |next )?{_NUMBER}(?: (?:or|to) \w+)? years "
    rf"(?:from now|ahead|on|out|down the road)\b|\b(?:in|next) {_NUMBER}(?: (?:or|to) \w+)? "
    r"years\b|\b(?:future|next decade|hopes?|dreams?|vision)\b",
    "worry": r"\b(?:worr(?:y|ie[sd])|concern(?:s|ed)?|fears?|challenges?|problems|issues"
    r"|(?:troubl|bother|frustrat)\w* you|up at night|biggest (?:problem|issue))\b",
    "miss": r"\bmiss\b(?:.*\b(?:left|leave|moved?)(?: away)?\b)?"
    r"|\b(?:left|leave|moved?)\b(?=.*\bmiss\b)(?: away)?",
    "spot": rf"\b{_FOND} {_SPOT}\b(?! to (?:live|raise))"
    rf"|(?<!the )(?<!this )\b{_SPOT}\b(?: \S+){{0,5}}? {_FOND}\b",
    "like": r"\bwhat(?: \S+){0,4}? (?:you|you all|people|folks) (?:most |really )?like\b(?! to\b)"
    r"|\b(?:love|value|appreciate|treasure|cherish|enjoy)\b(?! to\b)|\bmatters? most\b"
    r"|\b(?:favou?rite|best) (?:thing|part|aspect)s?\b|\b(?:good|best|great|special) about\b",
    "arrive": r"\b(?:brought|brings|drew|led) (?:you|your family)\b"
    r"|\b(?:how|why)\b(?: \S+){0,5}? (?:come|came|moved?|(?:end|ended|wind|wound) up|land(?:ed)?"
    r"|settled?)\b(?= (?:to|in|here)\b)",
    "years": r"\bhow (?:long|many years) have you (?:lived|been)\b",
}
_OUTRANKED = {"spot": "like", "worry": "future", "keep": "future"}  # "worries for the future"
_AIM_PATTERNS = {aim: re.compile(pattern) for aim, pattern in _AIMS.items()}

# Two questions that differ in one of these differ, however alike the rest is.
_DECISIVE = re.compile(
    r"\b(?:how (?:long|many|much|old|often)|when|where|who|why|not|never|before|after|first|last"
    r"|(?:grand)?(?:mother|father)|husband|wife|brother|sister|son|daughter|men|women|more|less"
    r"|fewer|best|worst|good|bad|open|close|summer|winter|day|night|stay|leave|was|were|did)\b"
)
_PAST = {"were": "was", "did": "was"}
_FILLER = (STOP_WORDS - {"like", "get", "own", "say"}) | frozenset(
    """
    town city community area village here around tell describe talk share think mean kind sort
    thing things something anything one really actually maybe just little bit okay ok well yeah yes
    oh um uh now then please question ask wondering curious personally particular particularly
    especially general usually else sure right alright great thanks thank lastly finally guys ever
    """.split()  # noqa: SIM905
)
# Words that add nothing once the aim is known: "If you had the power to change one thing ..."
_PADDING = """
    place neighborhood neighbourhood live living lived two three today days next originally want
    see look like up out go going biggest main top greatest make each tomorrow course much call come
    lot best first keep feel know say get own time power chance choose name few absolutely current
    currently resident part facing face hard picture imagine wave list give example reason ahead
    over seen noticed year since been
"""
_LEAD_IN = r"^\W*(?:(?:and|so|now|okay|ok|well|but|please|also|lastly|finally|\d+)\W+)*"
_REQUEST = r"(?:tell|describe|talk|share|name|list|explain)\b"
_OPENER = (
    r"(?:what|how|why|when|where|who|which|if|(?:do|did|are|were|have|had|can|could|would) you)"
)
_ASKING = re.compile(rf"\?\W*$|{_LEAD_IN}(?:{_REQUEST}|{_OPENER}\b[^.!]*$|(?:what|how) )")
# Not an echo, such as "At the school?"
_WHOLE = re.compile(
    rf"(?:{_LEAD_IN}|, )(?:{_REQUEST}|(?:what|how|why|when|where|who|which|if|do|does|did|is|are"
    r"|was|were|has|have|had|can|could|would|should|will|any)\b)"
)
_BROKEN_OFF = re.compile(r"(?:…|—|--|\. ?\. ?\.)\W*$")
# "When was that?" is asked in every interview, and never about the same thing.
_POINTING = re.compile(
    r"\b(?:he|she|him|his|her)\b|^(?:\S+ ){0,4}(?:they|them|their|those)\b"
    r"|(?<!, )\bthen\W*$|\bdid i\b"
    r"|\b(?:did|does|was|has|is) that\b"
)
_VAGUE = re.compile(r"\b(?:it|that|this|there)\b|\b(?:happen|remember|recall|mean|way)")
_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_TOWN = re.compile(r"\b(?:[Ii]n|to|about) ((?:[A-Z][\w'’-]+)(?: [A-Z][\w'’-]+){0,2})")
_stem = lru_cache(maxsize=50_000)(PorterStemmer().stem)


@dataclass(frozen=True, slots=True)
class Wording:
    text: str  # the sentences that ask, as they were typed
    aims: tuple[str, ...]  # must be equal for two wordings to be one question
    terms: tuple[str, ...]  # the stems of what else it speaks of
    names: tuple[str, ...]  # what may be the town's name, which says nothing


def wording_of(prompt: str) -> Wording | None:
    """None for a prompt that asks nothing, or means nothing away from its conversation."""
    parts = sentences(unnumbered(prompt[-LAST_LETTERS:]))
    heading = len(parts) == 1 and (prompt[-1].isalnum() or prompt[-1] == ":")  # as on a form
    asking = parts if heading else [part for part in parts if _ASKING.search(part.lower())]
    # "What do you love? And why?" asks one thing, and "Really? What do you love?" the same.
    found = [wording for part in asking[-3:] if (wording := _boiled_down(part, heading))]
    aimed = [wording for wording in found if _AIMS.keys() & wording.aims]
    if len({wording.aims for wording in aimed}) > 1:
        return _boiled_down(" ".join(wording.text for wording in aimed), heading)
    return min(aimed, key=lambda wording: len(wording.terms)) if aimed else next(iter(found), None)


def _boiled_down(text: str, heading: bool) -> Wording | None:
    rest = " ".join(plain(blank_unspoken(text)).split())
    if rest.count(" ") >= LONGEST or (_BROKEN_OFF.search(rest) and rest.count(" ") < 6):
        return None
    pointing, aims = _POINTING.search(rest), set()
    for aim, pattern in _AIM_PATTERNS.items():
        rest, times = pattern.subn(" ", rest)
        if times:
            aims.add(aim)
    terms = terms_of(rest)
    if (pointing or (NAME in text and not aims)) and len(terms) < 4:
        return None
    if aims:
        aims -= {_OUTRANKED.get(aim) for aim in aims}
        terms = tuple(term for term in terms if term not in _padding())
    elif set(terms) <= _padding() or (
        len(terms) < 3 and not heading and not _stands_alone(rest, len(terms))
    ):
        return None
    else:
        aims = {_PAST.get(word, word) for word in _DECISIVE.findall(rest.replace("n't", " not"))}
    return Wording(text, tuple(sorted(aims)), terms, tuple(_TOWN.findall(text)))


def _stands_alone(text: str, terms: int) -> bool:
    vague = _VAGUE.search(re.sub(r"\b(?:is|are) there\b|\bthis (?:town|community|city)", "", text))
    return bool(_WHOLE.search(text)) and not (vague and terms < 2 + ("like" not in text))


@cache
def _padding() -> frozenset[str]:
    return frozenset(terms_of(_PADDING))


def terms_of(text: str) -> tuple[str, ...]:
    """The stems of the words that say something, in alphabetical order."""
    words = (word.partition("'")[0] for word in _WORD.findall(plain(text).replace("n't", "")))
    words = (re.sub(r"(?<=\w{3})our", "or", word) for word in words)  # "favourite"
    return tuple(sorted({_stem(word) for word in words if word not in _FILLER and len(word) > 1}))
