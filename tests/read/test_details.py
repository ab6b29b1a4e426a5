"""The details sheet, however it was typed and saved."""

import datetime

import openpyxl
import pytest

from heardhere.errors import HeardHereError
from heardhere.project.load import load_project
from heardhere.read.details import read_details, start_details
from reading import saved, workbook


def project_of(town):
    return load_project(town.root / "heardhere.toml")


def details(town, content, name="details.csv"):
    (town.corpus / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_details(project_of(town))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("details.csv", "File,Date,Consent,Area\nJosé.docx,2026-05-03,no,Hill\n"),
        ("DETAILS.CSV", "FILE NAME ; Interview date ; Release signed? ; Area\r\n\r\n"
         "José.docx ; 2026-05-03 ; no ; Hill\r\n;;;\r\n".encode("cp1252")),
        ("details.csv", "sep=|\nfile_name|date|consent|Area\nJosé.docx|2026-05-03|no|Hill"),
        ("Details.csv", "File\tDate (y-m-d)\tPermission\tArea\nJosé.docx\t2026-05-03\tno\tHill"
         .encode("utf-16")),
        ("details.csv", "Interview details, by date\nKept by:,Ann\n\n"
         "Which one,Date,Consent given,Area\nJosé.docx,2026-05-03,no,Hill"),
        ("details.xlsx", workbook([["Read me"]], [["Our files"], [], ["Document", "Date", "Consent",
         "Area"], ["José.docx", datetime.date(2026, 5, 3), "no", "Hill"]])),
    ],
    ids=range(6),
)  # fmt: skip
def test_every_way_of_saving_gives_the_same_row(town, name, content):
    (row,) = details(town, content, name)
    assert (row.file, row.date, row.consent) == ("José.docx", "2026-05-03", "no")
    assert row.columns == (("Area", "Hill"),)


def test_rows_keep_their_numbers(town):
    assert [row.line for row in details(town, "Title\n\nFile,Status\na,\n\nb,ignored")] == [4, 6]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a.docx,no\nb.docx,yes", "no column of file names"),
        ("File,Consent,Release\na.docx,yes,no", "more than one consent column"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_a_sheet_that_might_withhold_consent_is_never_passed_over(town, content, cause):
    with pytest.raises(HeardHereError, match=cause):
        details(town, content)


def test_two_sheets_are_one_too_many(town):
    details(town, "File\na")
    with pytest.raises(HeardHereError, match="two details sheets"):
        details(town, workbook([["File"]]), "details.xlsx")


def test_a_started_sheet_reads_back_and_is_never_overwritten(town):
    for name in ("-draft, 2.txt", "sub/é.txt", "~$lock.docx"):
        town.add(name, "Hello")
    assert start_details(project_of(town)) == town.corpus / "details.csv"
    assert [row.file for row in read_details(project_of(town))] == ["-draft, 2.txt", "sub/é.txt"]
    assert start_details(project_of(town)) is None


def test_a_refusal_is_lost_neither_to_a_merge_nor_to_a_strike(town):
    book = openpyxl.Workbook()
    for row in (["File", "Consent"], ["a", "no"], ["b"], ["c"]):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    assert [row.consent for row in details(town, saved(book), "details.xlsx")] == ["no", "no", ""]
    book.active["A2"].font = openpyxl.styles.Font(strike=True)
    with pytest.raises(HeardHereError, match="A2 is struck through"):
        details(town, saved(book), "details.xlsx")
