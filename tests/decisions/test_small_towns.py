"""What would mean nothing is left out, and the page says why."""

import lxml.html

from speech import BAKER, FARMER, settle
from tracing import check_counts, check_quotes


def text_of(town, path):
    return lxml.html.parse(town.site / path).find(".//main").text_content()


def test_one_interview_has_quotes_but_no_brief_no_split_and_no_questions(town):
    town.interview("baker.txt", *BAKER)
    town.build()
    parks = text_of(town, "themes/parks/index.html")
    assert "Too few interviews" in parks
    assert BAKER[0] in parks
    assert "In brief" not in parks
    assert "No question was asked in enough interviews" in text_of(town, "questions/index.html")
    assert check_counts(town) and check_quotes(town)


def test_a_towns_own_theme_that_nobody_raises_gets_no_page_and_no_draft(town):
    town.interview("farmer.txt", *FARMER)
    town.settings('[[themes]]\nname = "Volcanoes"\nwords = ["lava", "eruption", "magma"]')
    town.build()
    assert "No passage was found" in text_of(town, "themes/index.html")
    assert "No interview speaks of: Volcanoes" in town.run("draft").stderr
    assert not (town.root / "statements").exists()


def test_what_is_kept_out_of_summaries_is_counted_but_never_chosen(town):
    settle(town).build()
    page = lxml.html.parse(town.site / "themes/parks/index.html")
    chosen = "//*[@data-quote][contains(., 'skate park')]"
    reference = lxml.html.parse(town.site / "themes/parks/all.html").xpath(f"{chosen}//@data-copy")
    assert page.xpath(chosen)
    (town.root / "corrections.csv").write_text(
        f"Reference,Keep out of summaries\n{reference[0]},yes"
    )
    town.build()
    assert "skate" in text_of(town, "themes/parks/all.html")
    for path in ("themes/parks/index.html", "brief/index.html"):
        assert "skate" not in text_of(town, path)
