"""The list of withdrawn interviews, which is matched against the corpus on every build."""

import datetime
import difflib
import re
import textwrap
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.privacy.fingerprint import interview_fingerprint
from heardhere.privacy.names.cast import around
from heardhere.privacy.references import Texts
from heardhere.project.load import Project
from heardhere.project.sheets import Row, read_sheet, write_sheet
from heardhere.transcript.model import Transcript
from heardhere.transcript.words import words_of

SHEET = "withdrawn"
COLUMNS = {
    "interview": ("interview", "id"),
    "file": ("file",),
    "withdrawn on": ("withdrawn on", "date"),
    "fingerprint": ("fingerprint",),
}
ANCHORS = 24


def apply_withdrawals(
    transcripts: Sequence[Transcript], project: Project
) -> tuple[Transcript, ...]:
    """Marks each withdrawn interview, and its copies, as withheld."""
    rows = read_sheet(project, SHEET, COLUMNS, required="interview")
    texts = Texts({t.id: [turn.text for turn in t.turns] for t in transcripts})
    keyed = bool(project.settings.privacy.key)
    gone = _with_copies(
        {name for row in rows for name in _meant(row, transcripts, texts, keyed=keyed)}, transcripts
    )
    problem = f"It was withdrawn. Only if that was a mistake, delete its row in {SHEET}.csv."
    return tuple(
        replace(t, status="withheld", duplicate_of=None, problem=problem) if t.id in gone else t
        for t in transcripts
    )


def record_withdrawal(transcripts: Sequence[Transcript], project: Project) -> None:
    """Adds a row for each that has none."""
    rows = [row.cells for row in read_sheet(project, SHEET, COLUMNS, required="interview")]
    recorded = {(row["interview"], row.get("fingerprint")) for row in rows}
    for transcript in transcripts:
        answers = [turn.text for turn in transcript.turns if turn.role == "respondent"]
        # The letter keeps a spreadsheet from reading a row of digits as a number.
        fingerprint = "f" + interview_fingerprint(answers, ANCHORS)
        if (transcript.id, fingerprint) not in recorded:
            cells = (transcript.id, transcript.path, str(datetime.date.today()), fingerprint)
            rows.append(dict(zip(COLUMNS, cells, strict=True)))
    write_sheet(project, SHEET, list(COLUMNS), rows)


def named_transcripts(
    name: str, transcripts: Sequence[Transcript], project: Project
) -> list[Transcript]:
    """What a person means by an id, a page's address or a file's name, with its copies."""
    typed = _plain(name.strip("\"' "))
    path = Path(name).resolve()
    if path.is_relative_to(project.corpus):
        typed = _plain(path.relative_to(project.corpus).as_posix())
    ways: list[Callable[[Transcript], bool]] = [
        lambda t: t.id in re.findall(r"(?:^|interviews/)([0-9a-z]+)(?=$|[/.])", typed),
        lambda t: typed == _plain(t.path),
        lambda t: f"/{typed}".endswith(_plain(f"/{project.corpus.name}/{t.path}")),
        lambda t: typed in (_plain(Path(t.path).name), _plain(Path(t.path).stem)),
    ]
    found = next(filter(None, (list(filter(way, transcripts)) for way in ways)), [])
    if not found:
        hint = _hint(name, transcripts)
        raise HeardHereError(f'Nothing was withdrawn: no interview is called "{name}". {hint}')
    if len({t.original_id or t.id for t in found}) > 1:
        choices = _choices(found)
        raise HeardHereError(
            f'Nothing was withdrawn: "{name}" could be several interviews. Give an id:{choices}'
        )
    names = _with_copies({t.id for t in found}, transcripts)
    return [t for t in transcripts if t.id in names]


def _hint(name: str, transcripts: Sequence[Transcript]) -> str:
    """A resident who rings up gives their own name, which the file may not have."""
    wanted = set(words_of(name))

    def names_them(transcript: Transcript) -> bool:
        text = around([transcript])
        return any(wanted <= set(words_of(line)) for line in (*text.labels, *text.lines))

    if wanted and (named := list(filter(names_them, transcripts))):
        return "These have that name in them. Give an id:" + _choices(named)
    nearest = difflib.get_close_matches(name, [t.path for t in transcripts], n=1)
    return f'Did you mean "{nearest[0]}"?' if nearest else "Give its id or its file's name."


def _choices(transcripts: Sequence[Transcript]) -> str:
    return "".join(f"\n  {t.id}  {_who(t)}" for t in transcripts)


def _who(transcript: Transcript) -> str:
    answer = next((turn.text for turn in transcript.turns if turn.role == "respondent"), "")
    named = transcript.names if transcript.part else ()
    return ", ".join([f'"{transcript.name}"', *named, f'"{textwrap.shorten(answer, 50)}"'])


def _plain(path: str) -> str:
    return unicodedata.normalize("NFC", path).replace("\\", "/").casefold().strip()


def _with_copies(names: set[str], transcripts: Sequence[Transcript]) -> set[str]:
    originals = {t.original_id or t.id for t in transcripts if t.id in names}
    return {t.id for t in transcripts if (t.original_id or t.id) in originals}


def _meant(row: Row, transcripts: Sequence[Transcript], texts: Texts, *, keyed: bool) -> list[str]:
    """Without a key, an id can pass to another very short interview, so it proves nothing."""
    fingerprint = row["fingerprint"][1:].lower()
    try:
        found = texts.locate(row["interview"].lower(), fingerprint, copies=True, or_named=keyed)
        found += texts.extracts(fingerprint)
    except ValueError:
        raise row.error(
            "the fingerprint has been changed. Put it back, or empty the cell"
        ) from None
    path = row["file"].removeprefix("'")
    return found + [t.id for t in transcripts if t.path == path and t.part is None]
