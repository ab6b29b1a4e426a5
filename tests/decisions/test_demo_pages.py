"""Theme pages, question pages, the council brief and the CSV of the demo town."""

import csv
import re

import docx
import lxml.html
import pypdfium2
import pytest

from heardhere.publish.pages.decisions import council
from support import axe_violations
from tracing import check_counts, check_quotes, listed

# Makes every quote and statement as long as the brief allows.
FILL = """([quote, statements, letters]) => {
  const words = (length) => "We value a town where people ".repeat(20).slice(0, length);
  for (const q of document.querySelectorAll("q")) q.textContent = words(quote);
  const heading = [...document.querySelectorAll("h2")].find((h) => /^Value/.test(h.textContent));
  const statement = `<p><b>Parks and recreation.</b> ${words(letters / statements)}</p>`;
  heading.nextElementSibling.outerHTML = statement.repeat(statements);
}"""


def test_every_count_equals_what_its_link_lists(demo):
    assert check_counts(demo) > 200


def test_every_quote_stands_word_for_word_in_its_passage(demo):
    assert check_quotes(demo) > 1000


def test_theme_lists_hold_the_passages_that_the_data_gives_that_theme(demo):
    expected = {}
    for interview in demo.interviews():
        for passage in interview["passages"]:
            for theme in passage["themes"]:
                for kind in {"all", passage["stance"]} - {"none"}:
                    expected.setdefault((theme, kind), set()).add((interview["id"], passage["id"]))
    assert len(expected) > 36
    for (theme, kind), passages in expected.items():
        page = (demo.site / f"themes/{theme}/{kind}.html").read_text(encoding="utf-8")
        assert set(re.findall(r'interviews/(\w+)/index.html#([\w-]+)"', page)) == passages


def test_a_question_is_shown_without_its_number_on_the_form(demo):
    asked = [
        prompt.text_content()
        for path in demo.site.glob("themes/*/*.html")
        for prompt in lxml.html.parse(path).xpath("//*[@class='asked' or @class='prompt']")
    ]
    assert "What would you change?" in asked
    assert not [text for text in asked if re.match(r"\d+\. ", text)]


def test_like_wishes_are_counted_together_and_unlike_ones_apart(demo):
    groups = [path.read_text(encoding="utf-8") for path in demo.site.glob("themes/wishes/*.html")]
    (buses,) = (page for page in groups if "Make the bus run later" in page)
    (pool,) = (page for page in groups if "Bring back the pool" in page)
    assert "Evening buses" in buses
    assert "Never been on the bus" not in buses
    assert "They ought to reopen that pool" in pool


def test_a_brief_quotes_no_interview_twice(demo):
    for path in demo.site.glob("themes/*/index.html"):
        links = lxml.html.parse(path).xpath("//*[@id='brief']//a/@href")
        assert len({link.partition("#")[0] for link in links}) == len(links) >= 3


def test_the_interviewers_script_becomes_one_page_a_question(demo):
    asked = {path.parent.name: path for path in demo.site.glob("questions/*/index.html")}
    assert len(asked) < 12
    for name in ("what-worries-you", "what-would-you-change"):
        assert len(listed(asked[name])) > 30


def test_a_wish_is_counted_across_its_wordings(demo):
    page = lxml.html.parse(demo.site / "themes/transport/index.html")
    first = page.xpath("//*[@id='actions']//li")[0].text_content()
    assert "bus" in first
    assert int(re.search(r"(\d+) of 40", first)[1]) >= 4


def test_the_csv_has_every_passage_with_its_themes_and_stance(demo):
    with (demo.site / "data/passages.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(r["passage"], r["text"], r["themes"], r["stance"]) for r in csv.DictReader(file)]
    assert sorted(rows) == sorted(
        (p["id"], p["text"], "; ".join(p["themes"]), p["stance"])
        for interview in demo.interviews()
        for p in interview["passages"]
    )


def test_the_word_file_has_the_briefs_counts_and_quotes(demo):
    word_file = docx.Document(demo.site / "brief/council-brief.docx")
    cells = (cell for table in word_file.tables for row in table.rows for cell in row.cells)
    text = " ".join(part.text for part in (*word_file.paragraphs, *cells))
    page = lxml.html.parse(demo.site / "brief/index.html")
    counts = [link.text.removesuffix(" interviews") for link in page.xpath("//a[@class='count']")]
    assert sorted(re.findall(r"\d+ of 40", text)) == sorted(counts)
    assert all(quote.text in text for quote in page.xpath("//q"))


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_the_brief_prints_on_two_pages(demo, page, paper):
    page.goto((demo.site / "brief/index.html").as_uri())
    assert len(pypdfium2.PdfDocument(page.pdf(format=paper))) <= 2

    page.evaluate(FILL, [council.QUOTE_LETTERS, council.STATEMENTS, council.STATEMENT_LETTERS])
    assert len(pypdfium2.PdfDocument(page.pdf(format=paper))) == 2


@pytest.mark.parametrize(
    ("path", "scheme"),
    [
        ("themes/index.html", "light"),
        ("themes/parks/index.html", "dark"),
        ("themes/parks/wish.html", "light"),
        ("questions/index.html", "dark"),
        ("questions/what-worries-you/index.html", "light"),
        ("brief/index.html", "light"),
    ],
)
def test_pages_are_accessible_and_fit_a_phone(demo, page, path, scheme):
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme=scheme)
    page.goto((demo.site / path).as_uri())
    assert axe_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
