"""The search page, as a volunteer uses it."""

import csv
import io
import json
import re

import docx
import pytest
from playwright.sync_api import expect

from heardhere.publish.formats.markdown import markdown_to_html
from searching import build_search, interview, shown
from support import Town, axe_violations

RIVER = "We walk to the park by the river every evening, and the kids feed the ducks there."
AWKWARD = '=SUM(A1) is what <b>my</b> "park" & *yours* cost, [x](y) or so, at 5:30 in May.'
STORED = """{"format": 1, "quotes": [{"interview": "bb", "passage": "%s", "text": "%s",
"title": "An old title", "question": "", "reference": "", "note": "For Tuesday",
"partial": false, "edition": "index-old"}]}"""


def residents():
    people = [
        interview(
            f"a{n:02}",
            [
                f"The library is a fine place to spend hour {n} of a rainy day with the kids.",
                f"The park should get {n} more benches, and the parking lot is always full.",
                "Parks.",
            ],
            keywords=("rainy day", "book club"),
            period="2026-05" if n < 5 else "2026-06",
            details=(("Age group", "Under 30" if n % 2 else "Over 30"),),
        )
        for n in range(12)
    ]
    other = "Parker taught swimming at the recreation center, and [name] (laughs) can swim now."
    return [*people, interview("bb", [RIVER, AWKWARD, other])]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    town = Town(tmp_path_factory.mktemp("page"))
    town.settings('[search]\nsynonyms = [["rec", "recreation center"]]\nreports = ["park"]')
    return build_search(town, residents())


@pytest.fixture
def opened(page, site):
    page.goto(site)
    return page


def tab_to(page, locator):
    locator.wait_for()
    for _ in range(120):
        if locator.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {locator}")


def press(page, locator, key="Enter"):
    tab_to(page, locator)
    page.keyboard.press(key)


def download(page, label):
    with page.expect_download() as saving:
        press(page, page.get_by_role("button", name=label))
    return saving.value.path().read_bytes()


def test_from_typing_through_a_filter_and_the_basket_to_each_download_by_keyboard(opened):
    page = opened
    page.keyboard.type("park")
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_have_text("26 passages in 13 of 13 interviews")
    press(page, page.get_by_role("button", name="Filters"))
    press(page, page.get_by_label("Stance estimate"), "ArrowDown")
    expect(page.locator("#count")).to_have_text("1 passage in 1 of 13 interviews")
    assert "stance=praise" in page.url
    press(page, page.get_by_label("Save", exact=True), "Space")
    press(page, page.get_by_role("link", name="Remove the filter Stance: Praise"))
    press(page, page.get_by_role("combobox", name="Search"), "ControlOrMeta+a")
    page.keyboard.type("5:30\n")
    expect(page.locator("mark")).to_have_text(["5:30"])
    press(page, page.get_by_label("Save", exact=True), "Space")
    press(page, page.get_by_role("link", name="Saved quotes (2)"))
    tab_to(page, page.get_by_label("Note").first)
    page.keyboard.type("Read this *first*")
    link = page.locator("[data-saved] a").first.evaluate("(link) => link.href")
    assert re.search(r"/interviews/bb/index.html#p\w+$", link)

    rows = list(csv.DictReader(io.StringIO(download(page, "CSV").decode("utf-8-sig"))))
    assert [row["Quote"] for row in rows] == [RIVER, f"'{AWKWARD}"]
    assert [rows[0][column] for column in ("Interview", "Note", "Link")] == [
        "Title of bb",
        "Read this *first*",
        link,
    ]
    assert rows[0]["Reference"] == residents()[-1].passages[0].reference

    word_file = docx.Document(io.BytesIO(download(page, "Word")))
    texts = [paragraph.text for paragraph in word_file.paragraphs]
    assert {RIVER, AWKWARD, "Note: Read this *first*", "Title of bb"} <= set(texts)
    assert link in [each.url for paragraph in word_file.paragraphs for each in paragraph.hyperlinks]

    markdown = download(page, "Markdown").decode()
    assert AWKWARD in markdown_to_html(markdown).striptags()
    assert "Note: Read this *first*" in markdown_to_html(markdown).striptags()
    assert f"[Title of bb](<{link}>)" in markdown

    page.evaluate("window.print = () => (window.printed = true); 0")
    press(page, page.get_by_role("button", name="Print"))
    page.wait_for_function("window.printed")
    page.emulate_media(media="print")
    paper = page.locator("main").inner_text()
    assert paper.count(RIVER) == paper.count(link) == paper.count("Read this *first*") == 1


def test_all_results_can_be_downloaded_in_their_order(opened):
    first = shown(opened, q="park")
    opened.get_by_text("Download or print all results").click()
    rows = list(csv.DictReader(io.StringIO(download(opened, "CSV").decode("utf-8-sig"))))
    assert len(rows) == 26
    assert [row["Quote"].lstrip("'") for row in rows[:10]] == first.texts


def test_filters_count_what_they_list(opened):
    shown(opened, q="park", date="2026-05")
    opened.get_by_role("button", name="Filters").click()
    expect(opened.get_by_label("Summaries only (0)")).to_be_visible()
    options = opened.evaluate(
        """[...document.querySelectorAll("#filters option:not([value=''])")]
             .map((option) => [option.parentNode.name, option.value, option.textContent])"""
    )
    assert {name for name, _, _ in options} == {
        "theme",
        "stance",
        "feeling",
        "date",
        "by.Age group",
    }
    assert ["date", "2026-06", "June 2026 (14)"] in options
    for name, value, label in options:
        listed = shown(opened, **{"q": "park", "date": "2026-05", name: value})
        assert listed.count.split()[0] == re.search(r"\((\d+)\)$", label)[1]


@pytest.mark.parametrize(
    ("params", "count"),
    [
        ({"theme": "youth"}, "13 passages in 13 of 13 interviews"),
        ({"theme": "parks", "stance": "concern", "interview": "bb"}, "1 passage in 1 of 13"),
        ({"question": "love", "q": "kid"}, "13 passages in 13 of 13 interviews"),
        ({"in": "summaries", "q": "park"}, "1 summary line in 1 of 13 interviews"),
        ({"in": "summaries", "q": '"book clubs"'}, "12 summary lines in 12 of 13 interviews"),
        ({"in": "summaries", "q": '"day book"'}, "No "),
        ({"theme": "no-such-theme"}, "Nothing matches with these filters."),
        ({"q": "name OR laughs OR worries"}, "No passage matches"),
        ({"q": '"and can swim"'}, "No passage matches"),
    ],
)
def test_addresses(opened, params, count):
    assert shown(opened, **params).count.startswith(count)


def test_back_returns_to_the_last_search_and_page(opened):
    shown(opened, q="park")
    opened.get_by_role("link", name="Last").click()
    last = shown(opened)
    assert len(last.hits) == 6
    opened.evaluate("location.hash = 'main'")
    opened.locator("#q").fill("library")
    opened.keyboard.press("Enter")
    expect(opened.locator("mark").first).to_have_text("library")
    opened.go_back()
    expect(opened.locator("#q")).to_have_value("park")
    assert shown(opened) == last


def test_grouping_by_interview(opened):
    shown(opened, q="the OR park", group="interview", page=2)
    expect(opened.locator("#results h2")).to_have_count(3)
    expect(opened.locator("#pages")).to_contain_text("Page 2 of 2")


@pytest.mark.parametrize("slip", ["libary", "lbirary", "kibrary", "ibrary", "librarry", "liberry*"])
def test_a_slip_shows_results_for_the_word_meant(opened, slip):
    found = shown(opened, q=f"rainy {slip}")
    assert found.mended == ("" if "*" in slip else "Showing results for rainy library")
    assert len(found.hits) == (0 if "*" in slip else 10)


def test_other_near_words_are_offered(opened):
    shown(opened, q="parkr")
    expect(opened.locator("#mended")).to_have_text(
        "Showing results for parker. Or did you mean park?"
    )


def test_when_not_all_words_match_the_nearest_are_shown(opened):
    assert shown(opened, q="ducks river library").count.endswith("These come nearest.")
    expect(opened.locator("[data-result=nearest] blockquote").first).to_have_text(RIVER)


@pytest.mark.parametrize(
    ("word", "offer", "count"),
    [
        ("youth", "kids, 13 passages", "13 passages"),
        ("park", "parking, 12 passages", "26 passages"),
        ("swim", "swimming, 1 passage", "1 passage"),
        ("rec", "recreation center, 1 passage", "1 passage"),
    ],
)
def test_related_words_are_one_tap_away(opened, word, offer, count):
    assert not shown(opened, q=word).mended.startswith("Showing")
    opened.get_by_role("link", name=f"Include {offer}").click()
    assert shown(opened).count.startswith(count)
    assert opened.locator("#q").input_value().startswith(f"{word} OR ")


def test_related_words_are_counted_within_a_narrower_search(opened):
    shown(opened, q="youth ducks")
    opened.get_by_role("button", name="Related words").click()
    expect(opened.get_by_role("link", name="Include kids, 1 passage")).to_be_visible()


def test_suggestions_and_results_come_while_typing(opened):
    opened.keyboard.type("library")
    expect(opened.locator("#count")).to_have_text("12 passages in 12 of 13 interviews")
    opened.locator("#q").fill("par")
    expect(opened.get_by_role("option")).to_have_text(["park", "parking", "parker", "parking lot"])
    assert axe_violations(opened) == []
    opened.keyboard.press("ArrowUp")
    opened.keyboard.press("Enter")
    expect(opened.locator("#q")).to_have_value('"parking lot"')
    expect(opened.locator("mark").first).to_have_text("parking lot")
    expect(opened.get_by_role("listbox")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_state_is_accessible_and_fits_a_phone(opened, site, scheme):
    opened.set_viewport_size({"width": 360, "height": 700})
    opened.emulate_media(color_scheme=scheme)
    faults = axe_violations(opened)
    shown(opened, q="park", group="interview", theme="parks")
    opened.get_by_role("button", name="Filters").click()
    opened.get_by_label("Save", exact=True).first.check()
    opened.get_by_text("Download or print all results").click()
    opened.get_by_role("button", name="Word", exact=True).wait_for()
    faults += axe_violations(opened)
    assert opened.evaluate("document.documentElement.scrollWidth") == 360
    opened.get_by_role("link", name="Saved quotes").click()
    opened.get_by_label("Note").wait_for()
    faults += axe_violations(opened)
    opened.goto(site.replace("search/index", "search/reports/park/index"))
    expect(opened.locator(".quote")).to_have_count(26)
    assert faults + axe_violations(opened) == []


def test_a_failed_download_offers_a_retry(page, town, serve):
    build_search(town, residents())
    page.route("**/text/*", lambda route: route.abort())
    page.goto(f"{serve(town.site)}search/index.html?q=ducks")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    assert "No passage" not in page.locator("main").inner_text()
    page.unroute("**/text/*")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("[data-result]")).to_have_count(1)
    expect(page.get_by_role("alert")).to_be_empty()


def test_an_old_page_recovers_when_the_site_is_built_again(page, town, serve):
    build_search(town, residents())
    page.goto(f"{serve(town.site)}search/index.html?q=ducks")
    shown(page)
    build_search(town, [interview("cc", ["The gazebo is lovely."]), *residents()])
    page.locator("#q").fill("gazebo")
    page.keyboard.press("Enter")
    expect(page.locator("#count")).to_have_text("1 passage in 1 of 14 interviews")


@pytest.mark.parametrize(
    ("name", "now", "kept"),
    [
        ("bb", RIVER, True),
        ("renamed", RIVER, True),
        ("bb", RIVER.replace("the kids", "[name] and I"), True),
        ("bb", "We have nothing to say about the park any more.", False),
        ("other", "We walk to the park by the river every evening, and the dog swims.", False),
    ],
)
def test_a_stored_basket_follows_its_quotes_or_drops_them(page, town, name, now, kept):
    address = build_search(town, [*residents()[:2], interview(name, ["Hello there.", now])])
    page.goto(address)
    stored = STORED % (residents()[-1].passages[0].id, RIVER)
    key = page.evaluate("`heardhere.basket ${new URL('..', location).pathname}`")
    page.evaluate("([key, stored]) => localStorage.setItem(key, stored)", [key, stored])
    page.goto(f"{address}?view=saved")
    page.get_by_role("heading", name="Saved quotes").wait_for()
    expect(page.locator("[data-saved] blockquote")).to_have_text([now] * kept)
    quotes = json.loads(page.evaluate("(key) => localStorage.getItem(key)", key))["quotes"]
    assert [(q["interview"], q["note"]) for q in quotes] == [(name, "For Tuesday")] * kept
    assert ("no longer on the site" in page.locator("main").inner_text()) != kept


def test_a_basket_is_kept_through_a_failure_and_apart_from_other_sites(page, tmp_path, serve):
    for name in ("elm", "oak"):
        build_search(Town(tmp_path / name), residents())
    host = serve(tmp_path)
    page.goto(f"{host}elm/site/search/index.html?q=ducks")
    page.get_by_label("Save", exact=True).check()
    page.goto(f"{host}oak/site/search/index.html?q=ducks")
    expect(page.get_by_label("Save", exact=True)).not_to_be_checked()
    build_search(Town(tmp_path / "elm"), residents()[1:])
    page.route("**/text/*", lambda route: route.abort())
    page.goto(f"{host}elm/site/search/index.html?view=saved")
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    page.unroute("**/text/*")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("[data-saved] blockquote")).to_have_text([RIVER])


def test_copy_reference(page, town, serve):
    build_search(town, residents())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{serve(town.site)}search/index.html?q=ducks")
    page.get_by_role("button", name="Copy reference").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == residents()[-1].passages[0].reference


def test_excerpts_do_not_give_away_the_spoken_order(town):
    town.settings('[privacy]\ntranscripts = "excerpts"')
    speaker = interview("aa", [f"We have {word} here." for word in "abcdefgh"])
    build_search(town, [speaker])
    (text,) = town.site.glob("search/*/passages/text/*")
    assert re.findall(r'"(p\w+)"', text.read_text()) == sorted(p.id for p in speaker.passages)
