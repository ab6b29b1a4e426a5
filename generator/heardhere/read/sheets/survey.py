"""A survey export gives a part for each respondent; any other sheet gives its cells."""

import re
from collections.abc import Sequence

from heardhere.read.model import Paragraph, Part
from heardhere.read.sheets.cells import Sheet
from heardhere.read.sheets.columns import Use, opt_out, use_of
from heardhere.read.sheets.dates import exported_days
from heardhere.read.sheets.header import Table, matches, plain, table_of
from heardhere.read.sheets.reshape import a_row_a_person

_USUAL = (
    "timestamp",
    "id",
    "respondent id",
    "start date",
    "end date",
    "start time",
    "name",
    "email",
)
_SPEAKERS = re.compile(r"speakers?( name| id| label)?|role|who|question|q")
_CODING = re.compile(
    r"(\w+ )?(codes?|coding|themes?|sub ?(code|theme)s?|categor(y|ies)|tags?|quot(e|ation)s?"
    r"|excerpts?|segment|definition|memo)( \d+)?|file( name)?|document( name)?"
)
_SPEECH = re.compile(r"text|transcript|utterance|speech|dialogue|content|words|said|what was said")
_KIND_OF_ANSWER = re.compile(r"(open ended )?response|other( please specify)?")


def _with_full_headers(table: Table) -> Table:
    """Folds the further header rows of Qualtrics and SurveyMonkey into one."""
    columns, rows = table.columns, table.rows
    if not rows:
        return table
    first = rows[0]
    imports = [n for n, row in enumerate(rows[:2]) if any('"ImportId"' in cell for cell in row)]
    coded = [n for n, column in enumerate(columns) if re.fullmatch(r"[QV]\d+\w*", column)]
    repeated = sum(plain(a) == plain(b) for a, b in zip(columns, first, strict=True) if a)
    spelt_out = coded and all(first[n].endswith(("?", ":")) for n in coded)
    if imports == [0]:
        rows = rows[1:]
    elif imports or spelt_out or repeated >= 2 or (coded and plain(first[0]) == "response id"):
        columns = tuple(text or code for code, text in zip(columns, first, strict=True))
        rows = rows[1 + len(imports) :]
    elif not first[0] and (
        plain(columns[0]) == "respondent id"
        or any(plain(cell) == "open ended response" for cell in first)
    ):
        names, question = [], ""
        for column, detail in zip(columns, first, strict=True):
            question = column or question
            if detail and not _KIND_OF_ANSWER.fullmatch(plain(detail)):
                # "Contact information" over "Name", "Company" and "Email Address"
                personal = use_of(detail, ["x"]) in ("name", "drop")
                names.append(detail if personal else f"{question} ({detail})")
            else:
                names.append(question)
        columns, rows = tuple(names), rows[1:]
    trials = [n for n, c in enumerate(columns) if plain(c) in ("status", "response type")]
    real = (r for r in rows if not any(r[n] in ("Survey Preview", "Survey Test") for n in trials))
    return Table(tuple(" ".join(column.split()) for column in columns), tuple(real))


def _is_survey(table: Table, uses: Sequence[Use]) -> bool:
    headers = [plain(column) for column in table.columns]
    asked = [header for header, use in zip(headers, uses, strict=True) if use == "answer"]
    if all(_CODING.fullmatch(h) or _SPEAKERS.fullmatch(h) for h in asked):
        return False
    if any(map(_SPEECH.fullmatch, headers)) and len(asked) == 1:
        return False
    if any(h in ("speaker", "question", "q") for h in headers) and len(asked) <= 2:
        return False
    if {"interviewer", "respondent"} == set(asked):
        return False
    questions = sum("?" in column for column in table.columns)
    if not questions and sum(bool(_CODING.fullmatch(header)) for header in headers) >= 2:
        return False
    # With no header, a transcript's first row has a label or a question, and so do later ones.
    firsts = [row[0] for row in table.rows]
    labelled = table.columns[0] in filter(None, firsts)
    return not labelled and sum(first.endswith("?") for first in firsts) < 0.3 * len(firsts)


def _response(columns: Sequence[str], uses: Sequence[Use], row: Sequence[str]) -> Part:
    paragraphs, names, dates, consents, fields = [], [], [], [], []
    for header, use, cell in zip(columns, uses, row, strict=True):
        if use == "consent":
            consents.append(cell)
        elif use == "opt-out":
            consents += filter(None, [opt_out(header, cell)])
        elif not cell:
            continue
        elif use == "answer":
            paragraphs += [Paragraph(header, role="interviewer")] if header else []
            lines = filter(None, map(str.strip, cell.split("\n")))
            paragraphs += [Paragraph(line, role="respondent") for line in lines]
        elif use == "name" and cell.lower() not in ("anonymous", "anon", "n/a", "none", "no"):
            names.append(" ".join(cell.split()))
        elif use == "date":
            dates.append((plain(header).endswith("stamp"), cell))
        elif use == "field":
            fields.append((header, " ".join(cell.split())))
    known = [("Date", min(dates, key=lambda date: date[0])[1])] if dates else []
    if consents:  # any refusal counts, whichever of several questions it answers
        refusals = (c for c in consents if re.search(r"(?i)\b(no|not|false|decline)\b|n['’]t", c))
        known.append(("Consent", next(refusals, consents[0])))
    return Part(tuple(paragraphs), names=tuple(names), fields=(*known, *fields))


def _responses(table: Table, uses: Sequence[Use]) -> list[Part]:
    """A row with no answers keeps its place, so that later rows keep their numbers."""
    columns = [
        exported_days(cells) if use == "date" else cells
        for use, cells in zip(uses, zip(*table.rows, strict=True), strict=True)
    ]
    parts = [_response(table.columns, uses, row) for row in zip(*columns, strict=True)]
    while parts and not (parts[-1].paragraphs or parts[-1].names):  # such as a row of totals
        parts.pop()
    return parts


def _cells(number: int, sheet: Sheet) -> list[Paragraph]:
    return [
        Paragraph(cell, cell=(number, row_number, column))
        for row_number, row in enumerate(sheet)
        for column, cell in enumerate(row.cells)
        if cell
    ]


def _only_headers(cells: Sequence[str]) -> bool:
    """As in the export of a survey that nobody has answered yet."""
    return matches(cells, _USUAL) >= 1 or sum(c.endswith("?") for c in cells) > len(cells) / 2


def sheet_parts(sheets: Sequence[Sheet]) -> list[Part]:
    """Beside a survey, a workbook's other sheets are its counts and notes."""
    responses: list[Part] = []
    for sheet in sheets:
        table = a_row_a_person(_with_full_headers(table_of(sheet, _USUAL)))
        uses = [
            use_of(name, [row[n] for row in table.rows]) for n, name in enumerate(table.columns)
        ]
        if _is_survey(table, uses):
            responses += _responses(table, uses)
    if all(len(sheet) == 1 and _only_headers(sheet[0].cells) for sheet in sheets):
        return []
    cells = (cell for number, sheet in enumerate(sheets) for cell in _cells(number, sheet))
    return responses or [Part(tuple(cells))]
