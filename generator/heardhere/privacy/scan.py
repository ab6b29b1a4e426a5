"""Reads every staged file once more, and stops the build if anything private is in it.

Files and secrets are both reduced to lower-case words with one space between, so that markup,
escapes and punctuation hide nothing. All secrets are then sought in a single pass.
"""

import calendar
import codecs
import html
import io
import os
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote

import numpy as np
from ahocorasick_rs import BytesAhoCorasick, Implementation

from heardhere.errors import HeardHereError
from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.names.lexicon import fold
from heardhere.privacy.names.secrets import Secrets
from heardhere.resources import PACKAGE, TEMPLATES, VENDOR
from heardhere.text.marks import PLACEHOLDER
from heardhere.work.workers import Task, Workers

RUN = 8  # words of withheld text that count as a quotation of it
SHORTEST_RUN = 5  # fewer, such as "I don't know", could be anybody's
BATCH = 10_000_000  # bytes of site for one task
SECONDS_A_BYTE = 1.5e-8
MOST_REPORTED = 10

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".ico", ".woff", ".woff2")
_WRITERS = ("publish", "search", "collection", "analysis/meaning", "text")  # their words are ours
_ESCAPE = re.compile(r"\\u[0-9a-fA-F]{4}|\\[nrt]")
_ENTITY = re.compile(r"&#?\w{2,8};")
_PERCENT = re.compile(r"%[0-9A-F]{2}(?:%[0-9A-F]{2})*")  # a fixed first character is found fast
_ENCODED = re.compile(r";base64,[\w+/=]+")
_LETTERS = bytes(byte if bytes([byte]).isalnum() else 32 for byte in range(256))

Kind = Literal["word", "name", "contact", "withheld"]


class Secret(NamedTuple):
    kind: Kind
    shown: str
    source: str


class Hit(NamedTuple):
    quiet: bool  # it has no capitals there, so its words may have met by chance
    path: str


class Scan:
    """Workers read what has been written while the rest of the site is still being made."""

    def __init__(self, folder: Path, secrets: Secrets, workers: Workers) -> None:
        self._folder, self._secrets, self._workers = folder, secrets, workers
        self._sought = _sought(secrets)
        self._needles = sorted(self._sought)
        self._seen: set[str] = set()
        self._batch, self._size = list[str](), 0
        self._running: list[Iterator[dict[bytes, Hit]]] = []

    def add(self, path: str, size: int) -> None:
        """Takes a file that has been written. It may not change afterwards."""
        self._seen.add(path)
        self._batch.append(path)
        self._size += size
        if self._size > BATCH:
            self._start()

    def _start(self) -> None:
        if self._needles:
            task = Task((self._folder, self._batch, self._needles), self._size * SECONDS_A_BYTE)
            self._running.append(self._workers.start("Checking for leaks", _search, [task]))
        self._batch, self._size = [], 0

    def finish(self) -> None:
        """Raises HeardHereError, which says what was found and which setting resolves it."""
        for parent, _, names in os.walk(self._folder):
            within = Path(parent).relative_to(self._folder).as_posix()
            for name in names:
                if (path := f"{within}/{name}".removeprefix("./")) not in self._seen:
                    self.add(path, Path(parent, name).stat().st_size)
        self._start()
        found: dict[bytes, Hit] = {}
        for hits in chain.from_iterable(self._running):
            found |= {needle: min(hit, found.get(needle, hit)) for needle, hit in hits.items()}
        if leaks := found and _leaks(found, self._sought, self._secrets):
            faults = list(dict.fromkeys(_explain(secret, path) for secret, path in leaks))
            more = len(faults) - MOST_REPORTED
            lines = faults[:MOST_REPORTED] + [f"And {more} more."] * (more > 0)
            heading = "The new site was thrown away, because it held something private."
            raise HeardHereError("\n".join([heading, *lines]))


def plain(text: str) -> bytes:
    """As in b" ann s cafe ", for "Ann&#39;s café"."""
    return _words(_unescaped(text)).lower()


def _words(text: str) -> bytes:
    codes = np.frombuffer(f" {text} ".encode().translate(_LETTERS), np.uint8)
    wanted = np.concatenate(([True], (codes[1:] != 32) | (codes[:-1] != 32)))
    return bytes(codes[wanted])


def _unescaped(text: str) -> str:
    if "\\" in text:
        text = _ESCAPE.sub(lambda m: chr(int(m[0][2:], 16)) if m[0][1] == "u" else " ", text)
    if "&" in text:
        text = _ENTITY.sub(lambda m: html.unescape(m[0]), text.replace("&#39;", "'"))
    if "%" in text:
        text = _PERCENT.sub(lambda m: unquote(m[0]), text)
    if not text.isascii():
        text = text.replace("’", "'").encode("ascii", __name__).decode()
    return text


@lru_cache(maxsize=10_000)
def _ascii(characters: str) -> str:
    """Letters of other alphabets become their code points, so that their words stay apart."""
    folded = fold(characters)
    made = "".join(c if c.isascii() else f"u{ord(c):x}" if c.isalnum() else " " for c in folded)
    return made.capitalize() if characters[0].isupper() else made


def _as_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _ascii(error.object[error.start : error.end]), error.end


codecs.register_error(__name__, _as_ascii)  # the codec finds them far faster than a pattern


def _sought(secrets: Secrets) -> dict[bytes, Secret]:
    sought = {}
    answers = [(path, text) for path, texts in secrets.unpublished for text in texts]
    for path, text in (*secrets.withheld, *answers):
        for run in _runs(text):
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


def _runs(text: str) -> Iterator[bytes]:
    """Stretches that tile the text, so that any quotation of twice their length holds one."""
    for part in PLACEHOLDER.split(text):
        words = plain(part).split()
        if len(words) >= SHORTEST_RUN:
            for start in (*range(0, len(words) - RUN, RUN), max(0, len(words) - RUN)):
                yield b" " + b" ".join(words[start : start + RUN]) + b" "


def _matcher(needles: Sequence[bytes]) -> BytesAhoCorasick:
    return BytesAhoCorasick(needles, implementation=Implementation.ContiguousNFA)


def _within(matcher: BytesAhoCorasick, words: bytes) -> set[int]:
    return {hit[0] for hit in matcher.find_matches_as_indexes(words, overlapping=True)}


def _search(folder: Path, paths: Sequence[str], needles: Sequence[bytes]) -> dict[bytes, Hit]:
    """For each needle, the first file that holds it as a name, or else the first that holds it."""
    matcher, found = _matcher(needles), dict[bytes, Hit]()
    for path in paths:
        text = _unescaped(f"{path.title()} | {_text(folder / path)}")
        words = _words(text)
        places = matcher.find_matches_as_indexes(words.lower(), overlapping=True)
        capitalised = {
            n: start for n, start, end in places[::-1] if _has_capitals(words[start:end])
        }
        lower = text.lower() if capitalised else ""
        for number in {number for number, _, _ in places}:
            needle, start = needles[number], capitalised.get(number)
            if needle not in found or (found[needle].quiet and needle.count(b" ") <= SHORTEST_RUN):
                hit = Hit(start is None or not _stands_as_name(needle, text, lower, start), path)
                found[needle] = min(hit, found.get(needle, hit))
    return found


def _has_capitals(found: bytes) -> bool:
    """A quick look, before the slow one at what stands between the words."""
    words = found.split()
    return not words[0].islower() and not words[-1].islower()


def _stands_as_name(needle: bytes, text: str, lower: str, after: int) -> bool:
    """`after` is a place among the words, which the same place in the text cannot come before."""
    first, *rest = needle.decode().split()
    if len(rest) >= SHORTEST_RUN - 1:
        return False
    tail = "".join(rf"(?:\.? |[\s+_'-]){word}" for word in rest)
    for match in re.compile(rf"{first}{tail}(?![a-z0-9])").finditer(lower, after):
        start, end = match.span()
        opens = not (text[start].islower() or text[start - 1 : start].isalnum())
        if opens and not text[start:end].split()[-1].islower():
            return True
    return False


def _text(path: Path) -> str:
    data = b"" if path.suffix.lower() in _PICTURES else path.read_bytes()
    if data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [n for n in archive.namelist() if n.endswith((".xml", ".rels"))]
            # Word's own parts name typefaces and languages; a word can span several runs.
            ours = [
                n
                for n in parts
                if not re.search("theme|font|style|settings|numbering|app", n, re.I)
            ]
            data = b" ".join(map(archive.read, ours))
        data = re.sub(rb"</w:t></w:r><w:r>(?:<w:rPr>.*?</w:rPr>)?<w:t(?: [^>]*)?>", b"", data)
        data = re.sub(rb'<(?!Relationship )[^>]*>|Type="[^"]*"', b" ", data)
    text = data.decode(errors="replace")
    return _ENCODED.sub(" ", text) if ";base64," in text else text


def _leaks(
    found: dict[bytes, Hit], sought: dict[bytes, Secret], secrets: Secrets
) -> list[tuple[Secret, str]]:
    """What is left when the hits with an innocent source are set aside."""
    needles = [n for n in sorted(found) if not (sought[n].kind == "name" and found[n].quiet)]
    if not needles:
        return []
    # A word list or a keyword may hold a published word without its ending: "chao" for "chaos".
    cut_short = [sought[n].kind == "word" and found[n].quiet for n in needles]
    matcher = _matcher(
        [n.rstrip() if cut else n for n, cut in zip(needles, cut_short, strict=True)]
    )
    whole = _matcher(needles)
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
        runs = {run for text in answers for run in _runs(text)}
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


def _explain(secret: Secret, path: str) -> str:
    kind, shown, source = secret
    if kind == "withheld" and not shown:
        return (
            f'"{path}" says the same as "{source}", which is withheld. '
            f'Take it out too: heardhere withdraw "{path}"'
        )
    where = f"is in {path}."
    if kind == "withheld":
        return (
            f'Withheld text from "{source}" ("{shown}…") {where} Delete it from the value '
            "statements, or from your own templates."
        )
    if kind == "contact":
        return (
            f'The contact detail "{shown}", from "{source}", {where} Delete it from your own '
            f'templates or, if it is public, add "{shown}" to keep under [privacy].'
        )
    return (
        f'The name "{shown}", hidden in "{source}", {where} Delete it from the settings or your '
        f'own templates or, if it may be published, add "{shown}" to keep under [privacy].'
    )
