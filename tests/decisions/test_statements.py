"""From `heardhere draft` to a published value statement, and what becomes of its quotes."""

import re

import lxml.html
import pypdfium2
import pytest

from heardhere.analysis.meaning.themes import DEFAULT_THEMES
from speech import BAKER, FARMER, STUDENT, settle
from support import Town, axe_violations
from tracing import check_counts, check_quotes

STORED = """\ufeff# Parks
**STATUS:** Ready!

<!-- ask the secretmarker committee -->
We value green places. <script>alert(1)</script> [Press](javascript:alert(1))
Ring 555-867-5309.

### Said
> “THE park by the river is where I take
my lunch … all summer long” (Source: {herons})
> "Give teenagers a skate park with floodlights"
> (source: {skate})

> "Flour costs ten times what it did" (source: {flour})

{windstorm}

> The library stays open late on exam weeks

## Actions
1. Light it, and call it "Night Park" (source: {skate})
2. "We need a proper market hall downtown" (source: {market})
3. Make a map of the parks

One grower said that "trucks rattle the windows every night", or rather
"the highway bypass cut our orchard in two, and trucks rattle the windows".

> "Rents went up so fast that my whole class expects to move" {skate}
"""


def reference(town, words):
    found = (
        lxml.html.parse(path).xpath("//*[@class='passage'][contains(p, $w)]//@data-copy", w=words)
        for path in town.site.glob("interviews/*/index.html")
    )
    return next(references[0] for references in found if references)


def shown(town, name="parks"):
    return lxml.html.parse(town.site / f"statements/{name}/index.html").find(".//main")


def quotes(town):
    return [quote.text for quote in shown(town).iter("blockquote")]


@pytest.fixture(scope="module")
def drafted(tmp_path_factory):
    town = settle(Town(tmp_path_factory.mktemp("drafted")))
    (town.root / "statements").mkdir()
    (town.root / "statements/Housing.md.txt").write_text("Status: draft\nOur unfinished thoughts")
    assert town.run("draft", "parks, Housing").returncode == 0
    return town


def test_draft_writes_the_themes_asked_for_and_overwrites_nothing(drafted):
    folder = drafted.root / "statements"
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert before.keys() == {"parks.md", "Housing.md.txt"}
    assert "Kept statements/parks.md" in drafted.run("draft", "Parks and recreation").stderr
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_draft_suggests_the_nearest_theme(drafted):
    done = drafted.run("draft", "prks")
    assert done.returncode == 2
    assert 'Did you mean "parks"?' in done.stderr


def test_a_draft_marked_ready_is_published_whole_and_the_brief_keeps_to_two_pages(drafted, page):
    path = drafted.root / "statements/parks.md"
    text = path.read_text(encoding="utf-8")
    path.write_text(
        text.replace("Status: draft", "Status: ready").replace(
            "\nWe value ...", "\nWe value shade."
        ),
        encoding="utf-8",
    )
    for theme in DEFAULT_THEMES:
        long = f"# About {theme.name}\nReady: yes\n\nWe value {'many wordy things, ' * 60}and more."
        (path.parent / f"Ann Example {theme.id}.md").write_text(long)
    assert "statements/" not in drafted.build().stderr
    assert len(quotes(drafted)) == len(re.findall(r'(?m)^> "', text)) > 0
    for where in ("themes/parks/index.html", "brief/index.html"):
        assert "We value shade." in (drafted.site / where).read_text(encoding="utf-8")
    assert not re.search("(?i)unfinished thoughts|these arrows|ann.example", drafted.published())
    assert check_counts(drafted) and check_quotes(drafted)
    page.goto((drafted.site / "statements/parks/index.html").as_uri())
    assert axe_violations(page) == []
    page.goto((drafted.site / "brief/index.html").as_uri())
    assert "the themes are not ranked" in page.inner_text("main")
    assert len(pypdfium2.PdfDocument(page.pdf())) <= 2


def test_an_unfinished_sentence_stays_out_of_the_brief(town):
    (settle(town).root / "statements").mkdir()
    (town.root / "statements/parks.md").write_text("Status: ready\n\nWe value ...")
    assert "is unfinished" in town.build().stderr
    assert "We value" not in (town.site / "brief/index.html").read_text(encoding="utf-8")


def test_stored_quotes_are_checked_again_on_every_build(town):
    settle(town).build()
    names = ("herons", "skate", "Flour", "windstorm", "market")
    stored = STORED.format(**{name.lower(): reference(town, name) for name in names})
    (town.root / "statements").mkdir()
    (town.root / "statements/PARKS.md").write_bytes(stored.replace("\n", "\r\n").encode())

    report = town.build().stderr
    assert quotes(town) == [
        "The park by the river is where I take my lunch … all summer long.",
        "Give teenagers a skate park with floodlights",
        FARMER[0],
        "The library stays open late on exam weeks",
        "Rents went up so fast that my whole class expects to move",
    ]
    assert re.findall(r"line (\d+) was dropped", report) == ["14"]
    page = shown(town)
    assert "<script>alert(1)</script> [Press](javascript:alert(1))" in page.text_content()
    assert len(page.xpath(".//ol/li")) == 3
    assert not re.search("secretmarker|867-5309|costs ten", town.published())

    assert town.run("withdraw", "farmer.txt").returncode == 0
    (town.corpus / "baker.docx").unlink()
    town.interview("renamed.txt", BAKER[0] + " They fish.", *BAKER[1:])
    town.settings('[privacy]\nhide = ["floodlights"]\ntranscripts = "excerpts"')
    report = town.build().stderr
    assert quotes(town) == [
        "The park by the river is where I take my lunch … all summer long.",
        "Give teenagers a skate park with [name]",
        STUDENT[0].partition(" and")[0],
        STUDENT[1].partition(" away")[0],
    ]
    assert re.findall(r"line (\d+) was dropped", report) == ["14", "16", "22", "25"]
    assert not re.search("chainsaws|bypass|market hall|floodlights", town.published())
    assert check_quotes(town)
