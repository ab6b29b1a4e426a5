"""Summaries, keywords and titles, as a build publishes them. Every interview here is fictional."""

import re

import pytest

from support import Town

ASKED = "Interviewer: What would you change about the town?"
ODD = {
    "brief": "The ferry landing needs a shelter. My mother waits in the rain every morning. "
    "A bench would help the older passengers, and so would a timetable that people can read.",
    "unpunctuated": "well the harbour wall is falling down and the fishing boats have nowhere to "
    "tie up in a storm and i think the council should repair the harbour wall before winter "
    "because my brother lost a boat last year and the insurance would not pay and the young "
    "people will not take up fishing if they cannot keep a boat safe at night",
    "spanish": "Necesitamos una biblioteca para los niños del barrio. La biblioteca más cercana "
    "está muy lejos y nosotros no tenemos coche. También queremos que el autobús pase los "
    "domingos, porque muchas familias trabajan en la fábrica. El parque es muy bonito en verano.",
    "wordless": "Yes. No. I don't know. Maybe so, yes.",
}


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    """The record and the page of each odd interview."""
    town = Town(tmp_path_factory.mktemp("odd"))
    for name, answer in ODD.items():
        town.add(f"{name}.txt", ASKED, f"Respondent: {answer}")
    town.build()
    records = {record["passages"][0]["text"][-12:]: record for record in town.interviews()}
    found = {name: records[answer[-12:]] for name, answer in ODD.items()}
    return {
        name: (record, (town.site / f"interviews/{record['id']}/index.html").read_text("utf-8"))
        for name, record in found.items()
    }


def test_a_thirty_word_interview_keeps_its_point(odd):
    record, page = odd["brief"]
    assert record["summary"][0] == "The ferry landing needs a shelter."
    assert "shelter" in record["keywords"]
    assert "very short" in page


def test_an_interview_with_no_punctuation_is_quoted_whole_and_says_why(odd):
    record, page = odd["unpunctuated"]
    assert record["summary"] == [ODD["unpunctuated"]]
    assert {"harbour wall", "fishing boats"} <= set(record["keywords"])
    assert "few full stops" in page


def test_an_interview_in_spanish_gets_its_own_words_and_a_warning(odd):
    record, page = odd["spanish"]
    assert any("biblioteca" in sentence for sentence in record["summary"])
    assert "biblioteca" in record["keywords"]
    assert not {"para", "porque", "nosotros", "los"} & set(" ".join(record["keywords"]).split())
    assert "does not seem to be in English" in page


def test_an_interview_that_says_nothing_says_why_it_has_no_summary(odd):
    record, page = odd["wordless"]
    assert record["summary"] == record["keywords"] == []
    assert "There is no summary" in page


def test_summaries_are_verbatim_in_spoken_order_and_short(demo):
    for record in demo.interviews():
        said, place = " ".join(passage["text"] for passage in record["passages"]), 0
        assert len(record["summary"]) >= 3
        for sentence in record["summary"]:
            place = said.index(sentence, place) + len(sentence)
        assert len(" ".join(record["summary"]).split()) <= min(150, len(said.split()) / 3)


def test_keywords_can_be_found_and_many_are_phrases(demo):
    for record in demo.interviews():
        said = " ".join(passage["text"] for passage in record["passages"]).replace("’", "'").lower()
        keywords = [keyword.lower() for keyword in record["keywords"]]
        assert len(set(keywords)) == len(keywords) >= 10
        assert 3 * sum(" " in keyword for keyword in keywords) >= len(keywords)
        assert not {"people", "things", "name", "town", "wrenfield"} & set(keywords)
        for keyword in keywords:
            assert re.search(rf"(?<!\w){re.escape(keyword)}(?!\w)", said)
