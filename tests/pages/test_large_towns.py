"""The list of interviews and the keyword index stay light, and lose nobody, in a large town."""

import gzip
import random
import re
from types import SimpleNamespace

import lxml.html
import pytest
from playwright.sync_api import expect

from heardhere.collection.model import Description, Interview
from heardhere.project.load import load_project
from heardhere.publish.pages.interview_list import list_pages
from heardhere.publish.pages.keywords import commonest, keyword_pages, keywords_of
from heardhere.publish.renderer import renderer_for
from heardhere.publish.staging import write_files
from heardhere.vectors.wordpieces import vocabulary
from support import axe_violations

SIZE = 3000


@pytest.fixture(scope="module")
def interviews():
    chance, words = random.Random(0), [w for w in vocabulary() if w.isalpha() and w.isascii()]
    return [
        Interview(
            SimpleNamespace(
                id=f"id{n}",
                group=False,
                period="2026-05",
                details=(("Ward", "Mill End" if n % 10 == 0 else "Hilltop"),),
            ),
            meanings=(),
            description=Description(
                "Zzz Café <b>" if n == 7 else " ".join(chance.sample(words, 4)),
                summary=(),
                keywords=("schools", *chance.sample(words, 9)),
            ),
            words=n + 2,
        )
        for n in range(SIZE)
    ]


@pytest.fixture(scope="module")
def site(interviews, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    renderer, keywords = renderer_for(load_project(folder), total=SIZE), keywords_of(interviews)
    write_files(folder, list_pages(renderer, SimpleNamespace(interviews=interviews), {}))
    write_files(folder, keyword_pages(renderer, keywords, commonest(keywords, SIZE)))
    return folder


def linked(pages, path):
    trees = (lxml.html.parse(page) for page in pages)
    return [re.search(r"id\d+", href)[0] for tree in trees for href in tree.xpath(path)]


def test_no_page_is_heavy(site):
    assert max(len(gzip.compress(page.read_bytes())) for page in site.rglob("*.html")) < 100_000


def test_pages_that_the_first_links_to_hold_every_interview_once(site, interviews):
    def pages(first):
        names = lxml.html.parse(site / first).xpath("(//nav[@data-pager])[1]//@href")
        return [(site / first).with_name(str(name)) for name in names]

    everyone = sorted(interview.id for interview in interviews)
    assert sorted(linked(pages("interviews/index.html"), "//h2/a/@href")) == everyone
    schools = "//div[dt/a = 'schools']/dd//@href"
    assert set(linked(pages("keywords/s.html"), schools)) == set(everyone)


def test_filters_work_over_every_page_from_a_folder(site, page):
    page.goto((site / "interviews/index-2.html").as_uri())
    cards, tally = page.locator("[data-list] > li"), page.locator("[data-tally]")
    as_built = cards.first.text_content()
    page.get_by_label("Title or keyword").fill("zzz cafe")
    expect(tally).to_have_text("1 of 3,000 interviews")
    assert (
        cards.get_by_role("link", name="Zzz Café <b>")
        .evaluate("a => a.href")
        .endswith("/interviews/id7/index.html")
    )
    expect(page.locator("[data-pager]")).to_be_hidden()
    page.get_by_label("Title or keyword").fill("")
    expect(tally).to_have_text("3,000 interviews, page 2 of 15")
    assert cards.first.text_content() == as_built
    page.get_by_label("Ward").select_option("Mill End")
    page.get_by_label("Sort by").select_option("longest")
    expect(cards.first).to_contain_text("2,992 words")
    page.get_by_role("button", name="Show more").click()
    expect(cards).to_have_count(300)
    expect(cards.nth(200).locator("a")).to_be_focused()
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()


def test_failed_download_says_so_and_can_be_tried_again(site, page, serve):
    page.route("**/cards.js*", lambda route: route.abort(), times=1)
    page.goto(serve(site) + "interviews/index.html?words=zzz+cafe")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("[data-tally]")).to_have_text("1 of 3,000 interviews")


def test_a_continued_keyword_passes_axe(site, page):
    page.goto((site / "keywords/s.html").as_uri())
    page.get_by_role("link", name="From “schools”").nth(1).click()
    expect(page.locator("dt").first).to_contain_text("3,000 of 3,000 interviews, continued")
    page.evaluate("document.querySelectorAll('dl > div:nth-child(n+9)').forEach(d => d.remove())")
    assert axe_violations(page) == []
