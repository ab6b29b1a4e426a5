"""What general English knows about a word, before any interview is read."""

import gzip
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from rapidfuzz.distance import OSA

DATA = Path(__file__).parent / "data"
NAMESAKES = 21  # the sum of two sizes at which about a hundred Americans share a full name

WORD = re.compile(r"[^\W\d_]+(?:[\u0300-\u036f]+[^\W\d_]*|['’][^\W\d_]+)*")  # with loose accents
_CLITIC = re.compile(r"(?:['’](?:s|ll|d|ve|re|m))+$", re.IGNORECASE)

_DRAWN_OUT = re.compile(r"(.)\1\1")

_CUES: dict[str, str] = tomllib.loads((DATA / "cues.toml").read_text(encoding="utf-8"))


@cache
def cue(*names: str) -> frozenset[str]:
    """The words of some lists in data/cues.toml."""
    return frozenset(word for name in names for word in _CUES[name].split())


class Word(NamedTuple):
    """Sizes are twice a count's logarithm: 6 is a thousand, 8 ten thousand, 12 a million."""

    key: str  # in lower case, without accents or "'s"
    first: int = 0  # people with this first name
    last: int = 0  # people with this surname
    town: int = 0  # people who live in places of this name
    capital: int = 0  # uses with a capital, in a thousand million words
    lower: int = 0  # and without
    ordinary: bool = False  # mostly an everyday word: "hope", but not "mike"
    listed: bool = False  # in the dictionary at all: "mike" too
    thing: bool = False  # an encyclopaedia has it, and not as a person
    acronym: bool = False

    @property
    def given(self) -> bool:
        """A first name more than a surname."""
        return self.first >= 6 and self.first >= self.last

    @property
    def nameable(self) -> bool:
        """Could be somebody's name, if the sentence says so."""
        return not self.ordinary or self.first >= 7 or self.last >= 7

    @property
    def proper(self) -> bool:
        """A well-known first name or town, and no word at all."""
        return not self.listed and not self.ordinary and max(self.first + 1, self.town) >= 10

    @property
    def unknown(self) -> bool:
        return not (self.ordinary or self.first or self.last or self.town or self.renowned)

    @property
    def renowned(self) -> bool:
        """Written about far more than its bearers explain: "Walmart", "Baptist", "Hitler"."""
        if self.key in cue("known"):
            return True
        if self.ordinary or self.first >= 7:
            return False
        if self.capital >= 6 and self.capital >= self.last - 1 and self.key in _famous_surnames():
            return True
        singular = look_up(re.sub("(?<=o)es$|s$", "", self.key))
        if singular.thing and max(self.last, singular.first, singular.last - 1) < 7:
            return True  # "Lutherans" too
        if self.thing and self.last < 7 and not self.first:
            return True
        return self.capital >= 6 and self.capital > max(self.first + 1, self.last)


def fold(text: str) -> str:
    text = text.lower().replace("’", "'")
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def without_clitic(word: str) -> str:
    """ "Ann" for "Ann's" and "Ann'll"."""
    return _CLITIC.sub("", word)


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(look_up(word).key for word in WORD.findall(text))


@lru_cache(maxsize=100_000)
def look_up(word: str) -> Word:
    key = fold(without_clitic(word))
    if (key.partition("'")[0] in cue("grammar") and key[:2] != "a'") or key.endswith("n't"):
        return Word(key, lower=12, ordinary=True, listed=True)
    facts = _words().get(key) or _words().get(key.replace("'", ""))
    if key.endswith("s") and (
        facts is None or (max(facts[:3]) < "8" and facts[0] < "5" and facts[4] < "6")
    ):
        owner = look_up(key[:-1])  # "Bobs truck"
        if (
            owner.given
            and owner.first >= 10
            and not (owner.ordinary or owner.town > 9 or key in cue("known"))
        ):
            return owner._replace(key=key, last=0, listed="d" in (facts or "")[5:])
    if facts is None:
        dropped_g = key.endswith("in") and len(key) > 4 and "w" in _words().get(key + "g", "")
        return Word(key, ordinary=dropped_g or bool(_DRAWN_OUT.search(key)))  # "fixin", "sooo"
    first, last, town, capital, lower = (int(digit, 16) for digit in facts[:5])
    ordinary, listed, thing, acronym = (flag in facts[5:] for flag in "wdta")
    return Word(key, first, last, town, capital, lower, ordinary, listed, thing, acronym)


@lru_cache(maxsize=10_000)
def is_slip(key: str) -> bool:
    """Whether it looks like an everyday word mistyped: "becuase", "runing"."""
    if len(key) > 5 and key.endswith(("ing", "ed", "ly", "tion", "ness", "ment", "ize", "ish")):
        return True
    cuts = [(key[:n], key[n:]) for n in range(len(key) + 1)]
    near = [a + b[1:] for a, b in cuts] + [a + b[1::-1] + b[2:] for a, b in cuts]
    near += [a + letter + b for a, b in cuts for letter in ascii_lowercase]
    if len(key) > 5:
        near += [a + letter + b[1:] for a, b in cuts for letter in ascii_lowercase]
    facts = filter(None, map(_words().get, near))
    return any("w" in fact and int(fact[4], 16) >= (6 if len(key) > 5 else 9) for fact in facts)


def is_misspelt_head(word: Word) -> bool:
    """The last word of "Ash Sreet" or "Ash Cemetary"."""
    if word.first or word.last or word.listed or len(word.key) < 5:
        return False
    return any(OSA.distance(word.key, head, score_cutoff=1) == 1 for head in cue("often_misspelt"))


def is_famous(key: str) -> bool:
    """Whether this is the full name of somebody, or something, known to the whole country."""
    words = key.split()
    short = " ".join(_no_initials(words)) if len(words) > 2 else key
    if key in _household() or short in _household():
        return True
    if len(words) > 2 and key in _famous():
        return True
    return short in _famous() and not _has_namesakes(short.split())


def _has_namesakes(words: list[str]) -> bool:
    """A "Robert Owen" is likelier a neighbour than the man in the encyclopaedia."""
    return len(words) == 2 and look_up(words[0]).first + look_up(words[1]).last >= NAMESAKES


def is_listed_place(key: str) -> bool:
    """For names of several words."""
    return key in _places()


def nicknames(key: str) -> list[str]:
    return _nicknames().get(key, "").split()


def all_words() -> Iterator[Word]:
    return map(look_up, _words())


@cache
def weights(name: str) -> dict[str, float]:
    """A fitted table in data/."""
    rows = (row.split("\t") for row in (DATA / name).read_text(encoding="utf-8").splitlines())
    return {feature: float(weight) for feature, weight in rows}


def _no_initials(words: list[str]) -> list[str]:
    return [word for word in words if len(word) > 1 and word not in cue("suffixes")]


def _lines(name: str) -> list[str]:
    return gzip.decompress((DATA / f"{name}.txt.gz").read_bytes()).decode().split("\n")


@cache
def _words() -> dict[str, str]:
    shared: dict[str, str] = {}  # most rows have the same facts as many others
    rows = (line.partition("\t") for line in _lines("words"))
    return {word: shared.setdefault(facts, facts) for word, _, facts in rows}


@cache
def _nicknames() -> dict[str, str]:
    return dict(line.split("\t") for line in _lines("nicknames"))


@cache
def _famous() -> frozenset[str]:
    return frozenset(_lines("famous"))


@cache
def _household() -> frozenset[str]:
    return frozenset(map(str.strip, _CUES["famous"].split(",")))


@cache
def _famous_surnames() -> frozenset[str]:
    return frozenset(_lines("famous-surnames"))


@cache
def _places() -> frozenset[str]:
    return frozenset(_lines("places"))
