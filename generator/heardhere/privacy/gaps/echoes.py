"""Takes out the talk around a gap that would tell a reader what stood in it.

That is the question that led to it, the interviewer's sentences that take it up, and, while nothing
says that the interview is on the record again, the answers to those.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from heardhere.privacy.gaps.gist import gist
from heardhere.privacy.model import CutTranscript, Exchange, Gap
from heardhere.text.marks import REMOVED
from heardhere.text.sentences import sentences
from heardhere.transcript.words import common_words, words_of

EVERYDAY = 1500  # one word among this many of the commonest gives nothing away, far from the gap
MOST_FOLLOW_UPS = 4
A_REACTION = 5  # words in "Really? At work?"

_PERSON = re.compile(r"\b(?:he|she|him|his|her|hes|shes)\b", re.IGNORECASE)
_REPORTS = re.compile(r"\byou (?:just |were )?(?:said|saying|mention\w+|told|telling)\b", re.I)
_REACTS = re.compile(r"\W*(?:really|wow|oh|seriously|no way)\b", re.IGNORECASE)
_MOVES_ON = re.compile(r"\b(?:else|anyway|moving on|move on|next question|thanks?)\b", re.I)


def without_echoes(cuts: Sequence[CutTranscript]) -> list[CutTranscript]:
    """An interview that is left with no passage is given no exchanges."""

    @cache
    def prompts() -> list[str]:
        return ["\n".join(e.prompt for e in cut.exchanges).lower() for cut in cuts]

    def is_routine(sentence: str) -> bool:
        """A question that others were asked too owes nothing to this gap."""
        asked = sentence.lower().rstrip(".?")
        return len(gist(asked)) > 0 and sum(asked in text for text in prompts()) > 1

    return [_without(cut, is_routine) if cut.gaps else cut for cut in cuts]


def _without(cut: CutTranscript, is_routine: Callable[[str], bool]) -> CutTranscript:
    gaps, exchanges = list(cut.gaps), list[Exchange]()
    unsaid = _Unsaid(cut)
    follow_ups = 0
    for number, exchange in enumerate(cut.exchanges):
        just_before = [gap for gap in gaps if gap.before == number]
        taken = set(_gist(gap.text for gap in just_before))
        if taken and exchanges:  # the subject that was already open is no secret
            taken -= _gist(p.text for p in exchanges[-1].passages).keys()
        said = sentences(exchange.prompt)
        echoes = [
            (bool(just_before and _takes_up(s, taken)) or unsaid.is_in(s)) and not is_routine(s)
            for s in said
        ]
        still_off = any(gap.unended for gap in just_before) and follow_ups < MOST_FOLLOW_UPS
        if still_off and said and _goes_on(exchange, taken) and not is_routine(said[-1]):
            follow_ups += 1
            texts = [*(gap.text for gap in just_before), *(p.text for p in exchange.passages)]
            gaps += [Gap(number + 1, text, unended=True) for text in texts]
            continue
        follow_ups = 0
        if exchange.passages or all(gap.before != number + 1 for gap in gaps):
            prompt = _blanked(said, echoes) if any(echoes) else exchange.prompt
            exchanges.append(Exchange(prompt, exchange.passages))
    left = any(exchange.passages for exchange in exchanges)
    distinct = {gap.text: gap for gap in reversed(gaps)}
    return CutTranscript(cut.source, tuple(exchanges) if left else (), tuple(distinct.values()))


class _Unsaid:
    """The words that an interview's respondents said only where they may not be quoted."""

    def __init__(self, cut: CutTranscript) -> None:
        answers = _gist(p.text for exchange in cut.exchanges for p in exchange.passages)
        self._taken = [gist(text).keys() for text in cut.withheld]
        self._only = {stem for taken in self._taken for stem in taken} - answers.keys()

    def is_in(self, sentence: str) -> bool:
        """One uncommon word of them, or two everyday ones from the same gap."""
        words, ranks = gist(sentence), common_words()
        shared = words.keys() & self._only
        lower = set(re.findall(r"\b[a-z]+\b", sentence))  # a name is hidden as a name
        if any(words[s] in lower and ranks.get(words[s], EVERYDAY) >= EVERYDAY for s in shared):
            return True
        enough = 1 if _REPORTS.search(sentence) else 2
        return any(len(shared & taken) >= enough for taken in self._taken)


def _takes_up(sentence: str, taken: set[str]) -> bool:
    """For the prompt straight after a gap, where an everyday word or a "he" says enough."""
    return bool(gist(sentence).keys() & taken or _REPORTS.search(sentence) or _leans(sentence))


def _goes_on(exchange: Exchange, taken: set[str]) -> bool:
    """Whether the prompt ends by asking for more of the same, and not for something new."""
    last = sentences(exchange.prompt)[-1]
    opening = exchange.passages[0].text[:20] if exchange.passages else ""
    if _MOVES_ON.search(last) or _MOVES_ON.match(opening):
        return False
    about = gist(last).keys()
    reacts = _REACTS.match(exchange.prompt) and len(words_of(exchange.prompt)) <= A_REACTION
    return bool(reacts) or _leans(last) or 2 * len(about & taken) >= len(about)


def _leans(sentence: str) -> bool:
    """Whether it speaks of somebody whom it has not brought in."""
    person = _PERSON.search(sentence)
    return bool(person and not re.search(r"\b(?:your|the|a) \w", sentence[: person.start()], re.I))


def _gist(texts: Iterable[str]) -> dict[str, str]:
    return gist("\n".join(texts))


def _blanked(said: Sequence[str], echoes: Sequence[bool]) -> str:
    text = " ".join(REMOVED if echo else s for s, echo in zip(said, echoes, strict=True))
    return re.sub(f"(?: ?{re.escape(REMOVED)}){{2,}}", f" {REMOVED}", text).strip()
