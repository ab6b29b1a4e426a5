"""What one copy of an interview keeps out stays out of the copy that is published.

A volunteer marks or blacks out some words, saves that under a new name, and leaves the first file
where it was. The fuller one is then the one that is counted.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from heardhere.privacy.fingerprint import anchors_in
from heardhere.privacy.gaps.off_record import off_the_record
from heardhere.privacy.model import CutTranscript, Exchange, Passage
from heardhere.privacy.references import TELLING
from heardhere.text.marks import REMOVED
from heardhere.transcript.model import Transcript

CONTEXT = 3  # words either side of a blackout, by which it is found again

_WORD = re.compile(r"[^\W_]+")


def with_copies_marks(
    cuts: Sequence[CutTranscript], everyone: Iterable[Transcript]
) -> list[CutTranscript]:
    copies = defaultdict(list)
    for transcript in everyone:
        if transcript.status == "duplicate":
            copies[transcript.original_id].append(transcript)
    marked = []
    for cut in cuts:
        for copy in copies[cut.id]:
            cut = _blacked_out(_off_the_record(cut, copy), copy)
        marked.append(cut)
    return marked


def _off_the_record(cut: CutTranscript, copy: Transcript) -> CutTranscript:
    parts = off_the_record(copy.turns)
    if not any(part.taken for part in parts):
        return cut
    said = anchors_in(part.turn.text for part in parts)
    secrets = [(anchors_in(part.taken) - said, part.unended) for part in parts if part.taken]

    def found_in(text: str) -> list[bool]:
        """For each secret that the text holds, whether it was unended."""
        own = anchors_in([text])
        return [
            unended
            for secret, unended in secrets
            if secret and len(own & secret) >= min(TELLING, len(secret), max(len(own), 1))
        ]

    exchanges = (replace(e, prompt=REMOVED) if found_in(e.prompt) else e for e in cut.exchanges)
    found = {p.id: found_in(p.text) for e in cut.exchanges for p in e.passages}
    return replace(cut, exchanges=tuple(exchanges)).without(
        {name for name in found if found[name]},
        unended={name for name in found if any(found[name])},
    )


def _blacked_out(cut: CutTranscript, copy: Transcript) -> CutTranscript:
    blackouts = list(_blackouts(copy))
    if not blackouts:
        return cut

    def covered(text: str) -> str:
        own = anchors_in([text])
        for line, blackout in blackouts:
            if 2 * len(own & line) >= max(min(len(own), len(line)), 1):
                text = blackout.sub(rf"\g<before>{REMOVED}", text, count=1)
        return text

    def passage(old: Passage) -> Passage:
        return replace(old, text=covered(old.text))

    exchanges = (
        Exchange(covered(e.prompt), tuple(map(passage, e.passages))) for e in cut.exchanges
    )
    return replace(cut, exchanges=tuple(exchanges))


def _blackouts(copy: Transcript) -> Iterator[tuple[set[int], re.Pattern[str]]]:
    """For each, the anchors of its paragraph, and a pattern for what it covers."""
    lines = (line for turn in copy.turns if REMOVED in turn.text for line in turn.text.split("\n"))
    for line in lines:
        pieces = [_WORD.findall(piece) for piece in line.split(REMOVED)]
        anchors = anchors_in([line])
        for left, right in pairwise(pieces):
            before, after = left[-CONTEXT:], right[:CONTEXT]
            if len(before) + len(after) >= CONTEXT:
                opening = r"\b" + r"\W+".join(before) + r"\W+" if before else "^"
                ending = r"\W+" + r"\W+".join(after) + r"\b" if after else r"\W*$"
                between = rf"(?P<before>{opening})(?<!\[)\w.*?(?={ending})"
                yield anchors, re.compile(between, re.IGNORECASE)
