"""The same question in different wordings is one question, and different ones stay apart."""

import pytest

from heardhere.collection.decisions.asked import group_questions
from heardhere.collection.decisions.wordings import wording_of
from heardhere.vectors.embeddings import embed

SCRIPT = [
    [
        "What do you love about Alder Falls?",
        "So, what do you like most about living in Alder Falls?",
        "2. What's your favorite thing about this community?",
        "Okay, great. And what are the things you value most about our town?",
        "what do you enjoy about living here",
    ],
    [
        "What would you change about Alder Falls?",
        "If you had a magic wand, what is one thing you would change?",
        "What could be improved in Alder Falls?",
        "What would make Alder Falls a better place to live?",
    ],
    [
        "What don't you like about Alder Falls?",
        "What do you like least about living here?",
        "What's the worst thing about the town?",
    ],
    [
        "What would you never want to change about Alder Falls?",
        "What should stay the same?",
        "What would you hate to lose?",
    ],
    [
        "How has Alder Falls changed?",
        "What changes have you seen over the years?",
        "How has the town changed since you've lived here?",
    ],
    [
        "What would you miss if you moved away?",
        "If you left Alder Falls, what would you miss the most?",
        "What would you miss most if you had to leave?",
    ],
    [
        "What do you love about the schools?",
        "What do you like about our schools?",
        "What's good about the schools here?",
    ],
    [
        "What do you love about downtown?",
        "What do you like best about downtown Alder Falls?",
        "What's your favorite part of downtown?",
    ],
    [
        "What are the biggest challenges facing Alder Falls?",
        "What concerns do you have about the community?",
        "What worries you about the future of Alder Falls?",
    ],
    [
        "What are your hopes for the future of Alder Falls?",
        "Where do you see Alder Falls in 20 years?",
        "What's your vision for the town?",
    ],
    ["Where were you born?", "And where were you born?", "Can you tell me where you were born?"],
    ["When were you born?", "So when were you born?", "Tell me when you were born."],
    [
        "What is your favorite memory of Alder Falls?",
        "Do you have a favorite memory?",
        "Tell me about a favourite memory you have here.",
    ],
    [
        "How would you describe Alder Falls to someone who has never been here?",
        "How would you describe the town to somebody who's never visited?",
        "How would you describe Alder Falls to a person who has never been?",
    ],
    ["Do you feel safe here?", "Do you feel safe in Alder Falls?", "And do you feel safe?"],
    ["Housing:", "Housing", "3. Housing"],
]


def grouped(prompts):
    """Each prompt is put in an interview of its own."""
    asked = {f"i{n}": {p: w} for n, p in enumerate(prompts) if (w := wording_of(p))}

    def embedded(texts):
        texts = [text for _, text in texts]
        return dict(zip(texts, embed(texts), strict=True))

    return [{prompt for _, prompt, _ in q.times} for q in group_questions(asked, embedded)]


@pytest.fixture(scope="module")
def questions():
    return grouped([wording for wordings in SCRIPT for wording in wordings])


@pytest.mark.parametrize("wordings", SCRIPT, ids=lambda wordings: wordings[0])
def test_wordings_of_one_question_are_grouped_with_no_other(questions, wordings):
    assert set(wordings) in questions


@pytest.mark.parametrize(
    "prompt",
    ["Mm-hmm.", "Why?", "When was that?", "At the school?", "What did he do?", "How come?", "1."],
)
def test_a_follow_up_that_means_nothing_alone_is_no_question(prompt):
    assert wording_of(prompt) is None


def test_a_question_put_in_two_interviews_of_many_gets_no_page():
    rare = ["Do you keep bees?"] * 2
    assert grouped(["What worries you?"] * 5 + rare) == [{"What worries you?"}]
