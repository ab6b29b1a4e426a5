"""The demo town with four more residents, who raise something that nobody listed."""

import random
import shutil
from itertools import chain

import lxml.html
import pytest

from support import REPOSITORY, Town
from tracing import listed

# Fictional: what each loves, a worry that they share, and talk about the volunteer's knitting
RESIDENTS = (
    (
        "Choir practice on Wednesdays keeps me going through the dark months.",
        "The wasps. There's a nest in every eave, and my boy was stung twice on the way to school.",
        "Your knitting is lovely. Is that yarn merino? I knit scarves with the same needles.",
    ),
    (
        "I like that the butcher knows my order before I have shut the door.",
        "Nobody will come out for a wasp nest any more, and I'm allergic to the sting.",
        "Oh, you brought your knitting. What size needles do you use for a scarf in that yarn?",
    ),
    (
        "We got an allotment the first spring, and the soil is wonderful.",
        "You can't eat outdoors in August for wasps and hornets. They swarm around the bins.",
        "I see you knit. That yarn would make a warm scarf, and bamboo needles are the best.",
    ),
    (
        "Swimming lessons were free when my twins were small, and I never forgot it.",
        "I paid an exterminator ninety dollars and the wasps were back in a week.",
        "Mind your knitting, the yarn has rolled off the needles. Is the scarf for you?",
    ),
)


@pytest.fixture(scope="module")
def larger(tmp_path_factory):
    town = Town(tmp_path_factory.mktemp("larger"))
    shutil.copytree(REPOSITORY / "corpus", town.corpus, dirs_exist_ok=True)
    for number, answers in enumerate(RESIDENTS):
        town.interview(f"newcomer {number}.txt", *answers)
    town.build()
    return town


def topic_about(town, word):
    """Its card and its page, or None."""
    for card in lxml.html.parse(town.site / "explore/index.html").xpath("//*[@data-topic]"):
        if word in card.text_content().lower():
            return card.text_content(), town.site / "explore" / card.find(".//a").get("href")
    return None


def test_a_subject_raised_once_by_each_of_four_people_is_found(larger):
    card, page = topic_about(larger, "wasp")
    raised = {i["id"] for i in larger.interviews() if "wasp" in str(i["passages"])}
    assert "Not covered by a theme" in card
    assert set(listed(page)) == raised
    assert len(raised) == 4


def test_another_build_on_other_cores_gives_the_same_pages(larger, tmp_path):
    larger.build("-o", tmp_path / "again", "--jobs", 1, "--cache", tmp_path / "cache")
    pages = [path.relative_to(larger.site) for path in larger.site.glob("explore/**/*.html")]
    assert len(pages) > 50
    for path in pages:
        assert (larger.site / path).read_bytes() == (tmp_path / "again" / path).read_bytes()


def test_one_correction_teaches_what_is_off_topic_and_another_what_is_not(larger, tmp_path):
    _, knitting = topic_about(larger, "yarn")
    left_out = lxml.html.parse(larger.site / "explore/off-topic/index.html")
    chat = lxml.html.parse(knitting).xpath("//*[@data-quote][contains(., 'merino')]//@data-copy")
    coffee = left_out.xpath("//*[@data-quote][contains(., 'want coffee')]//@data-copy")
    taught = Town(tmp_path / "taught")
    shutil.copytree(larger.root, taught.root, dirs_exist_ok=True)
    sheet = f"Reference,Off topic\n{chat[0]},yes\n{coffee[0]},no\n"
    (taught.root / "corrections.csv").write_text(sheet, encoding="utf-8")
    taught.build()
    text = (taught.site / "explore/off-topic/index.html").read_text(encoding="utf-8")
    assert topic_about(taught, "yarn") is None
    assert topic_about(taught, "wasp")
    assert sum(answers[2][:20] in text for answers in RESIDENTS) == 4
    assert "want coffee" not in text


def test_words_that_meet_only_by_chance_cause_no_fault(town):
    nouns = (
        "park river bus school library mill shop rent doctor church flood road bridge pool farm "
        "cow bank tax vote band art tree dog cat bee"
    )
    for number in range(14):
        drawn = (random.Random(number * 9 + n).sample(nouns.split(), 3) for n in range(6))
        lines = (f"Respondent: I love the {' and the '.join(three)}." for three in drawn)
        asked = (f"Interviewer: {q}?" for q in ("Why", "How", "When", "Where", "Who", "What"))
        town.add(f"{number}.txt", *chain.from_iterable(zip(asked, lines, strict=True)))
    assert "Warning" not in town.build().stderr
    assert (town.site / "explore/pictures/index.html").exists()
