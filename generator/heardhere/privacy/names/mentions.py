"""Takes runs of words apart into possible names, with what each one's own sentence shows."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from heardhere.privacy.names.context import lean
from heardhere.privacy.names.fame import is_household_name
from heardhere.privacy.names.lexicon import cue, is_listed_place, is_misspelt_head
from heardhere.privacy.names.line import Line
from heardhere.privacy.names.place_signs import place_sign
from heardhere.privacy.names.runs import is_spelt, is_surname_only, runs
from heardhere.privacy.names.signs import Sign, person_sign, title_before

Case = Literal["capital", "opening", "lower", "upper"]  # "opening": any word would have a capital


class Mention(NamedTuple):
    text: int  # which of the interview's texts
    spans: tuple[tuple[int, int], ...]  # of each word
    words: tuple[str, ...]  # their keys
    case: Case
    sign: Sign
    lean: float
    restored: bool  # its capitals are our guess
    label: str = ""  # spaCy's, where it was asked

    @property
    def key(self) -> str:
        return " ".join(self.words)

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]


def find_mentions(texts: Sequence[str]) -> list[Mention]:
    mentions = []
    for number, line in enumerate(map(Line, texts)):
        found = [_mention(number, line, *name) for name in names_in(line)]
        line.restore_capitals()
        if line.restored:
            guessed = [_mention(number, line, *name) for name in names_in(line)]
            found = _best_of(found, [mention for mention in guessed if mention.restored])
        mentions += found
    return mentions


def _best_of(plain: list[Mention], guessed: list[Mention]) -> list[Mention]:
    """A guess at the capitals may add to a name, but never cuts one or undoes a clear sign."""

    def meets(one: Mention, other: Mention) -> bool:
        return one.start < other.end and other.start < one.end

    def may_replace(guess: Mention, other: Mention) -> bool:
        clear = other.sign in ("title", "kin", "family", "lower place", "home")
        return not clear and guess.start <= other.start and other.end <= guess.end

    guessed = [g for g in guessed if all(may_replace(g, m) for m in plain if meets(g, m))]
    left = [m for m in plain if not any(meets(g, m) for g in guessed)]
    return sorted([*guessed, *left], key=lambda mention: mention.start)


def names_in(line: Line) -> Iterator[tuple[int, int, Sign]]:
    """The first and last word of each possible name."""
    for first, last in runs(line):
        if is_spelt(line, first):
            yield first, last, "spelt"
        else:
            yield from _parts(line, first, last)


def heads() -> Collection[str]:
    return cue("places", "organisations")


def _parts(line: Line, first: int, last: int) -> Iterator[tuple[int, int, Sign]]:
    """Takes a run apart: "Yesterday Mayor Ash", "Elm Street Ann's Ford"."""
    if first > last:
        return
    if is_household_name(line, first, last):
        yield first, last, "famous"
    elif first < last and _is_stray(line, first, last):
        yield from _parts(line, first + 1, last)
    elif (end := _place_end(line, first, last)) is not None:
        surname = _may_be_surname(line, first, end)
        introduced = surname and person_sign(line, first, end) == "kin"
        yield first, end, "kin" if introduced else "either" if surname else "place"
        yield from _parts(line, end + 1, last)
    elif (cut := _cut(line, first, last)) is not None:
        yield from _parts(line, first, cut - 1)
        yield from _parts(line, cut, last)
    elif first < last or _may_stand_alone(line, first):
        sign = person_sign(line, first, last)
        if sign == "family" and line.word(last).renowned:
            sign = ""
        if sign not in ("title", "kin", "family", "speaks"):
            sign = place_sign(line, first, last) or sign
        if not sign and (line.opens(first) or not line.capital(first)) and line.foreign:
            sign = "foreign"
        if sign or first < last or not (line.word(first).ordinary and line.opens(first)):
            yield first, last, sign


def _is_stray(line: Line, first: int, last: int) -> bool:
    """An everyday word that has its capital only because it opens the sentence."""
    word, following = line.word(first), line.word(first + 1)
    if not (word.ordinary and line.opens(first) and line.capital(first)) or line.is_initial(first):
        return False
    if word.key.endswith("ing") and word.lower >= 7 and word.key not in ("spring", "king"):
        return True
    if following.key in heads() or word.key in cue("prefixes") or line.gap(first + 1) == "-":
        return False
    if word.key in ("will", "may", "hope"):
        return following.given or following.renowned or line.asks(first)
    if word.key in cue("nicknames"):
        return False
    if word.first >= 8 or (word.first >= 5 and is_surname_only(line, first + 1)):
        return False
    phrase = " ".join(line.key(n) for n in range(first, last + 1))
    verb = word.key in cue("before_people", "verbs") or word.lower >= 10 or following.first >= 8
    return not is_listed_place(phrase) and (verb or word.key.endswith(("ly", "ing", "ed")))


def _place_end(line: Line, first: int, last: int) -> int | None:
    """Where the name of a place or business ends, if the run begins with one."""
    if first == last:
        return None
    titles = [n for n in range(first + 1, last + 1) if title_before(line, n)]
    if title_before(line, first) or titles[:1] == [first + 1]:
        named_after = line.key(last) in heads() and line.word(last).last < 8 and last not in titles
        owned = any(line.possessive(n) for n in range(first, last))
        mere = owned and line.key(last) not in cue("shops")
        return last if named_after and not mere else None
    last = titles[0] - 2 if titles else last
    ends = [
        n
        for n in range(first + 1, last + 1)
        if line.capital(n) and (line.key(n) in heads() or is_misspelt_head(line.word(n)))
    ]
    if ends:
        rest = range(ends[-1] + 1, last + 1)
        plain = all(line.word(n).ordinary and line.word(n).first < 8 for n in rest)
        return last if plain else ends[-1]
    if first < last and line.key(first) in cue("prefixes") and line.capital(first):
        kin = line.key(first) == "st" and line.after(last) in cue("families") - {"farm", "place"}
        return None if kin else last  # "the St. Pierre boys"
    for n in range(first, last):  # "Tony's Tacos"
        sold = line.word(n + 1)
        goods = (sold.ordinary and sold.first < 8) or (sold.unknown and sold.key.endswith("s"))
        if line.possessive(n) and goods and sold.key not in cue("kin", "titles"):
            return last
    return None


def _may_be_surname(line: Line, first: int, last: int) -> bool:
    """ "Mary Hill" and "Ann K. Lane", but not "Cedar Hill" or "Ann's Place"."""
    head, opening = line.word(last), line.word(first)
    if any(line.possessive(n) for n in range(first, last)) or opening.key in cue("prefixes"):
        return False
    if head.last < 8 or any(line.key(n) in heads() for n in range(first + 1, last)):
        return False
    return (
        opening.first >= 8
        or opening.key in cue("nicknames")
        or not ((opening.ordinary and opening.listed) or opening.renowned)
        or len(opening.key) == 1
    )


def _cut(line: Line, first: int, last: int) -> int | None:
    """Where a second name begins: after a title or a possessive, or at a household word."""
    for n in range(first + 1, last + 1):
        previous = line.word(n - 1)
        if title_before(line, n) and not (n - 1 > first and line.word(n - 2).given and n == last):
            return n - 1 if n - 1 > first else n
        if line.possessive(n - 1) or line.gap(n) == " & ":
            return n
        if (
            previous.given
            and not previous.ordinary
            and line.word(n).renowned
            and not line.word(n).last
        ):
            return n
    return None


def _may_stand_alone(line: Line, n: int) -> bool:
    word = line.word(n)
    if word.ordinary and word.first < 8 and line.gap(n + 1).startswith(":"):
        return False  # "Probe:"
    inverted = line.after(n) in (*cue("determiners"), "you", "we", "they", "it", "there", "i")
    if word.key in ("will", "may") and inverted and line.asks(n) and not title_before(line, n):
        return line.before(n) in cue("before_people", "kin")  # "Will the mall reopen?"
    if word.key in cue("ages", "relatives") or (
        word.key in cue("kin", "titles") and not line.capital(n)
    ):
        return False
    if title_before(line, n) and word.key not in cue("honorifics"):
        return not (word.key in cue("titles") and title_before(line, n + 1))
    if len(word.key) == 1 or (word.key in cue("honorifics", "suffixes") and word.key != "junior"):
        return False
    if (
        word.ordinary
        and word.first < 8
        and (title_before(line, n + 1) or title_before(line, n + 2))
    ):
        return False  # "Old Man Ash"
    office = line.before(n) in cue("determiners") or line.after(n) == "of" or not line.capital(n)
    if word.key in cue("titles") and (word.first < 9 or office or title_before(line, n + 1)):
        return False
    return word.nameable or (line.capital(n) and not line.opens(n) and word.key not in cue("kin"))


def _is_upper(typed: str) -> bool:
    return typed.isupper() or (len(typed) > 2 and typed.removesuffix("s").isupper())  # "EMTs"


def _mention(number: int, line: Line, first: int, last: int, sign: Sign) -> Mention:
    positions = range(first, last + 1)
    restored = not line.restored.isdisjoint(positions)
    case: Case = "capital"
    if not any(map(line.capital, positions)):
        case = "lower"
    elif not restored and all(_is_upper(line.text[slice(*line.span(n))]) for n in positions):
        case = "upper"
    elif line.opens(first) and (first == last or line.word(first).ordinary):
        case = "opening"
    spans, words = tuple(map(line.span, positions)), tuple(map(line.key, positions))
    return Mention(number, spans, words, case, sign, round(lean(line, first, last), 1), restored)
