"""`heardhere search`, report pages, and search on whole sites that the command line built."""

import csv
import io
import json
import re
from dataclasses import replace

import docx
import pytest
from playwright.sync_api import expect

from heardhere.publish.formats.markdown import markdown_to_html
from published import PASSPHRASE, publish, settle
from searching import build_search, interview, shown


def searches(town, *arguments):
    done = town.run("search", *arguments, "--format", "json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["searches"]


@pytest.mark.parametrize("where", ["served", "folder"])
def test_typing_park_on_the_home_page_leads_to_the_passage(demo, page, serve, where):
    root = serve(demo.site) if where == "served" else f"{demo.site.as_uri()}/"
    page.goto(f"{root}index.html")
    page.locator("#q").press_sequentially("park")
    page.keyboard.press("Enter")
    expect(page.locator("[data-result]")).to_have_count(10)
    marks = page.locator("[data-result] mark").all_inner_texts()
    assert all(re.fullmatch(r"parks?(['’]s)?", mark.lower()) for mark in marks)
    assert len(marks) >= 10
    text = page.locator("[data-result] blockquote").first.inner_text()
    page.locator("[data-result] a").first.click()
    expect(page.locator(":target")).to_contain_text(text)
    expect(page.locator(":target")).to_be_in_viewport()


@pytest.mark.parametrize("scope", ["passages", "summaries"])
def test_command_and_browser_give_the_same_hits_in_the_same_order(demo, page, scope):
    queries = ["park", "bus service", '"main street"', "libary", "kid* -school", "rent OR jobs"]
    page.goto((demo.site / "search/index.html").as_uri())
    found = searches(demo, *queries, "--in", scope)
    assert found[0]["hits"]
    for query, search in zip(queries, found, strict=True):
        pages = range(1, (search["passages"] + 9) // 10 + 1)
        listed = [h for n in pages for h in shown(page, q=query, page=n, **{"in": scope}).hits]
        assert listed == [[hit["interview"], hit["passage"]] for hit in search["hits"]]


def test_counts_are_those_of_the_published_passages(demo):
    said = re.compile(r"\bparks?\b", re.IGNORECASE)
    texts = [
        [p["text"] for p in i["passages"] if said.search(p["text"])] for i in demo.interviews()
    ]
    tally = f"{sum(map(len, texts))} passages in {sum(map(bool, texts))} of {len(texts)} interviews"
    assert tally in demo.run("search", "park").stdout
    assert tally in (demo.site / "search/reports/park/index.html").read_text(encoding="utf-8")


def test_minus_and_or_need_no_quotation_marks(town):
    build_search(town, [interview("aa", ["A park.", "A school park.", "A bus.", "A train."])])
    found = searches(town, "-school", "park", "-school", "bus", "OR", "train", "--in", "passages")
    assert [(search["query"], search["passages"]) for search in found] == [
        ("-school", 3),
        ("park -school", 1),
        ("bus OR train", 2),
    ]


def test_a_word_that_is_only_missing_from_the_summaries_is_no_slip(town, page):
    page.goto(build_search(town, [interview("aa", ["The zebra.", "The zubra."])]))
    assert searches(town, "zubra", "--in", "summaries")[0]["hits"] == []
    assert shown(page, q="zubra", **{"in": "summaries"}).hits == []


def test_a_town_with_no_words_to_index(town, page):
    silent = interview("aa", ["[name]"])
    silent = replace(silent, description=replace(silent.description, summary=()))
    page.goto(build_search(town, [silent]))
    for scope in ("passages", "summaries"):
        found = searches(town, "name", '"a b"', "n*", "--in", scope)
        assert [search["passages"] for search in found] == [0, 0, 0]
        assert shown(page, q='name "a b" n*', **{"in": scope}).count.startswith("No passage")


def test_each_format_keeps_text_as_text(town):
    said = "=1+1 is *not* what the <b>park</b> costs, [x](y)."
    build_search(town, [interview("aa", [said]), interview("bb", ["No summer program here."])])
    for name in ("r.md", "r.CSV", "r.docx"):
        assert town.run("search", "parks", "summer program", "zzz", "-o", name).returncode == 0

    page = markdown_to_html((town.root / "r.md").read_text(encoding="utf-8"))
    assert said in page.striptags()
    assert "<strong>park</strong>" in page
    assert 'href="site/interviews/aa/index.html#p' in page
    assert page.count("1 passage in 1 of 2 interviews") == 2
    assert "0 passages in 0 of 2 interviews" in page
    rows = list(csv.DictReader(io.StringIO((town.root / "r.CSV").read_text("utf-8-sig"))))
    assert [(row["Search"], row["Quote"]) for row in rows] == [
        ("parks", f"'{said}"),
        ("summer program", "No summer program here."),
    ]
    paragraphs = [paragraph.text for paragraph in docx.Document(town.root / "r.docx").paragraphs]
    assert {said, "In context", "Title of aa", "What do you love about living here?"} <= set(
        paragraphs
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["park"], 'Run "heardhere build"'),
        (["park", "--formt", "csv"], "No such option"),
        (["park", "-o", "corpus/report.md"], "among the transcripts"),
    ],
)
def test_mistakes_get_a_message(town, arguments, message):
    done = town.run("search", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_search_and_downloads_work_on_a_locked_site(town, page, serve):
    settle(town).settings('[privacy]\nhide = ["Big Lou"]\n[search]\nreports = ["Big Lou"]')
    assert "would show a hidden name" in publish(town, "out")
    assert not (town.site / "search/reports").exists()
    page.goto(f"{serve(town.root / 'out')}search/index.html?q=quilwort")
    page.locator("input[type=password]").fill(PASSPHRASE)
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_text(["quillwort"], timeout=30_000)
    page.get_by_label("Save", exact=True).check()
    page.get_by_role("link", name="Saved quotes").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Markdown").click()
    assert "quillwort grows thick" in saving.value.path().read_text(encoding="utf-8")
