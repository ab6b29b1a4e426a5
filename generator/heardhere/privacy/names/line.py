"""A stretch of speech as a row of words, with what its capitals and punctuation say."""

import re
from functools import cached_property, lru_cache
from itertools import accumulate

from heardhere.privacy.names.capitals import missing_capitals
from heardhere.privacy.names.lexicon import WORD, Word, cue, look_up, without_clitic

_PIECES = re.compile(f"({WORD.pattern})")
_BREAK = re.compile(r"""[.?!:…"“*•]|--|[–—]|\s-|-\s|\s['‘]""")
_SHORTENED = frozenset({"st", "mt", "ft", "prof", "rev", "fr", "sgt", "lt", "capt", "col", "gov"})
_NOWHERE = Word("", ordinary=True)


@lru_cache(maxsize=100_000)
def _needs_capital(typed: str) -> bool:
    """Whether no careful typist would leave it as it is."""
    return typed in ("i", "im") or (typed.islower() and look_up(typed).proper)


class Line:
    """Positions count words. One past either end gives an empty word, not an error."""

    def __init__(self, text: str) -> None:
        pieces = _PIECES.split(text)
        self.text, self.typed, self._gaps = text, pieces[1::2], pieces[::2]
        self._ends = list(accumulate(map(len, pieces)))
        self._words = dict(enumerate(map(look_up, self.typed)))
        self.caseless = self._caseless()
        self.restored = set[int]()

    def restore_capitals(self) -> None:
        """Where the typist gave names no capitals, or gave them to every word, guesses them."""
        if not (self.caseless or self._is_careless()) or self.foreign:
            return
        self.restored = missing_capitals(self.typed, self._gaps)
        self.uncapitalised = True

    def __len__(self) -> int:
        return len(self.typed)

    def word(self, n: int) -> Word:
        return self._words.get(n, _NOWHERE)

    def key(self, n: int) -> str:
        return self._words.get(n, _NOWHERE).key

    def span(self, n: int) -> tuple[int, int]:
        """Without any "'s"."""
        start = self._ends[2 * n]
        return start, start + len(without_clitic(self.typed[n]))

    def gap(self, n: int) -> str:
        """What stands between this word and the one before."""
        return self._gaps[n] if 0 <= n < len(self._gaps) else ""

    def lead(self, n: int) -> str:
        """The few words before this one, as typed."""
        return self.text[max(0, self._ends[2 * n] - 30) : self._ends[2 * n]]

    def before(self, n: int) -> str:
        """The previous word, if only a space parts them."""
        return self.key(n - 1) if n > 0 and self.gap(n).isspace() else ""

    def after(self, n: int) -> str:
        """The next word, if only a space parts them."""
        return self.key(n + 1) if n + 1 < len(self.typed) and self.gap(n + 1).isspace() else ""

    def capital(self, n: int) -> bool:
        if n in self.restored:
            return True
        if self.caseless or not 0 <= n < len(self.typed):
            return False
        return self.typed[n][0].isupper() or self.typed[n][1:3].istitle()  # "d'Arcy", "mARY"

    def possessive(self, n: int) -> bool:
        word = self.typed[n].lower()
        return word.endswith(("'s", "’s")) or (word[-1] == "s" and self.gap(n + 1) in ("' ", "’ "))

    def is_initial(self, n: int) -> bool:
        """A letter that stands for a name, as in "Ann K." and "J. Ray"."""
        if not 0 <= n < len(self.typed) or not self.capital(n) or len(self.key(n)) != 1:
            return False
        if self.key(n) not in "ai":
            return True
        inside = self.capital(n - 1) or self.capital(n + 1)
        return inside and len(self.typed[n]) == 1 and self.gap(n + 1).startswith(".")

    def shortened(self, n: int) -> bool:
        """Whether the full stop after this word leaves the sentence open."""
        if self.gap(n + 1).strip() != ".":
            return False
        initial = self.is_initial(n) and self.gap(n) != "-"
        return initial or self.key(n) in _SHORTENED or self.key(n) in cue("honorifics")

    def opens(self, n: int) -> bool:
        """Whether any word would have a capital here."""
        word, gap = self.word(n), self.gap(n)
        if n in self.restored:
            return False
        if gap.endswith(("(", "[")) and word.ordinary and word.first < 8 and word.last < 9:
            return True  # "(Laughs)"
        return n == 0 or (bool(_BREAK.search(gap)) and not self.shortened(n - 1))

    def asks(self, n: int) -> bool:
        end = re.search(r"[.?!]", self.text[self._ends[2 * n + 1] :])
        return bool(end and end[0] == "?")

    @cached_property
    def foreign(self) -> bool:
        """Whether it is mostly in another language."""
        lower = [self.word(n) for n, typed in enumerate(self.typed) if typed.islower()]
        strange = sum(not word.listed and not word.ordinary and word.first < 8 for word in lower)
        english = sum(word.key in cue("grammar") and len(word.key) > 2 for word in lower)
        return strange >= max(2, len(lower) / 4) and english <= len(lower) / 12

    @cached_property
    def uncapitalised(self) -> bool:
        """Whether its typist shows no sign of giving names their capitals."""
        inner = (n for n in range(len(self)) if self.capital(n) and len(self.key(n)) > 1)
        return all(map(self.opens, inner))

    def _is_careless(self) -> bool:
        if self.text.islower():
            return True
        return any(map(_needs_capital, self.typed)) and self.uncapitalised

    def _caseless(self) -> bool:
        """ALL IN CAPITALS, or With A Capital For Each Word."""
        if len(self.typed) < 3 or sum(map(str.islower, self.typed)) > 0.15 * len(self.typed):
            return False
        inner = (word for n, word in enumerate(self.typed) if n and self.gap(n) == " ")
        return any(len(w) > 1 and w[0].isupper() and w.lower() in cue("grammar") for w in inner)
