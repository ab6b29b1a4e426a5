"""The page of pictures: two bar charts, a word cloud and a graph."""

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import Tally
from heardhere.publish.pages.explore.drawing.bars import bar_chart
from heardhere.publish.pages.explore.drawing.canvas import NARROW, WIDE, Item
from heardhere.publish.pages.explore.drawing.cloud import word_cloud
from heardhere.publish.renderer import File, Renderer

BARS = 15  # keywords
A_CLOUD = 8  # keywords at least


def picture_page(renderer: Renderer, collection: Collection) -> File:
    from heardhere.publish.pages.explore.drawing.graph import KeywordGraph  # networkx is slow

    def item(label: str, tally: Tally) -> Item:
        return Item(label, len(tally), renderer.total, tally.path)

    keywords = [item(keyword.text, keyword.heard) for keyword in collection.discoveries.keywords]
    return renderer.page(
        "explore/pictures/index.html",
        "explore/pictures.html",
        themes=[item(found.theme.name, found.heard) for found in collection.findings.themes],
        commonest=keywords[:BARS],
        keywords=keywords if len(keywords) >= A_CLOUD else [],
        graph=KeywordGraph(keywords, collection.discoveries.pairs),
        bar_chart=bar_chart,
        word_cloud=word_cloud,
        widths={"narrow": NARROW, "wide": WIDE},
    )
