"""Gives the value statements that are marked ready, each quote checked against its passage."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.statements.matching import match_quote
from heardhere.collection.decisions.statements.parse import Block, parse_statement
from heardhere.collection.model import Interview, Quote
from heardhere.errors import Notice
from heardhere.privacy.model import Passage
from heardhere.privacy.references import Finder
from heardhere.text.decode import decode

FOLDER = "statements"
SUFFIXES = (".md", ".markdown", ".txt")  # Notepad saves "parks.md" as "parks.md.txt"
LARGEST = 200_000  # bytes
TELLING = 5  # words; a shorter quote with no source could be anybody's

_QUOTED = re.compile(r'["“„«](.+)["”“»]', re.DOTALL)
_ONLY_QUOTED = re.compile(rf"[\s*_]*{_QUOTED.pattern}[\s*_.]*(?:[—–-].*)?", re.DOTALL)
_ATTRIBUTION = re.compile(r"\n\s*(?:[—–]|--?).*|\[[^\[\]]*\]\([^()]*\)")
_UNFINISHED = re.compile(r"(?i)\W*we value\W*")


@dataclass(frozen=True)
class Part:
    """A block that may be published."""

    block: Block  # its text is redacted, and empty when the quote is all of it
    quote: Quote | None = None  # what it quotes; with no text when it only names a passage


@dataclass(frozen=True)
class Statement:
    id: str
    title: str
    theme: str | None
    parts: tuple[Part, ...]

    @property
    def path(self) -> str:
        return f"{FOLDER}/{self.id}/index.html"

    @property
    def wording(self) -> str:
        """The statement itself, in Markdown: the first paragraph of the author's own."""
        own = (part.block for part in self.parts if part.block.kind == "text" and part.block.text)
        return next((block.text for block in own), "")


class _DroppedError(Exception):
    """Says why a block cannot be published."""


def statement_files(root: Path) -> list[Path]:
    folders = (path for path in root.iterdir() if path.name.lower() == FOLDER and path.is_dir())
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    clutter = re.compile(r"(?i)[.~]|(?:readme\b|thumbs\.db|desktop\.ini)")
    return sorted(path for path in files if not clutter.match(path.name))


def theme_named(name: str, themes: Sequence[Theme]) -> Theme | None:
    """By its id or its name, however that is capitalised or spaced."""
    return next((t for t in themes if _slug(name) in (t.id, _slug(t.name))), None)


def theme_of_file(path: Path, themes: Sequence[Theme]) -> Theme | None:
    return theme_named(path.name.partition(".")[0], themes)


def ready_statements(
    root: Path,
    interviews: Sequence[Interview],
    themes: Sequence[Theme],
    redact: Callable[[str], str],
) -> Iterator[Statement | Notice]:
    checker, taken = _Checker(interviews, redact), set[str]()
    for path in statement_files(root) if root.is_dir() else ():
        name = path.relative_to(root).as_posix()
        if path.suffix.lower() not in SUFFIXES or path.stat().st_size > LARGEST:
            fix = f"Save it as plain text of under {LARGEST // 1000} kB, with a name ending in .md."
            yield Notice(name, f"It was not read as a value statement. {fix}")
            continue
        draft = parse_statement(decode(path.read_bytes()))
        if draft.ready is None:
            yield Notice(name, 'It is not published until it has a line that says "Status: ready".')
        if not draft.ready:
            continue
        parts = []
        for block in draft.blocks:
            try:
                parts.append(checker.check(block))
            except _DroppedError as why:
                what = "quote" if block.kind == "quote" else "text"
                yield Notice(name, f"The {what} at line {block.line} was dropped, because {why}")
        theme = theme_of_file(path, themes) or theme_named(draft.title, themes)
        title = redact(draft.title) or (theme.name if theme else "Value statement")
        # Never from the file's name, which nobody has checked for people's names.
        slug = base = theme.id if theme else _slug(title)[:60] or "statement"
        while slug in taken:
            slug = f"{base}-{len(taken) + len(slug) - len(base)}"
        taken.add(slug)
        statement = Statement(
            slug, title, theme.id if theme else None, _without_empty_headings(parts)
        )
        if _UNFINISHED.fullmatch(statement.wording):
            yield Notice(name, 'It is marked ready, but its sentence "We value …" is unfinished.')
        yield statement


def _slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.lower().replace("&", " and ")))


def _without_empty_headings(parts: Sequence[Part]) -> tuple[Part, ...]:
    kept: list[Part] = []
    for part in reversed(parts):
        following = kept[-1].block if kept else Block("heading", 0, "", "#")
        outranked = following.kind == "heading" and following.marker <= part.block.marker
        if not (part.block.kind == "heading" and outranked):
            kept.append(part)
    return tuple(reversed(kept))


class _Checker:
    def __init__(self, interviews: Sequence[Interview], redact: Callable[[str], str]) -> None:
        self._transcripts = {interview.id: interview.transcript for interview in interviews}
        self._finder = Finder(self._transcripts.values())
        self._redact = redact

    def check(self, block: Block) -> Part:
        text, wholly = block.text, bool(_ONLY_QUOTED.fullmatch(block.text))
        marked = _QUOTED.search(text)
        own_words = Part(replace(block, text=self._redact(text)))
        # A statement may itself be typed in quotation marks.
        ours = re.match(r"(?i)\W*we value\b", text) and block.reference is None
        if ours and block.kind == "quote":
            return Part(replace(own_words.block, kind="text"))
        is_quote = block.kind == "quote" or (wholly and block.kind != "heading" and not ours)
        if block.reference is None and not is_quote:
            return own_words
        places = self._places(block, marked[1] if marked else text)
        if not re.search(r"\w", text):  # a reference by itself quotes its whole passage
            interview, passage = places[0]
            quote = Quote(interview, passage.id, passage.text, passage.question)
            return Part(replace(block, text=""), quote)
        bare = marked[1] if wholly and marked else _ATTRIBUTION.sub("", text)
        for words in (text, bare) if is_quote else (text,):
            if found := self._quote(words, places):
                return Part(replace(block, text=""), found)
        if is_quote or (marked and not self._quote(marked[1], places)):
            raise _DroppedError(
                "its words are not, or are no longer, in the interview. Copy them again from the "
                'site, and mark any cut with "...". Words of your own take no ">" and no '
                "quotation marks."
            )
        return replace(own_words, quote=Quote(places[0][0], places[0][1].id, ""))

    def _places(self, block: Block, words: str) -> list[tuple[str, Passage]]:
        """The passages in which to look, likeliest first."""
        if block.reference:
            matches = self._finder.matches(block.reference)
            places = [(m.interview, p) for m in matches if m.passage for p in (m.passage, *m.reach)]
            if not places:
                raise _DroppedError(
                    "its passage was withdrawn, withheld or rewritten. Delete it from the file."
                )
            return places
        telling = sorted(re.findall(r"(?<![\[\w])[a-z]+\b", words), key=len)[-3:]
        if len(words.split()) >= TELLING:
            places = [
                (interview, passage)
                for interview, transcript in self._transcripts.items()
                for passage in transcript.passages
                if sum(word in passage.text for word in telling) >= len(telling) - 1
            ]
            if places and re.search(r"\w", block.text):
                return places
        raise _DroppedError(
            'no published passage could be found for it. Press "Copy reference" under the '
            "passage on the site, and paste that after it."
        )

    def _quote(self, text: str, places: Sequence[tuple[str, Passage]]) -> Quote | None:
        for interview, passage in places:
            if shown := match_quote(text, passage.text, self._redact):
                opens = passage.text.startswith(shown[:20])
                return Quote(interview, passage.id, shown, passage.question if opens else "")
        return None
