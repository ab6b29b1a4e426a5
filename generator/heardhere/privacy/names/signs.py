"""The turns of phrase that settle what a name is: "Mr. X", "my niece X", "X street"."""

import re
from typing import Literal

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
    "foreign",  # among words of another language, which our lists do not know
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
    r"|(?<!town )(?<!place )\bnamed|\bnicknamed?"
    r"|\bcall(?:s|ed)? (?:me|him|her)|\b(?:go|goes|went) by|\bmaiden name,?)[ ,:\"“'‘]+$",
    re.IGNORECASE,
)
_GREETING = re.compile(
    r"\b(?:thanks|thank you|hi|hello|hey|sorry|bye|morning|welcome|dear)[ ,]+$", re.IGNORECASE
)
_PERSONAL_OBJECT = re.compile(
    r"\b(?:(?:talk(?:ed|ing|s)?|spoke|speak(?:ing)?|married|wrote|said|say) (?:to|with)"
    r"|(?:rent|hear|learn|letter|call|borrow)\w* from|me and|according to) $",
    re.IGNORECASE,
)
_LOCATED = re.compile(
    r"\b(?:(?:mov|relocat|transferr?|commut|driv|travell?|head|bus)(?:e|ed|es|ing)?(?: \w+)? to"
    r"|(?:go|goes|going|went|gone|drove|trip|bus|road|down|out)(?: back| over| up| down| out)? to"
    r"|(?:moved|came|come|originally|graduated?|retired|miles|i'm|i’m|im|am|is|was|are|were) from"
    r"|(?:attend(?:ed|s|ing)?|near|outside|outside of|through|towards?|in|into"
    r"|work(?:s|ed|ing)? for|(?:^|liv\w+ |house |up |down |over |out |[.,] )on))\s$",
    re.IGNORECASE,
)
_HOME = re.compile(
    r"\b(?:(?:liv(?:e|es|ed|ing)|born|raised|gr[eo]w(?:ing)? up|here|stay(?:ed|ing)?|life|years?"
    r"|people|school|house|work(?:s|ed|ing)?)(?: here| out| over| up| down)? in"
    r"|(?:mov|relocat)(?:e|es|ed|ing)(?: back| here| out| up| down)? (?:to|from))\s$",
    re.IGNORECASE,
)
_AT_SOMEBODY = re.compile(
    r"\b(?:look|mad\b|angry|yell|laugh|smil|star[ei]|scream|holler|point|wav|believ|faith|trust"
    r"|interest|confid|ran\b|run|bump|piss|upset|thr[eo]w|sw[aiu]ng|sho[uo]?t|glanc|wink|nod|bark"
    r"|br(?:ing|ought)|call|vot|sent|elect|snap|cuss|curs|swear|swore|aim|grin|glar|annoy|furious|scowl)\w*"
    r"(?: \w+){0,2} (?:at|in|into|through)\s$",
    re.IGNORECASE,
)
_STATE = re.compile(
    r", (?:(?:North|South|West|New|Rhode) [A-Z]\w+|[A-Z][a-z]+|[A-Z]\.?[A-Z]\b)",
)
_BRAND = re.compile(r"[A-Z][a-z]{3,}[A-Z]")  # "FreshMart", but not "MacLeod"
_BEFORE_VERBS = frozenset(
    {"i", "you", "we", "they", "he", "she", "it", "to", "not", "in", "of", "so"}
)
_POSSESSIVES = frozenset({"my", "our", "your", "his", "her", "their"})
_NOT_SUBJECTS = frozenset(
    {"gave", "give", "gives", "let", "help", "helped", "made", "make", "does"}
)
_GOVERNORS = frozenset(
    {"at", "to", "from", "by", "near", "behind", "past", "like", "love", "miss", "of", "into", "or"}
)
_OLD = (("old", "man"), ("old", "lady"))
_BORN = frozenset({"was", "is", "married", "born"})
_MODALS = frozenset({"will", "may"})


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
        return False  # "Major League"
    if line.capital(n - 1) and line.capital(n) and not line.opens(n - 1):
        return not word.renowned
    if title in ("miss", "general", "major", "mother") and not line.capital(n - 1):
        verb = line.before(n - 1) in _BEFORE_VERBS or line.before(n - 1) in cue(
            "verbs", "determiners"
        )
        return (
            word.given and word.first >= word.lower + (3 if verb else 1) and word.town < 10
        )  # "I miss Danforth"
    if line.capital(n):
        return word.nameable and not word.renowned
    if word.ordinary:
        bare = line.before(n - 1) not in cue("determiners") and word.key not in _MODALS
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
        if plural.endswith("s") and stem >= least and (first == last or word.given):
            return "family"
    if line.capital(first) and line.before(first) == "the" and line.key(last).endswith(("s", "z")):
        surname = line.word(last)
        if (
            surname.last >= 7
            and not (surname.listed or surname.thing)
            and _verb_follows(line, last)
        ):
            return "family"
    if line.after(last) in cue("families") and word.last and not line.opens(first):
        return "family" if line.capital(first) or not word.ordinary else ""
    named = word.nameable if line.capital(first) else not word.listed and not word.ordinary
    spoken_to = named and _PERSONAL_OBJECT.search(lead)
    she = word.key in cue("months") and {"she", "her"} & {line.key(last + n) for n in (1, 2, 3)}
    if spoken_to or she or (_GREETING.search(lead) and not line.after(last)):
        return "aside"
    if line.after(last) in ("something", "somebody", "whatshername", "whatshisname") and word.given:
        return "aside"
    if word.ordinary and first == last and not line.capital(first) and _is_bare(line, first):
        return "acts" if _acts(line, first, lead) else "bare"
    if word.ordinary and first == last and _acts(line, first, lead):
        return "subject" if _may_be_abstract(line, first) else "acts"
    return ""


def place_sign(line: Line, first: int, last: int) -> Sign:
    following = line.after(last)
    if first == last and line.key(first) in cue("months") and _is_date(line, first):
        return "date"
    if (
        line.key(first - 1) in ("st", "saint")
        and line.word(first).given
        and line.gap(first) in (" ", ". ")
    ):
        return "lower place" if not line.capital(first - 1) else ""
    if line.possessive(last):
        if following in cue("shops"):
            return "lower place"
        if line.key(last) in cue("chains") and first == last and _is_chain(line, last):
            return "place"
        if not _stands_alone(line, first, last):
            return ""
        near = {line.key(n) for n in range(first - 7, last + 7)}
        errand = (
            line.before(first) in ("at", "to", "by", "behind", "past") or line.after(last) == "for"
        )
        return (
            "shop" if near & cue("custom") or (errand and not near & cue("visiting")) else "owner"
        )
    if following in cue("lower_places", "shops") and line.before(first) not in cue("before_people"):
        verb = following == "park" and line.after(last + 1) in cue("determiners")
        return "" if verb else "lower place"
    if state := _STATE.match(line.text, line.span(last)[1]):
        region = line.word(last + len(state[0].split()) - 1)
        if (region.town >= 13 and region.first < 10) or region.key in ("carolina", "dakota"):
            return "lower place"
    lead = [line.key(first - 2), line.before(first)]
    if lead[1] == "of" and lead[0] in ("town", "city", "village", "university", "county", "state"):
        return "lower place"
    if lead[1] in ("lake", "mount", "fort", "downtown") and not line.capital(first - 1):
        return "lower place"
    if first == last and not line.word(first).first and _BRAND.match(line.typed[first]):
        return "venue"
    said = line.lead(first)
    if _HOME.search(said) and following not in cue("kin"):
        return "home"
    if lead[1] == "at" and not _AT_SOMEBODY.search(said):
        return "located" if following == "and" else "venue"
    if lead[1] in ("the", "a", "an"):  # but not "the Ash committee" or "she was an Ash"
        alone = following in cue("grammar", "verbs") or not following
        if alone and lead[1] != "the":
            return "" if lead[0] in _BORN else "venue"
        return "located" if alone else ""
    return "located" if _LOCATED.search(said) and not _AT_SOMEBODY.search(said) else ""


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
    if owner is None or kin not in cue("kin") or line.possessive(first - 1):
        return ""
    if not word.ordinary:
        return "aside" if gap else "kin"
    if word.key in _MODALS:
        return "kin" if _verb_follows(line, last, strictly=True) else ""
    fits = (
        word.first >= 9 - _verb_follows(line, last)
        and not gap
        and line.before(owner) not in _NOT_SUBJECTS
    )
    object_follows = line.after(last) in {"up", "to", "for", "from", "of", *cue("determiners")}
    return "kin" if fits and not object_follows else ""


def _owns(line: Line, n: int) -> bool:
    return line.key(n) in _POSSESSIVES or (line.possessive(n) and not line.word(n).ordinary)


def _acts(line: Line, n: int, lead: str) -> bool:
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
    if line.capital(n):
        addressed = line.gap(n + 1).startswith(",") and line.word(n).first >= 9
        return (
            addressed
            or _verb_follows(line, n)
            or after in ("and", "next", "from")
            or (after == "that" and before in ("was", "is"))
        )
    if after in cue("personal_verbs") and before in ("", "and", "but", "so", "then", "because"):
        return True
    spoken_to = _PERSONAL_OBJECT.search(lead) or before in cue("before_people")
    return bool(spoken_to) and line.word(n).key not in _MODALS and line.word(n).first >= 10


def _is_bare(line: Line, n: int) -> bool:
    """A common first name, in a line typed without capitals, that nothing marks as a word."""
    word, before, after = line.word(n), line.before(n), line.after(n)
    listed = before == "and" and line.word(n - 2).given and not line.word(n - 2).listed
    sloppy = (listed and not line.capital(n - 2)) or line.uncapitalised
    if word.first < max(8, word.lower + 1) or word.key in _MODALS or not sloppy:
        return False
    if (
        before in _BEFORE_VERBS
        or before in cue("determiners", "verbs")
        or word.key in cue("months")
    ):
        return False
    if word.key in cue("abstract"):
        return (
            before in ("", "and", "but")
            and _verb_follows(line, n)
            and not _may_be_abstract(line, n)
        )
    if after in cue("determiners") or after in ("of", "up", "them", "it", "me", "him", "you", "us"):
        return False
    surname = line.word(n + 1)
    ends = not after or after in cue("grammar") or line.possessive(n) or _verb_follows(line, n)
    named = after and not surname.ordinary and not surname.listed
    return bool(ends or named) and (not before or before in cue("grammar", "before_people"))


def _may_be_abstract(line: Line, n: int) -> bool:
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
    return not (near & personal or line.after(n + 1) in cue("of_people") or not line.after(n + 1))


def _verb_follows(line: Line, n: int, *, strictly: bool = False) -> bool:
    after = line.after(n)
    if after in ("always", "never", "still", "just", "also"):
        return _verb_follows(line, n + 1, strictly=True)
    if after in cue("verbs", "personal_verbs"):
        return True
    inflected = after.endswith("ed") and not after.endswith("eed")
    if after.endswith("s") and line.after(n + 1) not in ("are", "were", "have", "would", "for"):
        stems = (after[:-1], after[:-2], after[:-1] + after[-2:-1])  # "drives", but not "homes"
        inflected = max(look_up(f"{stem}ing").lower for stem in stems) >= look_up(after).lower
    if line.key(n) in _MODALS and not strictly and line.asks(n):
        return False  # "Will kids come?"
    return inflected and after not in cue("grammar") and not line.capital(n + 1)


def _stands_alone(line: Line, first: int, last: int) -> bool:
    """ "At Joe's on Friday", where nothing of Joe's is named."""
    after, governed = line.after(last), line.before(first) in _GOVERNORS
    if not after or after in (
        "is",
        "was",
        "has",
        "closed",
        "opened",
        "used",
        "and",
        "or",
        "does",
        "for",
    ):
        return True
    doing = line.before(first) == "at" and after.endswith("ing") and after != "wedding"
    return doing or (governed and after in cue("grammar", "verbs"))  # but not "Joe's a plumber"


def _is_date(line: Line, n: int) -> bool:
    numbered = re.match(r"[ ,.]*'?\d", line.gap(n + 1)) or re.search(r"\d\w* $", line.gap(n))
    listed = cue("months") & {line.key(n + step) for step in (-2, -1, 1, 2)} - {line.key(n), "may"}
    previous = line.key(n - 1) if line.gap(n) in (" ", "-") else ""
    dated = previous in cue("before_dates", "determiners") or previous in ("th", "st", "nd", "rd")
    return bool(numbered or listed or dated or line.after(n) in ("of", "the", "first"))


def _is_drive(line: Line, n: int) -> bool:
    """The "Dr." of "on Alder Dr."."""
    return line.before(n) != "" and line.capital(n - 1) and line.before(n - 1) in ("on", "off")


def _is_chain(line: Line, n: int) -> bool:
    """ "Wendy's", but not "Wendy's son"; a surname is the chain whatever follows."""
    sells = line.after(n) in ("club", "parking", "drive")
    return sells or not line.word(n).given or _stands_alone(line, n, n)
