"""The details sheet: what the coordinator knows about each file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.publish.formats.spreadsheet import to_csv
from heardhere.read.folder import corpus_files, details_sheets, name_within
from heardhere.read.kinds import ENDINGS
from heardhere.read.sheets.columns import opt_out, opts_out
from heardhere.read.sheets.dates import day_of
from heardhere.read.sheets.header import Table, plain
from heardhere.read.table import read_tables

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
        r"(form )?signed( form)?",
    ),
    "interviewer": (
        r"interviewers?( s)?( names?| initials| label)?|name of (the )?interviewer",
        r"(interviewed|conducted|asked) by|who (is )?(the )?interview(er|ed)( is)?|facilitator",
    ),
    "status": (r"((file|interview) )?status",),
}
_WANTED = (*_HEADERS, "file name", "filename", "document", "transcript", "release", "permission")
_FILE_NAME = re.compile(f".+{ENDINGS}", re.IGNORECASE)


@dataclass(frozen=True)
class DetailsRow:
    line: int
    file: str
    date: str = ""
    consent: str = ""
    interviewer: str = ""
    status: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # every other column, blank or not


def _headers(table: Table) -> list[str]:
    """Without their hints, as in "Date (yyyy-mm-dd)". A column of refusals is none of ours."""
    return ["" if opts_out(c) else plain(re.sub(r"\(.*\)", "", c)) for c in table.columns]


def _speaks_of_consent(table: Table) -> bool:
    def has(key: str) -> bool:
        return any(re.fullmatch(p, header) for p in _HEADERS[key] for header in _headers(table))

    return has("file") and (has("consent") or any(map(opts_out, table.columns)))


def _find_columns(table: Table, sheet: str) -> dict[str, int]:
    headers = _headers(table)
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
    tables = read_tables(sheets[0], _WANTED)
    # People keep a tab for each month or volunteer. Other tabs hold their counts and notes.
    return tuple(
        row
        for table in tables
        if table.columns == tables[0].columns or _speaks_of_consent(table)
        for row in _rows(table, sheets[0].name)
    )


def _rows(table: Table, sheet: str) -> Iterator[DetailsRow]:
    known = _find_columns(table, sheet)
    others = [(n, name) for n, name in enumerate(table.columns) if name and n not in known.values()]
    refusing = [(n, name) for n, name in others if opts_out(name)]
    for line, row in zip(table.lines, table.rows, strict=True):
        cells = {key: (day_of if key == "date" else _unguarded)(row[n]) for key, n in known.items()}
        if refusal := next(filter(None, (opt_out(name, row[n]) for n, name in refusing)), None):
            cells["consent"] = refusal
        yield DetailsRow(line=line, columns=tuple((name, row[n]) for n, name in others), **cells)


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
