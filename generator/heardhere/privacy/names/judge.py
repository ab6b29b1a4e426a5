"""Weighs each mention with the rest of its interview, and with what the corpus knows."""

import re
from collections.abc import Mapping, Sequence

from rapidfuzz.distance import OSA

from heardhere.privacy.names.cast import Cast
from heardhere.privacy.names.lexicon import cue, look_up, nicknames
from heardhere.privacy.names.mentions import Mention, heads
from heardhere.privacy.names.odds import SETTLED, alone, usage
from heardhere.privacy.names.recognise import person_words, place_words, pooled_votes, shop_key

_FAMILY_ENDING = re.compile("(?<=[szxh])es$")
_LISTED = re.compile(r"(?:['’]s)?(?:,|,? and|,? or| &|/) ?")


def judge(
    mentions: Sequence[Mention], texts: Sequence[str], cast: Cast, corpus: Mapping[str, float]
) -> list[float]:
    """The log odds that each mention is a private person."""
    interview = _Interview(mentions, cast)
    odds = [interview.odds(mention, _from_corpus(mention, corpus)) for mention in mentions]
    shifted = list(odds)
    for n in range(1, len(mentions)):  # things in a list are of one kind: "Ann, Tuck and Bo"
        left, right = mentions[n - 1], mentions[n]
        if left.text == right.text and _are_one_name(texts[left.text], left, right):
            if max(odds[n - 1], odds[n]) > 0 and min(odds[n - 1], odds[n]) > -SETTLED / 2:
                shifted[n - 1], shifted[n] = max(shifted[n - 1], 2.0), max(shifted[n], 2.0)
        elif left.text == right.text and _LISTED.fullmatch(texts[left.text], left.end, right.start):
            for one, other in ((n, n - 1), (n - 1, n)):
                least = 2.5 if mentions[other].case == "lower" else 1.0
                if (
                    not -2 < odds[other] < least
                    and not look_up(mentions[one].key).renowned
                    and _sets_kind(mentions[other])
                ):
                    shifted[one] += (
                        min(3.5, odds[other] / 2 + 1)
                        if odds[other] > 0
                        else -1.5 * (odds[one] < 2 and mentions[one].lean < 1)
                    )
    return shifted


def _are_one_name(text: str, left: Mention, right: Mention) -> bool:
    """Either half of 'Harold "Dutch" Ash', or a typist's guess: "Harold (Ashe?)"."""
    gap = text[left.end : right.start]
    if gap in (" (", " ["):
        return text.startswith("?", right.end) and look_up(left.words[-1]).given
    if gap in (' "', " “"):
        return len(right.words) == 1 and text.startswith(('"', "”"), right.end)
    return gap in ('" ', "” ") and len(left.words) == 1 and text.endswith(('"', "“"), 0, left.start)


def _from_corpus(mention: Mention, corpus: Mapping[str, float]) -> float:
    shop = corpus.get(shop_key(mention.key), 0.0) if mention.sign in ("shop", "owner") else 0.0
    return shop or corpus.get(mention.key, 0.0)


def _sets_kind(mention: Mention) -> bool:
    word = look_up(mention.words[0])
    return mention.sign not in ("famous", "date") and not (word.renowned and word.given)


class _Interview:
    def __init__(self, mentions: Sequence[Mention], cast: Cast) -> None:
        self.names = set(cast.people)
        self.own = {word for name in cast.people for word in name.split() if len(word) > 1}
        self.pet_names = {short for word in self.own for short in nicknames(word)}
        self.maybe, self.venues = set(cast.maybe), set(cast.venues)
        self.people, self.places = person_words(mentions), place_words(mentions)
        self.votes = pooled_votes(mentions)
        self.acting = {m.key for m in mentions if m.sign == "acts"}
        plain = [m.case == "lower" or m.restored for m in mentions if look_up(m.words[0]).proper]
        self.sloppy = 0.0  # what a missing capital is worth, from how this typist treats others
        if len(plain) >= 10 and sum(plain) < 0.04 * len(plain):
            self.sloppy = -2.5
        elif sum(plain) >= max(2, 0.25 * len(plain)):
            self.sloppy = 1.5
        self.homes = {m.key for m in mentions if m.sign == "home"}
        self.visited = {m.key for m in mentions if m.sign == "venue" and m.lean < -1}
        self.storms = {
            m.words[-1] for m in mentions if m.sign == "famous" and m.words[0] == "hurricane"
        }
        self.famous = {m.words[-1] for m in mentions if m.sign == "famous"}
        self.capitalised = {
            m.key for m in mentions if m.case == "capital" and min(usage(m), alone(m) + 2.5) > 0
        }
        bare = {
            m.key
            for m in mentions
            if m.sign not in ("shop", "owner", "lower place", "located", "venue")
        }
        self.shops = {m.key for m in mentions if m.sign in ("shop", "lower place")} - bare
        self.spelt = sorted(w for w in self.own | self.people if not look_up(w).ordinary)

    def odds(self, mention: Mention, corpus: float) -> float:
        key, odds = mention.key, alone(mention)
        if len(mention.words) > 1 and key in self.names:
            return SETTLED
        if mention.sign == "famous" and corpus >= 4:  # a label somewhere carries this name
            return corpus
        if mention.sign == "famous" and key in cue("presidents") and key in self.own | self.people:
            return 1.0  # this interview has a Carter of its own
        if abs(odds) > SETTLED / 2:
            return odds
        if self._is_family(mention):
            return max(odds, 2.0)
        word = look_up(key) if len(mention.words) == 1 else None
        if word and word.ordinary and word.listed:
            return odds + self._everyday(mention, corpus)
        context = 0.5 * usage(mention) + 0.6 * max(-5.0, min(5.0, self.votes[key]))
        shaped = word is None and odds >= 1 and not mention.sign  # like a first name and a surname
        odds += (max(context, -0.9 * odds) if shaped else context) + corpus
        if key in self.venues:
            odds -= 2.0
        if word is None:
            owned = [w for w in mention.words if w in self.own and w not in heads()]
            shared = mention.words[0] in self.people and not look_up(mention.words[0]).ordinary
            if mention.sign == "either":  # "Mrs. Park" makes a person of "Ann Park"
                surname = mention.words[-1] in self.own or mention.words[-1] in self.people
                return (
                    odds + 2.0 * bool(owned) + 4.0 * (surname and look_up(mention.words[0]).given)
                )
            return odds + 4.0 * bool(owned) + shared
        personal = mention.sign in ("kin", "aside", "family", "speaks")
        if mention.sign == "home":
            return min(odds, -3.0)
        if key in self.homes and key not in self.people and not personal and mention.lean < 2.5:
            return min(odds, -1.0)
        if corpus <= -4 and mention.lean < 1.5 - (corpus + 4) and not personal:
            return odds + 2.0 * (key in self.people)  # the town, although somebody has its name
        if word.town and mention.sign in ("located", "venue") and mention.lean < -2:
            return odds + 1.5 * (key in self.own or key in self.people)
        if key in self.own or self._misspelt(mention):
            kept = mention.sign == "lower place" and mention.case != "lower"
            careless = mention.case == "lower" and word.listed and mention.lean < -0.5
            return odds + 2.0 if kept or careless else max(odds + 6.0, 3.0)
        if mention.case == "lower" and mention.sign != "kin":
            named = word.first or word.last
            odds += self.sloppy if named else min(0.0, self.sloppy)
            odds += max(0.0, corpus) * (-1 if word.listed else 1)
        if word.renowned and key not in self.people and mention.sign != "kin":
            return min(odds, alone(mention) + 3.0)  # "Hitler said" is no sign of a neighbour
        if key in self.storms and not (personal or key in self.people or key in self.own):
            return min(odds, -1.0)
        if word.town >= 6 and not (word.first or word.last or personal or key in self.people):
            return min(odds, -1.0)  # a town's name, and next to nobody's
        if key in self.people and mention.sign in ("shop", "owner") and corpus >= 0:
            return max(odds + 4.0, 1.0)  # that person's home, for all anybody else says
        if key in self.people:
            town = word.town >= 11 and self.votes[key] < -2
            odds += (
                1.5
                if town or (mention.sign in ("shop", "venue") and corpus < 0 and not word.given)
                else 4.0 + 2.0 * word.thing
            )
        elif key in self.famous and not word.given:
            return min(odds, -3.0) if mention.sign != "kin" else odds
        elif key in self.shops or (key in self.visited and not word.given and not personal):
            odds -= 2.0
        elif key in self.places and not word.given:
            odds -= 1.0
        elif mention.case == "lower" and key in self.capitalised:
            odds += 1.5
        stranger = not (mention.sign or word.town or word.thing or word.ordinary or corpus < 0)
        odds += 1.0 * (stranger and mention.case == "capital")  # nothing says that it is a place
        return odds + 1.5 * (key in self.maybe) + 2.0 * (key in self.pet_names)

    def _is_family(self, mention: Mention) -> bool:
        """ "The Stones" and "at Frosts", where a Stone or a Frost is somebody."""
        key = mention.key
        if mention.case != "capital" or mention.sign in ("home", "lower place") or key[-1] != "s":
            return False
        word = look_up(key)
        if word.renowned or word.town >= 11 or key in self.places or key[:-1] in cue("races"):
            return False
        stems = {key[:-1], _FAMILY_ENDING.sub("", key)}
        return any(len(s) > 2 and (s in self.own or s in self.people) for s in stems)

    def _everyday(self, mention: Mention, corpus: float) -> float:
        """Will, Hope and Mark: each use is judged by its own sentence."""
        key = mention.key
        known = key in self.own or key in self.people
        if mention.case == "lower":
            hints = 3.0 * known + (key in self.capitalised) + self.sloppy
            return 0.4 * usage(mention) + hints - 1.5
        if mention.case == "opening":
            if not mention.sign:
                return 0.0
            return 0.3 * usage(mention) + 5.0 * known + 3.0 * (key in self.capitalised) - 0.5
        if key in heads() or key in cue("races"):  # "the Park", "a White man"
            known = known and mention.lean > 0
        rare = mention.sign == "acts" and look_up(key).lower < 9  # "it was Tuck that paid"
        hints = (key in self.maybe) + (rare or (key in self.acting and key in self.capitalised))
        return (
            0.8 * usage(mention)
            + 0.3 * max(-5.0, min(0.0, self.votes[key]))
            + corpus
            + 5.0 * known
            + 1.5 * hints
        )

    def _misspelt(self, mention: Mention) -> bool:
        key, word = mention.key, look_up(mention.key)
        if len(key) < 4 or word.listed or word.renowned or word.town >= 8 or key in self.places:
            return False
        if key.removesuffix("s") in self.own or key.removesuffix("es") in self.own:
            return True
        most = 2 if len(key) >= 8 else 1 if len(key) >= 5 else 0
        near = (OSA.distance(key, name, score_cutoff=most) for name in self.spelt if name != key)
        return any(distance <= most for distance in near)
