"""Typists' habits beyond a label or a paragraph for each turn."""

import docx
import pytest
from docx.shared import RGBColor

from heardhere.transcript.problems import needs_a_person
from reading import workbook
from talks import FERRY, ORCHARD, assert_read_as, labelled, read, read_one, said

PAIRS = list(zip(FERRY[::2], FERRY[1::2], strict=True))
OPINION = "I think she is lonelier than she lets on, and the town has failed her."


def read_word(town, word_file):
    word_file.save(town.corpus / "talk.docx")
    return read(town)["talk.docx"]


@pytest.mark.parametrize(
    "labels",
    [
        ("KAREN\n", "MR. OYELARAN\n"),
        ("Story Listener: ", "Story Teller: "),
        ("S1 00:15 ", "S2 00:40 "),
        ("<Bram> ", "<Odile> "),
        ("12\tI: ", "13\tR: "),
        ("12 I: ", "13 R: "),
        ("> ", ""),
    ],
)
def test_more_label_habits(town, labels):
    assert_read_as(read_one(town, *labelled(FERRY, *labels)))


@pytest.mark.parametrize("layout", ["Q. {} A. {}", "Q- {}   A- {}", "{} --> {}"])
def test_a_question_and_its_answer_on_one_line(town, layout):
    assert_read_as(read_one(town, *(layout.format(*pair) for pair in PAIRS)))


def test_a_name_that_is_an_everyday_word_need_speak_only_once(town):
    transcript = read_one(town, *labelled(FERRY[:5], "Bram: ", "Odile: "), f"Will: {FERRY[5]}")
    assert_read_as(transcript)
    assert transcript.turns[-1].speaker == "Will"


def test_a_question_number_may_stand_for_its_question(town):
    transcript = read_one(town, *(f"Q{n}: {answer}" for n, answer in enumerate(FERRY[1::2], 1)))
    assert (transcript.status, said(transcript, "respondent")) == ("interview", FERRY[1::2])


def test_a_blank_form_with_numbered_questions_is_no_interview(town):
    lines = (f"Q{n}: {question}" for n, question in enumerate(FERRY[::2], 1))
    assert read_one(town, *lines).status == "not-interview"


@pytest.mark.parametrize("marked", [0, 1])
@pytest.mark.parametrize("look", ["bold", "italic", "colour"])
def test_emphasis_marks_a_speaker_anywhere_in_a_paragraph(town, look, marked):
    talk = [text.rstrip("?.") for text in FERRY]
    word_file = docx.Document()
    paragraph = word_file.add_paragraph()
    for number, text in enumerate(talk):
        run = paragraph.add_run(f"{text} ")
        if number % 2 == marked and look == "colour":
            run.font.color.rgb = RGBColor(200, 0, 0)
        elif number % 2 == marked:
            setattr(run, look, True)
    assert_read_as(read_word(town, word_file), talk)


def test_a_marked_quote_stays_in_its_answer(town):
    word_file = docx.Document()
    for question, answer in PAIRS:
        word_file.add_paragraph(question)
        word_file.add_paragraph(answer[:20]).add_run(answer[20:]).bold = True
    assert_read_as(read_word(town, word_file))


@pytest.mark.parametrize(
    ("above", "within", "below"),
    [
        ([], [], ["Interviewer's reflections", OPINION, "Themes: isolation, transport"]),
        ([], [], ["Notes:", OPINION]),
        ([], [], ["Transcribed by Sam Ruiz", "Follow up: she is on oxygen, call mornings"]),
        ([], [], ["Transcribed 6/2/26 by Sam Ruiz", "Word count: 512"]),
        ([], [f"Interviewer's note: {OPINION}"], []),
        ([], ["NB - the tape ran out here"], []),
        ([], ["PART 2"], []),
        (["Oak Hill Stories - Odile Voss"], ["- 2 -", "Oak Hill Stories - Odile Voss"], []),
        ([f"Summary: {OPINION}", "Key themes: ferry, housing", "Transcript"], [], []),
        (["From: Odile Voss", "To: Story Team", "Subject: RE: a few questions"], [], []),
    ],
)
def test_what_the_typist_added_is_nobodys_speech(town, above, within, below):
    lines = labelled(FERRY, "Bram: ", "Odile: ")
    assert_read_as(read_one(town, *above, *lines[:4], *within, *lines[4:], *below))


def test_field_notes_below_an_unlabelled_interview(town):
    assert_read_as(read_one(town, *FERRY, "Field notes", OPINION))


def test_a_heading_of_notes_over_the_whole_interview_hides_nothing(town):
    assert_read_as(read_one(town, "Interviewer notes", *FERRY))


def test_a_topics_heading_is_no_part_of_the_answer_above(town):
    word_file = docx.Document()
    for topic, (question, answer) in zip(("Roots", "Changes", "The Future"), PAIRS, strict=True):
        word_file.add_heading(topic, 2)
        word_file.add_paragraph(f"Bram: {question}")
        word_file.add_paragraph(f"Odile: {answer}")
    assert_read_as(read_word(town, word_file))


@pytest.mark.parametrize(
    "rows",
    [
        [("Question", "Response", "Interviewer notes"), *((*pair, OPINION) for pair in PAIRS)],
        [
            ("Speaker", "Text", "Theme"),
            *((("Bram", "Odile")[n % 2], text, "roots" * (n % 2)) for n, text in enumerate(FERRY)),
        ],
        [("No.", "Question", "Notes"), *((str(n), *pair) for n, pair in enumerate(PAIRS, 1))],
    ],
)
def test_a_column_of_notes_is_speech_only_where_no_other_holds_answers(town, rows):
    word_file = docx.Document()
    table = word_file.add_table(0, 3)
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    assert_read_as(read_word(town, word_file))


def test_a_run_on_is_cut_though_its_prompts_ask_nothing(town):
    prompts = ["So you grew up by the landing.", "And you would change a few things.", FERRY[4]]
    talk = [text for pair in zip(prompts, FERRY[1::2], strict=True) for text in pair]
    transcript = read_one(town, " ".join([*talk, *ORCHARD[1::2]]))
    assert said(transcript, "interviewer")[0].startswith(prompts[0])
    assert ORCHARD[1] in said(transcript, "respondent")[-1]
    assert needs_a_person(transcript)


def test_a_run_on_with_no_punctuation_is_listed_for_a_person(town):
    talk = [FERRY[0], *FERRY[1::2], ORCHARD[0], *ORCHARD[1::2]]
    bare = " ".join(talk).lower().translate(str.maketrans("", "", ".,?"))
    assert needs_a_person(read_one(town, bare))


def test_a_survey_that_nobody_answered_is_empty(town):
    town.add("survey.csv", f"Timestamp,Name,{FERRY[0]},{FERRY[2]}")
    assert read(town)["survey.csv"].status == "empty"


@pytest.mark.parametrize(
    "rows",
    [
        [("Question", "Ann", "Bo"), *zip(FERRY[::2], FERRY[1::2], ORCHARD[1::2], strict=True)],
        [
            ("Respondent", "Question", "Answer"),
            *(("Ann", *pair) for pair in PAIRS),
            *zip(("Bo", "", ""), FERRY[::2], ORCHARD[1::2], strict=True),
        ],
    ],
)
def test_a_survey_with_a_column_a_person_or_a_row_an_answer(town, rows):
    (town.corpus / "survey.xlsx").write_bytes(workbook(rows))
    found = {t.names: said(t, "respondent") for t in read(town).values()}
    assert found == {("Ann",): FERRY[1::2], ("Bo",): ORCHARD[1::2]}


def test_one_persons_numbered_answers_in_a_sheet_are_one_interview(town):
    rows = [("No.", "Question", "Answer"), *((n, *pair) for n, pair in enumerate(PAIRS, 1))]
    (town.corpus / "talk.xlsx").write_bytes(workbook(rows))
    assert_read_as(read(town)["talk.xlsx"])


def test_a_title_over_a_survey_of_one_question(town):
    rows = [("Sticky notes from the fair",), *((text,) for text in (FERRY[2], *FERRY[1::2]))]
    (town.corpus / "survey.xlsx").write_bytes(workbook(rows))
    assert [said(t, "interviewer") for t in read(town).values()] == [[FERRY[2]]] * 3


def test_a_forms_bare_headings_are_its_prompts(town):
    talk = ["Likes", "Quiet streets", "Best memory", "Sledding", "One thing to change", "More jobs"]
    assert_read_as(read_one(town, *talk), talk)
    assert read_one(town, *talk[::2], "Other comments").status == "not-interview"


def test_a_first_heading_and_its_answer_are_no_header(town):
    talk = ["Favorite place", "The bridge", *FERRY]
    assert_read_as(read_one(town, *talk), talk)


def test_notes_under_every_question_are_the_answers(town):
    transcript = read_one(town, *labelled(FERRY, "", "Interviewer notes: "))
    assert transcript.status == "interview"
    assert all(map(str.endswith, said(transcript, "respondent"), FERRY[1::2]))
    assert len(said(transcript, "respondent")) == 3


@pytest.mark.parametrize("foot", ["Your address: 5 Quarry Way", "Contact: Odile Voss 555-0142"])
def test_particulars_at_the_foot_are_no_answer(town, foot):
    assert_read_as(read_one(town, *FERRY, foot))


def test_questions_about_the_person_at_a_forms_foot_are_no_second_interview(town):
    foot = ["Your address: 5 Quarry Way", "Age: 47", "Where do you work?", "At the school"]
    assert_read_as(read_one(town, "Story Project Form", *FERRY, *foot), FERRY + foot[2:])
