"""The details sheet: what the coordinator knows about each file."""

import re
from dataclasses import dataclass
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.publish.formats.spreadsheet import to_csv
from heardhere.read.folder import corpus_files, details_sheets, name_within
from heardhere.read.sheets.dates import day_of
from heardhere.read.sheets.header import Table, plain
from heardhere.read.table import read_table

# For each column that means something to us, the headers that people give it, surest first.
_HEADERS = {
    "file": (
        r"(name of (the )?)?((transcript|interview|word|source) )?"
        r"(file|document|doc)s? ?(name|path)?s?",
        r"path|transcripts?( name)?",
    ),
    "date": (
        r"((interview|recording) )?date"
        r"|date (of (the )?(interview|recording)|interviewed|recorded)",
        r"(interviewed|recorded) on|when|day",
    ),
    "consent": (
        r"consent(ed)?|release|permission",
        r"(?!.*\b(date|notes?|by|contact|photos?)\b).*\b(consent(ed)?|released?|permission)\b.*",
        r"(ok(ay)?|agreed?|agrees) to (publish|use|share|quote)"
        r"|(can|may) (we )?(publish|use|quote)",
    ),
    "interviewer": (
        r"interviewers?( s)?( names?| initials| label)?|name of (the )?interviewer",
        r"(interviewed|conducted|asked) by|who (is )?(the )?interview(er|ed)( is)?|facilitator",
    ),
    "status": (r"((file|interview) )?status",),
}
_WANTED = (*_HEADERS, "file name", "filename", "document", "transcript", "release", "permission")
_FILE_NAME = re.compile(r".+\.(docx?|txt|md|pdf|rtf|odt|vtt|srt|html?|csv|xlsx)", re.IGNORECASE)


@dataclass(frozen=True)
class DetailsRow:
    line: int
    file: str
    date: str = ""
    consent: str = ""
    interviewer: str = ""
    status: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # every other column, blank or not


def _find_columns(table: Table, sheet: str) -> dict[str, int]:
    # "Date (yyyy-mm-dd)" is a date.
    headers = [plain(re.sub(r"\(.*\)", "", column)) for column in table.columns]
    found: dict[str, int] = {}
    for key, patterns in _HEADERS.items():
        for pattern in patterns:
            fitting = [n for n, header in enumerate(headers) if re.fullmatch(pattern, header)]
            if len({tuple(row[n] for row in table.rows) for n in fitting}) > 1:
                names = " and ".join(f'"{table.columns[n]}"' for n in fitting)
                raise HeardHereError(
                    f'"{sheet}" has more than one {key} column: {names}. Rename or delete one.'
                )
            if fitting:
                found[key] = fitting[0]
                break
    if "file" not in found and not any(map(_FILE_NAME.fullmatch, table.columns)):
        for n in reversed(range(len(headers))):
            if 2 * sum(bool(_FILE_NAME.fullmatch(row[n])) for row in table.rows) > len(table.rows):
                found["file"] = n
    if "file" not in found:
        raise HeardHereError(
            f'"{sheet}" has no column of file names. Give it a first row of headers, and write '
            '"File" above the names of the transcripts.'
        )
    return found


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running "-draft.docx" as a formula."""
    return re.sub(r"^'(?=[-=+@＝＋－＠])", "", cell)


def read_details(project: Project) -> tuple[DetailsRow, ...]:
    """A sheet that cannot be understood stops the run, because it may withhold consent."""
    sheets = details_sheets(project)
    if not sheets:
        return ()
    if len(sheets) > 1:
        raise HeardHereError(
            f'There are two details sheets, "{sheets[0].name}" and "{sheets[1].name}". '
            f"Keep the newer one, and move the other out of {project.corpus}."
        )
    table = read_table(sheets[0], _WANTED)
    if not table.columns:
        return ()
    known = _find_columns(table, sheets[0].name)
    others = [(n, name) for n, name in enumerate(table.columns) if name and n not in known.values()]
    return tuple(
        DetailsRow(
            line=line,
            columns=tuple((name, row[n]) for n, name in others),
            **{key: (day_of if key == "date" else _unguarded)(row[n]) for key, n in known.items()},
        )
        for line, row in zip(table.lines, table.rows, strict=True)
    )


def start_details(project: Project) -> Path | None:
    """Writes a sheet with a row for each file. None when there is one already, or no file."""
    if not project.corpus.is_dir() or details_sheets(project):
        return None
    names = [name_within(project, path) for path in corpus_files(project)]
    if not names:
        return None
    path = project.corpus / "details.csv"
    header = ["File", "Date", "Consent", "Interviewer", "Status", "Neighbourhood", "Age group"]
    path.write_bytes(to_csv([header, *([name, *[""] * (len(header) - 1)] for name in names)]))
    return path
