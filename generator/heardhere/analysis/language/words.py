"""Cuts a sentence into tokens, and says what each word usually is without running a model."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from heardhere.text.marks import NAME, PLACEHOLDER, UNSPOKEN
from heardhere.text.word_lists import word_set

LEXICON = Path(__file__).with_name("lexicon.tsv")  # made by training/lexicon.py
PERSON, HIDDEN, NOTE = "\ue000", "\ue001", "\ue002"  # tokens that stand for marks

# A token's kind is one letter, so that grammar can be matched as a regular expression:
# N noun, S plural noun, P proper name, A adjective, V verb, G participle, R adverb,
# D determiner, U pronoun, I preposition, C number, O other word, @ hidden name, . punctuation
_KIND_OF_TAG = {
    tag: kind
    for kind, tags in {
        "N": "NN",
        "S": "NNS",
        "P": "NNP NNPS",
        "A": "JJ JJR JJS",
        "V": "VB VBD VBP VBZ MD",
        "G": "VBG VBN",
        "R": "RB RBR RBS RP",
        "D": "DT PDT PRP$",
        "U": "PRP EX",
        "I": "IN",
        "C": "CD",
    }.items()
    for tag in tags.split()
}

# Initials, "do" + "n't", "'s", a number, a word with its hyphens, or any other sign
_TOKEN = re.compile(
    r"(?:[A-Za-z]\.){2,}|\w+(?=n't\b)|n't\b|'(?:s|re|ve|ll|d|m|em)\b|\d+(?:[,.:]\d+)+"
    r"|\w+(?:(?:[-&]|'(?!(?:s|re|ve|ll|d|m|t)\b))\w+)*|--+|\.\.+|\S",
    re.IGNORECASE,
)

_BRACKET = re.compile(r"[\[(<*]")


# Nouns, verbs and adjectives that carry no subject of their own
FILLER = word_set(
    """
    's 're 've 'll 'd 'm 'em n't be have do can could will would shall should may might must ought
    ca wo ai sha gonna wanna gotta gon kinda sorta dunno get go come say tell know think make take
    give put let see look want mean guess suppose seem use try keep happen talk ask call like need
    feel find remember recall believe start turn bring hear thing stuff lot bit kind sort type way
    people person folk guy somebody someone something anybody anyone anything everybody everyone
    everything nobody nothing none time year day week month minute hour today tomorrow yesterday
    one ones couple bunch part point fact course matter case reason example instance number rest
    end side deal sense question answer half whole other same own many much more most few less
    least several such little big good better best great nice fine bad real sure able certain
    different particular various actual only first last next second third right okay ok yeah yes
    yep nope no oh um uh hmm mm huh uh-huh mm-hmm um-hmm um-hum uh-uh mmhmm well gosh god lord
    honey sir ma'am mr mrs ms miss dr o'clock etc cetera ago while plenty top bottom back place
    enough else pretty thank thanks please
    """
)
_OWN_LEMMA = word_set("rights goods arts")  # plurals with a sense that the singular lacks
_COMPASS = word_set("north south east west downtown uptown")  # often adverbs, but always places


class Word(NamedTuple):
    kind: str
    lemma: str
    content: bool  # it says something about a subject
    known: bool  # it is an ordinary English word


class Usage(NamedTuple):
    """How a lemma behaves in ordinary speech."""

    rate: float  # for each word spoken
    topical: float


RARE = Usage(rate=1e-6, topical=0.3)


class Sentence:
    """A sentence's tokens. Each is of its usual kind, until `retag` gives the tagger's view."""

    __slots__ = ("content_kinds", "kinds", "lemmas", "text", "tokens", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokens(text)
        self.words = list(map(look_up, self.tokens))
        if text.isupper():
            self.words = [look_up(token.lower()) for token in self.tokens]
        elif self.words:
            self.words[0] = look_up(self.tokens[0], True)
        self.reread(self.words)

    def reread(self, words: list[Word]) -> None:
        self.words = words
        self.lemmas = [word.lemma for word in words if word.content]
        self._set_kinds([word.kind for word in words])

    def retag(self, tags: Sequence[str]) -> None:
        kinds = [
            usual if usual in "@." else kind_of_tag(tag)
            for usual, tag in zip(self.kinds, tags, strict=True)
        ]
        self._set_kinds(kinds)

    def _set_kinds(self, kinds: list[str]) -> None:
        self.kinds = "".join(kinds)
        # The same letters, with "-" for every token that is no term
        self.content_kinds = "".join(
            [kind if word.content else "-" for kind, word in zip(kinds, self.words, strict=True)]
        )


def tokens(sentence: str) -> list[str]:
    plain = sentence.replace("’", "'")
    return _TOKEN.findall(UNSPOKEN.sub(_stand_in, plain) if _BRACKET.search(plain) else plain)


def _stand_in(mark: re.Match[str]) -> str:
    if mark[0].startswith(NAME):
        return f" {PERSON} "
    return f" {HIDDEN if PLACEHOLDER.match(mark[0]) else NOTE} "


def kind_of_tag(tag: str) -> str:
    return _KIND_OF_TAG.get(tag, "O")


@lru_cache(maxsize=100_000)
def look_up(token: str, first: bool = False) -> Word:
    """The word as it is most often used. A capital marks a name, unless the word comes `first`."""
    lower = token.lower()
    entry = _lexicon()[0].get(lower)
    if "-" in lower[1:] and _lexicon()[0].get(lower.partition("-")[0], "O")[0] == "C":
        kind, lemma = "C", lower  # "twenty-five", "forty-minute"
    elif entry:
        kind, lemma = entry
        if kind in "NSAG" and token[0].isupper() and not first:
            kind = "P"
        elif lower in _COMPASS:
            kind = "P" if token[0].isupper() else "N"
    elif token == PERSON:
        kind, lemma = "@", token
    elif not token[0].isalnum():
        kind, lemma = ".", token
    elif token[0].isdigit():
        kind, lemma = "C", lower
    elif token[0].isupper():
        kind, lemma = "P", singular(lower)
    else:
        kind, lemma = _kind_by_ending(lower), singular(lower)
    if lower in _OWN_LEMMA:
        lemma = lower
    content = kind in "NSPAVG" and len(lemma) > 1 and not {lower, lemma} & FILLER
    return Word(kind, lemma, content, known=entry is not None)


def usage(lemma: str) -> Usage:
    return _lexicon()[1].get(lemma, RARE)


def content_lemmas(text: str) -> list[str]:
    """The terms of any text, such as a question, spelt as in Language.terms."""
    return [word.lemma for word in map(look_up, tokens(text)) if word.content]


def singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is", "ics")):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("ches", "shes", "xes", "sses")) else word[:-1]


def _kind_by_ending(word: str) -> str:
    if word.endswith("ly"):
        return "R"
    if word.endswith(("ed", "ing")):
        return "G"
    if word.endswith(("ous", "ful", "less", "able", "ish", "ive")):
        return "A"
    return "N" if singular(word) == word else "S"


@cache
def _lexicon() -> tuple[dict[str, tuple[str, str]], dict[str, Usage]]:
    forms, usages = {}, {}
    for lemma, per_million, topical, *spellings in _rows():
        usages[lemma] = Usage(float(per_million) / 1e6, float(topical))
        for spelling in spellings:
            forms[spelling[2:] or lemma] = (spelling[0], lemma)
    return forms, usages


def _rows() -> Iterator[list[str]]:
    lines = LEXICON.read_text(encoding="utf-8").splitlines()
    return (line.split("\t") for line in lines if not line.startswith("#"))
