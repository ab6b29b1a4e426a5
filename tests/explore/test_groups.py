"""Which groups and periods are compared, and how their names are drawn."""

import lxml.html
import pytest

from heardhere.collection.explore.groups import find_comparisons
from heardhere.collection.explore.quoting import Addresses
from heardhere.collection.model import Description, Interview
from heardhere.privacy.model import RedactedTranscript
from heardhere.publish.pages.explore.drawing.bars import bar_chart
from heardhere.publish.pages.explore.drawing.canvas import NARROW, Item
from heardhere.publish.pages.explore.drawing.cloud import word_cloud
from tracing import listed


def compared(*facts):
    """Five interviews have each of the facts."""
    transcripts = (RedactedTranscript(f"i{n}", (), **f) for n, f in enumerate(facts * 5))
    interviews = [Interview(t, (), Description(t.id, (), ()), 0) for t in transcripts]
    return [{g.name: len(g.interviews) for g in c.groups} for c in find_comparisons(interviews)]


@pytest.mark.parametrize(
    ("periods", "expected"),
    [
        (["2026-04", "2026-05", None], [{"April 2026": 5, "May 2026": 5}]),
        (["2026-04", "2026-05", "2026"], [{"April 2026": 5, "May 2026": 5}]),
        (["2025-04", "2025", "2026"], [{"2025": 10, "2026": 5}]),
        (["2026-04", "2026"], []),
        ([None], []),
        (
            [str(year) for year in range(1973, 1983)],
            [{"1973 to 1974": 10, "1975 to 1979": 25, "1980 to 1982": 15}],
        ),
    ],
)
def test_periods_are_months_years_or_spans(periods, expected):
    assert compared(*({"period": period} for period in periods)) == expected


def test_groups_come_in_the_order_of_their_numbers():
    ages = ("Under 18", "18 to 64", "65 to 99", "100 and over")
    (groups,) = compared(*({"details": (("Age", age),)} for age in sorted(ages)))
    assert tuple(groups) == ages


def test_names_that_look_alike_get_addresses_of_their_own():
    addresses = Addresses()
    paths = [addresses.new("places", name) for name in ("Café", "cafe", "公园", "../..")]
    assert [path.split("/")[2] for path in paths] == ["cafe", "cafe-2", "page", "page-2"]


@pytest.mark.parametrize("draw", [bar_chart, lambda items, root: word_cloud(items, NARROW, root)])
def test_a_label_stays_text(draw):
    picture = lxml.html.fromstring(draw([Item('<b>"R&D"</b>', 3, 5, 'a"b')], "../"))
    assert picture.xpath("//text/text()")[0] == '<b>"R&D"</b>'
    assert picture.xpath("//a/@href") == ['../a"b']


def test_a_year_that_joins_several_periods_has_a_list_of_its_own(town):
    dates = ["2025-04-10"] * 5 + [f"2025-0{n}-10" for n in range(5, 10)] + ["2026-03-10"] * 5
    trees = "oak elm ash pine maple birch cedar willow beech fir yew lime holly larch spruce"
    rows = ["File,Date"]
    for number, (date, tree) in enumerate(zip(dates, trees.split(), strict=True)):
        subject = "park and its playground" if number % 2 else "bus service"
        town.interview(f"{tree}.txt", f"The {subject}, by the {tree}.", f"{tree.title()} pollen.")
        rows.append(f"{tree}.txt,{date}")
    town.add("details.csv", "\n".join(rows))
    town.build()
    path = town.site / "explore/compare/date/index.html"
    early, late = lxml.html.parse(path).xpath("//tr[th='Parks and recreation']//a")
    assert (early.text, late.text) == ("5 of 10 interviews", "2 of 5 interviews")
    assert len(listed((path.parent / early.get("href")).resolve())) == 5
    assert late.get("href").endswith("search/index.html?theme=parks&date=2026-03")
