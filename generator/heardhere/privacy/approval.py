"""Holds back interviews whose doubtful names nobody has seen.

reviewed.csv records what a person has had the chance to review, with no word of it in the clear:
an interview's id (which survives edits), a digest of its text (which survives renames), and a
digest of each doubtful word. A row with an id alone releases that interview.
"""

import hmac
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from heardhere.errors import Notice
from heardhere.privacy.model import CutTranscript
from heardhere.project.load import Project
from heardhere.project.sheets import read_sheet, sheet_path, write_sheet

SHEET = "reviewed"
COLUMNS = {name: (name,) for name in ("interview", "text", "words")}
_SHOWN = 12  # doubtful words in a message


class _Seen(NamedTuple):
    text: str = ""
    words: frozenset[str] = frozenset()


def is_holding_back(project: Project) -> bool:
    """Whether the first review is done, and the workflow has recorded what it covered."""
    return project.settings.privacy.reviewed and sheet_path(project, SHEET) is not None


def held_back(
    cuts: Sequence[CutTranscript], doubts: Mapping[str, tuple[str, ...]], project: Project
) -> dict[str, Notice]:
    """The reason for each interview that must wait, by id. Records the others as seen."""
    privacy = project.settings.privacy
    first = not is_holding_back(project)  # the first review is to cover everything
    record = {} if first else _read(project)
    texts, held = {seen.text for seen in record.values()}, {}
    for cut in cuts:
        text = _digest("\n".join(turn.text for turn in cut.source.turns), privacy.key, 8)
        words = {word: _digest(word.casefold(), privacy.key, 4) for word in doubts.get(cut.id, ())}
        seen = record.get(cut.id)
        covered = first or text in texts or seen == _Seen()
        known = seen.words if seen else frozenset()
        if unseen := [word for word, digest in words.items() if not (covered or digest in known)]:
            held[cut.id] = Notice(cut.source.path, _reason(cut.id, unseen), left_out=True)
        else:
            record[cut.id] = _Seen(text, known.union(words.values()))
    # A row outlives its file: renaming one in the browser can mean deleting it first.
    _write(record, project)
    return held


@contextmanager
def releasing(typed: str, project: Project, notify: Callable[[Notice], None]) -> Iterator[None]:
    """Lets the interviews with these ids through the build that runs inside the block."""
    names = re.findall(r"[^\s,;\"“”]+", typed.lower())
    if not (names and is_holding_back(project)):
        yield
        return
    _write(_read(project) | dict.fromkeys(names, _Seen()), project)
    try:
        yield
    finally:  # what the build did not take up must not release something later
        record = _read(project)
        _write({name: seen for name, seen in record.items() if seen.text}, project)
    for name in names:
        if not record.get(name, _Seen()).text:
            notify(Notice(name, "No interview has this id, so it was not released."))


def _reason(interview: str, words: Sequence[str]) -> str:
    shown = ", ".join(words[:_SHOWN]) + (" and more" if words[_SHOWN:] else "")
    return (
        f"It is held back, because nobody has checked whether these are people's names: {shown}. "
        "Read them in the review, and add the names to [privacy] hide. Then add the rest to "
        f'[privacy] keep, or choose "Run workflow" and release {interview}'
    )


def _digest(text: str, key: str, size: int) -> str:
    """The letter keeps a spreadsheet from reading it as a number."""
    return "x" + hmac.digest(key.encode(), text.encode(errors="replace"), "sha256")[:size].hex()


def _read(project: Project) -> dict[str, _Seen]:
    return {
        row["interview"].lower(): _Seen(row["text"], frozenset(row["words"].split()))
        for row in read_sheet(project, SHEET, COLUMNS, required="interview")
    }


def _write(record: Mapping[str, _Seen], project: Project) -> None:
    rows = [
        {"interview": name, "text": seen.text, "words": " ".join(sorted(seen.words))}
        for name, seen in sorted(record.items())
    ]
    write_sheet(project, SHEET, list(COLUMNS), rows)
