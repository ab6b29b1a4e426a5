"""Reads the files of a built index."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

from heardhere.errors import HeardHereError
from heardhere.search.coding import SEEDS, from_script, hashed, mixed, unpack
from heardhere.search.ranking import GRADES
from heardhere.search.words import in_order, term_of

FORMAT = 1  # goes up when an index that an earlier release built can no longer be read
CURRENT = "current.js"  # in search/: names the folder of the index
REFERENCES_A_FILE = 1000


@dataclass(frozen=True)
class Entry:
    """What a hit shows: a passage, a sentence of a summary, or an interview's keywords."""

    interview: str
    title: str
    passage: str  # empty for keywords
    question: str
    text: str


class Index:
    """One of the two indexes, "passages" or "summaries". Entries are numbered from 0."""

    def __init__(self, read: Callable[[str], bytes], scope: str) -> None:
        file = cache(lambda name: from_script(read(f"{scope}/{name}.js")))
        self.file: Callable[[str], Any] = file
        self.scope, self._read = scope, read
        self.layout = self.file("layout")
        self._ends = list(accumulate(unpack(self.layout["sizes"])))
        self.interviews = len(self._ends)
        self.size = self._ends[-1]
        self._bounds = [
            in_order(term_of(word.rstrip("+")) + " " * word.endswith("+"))
            for word in self.layout["bounds"].split()
        ]
        self._words = cache(lambda n: {term_of(word): rest for word, *rest in file(f"words/{n}")})

    @property
    def passages(self) -> "Index":
        """Spelling goes by all that was said, wherever one searches."""
        return self if self.scope == "passages" else Index(self._read, "passages")

    def interview_of(self, number: int) -> int:
        return bisect_right(self._ends, number)

    def postings(self, term: str) -> dict[int, int]:
        """The code of each entry that has the term."""
        gaps, codes = self._words(bisect_right(self._bounds, in_order(term))).get(term, ("", ""))
        return dict(zip(accumulate(unpack(gaps)), unpack(codes), strict=True))

    def pair(self, first: str, second: str) -> list[tuple[int, int, int]]:
        """Wherever one term follows the other: the entry, the first one's place, the grade."""
        file, key = (mixed(hashed(first, seed), hashed(second, seed)) for seed in SEEDS)
        steps, sizes, gaps, places = map(unpack, self.file(f"pairs/{file % self.layout['pairs']}"))
        keys = list(accumulate(steps))
        if key not in keys:
            return []
        start = sum(sizes[: keys.index(key)])
        found = slice(start, start + sizes[keys.index(key)])
        both = zip(accumulate(gaps[found]), places[found], strict=True)
        return [(number, *divmod(place, GRADES)) for number, place in both]

    def vocabulary(self, kind: str, letters: str) -> list[list[str]]:
        """Words that may have this first letter ("starts") or last three ("ends"), rarest first."""
        file = self.file(f"{kind}/{hashed(letters) % self.layout[kind]}")
        return [band.split() for band in file["words"]]

    def knows(self, term: str) -> bool:
        """Whether it is a real word, even if nobody said it."""
        return bool(self.postings(term)) or term_key(term) in self.file(
            f"related/{hashed(term) % self.layout['related']}"
        )

    def entry(self, number: int) -> Entry:
        block, row = divmod(number, self.layout["block"])
        rows = self.file(f"text/{block}")[row::-1]
        # 0 stands for "as in the row above".
        return Entry(*(next(r[column] for r in rows if r[column] != 0) for column in range(5)))

    def reference(self, number: int) -> str:
        file, row = divmod(number, REFERENCES_A_FILE)
        return str(self.file(f"references/{file}")[row])


def term_key(term: str) -> str:
    """Stands for a word that may not be in any passage, and so must not be written out."""
    return "".join(chr(ord("#") + int(digit)) for digit in str(hashed(term, SEEDS[1])))


def open_index(site: Path, scope: str) -> Index:
    again = 'Run "heardhere build", then search again.'

    def read(path: Path) -> bytes:
        try:
            return path.read_bytes()
        except OSError:
            raise HeardHereError(
                f"There is no complete site to search in {site}. {again}"
            ) from None

    current = from_script(read(site / "search" / CURRENT))
    if current["format"] != FORMAT:
        raise HeardHereError(f"The site in {site} was built by another release. {again}")
    return Index(lambda name: read(site / "search" / current["folder"] / name), scope)
