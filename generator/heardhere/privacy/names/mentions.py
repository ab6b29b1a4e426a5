"""Finds every run of words that might be a name, and says what its own sentence shows."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from heardhere.privacy.names.context import lean
from heardhere.privacy.names.lexicon import cue, is_famous, is_listed_place, look_up
from heardhere.privacy.names.line import Line
from heardhere.privacy.names.signs import Sign, person_sign, place_sign, title_before

Case = Literal["capital", "opening", "lower", "upper"]  # "opening": any word would have a capital

LONGEST = 8  # words in one name


class Mention(NamedTuple):
    text: int  # which of the interview's texts
    spans: tuple[tuple[int, int], ...]  # of each word
    words: tuple[str, ...]  # their keys
    case: Case
    sign: Sign
    lean: float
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
    return [
        _mention(number, line, first, last, sign)
        for number, line in enumerate(map(Line, texts))
        for first, last, sign in names_in(line)
    ]


def names_in(line: Line) -> Iterator[tuple[int, int, Sign]]:
    """The first and last word of each possible name."""
    done = 0
    worth = [n for n, plain in enumerate(map(_is_plain, line.typed)) if not plain]
    titled = [n + 1 for n in worth if line.key(n) in cue("honorifics", "titles")]
    for n in sorted({*worth, *titled} - {len(line)}):
        if n >= done and _begins(line, n):
            last = _spelling_end(line, n)
            if last - n >= 3:
                yield n, last, "spelt"
                done = last + 1
                continue
            last = n
            while last - n < LONGEST and (step := _continues(line, n, last)):
                last += step
            yield from _parts(line, n, last)
            done = last + 1


def heads() -> Collection[str]:
    return cue("places", "organisations")


@lru_cache(maxsize=100_000)
def _is_plain(typed: str) -> bool:
    """Most words: those that begin no name, unless a title comes first."""
    word = look_up(typed)
    if len(word.key) == 1:
        return len(typed) > 1  # "I'm"
    if word.key in cue("grammar") or word.key.endswith("n't"):
        return True
    everyday = word.ordinary and word.first < 8 and word.key not in cue("honorifics", "titles")
    return everyday and typed.islower()


def _begins(line: Line, n: int) -> bool:
    word = line.word(n)
    if len(word.key) == 1:
        if _spelling_end(line, n) - n >= 3:
            return True
        return line.is_initial(n) and (title_before(line, n) or bool(_continues(line, n, n)))
    if word.key in cue("grammar"):
        return False
    if line.gap(n)[-1:].isdigit() and not line.capital(n):
        return False  # "5th", "10am"
    if line.capital(n):
        return True
    if not word.ordinary:
        noun = word.listed and line.before(n) in cue("determiners")  # "a miller", "the mike"
        return not noun and word.key not in cue("honorifics")
    if title_before(line, n):
        return True
    if word.first < 8:
        return False
    surname = line.word(n + 1)
    if line.after(n) and not surname.ordinary and surname.last > max(6, surname.first):
        # "mark hendricks", but not "will Hendricks come" or "the bill johnson wrote"
        plain = word.key in ("will", "may", "hope") or line.capital(n + 1) or surname.renowned
        if not plain and word.first >= 10 and line.before(n) not in cue("determiners"):
            return True
    return person_sign(line, n, n) in ("kin", "acts", "aside")


def _spelling_end(line: Line, n: int) -> int:
    """The last letter of "R-A-Y-E"."""
    while len(line.key(n)) == len(line.key(n + 1)) == 1 and line.gap(n + 1) in ("-", " ", ", "):
        n += 1
    return n


def _continues(line: Line, first: int, last: int) -> int:
    """How many further words belong to the run: none, one, or a particle and the next."""
    n = last + 1
    if n >= len(line):
        return 0
    gap, word, previous = line.gap(n), line.word(n), line.word(last)
    if gap == "-":
        syllable = (
            not (word.ordinary and word.listed or previous.ordinary and previous.listed)
            and len(word.key) <= 5
        )  # "Soo-jin"
        syllable |= line.gap(n + 1) == "-" and line.capital(last) and line.capital(n + 1)
        letter = line.capital(n) and len(word.key) == 1
        return int(syllable or (letter and line.gap(last) == "-") or (line.capital(n) and word.key not in cue("grammar")))
    if line.shortened(last):
        if previous.key == "st" and last > first:
            return 0  # "Main St. Then"
        sure = line.is_initial(last - 1) or title_before(line, last)
        fresh = word.ordinary and word.last < (5 if sure else 8) and not line.is_initial(n)
        fresh |= word.key in cue("grammar") and not line.is_initial(n)
        return int(line.capital(n) and not fresh)
    if not (gap.isspace() or (gap in ("' ", "’ ", " & ") and line.capital(n))):
        return 0
    if line.is_initial(n):
        return int(not line.possessive(last))
    if word.key in cue("particles") and line.after(n) and not line.capital(n):
        return 2 * (not line.word(n + 1).ordinary and line.capital(n + 1) == line.capital(last))
    if word.key in cue("grammar") or word.key.endswith("n't"):
        return 0
    if line.capital(n):
        return 1
    if line.possessive(last) or word.renowned or word.key in cue("lower_places", "shops"):
        return 0
    titled = title_before(line, last)
    if word.ordinary:  # "john brown"
        return int(previous.given and previous.first >= 8 and word.last >= word.lower + 3)
    if word.first >= 6 or word.last >= 6:
        return int(not previous.ordinary or previous.first >= 8 or titled)
    return int(previous.given and not line.capital(last) and len(word.key) > 3)


def _parts(line: Line, first: int, last: int) -> Iterator[tuple[int, int, Sign]]:
    """Takes a run apart: "Yesterday Mayor Ash", "Elm Street Ann's Ford"."""
    if first > last:
        return
    keys = [line.key(n) for n in range(first, last + 1)]
    titled = title_before(line, first)
    if titled and is_famous(f"{line.key(first - 1)} {' '.join(keys)}"):
        yield first, last, "famous"
    elif first < last and is_famous(" ".join(keys)):
        yield first, last, "famous"
    elif titled and line.key(first - 1) == "president" and keys[-1] in cue("presidents"):
        yield first, last, "famous"
    elif first < last and _is_stray(line, first, last):
        yield from _parts(line, first + 1, last)
    elif (end := _place_end(line, first, last)) is not None:
        yield first, end, "either" if _may_be_surname(line, first, end) else "place"
        yield from _parts(line, end + 1, last)
    elif (cut := _cut(line, first, last)) is not None:
        yield from _parts(line, first, cut - 1)
        yield from _parts(line, cut, last)
    elif first < last or _may_stand_alone(line, first):
        sign = person_sign(line, first, last)
        if sign not in ("title", "kin", "family"):
            sign = place_sign(line, first, last) or sign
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
    if word.first >= 8:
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
    ends = [n for n in range(first + 1, last + 1) if line.key(n) in heads() and line.capital(n)]
    if ends:
        rest = range(ends[-1] + 1, last + 1)
        plain = all(line.word(n).ordinary and line.word(n).first < 8 for n in rest)
        return last if plain else ends[-1]
    if first < last and line.key(first) in cue("prefixes") and line.capital(first):
        return last
    for n in range(first, last):  # "Tony's Tacos"
        sold = line.word(n + 1)
        if line.possessive(n) and sold.ordinary and sold.first < 8 and sold.key not in cue("kin"):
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
        or not (opening.ordinary and opening.listed or opening.renowned)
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
    if word.key in cue("kin") and not line.capital(n):
        return False
    if title_before(line, n) and word.key not in cue("honorifics"):
        return not (word.key in cue("titles") and title_before(line, n + 1))
    if len(word.key) == 1 or (word.key in cue("honorifics", "suffixes") and word.key != "junior"):
        return False
    if word.key in cue("titles") and (word.first < 9 or title_before(line, n + 1)):
        return False
    return word.nameable or (line.capital(n) and not line.opens(n) and word.key not in cue("kin"))


def _is_upper(typed: str) -> bool:
    return typed.isupper() or (len(typed) > 2 and typed.removesuffix("s").isupper())  # "EMTs"


def _mention(number: int, line: Line, first: int, last: int, sign: Sign) -> Mention:
    positions = range(first, last + 1)
    case: Case = "capital"
    if not any(map(line.capital, positions)):
        case = "lower"
    elif all(_is_upper(line.text[slice(*line.span(n))]) for n in positions):
        case = "upper"
    elif line.opens(first) and (first == last or line.word(first).ordinary):
        case = "opening"
    spans, words = tuple(map(line.span, positions)), tuple(map(line.key, positions))
    return Mention(number, spans, words, case, sign, round(lean(line, first, last), 1))
