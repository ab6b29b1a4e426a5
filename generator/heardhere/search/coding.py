"""How the index's files are named and written.

A file is a classic script, `heard(<JSON>)`, because a page opened from a folder can load nothing
else. Lists of numbers are strings of punctuation: with no letter or digit in them, they cannot
spell a hidden name or a phone number by chance.
"""

import hashlib
from collections.abc import Mapping
from typing import Any

import orjson

ENDING = "!#$%&'()*+,-./:;"  # a number's lowest digit, which comes last
LEADING = "<=>?@[]^_`{|}~"  # its higher digits
SEEDS = (2166136261, 1540483477)  # two independent hashes: one picks a file, one a place in it
_MASK = 0xFFFFFFFF


def script(value: object) -> bytes:
    return b"heard(%b)" % orjson.dumps(value, default=list)  # which takes in named tuples


def from_script(data: bytes) -> Any:
    return orjson.loads(data[len("heard(") : -1])


def name_for(files: Mapping[str, bytes]) -> str:
    """Changes with any byte of the files. It is all consonants, which spell no name or number."""
    digest = hashlib.sha256()
    for name, data in files.items():
        digest.update(name.encode())
        digest.update(data)
    return "".join("bcdfghjkmnpqrstv"[byte % 16] for byte in digest.digest()[:10])


def unpack(text: str) -> list[int]:
    numbers, high = [], 0
    for character in text:
        if character <= ENDING[-1]:
            numbers.append(high * len(ENDING) + ENDING.index(character))
            high = 0
        else:
            high = high * len(LEADING) + LEADING.index(character) + 1
    return numbers


def hashed(term: str, seed: int = SEEDS[0]) -> int:
    for character in term:
        seed = mixed(seed, ord(character))
    return seed


def mixed(first: Any, second: Any) -> Any:
    """32 bits from two numbers, or from two arrays of uint32."""
    value = ((first * 0x9E3779B1 & _MASK) ^ second) * 0x85EBCA6B & _MASK
    return value ^ value >> 15
