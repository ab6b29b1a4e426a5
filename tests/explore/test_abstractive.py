"""What a model writes is filtered, ranked with the residents' sentences and labelled."""

from importlib.util import find_spec

import lxml.html
import pytest

from heardhere.collection.explore.rewrite import faithful, rerank
from heardhere.collection.model import Quote

QUOTES = [
    Quote(f"interview{number}", "p", text)
    for number, text in enumerate(
        (
            "We've got three parks now and the town can barely keep them mowed.",
            "I walk the river trail from Canal Street every morning.",
            "The playground in Carver Park is rusty, and my kids will not use it.",
            "Get that swimming pool open before the summer.",
            "My sister sells insurance on Depot Street, near Miller Bank.",
        )
    )
]
EXTRACT = " ".join(quote.text for quote in QUOTES)
INSTALLED = bool(find_spec("torch") and find_spec("transformers"))


@pytest.mark.parametrize(
    "sentence",
    [
        "The town has three parks and can barely keep them mowed.",
        "People want the pool reopened before the summer.",
        "Carver Park has a rusty playground.",
    ],
)
def test_a_sentence_that_names_nothing_new_is_kept(sentence):
    assert faithful(sentence, EXTRACT) == [sentence]


@pytest.mark.parametrize(
    "sentence",
    [
        "The playground in Boston is rusty.",
        "the playground in boston is rusty .",
        "The playground in Canal Park is rusty.",
        "Margaret walks the river trail.",
        "Will walks the river trail.",
        "Mark walks the river trail.",
        "The town has seven parks.",
        "The town has 12 parks.",
        "The town can barely keep the cemetery mowed.",
        "[name] walks the river trail.",
        '"The playground is rusty," people said.',
        "He wants the swimming pool open.",
        "I want the swimming pool open.",
        "Get that swimming pool open.",
        "The town can barely keep the parks and",
        "",
    ],
)
def test_a_sentence_that_invents_copies_or_passes_for_a_quote_is_dropped(sentence):
    assert faithful(sentence, EXTRACT) == []


def test_both_kinds_are_ranked_by_topic_or_by_names_and_nothing_is_said_twice():
    written = ["The town has three parks and can barely keep them mowed."]
    names = ["Depot Street", "Miller Bank", "Carver Park"]
    by_topic = rerank(written, QUOTES, "parks playground trail", names, balance=0)
    by_names = rerank(written, QUOTES, "parks playground trail", names, balance=1)
    assert by_topic[-1].quote == QUOTES[4]
    assert next(line.quote for line in by_names if line.quote) == QUOTES[4]
    assert [line.quote for line in by_topic if "mowed" in line.text] == [None]


def park_lovers(town, model):
    answers = (
        "The parks are lovely, and the playground in Carver Park is the best in the county.",
        "I worry that the town can barely keep its three parks and the ball fields mowed.",
        "I wish that the town would open the swimming pool again, with lessons for children.",
        "The river trail should be paved and lit, so that people can hike there all year.",
        "The woods around the lake are beautiful, and the fishing is very good in spring.",
    )
    for number, answer in enumerate(answers):
        town.add(f"{number}.txt", "Interviewer: How are the parks?", f"Respondent: {answer}")
    town.settings(f'[briefs]\nabstractive = "{model}"')
    return town.run("build")


@pytest.mark.skipif(INSTALLED, reason="the extra is installed")
def test_without_the_extra_the_build_says_what_to_install(town):
    done = park_lovers(town, "facebook/bart-large-cnn")
    assert done.returncode != 0
    assert '"abstractive" extra' in " ".join(done.stderr.split())


@pytest.mark.skipif(not INSTALLED, reason="needs the abstractive extra")
def test_a_real_model_writes_sentences_that_are_labelled_and_are_no_quotes(town):
    assert park_lovers(town, "google-t5/t5-small").returncode == 0
    page = lxml.html.parse(town.site / "themes/parks/index.html")
    written = page.xpath("//*[@data-machine-written]")
    assert written
    for line in written:
        assert line.text_content().startswith("Machine-written ")
        assert not line.xpath(".//q|.//a|ancestor::blockquote")


@pytest.mark.skipif(not INSTALLED, reason="needs the abstractive extra")
def test_a_folder_with_no_model_in_it_is_named(town):
    done = park_lovers(town, "corpus")
    assert done.returncode != 0
    assert "names no model" in " ".join(done.stderr.split())
