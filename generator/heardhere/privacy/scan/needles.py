"""Turns secrets into the runs of plain words that are sought."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ahocorasick_rs import BytesAhoCorasick, Implementation

from heardhere.privacy.names.secrets import Secrets
from heardhere.privacy.scan.plain import plain
from heardhere.text.marks import PLACEHOLDER

RUN = 8  # words of withheld text that count as a quotation of it
SHORTEST_RUN = 5  # fewer, such as "I don't know", could be anybody's


Kind = Literal["word", "name", "contact", "withheld"]


class Secret(NamedTuple):
    kind: Kind
    shown: str
    source: str


def needles_of(secrets: Secrets) -> dict[bytes, Secret]:
    sought = {}
    answers = [(path, text) for path, texts in secrets.unpublished for text in texts]
    for path, text in (*secrets.withheld, *answers):
        for run in runs_of(text):
            sought[run] = Secret("withheld", run.decode().strip(), path)
    kinds: dict[Kind, dict[str, str]] = {
        "word": secrets.words,
        "name": secrets.full_names,
        "contact": secrets.contacts,
    }
    for kind, sources in kinds.items():
        for text, path in sources.items():
            needle = plain(text)
            if kind != "contact":
                sought[needle] = Secret(kind, text.title(), path)
            elif len(needle) > 9:  # four digits could be any count on any page
                sought[needle] = Secret(kind, text, path)
    return sought


def runs_of(text: str) -> Iterator[bytes]:
    """Stretches that tile the text, so that any quotation of twice their length holds one."""
    for part in PLACEHOLDER.split(text):
        words = plain(part).split()
        if len(words) >= SHORTEST_RUN:
            for start in (*range(0, len(words) - RUN, RUN), max(0, len(words) - RUN)):
                yield b" " + b" ".join(words[start : start + RUN]) + b" "


def matcher_for(needles: Sequence[bytes]) -> BytesAhoCorasick:
    few = sum(map(len, needles)) < 300_000  # a DFA is quicker, and takes 256 bytes a letter
    kind = Implementation.DFA if few else Implementation.ContiguousNFA
    return BytesAhoCorasick(needles, implementation=kind)
