"""The choices behind a description, on small fictional interviews."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from heardhere.analysis.analyse import Analysis
from heardhere.analysis.language.study import study_language
from heardhere.analysis.meaning.model import Meaning
from heardhere.collection.summaries.cover import Candidate, cover
from heardhere.collection.summaries.describe import describe
from heardhere.privacy.model import Correction, Entity, Exchange, Passage, RedactedTranscript
from heardhere.project.load import Project
from heardhere.project.settings import Settings
from heardhere.text.sentences import sentences
from heardhere.work.workers import Workers

METHODS = ["default", "textrank", "tfidf", "bm25", "nouns", "dice"]
TALK = {
    "Shall we start?": "Is the recorder on? The tape recorder makes a whining noise in my kitchen.",
    "What do you love?": "I love the summer parks program. The summer parks program feeds sixty "
    "children at Alder Park. It was her idea. Yeah, that too.",
    "What worries you?": "The bus service is terrible in the evening. The bus service stops before "
    "the late shift ends at Orrin Foods. Bus services cost money. Workers walk home past Alder "
    "Park and Ferry Road in the dark.",
    "Where do you go to think?": "The boat ramp.",
}
ENTITIES = (
    Entity("Ferry Road", "place"),
    Entity("Alder Park", "place"),
    Entity("Orrin Foods", "organisation"),
)


def interview(talk=TALK, *, kept_out=(), entities=ENTITIES):
    exchanges = []
    for number, (question, text) in enumerate(talk.items()):
        correction = Correction(in_summary=question not in kept_out)
        passage = Passage(f"p{9 - number}", text, question=question, correction=correction)
        exchanges.append(Exchange(question, (passage,)))
    return RedactedTranscript("one", tuple(exchanges), entities)


def meaning(passage):
    stance = {"What do you love?": "praise", "What worries you?": "concern"}
    feelings = [
        0.5 + 0.4 * ("love" in s) - 0.4 * ("terrible" in s) for s in sentences(passage.text)
    ]
    return Meaning((), (), stance.get(passage.question, "none"), 1.0, 0.5, tuple(feelings))


def described(*interviews, **settings):
    project = Project(Settings.model_validate(settings), None, None, None, None)
    languages = study_language(interviews, project, Workers())
    meanings = [tuple(map(meaning, one.passages)) for one in interviews]
    return describe(interviews, list(map(Analysis, languages, meanings)), project)


@pytest.fixture(scope="module")
def description():
    return described(interview())[0]


def test_the_summary_takes_the_points_and_leaves_the_small_talk(description):
    summary = " ".join(quote.text for quote in description.summary)
    assert "summer parks program" in summary
    assert "bus service" in summary
    assert not any(junk in summary for junk in ("recorder", "her idea", "that too"))


def test_variants_of_a_keyword_are_merged(description):
    assert {"bus service", "summer parks program"} <= set(description.keywords[:4])
    assert not {"bus services", "bus", "parks program"} & set(description.keywords)


def test_praise_concern_and_digest(description):
    assert description.praise.text == "I love the summer parks program."
    assert description.concern.text == "The bus service is terrible in the evening."
    last = description.digest[-1]
    assert (last.question, last.text) == ("Where do you go to think?", "The boat ramp.")


def test_places_come_most_mentioned_first(description):
    assert description.places == ("Alder Park", "Ferry Road")
    assert description.organisations == ("Orrin Foods",)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_keeps_to_the_limit_and_finds_a_main_subject(method):
    [made] = described(interview(), summary={"method": method, "words": 25})
    summary = " ".join(quote.text for quote in made.summary)
    assert len(summary.split()) <= 25
    assert "bus service" in summary or "summer parks program" in summary


@pytest.mark.parametrize("method", METHODS)
def test_a_passage_kept_out_of_summaries_is_in_no_part_of_the_description(method):
    [made] = described(interview(kept_out=["What worries you?"]), summary={"method": method})
    assert made.summary
    assert "bus" not in repr(made).lower()


def test_excerpts_do_not_give_away_the_spoken_order():
    [made] = described(interview(), privacy={"transcripts": "excerpts"})
    for quotes in (made.summary, made.digest):
        passages = [quote.passage for quote in quotes]
        assert len(set(passages)) > 1
        assert passages == sorted(passages)


def test_a_limit_that_no_sentence_fits_is_explained():
    talk = {"Why?": "The county closed the only clinic within forty miles of our farm last spring."}
    [made] = described(interview(talk), summary={"words": 10})
    assert made.caveat == "There is no summary, because no sentence fits into 10 words."


def test_titles_are_unique_and_name_nobody_even_when_names_are_kept():
    talk = {"Who helps?": "Dana Whitlock runs the food pantry. We all rely on Dana Whitlock."}
    made = described(*[interview(talk)] * 3, *[interview({"And?": "Yes."})] * 2)
    titles = ["Food pantry", "Food pantry 2", "Food pantry 3", "Interview 1", "Interview 2"]
    assert [description.title for description in made] == titles


def test_subjects_are_named_as_people_say_them():
    talk = {
        "What worries you?": "There are no jobs. My son wants a job. He found a job [gap] once.",
        "What would you change?": "Open the pool. We miss the pool. Our kids were swimmin' daily.",
    }
    [made] = described(interview(talk))
    assert made.title.lower() in ("jobs and the pool", "the pool and jobs")
    assert set(made.keywords[:2]) == {"jobs", "pool"}
    assert not {"gap", "swimmin"} & set(made.keywords)


def test_a_title_uses_the_plural_that_most_interviews_use():
    many = {"What worries you?": "The potholes are deep. We need potholes filled on every road."}
    one = {"What worries you?": "I hit my pothole daily. A deep pothole wrecked the pothole sign."}
    *_, made = described(*(interview(talk) for talk in (many, many, one)))
    assert "potholes" in made.title.lower()


def test_a_title_tells_no_more_than_the_summary():
    talk = TALK | {"And?": "It was for his kidney transplant. That kidney transplant, I mean."}
    [made] = described(interview(talk), summary={"words": 20})
    summary = " ".join(quote.text for quote in made.summary)
    assert "kidney transplant" in made.keywords
    assert "kidney" not in summary + made.title.lower()


def test_the_strongest_concern_is_a_whole_sentence_where_there_is_one():
    talk = {"What worries you?": "Special education. The school has no speech therapist this year."}
    [made] = described(interview(talk))
    assert made.concern.text == "The school has no speech therapist this year."


def test_what_sets_an_interview_apart_ranks_higher():
    both = interview({"Needs?": "We need a dentist. We need a pharmacy."})
    for common, own in (("dentist", "pharmacy"), ("pharmacy", "dentist")):
        others = [interview({"Needs?": f"We need a {common}. " * 200})] * 6
        assert described(both, *others)[0].keywords[0] == own


def test_cover_says_nothing_twice_and_keeps_to_its_limits():
    candidates = [Candidate(terms, 5, source=terms[0]) for terms in ("ab", "ab", "acd", "e")]
    weights = {"a": 5, "b": 5, "c": 1, "d": 1, "e": 1}
    assert cover(candidates, weights, words=100) == [0, 2, 3]
    assert cover(candidates, weights, words=12) == [0, 2]
    assert cover(candidates, weights, words=100, same_source=0) == [0, 3]


PIECES = "The bus park it he of 's n't [name] (laughs) . ? — \" 4 Route İ 公园。 DON'T _ - Fix"


@given(
    st.lists(st.lists(st.sampled_from(PIECES.split()), min_size=1).map(" ".join), min_size=1),
    st.sampled_from(METHODS),
)
@example(["[name]"], "default")
def test_any_text_gives_its_own_words_or_a_reason(answers, method):
    one = interview({f"What {n}?": text for n, text in enumerate(answers)})
    [made] = described(one, summary={"method": method})
    texts = {passage.id: passage.text for passage in one.passages}
    assert made.summary or made.caveat
    assert all(quote.text in sentences(texts[quote.passage]) for quote in made.summary)
    assert not any("[" in keyword or "laughs" in keyword for keyword in made.keywords)
