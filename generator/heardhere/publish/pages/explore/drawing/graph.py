"""A graph of keywords that are said together, each sized by its betweenness."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import networkx as nx
import numpy as np
import svg
from markupsafe import Markup

from heardhere.collection.explore.model import Pair
from heardhere.publish.pages.explore.drawing import canvas

SIZE = 14  # pixels
RADII = (4, 15)
FEWEST = 5  # keywords, for a graph to be worth drawing
MOST = 22


class Node(NamedTuple):
    item: canvas.Item
    betweenness: float  # the share of shortest paths between other keywords that pass through it
    neighbours: tuple[canvas.Item, ...]


class KeywordGraph:
    def __init__(self, items: Sequence[canvas.Item], pairs: Sequence[Pair]) -> None:
        """Takes in the strongest pairs, until it has as many keywords as a phone can show."""
        self._items, self._graph = items, nx.Graph()
        for pair in pairs:
            if len({*self._graph, pair.first, pair.second}) <= MOST:
                self._graph.add_edge(pair.first, pair.second, strength=pair.strength)
        between = nx.betweenness_centrality(self._graph)
        self._between = {n: round(between[n], 3) for n in sorted(between)}
        self._order = sorted(self._between, key=lambda n: -self._between[n])

    def __bool__(self) -> bool:
        return len(self._order) >= FEWEST

    @property
    def nodes(self) -> list[Node]:
        """The most between first."""
        return [
            Node(self._items[n], self._between[n], tuple(self._items[o] for o in self._graph[n]))
            for n in self._order
        ]

    def draw(self, width: int, root: str) -> Markup:
        narrow = width == canvas.NARROW
        height = 60 + len(self._order) * (25 if narrow else 17)
        spots = self._layout()[:, ::-1] if narrow else self._layout()
        spots = spots * (width - 80, height) + (40, -height / 2)
        room, centres, nodes = canvas.Room(width, reach=30 * len(self._order)), {}, []
        most = max(self._between.values()) or 1
        for number, spot in zip(self._order, spots, strict=True):
            item = self._items[number]
            radius = round(np.interp((self._between[number] / most) ** 0.5, (0, 1), RADII))
            across = min(max(canvas.width_of(item.label, SIZE), 2 * radius) + 14, width - 8)
            x, y = room.place(spot, across, 2 * radius + SIZE + 16)
            centres[number] = x, y - SIZE // 2 - 1
            dot = svg.Circle(cx=x, cy=centres[number][1], r=radius)
            label = canvas.fitted(item.label, x, centres[number][1] + radius + SIZE, SIZE)
            nodes.append(canvas.link(item, root, [dot, label]))
        lines: list[svg.Element] = [
            svg.Line(x1=x1, y1=y1, x2=x2, y2=y2, stroke_width=round(0.5 + 3 * strength, 1))
            for first, second, strength in self._graph.edges(data="strength")
            for (x1, y1), (x2, y2) in [(centres[first], centres[second])]
        ]
        return canvas.picture("graph", lines + nodes, viewBox=room.view())

    def _layout(self) -> Any:
        """A spot for each keyword, from 0 to 1 each way, with the longer way first."""
        steps = dict(nx.shortest_path_length(self._graph))
        apart = max(2.5, 0.6 * max(max(row.values()) for row in steps.values()))
        for first, second in combinations(self._order, 2):  # parts that no line joins
            steps[first][second] = steps[second][first] = steps[first].get(second, apart)
        found = nx.kamada_kawai_layout(self._graph, dist=steps)
        spots = np.array([found[number] for number in self._order])
        spots = (spots @ np.linalg.svd(spots)[2].T).round(3)
        return (spots - spots.min(axis=0)) / np.maximum(np.ptp(spots, axis=0), 1e-3)
