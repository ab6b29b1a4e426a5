import pytest
from hypothesis import given
from hypothesis import strategies as st

from heardhere.privacy.passages import cut_transcript
from heardhere.text.sentences import LONGEST, sentences
from heardhere.transcript.model import Transcript, Turn

ROLES = {"I": "interviewer", "R": "respondent", "N": "note"}
WORDS = [
    "the",
    "park",
    "Dana",
    "and",
    "Mr.",
    "went.",
    "why?",
    "no,",
    ". . .",
    "5:30",
    '"Yes."',
    "\n",
]
speech = st.builds(
    lambda words, times: " ".join(words * times),
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=40),
    st.integers(1, 30),
)


def cut(*lines, key=""):
    turns = tuple(Turn(ROLES[line[0]], line[3:]) for line in lines)
    return cut_transcript(Transcript("a.txt", "abc", "interview", turns), key)


def passages(*lines, key=""):
    return [p for exchange in cut(*lines, key=key).exchanges for p in exchange.passages]


def test_sentences_end_where_a_reader_would_end_them():
    text = 'Mr. J. Ode came at 5 p.m. and left. I said . . . no. "Why?" she said. So did I. ok then'
    assert sentences(text) == [
        "Mr. J. Ode came at 5 p.m. and left.",
        "I said . . . no.",
        '"Why?" she said.',
        "So did I.",
        "ok then",
    ]


@given(st.one_of(speech, st.text()))
def test_passages_hold_every_word_once_and_are_short(text):
    found = passages(f"R: {text}")
    assert " ".join(p.text for p in found) == " ".join(text.split())
    assert all(len(p.text.split()) <= LONGEST for p in found)
    assert len({p.id for p in found}) == len(found)


@pytest.mark.parametrize("key", ["", "secret"])
def test_passage_id_survives_edits_elsewhere(key):
    answer = "R: The pool has been shut for three summers."
    before = passages("I: Well?", "R: No.", "I: What else?", answer, key=key)
    after = passages("I: So?", "R: It is new.", "I: Well?", "R: Oh no.", "I: And?", answer, key=key)
    assert before[-1].id == after[-1].id


def test_passage_id_without_a_key_does_not_confirm_a_name():
    one, other = (passages(f"R: I went with {name} to the fair.") for name in ("Jo", "Bettina"))
    assert one[0].id == other[0].id


def test_a_sound_of_listening_is_not_a_question():
    found = passages("I: Why stay?", "R: The river.", "I: Mm-hmm. Right.", "R: And my sister.")
    assert [p.question for p in found] == ["Why stay?", "Why stay?"]
