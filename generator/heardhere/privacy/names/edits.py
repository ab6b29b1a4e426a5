"""Decides what to take out of an interview. Cached on just what bears on that interview."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from heardhere.privacy.model import Entity
from heardhere.privacy.names.cast import Cast
from heardhere.privacy.names.contacts import Contact
from heardhere.privacy.names.identifying import identifying_phrase
from heardhere.privacy.names.judge import judge
from heardhere.privacy.names.lexicon import WORD, cue, keys_of, look_up
from heardhere.privacy.names.mentions import Mention
from heardhere.privacy.names.phrases import occurrences
from heardhere.privacy.names.places import entities
from heardhere.text.marks import ADDRESS, NAME
from heardhere.work.cache import unpack

Verdict = Literal["doubt", "unsure", "sure", "contact", "named after", "famous"]

SURE = 2.5  # log odds above which a hidden name needs no second look
DOUBTFUL = -0.8  # and above which a word that stays does


class Edit(NamedTuple):
    text: int
    start: int
    end: int
    mark: str


class Sighting(NamedTuple):
    """A name in one interview, with the place where it is most worth seeing."""

    verdict: Verdict
    key: str
    times: int
    text: int
    start: int
    end: int


@dataclass(frozen=True)
class Rules:
    """Sorted, so that it can be part of a cache key."""

    hide_names: bool = True
    hide: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    corpus: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Outcome:
    edits: tuple[Edit, ...]  # in order, and none overlaps another
    sightings: tuple[Sighting, ...]
    entities: tuple[Entity, ...]
    left: str  # the keys of the uncommon words that stay, with spaces between
    identifying: tuple[tuple[int, str], ...]  # a text's number, and a phrase in it


def decide(
    texts: Sequence[str], prompts: frozenset[int], packed: bytes, cast: Cast, rules: Rules
) -> Outcome:
    """`prompts` are the numbers of the texts that the interviewer spoke."""
    mentions, contacts = unpack(packed)
    odds = judge(mentions, texts, cast, dict(rules.corpus))
    plan = Plan(texts, contacts, rules)
    if rules.hide_names:
        plan.hide_people(mentions, odds, cast.people)
    edits = plan.edits()
    shown = apply_edits(texts, edits)
    words = map(look_up, set(WORD.findall("\n".join(shown))))
    answers = [n for n in range(len(texts)) if n not in prompts]
    return Outcome(
        edits,
        plan.sightings(),
        entities(
            (mention, texts[mention.text])
            for mention, chance in zip(mentions, odds, strict=True)
            if mention.text not in prompts
            and chance < DOUBTFUL
            and not plan.touches(mention.text, mention.start, mention.end)
        ),
        " ".join(sorted({word.key for word in words if not word.ordinary})),
        tuple((n, phrase) for n in answers if (phrase := identifying_phrase(shown[n]))),
    )


def apply_edits(texts: Sequence[str], edits: Sequence[Edit]) -> list[str]:
    shown = list(texts)
    for text, start, end, mark in reversed(edits):
        shown[text] = shown[text][:start] + mark + shown[text][end:]
    return shown


class Plan:
    """Starts with contact details and the settings' own list, which are always hidden."""

    def __init__(
        self, texts: Sequence[str], contacts: Sequence[tuple[int, Contact]], rules: Rules
    ) -> None:
        self._texts = texts
        self._hidden = defaultdict[int, list[Edit]](list)
        self._kept = defaultdict[int, list[tuple[int, int]]](list)
        self._seen = defaultdict[tuple[Verdict, str], list[tuple[float, int, int, int]]](list)
        for number, start, end in occurrences(texts, rules.keep, any_case=True):
            self._kept[number].append((start, end))
        for number, (start, end, mark) in contacts:
            if mark != ADDRESS or not self._is_kept(number, start, end):
                self._hide(Edit(number, start, end, mark), "contact")
        for number, start, end in occurrences(texts, rules.hide, any_case=False):
            if not any(
                a <= start and end <= b and b - a > end - start for a, b in self._kept[number]
            ):
                self._hide(Edit(number, start, end, NAME), "sure")

    def hide_people(
        self, mentions: Sequence[Mention], odds: Sequence[float], labelled: Sequence[str]
    ) -> None:
        places = defaultdict(list)
        for mention, chance in zip(mentions, odds, strict=True):
            number, (start, end) = mention.text, _name_span(mention)
            if chance < -SURE and mention.sign == "place":
                places[number].append((mention.start, mention.end))
            if self._is_kept(number, start, end) or self._is_hidden(number, start, end):
                continue
            if chance > 0:
                self._hide(Edit(number, start, end, NAME), "sure" if chance > SURE else "unsure")
            elif verdict := _why_left(mention, chance):
                self._seen[verdict, mention.key].append((-chance, number, start, mention.end))
        whole = [name for name in labelled if " " in name]
        for number, start, end in occurrences(self._texts, whole, any_case=True):
            spared = any(a <= start and end < b for a, b in places[number])  # "Ann Ray Library"
            typed = self._texts[number][start:end]
            everyday = typed.islower() and all(look_up(w).ordinary for w in keys_of(typed))
            if not (spared or everyday or self._is_kept(number, start, end)):
                self._hide(Edit(number, start, end, NAME), "sure")

    def touches(self, number: int, start: int, end: int) -> bool:
        return any(edit.start < end and start < edit.end for edit in self._hidden[number])

    def edits(self) -> tuple[Edit, ...]:
        """Overlapping edits become one, and so do the words of one name."""
        merged: list[Edit] = []
        for edit in sorted(edit for edits in self._hidden.values() for edit in edits):
            last = merged[-1] if merged and merged[-1].text == edit.text else None
            between = self._texts[edit.text][last.end : edit.start] if last else ""
            one_name = last and last.mark == edit.mark == NAME and between in ("", " ", "-")
            if last and (edit.start < last.end or one_name):
                mark = edit.mark if last.mark == NAME else last.mark
                merged[-1] = last._replace(end=max(last.end, edit.end), mark=mark)
            else:
                merged.append(edit)
        return tuple(merged)

    def sightings(self) -> tuple[Sighting, ...]:
        found = []
        for (verdict, key), uses in sorted(self._seen.items()):
            if verdict not in ("sure", "unsure", "contact"):
                uses = [use for use in uses if not self.touches(*use[1:])]
            if uses:
                found.append(Sighting(verdict, key, len(uses), *min(uses)[1:]))
        return tuple(found)

    def _hide(self, edit: Edit, verdict: Verdict) -> None:
        number, start, end, _ = edit
        if not self._is_hidden(number, start, end):
            typed = self._texts[number][start:end]
            key = typed if verdict == "contact" else " ".join(keys_of(typed)) or typed
            self._hidden[number].append(edit)
            self._seen[verdict, key].append((0.0, number, start, end))

    def _is_hidden(self, number: int, start: int, end: int) -> bool:
        return any(edit.start <= start and end <= edit.end for edit in self._hidden[number])

    def _is_kept(self, number: int, start: int, end: int) -> bool:
        return any(a <= start and end <= b for a, b in self._kept[number])


def _name_span(mention: Mention) -> tuple[int, int]:
    """Without the everyday words that a typist capitalised before it: "Retired Ann"."""
    words = [look_up(word) for word in mention.words]
    named = [
        n
        for n, word in enumerate(words)
        if word.nameable or word.first >= 5 or word.lower < 9 or len(word.key) == 1
    ]
    if not named or mention.sign in ("title", "kin"):
        return mention.start, mention.end
    return mention.spans[named[0]][0], mention.end


def _why_left(mention: Mention, odds: float) -> Verdict | None:
    """Most words that stay are of no interest to the review."""
    opening = look_up(mention.words[0])
    if mention.sign == "famous":
        return "famous"
    personal = opening.given and opening.first >= 8 and not opening.ordinary
    named_after = mention.sign == "either" and (odds < DOUBTFUL or not personal)
    if named_after or mention.sign in ("place", "shop", "owner", "lower place", "venue"):
        return "named after" if personal and opening.town < 11 else None
    if mention.sign == "subject":
        return "doubt" if opening.first >= 10 and opening.key not in ("summer", "autumn") else None
    if odds < DOUBTFUL or mention.lean < 0 or mention.case == "upper" or mention.sign == "foreign":
        return None
    if opening.town >= 10 or opening.renowned or opening.key in cue("months"):
        return None
    if opening.listed and mention.case == "lower":
        return "doubt" if mention.sign and opening.first >= 10 else None
    surname = mention.label == "PERSON" and len(mention.words) == 1 and not opening.town
    return "doubt" if opening.first >= 8 or (surname and opening.nameable) else None
