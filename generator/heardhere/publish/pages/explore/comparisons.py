"""For each detail and for the date, a page that sets the groups side by side, theme by theme."""

from collections.abc import Iterator, Sequence
from urllib.parse import urlencode

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import Tally
from heardhere.collection.explore.quoting import Addresses
from heardhere.publish.pages.counted import counted_pages
from heardhere.publish.pages.explore.drawing.bars import bar_chart
from heardhere.publish.pages.explore.drawing.canvas import Item
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Link, Renderer


def comparison_links(collection: Collection) -> list[Link]:
    addresses = Addresses()
    comparisons = collection.discoveries.comparisons if collection.findings.themes else ()
    return [Link(c.name, addresses.new("compare", c.name)) for c in comparisons]


def comparison_pages(
    renderer: Renderer, collection: Collection, sources: Sources, links: Sequence[Link]
) -> Iterator[File]:
    for link, comparison in zip(links, collection.discoveries.comparisons, strict=False):
        charts = []
        for found in collection.findings.themes:
            theme, items = found.theme, []
            for number, group in enumerate(comparison.groups, 1):
                entries = tuple(e for e in found.heard.entries if e.interview in group.interviews)
                if not entries:
                    path = ""
                elif group.filters:
                    path = "search/index.html?" + urlencode({"theme": theme.id, **group.filters})
                else:
                    path = link.path.replace("index.html", f"{number}/{theme.id}.html")
                    yield from counted_pages(
                        renderer,
                        sources,
                        Tally(path, entries),
                        heading=f"{theme.name}, {group.name}",
                        about="came from this period and spoke of this theme",
                        back=link,
                    )
                items.append(Item(group.name, len(entries), len(group.interviews), path))
            charts.append((theme, items))
        yield renderer.page(
            link.path,
            "explore/comparison.html",
            name=comparison.name,
            charts=charts,
            left_out=renderer.total - sum(len(group.interviews) for group in comparison.groups),
            bar_chart=bar_chart,
        )
