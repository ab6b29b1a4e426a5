"""Whether a sentence gives the speaker's view, or only a step in a story."""

import re

from heardhere.analysis.language.words import Sentence
from heardhere.text.word_lists import word_set

_WISHES = word_set("should ought need needs wish hope hoping want wants please must deserve")
_VERDICTS = word_set(
    """love loves favorite favourite best worst proud miss appreciate value grateful important
    matters worry worries worried afraid scared concern concerns concerned problem problems trouble
    biggest hate against unfair dangerous unsafe afford enough lack hardest"""
)
# "I'd like", "what I like", "there is no", "we don't have", "we lost"
_STATEMENT = re.compile(
    r"\b(?:i (?:'d|would) \w+|i (?:really )?(?:like|think|believe)|there (?:'s|is|are) (?:no|noth)"
    r"|there (?:is|are) n't|(?:we|they) (?:do n't|do not) have|(?:we|i) have no|we (?:'ve )?lost"
    r"|(?:you|we|i|people) (?:ca n't|cannot))"
)
_REQUEST = re.compile(r"[OR.]*VR?[DNSPAU@C]")
_AUXILIARIES = word_set("be do have can could will would let see say look think take set")


def opinion(sentence: Sentence) -> float:
    """1 for a wish or a verdict, 0.5 for a sign of one, and 0 for anything else."""
    lower = [token.lower() for token in sentence.tokens]
    if _WISHES.intersection(lower) or _VERDICTS.intersection(lower) or is_request(sentence):
        return 1.0
    return 0.5 if _STATEMENT.search(" ".join(lower)) else 0.0


def is_request(sentence: Sentence) -> bool:
    """As in "Fix the potholes"."""
    if not _REQUEST.match(sentence.kinds):
        return False
    verb = sentence.kinds.index("V")
    lemma = sentence.words[verb].lemma
    return lemma == sentence.tokens[verb].lower() and lemma not in _AUXILIARIES
