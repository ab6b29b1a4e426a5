"""Reads what a header, a file name or a details sheet says about a release.

Wording that is neither a clear yes nor a clear no counts as no.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from heardhere.transcript import people
from heardhere.transcript.model import Turn
from heardhere.transcript.words import common_words, words_of

Answer = Literal["yes", "no", "unclear", "unnamed"]  # the last: yes, but without their name

NOTED, SPOKEN = "a note in it", "its conversation"  # places where a refusal may stand

_TOPIC = r"(?:(?<!press )(?<!work )releases?|consent(?:ed|s)?|permissions?|waivers?)"
_USE = r"(?:publish|use|share|quote|post)(?:e?d|ing)?"
_SUBJECT = re.compile(
    rf"(?<![a-z])(?:{_TOPIC}|(?:ok(?:ay)?|agreed?s?) to {_USE}|(?:can|may) (?:we )?{_USE})(?![a-z])"
)
_FORBIDDEN = re.compile(
    rf"\b(?:(?:do not|dont|not to be|not to|cannot|cant|must not|may not) (?:be )?{_USE}"
    r"(?! (?:\w+ ){0,2}(?:names?|pens?|pencils?|ink)\b)|not for (?:publication|public"
    r"|use|release|sharing)|not released"
    r"|unreleased|opted out)\b"
)
_NO = re.compile(
    r"\b(?:no|n|not|none|non|nope|never|without|w o|false|didnt|doesnt|dont|hasnt|wont|wouldnt"
    r"|declin\w+|refus\w+|denie[ds]|withdr\w+|withh\w+|revoked|unsigned|disagree"
    r"|except)\b|^0$|[✗✘❌]"
)
_HEDGE = re.compile(
    r"\b(?:pending|need(?:s|ed)?|await\w*|waiting|maybe|tbd|tba|missing|lost|unknown|unsure|unclear"
    r"|ask|check|later|will (?:sign|send|get|bring|be)|if|only|but|partial\w*|n a|na"
    r"|until|unless|to be|to come)\b"
)
_YES = re.compile(
    r"\b(?:yes|y|yep|yeah|si|sí|true|ok|okay|signed|given|gave|granted|obtained|received|on file"
    r"|verbal(?:ly)?|oral|written|agree[ds]?|accept\w*|approved|consent(?:ed|s)|i consent|i give"
    r"|attached|done|complete\w*|released|recorded|checked|on tape|have it)\b|^(?:1|x)$|[✓✔☑☒✅]"
)
_HARMLESS = re.compile(
    r"\b(?:no (?:restrictions?|conditions?|limits?|objections?|photos?|pictures?|video|problem)"
    r"|without restrictions?|(?:no|number) \d+)\b"
)
_UNNAMED = re.compile(
    r"\b(?:but |if |only )*(?:(?:no|dont|doesnt|(?:do |does )?not|without|w o) "
    r"(?:(?:want|to|use|my|her|his|their|the|last|real|full) )*names?\b"
    r"|first name only|anonymous(?:ly)?(?: only)?)"
)
# "(Y/N)", and "Y / N" before the answer that was typed after it
_TEMPLATE = re.compile(
    r"\((?:y(?:es)? ?(?:/|or) ?no?|circle one)\)|\by(?:es)? ?/ ?no?(?=[\s:-]+(?:y|yes|n|no)\W*$)",
    re.IGNORECASE,
)
_UNTICKED = re.compile(r"(?:☐|□|\[ ?\]|\( \)) ?(?:yes|no)\b", re.IGNORECASE)
_UNTICKED_AFTER = re.compile(r"\b(?:yes|no) ?(?:☐|□|\[ ?\]|\( \))", re.IGNORECASE)
_FILLER = re.compile(r"\b(?:forms?|status|of|to|the|for|is|was|a|informed|media|interview)\b")
_FIELD_FILLER = re.compile(r"\b(?:signed|given|obtained|received|on file)\b")


@dataclass(frozen=True)
class Refusal:
    wording: str  # as typed; it may name the one speaker whom it concerns
    place: str  # "its header", "its file name", "row 4 of the details sheet"
    answer: Answer

    @property
    def clear(self) -> bool:
        return self.answer == "no"


# Printed terms: "Nothing will be used without your permission", "You may withdraw consent".
_TERMS = re.compile(
    rf"\b(?:{_USE}|reproduc\w+|copied"
    rf"|released?)\b.{{0,80}}\bwithout\b.{{0,30}}\b(?:permission|consent)"
    r"|\byou (?:may|can|are free to) (?:withdraw|refuse|decline)|\brelease (?:your|any)\b"
)
# In a long line, "not" may belong to anything, so it must stand with the release.
_SPELT_OUT = re.compile(
    rf"\b(?:no|without|not|never|didnt|doesnt|dont|hasnt|wont|refus\w+|declin\w+|withdr\w+) "
    rf"(?:(?:to|yet|sign\w*|give\w*|gave|grant\w*|have|get|a|the|his|her|their|us"
    rf"|any) ){{0,4}}{_TOPIC}"
    rf"|{_TOPIC} (?:(?:form|was|is|has|been) ){{0,3}}(?:no|not|never|refused|declined|withdrawn)\b"
)
# "Interviewer: Ann   Release: yes"
_LATER_FIELD = re.compile(r"[^:]{1,30}:.{0,100}?\s(?=(?:Release|Consent)[\w ]{0,12}[:?])")
_ANY_MENTION = re.compile(
    r"releas|consent|permi|waiver|publi|use|shar|quot|post|opted", re.IGNORECASE
)
LONGEST_RECORD = 14  # words
# As a form puts it: "Do you consent to being quoted?"
_ASKED = re.compile(
    r"(?:\d+ )?(?:do you (?:consent|give (?:\w+ ){0,2}(?:consent|permission))"
    r"|(?:do (?:we|i) have your"
    rf" permission|do you agree) (?:to|for) (?:\w+ ){{0,4}}{_USE}|(?:may"
    rf"|can) we {_USE} (?:you|this))"
)


def answer_of(value: str) -> Answer:
    """For a value that stands under the heading Consent."""
    rest, conditions = _UNNAMED.subn(" ", _plain(value))
    if conditions and answer_of(rest) == "yes":
        return "unnamed"
    value = _TEMPLATE.sub(" ", value)
    boxes_first = re.match(r"\s*[☐□☒☑\[(]", value)
    value = (_UNTICKED if boxes_first else _UNTICKED_AFTER).sub(" ", value)
    text = _HARMLESS.sub(" ", _plain(value)).strip()
    if re.search(r"\b(?:y n|yes (?:or )?no|n a)\b", text):
        return "unclear"
    if _NO.search(text) or _FORBIDDEN.search(text):
        return "no"
    if _HEDGE.search(text) or "?" in value:
        return "unclear"
    signed_on = re.fullmatch(r"\d+ \d+ \d+", text)
    return "yes" if _YES.search(text) or signed_on or text in ("consent", "release") else "unclear"


def is_about_consent(line: str) -> bool:
    """Whether a line is the typist's record of a release, and not talk that mentions one."""
    text = _plain(line) if _ANY_MENTION.search(line) else ""
    if not (_SUBJECT.search(text) or _FORBIDDEN.search(text)):
        return False
    if _ASKED.match(text):
        return True
    spoken = not {"i", "im", "you", "your", "we", "my", "they"}.isdisjoint(text.split())
    return not spoken and (
        len(text.split()) <= LONGEST_RECORD or "(" in line or bool(_SUBJECT.match(text))
    )


def statement_in(line: str) -> Answer | None:
    """What a header line or a file name says, or None when it says nothing either way."""
    later = _LATER_FIELD.match(line)
    if later and not _NO.search(_plain(later[0][-12:])) and not _SUBJECT.search(_plain(later[0])):
        line = line[later.end() :]
    text = _plain(line)
    if _TERMS.search(text):
        return None
    if _FORBIDDEN.search(text):
        return "no"
    subject = _SUBJECT.search(text)
    if not subject:
        return None
    field = re.fullmatch(r"([^:?=\t]*)[:?=\t]+(.*)", _TEMPLATE.sub(" ", line))
    if field and _SUBJECT.search(name := _plain(field[1])) and not _NO.search(name):
        # "Release signed: no", up to the next field; one left blank says nothing
        value = re.split(r"(?:\s{2,}|[\t|;,] ?)\w+(?: \w+)?:", field[2])[0]
        if _plain(value):
            return answer_of(value)
        return "unclear" if "?" in line and not _ASKED.match(text) and len(name) < 9 else None
    if answer_of(line) == "unnamed":
        return "unnamed"
    if len(text.split()) > LONGEST_RECORD and not _ASKED.match(text):
        return "no" if _SPELT_OUT.search(text) else None
    if _NO.search(_HARMLESS.sub(" ", text)):
        return answer_of(line) if re.search(r"[☐□\[/]", line) else "no"
    if _HEDGE.search(text) or "?" in line:
        return "unclear"
    if _YES.search(text):
        return "yes"
    rest = _FIELD_FILLER.sub("", _FILLER.sub("", text[subject.end() :])).split()
    return "unclear" if subject.start() == 0 and 0 < len(rest) <= 2 else None


def answered_below(lines: Sequence[str], header: int) -> list[str]:
    """Joins "Release" in the header (the first lines), or a form's question, to a "No" below."""
    return [
        f"{line.rstrip(':?')}: {after}"
        for number, (line, after) in enumerate(pairwise(lines))
        if len(after) < 12 and len(line) < 300 and answer_of(after) == "no"
        and (_ASKED.match(_plain(line)) or (number < header and is_about_consent(line)))
    ]  # fmt: skip


def refusals_in(lines: Iterable[str], place: str) -> list[Refusal]:
    answers = ((line[:2000], statement_in(line[:2000])) for line in lines)
    return [Refusal(line, place, said) for line, said in answers if said and said != "yes"]


def silence(turns: Sequence[Turn], refusals: Sequence[Refusal]) -> tuple[Turn, ...] | None:
    """The turns with each refusing speaker's withheld. None when the whole interview must be."""
    speakers = {turn.speaker for turn in turns if turn.role == "respondent"}
    known = sorted(speaker for speaker in speakers if speaker and _is_a_name(speaker))
    if len(known) < len(speakers):  # some words could be anybody's
        return None
    silenced: set[str] = set()
    for refusal in refusals:
        names = _names_in(refusal.wording)
        matches = [[s for s in known if people.is_same_person(s, name)] for name in names]
        if not matches or not all(matches):
            return None
        silenced.update(speaker for match in matches for speaker in match)
    if silenced == speakers:
        return None
    # A guess at who speaks next to their words may have been wrong, so that goes too.
    return tuple(
        replace(turn, withheld=True)
        if turn.speaker in silenced or (turn.role == "interviewer" and not turn.speaker)
        else turn
        for turn in turns
    )


def _plain(text: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)  # NoRelease
    return " ".join(words_of(text) + re.findall("[✓✔☑☒✅✗✘❌]", text))


def _is_a_name(speaker: str) -> bool:
    return not people.role_word(speaker) and not people.is_description(speaker)


def _names_in(wording: str) -> list[str]:
    """Whom a refusal concerns. In "Ann, Bo (no release), Cy" and "yes, except Bo", only Bo."""
    if marked := re.findall(r"([^,;:()]+)[(\[]([^()\[\]]*)[)\]]", wording):
        concerned = [who for who, note in marked if statement_in(note) in ("no", "unclear")]
        shared = any(re.search(r"\b(?:both|all|either|neither)\b", note) for _, note in marked)
        if concerned:
            wording = "" if shared else ",".join(concerned)
    wording = re.split(r"\b(?:except|but not)\b", wording, flags=re.IGNORECASE)[-1]
    runs = re.findall(r"[^\W\d_a-z][\w'’.-]*(?: [^\W\d_a-z][\w'’.-]*)*", wording)
    kept = (" ".join(w for w in run.split() if not _is_wording(w)) for run in runs)
    return [re.sub(r"['’]s\b", "", name) for name in kept if name]


def _is_wording(word: str) -> bool:
    text = _plain(word)
    frequent = common_words().get(text, 999) < 60
    return frequent or any(p.fullmatch(text) for p in (_SUBJECT, _NO, _YES, _FILLER))
