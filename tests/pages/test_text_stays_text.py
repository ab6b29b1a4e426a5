import csv
import io

import docx
import lxml.html
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from heardhere.publish.formats.markdown import escape_markdown
from heardhere.publish.formats.word import markdown_to_word
from speech import settle
from support import axe_violations

HOSTILE = (
    "The park sign says <script>window.hacked=1</script> and <img src=x onerror=alert(1)> on it.",
    "=SUM(A1) is what the park budget looks like to me, and I wish that somebody would fix it.",
    "I love the park page, which reads [a](javascript:alert(1)) and {{ x }} and {% raw %} too.",
)
PIECES = [*"\\`*_[]()<>|~{}$&#;:!+=-.1 a", "[name]", "&amp;", "1984.", "---", "http://a.b"]
markup = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


@given(st.lists(markup, min_size=1, max_size=30), st.sampled_from(["", "- ", "> ", "## "]))
def test_any_markdown_reader_shows_exactly_what_was_said(texts, start):
    for text in texts:
        html = MarkdownIt().enable(["table", "strikethrough"]).render(start + escape_markdown(text))
        tree = lxml.html.fragment_fromstring(html, create_parent="div")
        assert tree.text_content().strip() == " ".join(text.split())
        assert {node.tag for node in tree.iter()} <= {"div", "p", "ul", "li", "blockquote", "h2"}


def test_word_file_holds_the_words_as_they_were_said():
    markdown = "\n\n".join(f"> {escape_markdown(text)}" for text in HOSTILE)
    word_file = docx.Document(io.BytesIO(markdown_to_word(markdown, title="A & B")))
    assert tuple(paragraph.text for paragraph in word_file.paragraphs) == HOSTILE


def test_hostile_speech_stays_text_in_every_file(town, page):
    settle(town).interview("odd.docx", *HOSTILE)
    town.settings('[site]\ntitle = "<b>Ours</b>"\n[search]\nreports = ["park"]')
    town.build()
    texts = {passage["text"] for record in town.interviews() for passage in record["passages"]}
    assert texts >= set(HOSTILE)
    pages = [path.read_text() for path in town.site.rglob("*.html")]
    pages += [MarkdownIt().render(path.read_text()) for path in town.site.rglob("*.md")]
    for tree in map(lxml.html.fromstring, pages):
        assert not tree.xpath("//img[@onerror] | //a[starts-with(@href, 'javascript')]")
        assert not tree.xpath("//script[text()='window.hacked=1'] | //b[text()='Ours']")
    with (town.site / "data/passages.csv").open(encoding="utf-8-sig") as sheet:
        assert f"'{HOSTILE[1]}" in {cell for row in csv.reader(sheet) for cell in row}
    page.goto((town.site / "search/index.html").as_uri() + "?q=park+sign")
    assert "<script>window.hacked=1</script>" in page.inner_text("[data-result]")
    assert page.evaluate("window.hacked") is None


def test_title_logo_colour_and_own_templates_are_used(town, page):
    settle(town).settings('[site]\ntitle = "Ours"\nlogo = "seal.svg"\ncolour = "yellow"')
    (town.root / "seal.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    )
    (town.root / "templates").mkdir()
    (town.root / "templates/about.md").write_text("# We made {{ look.title }}")
    town.build()
    page.goto((town.site / "about/index.html").as_uri())
    assert page.inner_text("h1") == "We made Ours"
    assert page.evaluate("document.querySelector('.brand img').naturalWidth") > 0
    page.goto((town.site / "index.html").as_uri())
    assert axe_violations(page) == []  # yellow has been made dark enough to read
