"""Cuts an interview into passages.

This comes before redaction, so that a change to the hide list moves no boundary and no link.
"""

import hashlib
import hmac
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from heardhere.privacy.fingerprint import interview_fingerprint, spell
from heardhere.privacy.gaps.off_record import off_the_record
from heardhere.privacy.model import CutTranscript, Exchange, Gap, Passage
from heardhere.text.marks import blank_unspoken
from heardhere.text.sentences import LONGEST, sentence_spans
from heardhere.transcript.model import Transcript
from heardhere.work.workers import Task, Workers

SHORT = 25  # words; a paragraph below this is too slight to quote apart from its neighbours

_LISTENING = re.compile(
    r"(?:\W*\b(?:m+h*m*|h+m+|u+[hm]+|huh|a+h+a?|o+h+|ok|okay|yeah|yes|yep|yup|right|sure|wow"
    r"|really|i see|all right|alright|great|good|nice|cool|interesting|exactly|go on|gotcha|well"
    r"|and)\b)*+\W*",
    re.IGNORECASE,
)
_MAYBE_PRIVATE = re.compile(r"[A-Z0-9@]\w*")
_SHAPES = bytes(byte if chr(byte) in " .,?!'-" else ord("x") for byte in range(256))


def cut_transcripts(
    transcripts: Sequence[Transcript], key: str, workers: Workers
) -> list[CutTranscript]:
    tasks = (
        Task((t, key), sum(len(turn.text) for turn in t.turns) * 1e-7, (_digest(t), key), t.id)
        for t in transcripts
    )
    cuts = workers.map("Cutting passages", _cut, tasks)
    return [CutTranscript(source, *cut) for source, cut in zip(transcripts, cuts, strict=True)]


def _digest(transcript: Transcript) -> bytes:
    """Of all that decides its cuts. Several times quicker than its repr."""
    turns = (f"{t.role} {t.speaker} {t.header} {t.withheld} {t.text}" for t in transcript.turns)
    text = "\0".join([transcript.id, str(transcript.group), *turns])
    return hashlib.sha256(text.encode(errors="replace")).digest()


def cut_transcript(transcript: Transcript, key: str) -> CutTranscript:
    return CutTranscript(transcript, *_cut(transcript, key))


def _cut(transcript: Transcript, key: str) -> tuple[tuple[Exchange, ...], tuple[Gap, ...]]:
    """Notes and headers are dropped. Gives no exchanges when no respondent may be quoted."""
    exchanges: list[tuple[list[str], list[Passage]]] = []
    gaps: list[Gap] = []
    voices: dict[str | None, int] = {}
    seen: Counter[str] = Counter()
    answered = True
    spoken = (part for part in off_the_record(transcript.turns) if part.turn.role != "note")
    for (role, speaker, hidden), group in groupby(
        spoken, key=lambda part: (part.turn.role, part.turn.speaker, part.turn.withheld)
    ):
        parts = list(group)
        lines = [" ".join(line.split()) for part in parts for line in part.turn.text.split("\n")]
        lines = [line for line in lines if line]
        if hidden:
            gaps += [Gap(len(exchanges), line) for line in lines]
        elif role == "interviewer":
            if answered:
                exchanges.append(([], []))
            exchanges[-1][0].extend(lines)
        else:
            exchanges = exchanges or [([], [])]
            known = transcript.group and speaker
            voice = voices.setdefault(speaker, len(voices) + 1) if known else 0
            exchanges[-1][1].extend(
                Passage(_passage_id(text, key, seen), text, voice=voice)
                for text in _passage_texts(lines)
            )
        answered = hidden or role != "interviewer"
        before = len(exchanges) - (not answered)
        gaps += [Gap(before, text, part.unended) for part in parts for text in part.taken]
    made = [Exchange(" ".join(prompt), tuple(passages)) for prompt, passages in exchanges]
    return in_context(transcript.id, made) if seen else (), tuple(gaps)


def in_context(interview: str, exchanges: Sequence[Exchange]) -> tuple[Exchange, ...]:
    """Gives each passage its origin, and the last prompt that was more than a sound of listening.

    Both are made from the text, so they are made again once names are hidden.
    """
    answers = [passage.text for exchange in exchanges for passage in exchange.passages]
    origin = f"{interview}.{interview_fingerprint(answers)}"
    asked, question = [], ""
    for exchange in exchanges:
        if len(exchange.prompt) > 80 or not _LISTENING.fullmatch(blank_unspoken(exchange.prompt)):
            question = exchange.prompt
        passages = (
            Passage(p.id, p.text, origin, question, p.voice, p.correction)
            for p in exchange.passages
        )
        asked.append(Exchange(exchange.prompt, tuple(passages)))
    return tuple(asked)


def _passage_id(text: str, key: str, seen: Counter[str]) -> str:
    """With no secret key, a hash of the words would let anybody test guesses at a hidden name.

    So only their lengths are hashed then, and not even those for words that could be names.
    """
    source = text if key else _MAYBE_PRIVATE.sub("", text).encode().translate(_SHAPES).hex()
    seen[source] += 1
    digest = hmac.digest(key.encode(), f"{seen[source]} {source}".encode(), "sha256")
    return "p" + spell(int.from_bytes(digest[:8]), 7)


def _passage_texts(paragraphs: list[str]) -> Iterator[str]:
    """A short answer whole; a long one by its paragraphs, with slight or broken ones joined."""
    lengths = [paragraph.count(" ") + 1 for paragraph in paragraphs]
    short = sum(lengths) <= LONGEST
    run: list[str] = []
    length = 0
    for paragraph, words in zip(paragraphs, lengths, strict=True):
        fits = short or (min(length, words) < SHORT and length + words <= LONGEST)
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
