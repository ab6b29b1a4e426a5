"""The pages behind the Explore link, in the demo town and in one that is too small for them."""

import re
from urllib.parse import unquote

import lxml.html
import pytest

from speech import settle
from support import axe_violations
from tracing import listed

# The labels that overlap another, leave their picture, or are too small to read.
FAULTY_LABELS = """() => [...document.querySelectorAll("svg")].flatMap((picture) => {
  const frame = picture.getBoundingClientRect();
  const parts = [...picture.querySelectorAll("text, circle")];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  return parts.filter((part, n) => frame.width && (
    boxes[n].left < frame.left - 2 || boxes[n].right > frame.right + 2
    || boxes[n].top < frame.top - 2 || boxes[n].bottom > frame.bottom + 2
    || (part.tagName === "text" && boxes[n].height < 13)
    || boxes.some((box, other) => other !== n && meet(box, boxes[n]))
  )).map((part) => part.outerHTML);
})"""


def explore_pages(town):
    paths = sorted(town.site.glob("explore/**/*.html"))
    return {path: lxml.html.parse(path).find(".//main") for path in paths}


def test_the_stray_cats_are_a_topic_that_no_theme_covers(demo, page):
    page.goto((demo.site / "explore/index.html").as_uri())
    card = page.locator("[data-topic]", has_text=re.compile(r"\bcats\b", re.IGNORECASE))
    assert "Not covered by a theme" in card.inner_text()
    assert "4 of 40 interviews" in card.inner_text()
    card.get_by_role("link").first.click()
    entries = page.locator("[data-entry]").all_inner_texts()
    assert len(entries) == 4
    assert all("cats" in entry for entry in entries)
    assert page.locator("#brief q").count() >= 3


def test_a_topic_that_a_theme_covers_names_it(demo):
    cards = lxml.html.parse(demo.site / "explore/index.html").xpath("//*[@data-topic]")
    (rentals,) = (text for card in cards if "landlord" in (text := card.text_content().lower()))
    assert "housing" in rentals
    assert "not covered" not in rentals


def test_every_count_equals_what_its_link_lists(demo):
    checked = 0
    for path, main in explore_pages(demo).items():
        for link in main.xpath(".//a[not(contains(@href, 'search/'))]"):
            if count := re.search(r"(\d+) of 40 interviews", link.text_content()):
                address = link.get("href").partition("#")[0]
                entries = listed((path.parent / address).resolve() if address else path)
                assert len(entries) == len(set(entries)) == int(count[1]), (path, address)
                checked += 1
    assert checked > 200


def test_every_quote_stands_word_for_word_in_its_passage(demo):
    passages = {(i["id"], p["id"]): p["text"] for i in demo.interviews() for p in i["passages"]}
    quotes = [q for main in explore_pages(demo).values() for q in main.xpath(".//*[@data-quote]")]
    assert len(quotes) > 500
    for quote in quotes:
        source = re.search(r"interviews/(.+)/index.html#(.+)", quote.find(".//a").get("href"))
        assert quote.xpath(".//q|.//blockquote")[0].text_content() in passages[source.groups()]


def test_a_place_lists_everybody_who_names_it_and_their_pages_lead_there(demo):
    naming = {
        interview["id"]
        for interview in demo.interviews()
        if any("millrace park" in passage["text"].lower() for passage in interview["passages"])
    }
    path = "explore/places/millrace-park/index.html"
    assert set(listed(demo.site / path)) == naming
    linking = [i for i in naming if path in (demo.site / f"interviews/{i}/index.html").read_text()]
    assert len(linking) >= len(naming) - 2 > 10


def test_those_who_speak_of_the_cats_are_related_and_their_pages_say_why(demo):
    texts = {i["id"]: " ".join(p["text"] for p in i["passages"]) for i in demo.interviews()}
    cats = {name for name, text in texts.items() if "feed store" in text and "cats" in text}
    for interview in demo.interviews():
        assert interview["id"] not in interview["related"]
        if interview["id"] in cats:
            assert set(interview["related"][:3]) == cats - {interview["id"]}
            page = (demo.site / f"interviews/{interview['id']}/index.html").read_text()
            assert re.search("Both speak of [^<]*cats", page)


def test_microphone_checks_and_goodbyes_are_left_out(demo):
    left_out = lxml.html.parse(demo.site / "explore/off-topic/index.html").xpath("//blockquote")
    text = " ".join(quote.text_content() for quote in left_out)
    assert "Do you want coffee?" in text
    assert "Take some of these cookies" in text
    assert "feed store" not in text
    assert len(left_out) < 40


def test_the_home_page_and_the_council_brief_have_only_the_menu_link(demo):
    for name in ("index.html", "brief/index.html"):
        page = lxml.html.parse(demo.site / name)
        assert page.xpath("//a[contains(@href, 'explore/')]/text()") == ["Explore"]


def test_a_comparison_counts_what_the_search_then_lists(demo, page):
    path = demo.site / "explore/compare/age-group/index.html"
    links = lxml.html.parse(path).xpath("//table//a")
    assert len(links) > 20
    for link in links[::7]:
        page.goto(f"{path.parent.as_uri()}/{link.get('href')}")
        page.wait_for_selector("[data-result]")
        assert f"in {link.text.split()[0]} of 40 interviews" in page.inner_text("#count")


def test_no_group_that_is_compared_is_smaller_than_five(demo):
    pages = list(demo.site.glob("explore/compare/*/index.html"))
    assert len(pages) >= 2
    for path in pages:
        assert min(map(int, re.findall(r"\d+ of (\d+) interviews", path.read_text()))) >= 5


def test_each_link_in_a_picture_is_in_its_table_too(demo):
    for path, main in explore_pages(demo).items():
        drawn = set(main.xpath(".//svg//a/@href"))
        assert drawn <= set(main.xpath(".//table//a/@href"))
        assert all((path.parent / unquote(a.partition("?")[0])).is_file() for a in drawn)


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1100, "light")])
def test_pages_are_accessible_and_labels_stay_apart(demo, page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    for name in ("", "pictures/", "compare/neighbourhood/", "places/millrace-park/"):
        page.goto((demo.site / f"explore/{name}index.html").as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((d) => d.open = true)")
        assert page.evaluate(FAULTY_LABELS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert axe_violations(page) == []
        if name == "pictures/":
            assert page.locator("svg:visible").count() == 4


def test_with_three_interviews_each_view_is_left_out_with_its_reason(town):
    settle(town).build()
    ((_, main),) = explore_pages(town).items()
    reasons = [notice.text_content() for notice in main.find_class("notice")]
    assert len(reasons) == 4
    assert "Topics need 10 interviews" in reasons[0]
