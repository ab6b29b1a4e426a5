import docx
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from heardhere.read.model import Paragraph, Part, SourceFile
from heardhere.transcript.draft import draft_file
from heardhere.transcript.kinds import MAYBE
from heardhere.transcript.times import mark_unheard
from talks import FERRY, ORCHARD, assert_read_as, labelled, read, read_one, said


def draft(lines):
    file = SourceFile("talk.txt", (Part(tuple(map(Paragraph, lines))),))
    return draft_file(file, "", "unknown")


@pytest.mark.parametrize(
    "labels",
    [
        ("Q: ", "A: "),
        ("Q1. ", "A1. "),
        ("Q) ", "A) "),
        ("Q ", "A "),
        ("Question: ", "Answer: "),
        ("I - ", "R - "),
        ("I- ", "R- "),
        ("I. ", "R. "),
        ("i;", "r;"),
        ("INT: ", "P1: "),
        ("INTERVIEWER\t", "PARTICIPANT\t"),
        ("Interviewer\n", "Interviewee\n"),
        ("Interviewer:\n", "Odile:\n"),
        ("[Interviewer] ", "[Odile] "),
        ("**Bram:** ", "**Odile:** "),
        ("Interviewer (Bram): ", "Respondent (Odile): "),
        ("[00:01:15] Bram: ", "[00:01:40] Odile: "),
        ("Bram (01:15): ", "Odile (01:40): "),
        ("Bram – ", "Odile – "),
        ("Bram; ", "Odile; "),
        ("Bram-", "Odile-"),
        ("BK ", "OV "),
        ("Bram ", "Odile "),
        ("Student: ", "Mom of the twins: "),
        ("Bram. ", "Odile. "),
        ("bram: ", "odile: "),
        ("B.K.: ", "O.V.: "),
        ("A: ", "B: "),
        ("R: ", "E: "),
        ("T: ", "I: "),
        ("BRAM  ", "ODILE  "),
        ("R: ", "I: "),
        ("Will: ", "Hope: "),
        ("Me: ", "Her: "),
        ("Me: ", "Grandma: "),
        ("Speaker 2: ", "Speaker 1: "),
        ("Researcher 2-\t", "Teacher 4-\t"),
        ("Student: ", "Woman in red hat: "),
        ("Mr. Kessel: ", "Mrs. Kessel: "),
        ("BRAM McKESSEL JR.: ", "ODILE J. (DILLY) VOSS: "),
        ("José Núñez: ", "Zoë O’Hara-Voss: "),
        ("Q: ", ""),
        ("Bram: ", ""),
        ("", "Odile: "),
        ("", "- "),
        ("", ""),
    ],
)
def test_label_habits(town, labels):
    assert_read_as(read_one(town, *labelled(FERRY, *labels)))


@pytest.mark.parametrize("labels", [("Q: ", "A: "), ("Bram: ", "Odile: "), ("I: ", "R: ")])
def test_labels_within_one_paragraph(town, labels):
    assert_read_as(read_one(town, " ".join(labelled(FERRY, *labels))))


def test_questions_and_answers_run_on_without_labels(town):
    assert_read_as(read_one(town, " ".join(FERRY)))


def test_a_run_on_with_no_punctuation_is_cut_at_its_questions(town):
    talk = [
        "so how long have you lived here",
        "about thirty years we came when my husband got on at the plant",
        "what would you change if you could",
        "the roads are terrible and I said what do you do with our taxes",
        "is there anything else you want to add",
        "no I think that covers it",
    ]
    assert_read_as(read_one(town, " ".join(talk)), talk)


def test_a_sentence_broken_across_lines_keeps_its_speaker(town):
    halves = ["When they took the benches out I was like", "oh so that's what you think of us."]
    transcript = read_one(town, *FERRY[:4], *halves, *FERRY[4:])
    assert said(transcript, "respondent")[2:4] == halves


def test_an_interviewers_own_story_is_no_answer(town):
    story = "My grandfather had a boat too, out on the bay. I was sick every time he took me."
    talk = [*FERRY[:2], story, "Oh, you get over that. You should come out with me.", *FERRY[2:]]
    assert_read_as(read_one(town, *talk), talk)


def test_prompts_that_ask_nothing_do_not_make_a_monologue(town):
    prompts = ["So you grew up by the landing.", "You mentioned you would change some things."]
    talk = [prompts[0], FERRY[1], prompts[1], FERRY[3], "Oh wow. I never noticed that.", FERRY[5]]
    assert_read_as(read_one(town, *talk), talk)


@pytest.mark.parametrize(
    ("last", "role"),
    [("A pool. You would be amazed who swims.", "respondent"), ("Okay, thank you.", "interviewer")],
)
def test_a_transcript_ends_on_an_answer_or_a_goodbye(town, last, role):
    before = ["so if the money was yours"] if role == "respondent" else []
    assert said(read_one(town, *FERRY, *before, last), role)[-1] == last


def test_a_question_to_oneself_is_no_prompt(town):
    lines = [
        "Why do I stay? The lake. I fish it daily.",
        "What would I change? The roads, I guess.",
    ]
    assert said(read_one(town, *lines), "respondent") == lines


def test_one_of_a_couple_is_not_taken_for_the_unlabelled_interviewer(town):
    lines = ["How did you two meet", "Wife: At the rink.", "Husband: Somebody pushed me."]
    lines += ["Wife: Well does that make it better?", "We had our first date there as well."]
    lines += ["Wife: So did everybody.", "Husband: I still have the skates."]
    assert said(read_one(town, *lines), "interviewer") == [lines[0], lines[4]]


def test_a_bracketed_question_returns_to_the_answer(town):
    lines = [*labelled(FERRY, "Q: ", "A: "), "A: We sold the boat. [Q: When?] Last spring."]
    transcript = read_one(town, *lines)
    assert said(transcript, "interviewer")[-1] == "When?"
    assert said(transcript, "respondent")[-2:] == ["We sold the boat.", "Last spring."]


def test_one_typed_label_overrules_the_guess(town):
    transcript = read_one(town, *FERRY[:2], f"Respondent: {FERRY[2]}", f"I: {FERRY[3]}", *FERRY[4:])
    assert FERRY[2] in said(transcript, "respondent")
    assert FERRY[3] in said(transcript, "interviewer")
    assert FERRY[0] in said(transcript, "interviewer")
    assert FERRY[5] in said(transcript, "respondent")


@pytest.mark.parametrize(
    "line",
    [
        "Problem: nobody owns the dock.",
        "I- I never learnt to swim.",
        "So we went to Plan B: the bus.",
        "A-frames are all they build now.",
        "A. J. Feeney built it.",
        "So I told Bram: never again.",
        "5:30 is when the last one leaves.",
        "My old man: now there was a sailor.",
        "1984. That was the flood.",
    ],
)
def test_what_only_looks_like_a_label_stays_in_the_answer(town, line):
    transcript = read_one(town, *labelled(FERRY, "Bram: ", "Odile: "), line)
    assert said(transcript, "respondent")[-1] == line


def test_names_typed_only_on_the_first_turns(town):
    assert_read_as(read_one(town, *labelled(FERRY[:2], "BK: ", "OV: "), *FERRY[2:]))


def test_answers_typed_without_their_questions(town):
    answers = [
        "1. I came for work in 1990.",
        "2. The people and the lake.",
        "3. I would fix roads.",
    ]
    assert said(read_one(town, "Odile Voss", *answers), "respondent") == answers


def test_a_forms_particulars_are_no_answers_wherever_they_stand(town):
    assert_read_as(read_one(town, *FERRY[:2], "Phone: 555-0142", *FERRY[2:], "Name: Odile Voss"))


def test_answers_on_the_line_of_their_prompt(town):
    talk = ["Describe a place you love.", "the pier at dusk", "One change:", "Why is there no bus?"]
    talk += ["3. Why do you stay? What keeps you?", "Divorce, needed somewhere cheap"]
    lines = map(" ".join, zip(talk[::2], talk[1::2], strict=True))
    assert_read_as(read_one(town, *lines), talk)


def test_only_the_respondents_are_labelled(town):
    lines = [FERRY[0], "Mia: We moved.", "Leo: Did you? I was born here.", FERRY[2], "Mia: A pool."]
    lines += ["That's a really good one. Who helps people here", "Leo: Firemen", "Mia: My mom"]
    assert said(read_one(town, *lines), "interviewer") == [lines[0], lines[3], lines[5]]


def test_a_title_may_name_the_interviewer_too(town):
    title = "Interview with Bram Kessel and Odile Voss"
    assert_read_as(read_one(town, title, *labelled(FERRY, "Bram: ", "Odile: ")))


def test_names_shrink_to_initials_with_any_mark_and_in_mid_line(town):
    labels = ["Bram Kessel: ", "Odile Voss: ", "BK. ", "O; ", "Bram; ", "OV: "]
    lines = [label + text for label, text in zip(labels, FERRY, strict=True)]
    assert_read_as(read_one(town, *lines[:3], " ".join(lines[3:])))


def test_a_question_after_a_lead_in_needs_no_mark(town):
    talk = [*FERRY, "If you were the mayor for a day what would come first", "Sewers. Then a pool."]
    assert_read_as(read_one(town, " ".join(talk[:6]), *talk[6:]), talk)


def test_list_items_under_questions_are_answers(town):
    items = ["Everyone knows your mother", "Inspect the rentals", "Where do I start?", "Okay"]
    lines = [line for question in FERRY[::2] for line in (question, *(f"• {i}" for i in items))]
    assert said(read_one(town, *lines), "respondent") == items * 3


def test_a_labelled_monologue_is_an_interview(town):
    transcript = read_one(town, "Respondent: What do you want to know? Ask away.")
    assert (transcript.status, transcript.turns[0].role) == ("interview", "respondent")


@pytest.mark.parametrize(
    "header",
    [
        ["KV07", "Bram Kessel", "Odile Voss_Female_71", "Boathouse"],
        ["Interviewer: Bram Kessel", "Interviewee: Odile Voss, 71, retired", "Age: 71"],
        ["Name: Odile", "Interviewer:", "Date:", "Location: her kitchen"],
        ["Please write clearly, and use your own words.", "Name: Odile Voss", "Age: 71"],
        ["Odile"],
        ["Story form", "Read aloud: We want your stories.", "Teller Odile Voss", "Date Oct 9 2018"],
        ["Interviewer: Bram Kessel   Release signed? Y / N  Y"],
        ["odile voss", "5/23/17"],
        ["Harbour Stories", "Interview with Odile Voss at the boathouse", "Transcribed by Ann"],
    ],
)
@pytest.mark.parametrize("labels", [("", ""), ("Interviewer: ", "Interviewee: ")])
def test_headers_are_notes(town, header, labels):
    transcript = read_one(town, *header, *labelled(FERRY, *labels), "(recording ends)")
    assert [turn.text for turn in transcript.turns if turn.header] == header
    assert_read_as(transcript)


@pytest.mark.parametrize("where", ["header", "details"])
def test_the_named_interviewer_overrules_who_seems_to_ask(town, where):
    if where == "details":
        (town.corpus / "details.csv").write_text("File,Interviewer\ntalk.docx,Odile Voss\n")
    header = ["Interviewer: Odile Voss"] if where == "header" else []
    transcript = read_one(town, *header, *labelled(FERRY, "Bram: ", "OV: "))
    assert said(transcript, "interviewer") == FERRY[1::2]


@pytest.mark.parametrize("mark", ["bold", "italic", "underline"])
def test_formatting_marks_the_interviewer(town, mark):
    talk = [*FERRY, "My uncle had a boat like that.", "Did he really?", *ORCHARD]
    word_file = docx.Document()
    for number, text in enumerate(talk):
        setattr(word_file.add_paragraph().add_run(text), mark, number % 2 == 0)
    word_file.save(town.corpus / "talk.docx")
    assert_read_as(read(town)["talk.docx"], talk)


def test_a_bold_prompt_and_its_answer_share_a_paragraph(town):
    talk = ["Best place in town", "The boathouse", "Biggest worry", "Rents", "One wish", "A pool"]
    word_file = docx.Document()
    for prompt, answer in zip(talk[::2], talk[1::2], strict=True):
        paragraph = word_file.add_paragraph()
        paragraph.add_run(prompt).bold = True
        paragraph.add_run(f" {answer}")
    word_file.save(town.corpus / "talk.docx")
    assert_read_as(read(town)["talk.docx"], talk)


@pytest.mark.parametrize(
    "rows",
    [
        [("Question", "Answer"), *zip(FERRY[::2], FERRY[1::2], strict=True)],
        [(str(n), *FERRY[2 * n : 2 * n + 2]) for n in range(3)],
        [(f"00:0{n}:10", ("Bram", "Odile")[n % 2], text) for n, text in enumerate(FERRY)],
        [("Name", "Odile Voss"), ("Age", "71"), *zip(FERRY[::2], FERRY[1::2], strict=True)],
        [(text,) for text in FERRY],
    ],
)
def test_tables(town, rows):
    word_file = docx.Document()
    table = word_file.add_table(0, len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    word_file.save(town.corpus / "talk.docx")
    assert_read_as(read(town)["talk.docx"])


def test_a_prompt_that_other_files_ask_is_the_interviewers(town):
    prompt = "My favorite memory of growing up in this town is"
    town.add("a.txt", *labelled([*FERRY, prompt, "Skating on the cove."]))
    town.add("b.txt", *labelled([*ORCHARD, prompt, "Picking cherries."]))
    lines = [
        "Why do you stay?",
        "I like my job.",
        prompt,
        "The night the barn dance got rained out.",
    ]
    assert prompt in said(read_one(town, *lines), "interviewer")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("then the02:47 wanted it", "then the [inaudible] wanted it"),
        ("until he11:26and I", "until he [inaudible] and I"),
        ("nobody 04:13 came", "nobody [inaudible] came"),
        ("the (inaudible 12:04) shop", "the [inaudible] shop"),
        ("the [1:02:04] shop", "the [inaudible] shop"),
        ("we close at 5:30 now", None),
        ("up at 05:30 daily", None),
        ("open 7:15am to 10:30pm", None),
        ("the 06:10 bus", None),
        ("John 3:16", None),
    ],
)
def test_recording_times_stand_for_unheard_speech(typed, shown):
    assert mark_unheard(typed) == (shown or typed)


NAMES = st.sampled_from(["Bram", "Odile Voss", "KT", "Dr. Ngata", "Interviewer", "Q"])
SPEECH = st.lists(st.sampled_from(" ".join(FERRY).lower().split()), min_size=4).map(" ".join)


@given(NAMES, st.sampled_from([": ", ":", " : ", ":\t", "; "]), st.lists(SPEECH, min_size=6))
def test_labels_come_off_and_the_words_stay(name, gap, talk):
    (read_as,) = draft(labelled(talk, name + gap, "Respondent" + gap))
    assert [turn.text for turn in read_as.turns] == talk
    assert all(turn.role == "respondent" for turn in read_as.turns[1::2])


PIECES = ["Q", "A", "Bram", "Name", "Release", "no", ":", ".", "?", " ", "\n", "\t", "(", ")", "["]


@given(st.lists(st.lists(st.sampled_from([*PIECES, "]", "1", "02:47", "-", "é"])).map("".join)))
@example(["Q:", "A:"])
def test_any_text_gets_a_status_and_no_blank_turn(lines):
    for read_as in draft(lines):
        assert (read_as.status == "interview") == (read_as.problem in (None, MAYBE))
        assert all(turn.text.strip() for turn in read_as.turns)
