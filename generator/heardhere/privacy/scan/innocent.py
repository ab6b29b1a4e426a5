"""Sets aside the hits that a published interview, the settings or our own wording explain."""

import calendar
from collections import Counter, defaultdict
from collections.abc import Iterator

from ahocorasick_rs import BytesAhoCorasick

from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.names.secrets import Secrets
from heardhere.privacy.scan.hits import Hit
from heardhere.privacy.scan.needles import Secret, matcher_for, runs_of
from heardhere.privacy.scan.plain import plain
from heardhere.resources import PACKAGE, TEMPLATES, VENDOR

_WRITERS = ("publish", "search", "collection", "analysis/meaning", "text")  # their words are ours


def leaks_among(
    found: dict[bytes, Hit], sought: dict[bytes, Secret], secrets: Secrets
) -> list[tuple[Secret, str]]:
    """What is left when the hits with an innocent source are set aside."""
    needles = [n for n in sorted(found) if not (sought[n].kind == "name" and found[n].quiet)]
    if not needles:
        return []
    # A word list or a keyword may hold a published word without its ending: "chao" for "chaos".
    cut_short = [sought[n].kind == "word" and found[n].quiet for n in needles]
    matcher = matcher_for(
        [n.rstrip() if cut else n for n, cut in zip(needles, cut_short, strict=True)]
    )
    whole = matcher_for(needles)
    ours = _within(whole, plain("\n".join([secrets.title, *_our_wording()])))
    ours |= {
        n for n in _within(whole, plain(secrets.settings)) if sought[needles[n]].kind != "name"
    }
    speakers = defaultdict(list)
    if len(ours) < len(needles):
        for path, interview in secrets.published:
            for number in _within(matcher, plain("\n".join(_shown(interview)))):
                speakers[needles[number]].append(path)
    leaks = [
        (sought[needle], found[needle].path)
        for number, needle in enumerate(needles)
        if number not in ours and needle not in speakers
    ]
    return leaks + _copies(speakers, secrets)


def _copies(speakers: dict[bytes, list[str]], secrets: Secrets) -> list[tuple[Secret, str]]:
    """A withheld interview of which one published interview, and no other, repeats the most."""
    copies = []
    for source, answers in secrets.unpublished:
        runs = {run for text in answers for run in runs_of(text)}
        sharers = Counter(speakers[run][0] for run in runs if len(speakers.get(run, ())) == 1)
        for path, shared in sharers.items():
            if shared >= max(20, 0.6 * len(runs)) and path != source:
                copies.append((Secret("withheld", "", source), path))
    return copies


def _shown(interview: RedactedTranscript) -> Iterator[str]:
    """With the ids, since a random one can spell a name."""
    yield from (interview.id, *(entity.name for entity in interview.entities))
    for exchange in interview.exchanges:
        yield exchange.prompt
        yield from (passage.text for passage in exchange.passages)
    yield from (passage.id for passage in interview.passages)


def _our_wording() -> Iterator[str]:
    yield from calendar.month_name
    yield from calendar.month_abbr
    for folder in (TEMPLATES, VENDOR / "bundles", *(PACKAGE / name for name in _WRITERS)):
        for path in folder.rglob("*"):
            if path.suffix in (".py", ".html", ".md", ".js", ".css", ".toml", ".svg", ".txt"):
                yield path.read_text(encoding="utf-8", errors="replace")


def _within(matcher: BytesAhoCorasick, words: bytes) -> set[int]:
    return {hit[0] for hit in matcher.find_matches_as_indexes(words, overlapping=True)}
