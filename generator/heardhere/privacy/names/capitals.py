"""Guesses which words a careful typist would have given a capital, in speech typed without any."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from heardhere.privacy.names.lexicon import Word, cue, is_listed_place, is_slip, look_up, weights
from heardhere.transcript.words import common_words

WEIGHTS = "capitals.tsv"
SURE = 1.5  # log odds; what a word needs that no list has as a name
AS_A_WORD = "the word "
_NAMING = ("places", "organisations", "prefixes", "nicknames")
_GROUPS = ("honorifics", "kin", "titles", "months", "personal_verbs", "places", "organisations")


def missing_capitals(typed: Sequence[str], gaps: Sequence[str]) -> set[int]:
    """`gaps` holds what stands before each word, and after the last."""
    table = weights(WEIGHTS)
    odds = {n: sum(table.get(name, 0.0) for name in found) for n, found in examples(typed, gaps)}
    return {n for n in odds if odds[n] > (0.0 if _is_a_name(look_up(typed[n])) else SURE)}


def examples(typed: Sequence[str], gaps: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each word that might take a capital, with its features. Those name only everyday words."""
    words = [look_up(word) for word in typed]
    kinds, plains, places = ["."] * 3, ["."] * 3, []
    for word, text, gap in zip(words, typed, gaps, strict=False):
        if mark := _mark(gap):
            kinds.append(mark)
            plains.append(mark)
        places.append(len(kinds))
        kinds.append(_kind(word))
        plains.append(_plain(word))
        if text.lower().endswith(("'s", "’s")) and word.key not in cue("grammar"):
            kinds.append("'s")
            plains.append("'s")
    kinds += ["."] * 3
    plains += ["."] * 3
    for n, (word, at) in enumerate(zip(words, places, strict=True)):
        if _may_take_capital(word):
            pairs = (" ".join(w.key for w in words[m : m + 2]) for m in (n - 1, n) if m >= 0)
            listed = any(" " in pair and is_listed_place(pair) for pair in pairs)
            around = _around(kinds[at - 2 : at + 3], plains[at - 2 : at + 3])
            yield n, [*_own(word), *around, *["listed place"] * listed]


def may_be_either(word: Word) -> bool:
    """An everyday word that is also a first name."""
    named = word.first >= 7 or word.key in cue("nicknames")
    return word.ordinary and named and word.key not in cue("months", "titles", "kin")


def _may_take_capital(word: Word) -> bool:
    """As part of the name of a person or a place. Other capitals would only mislead."""
    named = word.nameable or word.first >= 5 or word.key in cue(*_NAMING)
    return named and len(word.key) > 1 and word.key not in cue("grammar", "kin")


def _is_a_name(word: Word) -> bool:
    named = _kind(word).startswith(("either", "name", "rare-given"))
    return named and word.key not in cue("abstract")


def _around(kinds: Sequence[str], plains: Sequence[str]) -> list[str]:
    far_left, left, own, right, far_right = kinds
    first, before, _, after, last = plains
    like = own.split("-")[0]
    return [
        f"{before} _",
        f"_ {after}",
        f"{before} _ {after}",
        f"{before} [{like}]",
        f"[{like}] {after}",
        f"{first} {before} [{like}]",
        f"[{like}] {after} {last}",
        f"<{left}> [{own}]",
        f"[{own}] <{right}>",
        f"<{left}> [{like}] <{right}>",
        f"<{far_left}> {before} [{like}]",
        f"[{like}] {after} <{far_right}>",
        f"{first} <{left}> [{like}]",
        f"[{like}] <{right}> {last}",
    ]


def _mark(gap: str) -> str:
    if gap.isspace() or not gap:
        return ""
    return "." if any(mark in gap for mark in ".?!") else "0" if gap.strip().isdigit() else ","


@lru_cache(maxsize=50_000)
def _plain(word: Word) -> str:
    everyday = word.key in cue("grammar", *_GROUPS) or word.key in common_words()
    return word.key if everyday and word.ordinary else _kind(word).upper()


@lru_cache(maxsize=50_000)
def _kind(word: Word) -> str:
    """Before a hyphen, the broad kind."""
    if word.key in cue("grammar"):
        return "small-determiner" if word.key in cue("determiners") else "small"
    if may_be_either(word):
        return "either-common" if word.first > word.lower else "either-rare"
    if group := next((name for name in _GROUPS if word.key in cue(name)), ""):
        return f"cue-{group}"
    if word.ordinary:
        ending = next((end for end in ("ed", "ing", "s") if word.key.endswith(end)), "")
        return "word-surname" if word.last >= max(8, word.lower) else f"word-{ending}"
    if word.unknown:
        return "unknown-listed" if word.listed else f"unknown-{is_slip(word.key)}"
    if word.listed:
        return "rare-given" if word.given else "rare"
    return "name-given" if word.given else "name-town" if word.town > word.last else "name"


@lru_cache(maxsize=50_000)
def _own(word: Word) -> tuple[str, ...]:
    kind = _kind(word)
    like = kind.split("-")[0]
    return (
        f"[{kind}]",
        f"{AS_A_WORD}{word.key}" if word.listed or word.lower >= 6 else "no word",
        f"[{like}] capitals {max(-5, min(5, word.capital - word.lower))}",
        f"[{like}] first {word.first}",
        f"[{like}] last {word.last}",
        f"[{like}] town {word.town // 2}",
        f"[{like}] lower {word.lower}",
        f"[{like}] letters {min(len(word.key), 8)}",
        f"[{like}] thing {word.thing} acronym {word.acronym}",
        f"[{like}] in common use {min(common_words().get(word.key, 9999) // 500, 6)}",
    )
