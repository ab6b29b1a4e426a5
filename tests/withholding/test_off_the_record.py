"""What is asked to stay out does, and so does the talk that would give it away."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heardhere.privacy.gaps.echoes import without_echoes
from heardhere.privacy.passages import cut_transcript
from heardhere.transcript.model import Transcript, Turn

ROLES = {"I": "interviewer", "R": "respondent", "N": "note", "W": "respondent"}


def cut(*lines):
    """W is a speaker who gave no release."""
    turns = tuple(Turn(ROLES[line[0]], line[3:], withheld=line[0] == "W") for line in lines)
    return cut_transcript(Transcript("a.txt", "abc", "interview", turns), "")


def shown(*lines, others=()):
    exchanges = without_echoes([cut(*lines), *others])[0].exchanges
    return [text for e in exchanges for text in (e.prompt, *(p.text for p in e.passages)) if text]


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        (["R: Fine. [off the record] SECRET. [back on the record] Good."], "Fine. [removed] Good."),
        (["R: Fine. (OFF THE RECORD) SECRET. (end off-the-record) Good."], "Fine. [removed] Good."),
        (["R: Fine. [Off the record: SECRET is so.] Good."], "Fine. [removed] Good."),
        (["R: Fine.", "N: [off record]", "R: SECRET", "I: SECRET?", "N: [on record]"], "Fine."),
        (
            ["R: Fine.", "I: Schools?", "R: The SECRET is known all over town. (off the record)"],
            "Fine.",
        ),
        (["R: Fine.", "N: OFF THE RECORD", "R: SECRET", "I: Schools?", "R: Good."], "Fine. Good."),
        (["R: Fine.", "I: Schools?", "R: SECRET", "N: [last answer is off the record]"], "Fine."),
        (
            ["R: Fine.", "I: Schools?", "R: [please do not publish this] The SECRET is out."],
            "Fine.",
        ),
        (
            ["R: Can I say this off the record?", "I: Sure.", "R: SECRET", "I: Parks?", "R: Ok."],
            "Ok.",
        ),
        (
            ["R: Fine.", "I: Schools?", "R: Off the record, SECRET.", "I: Parks?", "R: Good."],
            "Fine. Good.",
        ),
        (
            [
                "N: [off the record]",
                "R: A",
                "I: Parks?",
                "R: SECRET",
                "R: Off the record, B",
                "N: [on record]",
                "R: Ok.",
            ],
            "Ok.",
        ),
        (
            [
                "R: Fine.",
                "I: Parks?",
                "R: The SECRET is known all over town.",
                "N: [She asked that this answer be kept off the record]",
            ],
            "Fine.",
        ),
        (
            [
                "R: Fine.",
                "I: Off the record, is the SECRET true?",
                "R: SECRET",
                "I: Parks?",
                "R: Ok.",
            ],
            "Fine. Ok.",
        ),
        (
            [
                "R: Fine.",
                "I: Parks?",
                "R: The SECRET is known all over town.",
                "I: Really?",
                "R: Yes.",
                "I: Can I use that?",
                "R: No, that was off the record.",
            ],
            "Fine.",
        ),
        (
            [
                "R: This is off the record.",
                "I: Sure.",
                "R: SECRET",
                "I: Go on.",
                "R: SECRET",
                "I: Okay, we are back on.",
                "R: Ok.",
            ],
            "Ok.",
        ),
        (
            [
                "R: Fine.",
                "I: Schools?",
                "R: The SECRET is known all over town, but don't write that down.",
            ],
            "Fine.",
        ),
        (["R: After the storm we are back on."], "After the storm we are back on."),
        (["I: We can go off the record whenever you like.", "R: Fine."], "Fine."),
        (["R: I (do not use buses) walk."], "I (do not use buses) walk."),
        (["R: We played songs off the record player."], "We played songs off the record player."),
    ],
)
def test_off_the_record_is_left_out(lines, left):
    (interview,) = without_echoes([cut(*lines)])
    assert " ".join(p.text for e in interview.exchanges for p in e.passages) == left
    assert "SECRET" not in repr(interview.exchanges)


OPENING = ["I: Why stay?", "R: The river keeps me here, I suppose."]
ENDING = ["I: Where do you shop?", "R: At the market."]
AROUND = [line[3:] for line in OPENING + ENDING]
TOLD = "my husband got a ticket for drunk driving there last spring"


@pytest.mark.parametrize(
    "request_",
    [
        "Please leave this out, but",
        "dont put this in but",
        "Don't use this, but",
        "you can take this part out but",
        "Keep this between us:",
        "I don't want this published, but",
        "I'd rather you didn't use this, but",
        "This is not for the website, but",
        "This is confidential, but",
        "Between you and me,",
        "*** NOT FOR PUBLICATION ***",
        "OTR:",
        "[private]",
        "(asked us to leave this out)",
        "(she doesn't want this part used)",
    ],
)
def test_a_request_in_any_usual_words_takes_the_answer_and_its_question(request_):
    assert shown(*OPENING, "I: Any tickets?", f"R: {request_} {TOLD}.", *ENDING) == AROUND


@pytest.mark.parametrize(
    "lines",
    [
        ["N: (she asked that the next part not be included)", f"R: Well, {TOLD}."],
        [f"R: Well, {TOLD}.", "N: Note: please leave out the last answer."],
        [f"R: Well, {TOLD}.", "N: [He was upset here, don't put that in]"],
        [f"R: Well, {TOLD}. (typist: not sure we should use this one)"],
        [f"R: Well, {TOLD}.", "I: Oh.", "R: Don't use that."],
        [f"R: Well, {TOLD}, and he lost his licence over it. Can you take that out?"],
    ],
)
def test_a_request_beside_the_answer_finds_it(lines):
    assert shown(*OPENING, "I: Any worries?", *lines, *ENDING) == AROUND


def test_a_promise_or_a_later_request_finds_the_answer():
    told = ["I: Any worries?", f"R: Well, {TOLD}."]
    assert shown(
        *OPENING, *told, *ENDING, "I: More?", "R: Take out what I said about tickets."
    ) == (AROUND)
    assert TOLD not in " ".join(shown(*told, "I: I'll leave that out. Why stay?", OPENING[1]))


@pytest.mark.parametrize(
    "answer",
    [
        "The dam is useless. They should take that out.",
        "The billboard is ugly. Just take that out.",
        "There is a bus, but I don't use that.",
        "You can take that out of the oven after an hour.",
        "I got that song off the record my father had.",
        "The difference between you and me is thirty years.",
        "We had an off the record meeting once a year.",
        "I told him to cut that out.",
        "It was a (private) school.",
    ],
)
def test_talk_that_asks_for_nothing_stays(answer):
    assert shown("I: Why?", f"R: {answer}") == ["Why?", answer]


@pytest.mark.parametrize(
    "follow_ups",
    [
        ["I: I'm sorry about your son. How long has he been drinking?", "R: Since the divorce."],
        ["I: Really? At work?", "R: Every afternoon.", "I: Mm-hmm.", "R: Out of a flask."],
        ["I: How did that happen?", "R: They caught him.", "I: Is the job gone?", "R: For good."],
    ],
)
def test_follow_ups_stay_off_the_record_until_the_subject_changes(follow_ups):
    told = ["I: Any worries?", "R: Off the record, my son drinks and it cost him his job."]
    assert shown(*OPENING, *told, *follow_ups, *ENDING) == AROUND


@pytest.mark.parametrize(
    "gap",
    [
        ["N: [off the record]", "R: My son lost his job and his house.", "N: [on the record]"],
        ["W: My son lost his job and his house."],
    ],
)
@pytest.mark.parametrize(
    "later",
    [
        ["I: So he is out of work. Where do you shop?"],
        ["I: Sorry about the job. That is a lovely house. Where do you shop?"],
        ["I: Parks?", "R: Fine.", "I: You mentioned your son. Where do you shop?"],
        ["I: Parks?", "R: Fine.", "I: Losing a job and a house is a lot. Where do you shop?"],
    ],
)
def test_an_echo_in_everyday_words_goes_and_the_answer_stays(gap, later):
    assert shown("I: Any worries?", *gap, *later, ENDING[1])[-2:] == [
        "[removed] Where do you shop?",
        "At the market.",
    ]


def test_what_was_said_with_the_recorder_off_is_not_reported():
    off = ["I: Any worries?", "R: Can you turn that off for a second?", "N: (recorder off)"]
    echo = ["I: You were saying that your brother has no papers.", "R: We are careful."]
    assert "papers" not in " ".join(shown(*OPENING, *off, *echo, *ENDING))


def test_a_question_that_everybody_is_asked_is_no_echo():
    told = ["I: Any worries?", "R: Off the record, the shop is failing."]
    assert shown(*OPENING, *told, *ENDING, others=[cut(*ENDING)]) == AROUND


@pytest.mark.parametrize(
    "memo",
    [
        "[NOTE TO GWEN: he seemed confused" + ", and tired" * 20 + "]",
        "(typist: he was upset)",
        "(Interviewer's note: she has dementia)",
        "[check spelling with him - GA]",
    ],
)
def test_a_memo_to_the_team_is_not_published_as_speech(memo):
    assert shown("I: Why?", f"R: The ferry. {memo} And the lake (note the colour).") == [
        "Why?",
        "The ferry. And the lake (note the colour).",
    ]


def test_a_request_does_not_reach_to_the_end_of_a_later_break():
    between = [line for n in range(9) for line in (f"I: Street {n}?", f"R: Street {n} floods.")]
    left = shown("R: Leave this out, but I drink.", *between, "I: Okay. We're back on.", *ENDING)
    assert sum("floods" in text for text in left) == 9


PIECES = ["the mill", "Why?", "he", "(", "]", "[note:", "don't quote me.", "leave that out.", "\n"]
talk = st.lists(
    st.builds(
        "{}: {}".format,
        st.sampled_from("IRN"),
        st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map(" ".join),
    ),
    max_size=5,
)


@given(talk, talk, talk)
def test_nothing_between_the_marks_survives(before, within, after):
    marked = ["N: [off the record]", *(f"{line} SECRET" for line in within), "N: [on the record]"]
    assert "SECRET" not in " ".join(shown(*before, *marked, *after))
