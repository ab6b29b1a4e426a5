"""All that can be learnt about names from one interview alone. The result is cached."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from heardhere.privacy.names.cast import Around, Cast, read_cast
from heardhere.privacy.names.contacts import contacts_in
from heardhere.privacy.names.lexicon import WORD, look_up
from heardhere.privacy.names.mentions import Mention, find_mentions, heads
from heardhere.privacy.names.odds import alone, usage, vote
from heardhere.text.pipeline import load_pipeline
from heardhere.work.cache import pack

WINDOW = 32  # characters either side; spaCy's model looks four words each way
MOST_ASKED = 2  # mentions of one name in one interview


@dataclass(frozen=True)
class Findings:
    cast: Cast
    packed: bytes  # mentions and contact details; only the worker that redacts needs them
    votes: dict[str, float]  # for each mention's key
    people: tuple[str, ...]  # words that are surely somebody's name here
    places: tuple[str, ...]  # words that surely belong to a place's name here
    homes: tuple[str, ...]  # what people here say that they lived in
    vocabulary: str  # every key, with spaces between


def recognise(texts: Sequence[str], around: Around, model: str) -> Findings:
    mentions = _with_labels(find_mentions(texts), texts, model)
    cast = read_cast(around)
    people = person_words(mentions) | {word for name in cast.people for word in name.split()}
    return Findings(
        cast,
        pack((mentions, contacts_in(texts))),
        pooled_votes(mentions),
        tuple(sorted(word for word in people if not look_up(word).ordinary)),
        tuple(sorted(place_words(mentions) | _shop_names(mentions, texts, people))),
        tuple(sorted({mention.key for mention in mentions if mention.sign == "home"})),
        " ".join(sorted({look_up(word).key for word in set(WORD.findall("\n".join(texts)))})),
    )


def pooled_votes(mentions: Iterable[Mention]) -> dict[str, float]:
    """A name tends to mean one thing throughout an interview."""
    votes = defaultdict(list)
    for mention in mentions:
        votes[mention.key].append(vote(mention))
        if mention.sign in ("shop", "owner"):
            votes[shop_key(mention.key)].append(-1.0)
    return {key: round(sum(cast) / math.sqrt(len(cast)), 1) for key, cast in votes.items()}


def shop_key(key: str) -> str:
    """ "Joe's" by itself is pooled apart from "Joe"."""
    return f"{key}'s"


def person_words(mentions: Sequence[Mention]) -> set[str]:
    families = {
        re.sub("(?:(?<=[szh])e)?s$", "", mention.words[-1])
        for mention in mentions
        if mention.sign == "family" and alone(mention) > 0
    }
    return families | {
        word
        for mention in mentions
        if alone(mention) + min(usage(mention), 0) >= 3
        and (len(mention.words) > 1 or mention.sign in ("title", "kin"))
        for word in mention.words
        if len(word) > 1
    }


def place_words(mentions: Iterable[Mention]) -> set[str]:
    """ "Danforth", for "Danforth High School"."""
    named = (
        [word for word in mention.words if word not in heads()]
        for mention in mentions
        if mention.sign == "place" or (mention.sign == "either" and alone(mention) < -1)
    )
    return {words[0] for words in named if len(words) == 1 and not look_up(words[0]).ordinary}


def _shop_names(mentions: Iterable[Mention], texts: Sequence[str], people: set[str]) -> set[str]:
    """ "Joe's", for "Joe's Diner"."""
    return {
        shop_key(mention.words[0])
        for mention in mentions
        if (
            mention.sign in ("place", "lower place")
            or (mention.sign == "shop" and mention.key not in people)
        )
        and texts[mention.text].startswith(("'s", "’s"), mention.spans[0][1])
    }


def _with_labels(mentions: list[Mention], texts: Sequence[str], model: str) -> list[Mention]:
    """Asks spaCy about the words around each name that the rules leave open."""
    asked, chosen = Counter[str](), []
    for number, mention in enumerate(mentions):
        if asked[mention.key] < _times_to_ask(mention):
            asked[mention.key] += 1
            chosen.append(number)
    if not chosen:
        return mentions
    nlp = load_pipeline(model)
    windows = [_window(texts[mentions[number].text], mentions[number]) for number in chosen]
    docs = (nlp.make_doc(text) for text, _ in windows)
    for name, component in nlp.pipeline:
        if name == "ner" or "ner" in getattr(component, "listening_components", ()):
            docs = component.pipe(docs, batch_size=256)  # type: ignore[attr-defined]
    for number, (_, offset), doc in zip(chosen, windows, docs, strict=True):
        start, end = mentions[number].start - offset, mentions[number].end - offset
        labels = (e.label_ for e in doc.ents if e.start_char < end and start < e.end_char)
        mentions[number] = mentions[number]._replace(label=next(labels, "none"))
    return mentions


def _times_to_ask(mention: Mention) -> int:
    settled = mention.sign in ("title", "place", "famous", "date", "kin")
    if settled or mention.case == "lower" or mention.restored:
        return 0
    odds = alone(mention) + usage(mention)
    if odds > 3.5 or (len(mention.words) == 1 and odds < -3 and look_up(mention.key).ordinary):
        return 0
    return MOST_ASKED if odds > -3 else 1  # once is enough to tell a firm from a faith


def _window(text: str, mention: Mention) -> tuple[str, int]:
    start = text.rfind(" ", 0, max(0, mention.start - WINDOW + 6)) + 1
    end = text.find(" ", mention.end + WINDOW - 10)
    return text[start : end if end >= 0 else None], start
