"""Just enough grammar to tell Will, Hope and Mark from will, hope and mark."""

import re

from heardhere.privacy.names.lexicon import cue, look_up
from heardhere.privacy.names.line import Line

PERSONAL_OBJECT = re.compile(
    r"\b(?:(?:talk(?:ed|ing|s)?|spoke|speak(?:ing)?|married|wrote|said|say) (?:to|with)"
    r"|(?:rent|hear|learn|letter|call|borrow)\w* from"
    r"|(?:bought|got) (?:it|that) (?:off|off of|from)"
    r"|belong(?:ed|s) to|vot(?:e|ed|ing) for|me and|according to) $",
    re.IGNORECASE,
)
BEFORE_VERBS = frozenset(
    {"i", "you", "we", "they", "he", "she", "it", "to", "not", "in", "of", "so"}
)
_OBJECTS = frozenset(
    {
        "the",
        "a",
        "an",
        "my",
        "our",
        "your",
        "his",
        "their",
        "it",
        "them",
        "me",
        "us",
        "up",
        "of",
        "that",
        "this",
    }
)
MODALS = frozenset({"will", "may"})


def acts(line: Line, n: int, lead: str) -> bool:
    """Whether an everyday word is used as no noun or verb could be."""
    before, after = line.before(n), line.after(n)
    if before in cue("determiners") or (before and line.possessive(n - 1)):
        return False
    if line.possessive(n):
        return (line.capital(n) or line.word(n).first >= 10) and (
            not before or before in cue("grammar")
        )
    if after == "and" and line.after(n + 1) in ("i", "me", "his", "her"):
        return not before or (line.capital(n) and before in cue("grammar"))
    # Nobody says the bare "herb at" or "rusty and"; "rusty pipes" is another matter.
    bare = (after in cue("grammar") and after not in _OBJECTS) or (not after and len(line) > 1)
    if bare and line.capital(n) and _is_seldom_a_word(line, n):
        return True
    if line.capital(n) and line.word(n).first >= 10 and line.key(n) not in MODALS:
        whereabouts = after in ("at", "down", "over", "across") and line.key(n) != "summer"
        related = after == "my" and line.after(n + 1) in cue("kin")
        if whereabouts or related or (len(line) == 1 and line.key(n) not in cue("abstract")):
            return True
    if line.capital(n):
        addressed = line.gap(n + 1).startswith(",") and line.word(n).first >= 9
        return (
            addressed
            or verb_follows(line, n)
            or after in ("and", "next", "from")
            or (after == "that" and before in ("was", "is"))
        )
    if after in cue("personal_verbs") and before in ("", "and", "but", "so", "then", "because"):
        return True
    spoken_to = PERSONAL_OBJECT.search(lead) or before in cue("before_people")
    return bool(spoken_to) and line.word(n).key not in MODALS and line.word(n).first >= 10


def _is_seldom_a_word(line: Line, n: int) -> bool:
    word = line.word(n)
    return word.first >= max(7, word.lower) and word.key not in {
        *MODALS,
        *cue("abstract", "months"),
    }


def is_bare(line: Line, n: int) -> bool:
    """A common first name, in a line typed without capitals, that nothing marks as a word."""
    word, before, after = line.word(n), line.before(n), line.after(n)
    listed = before == "and" and line.word(n - 2).given and not line.word(n - 2).listed
    sloppy = (listed and not line.capital(n - 2)) or line.uncapitalised
    if word.first < max(8, word.lower + 1) or word.key in MODALS or not sloppy:
        return False
    if before in BEFORE_VERBS or before in cue("determiners", "verbs") or word.key in cue("months"):
        return False
    if word.key in cue("abstract"):
        return (
            before in ("", "and", "but") and verb_follows(line, n) and not may_be_abstract(line, n)
        )
    if after in cue("determiners") or after in ("of", "up", "them", "it", "me", "him", "you", "us"):
        return False
    if _is_addressed(line, n):
        return True
    surname = line.word(n + 1)
    ends = not after or after in cue("grammar") or line.possessive(n) or verb_follows(line, n)
    named = after and not surname.ordinary and not surname.listed
    return bool(ends or named) and (not before or before in cue("grammar", "before_people"))


def _is_addressed(line: Line, n: int) -> bool:
    """ "what would you change bill", but not "can you pay the water bill"."""
    said = [line.key(m) for m in range(max(n - 8, 0), n)]
    return n == len(line) - 1 and "you" in said and cue("determiners").isdisjoint(said[-3:])


def may_be_abstract(line: Line, n: int) -> bool:
    """ "Hope is all we have", but not "Hope is nine" or "Hope is shy, so she stays"."""
    if line.key(n) not in cue("abstract") or line.after(n) not in (
        "is",
        "was",
        "has",
        "can",
        "will",
    ):
        return False
    personal = {"he", "she", "him", "her", "his", "husband", "wife", "friend", "daughter"}
    near = {line.key(m) for m in range(n + 2, n + 9)}
    return not (
        near & personal or line.after(n + 1) in cue("of_people", "ages") or not line.after(n + 1)
    )


def verb_follows(line: Line, n: int, *, strictly: bool = False) -> bool:
    after = line.after(n)
    if after in ("always", "never", "still", "just", "also"):
        return verb_follows(line, n + 1, strictly=True)
    if after in cue("verbs", "personal_verbs"):
        return True
    inflected = after.endswith("ed") and not after.endswith("eed")
    if after.endswith("s") and line.after(n + 1) not in ("are", "were", "have", "would", "for"):
        stems = (after[:-1], after[:-2], after[:-1] + after[-2:-1])  # "drives", but not "homes"
        inflected = max(look_up(f"{stem}ing").lower for stem in stems) >= look_up(after).lower
    if line.key(n) in MODALS and not strictly and line.asks(n):
        return False  # "Will kids come?"
    return inflected and after not in cue("grammar") and not line.capital(n + 1)


def heads_clause(line: Line, n: int) -> bool:
    return line.before(n) in ("", "and", "but", "so", "then", "when", "because", "that", "well")
