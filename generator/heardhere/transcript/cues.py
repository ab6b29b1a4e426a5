"""What the speaker model sees of a line. Training and reading share every step here."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from heardhere.text.sentences import sentences
from heardhere.text.word_lists import word_set
from heardhere.transcript import words
from heardhere.transcript.words import common_words, plain

Floats = NDArray[np.float32]
Scorer = Callable[[Sequence[str]], Floats]  # a row of log-odds for each text; see sequence.py

SLOTS = 1 << 17
KNOWN = 1500  # rarer words tell the subject, not the speaker, and would not carry to another town
REACH = 2  # lines seen on either side

_TOKEN = re.compile(r"[^\W_]+|[?!]|\.+")
_STOP, _QUERY, _BANG, _RARE, _EDGE = range(KNOWN, KNOWN + 5)
_MARKS = {".": _STOP, "?": _QUERY, "!": _BANG}
_OPENERS = word_set("so and but ok okay um uh well now alright then yeah oh like great cool")
_MAY_ASK = _OPENERS | words.QUESTION_WORDS | words.AUXILIARIES | words.PROMPT_WORDS
_LISTENING = word_set(
    "yeah yes ok okay right mhm mm hmm hm huh uh wow oh cool nice awesome great good sure gotcha "
    "interesting really thats ha haha absolutely definitely totally alright perfect"
)


_INTERVIEWING = re.compile(
    r"\b(?:questions?|interview\w*|record(?:ing|er)|project|asking|curious|wonder(?:ing)?|thanks?"
    r"|sounds|mentioned|you (?:said|say|were saying|think|feel|would)|(?:would|do|did|have|can) you"
    r"|tell (?:me|us)|anything else)\b"
)
# "If you were mayor, what would you do"
_LED_IN = re.compile(
    r"(?:(?:so|and|ok|okay),? )*(?:if|when|as|thinking|looking|in your|say|suppose)\b"
    r".{0,80}\byour?\b.{0,80}"
    r"\b(?:what['’]?s|(?:what|how|where|why|who) (?:would|do|does|did|is))\b",
    re.IGNORECASE,
)
_REACTION = re.compile(
    r"(?:(?:oh|yeah|ok|okay|no|well) )?(?:wow|aw+|ha|haha|huh|gosh|nice|cool|awesome"
    r"|interesting|great"
    r"|perfect|gotcha|ok|okay|alright|oh (?:no|my)|thats (?:so|really|a|great|awesome|amazing|\w+$)"
    r"|that (?:makes|must|sounds)|i (?:bet|love that|like that|didnt (?:know|realize)"
    r"|had no idea))\b"
)
# An interviewer's own story picks up the answer before it, and is itself replied to.
_LIKEWISE = re.compile(
    r"\b(?:too|either|neither|the same|one of (?:those|them)|(?:did|do|does|had|was|remember"
    r"|knew|like|about|seen) that|that way|ours|mine|myself|once)\b"
)
_OWN_STORY = re.compile(r"(?:(?:oh|you know|see|well|yeah) )?(?:when )?(?:my|our|ours|mines?) ")
_CARRYING_ON = re.compile(r"(?:and|but|then|so (?:i|we)|he|she|they|it|the|there|after|anyway) ")
_REPLY = re.compile(
    r"(?:oh|ha|haha|yes|yeah|yep|yup|no|nope|well|right|exactly|sure|see|you|youre|then you|so you"
    r"|thats|that|isnt|did|good|really|i know|i bet)\b"
)
# A respondent's own questions and "you": "he said, why not?", "you'd go down there on Fridays"
_QUOTING = re.compile(r"\b(?:i|he|she|they|we) (?:said|says?|goes|thought|asked|told)\b")
_ANYBODY = re.compile(
    r"\b(?:(?<!do )(?<!did )you (?:cant|couldnt|could|get|got|go|went|had|have to|just|see|dont"
    r"|didnt|never)|youd (?!like|want|change|say))\b"
)
_WANTING = re.compile(
    r"\b(?:(?:we|they) (?:need|should|ought)|i wish|id (?:like|love) to see|there(?:s| is) no"
    r"|nobody|everybody|used to)\b"
)


def word_features(texts: Sequence[str]) -> tuple[NDArray[np.int64], NDArray[np.int64], Floats]:
    """A sparse matrix, a row a text: the row, hashed slot and value of each entry."""
    ranks = common_words()
    rows = []
    for text in texts:
        tokens = _TOKEN.findall(plain(text))
        if len(tokens) > 160:  # a long paragraph shows its speaker at its ends
            tokens = tokens[:100] + tokens[-60:]
        known = [r if (r := ranks.get(t, KNOWN)) < KNOWN else _MARKS.get(t, _RARE) for t in tokens]
        rows.append([_EDGE, _EDGE, *known, _EDGE])
    sizes = np.array([len(row) for row in rows])
    token = np.fromiter(chain.from_iterable(rows), np.int64)
    row = np.repeat(np.arange(len(rows)), sizes)
    place = np.arange(len(token)) - np.repeat(np.cumsum(sizes) - sizes, sizes) - 2
    left = sizes[row] - 3 - place
    pair = np.roll(token, 1) * 2048 + token
    triple = np.roll(token, 2) * 2048**2 + pair
    spread = 1 / np.sqrt(sizes[row])
    whole = np.full(len(token), 0.5)
    groups = (
        (token, (place >= 0) & (left > 0), 1.5 * spread),
        (pair, place >= 0, spread),
        (triple, place >= 1, 0.6 * spread),
        (token, place == 0, whole),
        (pair, (place >= 1) & (place < 3), whole),
        (token, (place >= 0) & (place < 6) & (left > 0), whole / 2),
        (token, (place >= 0) & (left > 0) & (left < 8), whole / 2),
        (pair, (place >= 0) & (left < 2), whole),
    )
    slots = [
        ((key[where] * 8 + kind) * 2654435761 >> 15) % SLOTS
        for kind, (key, where, _) in enumerate(groups)
    ]
    return (
        np.concatenate([row[where] for _, where, _ in groups]),
        np.concatenate(slots),
        np.concatenate([value[where] for _, where, value in groups]).astype(np.float32),
    )


def asks(text: str) -> bool:
    """Whether a sentence is worded as a question or a request, with or without its mark."""
    if text.rstrip("\"”') ").endswith("?"):
        return True
    first = _TOKEN.search(plain(text[:24]))
    if first and first[0].isalpha() and first[0] not in _MAY_ASK:  # most text, and quick to tell
        return False
    said = words.words_of(text[:120])
    while said and said[0] in _OPENERS:
        del said[0]
    if len(said) < 3:
        return False
    if said[0] in words.QUESTION_WORDS:
        return said[1] not in ("i", "we", "a", "my", "they", "he", "she", "it", "the", "people")
    if said[0] in words.AUXILIARIES:
        return said[1] in ("you", "your", "there", "that", "it")
    addressed = said[1] in ("me", "us", "about", "a", "your", "the")
    return addressed and said[0] in words.PROMPT_WORDS


def has_question(text: str) -> bool:
    """Whether any of a line's first sentences asks."""
    parts = (part.lstrip("0123456789) ") for part in text.split(". ")[:6])
    return "?" in text or any(asks(part) or _LED_IN.match(part) for part in parts)


def context_features(texts: Sequence[str], inside: Sequence[bool], score: Scorer) -> Floats:
    """A row a line: its own cues, its neighbours', and the habits of the whole file.

    `inside` marks the lines that were cut from the same paragraph as the line before.
    """
    split = [_ends(sentences(text) or [text]) for text in texts]
    whole = score(texts)
    several = [sentence for parts in split if len(parts) > 1 for sentence in parts]
    scores = iter(score(several)[:, 0].tolist() if several else ())
    rows, before = [], set[str]()
    ranks = common_words()
    for text, parts, own, joined in zip(texts, split, whole.tolist(), inside, strict=True):
        said = words.words_of(text)
        each = [next(scores) for _ in parts] if len(parts) > 1 else own[:1]
        content = {word for word in said if ranks.get(word, KNOWN) > 120}
        shared = len(content & before)
        rows.append(
            [
                *(value / 3 for value in (*own, each[0], each[-1], max(each), min(each))),
                sum(each) / len(each) / 3,
                math.log1p(min(len(said), 300)) / 2 - 1.3,
                shared / (len(content) + 1),
                shared / (len(before) + 1),
                joined,
                *_shape(text, parts, said),
            ]
        )
        before = content
    lines = np.array(rows, np.float32)
    heads = whole.shape[1]
    length, marked, closed, lower = (lines[:, heads + n] for n in (5, 9, 10, 11))
    habits = [marked.mean(), closed.mean(), lower.mean(), length.mean(), np.mean(inside)]
    # Some typists give each turn one paragraph, and then the roles alternate.
    leaning = np.tanh(1.5 * lines[:, 0] + 0.5)
    rhythm = (leaning[1:] * leaning[:-1]).sum() / (len(lines) + 4)
    habits += [leaning.mean(), 2 * rhythm, lines[:, 1].mean(), length.std()]
    padded = np.pad(np.column_stack([lines, np.ones(len(lines))]), ((REACH, REACH), (0, 0)))
    window = [padded[shift : shift + len(lines)] for shift in range(2 * REACH + 1)]
    standing = [length - length.mean(), lines[:, 0] - lines[:, 0].mean()]
    standing += [_distances(lines[:, 0]), _distances(lines[::-1, 0])[::-1]]
    columns = [*window, *standing, np.tile(habits, (len(lines), 1))]
    return np.column_stack(columns).astype(np.float32)


def _distances(scores: Floats) -> Floats:
    """How far each line is from the last one before it that is plainly the interviewer's."""
    places = np.arange(len(scores))
    last = np.maximum.accumulate(np.where(scores > 0.5, places, -1))
    gaps = np.minimum(places - np.r_[-1, last[:-1]], 30)
    return np.asarray(np.log(gaps, dtype=np.float32) - 1, np.float32)


def _ends(parts: list[str]) -> list[str]:
    return parts if len(parts) <= 6 else parts[:3] + parts[-3:]


def _shape(text: str, parts: list[str], said: list[str]) -> list[float]:
    def share(kind: frozenset[str]) -> float:
        return sum(map(kind.__contains__, said)) / (len(said) + 2)

    spoken = " ".join(said)
    opening = " ".join(words.words_of(parts[0][:150]))
    filler = spoken.count("you know") / (len(said) + 2)
    end = text.rstrip("\"”') ")[-1:]
    return [
        end == "?",
        end in (".", "!", "?"),
        text[:1].islower(),
        "?" in text[:-2],
        asks(parts[0]),
        asks(parts[-1]),
        5 * (share(words.SECOND_PERSON) - filler),
        5 * share(words.FIRST_PERSON),
        5 * share(words.WE),
        2 * share(_LISTENING),
        any(map(asks, parts[1:-1])),
        5 * len(_INTERVIEWING.findall(spoken)) / (len(said) + 5),
        bool(_REACTION.match(opening)),
        spoken.startswith(("so ", "and ")),
        spoken.startswith(("well ", "um ", "uh ", "yes", "no ", "probably ", "i think ")),
        bool(_LIKEWISE.search(opening)),
        bool(_OWN_STORY.match(opening)),
        bool(_CARRYING_ON.match(opening)),
        bool(_REPLY.match(opening)),
        not words.SECOND_PERSON.isdisjoint(opening.replace("you know", "").split()),
        min(opening.count(" "), 20) / 10 - 1,
        bool(_QUOTING.search(spoken)),
        5 * len(_ANYBODY.findall(spoken)) / (len(said) + 5),
        5 * len(_WANTING.findall(spoken)) / (len(said) + 5),
    ]
