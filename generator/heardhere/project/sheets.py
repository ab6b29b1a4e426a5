"""The spreadsheets that a coordinator keeps beside the settings."""

import difflib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.publish.formats.spreadsheet import to_csv
from heardhere.read.table import read_table

YES = ("yes", "y", "x", "true", "✓", "✔")
NO = ("no", "n", "false")


@dataclass(frozen=True)
class Row:
    sheet: str
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "").strip()

    def error(self, fault: str) -> HeardHereError:
        first = next((cell for cell in self.cells.values() if cell), "")
        return HeardHereError(f'{self.sheet}, in the row that starts "{first[:30]}": {fault}.')


def sheet_path(project: Project, name: str) -> Path | None:
    files = sorted(project.root.iterdir()) if project.root.is_dir() else []
    paths = [path for path in files if path.name.lower() in (f"{name}.csv", f"{name}.xlsx")]
    if len(paths) > 1:
        raise HeardHereError(f"There is both {paths[0].name} and {paths[1].name}. Keep just one.")
    return paths[0] if paths else None


def read_sheet(
    project: Project, name: str, columns: Mapping[str, tuple[str, ...]], *, required: str
) -> list[Row]:
    """No rows when there is no such sheet. `columns` gives the headings that each may have."""
    path = sheet_path(project, name)
    if not path:
        return []
    known = {heading: column for column, headings in columns.items() for heading in headings}
    table = read_table(path, list(known))
    names = []
    for number, heading in enumerate(table.columns):
        plain = " ".join(re.findall(r"\w+", heading.lower()))
        nearest = difflib.get_close_matches(plain, known, n=1, cutoff=0.8)
        # A column of remarks is the coordinator's own business; one of ticks is a decision.
        if not nearest and any(row[number].strip().lower() in YES for row in table.rows):
            raise HeardHereError(
                f'{path.name} has a column "{heading}". Its columns can be: {", ".join(columns)}.'
            )
        names.append(known[nearest[0]] if nearest else heading)
    if names and required not in names:
        raise HeardHereError(f'{path.name} needs a column headed "{required}". Add it.')
    rows = (Row(path.name, dict(zip(names, cells, strict=False))) for cells in table.rows)
    return [row for row in rows if any(row[column] for column in columns)]


def write_sheet(
    project: Project, name: str, columns: Sequence[str], rows: Sequence[Mapping[str, str]]
) -> None:
    """Replaces the sheet whole or not at all. Columns that a person added to the rows are kept."""
    path = sheet_path(project, name) or project.root / f"{name}.csv"
    if path.suffix.lower() != ".csv":
        raise HeardHereError(f"{path.name} cannot be added to. Save it as {name}.csv instead.")
    headings = {column: column.capitalize() for column in columns}
    headings |= {column: column for row in rows for column in row if column not in headings}
    cells = ([row.get(column, "") for column in headings] for row in rows)
    draft = path.with_suffix(".new")
    draft.write_bytes(to_csv([list(headings.values()), *cells]))
    draft.replace(path)
