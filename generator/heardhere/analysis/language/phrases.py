"""Finds noun phrases from the kinds of words alone, and merges their variants."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from heardhere.analysis.language.words import Sentence, Word
from heardhere.text.word_lists import word_set

LONGEST = 4  # words

_CHUNK = re.compile(r"[ANSP]*[NSP]")  # "summer parks program"
# Filler alone, but the head of "young people", "east side" and "parking lot"
_WEAK_HEADS = word_set("people side lot")
_MEASURES = word_set(
    "dollar cent buck percent mile foot feet inch pound o'clock morning afternoon interview"
)
_NUMBERED = word_set("route highway interstate exit ward district line")


@dataclass
class Found:
    """All the mentions of one phrase."""

    sentences: list[int] = field(default_factory=list)  # once for each mention
    whole: Counter[str] = field(default_factory=Counter)  # the spellings, outside longer phrases
    plurals: set[str] = field(default_factory=set)

    @property
    def text(self) -> str:
        """A subject is named in the plural: "jobs", though "job" is said more often."""

        def claim(text: str) -> tuple[float, bool]:
            plural = 1 if text not in self.plurals else 1.5 if " " in text else 4
            return self.whole[text] * plural, text.islower()

        return max(self.whole, key=claim)


def noun_phrases(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """The first and the end token of each, without articles and filler."""
    words, kinds = sentence.words, sentence.kinds
    for chunk in _CHUNK.finditer(_chunk_kinds(sentence)):
        start, end = chunk.span()
        if not words[start].content or (
            words[end - 1].lemma in _MEASURES and kinds[end - 1] != "P"
        ):
            continue
        if kinds[end : end + 1] == "@":  # "Mayor [name]" is a person, not a subject
            continue
        if _is_not_as_spelt(sentence.tokens, start, end):
            continue
        if kinds[start] == "P":  # "First" is filler only in lower case
            while start > 1 and kinds[start - 1] == "P" and not _is_title(words[start - 1]):
                start -= 1
        if end - start <= LONGEST:  # a longer run is a list that lost its commas
            yield start, end


def find_phrases(sentences: Sequence[Sentence]) -> dict[str, Found]:
    """By key. The end of a phrase counts too: "summer parks program" holds "parks program"."""
    found: dict[str, Found] = {}

    def note(number: int, start: int, end: int, *, whole: bool) -> None:
        sentence = sentences[number]
        key = " ".join([word.lemma for word in sentence.words[start:end]])
        phrase = found.get(key) or found.setdefault(key, Found())
        phrase.sentences.append(number)
        if not whole:
            return
        text = " ".join(sentence.tokens[start:end]).replace(" '", "'")
        if start == 0 and sentence.words[0].known and text[1:].islower():
            text = text.lower()  # its capital was only the sentence's
        text = text.lower() if sentence.text.isupper() else text
        phrase.whole[text] += 1
        if sentence.kinds[end - 1] == "S":
            phrase.plurals.add(text)

    for number, sentence in enumerate(sentences):
        kinds, last = sentence.kinds, (-2, -2)
        for start, end in noun_phrases(sentence):
            note(number, start, end, whole=True)
            if _joined_by_of(sentence, last, (start, end)):
                note(number, last[0], end, whole=True)
            last = start, end
            if end - start == 1 or kinds[start] == kinds[end - 1] == "P":
                continue
            for first in range(start, end):
                for stop in range(first + 1, end + 1):
                    part = stop - first < end - start and sentence.words[first].content
                    if part and kinds[stop - 1] in "NSP" and _parts_no_name(kinds, first, stop):
                        note(number, first, stop, whole=False)
    return found


def _chunk_kinds(sentence: Sentence) -> str:
    """The kinds of its terms, and of the few other tokens that belong in a phrase."""
    kinds = sentence.content_kinds
    for spot in re.finditer("[ANSP]-", kinds):
        place = spot.end() - 1
        kind, token = sentence.kinds[place], sentence.tokens[place]
        if spot[0] == "P-" and (
            kind == "P"
            or (token == "'s" and kinds[place + 1 : place + 2] == "P")  # "Pruitt's Market"
            or (token.isdigit() and sentence.words[place - 1].lemma in _NUMBERED)
        ):
            kinds = f"{kinds[:place]}P{kinds[place + 1 :]}"
        elif sentence.words[place].lemma in _WEAK_HEADS:
            kinds = kinds[:place] + kind + kinds[place + 1 :]
    return kinds


def _is_not_as_spelt(tokens: Sequence[str], start: int, end: int) -> bool:
    """A typist's "[gap]", or "workin'" with its g dropped."""
    after = tokens[end] if end < len(tokens) else ""
    return (after, tokens[start - 1]) == ("]", "[") or (after, tokens[end - 1][-2:]) == ("'", "in")


def _is_title(word: Word) -> bool:
    return word.lemma in ("mr", "mrs", "ms", "miss", "dr")


def _joined_by_of(sentence: Sentence, left: tuple[int, int], right: tuple[int, int]) -> bool:
    """As in "Chamber of Commerce" and "cost of living", but not "parents of kids"."""
    close = right[0] == left[1] + 1 and right[1] - left[0] <= LONGEST
    return close and sentence.tokens[left[1]] == "of" and sentence.kinds[left[1] - 1] != "S"


def _parts_no_name(kinds: str, first: int, stop: int) -> bool:
    return "PP" not in (kinds[max(0, first - 1) : first + 1], kinds[stop - 1 : stop + 1])
