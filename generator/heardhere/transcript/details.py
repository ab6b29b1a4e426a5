"""Matches the rows of the details sheet to files, and reads what they say."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from heardhere.errors import HeardHereError, Notice
from heardhere.read.details import DetailsRow
from heardhere.read.kinds import ENDINGS
from heardhere.transcript.consent import Refusal, answer_of
from heardhere.transcript.dates import Readings, choose_date, dates_in
from heardhere.transcript.model import Status
from heardhere.transcript.second_thoughts import is_a_change_of_mind
from heardhere.transcript.words import words_of

SHEET = "the details sheet"

_STATUSES: dict[Status, str] = {
    "interview": "interview|include|included|keep|use|publish|not (a )?(duplicate|copy)",
    "not-interview": "not ?(an )?interview|non interview|notes?",
    "duplicate": "(duplicate|dup|dupe|copy)( of .*)?",
    "withheld": "withh[eo]ld|withdrawn?|private|hold|no (release|consent)|do ?n.?t (publish|use)",
    "ignored": "ignored?|skip|exclude|excluded|leave out|omit|remove|removed|unreadable",
    "empty": "empty|blank",
}
_NOTES = re.compile(r"note|comment|remark", re.IGNORECASE)
_EXTENSION = re.compile(rf"{ENDINGS}\s*$", re.IGNORECASE)


@dataclass
class Details:
    """What the sheet says of one file. Where rows disagree, the more careful one counts."""

    date: Readings = frozenset()
    consented: bool = False
    refusals: list[Refusal] = field(default_factory=list)
    interviewer: str = ""
    status: Status | None = None
    columns: dict[str, str] = field(default_factory=dict)


def match_details(
    rows: Sequence[DetailsRow], paths: Sequence[str], sheet: str, date_order: str
) -> tuple[dict[str, Details], list[Notice]]:
    """The details of each file that has a row, and a notice for each row that needs a person."""
    indexes = [_index(paths, form) for form in _FORMS] if rows else []
    details: dict[str, Details] = {}
    notices = []
    for row in rows:
        found = (index.get(form(row.file)) for index, form in zip(indexes, _FORMS, strict=True))
        files = next(filter(None, found), [])
        refuses = _status(row.status) == "withheld" or (
            row.consent and answer_of(row.consent) in ("no", "unclear")
        )
        faults = []
        if not files:
            faults.append(
                _unmatched(row, paths, details_of=rows, refuses=bool(refuses), sheet=sheet)
            )
        elif len({_without_extension(path) for path in files}) > 1:
            faults.append(
                f'could mean "{files[0]}" or "{files[1]}", so '
                f"{'both are withheld' if refuses else 'it was not used'}. "
                "Write the name in full, with its folder."
            )
            files = files if refuses else []
        for path in files:
            faults += _read_row(row, details.setdefault(path, Details()), date_order)
        notices += [Notice(sheet, f"Row {row.line} {fault}") for fault in dict.fromkeys(faults)]
    return details, notices


def _tidy(path: str) -> str:
    return unicodedata.normalize("NFC", path).replace("\\", "/").strip(' "').removeprefix("./")


def _without_extension(path: str) -> str:
    return "/".join(map(_loose, _EXTENSION.sub("", _tidy(path)).split("/")))


def _loose(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return " ".join(words_of("".join(c for c in letters if not unicodedata.combining(c))))


def _name(path: str) -> str:
    return PurePosixPath(_tidy(path)).name


# From the strictest way of comparing names to the loosest.
_FORMS: tuple[Callable[[str], str], ...] = (
    _tidy,
    lambda path: _tidy(path).casefold(),
    _without_extension,
    lambda path: "/".join(_without_extension(path).split("/")[-2:]),
    lambda path: _name(path).casefold(),
    lambda path: _without_extension(_EXTENSION.sub("", _name(path))).replace(" ", ""),
    lambda path: _without_extension(_name(path)).lstrip("0"),  # Excel makes 7 of 007
)


def _index(paths: Sequence[str], form: Callable[[str], str]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for path in paths:
        if key := form(path):
            index.setdefault(key, []).append(path)
    return index


def _unmatched(
    row: DetailsRow,
    paths: Sequence[str],
    *,
    details_of: Sequence[DetailsRow],
    refuses: bool,
    sheet: str,
) -> str:
    if not row.file and refuses:
        raise HeardHereError(
            f'Row {row.line} of "{sheet}" gives no consent, but names no file. '
            "Fill in the file's name, or delete the row."
        )
    if not row.file:
        return "names no file, so it was not used. Fill in the file's name."
    listed = {_name(other.file) for other in details_of}
    unlisted = [name for path in paths if (name := _name(path)) not in listed]
    near = difflib.get_close_matches(_name(row.file), unlisted[:1000], n=1, cutoff=0.85)
    if near and refuses:
        raise HeardHereError(
            f'Row {row.line} of "{sheet}" gives no consent for "{row.file}", but there is no such '
            f'file. If it means "{near[0]}", mend the name. If not, give that file its own row.'
        )
    fix = f'Did you mean "{near[0]}"?' if near else "Mend the name, or delete the row."
    return f'names "{row.file}", which matches no file. {fix}'


def _status(value: str) -> Status | None:
    text = " ".join(words_of(value))
    return next((status for status, words in _STATUSES.items() if re.fullmatch(words, text)), None)


def _read_row(row: DetailsRow, details: Details, date_order: str) -> list[str]:
    """Adds the row to the details, and gives back its faults."""
    faults = []
    date = choose_date(dates_in(row.date, date_order))
    if row.date and not date:
        faults.append(
            f'has the date "{row.date}", which is not a whole date. Write it as 2026-05-31.'
        )
    if date and details.date and date != details.date:
        faults.append("gives another date than an earlier row for the same file. Delete one.")
    details.date = details.date or date
    if row.consent and (answer := answer_of(row.consent)) != "yes":
        details.refusals.append(Refusal(row.consent, f"row {row.line} of {SHEET}", answer))
    elif row.consent:
        details.consented = True
    details.refusals += [
        Refusal(note, f"row {row.line} of {SHEET}", "unclear")
        for name, note in row.columns
        if _NOTES.search(name) and is_a_change_of_mind(note)
    ]
    status = _status(row.status)
    if row.status and not status:
        faults.append(
            f'has the status "{row.status}", which was not used. Leave it blank, or write '
            "interview, not-interview, duplicate, withheld or ignored."
        )
    if status == "withheld":
        details.refusals.append(Refusal(row.status.lower(), f"row {row.line} of {SHEET}", "no"))
    elif details.status in (None, "interview"):
        details.status = status or details.status
    details.interviewer = details.interviewer or row.interviewer
    details.columns = {name: value for name, value in row.columns if value} | details.columns
    return faults
