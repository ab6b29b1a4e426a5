"""Whether a passage is praise, a concern, a wish or none of them, in the light of its question."""

import re

import numpy as np

from heardhere.analysis.meaning.linear import Features
from heardhere.analysis.meaning.reading import Reading
from heardhere.analysis.meaning.theme_fit import usual_fit
from heardhere.privacy.model import Stance
from heardhere.vectors.embeddings import Vectors

STANCES: tuple[Stance, ...] = ("praise", "concern", "wish", "none")

# Turns of phrase, as `words_of` spells them. Training decides what each kind is worth.
_CUES = {
    "wishing": r"wish|(?:i|we) (?:\w+ )?(?:hope|want)|hopefully|my (?:hope|dream)|please"
    r"|would (?:\w+ )?(?:like|love)|(?:like|love|want) to see",
    "approving an idea": r"would (?:\w+ )?(?:be (?:\w+ )?(?:nice|great|good|cool|awesome|wonderful"
    r"|amazing|helpful|huge|better|fun|neat|fantastic|beneficial)|help|make|bring|benefit)",
    "urging": r"should|ought to|(?:we|they|it|town|city|there|people|somebody|someone) "
    r"(?:\w+ ){0,2}needs?|needs? (?:to be|more|a|an|some|better)|could (?:\w+ )?use"
    r"|we (?:have )?got to",
    "supposing": r"if (?:we|they|there|somebody|someone|the \w+|people) (?:\w+ )?(?:could|would|had"
    r"|was|were)|(?:we|they) could|maybe|some (?:kind|sort|type) of|something (?:like|for)",
    "bidding": r"[.!;:] (?:and |then |just |so |maybe )*(?:bring|build|fix|make|put|open|add|get"
    r"|give|keep|stop|hire|clean|tear|turn|start|create|have|let|lower|pave|help|invest|reopen)",
    "more": r"more|better|less|fewer|bring back",
    "would": r"would|could",
    "loving": r"(?:i|we) (?:really |just |do |also |absolutely )*(?:love|loved|like|liked|enjoy"
    r"|enjoyed|appreciate|value)|favou?rite|proud|lucky|grateful|blessed|thankful|the best",
    "admiring": r"(?:is|are|was|were|been) (?:\w+ ){0,2}(?:great|nice|good|wonderful|amazing"
    r"|awesome|beautiful|friendly|fun|fantastic|safe|cool|special|helpful|welcoming)",
    "having": r"we (?:do |still |also )?have|you can|i can(?! not)"
    r"|there is (?:always|so much|a lot)|every(?:body|one)|each other|always",
    "lacking": r"there (?:is|are) (?:\w+ )?(?:no|not|nothing|nowhere)|not (?:\w+ )?(?:enough|much)"
    r"|lack\w*|no(?:body| one|where)|(?:we|they|people) do not|can not (?:afford|get|find)",
    "losing": r"used to|any ?more|no longer|gone|closed|shut|lost|losing|tore|downhill|shame"
    r"|declin\w+|empty|dying",
    "worrying": r"worr\w+|concern\w*|afraid|scar(?:y|ed|es)|problems?|issues?|sad|frustrat\w+"
    r"|too (?:many|much|high)|struggl\w+|unfortunately|hard|difficult|tough|hate|challenge\w*",
    "telling a life": r"born|grew up|moved|graduated|married|retired|worked|went to|came (?:here|to"
    r"|back)|years?|(?:19|20)\d\d|my (?:name|dad|father|mom|mother|husband|wife|brother|sister)",
    "the town": r"here|town|community|people|city|area|place",
    "passing": r"not (?:really )?(?:know|sure|remember|think of)|no idea"
    r"|that is (?:about )?(?:it|all)",
}
_PATTERNS = [re.compile(rf" (?:{cue})(?= )") for cue in _CUES.values()]


def stance_features(reading: Reading) -> Features:
    """The factors weigh the blocks against each other, and were found by cross-validation."""
    feelings = reading.mean(reading.feelings)
    kinds, brevity = reading.kinds, reading.brevity
    cues = np.array(
        [[len(pattern.findall(text)) for pattern in _PATTERNS] for text in reading.texts],
        np.float32,
    )
    topical = usual_fit(reading).max(axis=1, keepdims=True)
    return [
        reading.grams,
        0.4 * reading.vectors,
        0.5 * np.tanh(cues),
        0.5 * np.tanh(cues * 10 / (reading.lengths + 10)),
        feelings,
        0.5 * reading.most(reading.feelings),
        0.3 * reading.mean(reading.said.feeling),
        kinds,
        1.5 * kinds * brevity,
        _crossed(kinds, np.hstack([feelings, topical])),
        np.hstack([brevity, 2 * topical]),
        *(0.7 * vectors for vectors in reading.deep_vectors),
    ]


def _crossed(left: Vectors, right: Vectors) -> Vectors:
    return (left[:, :, None] * right[:, None, :]).reshape(len(left), -1)
