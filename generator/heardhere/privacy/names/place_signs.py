"""The turns of phrase that show a place, a shop or a date: "grew up in X", "X street"."""

import re

from heardhere.privacy.names.grammar import heads_clause
from heardhere.privacy.names.lexicon import cue, is_listed_place
from heardhere.privacy.names.line import Line
from heardhere.privacy.names.signs import Sign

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
    r"|liv(?:e|es|ed|ing)(?: out| over| up| down)? at|(?:resident|native|citizen|mayor)s? of"
    r"|(?:mov|relocat)(?:e|es|ed|ing)(?: back| here| out| up| down)? (?:to|from))\s$",
    re.IGNORECASE,
)
_STREET = re.compile(  # "we live off Ford", "the corner of Main and Grant"
    r"\b(?:(?:live[sd]?|living|house|grew up)(?: (?:over|out|up|down|right|just))? o(?:n|ff|ff of)"
    r"|(?:corner|intersection) of(?: \w+ and)?|main and)\s$",
    re.IGNORECASE,
)
_ATTENDED = re.compile(
    r"\b(?:graduat\w+ from|degree from|(?:transfer(?:ring)?|scholarship) to"
    r"|(?:school|college|student|freshman|sophomore|junior|senior|enrolled|accepted|stud\w+"
    r"|teach\w*|taught|shop\w*|job|work\w*) at)\s$",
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
_GOVERNORS = frozenset(
    {"at", "to", "from", "by", "near", "behind", "past", "like", "love", "miss", "of", "into", "or"}
)
_BORN = frozenset({"was", "is", "married", "born"})


def place_sign(line: Line, first: int, last: int) -> Sign:
    following = line.after(last)
    if first == last and line.key(first) in cue("months") and _is_date(line, first):
        return "date"
    if first == last and line.key(first) in cue("peoples") and _is_label(line, first):
        return "label"
    if (
        line.key(first - 1) in ("st", "saint")
        and line.word(first).given
        and line.gap(first) in (" ", ". ")
    ):
        return "lower place" if line.possessive(last) or not line.capital(first - 1) else ""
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
        word = line.word(first)
        verb |= (
            word.given
            and word.first >= 10 > word.town
            and heads_clause(line, first)
            and following not in cue("shops", "roads")
        )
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
    if _STREET.search(said) or (following == "and" and line.after(last + 1) == "main"):
        return "lower place"
    if _ATTENDED.search(said) and following not in cue("kin", "families") and following != "and":
        return "lower place"
    if not line.capital(first) and _is_inside_place(line, first, last):
        return "lower place"
    if lead[1] == "at" and not _AT_SOMEBODY.search(said):
        return "located" if following == "and" else "venue"
    if lead[1] in ("old", "new", "used", "big") and lead[0] in ("a", "an") and not following:
        return "venue"  # "an old Ford"
    if lead[1] in ("the", "a", "an"):  # but not "the Ash committee" or "she was an Ash"
        alone = following in cue("grammar", "verbs") or not following
        if alone and lead[1] != "the":
            return "" if lead[0] in _BORN else "venue"
        return "located" if alone else ""
    return "located" if _LOCATED.search(said) and not _AT_SOMEBODY.search(said) else ""


def _is_label(line: Line, n: int) -> bool:
    """ "A good Christian", where no Christian is meant by name."""
    if line.possessive(n) or line.before(n) in cue("kin") or line.before(n) == "named":
        return False
    adjective = line.word(n - 1).ordinary and line.before(n) not in cue("grammar")
    return line.before(n - adjective) in ("a", "an") or line.before(n) in ("raised", "very")


def _is_inside_place(line: Line, first: int, last: int) -> bool:
    """The "york" of "new york"."""
    key = " ".join(line.key(n) for n in range(first, last + 1))
    return line.before(first) in cue("prefixes") and is_listed_place(f"{line.before(first)} {key}")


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


def _is_chain(line: Line, n: int) -> bool:
    """ "Wendy's", but not "Wendy's son"; a surname is the chain whatever follows."""
    sells = line.after(n) in ("club", "parking", "drive")
    return sells or not line.word(n).given or _stands_alone(line, n, n)
