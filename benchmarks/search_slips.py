"""How often a word with one slip leads to the word meant.

    python benchmarks/search_slips.py SITE

Each slip drops, adds, changes or swaps one letter, in a word of five letters or more that the
site's passages hold. A slip that spells another word of theirs counts as a miss.
"""

import argparse
import random
from pathlib import Path
from string import ascii_lowercase

from heardhere.search.query import parse
from heardhere.search.reader import open_index
from heardhere.search.spelling import corrected

SLIPS = 200


def slip_in(word: str, chance: random.Random) -> str:
    at, letter = chance.randrange(len(word)), chance.choice(ascii_lowercase)
    before, rest = word[:at], word[at:]
    slip = before + chance.choice(
        [rest[1:], letter + rest, letter + rest[1:], rest[1::-1] + rest[2:]]
    )
    return slip_in(word, chance) if slip == word else slip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("site", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    index = open_index(given.site, "passages")
    bands = {
        word: band
        for number in range(index.layout["starts"])
        for band, words in enumerate(index.file(f"starts/{number}")["words"])
        for word in words.split()
        if len(word) >= 5 and word.isalpha()
    }
    for label, least in (("any word, even one said once", 0), ("a word said 8 times or more", 3)):
        chance = random.Random(given.seed)
        words = chance.choices(sorted(word for word in bands if bands[word] >= least), k=SLIPS)
        meant = [corrected(index, parse(slip_in(word, chance))).groups[0][0].key for word in words]
        right = sum(parse(w).groups[0][0].key == key for w, key in zip(words, meant, strict=True))
        print(f"{right} of {SLIPS} ({right / SLIPS:.1%}) for {label}")


if __name__ == "__main__":
    main()
