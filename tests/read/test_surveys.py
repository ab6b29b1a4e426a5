"""Survey exports: a part for each respondent."""

import csv
import datetime
import io

import pytest

from reading import paragraphs, parts, refusal, workbook

LIKE, FIX = "What do you like about the town?", "What should the council address first?"
ANN = ["The river, and the people who live along it.", "Buses"]
BO = ["", "Fix the pool; it has been shut for years."]
EXPORTS = {
    "Google Forms": [
        ["Timestamp", "Email Address", "Your name (optional)", "May we quote you?", "Age",
         LIKE, FIX],
        ["2026/05/03 2:15:09 PM EST", "ann@example.org", "Ann Lee", "Yes", "34", *ANN],
        ["2026/05/04 9:01:00 AM EST", "bo@example.org", "Bo Chan", "No", "71", *BO],
    ],
    "Microsoft Forms": [
        ["ID", "Start time", "Completion time", "Email", "Name", "Consent", "Age", LIKE, FIX],
        ["1", "2026/05/03 14:15", "2026/05/03 14:20", "anonymous", "Ann Lee", "Yes", "34", *ANN],
        ["2", "2026/05/04 09:01", "2026/05/04 09:09", "anonymous", "Bo Chan", "No", "71", *BO],
    ],
    "SurveyMonkey": [
        ["Respondent ID", "Start Date", "IP Address", "Contact details", "", "Consent", "Age",
         LIKE, FIX],
        ["", "", "", "Name", "Phone Number", "Response", "Response", *["Open-Ended Response"] * 2],
        ["114", "2026/05/03 14:15", "192.0.2.1", "Ann Lee", "555-0101", "Yes", "34", *ANN],
        ["115", "2026/05/04 09:01", "192.0.2.2", "Bo Chan", "555-0102", "No", "71", *BO],
    ],
    "Qualtrics": [
        ["StartDate", "Status", "ResponseId", "Q1", "Q2", "Q3", "Q4", "Q5"],
        ["Start Date", "Response Type", "Response ID", "Full name", "Consent", "Age", LIKE, FIX],
        [f'{{"ImportId":"{n}"}}' for n in range(8)],
        ["2026/05/01 10:00", "Survey Preview", "R_0", "Test", "Yes", "1", "test", "test"],
        ["2026/05/03 14:15", "IP Address", "R_1", "Ann Lee", "Yes", "34", *ANN],
        ["2026/05/04 09:01", "IP Address", "R_2", "Bo Chan", "No", "71", *BO],
    ],
}  # fmt: skip


def separated(rows, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue()


SAVES = {
    "commas": lambda rows: (separated(rows), ".csv"),
    "semicolons": lambda rows: ("sep=;\n" + separated(rows, ";"), ".csv"),
    "UTF-16": lambda rows: (separated(rows, "\t").encode("utf-16"), ".tsv"),
    "title": lambda rows: (
        separated([["Survey, 2026"], ["Exported", "3/5/26"], [], *rows]),
        ".csv",
    ),
    "Excel": lambda rows: (
        workbook([[], *([None, *row] for row in rows)], [["Total", 2]]),
        ".xlsx",
    ),
}


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("tool", EXPORTS)
def test_each_row_is_a_respondent(tool, save):
    ann, bo = parts(*SAVES[save](EXPORTS[tool]))
    assert [(p.role, p.text) for p in ann.paragraphs] == [
        ("interviewer", LIKE),
        ("respondent", ANN[0]),
        ("interviewer", FIX),
        ("respondent", ANN[1]),
    ]
    assert [p.text for p in bo.paragraphs] == [FIX, BO[1]]
    assert (ann.names, bo.names) == (("Ann Lee",), ("Bo Chan",))
    assert ann.fields == (("Date", "2026/05/03"), ("Consent", "Yes"), ("Age", "34"))
    assert dict(bo.fields)["Consent"] == "No"


@pytest.mark.parametrize(
    ("header", "answers", "place"),
    [
        ("Name one thing you would change", ["Parking", "The Old Mill"], "text"),
        ("How should the town contact residents?", ["By post", "Put up signs"], "text"),
        ("Should we need permission to build sheds?", ["No, it is mine", "Only big ones"], "text"),
        ("Has your household felt the rent rises?", ["We had to move out", "Not much"], "text"),
        ("Comments", ["More trees", "Thanks"], "text"),
        ("What is your name?", ["Ann", "bo chan"], "names"),
        ("Name of the person interviewed", ["Ann Lee", "Bo Chan"], "names"),
        ("Who filled in this form?", ["Ann Lee", "Bo Chan"], "names"),
        ("If you want updates, leave your email or phone", ["ask my son", "555 0101"], None),
        ("Where can we write to you?", ["12 Mill Street", "4 Oak Lane"], None),
        ("Date of birth", ["1950-01-02", "1990-03-04"], None),
        ("How safe do you feel at night?", ["Very safe", "Neutral"], "fields"),
        ("Which neighborhood do you live in?", ["Orchard Hill", "The Flats"], "fields"),
    ],
)  # fmt: skip
def test_a_column_goes_where_it_belongs(header, answers, place):
    first, _ = parts(separated([[LIKE, header], *([ANN[0], a] for a in answers)]), ".csv")
    places = {
        "text": [p.text for p in first.paragraphs],
        "names": first.names,
        "fields": dict(first.fields).values(),
    }
    assert [name for name, found in places.items() if answers[0] in found] == [place] * bool(place)


def test_excel_dates_and_numbers():
    rows = [["Date", "Age", LIKE], [datetime.datetime(2026, 3, 4, 9, 30), 34.0, ANN[0]]]
    assert parts(workbook(rows), ".xlsx")[0].fields == (("Date", "2026-03-04"), ("Age", "34"))


@pytest.mark.parametrize(
    "rows",
    [
        [["Speaker", "Text"], ["Ann", LIKE], ["Bo", ANN[0]]],
        [["Question", "Answer"], [LIKE, ANN[0]], [FIX, BO[1]]],
        [["Interviewer", LIKE], ["Bo", ANN[0]], ["Interviewer", FIX], ["Bo", BO[1]]],
        [["Name", "Phone", "Notes"], ["Ann", "555 0101", "Ring her again after the holidays"]],
        [["Code", "Quote", "Notes"], ["PARK", ANN[0], "Comes up again in the third file"]],
    ],
)
def test_transcripts_and_coding_sheets_are_given_as_cells(rows):
    assert [(p.cell, p.text, p.role) for p in paragraphs(separated(rows), ".csv")] == [
        ((0, r, c), text, None) for r, row in enumerate(rows) for c, text in enumerate(row)
    ]


def test_an_unclosed_quotation_mark_does_not_swallow_later_rows():
    assert "row 2" in refusal(f'Name,{LIKE}\nAnn,"The river\nBo,The pool\n', ".csv")


@pytest.mark.parametrize(
    ("stamps", "first"),
    [
        (["5/3/2026 14:15:00", "5/14/2026 9:00:00"], "2026-05-03"),
        (["03/05/2026", "14/05/2026"], "2026-05-03"),
        (["46145.59375", "46156"], "2026-05-03"),
        (["5/3/2026 14:15:00", "5/4/2026 9:00:00"], "5/3/2026"),
    ],
)
def test_a_date_is_settled_only_by_its_column(stamps, first):
    rows = [["Timestamp", LIKE], *([stamp, ANN[0]] for stamp in stamps), ["Total", ""]]
    ann, _ = parts(separated(rows), ".csv")
    assert ann.fields == (("Date", first),)
