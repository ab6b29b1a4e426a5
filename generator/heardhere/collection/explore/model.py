"""What turns up across the interviews without being asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.decisions.model import Brief, Tally
from heardhere.collection.model import Quote


@dataclass(frozen=True)
class Topic:
    words: tuple[str, ...]  # as somebody typed them, most telling first
    heard: Tally
    brief: Brief
    theme: Theme | None  # the one that covers it

    @property
    def name(self) -> str:
        return ", ".join(self.words[:3])


@dataclass(frozen=True)
class Place:
    """A place or an organisation that several interviews name."""

    name: str
    kind: str
    heard: Tally
    brief: Brief
    covered: bool  # themes take in most of what is said of it


@dataclass(frozen=True)
class Keyword:
    text: str
    heard: Tally  # every interview that says it, with up to a few of its passages


@dataclass(frozen=True)
class Pair:
    """Two keywords that stand in the same passages more often than chance would have it."""

    first: int  # places in Discoveries.keywords
    second: int
    strength: float  # from 0 to 1


@dataclass(frozen=True)
class Group:
    """Interviews that share a detail or a period."""

    name: str
    interviews: frozenset[str]
    filters: Mapping[str, str]  # that make the search list just these; empty where none can


@dataclass(frozen=True)
class Comparison:
    name: str  # a column of the details sheet, or "Date"
    groups: tuple[Group, ...]


@dataclass(frozen=True)
class Related:
    interview: str
    shared: tuple[str, ...]  # what both speak of


@dataclass(frozen=True)
class Rewritten:
    """A sentence of an abstractive brief: a model's, or else a resident's."""

    text: str
    quote: Quote | None = None


@dataclass(frozen=True)
class Discoveries:
    topics: tuple[Topic, ...] = ()  # most heard first, as are places and keywords
    places: tuple[Place, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    pairs: tuple[Pair, ...] = ()  # strongest first
    comparisons: tuple[Comparison, ...] = ()
    related: Mapping[str, tuple[Related, ...]] = field(default_factory=dict)  # by interview id
    place_pages: Mapping[str, str] = field(default_factory=dict)  # a name's page, from the root
    off_topic: tuple[Quote, ...] = ()  # a sample of the passages that were kept out
    rewritten: Mapping[str, tuple[Rewritten, ...]] = field(default_factory=dict)  # by theme id
