"""Lets a template go from a quote to its interview and its passage."""

from heardhere.collection.collect import Collection
from heardhere.collection.model import Quote
from heardhere.privacy.model import Passage


class Sources:
    def __init__(self, collection: Collection) -> None:
        self.titles = {interview.id: interview.title for interview in collection.interviews}
        self.passages: dict[str, dict[str, Passage]] = {
            interview.id: {passage.id: passage for passage in interview.passages}
            for interview in collection.interviews
        }

    def reference(self, quote: Quote) -> str:
        return self.passages[quote.interview][quote.passage].reference
