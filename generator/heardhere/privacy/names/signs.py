"""The turns of phrase that show a person: "Mr. X", "my niece X", "the X boys"."""

import re
from typing import Literal

from heardhere.privacy.names.grammar import (
    BEFORE_VERBS,
    MODALS,
    PERSONAL_OBJECT,
    acts,
    heads_clause,
    is_bare,
    may_be_abstract,
    verb_follows,
)
from heardhere.privacy.names.lexicon import cue, is_slip, look_up
from heardhere.privacy.names.line import Line

Sign = Literal[
    "",
    "title",  # "Mrs. Ash"
    "kin",  # "my niece Ash", "my name is Ash"
    "aside",  # "my niece, Ash", "thanks, Ash"
    "family",  # "the Ashes", "the Ash boys"
    "acts",  # "Hope is nine", "talked to mark": an everyday word where only a name fits
    "bare",  # "with barb and": the same, where a rare noun would fit too
    "subject",  # "Hope is all we have"
    "label",  # "a good Christian", "Christian music"
    "foreign",  # among words of another language, which our lists do not know
    "speaks",  # "Ash laughed"
    "spelt",  # "A-S-H-E"
    "famous",
    "place",  # "Ash Street", "Lake Ash"
    "either",  # "Mary Hill", "Ash Park"
    "lower place",  # "Ash street", "Ash, Ohio"
    "shop",  # "lunch at Ash's"
    "owner",  # "over at Ash's"
    "home",  # "grew up in Ash"
    "venue",  # "at Ash"
    "located",  # "moved to Ash", "the Ash"
    "date",  # "in April"
]
_INTRODUCTION = re.compile(
    r"(?:\bname(?: is| was|['’]s)|\b(?:my|his|her) names|\b(?:by|had) the name of|me llamo"
    r"|(?<!town )(?<!place )\bnamed|\bnickname(?:d| is| was)?|\bknows? (?:me|him|her) as"
    r"|\bcall(?:s|ed)? (?:me|him|her)|\b(?:go|goes|went) by|\bmaiden name,?)[ ,:\"“'‘]+$",
    re.IGNORECASE,
)
_GREETING = re.compile(
    r"\b(?:thanks|thank you|hi|hello|hey|sorry|bye|morning|welcome|dear)[ ,]+$", re.IGNORECASE
)
_BIRTH = re.compile(
    r"\b(?:(?:she|\w*mother|mom|mama|grandma|wife) (?:was|is)|married(?: to)?|born) an? $",
    re.IGNORECASE,
)
_COMPANY = re.compile(
    r"\b(?:work\w*|liv\w+|stay\w*|friends|school|up|out|go|went|rode|ride|sat|sit) with $",
    re.IGNORECASE,
)
_OBJECTS = frozenset({"me", "us", "him", "her", "it", "them", "my", "our", "his"})
_LABEL_END = re.compile(r":\s|_")  # "Hope: No." and "Pat_Female_48", left in the speech
_SCHOOLING = frozenset({"kindergarten", "preschool", "daycare", "grade", "college", "school"})
_POSSESSIVES = frozenset({"my", "our", "your", "his", "her", "their"})
_NOT_SUBJECTS = frozenset(
    {"gave", "give", "gives", "let", "help", "helped", "made", "make", "does"}
)
_OLD = (("old", "man"), ("old", "lady"))


def title_before(line: Line, n: int) -> bool:
    """Whether a title stands before this word and makes it a name."""
    if line.key(n - 1) not in cue("honorifics", "titles") and line.key(n - 1) not in (
        "man",
        "lady",
    ):
        return False
    if not (line.gap(n).isspace() or line.shortened(n - 1)) or line.possessive(n - 1):
        return False
    title, word = line.key(n - 1), line.word(n)
    if word.key in cue("grammar") and not line.is_initial(n):
        return False
    if title in cue("honorifics"):
        if title == "dr" and (line.before(n - 1) in cue("determiners") or _is_drive(line, n - 1)):
            return line.capital(n) and not word.ordinary and not _is_drive(line, n - 1)
        plain = title in ("mr", "mrs") and line.before(n - 1) not in cue("determiners")
        return line.capital(n) or word.nameable or (plain and word.key not in cue("verbs"))
    if title not in cue("titles") and (line.before(n - 1), title) not in _OLD:
        return False
    if line.is_initial(n):
        return line.capital(n - 1)
    if word.ordinary and word.listed and max(word.first, word.last) < 9:
        surname = word.last >= 6 and line.before(n - 1) not in cue("determiners")
        familiar = surname or title not in cue("offices")
        familiar &= line.capital(n - 1) and line.capital(n)
        return familiar and word.key not in cue(
            "titles", "places", "organisations"
        )  # "Major League"
    if line.capital(n - 1) and line.capital(n) and not line.opens(n - 1):
        return not word.renowned
    if title in ("miss", "general", "major", "mother") and not line.capital(n - 1):
        verb = line.before(n - 1) in BEFORE_VERBS or line.before(n - 1) in cue(
            "verbs", "determiners"
        )
        return (
            word.given and word.first >= word.lower + (3 if verb else 1) and word.town < 10
        )  # "I miss Danforth"
    if line.capital(n):
        return word.nameable and not word.renowned
    if word.ordinary:
        bare = line.before(n - 1) not in cue("determiners") and word.key not in MODALS
        return bare and max(word.first, word.last) >= word.lower + 2  # "coach brown"
    if word.unknown:
        return (
            line.before(n - 1) not in cue("determiners")
            and title not in cue("kin")
            and not is_slip(word.key)
        )
    return bool(word.first or word.last) and not word.renowned


def person_sign(line: Line, first: int, last: int) -> Sign:
    word = line.word(first)
    lead = line.lead(first)
    if title_before(line, first):
        return "title"
    if _INTRODUCTION.search(lead) and (line.capital(first) or word.first >= 7 or not word.ordinary):
        return "kin"
    if line.capital(first) and word.nameable and _is_described(line, first, last):
        return "kin"
    if (
        lead.lower().endswith("me and ")
        and word.first >= 9
        and verb_follows(line, last, strictly=True)
    ):
        return "kin"
    relative = line.possessive(last) and line.after(last) in cue("relatives")
    if relative and line.capital(first) and word.nameable and word.town < 11 and not word.renowned:
        return "speaks"
    if sign := _kin_sign(line, first, last):
        return sign
    if (line.capital(first) or (not word.listed and line.uncapitalised)) and line.before(
        first
    ) == "the":
        plural = line.key(last)
        stem = max(look_up(plural[:-1]).last, look_up(plural.removesuffix("es")).last)
        least = 11 if line.word(last).ordinary else max(7, line.word(last).last + 1)
        stem = (
            least
            if line.capital(first) and line.word(last).unknown and line.word(last).capital < 4
            else stem
        )
        people = plural.endswith(("ans", "oes", "oles", "ites"))  # "the Germans"
        least = max(least, 11 * people)
        joined = line.gap(last) == "-"  # "the Smith-Joneses"
        if plural.endswith("s") and stem >= least and (first == last or word.given or joined):
            return "family"
    if line.capital(first) and line.before(first) == "the" and line.key(last).endswith(("s", "z")):
        surname = line.word(last)
        if surname.last >= 7 and not (surname.listed or surname.thing) and verb_follows(line, last):
            return "family"
        common = surname.last >= 10 > surname.town and not (surname.listed or surname.renowned)
        alone = not line.after(last) or line.after(last) in cue("grammar")
        if first == last and common and alone and line.before(first - 1) not in ("at", "in"):
            return "family"
    if first == last and _is_born(line, first, lead):
        return "family"
    surnamed = word.last or word.key == "st"
    if line.after(last) in cue("families") and surnamed and not line.opens(first):
        return "family" if line.capital(first) or not word.ordinary else ""
    named = word.nameable if line.capital(first) else not word.listed and not word.ordinary
    spoken_to = named and PERSONAL_OBJECT.search(lead)
    she = word.key in cue("months") and {"she", "her"} & {line.key(last + n) for n in (1, 2, 3)}
    who = line.key(last + 1) in ("who", "whose") and line.capital(last) and line.word(last).last
    if who and first < last and line.gap(last + 1) in (" ", ", "):
        return "speaks"  # "Tank Ash, who"
    spoken_to = spoken_to or (named and word.given and word.first >= 9 and _COMPANY.search(lead))
    if spoken_to or she or (_GREETING.search(lead) and not line.after(last)):
        return "aside"
    if line.after(last) in ("something", "somebody", "whatshername", "whatshisname") and word.given:
        return "aside"
    named = line.capital(first) and (not word.ordinary or max(word.first + 1, word.last) >= 9)
    verbs = cue("bodily_verbs", "childish_verbs") if word.first >= 9 else cue("bodily_verbs")
    if named and line.after(last) in verbs and heads_clause(line, first):
        return "speaks"
    if first == last and (_does_something(line, first) or _goes_by_surname(line, first)):
        return "speaks"
    if word.first >= 8 and line.opens(first) and _LABEL_END.match(line.gap(last + 1)):
        return "speaks"
    if word.ordinary and first == last and not line.capital(first) and is_bare(line, first):
        return "acts" if acts(line, first, lead) else "bare"
    if word.ordinary and first == last and acts(line, first, lead):
        return "subject" if may_be_abstract(line, first) else "acts"
    return ""


def _is_born(line: Line, n: int, lead: str) -> bool:
    """ "She was a Pike", "he married a Bland"."""
    word, after = line.word(n), line.after(n)
    surname = line.capital(n) and word.last >= max(6, word.lower + 1) and not word.renowned
    alone = not after or after in cue("grammar")
    label = word.key in cue("races", "peoples", "titles", "suffixes", "organisations")
    label |= word.thing and word.last < 9  # "a Quaker"
    return surname and alone and not label and bool(_BIRTH.search(lead))


def _does_something(line: Line, n: int) -> bool:
    """ "Rich plows for us", "Chip fixed it", but not "Rich soil is" or "Art brings us"."""
    word, verb = line.word(n), line.after(n)
    if not (word.ordinary and word.first >= 7 and line.capital(n) and heads_clause(line, n)):
        return False
    if word.key in MODALS or word.key in cue("abstract", "months") or verb in cue("grammar"):
        return False
    rest = line.after(n + 1)
    if rest in ("for", "with", "to"):
        rest = line.after(n + 2)
    doing = verb_follows(line, n) or (verb.endswith("s") and rest in ("me", "us"))
    return doing and rest in _OBJECTS and not line.possessive(n)


def _goes_by_surname(line: Line, n: int) -> bool:
    """ "Cook told me" and "Wood was the foreman", but not "Wood was cheap"."""
    word, verb = line.word(n), line.after(n)
    if not (word.ordinary and word.last >= 9 and line.capital(n) and heads_clause(line, n)):
        return False
    if word.key in cue("titles", "kin", "races", "places", "organisations"):
        return False
    if verb in ("is", "was") and line.after(n + 1) in ("the", *_POSSESSIVES):
        return line.after(n + 2) in cue("kin", "titles", "posts")
    return verb in ("told", "asked", "hired", "fired") and line.after(n + 1) in _OBJECTS


def _kin_sign(line: Line, first: int, last: int) -> Sign:
    gap, kin, word = line.gap(first).strip(), line.key(first - 1), line.word(first)
    if first == 0 or gap not in ("", ",", "(", "-", "—") or kin not in cue("kin", "kin_plural"):
        return ""
    owner = next((n for n in range(first - 2, max(first - 6, -1), -1) if _owns(line, n)), None)
    if line.capital(first):
        sure = (
            owner is not None
            and not gap
            and kin in cue("kin")
            and (word.given or not word.renowned)
        )
        return "kin" if sure else "aside"
    several = word.first >= 8 and line.after(last) == "and"  # "my friends sky and jade"
    if owner is None or not (several or kin in cue("kin")) or line.possessive(first - 1):
        return ""
    if not word.ordinary:
        return "aside" if gap else "kin"
    if word.key in MODALS:
        return "kin" if verb_follows(line, last, strictly=True) else ""
    fits = (
        word.first >= 9 - (several or verb_follows(line, last) or not line.after(last))
        and not gap
        and line.before(owner) not in _NOT_SUBJECTS
    )
    object_follows = line.after(last) in {"up", "to", "for", "from", "of", "the", "a", "an"}
    return "kin" if fits and not object_follows else ""


def _is_described(line: Line, first: int, last: int) -> bool:
    """ "Ash is my nephew", "Ash is four", "my kids are Ash and Bo"."""
    word = line.word(first)
    if line.before(first) in ("is", "are", "was", "were") and _owns_kin(line, first - 2):
        return word.first >= 7 and not word.thing
    if line.after(last) not in ("is", "was") or not heads_clause(line, first):
        return False
    if line.after(last + 1) in _POSSESSIVES:
        return any(
            line.key(n) in cue("kin") and not line.after(n).endswith("s")
            for n in (last + 3, last + 4)
        )
    if line.after(last + 1) == "in" and _SCHOOLING & {line.key(last + 3), line.key(last + 4)}:
        return word.first >= 7
    aged = line.after(last + 1) in cue("ages") and line.after(last + 2) in ("", "now", "and", "so")
    return aged and word.first >= 7


def _owns_kin(line: Line, n: int) -> bool:
    return line.key(n) in cue("kin", "kin_plural") and (_owns(line, n - 1) or _owns(line, n - 2))


def _owns(line: Line, n: int) -> bool:
    return line.key(n) in _POSSESSIVES or (line.possessive(n) and not line.word(n).ordinary)


def _is_drive(line: Line, n: int) -> bool:
    """The "Dr." of "on Alder Dr."."""
    return line.before(n) != "" and line.capital(n - 1) and line.before(n - 1) in ("on", "off")
