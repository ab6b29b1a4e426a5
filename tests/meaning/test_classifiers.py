"""What a build says about each passage. The answers here are in none of the training files."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heardhere.analysis.meaning import reading
from heardhere.analysis.meaning.classify import IN_FULL, minilm_budget
from heardhere.analysis.meaning.judge import judge_interview
from heardhere.analysis.meaning.themes import DEFAULT_THEMES, themes_of
from heardhere.project.settings import Settings
from heardhere.text.sentences import sentence_spans
from support import REPOSITORY


@pytest.fixture(params=[10_000, 0], ids=["minilm", "quick"])
def judge(request):
    def one(text, question="", themes=DEFAULT_THEMES):
        return judge_interview([(question, text)], themes, request.param, None)[0]

    return one


@pytest.mark.parametrize(
    ("text", "theme"),
    [
        ("The teens are bored out of their minds.", "youth"),
        ("My little girl has no one to play with and nothing to do after school.", "youth"),
        ("You can never find a parking space.", "transport"),
        ("We had a picnic in the park.", "parks"),
        ("we could use a few more resturants", "downtown"),
        ("My landlord raised the rent again.", "housing"),
    ],
)
def test_the_best_theme_goes_by_meaning(judge, text, theme):
    assert judge(text).themes[0] == theme


def test_a_bare_answer_takes_its_theme_from_the_question(judge):
    assert judge("Pretty good, overall.", "What do you think of the schools?").themes == (
        "education",
    )


@pytest.mark.parametrize(
    ("question", "text", "stance"),
    [
        ("What do you love?", "the parks", "praise"),
        ("What would you change?", "the parks", "wish"),
        ("What worries you?", "the parks", "concern"),
        ("Thanks, this has been great. So, last one. What would you change?", "the parks", "wish"),
        ("What do you love?", "Nothing anymore, it has all gone downhill and it's sad.", "concern"),
        ("", "I wish we had a place to go skating.", "wish"),
        ("Where are you from?", "I was born in Toledo and moved here in 1990.", "none"),
    ],
)
def test_stance_is_read_in_the_light_of_the_question(judge, question, text, stance):
    assert judge(text, question).stance == stance


def test_plain_biography_has_no_theme(judge):
    assert judge("I'm the second of four and I turn fifty in June.").themes == ()


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("The clerk's office is on the second floor.", 0.4, 0.6),
        ("We got married in 1981.", 0.4, 0.6),
        ("It's a wonderful town and I love it.", 0.8, 1),
        ("The streets are filthy and I hate it.", 0, 0.2),
        ("It is not a good place to live.", 0, 0.4),
        ("it just isnt a good place to live", 0, 0.4),
    ],
)
def test_strong_feeling_is_at_the_ends_and_facts_in_the_middle(judge, text, low, high):
    assert low <= judge(text).sentiment <= high


def test_a_usual_theme_can_be_kept_by_name_and_given_local_words(judge):
    themes = themes_of(Settings(themes=[{"name": "Getting around", "words": "Zipper"}]))
    assert judge("The sidewalks are cracked.", themes=themes).themes == ("getting-around",)
    assert judge("I take the Zipper.", themes=themes).themes == ("getting-around",)


@pytest.mark.parametrize(
    "block",
    [
        {"name": "Farming"},
        {"name": "Farming", "sentence": "Crops and livestock."},
        {"name": "Farming", "words": "farmer, cattle, ???"},
    ],
)
def test_an_own_theme_needs_no_more_than_a_name(judge, block):
    themes = themes_of(Settings(themes=[block, {"name": "!!!"}]))
    assert judge("Farmers can't make a living off their crops.", themes=themes).themes == (
        "farming",
    )
    assert judge("I love the concerts at the theater.", themes=themes).themes == ()


@given(st.lists(st.tuples(st.text(max_size=40), st.text(max_size=200)), max_size=4), st.booleans())
def test_any_text_gets_a_well_formed_meaning(answers, deep):
    meanings = judge_interview(answers, DEFAULT_THEMES, 10_000 * deep, None)
    for (_, text), meaning in zip(answers, meanings, strict=True):
        assert len(meaning.sentence_sentiments) == max(len(sentence_spans(text)), 1)
        assert len(meaning.themes) == len(meaning.theme_scores) <= 3
        scores = (meaning.sentiment, meaning.stance_score, *meaning.sentence_sentiments)
        assert all(0 <= score <= 1 for score in scores + meaning.theme_scores)


def test_minilm_reads_a_short_interview_in_full_and_the_quotable_part_of_a_long_one(monkeypatch):
    read, embed = [], reading.embed_sentences
    monkeypatch.setattr(
        reading, "embed_sentences", lambda texts, folder: read.extend(texts) or embed(texts, folder)
    )
    plain, quotable = "Then we went over to see my aunt that week.", "I love our wonderful parks."
    answers = [("", plain)] * 1_300 + [("", quotable)]
    assert len(judge_interview(answers, DEFAULT_THEMES, minilm_budget(13_005), None)) == 1_301
    assert quotable in read
    assert len(" ".join(read).split()) <= 150
    assert minilm_budget(IN_FULL) == IN_FULL >= 2_000


def test_a_build_uses_the_towns_own_themes(town):
    town.add(
        "one.txt",
        "Interviewer: What worries you?",
        "Respondent: The river came over its banks and we had water in the cellar for a week.",
        "Interviewer: What do you love?",
        "Respondent: The concerts in the summer are wonderful.",
    )
    town.settings(
        '[[themes]]\nname = "Floods"\nsentence = "High water and the damage it does."\n'
        'words = ["flood", "storm"]\n[[themes]]\nname = "Culture"\n'
    )
    town.build()
    passages = town.interviews()[0]["passages"]
    assert [(p["themes"], p["stance"]) for p in passages] == [
        (["floods"], "concern"),
        (["culture"], "praise"),
    ]


def test_the_held_back_answers_meet_the_targets():
    command = [sys.executable, REPOSITORY / "benchmarks/models.py", "answers"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    usual = [line for line in lines if "stance" in line]
    assert len(usual) == 4  # short and spoken answers, with MiniLM and without
    for line in usual:
        figures = dict(part.rsplit(" ", 1) for part in line.split(": ")[1].split(", "))
        assert float(figures["themes"]) >= 0.75
        assert float(figures["stance"]) >= 0.70
