"""This stage from end to end."""

from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from heardhere.analysis.meaning.themes import themes_of
from heardhere.collection.decisions.model import Findings
from heardhere.collection.decisions.said import Said
from heardhere.collection.explore.groups import find_comparisons
from heardhere.collection.explore.keywords import find_keywords
from heardhere.collection.explore.model import Discoveries
from heardhere.collection.explore.places import find_places
from heardhere.collection.explore.quoting import Quoter
from heardhere.collection.explore.related import find_related
from heardhere.collection.explore.relevance import judge_relevance
from heardhere.collection.explore.rewrite import rewrite_briefs
from heardhere.collection.explore.terms import Terms
from heardhere.collection.explore.topics import find_topics
from heardhere.collection.model import Quote
from heardhere.project.load import Project
from heardhere.work.workers import Workers

__all__ = ["Discoveries", "discover"]

OFF_TOPIC_SHOWN = 200


def discover(said: Said, findings: Findings, project: Project, workers: Workers) -> Discoveries:
    settings = project.settings
    terms, quoter = Terms(said), Quoter(said, settings.briefs.balance)
    if not terms.keys:
        return Discoveries()
    with threadpool_limits(1):  # sums must be added in the same order on any number of cores
        on_topic = judge_relevance(terms)
        topics = find_topics(terms, on_topic, themes_of(settings), quoter, workers)
        places, place_pages = find_places(terms, quoter)
        keywords, pairs = find_keywords(terms, quoter)
        found = Discoveries(
            places=places,
            keywords=keywords,
            pairs=pairs,
            comparisons=find_comparisons(said.interviews),
            related=find_related(terms, on_topic),
            place_pages=place_pages,
            off_topic=_whole(terms, np.flatnonzero(~on_topic).tolist()),
            topics=topics(),
        )
    if not settings.briefs.abstractive:
        return found
    return replace(found, rewritten=rewrite_briefs(said, findings, project, workers))


def _whole(terms: Terms, numbers: list[int]) -> tuple[Quote, ...]:
    """The longest of these passages, in an order that does not give away the spoken one."""
    said = terms.said
    quotes = (
        Quote(said.interviews[terms.owners[n]].id, passage.id, passage.text, passage.question)
        for n in numbers
        for passage in [said.passages[n]]
    )
    ordered = sorted(quotes, key=lambda quote: (-len(quote.text), quote.interview, quote.passage))
    return tuple(ordered[:OFF_TOPIC_SHOWN])
