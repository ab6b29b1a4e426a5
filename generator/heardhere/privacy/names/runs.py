"""Finds the runs of words that might hold a name, with or without their capitals."""

from collections.abc import Iterator
from functools import lru_cache

from heardhere.privacy.names.grammar import BEFORE_VERBS
from heardhere.privacy.names.lexicon import cue, is_slip, look_up
from heardhere.privacy.names.line import Line
from heardhere.privacy.names.signs import person_sign, title_before

LONGEST = 8  # words in one run


def runs(line: Line) -> Iterator[tuple[int, int]]:
    """The first and last word of each."""
    worth = [n for n, plain in enumerate(map(_is_plain, line.typed)) if not plain]
    titled = [n + 1 for n in worth if line.key(n) in cue("honorifics", "titles")]
    last = -1
    for n in sorted({*worth, *titled, *line.restored} - {len(line)}):
        if n > last and is_spelt(line, n):
            last = _spelling_end(line, n)
            yield n, last
        elif n > last and _begins(line, n):
            last = n
            while last - n < LONGEST and (step := _continues(line, n, last)):
                last += step
            yield n, last


def is_spelt(line: Line, n: int) -> bool:
    return _spelling_end(line, n) - n >= 3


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
        if not line.capital(n):
            titled = line.key(n - 1) in cue("honorifics") and title_before(line, n)
            return titled and len(line.typed[n]) == 1  # "mr b"
        return line.is_initial(n) and (title_before(line, n) or bool(_continues(line, n, n)))
    if word.key in cue("grammar"):
        return False
    if line.gap(n)[-1:].isdigit() and not line.capital(n):
        return False  # "5th", "10am"
    if line.capital(n):
        return True
    if not word.ordinary:
        adjective = line.word(n - 1).ordinary and line.before(n) not in cue("kin", "grammar")
        noun = word.listed and line.before(n - adjective) in ("a", "an", "the")
        noun |= word.listed and line.before(n) in cue("determiners")  # "a miller", "the mike"
        return not noun and word.key not in cue("honorifics")
    if title_before(line, n):
        return True
    if word.first < 8:
        return False
    return _begins_full_name(line, n) or person_sign(line, n, n) in ("kin", "acts", "aside", "bare")


def _begins_full_name(line: Line, n: int) -> bool:
    """ "mark hendricks", but not "will Hendricks come" or "the bill johnson wrote"."""
    word, before = line.word(n), line.before(n)
    if not line.after(n) or word.key in ("will", "may", "hope") or before in cue("determiners"):
        return False
    if line.is_initial(n + 1):
        return line.shortened(n + 1) and is_surname_only(line, n + 2)
    if not is_surname_only(line, n + 1) or word.key in cue("kin", "titles", "months"):
        return False
    verb = before in BEFORE_VERBS or before in ("will", "would", "can", "could", "should")
    if line.capital(n + 1):
        return word.first >= 10 and word.key not in cue("abstract") and not verb
    return word.first >= 10 or (line.uncapitalised and (not verb or word.first >= word.lower))


def is_surname_only(line: Line, n: int) -> bool:
    """Whether the word is likelier a surname than anything else."""
    word = line.word(n)
    if word.ordinary or word.renowned:
        return False
    if word.unknown:
        plain = word.listed or word.key.endswith("s") or is_slip(word.key)
        return len(word.key) > 4 and not plain
    return word.last > max(6 if word.listed else 4, word.first, word.town - 2)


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
        return int(_is_hyphenated(line, last))
    if line.shortened(last):
        if (
            line.key(last - 1) + previous.key in ("ok", "am", "pm", "us", "dc", "tv")
            and last > first
        ):
            return 0
        if previous.key == "st" and last > first:
            return 0  # "Main St. Then"
        if previous.key in ("mt", "ft", "st"):
            return int(line.capital(n) and (word.first >= 8 or word.lower < 8))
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
        named = max(word.last, word.first) >= word.lower + 3
        named |= not line.capital(last) and not previous.ordinary and _ends_name(line, n)
        return int(previous.given and previous.first >= 8 and named)
    if word.first >= 6 or word.last >= 6:
        return int(not previous.ordinary or previous.first >= 8 or titled)
    given = previous.given or (previous.first >= 8 and is_surname_only(line, n))
    return int(given and not line.capital(last) and len(word.key) > 3)


def _ends_name(line: Line, n: int) -> bool:
    """An everyday word that is idle after a first name: "carol powers is", "john short said"."""
    word, after = line.word(n), line.after(n)
    if not word.listed and word.last >= max(7, word.lower):
        return True
    if word.last < max(8, word.lower - 1) or word.key in cue("verbs", "personal_verbs"):
        return False
    if line.before(n - 1) in cue("determiners"):
        return False
    return line.possessive(n) or after in cue("verbs", "personal_verbs") or after == "were"


def _is_hyphenated(line: Line, last: int) -> bool:
    """ "Ray-Smith" and "Soo-jin", but not "Ray-he said"."""
    n, pair = last + 1, (line.word(last), line.word(last + 1))
    if line.capital(n):
        return pair[1].key not in cue("grammar") or (
            len(pair[1].key) == 1 and line.gap(last) == "-"
        )
    if line.gap(n + 1) == "-" and line.capital(last) and line.capital(n + 1):
        return True
    named = line.capital(last) and all(w.last and w.lower < 10 and len(w.key) < 5 for w in pair)
    return named or (len(pair[1].key) <= 5 and not any(w.ordinary and w.listed for w in pair))
