"""What a file is: an interview, several, a copy, or none. And its date and id."""

import datetime
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heardhere.transcript.dates import dates_in
from talks import FERRY, ORCHARD, intake, labelled, read, read_one, said


@pytest.mark.parametrize(
    "lines",
    [
        FERRY[::2] + ORCHARD[::2],
        ["Name: ______", "Date: ______", *(f"{q}\n________" for q in FERRY[::2]), "Thank you!"],
        [line for question in FERRY[::2] for line in (f"Q: {question}", "A:")],
        ["Interview guide", "Remember to test the recorder first.", *FERRY[::2], *ORCHARD[::2]],
        [
            "Meeting notes",
            "Flyers go out Monday.",
            "Who has the recorder?",
            "Ann to book the hall.",
        ],
        ["Themes so far", "- housing costs", "- empty shops", "- nothing for teens", "- the river"],
        [
            "Team mtg",
            "1. Flyers",
            "Go out Monday",
            "2. Hall",
            "Booked",
            "3. Budget",
            "Action items",
        ],
        ["Odile Voss", "May 23, 2017", "Recording too quiet to transcribe."],
        ["Two recorders are missing.", "Volunteers should upload their audio by Friday."],
        ["Test", "This is italic, bold, underlined,", "and this is plain type in a second font."],
        ["Do you rent your home? Yes / No", *FERRY[::2]],
    ],
)
def test_notes_and_blank_forms_are_not_interviews(town, lines):
    transcript = read_one(town, *lines)
    assert transcript.status == "not-interview"
    assert transcript.problem


@pytest.mark.parametrize(
    "lines",
    [
        FERRY[1::2],
        FERRY[:2],
        ["Likes", "- Quiet", "- The pier", "Dislikes", "- Potholes", "Wishes", "- A pool"],
        [FERRY[0], "Work", FERRY[2], FERRY[4], *ORCHARD[::2]],
        ["Likes: the river and the library", "Dislikes: potholes", "Wishes for: a pool"],
        ["What do you love?", "The river", "What would you change?", "Potholes"],
        ["How long have you lived here? 12 years", *FERRY[2::2], *ORCHARD[2::2]],
    ],
)
def test_slight_interviews_are_not_left_out(town, lines):
    assert read_one(town, *lines).status == "interview"


def statuses(town, samples):
    """Of the files in a collection of samples, read beside interviews that ask the same things."""
    town.add("real/ferry.txt", *labelled(FERRY))
    town.add("real/form.txt", *map("\n".join, zip(FERRY[::2], ORCHARD[1::2], strict=True)))
    for sample in Path(__file__).with_name(samples).read_text("utf-8").split("\n== ")[1:]:
        name, *lines = sample.splitlines()
        town.add(f"{name}.docx", *lines)
    return {t.name: t.status for t in read(town).values() if not t.path.startswith("real/")}


def test_paperwork_is_not_published_whatever_it_is_called(town):
    found = statuses(town, "strays.txt")
    assert len(found) > 20
    assert [name for name, status in found.items() if status != "not-interview"] == []


def test_interviews_that_look_like_paperwork_are_counted(town):
    found = statuses(town, "slight.txt")
    assert len(found) > 10
    assert [name for name, status in found.items() if status != "interview"] == []


def test_a_respondents_label_makes_an_interview_of_paperwork(town):
    lines = ["Respondent: The volunteers need recorders.", "Join us at 10am, or call 555-0142."]
    assert read_one(town, *lines).status == "interview"


WRITTEN_UP = [
    "Odile has lived by the landing since 1975. She came for a job and stayed after it ended.",
    "Her biggest worry is the sidewalks. She fell last winter and nobody called her back.",
]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Odile.docx", WRITTEN_UP),
        ("Interview guide - Odile.docx", WRITTEN_UP),
        ("Bo.docx", ["- renter for 12 yrs", "- likes the trail", "- wants more for teens to do"]),
        ("Cy 20 minutes.docx", ["Best town there is. Used to be three theaters and a trolley."]),
    ],
)
def test_what_may_be_an_interview_is_counted_and_flagged(town, name, lines):
    transcript = read_one(town, *lines, name=name)
    assert transcript.status == "interview"
    assert said(transcript, "respondent") == [line.removeprefix("- ") for line in lines]
    assert "may be notes" in transcript.problem
    (town.corpus / "details.csv").write_text(f"File,Status\n{name},interview\n")
    assert read(town)[name].problem is None


@pytest.mark.parametrize(
    "headers",
    [
        (["Interview 1"], ["Interview 2"]),
        (["Name: Odile Voss"], ["Name: Ines Tarrow"]),
        (["KV07", "Odile Voss"], ["KV08", "Ines Tarrow"]),
        (["Odile Voss", "May 23, 2017"], ["Ines Tarrow", "May 24, 2017"]),
        (["Odile Voss"], ["Ines Tarrow"]),
        (["Interviews at the fair", "Odile Voss 71"], ["Ines Tarrow 29"]),
        (["Interviewee: Odile Voss"], ["Interviewee: Ines Tarrow"]),
        ([], ["Interview with Ines Tarrow"]),
    ],
)
@pytest.mark.parametrize("labels", [("", ""), ("Q: ", "A: ")])
def test_several_interviews_in_one_file(town, headers, labels):
    first, second = labelled(FERRY, *labels), labelled(ORCHARD, *labels)
    town.add("day.docx", *headers[0], *first, *headers[1], *second)
    found = read(town)
    assert said(found["day.docx", 1], "respondent") == FERRY[1::2]
    assert said(found["day.docx", 2], "respondent") == ORCHARD[1::2]


def test_a_form_filled_in_twice_is_two_interviews(town):
    again = [FERRY[0], ORCHARD[1], FERRY[2], ORCHARD[3], FERRY[4], ORCHARD[5]]
    town.add("forms.docx", *FERRY, *again)
    assert said(read(town)["forms.docx", 2], "respondent") == ORCHARD[1::2]


@pytest.mark.parametrize(
    "between",
    [
        ["Odile Voss", "May 23, 2017"],
        ["Interview with Odile Voss, continued"],
        ["Who do you admire?", "Ines Tarrow"],
    ],
)
def test_one_interview_is_not_cut_in_two(town, between):
    town.add("talk.docx", "Odile Voss", "May 23, 2017", *FERRY, *between, *ORCHARD)
    assert list(read(town)) == ["talk.docx"]


def test_an_interviewer_may_ask_the_same_questions_again(town):
    town.add("talk.docx", *labelled(FERRY * 2))
    assert list(read(town)) == ["talk.docx"]


@pytest.mark.parametrize("again", [1, 2])
def test_a_question_or_two_asked_again_without_labels_is_one_interview(town, again):
    repeated = [line for pair in zip(FERRY[::2], ORCHARD[1::2], strict=True) for line in pair]
    town.add("talk.docx", *FERRY, *repeated[: 2 * again], *ORCHARD[4:])
    assert list(read(town)) == ["talk.docx"]


def test_copies_count_once_and_the_fullest_is_kept(town):
    whole = FERRY + ORCHARD
    town.add("a part.txt", *labelled(FERRY))
    town.add("b edited.md", *labelled([t.replace("thirty", "30") for t in whole], "Q: ", "A: "))
    town.add("Copy of c.docx", *whole)
    town.add("c.docx", *labelled(whole))
    found = read(town)
    kept = found.pop("c.docx")
    assert kept.status == "interview"
    assert {(t.status, t.duplicate_of, t.original_id) for t in found.values()} == {
        ("duplicate", "c.docx", kept.id)
    }


def test_forms_that_share_most_of_their_words_are_not_copies(town):
    questions = FERRY[::2] + ORCHARD[::2]
    for name, answers in (
        ("a.txt", "Born here|More shops|Good jobs|Cold and long|My church|Not really"),
        ("b.txt", "Born here|More shops|A safe town|We skied a lot|Nobody did|Not really"),
    ):
        town.add(name, *(f"{q}\n- {a}" for q, a in zip(questions, answers.split("|"), strict=True)))
    assert [t.status for t in read(town).values()] == ["interview"] * 2


def test_a_forms_printed_text_is_neither_an_answer_nor_a_copy(town):
    prompts = [
        "I love this town because...",
        "Something I am willing to do",
        "One thing to change:",
    ]
    closing = "We keep these at the library and we read them all before the spring meeting."
    answers = {"a": FERRY[1::2], "b": ORCHARD[1::2], "c": ["the lake", "pick up litter", "a pool"]}
    for name, given_answers in answers.items():
        pairs = zip(prompts, given_answers, strict=True)
        town.add(f"{name}.txt", "Release: Y", *(line for pair in pairs for line in pair), closing)
    town.add("blank.txt", "Release: Y / N", *prompts, closing)
    answers["d"] = ["it is quiet", "drive people to church", "Why is there no bus?"]
    town.add("d.txt", *map(" ".join, zip(prompts, answers["d"], strict=True)), closing)
    found = read(town)
    assert found.pop("blank.txt").status == "not-interview"
    assert {t.status for t in found.values()} == {"interview"}
    assert {name[0]: said(t, "respondent") for name, t in found.items()} == answers


def test_like_rows_of_a_survey_are_people_but_a_second_export_is_a_copy(town):
    sheet = "What do you love about the town?,What would you change?\n" + "Parks,Roads\n" * 2
    for name in ("survey.csv", "survey (1).csv"):
        (town.corpus / name).write_text(sheet + "The lake,Nothing\n")
    statuses = {key: t.status for key, t in read(town).items()}
    assert [statuses["survey.csv", n] for n in (1, 2, 3)] == ["interview"] * 3
    assert [statuses["survey (1).csv", n] for n in (1, 2, 3)] == ["duplicate"] * 3


@pytest.mark.parametrize(
    ("name", "header", "order", "date"),
    [
        ("talk", "3/4/17", "unknown", None),
        ("talk", "3/4/17", "month-first", "2017-03-04"),
        ("talk", "3/4/17", "day-first", "2017-04-03"),
        ("talk 4 March 2017", "3/4/17", "unknown", "2017-03-04"),
        ("talk", "Date: 5.5.2017", "unknown", "2017-05-05"),
        ("talk", "Tuesday the 23rd of May, 2017 at 10:30", "unknown", "2017-05-23"),
        ("talk", "Date: 23-May-17", "unknown", "2017-05-23"),
        ("talk", "Sept. 3rd '17", "unknown", "2017-09-03"),
        ("talk", "Date of birth: May 23, 1946", "unknown", None),
        ("talk 5_23_17", "Transcribed June 20, 2017", "unknown", "2017-05-23"),
        ("KV07_20170523", "KV07", "unknown", "2017-05-23"),
        ("talk 2 5-23-17", "KV07", "unknown", "2017-05-23"),
        ("Rev. Voss 5-23-17", "KV07", "unknown", "2017-05-23"),
        ("talk", "Story form rev. 5/23/17", "unknown", None),
        ("talk May 2017", "KV07", "unknown", None),
        ("talk 6_3", "2/30/17", "unknown", None),
    ],
)
def test_dates_are_never_guessed(town, name, header, order, date):
    town.settings(f'[corpus]\ndate_order = "{order}"')
    transcript = read_one(town, header, *labelled(FERRY), name=f"{name}.txt")
    assert transcript.date == (date and datetime.date.fromisoformat(date))


DAYS = st.dates(datetime.date(1950, 1, 1), datetime.date(2049, 12, 31))


@given(DAYS, st.sampled_from(["%Y-%m-%d", "%B %d, %Y", "%d %b %Y", "%A %d %B %Y", "%d-%b-%y"]))
def test_a_date_with_one_meaning_is_read(day, spelling):
    assert dates_in(f"Ann_{day:{spelling}} (hall)") == [{day}]


@given(DAYS, st.sampled_from("/-._"), st.sampled_from("yY"))
def test_a_date_in_figures_has_both_meanings_until_the_order_is_set(day, gap, year):
    text = day.strftime(gap.join(["%m", "%d", f"%{year}"]))
    (readings,) = dates_in(text)
    assert day in readings
    assert len(readings) == (2 if day.month != day.day <= 12 else 1)
    assert dates_in(text, "month-first") == [{day}]


def test_without_a_key_an_id_owes_nothing_to_names_or_other_files(town):
    talk = [*labelled(FERRY), "Respondent: Ask my friend Odile, or ines next door."]
    first = read_one(town, "Odile Voss", *talk, name="Odile.txt").id
    (town.corpus / "Odile.txt").unlink()
    town.add("another.txt", *labelled(ORCHARD))
    talk[-1] = "Respondent: Ask my friend Margarethe, or bo next door."
    assert read_one(town, "Bo Ray", *talk, name="Bo.txt").id == first
    assert re.fullmatch("[a-z0-9]{10}", first)


def test_with_a_key_an_id_survives_edits_and_later_copies(town):
    town.settings('[privacy]\nkey = "one secret"')
    first = read_one(town, *labelled(FERRY)).id
    town.add("Copy of talk.docx", *labelled(FERRY + ORCHARD), "Respondent: Bye.")
    edited = read_one(town, *labelled(FERRY + ORCHARD))
    assert (edited.id, edited.status) == (first, "interview")
    town.settings('[privacy]\nkey = "another secret"')
    assert read(town)["talk.docx"].id != first


def test_the_details_sheet_gives_dates_statuses_and_columns(town):
    town.add("East/Odile Voss.docx", "May 1, 2017", *labelled(FERRY))
    town.add("Ines.txt", *labelled(ORCHARD))
    town.add("list.txt", "Themes so far", "- housing costs", "- empty shops")
    (town.corpus / "details.csv").write_text(
        "File,Date,Status,Ward\nodile_voss,23 May 2017,,East\nINES.docx,,Ignore,\n"
        "list.txt,,Interview,\nNobody.docx,,,West\n"
    )
    found = read(town)
    odile = found["East/Odile Voss.docx"]
    assert (odile.date, odile.details) == (datetime.date(2017, 5, 23), (("Ward", "East"),))
    assert (found["Ines.txt"].status, found["list.txt"].status) == ("ignored", "interview")
    (notice,) = (notice for notice in intake(town).notices if not notice.left_out)
    assert notice.path == "details.csv"
    assert 'Row 5 names "Nobody.docx", which matches no file' in notice.message


def test_a_row_that_could_mean_two_files_is_reported(town):
    town.add("East/talk.txt", *labelled(FERRY))
    town.add("West/talk.txt", *labelled(ORCHARD))
    (town.corpus / "details.csv").write_text("File,Date\ntalk.txt,2017-05-23\n")
    assert [t.date for t in read(town).values()] == [None, None]
    assert "could mean" in intake(town).notices[0].message
