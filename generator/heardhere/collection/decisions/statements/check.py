"""Gives the value statements that are marked ready, each quote checked against its passage."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.statements.parse import Block, parse_statement
from heardhere.collection.decisions.statements.quotes import Checker, DroppedError, Part
from heardhere.collection.model import Interview
from heardhere.errors import Notice
from heardhere.text.decode import decode

FOLDER = "statements"
SUFFIXES = (".md", ".markdown", ".txt")  # Notepad saves "parks.md" as "parks.md.txt"
LARGEST = 200_000  # bytes

_UNFINISHED = re.compile(r"(?i)\W*we value\W*")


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
    def opening(self) -> str:
        """The first paragraph of the author's own, in Markdown."""
        own = (part.block for part in self.parts if part.block.kind == "text" and part.block.text)
        return next((block.text for block in own), "")

    @property
    def wording(self) -> str:
        """The statement itself, for other pages to show. Empty while it is "We value …"."""
        return "" if _UNFINISHED.fullmatch(self.opening) else self.opening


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
    checker, taken = Checker(interviews, redact), set[str]()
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
        opening = next((block for block in draft.blocks if block.kind != "heading"), None)
        for block in draft.blocks:
            try:
                parts.append(checker.check(block, opening=block is opening))
            except DroppedError as why:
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
        if statement.opening and not statement.wording:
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
