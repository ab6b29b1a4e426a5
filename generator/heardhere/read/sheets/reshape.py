"""Turns the other ways of keeping a survey into the usual one: a row a person."""

import re

from heardhere.read.sheets.header import Table, plain

_WHO = re.compile(r"((respondent|participant|resident|person|interviewee) ?)?(name|id|number|no)?")
_QUESTION = re.compile(r"(questions?|prompt)( text)?")
_ANSWER = re.compile(r"(answers?|responses?)( text)?")
# What stands beside the questions of one person's form
_NOBODY = re.compile(
    r"\b(questions?|answers?|responses?|notes?|comments?|themes?|codes?|quotes?|time|rating|score"
    r"|yes|no|why|follow|probes?|summary|text|details?)\b|^$"
)


def a_row_a_person(table: Table) -> Table:
    return _from_a_row_an_answer(table) or _from_a_column_a_person(table) or table


def _from_a_row_an_answer(table: Table) -> Table | None:
    """Columns such as Respondent, Question and Answer. Any others describe the person."""
    headers = [plain(column) for column in table.columns]
    who, question, answer = (
        next((n for n, header in enumerate(headers) if header and kind.fullmatch(header)), -1)
        for kind in (_WHO, _QUESTION, _ANSWER)
    )
    if -1 in (who, question, answer):
        return None
    others = [n for n in range(len(headers)) if n not in (question, answer)]
    people: dict[str, dict[str, str]] = {}
    name = ""
    for row in table.rows:
        name = row[who] or name  # it may be typed on a person's first row only
        cells = people.setdefault(name, {})
        for n in others:
            cells[table.columns[n]] = cells.get(table.columns[n]) or row[n]
        cells[row[question]] = f"{cells.get(row[question], '')}\n{row[answer]}".strip()
    columns = tuple(dict.fromkeys(column for cells in people.values() for column in cells))
    # With a question to each row, the first column only numbers one person's answers.
    if len(people) < 2 or len(columns) - len(others) > 0.75 * len(table.rows):
        return None
    rows = tuple(tuple(cells.get(column, "") for column in columns) for cells in people.values())
    return Table(columns, rows)


def _from_a_column_a_person(table: Table) -> Table | None:
    """Questions down the side, and people's names or numbers along the top."""
    names = table.columns[1:]
    asked = sum(row[0].endswith("?") for row in table.rows)
    if len(names) < 2 or asked < max(2, len(table.rows) / 3):
        return None
    if any(len(name.split()) > 4 or _NOBODY.search(plain(name)) for name in names):
        return None
    columns, *rows = zip(("Name", *names), *table.rows, strict=True)
    return Table(columns, tuple(rows))
