"""The list of withdrawn interviews, which is matched against the corpus on every build."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from heardhere.errors import HeardHereError
from heardhere.privacy.fingerprint import interview_fingerprint
from heardhere.privacy.references import Texts
from heardhere.project.load import Project
from heardhere.project.sheets import Row, read_sheet, sheet_path
from heardhere.publish.formats.spreadsheet import to_csv
from heardhere.transcript.model import Transcript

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
    gone = with_copies(
        {name for row in rows for name in _meant(row, transcripts, texts)}, transcripts
    )
    problem = f"It was withdrawn. Only if that was a mistake, delete its row in {SHEET}.csv."
    return tuple(
        replace(t, status="withheld", duplicate_of=None, problem=problem) if t.id in gone else t
        for t in transcripts
    )


def record_withdrawal(transcripts: Sequence[Transcript], project: Project) -> None:
    """Adds a row for each that has none."""
    rows = [
        [row[column] for column in COLUMNS]
        for row in read_sheet(project, SHEET, COLUMNS, required="interview")
    ]
    for transcript in transcripts:
        answers = [turn.text for turn in transcript.turns if turn.role == "respondent"]
        # The letter keeps a spreadsheet from reading a row of digits as a number.
        fingerprint = "f" + interview_fingerprint(answers, ANCHORS)
        if not any(row[0] == transcript.id and row[3] == fingerprint for row in rows):
            rows.append([transcript.id, transcript.path, str(datetime.date.today()), fingerprint])
    path = sheet_path(project, SHEET) or project.root / f"{SHEET}.csv"
    if path.suffix.lower() != ".csv":
        raise HeardHereError(f"{path.name} cannot be added to. Save it as {SHEET}.csv instead.")
    draft = path.with_suffix(".new")
    draft.write_bytes(to_csv([[column.capitalize() for column in COLUMNS], *rows]))
    draft.replace(path)


def with_copies(names: set[str], transcripts: Sequence[Transcript]) -> set[str]:
    originals = {t.original_id or t.id for t in transcripts if t.id in names}
    return {t.id for t in transcripts if (t.original_id or t.id) in originals}


def _meant(row: Row, transcripts: Sequence[Transcript], texts: Texts) -> list[str]:
    try:
        found = texts.locate(row["interview"].lower(), row["fingerprint"][1:].lower(), copies=True)
    except ValueError:
        raise row.error(
            "the fingerprint has been changed. Put it back, or empty the cell"
        ) from None
    path = row["file"].removeprefix("'")
    return found + [t.id for t in transcripts if t.path == path and t.part is None]
