"""Decides which passages belong to a topic, and whether enough of them are really about it."""

from dataclasses import dataclass

import numpy as np

from heardhere.collection.decisions.model import ENOUGH
from heardhere.collection.decisions.said import Column
from heardhere.collection.explore.lda import Fitted
from heardhere.collection.explore.terms import Terms, holders
from heardhere.collection.explore.vocabulary import Vocabulary
from heardhere.vectors.embeddings import unit

# A passage's focus is how close in meaning its nouns are to the topic's, up to 1.
IN_PASSING = 0.3  # below this, it only happens to use a word: "plant" for "factory"
HINT, UNMISTAKABLE = 0.6, 3.0  # evidence: the more there is, the less focus it needs
SOUND = 0.07  # coherence times the typical focus
A_SUBJECT = 0.55  # the focus that is needed where all rests on one word


@dataclass(frozen=True, eq=False)
class Members:
    weights: Column  # what each of the topic's words adds to a passage's evidence
    evidence: Column  # for each passage; 0 if it does not belong


class Sorter:
    def __init__(self, terms: Terms, vocabulary: Vocabulary, on_topic: Column) -> None:
        self.present = terms.passages[:, vocabulary.terms].sign()
        self._by_word = self.present.tocsc()
        self._owners, self._on_topic = terms.owners, on_topic
        uses = holders(self.present)
        self._rarity = -np.log((uses + 1) / (len(on_topic) + 1))
        self._vectors = vocabulary.vectors - uses @ vocabulary.vectors / uses.sum()
        self._weighted = self._vectors * (self._rarity * vocabulary.worth)[:, None]

    def members(self, topic: Fitted) -> Members | None:
        """None when the topic turns out to be words that people only say in passing."""
        # The first word is enough alone, unless it is common or LDA gives it to others too.
        weights = np.interp(np.arange(len(topic.words)), (0, 1, 3, 9), (1.2, 0.85, 0.6, 0.45))
        weights *= np.minimum(topic.shares[topic.words] / 0.6, 1)
        weights *= np.minimum(self._rarity[topic.words] / 2.7, 1)
        evidence = self._by_word[:, topic.words] @ weights * self._on_topic
        near = np.flatnonzero(evidence >= HINT)
        centre = unit(weights @ self._vectors[topic.words])
        focus = unit(self.present[near] @ self._weighted) @ centre
        needed = np.interp(evidence[near], (HINT, 1, UNMISTAKABLE), (A_SUBJECT, IN_PASSING, 0))
        kept, likely = near[focus >= needed], evidence[near] >= 1
        if len(np.unique(self._owners[near[likely & (focus >= needed)]])) < ENOUGH:
            return None
        firsts = np.unique(self._owners[near[likely]], return_index=True)[1]
        typical = np.median(np.maximum.reduceat(focus[likely], firsts))
        if typical * topic.coherence < SOUND or (topic.surprising and typical < A_SUBJECT):
            return None
        return Members(weights, evidence * np.bincount(kept, minlength=len(evidence)))
