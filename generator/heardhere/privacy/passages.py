"""Cuts an interview into passages.

This comes before redaction, so that a change to the hide list moves no boundary and no link.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from heardhere.privacy.fingerprint import passage_id
from heardhere.privacy.model import CutTranscript, Exchange, Passage
from heardhere.text.marks import blank_unspoken
from heardhere.text.sentences import LONGEST, sentence_spans
from heardhere.transcript.model import Transcript

SHORT = 25  # words; a paragraph below this is too slight to quote apart from its neighbours

_LISTENING = re.compile(
    r"(?:\W*\b(?:m+h*m*|h+m+|u+[hm]+|huh|a+h+a?|o+h+|ok|okay|yeah|yes|yep|yup|right|sure|wow|really"
    r"|i see|all right|alright|great|good|nice|cool|interesting|exactly|go on|gotcha|well|and)\b)*+\W*",
    re.IGNORECASE,
)


def cut_transcript(transcript: Transcript, key: str) -> CutTranscript:
    """Notes and headers are dropped. Gives no exchanges when no respondent may be quoted."""
    exchanges: list[tuple[list[str], list[Passage]]] = []
    withheld, voices, seen = [], dict[str | None, int](), Counter[str]()
    answered = True
    spoken = (turn for turn in transcript.turns if turn.role != "note")
    for (role, speaker, hidden), turns in groupby(
        spoken, key=lambda turn: (turn.role, turn.speaker, turn.withheld)
    ):
        lines = [" ".join(line.split()) for turn in turns for line in turn.text.split("\n")]
        lines = [line for line in lines if line]
        if hidden:
            withheld += lines
            answered = True
        elif role == "interviewer":
            if answered:
                exchanges.append(([], []))
            exchanges[-1][0].extend(lines)
            answered = False
        else:
            exchanges = exchanges or [([], [])]
            known = transcript.group and speaker
            voice = voices.setdefault(speaker, len(voices) + 1) if known else 0
            for text in _passage_texts(lines):
                name = passage_id(text, key)
                seen[name] += 1
                name += f"-{seen[name]}" if seen[name] > 1 else ""
                exchanges[-1][1].append(Passage(name, text, f"{transcript.id}/{name}", voice=voice))
            answered = True
    made = tuple(Exchange(" ".join(prompt), tuple(passages)) for prompt, passages in exchanges)
    return CutTranscript(transcript, made if seen else (), tuple(withheld))


def with_questions(exchanges: tuple[Exchange, ...]) -> tuple[Exchange, ...]:
    """Gives each passage the last prompt that was more than a sound of listening."""
    asked, question = [], ""
    for exchange in exchanges:
        if not _LISTENING.fullmatch(blank_unspoken(exchange.prompt)):
            question = exchange.prompt
        passages = tuple(replace(passage, question=question) for passage in exchange.passages)
        asked.append(Exchange(exchange.prompt, passages))
    return tuple(asked)


def _passage_texts(paragraphs: list[str]) -> Iterator[str]:
    """A short answer whole; a long one by its paragraphs, with slight or broken ones joined."""
    lengths = [paragraph.count(" ") + 1 for paragraph in paragraphs]
    run, length = list[str](), 0
    for paragraph, words in zip(paragraphs, lengths, strict=True):
        fits = sum(lengths) <= LONGEST or (min(length, words) < SHORT and length + words <= LONGEST)
        if run and not fits and not paragraph[0].islower():
            yield from _even_runs(" ".join(run))
            run, length = [], 0
        run.append(paragraph)
        length += words
    if run:
        yield from _even_runs(" ".join(run))


def _even_runs(text: str) -> Iterator[str]:
    """Runs of whole sentences, of about the same length."""
    left = text.count(" ") + 1
    if left <= LONGEST:
        yield text
        return
    start = stop = length = 0
    for first, end in sentence_spans(text):
        words = text.count(" ", first, end) + 1
        aim = left / math.ceil(left / (LONGEST * 0.85))
        if length and left > LONGEST and (length + words > LONGEST or length + words / 2 > aim):
            yield text[start:stop]
            start, left, length = first, left - length, 0
        stop, length = end, length + words
    yield text[start:stop]
