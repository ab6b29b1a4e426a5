"""Labels that only a whole file shows, and answers that stand apart from their questions."""

import docx
import pytest

from talks import FERRY, ORCHARD, assert_read_as, labelled, read, read_one, said

TALK = FERRY + ORCHARD


def numbered(lines, mark="{}. "):
    return [mark.format(number) + line for number, line in enumerate(lines, 1)]


@pytest.mark.parametrize(
    "labels",
    [
        ("1: ", "2: "),
        ("2: ", "1: "),
        ("1. ", "2. "),
        ("#1 - ", "#2 - "),
        ("(1) ", "(2) "),
        ("1:", "2:"),
        ("Q: ", "#1: "),
        ("1: ", ""),
        ("Cole, Beth (she/her): ", "Pruitt, Wanda J.: "),
        ("Beth asked: ", "Tom said: "),
        ("Beth asks - ", "Tom replies - "),
        ("Then Beth asked, ", "Mrs. Voss answered, "),
        ("Beth asked:\n", "Tom said:\n"),
        ("I asked: ", "She said: "),
        ("The interviewer asked: ", "Tom said: "),
        ("Q: ", "Tom said: "),
        ("Beth asked: ", ""),
        ("", "Tom said: "),
        ("Beth, ", "Wanda, "),
        ("Will, ", "Hope, "),
        ("Interviewer, ", "Wanda Voss, "),
        ("", "Wanda, "),
    ],
)
@pytest.mark.parametrize("talk", [FERRY[:4], TALK])
def test_labels_that_could_be_speech_are_taken_off(town, labels, talk):
    assert_read_as(read_one(town, *labelled(talk, *labels)), talk)


def test_reported_labels_within_one_paragraph(town):
    assert_read_as(read_one(town, " ".join(labelled(FERRY, "Beth asked: ", "Tom said: "))))


@pytest.mark.parametrize(
    "labels", [("1: ", "2: "), ("Beth, ", "Wanda, "), ("B asked: ", "T said: ")]
)
def test_such_labels_decide_the_roles(town, labels):
    talk = [*TALK, "My own father fished off that landing when I was a girl.", "Did you know him?"]
    assert_read_as(read_one(town, *labelled(talk, *labels)), talk)


def test_a_group_may_have_numbers_beside_a_lettered_interviewer(town):
    turns = zip(FERRY[::2], FERRY[1::2], ORCHARD[1::2], strict=True)
    transcript = read_one(town, *(f"Q: {q}\n1: {a}\n2: {b}" for q, a, b in turns))
    assert sorted(said(transcript, "respondent")) == sorted(TALK[1::2])
    assert transcript.group


@pytest.mark.parametrize(
    "labels",
    [
        ("Wanda, ", ""),
        ("", "Well, "),
        ("Okay, ", "Honestly, "),
        ("So, ", "Yeah, "),
        ("", "He said, "),
    ],
)
def test_speech_that_starts_like_a_label_is_kept(town, labels):
    talk = labelled(TALK, *labels)
    assert_read_as(read_one(town, *talk), talk)


def test_a_story_keeps_who_said_what(town):
    story = ["Tom said: never sell the boat.", "Mother asked: who will feed us then?"]
    transcript = read_one(town, *labelled(FERRY[:2]), *story, *labelled(FERRY[2:]))
    assert said(transcript, "respondent")[1:3] == story


def test_lists_in_answers_are_not_speakers(town):
    lists = [
        ["1. The pier", "2. The school"],
        ["1. Potholes", "2. Rents"],
        ["1. Jobs", "2. A pool"],
    ]
    lines = [line for q, items in zip(FERRY[::2], lists, strict=True) for line in (q, *items)]
    transcript = read_one(town, *lines)
    assert said(transcript, "interviewer") == FERRY[::2]
    assert not transcript.group


@pytest.mark.parametrize("headings", [([], []), (["Odile Voss", "Questions"], ["Her answers:"])])
@pytest.mark.parametrize(
    "marks",
    [("{}. ", "{}. "), ("Q{}: ", "A{}: "), ("", "{}) "), ("{}: ", "{}: "), ("{}. ", "Answer {}\n")],
)
def test_numbered_answers_go_under_their_questions(town, headings, marks):
    questions, answers = numbered(TALK[::2], marks[0]), numbered(TALK[1::2], marks[1])
    transcript = read_one(town, *headings[0], *questions, *headings[1], *answers)
    assert [turn.text for turn in transcript.turns if turn.role != "note"] == TALK
    assert_read_as(transcript, TALK)
    assert transcript.problem is None


@pytest.mark.parametrize("between", [[], ["Answers"]])
def test_answers_that_word_numbered_go_under_their_questions(town, between):
    word_file = docx.Document()
    for text in (*FERRY[::2], *between, *FERRY[1::2]):
        word_file.add_paragraph(text, style=None if text in between else "List Number")
    word_file.save(town.corpus / "talk.docx")
    assert [t.text for t in read(town)["talk.docx"].turns if t.role != "note"] == FERRY


def test_numbered_answers_may_be_skipped_or_run_over_paragraphs(town):
    answers = [f"1. {FERRY[1]}", ORCHARD[1], f"3. {FERRY[5]}", ORCHARD[3]]
    transcript = read_one(town, *numbered(FERRY[::2]), *answers)
    assert [(turn.role, turn.text) for turn in transcript.turns] == [
        ("interviewer", FERRY[0]),
        ("respondent", f"{FERRY[1]}\n{ORCHARD[1]}"),
        ("note", FERRY[2]),
        ("interviewer", FERRY[4]),
        ("respondent", f"{FERRY[5]}\n{ORCHARD[3]}"),
    ]


@pytest.mark.parametrize("heading", ["{}", "Name: {}", "Interview with {}"])
def test_several_people_may_answer_one_list_of_questions(town, heading):
    odile = [heading.format("Odile Voss"), *numbered(FERRY[1::2])]
    ines = [heading.format("Ines Tarrow"), "Release: no", *numbered(ORCHARD[1::2])]
    town.add("day.docx", *numbered(FERRY[::2]), *odile, *ines)
    found = read(town)
    assert_read_as(found["day.docx", 1])
    assert found["day.docx", 2].status == "withheld"
    assert said(found["day.docx", 2], "interviewer") == FERRY[::2]


def test_a_list_that_answers_one_question_is_not_shared_out(town):
    lines = [*numbered(FERRY[:4:2]), "1. Benches", "2. A pool", f"3. {FERRY[4]}", FERRY[5]]
    transcript = read_one(town, *lines)
    assert [turn.role for turn in transcript.turns] == ["interviewer", "respondent"] * 2
