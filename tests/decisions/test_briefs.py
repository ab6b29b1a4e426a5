"""How a brief chooses its sentences."""

import pytest

from heardhere.collection.decisions.briefs import Line, make_brief
from heardhere.collection.decisions.cues import (
    ASKED,
    NAMED,
    PROPOSED,
    cues_in,
    is_against,
    is_private,
)
from heardhere.collection.model import Quote
from heardhere.vectors.embeddings import embed


def line(interview, text, merit, stance="concern", **more):
    return Line(Quote(interview, "p", text), stance, merit, **more)


def brief(lines, **options):
    texts = [line.quote.text for line in lines]
    vectors = dict(zip(texts, embed(texts), strict=True))
    return make_brief(lines, vectors, **{"balance": 0, "size": 5} | options)


def test_nothing_is_said_twice_and_nobody_speaks_twice():
    lines = [
        line("a", "The playground equipment is rusty and broken.", 1),
        line("b", "The equipment at the playground is broken and rusted.", 0.9),
        line("a", "Nobody mows the ball fields.", 0.8),
        line("c", "The trail floods every spring.", 0.6),
    ]
    assert brief(lines).quotes == (lines[0].quote, lines[3].quote)


@pytest.mark.parametrize(("balance", "chosen"), [(0, "a"), (1, "b")])
def test_balance_trades_fit_for_named_places(balance, chosen):
    lines = [
        line("a", "Our parks are badly kept.", 1),
        line("b", "Dogs run loose at Heron Point.", 0.6, names=("Heron Point",)),
    ]
    assert [q.interview for q in brief(lines, balance=balance, size=1).quotes] == [chosen]


def test_one_who_disagrees_is_heard_beside_the_many():
    lines = [
        line("a", "Build a new skate park.", 1, "wish"),
        line("b", "We need a skate park built.", 1, "wish"),
        line("c", "I am against building a skate park.", 0.5, dissent=True),
    ]
    made = brief(lines, minority=1)
    assert made.minority == (lines[2].quote,)
    assert len(made.views["wish"]) == 1


@pytest.mark.parametrize(
    ("sentence", "wish", "dissent"),
    [
        ("I’d really like to see a dog park.", ASKED, False),
        ("They ought to pave it.", ASKED, False),
        ("Fix the sidewalks.", PROPOSED, False),
        ("A bench at every stop.", NAMED, False),
        ("We'd have dances every Friday.", 0, False),
        ("I should have gone to college.", 0, False),
        ("Never set foot in it.", 0, False),
        ("Keep your ticket for the driver.", 0, False),
        ("The report said we should dream big.", 0, False),
        ("I was against the bypass.", 0, True),
        ("People say the mall killed us, but I doubt it.", 0, True),
    ],
)
def test_wishes_and_dissent_are_known_by_their_wording(sentence, wish, dissent):
    assert cues_in(sentence)[:2] == (wish, dissent)


@pytest.mark.parametrize(
    ("sentence", "against"),
    [("Restore the depot.", False), ("Tear the depot down.", True), ("Don't build it.", True)],
)
def test_a_wish_against_a_thing_is_told_from_one_for_it(sentence, against):
    assert is_against(sentence) is against


@pytest.mark.parametrize(
    ("sentence", "private"),
    [
        ("I want to study nursing.", True),
        ("I'd like my son to settle down.", True),
        ("I hope somebody takes over my farm.", True),
        ("I'd like to see a night bus.", False),
        ("Give us a skate park.", False),
    ],
)
def test_a_wish_for_ones_own_life_is_no_action(sentence, private):
    assert is_private(sentence) is private


@pytest.mark.parametrize(
    ("sentence", "vague", "mixed"),
    [
        ("They dig up the lawn every night.", True, False),
        ("Here, the boat ramp, after dark.", True, False),
        ("The dentist is kind, but you wait a year.", False, True),
        ("The market is small but with good bread.", False, False),
    ],
)
def test_a_sentence_that_points_away_or_turns_is_marked(sentence, vague, mixed):
    cues = cues_in(sentence)
    assert (cues.vague, cues.mixed) == (vague, mixed)
