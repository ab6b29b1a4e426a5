"""The demo site, as a visitor meets it."""

import re
from urllib.parse import unquote, urlsplit

import lxml.html
import pytest

from support import axe_violations


def kinds_of_page(site):
    """One page from each folder at the top, at each depth, and under each file name there."""
    kinds = {}
    for path in sorted(site.rglob("*.html")):
        parts = path.relative_to(site).parts
        kinds.setdefault((parts[0], len(parts), parts[-1] == "index.html"), "/".join(parts))
    return list(kinds.values())


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_every_kind_of_page_passes_axe_and_fits_the_screen(demo, page, serve, width, scheme):
    address, faults = serve(demo.site), []
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    page.on("request", lambda r: r.url.startswith(address) or faults.append(f"fetched {r.url}"))
    for path in kinds_of_page(demo.site):
        page.goto(address + path)
        faults += [f"{path}: {fault}" for fault in axe_violations(page)]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append(f"{path} is too wide")
    assert faults == []


def test_no_link_is_broken_or_needs_a_server(demo):
    pages = {path: lxml.html.parse(path).getroot() for path in demo.site.rglob("*.html")}
    ids = {path: set(tree.xpath("//@id")) for path, tree in pages.items()}
    links = [
        (path, link)
        for path, tree in pages.items()
        for link in tree.xpath("//@href|//@src|//@action")
    ]
    for path in demo.site.rglob("*.md"):
        links += [(path, link) for link in re.findall(r"(?<!\\)\]\((\S+?)\)", path.read_text())]
    broken = []
    for path, link in links:
        url = urlsplit(link)
        target = (path.parent / unquote(url.path)).resolve() if url.path else path
        found = target.is_file() and (not url.fragment or url.fragment in ids.get(target, ()))
        if url.scheme != "data" and (url.scheme or not found):
            broken.append(f"{path.relative_to(demo.site)}: {link}")
    assert len(links) > 1000
    assert broken == []


@pytest.mark.parametrize("opened", ["under a sub-path", "from a folder"])
def test_typing_park_on_the_home_page_leads_to_a_passage(demo, page, serve, opened):
    page.goto(serve(demo.site) if "path" in opened else (demo.site / "index.html").as_uri())
    page.locator("input[name=q]").fill("park")
    page.keyboard.press("Enter")
    hit = page.locator("[data-result]").first
    assert hit.locator("mark").first.inner_text().lower().startswith("park")
    assert re.search(r"\d+ passages in \d+ of 40 interviews", page.inner_text("main"))
    hit.locator("a[href*='#p']").first.click()
    passage = page.locator(".passage:target")
    assert "park" in passage.inner_text().lower()
    assert 0 <= passage.bounding_box()["y"] < page.viewport_size["height"]


def test_records_keep_the_contract(demo):
    records = demo.interviews()
    assert len({record["title"] for record in records}) == len(records) == 40
    for record in records:
        said = " ".join(passage["text"] for passage in record["passages"])
        assert record["summary"]
        assert all(sentence in said for sentence in record["summary"])
        assert len(record["keywords"]) >= 10
        assert set(record["related"]) <= {other["id"] for other in records} - {record["id"]}
        for passage in record["passages"]:
            assert set(passage) == {"id", "question", "text", "themes", "stance", "sentiment"}
            assert 0 <= passage["sentiment"] <= 1


def test_keyword_index_lists_a_word_and_its_plural_once(demo):
    words = lxml.html.parse(demo.site / "keywords/index.html").xpath("//dt/a/text()")
    assert len(words) > 100
    assert not {word.lower() for word in words} & {f"{word.lower()}s" for word in words}


def test_list_sorts_and_filters_and_keeps_the_choice_in_its_address(demo, page, serve):
    page.goto(serve(demo.site) + "interviews/index.html")
    cards = page.locator("[data-list] > li:visible")
    page.get_by_label("Sort by").select_option("longest")
    page.get_by_text("40 of 40 interviews").wait_for()
    lengths = [
        int(re.search(r"([\d,]+) words$", text)[1].replace(",", ""))
        for text in cards.all_text_contents()
    ]
    assert lengths == sorted(lengths, reverse=True)
    page.get_by_label("Age group").select_option("Under 45")
    page.reload()
    page.get_by_text(" of 40 interviews").wait_for()
    texts = cards.all_text_contents()
    assert 5 <= len(texts) < 40
    assert all("Under 45" in text for text in texts)
    assert page.inner_text("[data-tally]") == f"{len(texts)} of 40 interviews"
    page.get_by_label("Title or keyword").fill("zzzz")
    assert cards.count() == 0


def test_paper_has_no_controls(demo, page):
    page.emulate_media(media="print")
    for path in kinds_of_page(demo.site):
        page.goto((demo.site / path).as_uri())
        assert page.locator("select:visible, button:visible, nav:visible").count() == 0, path


def test_interviews_can_be_read_without_javascript(demo, browser):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((demo.site / "index.html").as_uri())
        assert page.locator("header nav a").count() <= 6
        page.get_by_role("link", name="Interviews", exact=True).click()
        page.locator("[data-list] a").first.click()
        sentence = page.locator(".summary a").first
        words = sentence.inner_text()
        sentence.click()
        assert words in page.inner_text(".passage:target")
        assert page.locator("button:visible").count() == 0


def test_missing_page_finds_its_way_home_from_any_depth(demo, page, serve):
    address = serve(demo.site)
    page.goto(address + "interviews/gone/deeper/index.html")
    page.get_by_role("link", name="Go to the home page").click()
    assert page.url == address + "index.html"
