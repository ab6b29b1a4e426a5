"""Which sentences make sense to a stranger."""

import pytest

from heardhere.analysis.language.clarity import clarity, stands_alone
from heardhere.analysis.language.model import CLEAR
from heardhere.analysis.language.sense import sense
from heardhere.analysis.language.words import Sentence, content_lemmas


@pytest.mark.parametrize(
    "sentence",
    [
        "The library closes at five and working parents never get a visit.",
        "Fix the potholes on Ferry Road.",
        "It’s hard to find an apartment with three bedrooms.",
        "There is no grocery store within walking distance.",
        "My daughter moved away because she couldn't find a job.",
        "I think that we need a dentist who takes children.",
    ],
)
def test_a_whole_thought_stands_alone(sentence):
    assert stands_alone(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "Yeah, that too.",
        "It was closed for good the following spring.",
        "He never paid the roofer or the plumber.",
        "They painted walls and planted trees.",
        "We used to buy school shoes there.",
        "That was the worst winter storm on record.",
        "Because the county stopped paying the drivers.",
        "If the county pays for road salt.",
        "Is the tape recorder picking up my voice over the fan.",
        "We asked the council for a crossing guard but—",
        "The council spent (inaudible 12:04) on new benches.",
        "Do you want coffee or lemonade with your cake?",
        "[name] ran for the school board twice.",
        "My mother never trusted him with money.",
        "The new arena was part of that.",
        "Who later became a county judge.",
        "Every child in the parish loved him.",
        "It was prior to the vote on the school bond.",
        "The county officials who packed up and went home.",
        "And to attract young families in the process.",
        "I expect you to control your class.",
        "",
    ],
)
def test_a_dangling_or_broken_sentence_does_not(sentence):
    assert not stands_alone(sentence)


@pytest.mark.parametrize(
    ("question", "answer", "understood"),
    [
        ("What is your favorite place?", "The boat ramp.", True),
        ("How is the clinic?", "It has shorter hours every winter.", True),
        ("What was he like?", "He ran a tidy workshop.", False),
        ("At the boat ramp?", "At the boat ramp.", False),
    ],
)
def test_a_question_can_explain_a_bare_answer(question, answer, understood):
    alone, in_context = clarity(Sentence(answer), Sentence(question), reply=True)
    assert alone < CLEAR
    assert (in_context >= CLEAR) == understood


def test_the_middle_of_a_story_makes_less_sense_than_a_sentence_with_its_own_setting():
    plain = ["I grew up on a dairy farm in Ohio.", "We need a grocery store downtown."]
    puzzling = ["Dolan was out front.", "The majority held firm on the motion."]
    chances = sense([Sentence(text) for text in plain + puzzling], [1.0] * 4)
    assert chances[:2].min() > 0.7
    assert chances[2:].max() < 0.5


def test_terms_leave_out_filler_placeholders_and_notes():
    said = "Well, [name]’s children like things [laughs] such as parks, parking and civil rights."
    assert content_lemmas(said) == ["child", "park", "parking", "civil", "rights"]
