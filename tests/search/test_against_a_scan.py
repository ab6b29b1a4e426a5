"""Searches of a generated town, held against a plain scan, stock lunr and each other."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lunr.builder import Builder

from heardhere.search.coding import unpack
from heardhere.search.indexing import postings, ready
from heardhere.search.match import find
from heardhere.search.query import parse
from heardhere.search.ranking import BOOSTS
from heardhere.search.reader import open_index
from heardhere.search.report import search_section
from heardhere.search.words import terms_of
from searching import build_search, interview, shown
from support import Town

# Each meaning with its spellings, commonest first. The scan knows only this table.
FORMS = {
    "the": ["the", "The"], "of": ["of"], "and": ["and"], "park": ["park", "Parks", "park's"],
    "we": ["we"], "bus": ["bus", "buses"], "stop": ["stop", "stops"], "may": ["May", "may"],
    "child": ["child", "children", "children’s"], "parking": ["parking"], "new": ["new"],
    "city": ["city", "cities"], "cafe": ["café", "cafe", "Cafés"], "news": ["news"], "5": ["5"],
    "30": ["30"], "name": ["name", "names"], "parker": ["Parker"], "paved": ["paved"],
    "constructor": ["constructor"], "школа": ["Школа"], "laugh": ["laugh", "laughs"],
}  # fmt: skip
HOLES = ["[name]", "(laughs)"]

WORD = st.sampled_from(list(FORMS))
PART = st.one_of(
    st.tuples(WORD),
    st.tuples(WORD),
    st.lists(st.sampled_from(list(FORMS)[:9]) | WORD, min_size=2, max_size=5).map(tuple),
    st.sampled_from(["par", "park", "c", "ne", "st", "childr", "zz"]),
)
QUERY = st.tuples(
    st.lists(st.lists(PART, min_size=1, max_size=2), max_size=3), st.lists(PART, max_size=1)
).filter(any)


@pytest.fixture(scope="module")
def world(tmp_path_factory, browser):
    chance, weights = random.Random(1), [1 / (n + 1) ** 1.3 for n in range(len(FORMS) + 2)]
    interviews, said = [], {}
    for number in range(14):
        answers = {}
        for _ in range(150 if number == 3 else chance.randint(1, 40)):
            words = chance.choices([*FORMS, *HOLES], weights, k=chance.choice([2, 8, 15, 30, 70]))
            words += ["bus", "stop"] * (chance.random() < 0.3)
            marks = chance.choices([" ", ", ", "—", "-", ". "], [20, 2, 1, 1, 1], k=len(words))
            spelt = [chance.choice(FORMS.get(word, [word])) for word in words]
            answers["".join(map(str.__add__, spelt, marks)).strip()] = words
        interviews.append(interview(f"i{number:02}", answers))
        said |= {(f"i{number:02}", p.id): answers[p.text] for p in interviews[-1].passages}
    town = Town(tmp_path_factory.mktemp("scan"))
    with pytest.MonkeyPatch.context() as patch:  # so that it is cut up as a big town's is
        patch.setattr(postings, "WORDS_FILE", 700)
        patch.setattr(postings, "PAIRS_FILE", 1000)
        patch.setattr(ready, "WORDS_FOR_A_PAGE", 800)
        patch.setattr("heardhere.search.indexing.vocabulary.ABOVE_CHANCE", 2)
        address = build_search(town, interviews)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        index = open_index(town.site, "passages")
        yield SimpleNamespace(page=page, index=index, said=said, interviews=interviews)


def holds(words, part):
    if isinstance(part, str):
        spellings = (form.lower() for word in words for form in FORMS.get(word, []))
        return any(form.startswith(part) for form in spellings)
    return any(tuple(words[at : at + len(part)]) == part for at in range(len(words)))


def typed(part, chance):
    if isinstance(part, str):
        return f"{part}*"
    text = " ".join(chance.choice(FORMS[word]) for word in part)
    return f'"{text}"' if len(part) > 1 else text


def places(section):
    return [[hit.entry.interview, hit.entry.passage] for hit in section.hits]


@settings(max_examples=100)
@given(QUERY, st.randoms(use_true_random=False))
def test_no_match_is_missed_or_invented_and_both_sides_agree(world, query, chance):
    groups, without = query
    wanted = [" OR ".join(typed(part, chance) for part in group) for group in groups]
    text = " ".join([*wanted, *(f"-{typed(part, chance)}" for part in without)])
    expected = [
        place
        for place, words in world.said.items()
        if all(any(holds(words, part) for part in group) for group in groups)
        and not any(holds(words, part) for part in without)
    ]
    section = search_section(world.index, text, "")
    assert sorted(map(tuple, places(section))) == sorted(expected)

    first = shown(world.page, q=text)
    assert first.hits == places(section)[:10]
    assert first.marks == [list(hit.pieces[1::2]) for hit in section.hits[:10]]
    if expected:
        heard = len({name for name, _ in expected})
        assert first.count.startswith(f"{len(expected)} passage")
        assert first.count.endswith(f" in {heard} of 14 interviews")
        last = (len(expected) - 1) // 10
        assert shown(world.page, q=text, page=999).hits == places(section)[last * 10 :]
    else:
        assert first.count.startswith("No passage")


def test_ready_pages_are_what_a_full_search_gives(world):
    files = [world.index.file(f"ready/{n}") for n in range(world.index.layout["ready"])]
    queries = [page["query"] for file in files for page in file]
    assert "the" in queries
    assert {(False, False), (True, False), (True, True)} == {(" " in q, '"' in q) for q in queries}
    for query in queries:
        made, worked_out = shown(world.page, q=query), shown(world.page, q=query, page=1)
        assert made == worked_out
        assert made.hits == places(search_section(world.index, query, ""))[:10]


@pytest.mark.parametrize("query", ["park", "the", "park bus", "cafe OR news the", "may stop we"])
def test_scores_are_those_of_a_stock_lunr_index_of_every_passage(world, query):
    builder = Builder()
    builder.field("text")
    builder.b(0)
    grades = unpack(world.index.file("grades"))
    for number, passage in enumerate(p for each in world.interviews for p in each.passages):
        terms = [term for term in terms_of(passage.text) if term]
        builder.add({"id": number, "text": terms}, {"boost": BOOSTS[grades[number]]})
    stock = {int(r["ref"]): r["score"] for r in builder.build().search(query.replace("OR ", ""))}
    scores = find(world.index, parse(query)).scores
    assert len(scores) > 10
    assert scores == pytest.approx({number: stock[number] for number in scores}, rel=1e-12)


def test_first_page_has_real_quotes_from_different_people(world):
    first = shown(world.page, q="park")
    assert max(Counter(name for name, _ in first.hits).values()) <= 2
    assert min(len(world.said[tuple(hit)]) for hit in first.hits) >= 15


@settings(max_examples=30)
@given(st.text("park bus5\\\"'-*:^~+?%&#<\0é😀", max_size=12))
def test_nothing_typed_gives_an_error(world, text):
    on_page = shown(world.page, q=text)
    assert not on_page.trouble
    assert on_page.hits == places(search_section(world.index, text, ""))[:10]
