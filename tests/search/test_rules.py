"""Python and the browser read words and queries alike."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from heardhere.search.coding import SEEDS, hashed, unpack
from heardhere.search.indexing.postings import pack
from heardhere.search.query import parse
from heardhere.search.words import RULES, term_spans, terms_of
from heardhere.vectors.wordpieces import vocabulary
from support import REPOSITORY

_LOAD = """async () => {
  for (const name of ["words", "query", "coding"]) {
    Object.assign(window, await import(`/templates/scripts/search/${name}.js`));
  }
}"""
TYPED = st.lists(
    st.sampled_from(
        [*" \"-*,.'’“”:;!?$\\/^~+()\t\n\xa0•½ßİΣé中😀ﬁ…—", " OR ", "s", "a", "1", "000", "th"]
    )
    | st.characters(max_codepoint=0x52F),
    max_size=20,
).map("".join)


@pytest.fixture(scope="module")
def script(browser):
    """A page with the browser's own modules loaded, as they are before bundling."""

    def answer(route):
        path = route.request.url.removeprefix("http://localhost/")
        if path.endswith(".json"):
            body = "".join(f"export const {k} = {json.dumps(v)};" for k, v in RULES.items())
        else:
            body = (REPOSITORY / path).read_text(encoding="utf-8") if "." in path else ""
        route.fulfill(body=body, content_type="text/javascript" if body else "text/html")

    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/*", answer)
        page.goto("http://localhost/")
        page.evaluate(_LOAD)
        yield page


@pytest.mark.parametrize(
    "words",
    [
        "park parks Park's PARKS’ park, (park)",
        "house houses",
        "business businesses business's",
        "bus buses busses",
        "city cities city's",
        "movie movies",
        "church churches",
        "headache headaches",
        "tomato tomatoes",
        "shoe shoes",
        "child children children's",
        "woman women",
        "fireman firemen",
        "café cafe CAFÉS cafe\u0301",
        "don't dont don’t",
        "YMCA Y.M.C.A.",
        "1,000 $1000",
        "1960s 1960's",
        "ﬁeld fields",
        "5:30 5.30",
        "4-H 4H 4–h",
    ],
)
def test_forms_of_a_word_share_their_terms(words):
    assert len({tuple(terms_of(word)) for word in words.split()}) == 1


@pytest.mark.parametrize(
    "words",
    [
        "park parking Parker parked",
        "house housing",
        "business busy bus",
        "news new",
        "community communication",
        "swim swimming",
        "well we'll",
        "us U.S. use",
        "1960 1960s",
        "woods wood",
    ],
)
def test_other_words_stay_apart(words):
    assert len({tuple(terms_of(word)) for word in words.split()}) == len(words.split())


def test_placeholders_and_notes_are_no_terms():
    assert terms_of("My name is [name]'s (laughs) idea") == ["my", "name", "is", "", "", "idea"]


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("Park, library;bus", "park library bus"),
        ("“Main Street” shops", '"main street" shops'),
        ('"main street', '"main street"'),
        ('bus -school -"main street" - --late', 'bus late -school -"main street"'),
        ("a bus OR train or car", "a bus OR train or car"),
        ("OR bus OR", "or bus"),
        ("5:30 4-H $1,000", '"5 30" "4 h" 1,000'),
        ("play* *", "play*"),
        ("library^ +the~2 title:x", 'library "the 2" "title x"'),
    ],
)
def test_queries(typed, understood):
    assert str(parse(typed)) == understood


def test_whole_vocabulary_has_the_same_terms_and_files_in_the_browser(script, demo):
    said = {w for i in demo.interviews() for p in i["passages"] for w in p["text"].split()}
    ruled = re.findall(r"[a-z'.]+", json.dumps(RULES))
    known = [word for word in vocabulary() if word.isalpha() and max(word) < "\u0530"]
    words = sorted({*said, *known, *(w + end for w in ruled for end in ("", "s", "es", "'s"))})
    words = [word for word in words if not re.search(r"[\[(<*]", word)]
    theirs = script.evaluate(
        """(words) => JSON.stringify(JSON.parse(words).map((word) =>
             wordsOf(word).map(termOf).map((t) => [t, ...SEEDS.map((s) => hashed(t, s))])))""",
        json.dumps(words),
    )
    ours = [[[t, *(hashed(t, seed) for seed in SEEDS)] for t in terms_of(word)] for word in words]
    assert len(words) > 25_000
    assert [w for w, a, b in zip(words, ours, json.loads(theirs), strict=True) if a != b] == []


@settings(max_examples=200)
@given(TYPED)
def test_any_text_is_read_alike(script, text):
    query, spans = script.evaluate(
        "(t) => [queryText(parse(t)), termSpans(t).map(([term, a, b]) => [term, t.slice(a, b)])]",
        text,
    )
    assert query == str(parse(text))
    assert spans == [[term, text[start:end]] for term, start, end in term_spans(text)]
    assert [term for term, _ in spans] == terms_of(text)


@given(st.lists(st.integers(0, 2**32 - 1) | st.integers(0, 4000)))
def test_packed_numbers_come_back_and_spell_nothing(script, numbers):
    packed = pack(numbers)
    assert unpack(packed) == script.evaluate("(text) => unpack(text)", packed) == numbers
    assert not re.search(r'[A-Za-z0-9"\\]', packed)
