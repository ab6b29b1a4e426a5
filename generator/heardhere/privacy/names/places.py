"""The places and organisations among the names that stay."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal

from heardhere.privacy.model import Entity
from heardhere.privacy.names.lexicon import cue, is_listed_place, look_up
from heardhere.privacy.names.mentions import Mention

Kind = Literal["place", "organisation"]

_KINDS: dict[str, Kind] = {"GPE": "place", "LOC": "place", "FAC": "place", "ORG": "organisation"}
_COURTS = frozenset({"supreme", "superior", "district", "circuit", "county", "federal"})
_NEITHER = frozenset({"day", "days", "award", "scholarship", "act", "plan", "side", "end", "way"})


def entities(kept: Iterable[tuple[Mention, str]]) -> tuple[Entity, ...]:
    """From mentions with their texts. Each comes once, in its commonest spelling."""
    spellings, kinds = defaultdict[str, Counter[str]](Counter), dict[str, Kind]()
    for mention, text in kept:
        if mention.case == "lower" or mention.sign in ("famous", "date"):
            continue
        name, key, kind = text[mention.start : mention.end], mention.key, _kind(mention)
        following = text[mention.end : mention.end + 30].split(" ")
        if mention.sign == "lower place" and len(following) > 1:
            head = following[1].rstrip(".,;:?!")
            if head in cue("shops") or head in cue("roads"):
                name, key = f"{name}{following[0]} {head.title()}", f"{key} {head}"
                kind = "organisation" if head in cue("shops") else "place"
        elif following[0].startswith(("'s", "’s")) and _is_owned(mention):
            name += following[0][:2]  # the "'s" is part of "Joe's"
        spellings[key][name + "." * (name[-2:-1] == ".")] += 1  # "U.S."
        if kind:
            kinds.setdefault(key, kind)
    return tuple(Entity(spellings[key].most_common(1)[0][0], kinds[key]) for key in sorted(kinds))


def _is_owned(mention: Mention) -> bool:
    chain = mention.sign == "place" and len(mention.words) == 1
    return chain or mention.sign in ("shop", "owner") or mention.words[0] in ("st", "saint")


def _kind(mention: Mention) -> Kind | None:
    words = [look_up(word) for word in mention.words]
    head, label = words[-1], _KINDS.get(mention.label)
    if mention.sign in ("place", "either") and len(words) > 1:
        if mention.case == "opening" and head.key not in cue("lower_places"):
            return None  # "Buy Homes"
        if head.key in _NEITHER and words[0].key not in cue("prefixes"):
            return None
        if words[0].key in ("high", "middle", "junior", "elementary") and head.key == "school":
            return None
        if head.key == "court" and words[-2].ordinary and words[-2].key in _COURTS:
            return "organisation"
        return "organisation" if cue("organisations") & set(mention.words[1:]) else "place"
    if mention.sign in ("shop", "owner"):
        return "organisation"
    if mention.sign == "home" and not (head.ordinary and len(words) == 1):
        return "place"
    if mention.sign == "place":
        return "organisation" if head.key in cue("chains") else None
    if mention.label in ("NORP", "LANGUAGE", "DATE", "EVENT", "WORK_OF_ART", "LAW"):
        return None
    if len(words) > 1 and all(len(word.key) == 1 for word in words):  # "U.S."
        return "place" if label == "place" or mention.key in ("u s", "u s a", "u k") else None
    if len(words) > 1:
        return label or ("place" if is_listed_place(mention.key) and mention.lean < -1 else None)
    if head.ordinary or head.key in cue("months") or len(head.key) < 3:
        return None
    if mention.case == "upper":
        return label if label == "organisation" and mention.lean < -1 else None
    if head.town >= 10 and mention.lean < 0 and head.key not in cue("prefixes"):
        return "place"
    people = not head.town and head.key.endswith(("an", "ans", "ese", "ish"))  # "Guatemalan"
    if head.key in cue("prefixes") or (head.thing and (people or label != "place")):
        return None
    return label or ("place" if mention.lean < -2 and not head.renowned else None)
