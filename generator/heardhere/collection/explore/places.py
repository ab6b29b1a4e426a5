"""The places and organisations that several interviews name, with what they say of each."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from heardhere.collection.decisions.model import ENOUGH
from heardhere.collection.decisions.said import Rows, Said
from heardhere.collection.explore.mentions import candidates, confirmed
from heardhere.collection.explore.model import Place
from heardhere.collection.explore.quoting import Quoter
from heardhere.collection.explore.terms import Terms
from heardhere.search.words import bare, words_of

MOST_PLACES = 80  # pages; any other name leads to a search


@dataclass
class _Named:
    spellings: Counter[str] = field(default_factory=Counter)  # in how many interviews
    kinds: Counter[str] = field(default_factory=Counter)
    entities: list[tuple[int, int]] = field(default_factory=list)  # interview, place among its own


def find_places(terms: Terms, quoter: Quoter) -> tuple[tuple[Place, ...], dict[str, str]]:
    """Most named first; and the page of each of their spellings."""
    said = terms.said
    known = sorted(_gather(said), key=lambda named: -len(named.entities))
    places, pages = [], dict[str, str]()
    names = np.concatenate([np.diff(n.sentences.entities.bounds) for n in said.languages])
    for named in known[:MOST_PLACES]:
        name = named.spellings.most_common(1)[0][0]
        rows = _mentions(named, name, terms)
        if len(np.unique(said.interview[rows])) < ENOUGH:
            continue
        fit = 1 / np.maximum(names[rows], 1)  # a list of places says little of any one
        heard = quoter.tally("places", name, rows, fit)
        tagged = said.theme_scores[np.unique(said.passage[rows])].any(axis=1)
        kind = named.kinds.most_common(1)[0][0]
        places.append(
            Place(name, kind, heard, quoter.brief(rows, fit), bool(tagged.mean() >= 0.45))
        )
        pages |= dict.fromkeys(named.spellings, heard.path)
    return tuple(sorted(places, key=lambda place: (-len(place.heard), place.name))), pages


def _gather(said: Said) -> Sequence[_Named]:
    """ "St. Ann's", "St Anns" and "the St. Ann's" are one."""
    by_key, by_spelling = defaultdict[str, _Named](_Named), dict[str, _Named]()
    for interview, own in enumerate(said.interviews):
        for number, entity in enumerate(own.transcript.entities):
            if entity.name not in by_spelling:
                key = bare(" ".join(words_of(entity.name))).removeprefix("the ")
                by_spelling[entity.name] = by_key[key.replace(" ", "")]
            named = by_spelling[entity.name]
            named.spellings[entity.name] += 1
            named.kinds[entity.kind] += 1
            named.entities.append((interview, number))
    return list(by_key.values())


def _mentions(named: _Named, name: str, terms: Terms) -> Rows:
    """With those in interviews where it was not taken for a name: "main street", typed so."""
    said, found = terms.said, []
    for interview, number in named.entities:
        mentions = said.languages[interview].sentences.entities
        own = mentions.bounds.searchsorted(np.flatnonzero(mentions.values == number), "right") - 1
        found.append(said.first_row[interview] + own)
    others = candidates(terms, name)
    others = others[~np.isin(said.interview[others], said.interview[np.concatenate(found)])]
    others = confirmed(terms, name, others, each=3)
    found.append(np.array([row for row in others if _means(name, row, said)], np.intp))
    return np.unique(np.concatenate(found))


def _means(name: str, row: int, said: Said) -> bool:
    """ "Mobile" needs its capital, and "Carolina" is not named by "North Carolina"."""
    text = said.text(row)
    for entity in said.interviews[said.interview[row]].transcript.entities:
        if name in entity.name and entity.name in text:
            return False
    return " " in name or name in text[1:]
