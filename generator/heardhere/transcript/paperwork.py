"""Knows a project's own papers by their stock phrases, whatever they are called.

A resident may use any of these phrases, and a form may print many above its answers. So a file is
paperwork only when they run all through it, and nobody speaks between them.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from heardhere.text.word_lists import word_set
from heardhere.transcript.cues import has_question
from heardhere.transcript.dates import MONTH
from heardhere.transcript.lines import Line
from heardhere.transcript.people import role_word
from heardhere.transcript.runons import is_addressed
from heardhere.transcript.words import FIRST_PERSON, plain, words_of

_DAY = r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?"
# What is printed for a reader
_PRINTED = {
    "call list": r"\d{3}[-. ]\d{4}|0\d{3,4} \d{3} ?\d{3,4}|\w@\w+|www|https?"
    r"|(?:people|names|who|time|still|need) to (?:call|contact|reach|interview)"
    r"|left (?:a )?(?:message|msg)|voice ?mail|no answer|call(?:ed)? (?:back|after|before|again)"
    r"|e-?mailed|follow up|(?:re)?scheduled|confirmed|referred by|not interested|wrong number",
    "schedule": rf"^{_DAY}\b(?= *$|[ ,.]+(?:\w+\.? )?\d).{{0,8}}?|\d\d?(?::\d\d)? ?[ap]\.?m"
    r"|tb[acd]|(?:can|to) cover|shifts? (?:open|\d)|time slots?"
    rf"|{MONTH}\.? \d\d?(?:st|nd|rd|th)?",
    "form": r"please (?:answer|return|print|write|circle|check|tick|fill|complete|sign|use)"
    r"|(?:wrong|right) answers|this (?:form|sheet|page|survey|questionnaire)|all that apply"
    r"|(?:circle|check|tick) one|your (?:answers|responses)|office use|in your own words"
    r"|thank(?:s| you)(?: \w+ much)? for (?:agreeing|taking|your)|(?:should|will) take about"
    r"|examples? (?:might|could|include)|all (?:the|my|our) questions",
    "guide": r"probes?|open-ended|ice ?breaker|warm[- ]?up|introduce yourself|thank them"
    r"|(?:ask|let|tell|remind|give|encourage) them|ask (?:about|for|if|why)|if (?:they|needed|time)"
    r"|^(?:try to|make sure|be sure|remember to|skip|avoid|listen for|explain|offer to|encourage)"
    r"|(?:do not|dont) interrupt|take notes|eye contact|batteries"
    r"|^(?:start|begin|end|finish|close) (?:by|with|each)|^(?:never|always) (?:ask|say|use|argue)"
    r"|turn (?:on|off) (?:the|your)|quiet (?:spot|room)|interviewing",
    "consent": r"i (?:agree to|consent|understand that|have read|confirm|authori[sz]e)|hereby"
    r"|undersigned|voluntary|participation|permission to|withdraw|at any time|confidential\w*"
    r"|signature|by signing|liab(?:le|ility)|all rights|copyright|warrant(?:y|ies)|licen[sc]e[ds]"
    r"|(?:release|consent) forms?|known risks|(?:may|will) be (?:used|recorded|kept|asked)",
    "flyer or letter": r"(?:share|sharing|tell|hear) (?:us )?your (?:story|stories|ideas|voice)"
    r"|hear from you|join us|(?:all|everyone|kids)(?: are| is)? welcome|open to (?:all|the public)"
    r"|you(?:re| are) invited|refreshments|rsvp|sign up|more info(?:rmation)?|contact us"
    r"|volunteers (?:needed|wanted)|^dear|^sincerely|regards|enclosed|attached|immediate release"
    r"|(?:sponsored|hosted|presented) by|(?:stop by|visit) our|(?:and|come) tell us|admission"
    r"|^(?:from|to|cc|subject)(?=:)|^(?:hi|hello) \w+(?=,$)|^(?:thanks|cheers|best)(?=,(?: \w+)?$)",
}
# What papers are about, and a resident may talk about too
_BUSINESS = {
    "minutes": r"call(?:ed)? to order|seconded|motion (?:to|carried|passed)|adjourn\w*|quorum"
    r"|(?:old|new|other) business|next (?:meeting|steps)|action items?|agenda|treasurers?"
    r"|minutes (?:of|from|were|approved)|^(?:present|absent|apologies|regrets)(?=:)|reported that"
    r"|steering|attendees|tabled|timeline|discussion (?:of|on|about)|welcomed everyone|went over"
    r"|(?:will|to) (?:draft|send|book|email|contact|circulate|look into)|deadline"
    r"|(?:it was|the (?:group|committee|board)) (?:agreed|decided|discussed)",
    "invoice": r"invoice|receipt|bill(?:ed)? to|(?:sub)?total(?=:| due| [$£€])|payable|payment"
    r"|(?:amount|balance) due|\d[\d,]*\.\d\d|qty|reimburse\w*",
    "report": r"grant(?:ee|s)?(?!:)|funders?|funds|budget|outcomes|objectives|deliverables"
    r"|findings|outreach|(?:final|interim|progress|annual) report|report(?:ing)? (?:to|period)|stakeholders"
    r"|residents (?:named|said|told|mentioned)",
    "any": r"(?:the|this|our) project|interview(?:s|ers|ees)|(?:an|each|be) interview(?:ed)?"
    r"|volunteers|recorders?|transcri(?:be|pts?|ption)|coordinator|storytellers?|participants"
    r"|listening sessions|upload|audio|folder|spreadsheet",
}
_PHRASE = re.compile(rf"\b(?:{'|'.join((_PRINTED | _BUSINESS).values())})\b")
_OF_BUSINESS = re.compile("|".join(_BUSINESS.values()))
_QUOTED = re.compile(r'["“][^"“”]*["”]')
_REACH = 200  # characters that one stock phrase can mark as paperwork
_LONG_TALK = 30  # labelled turns, which no paper has
_SAMPLE = 80  # lines

OPINION = word_set(
    "like likes liked love loves loved hate hates dislike dislikes enjoy enjoys miss misses wish "
    "wishes hope hopes think thinks thought feel feels felt believes worry worries worried "
    "remember remembers lived lives grew born favorite favourite best worst proud"
)


def is_paperwork(header: Sequence[Line], lines: Sequence[Line], name: str) -> bool:
    """`lines` have their roles, and some are answers."""
    if sum(bool(line.speaker) for line in lines) > _LONG_TALK:
        return False
    spoken = [line for line in lines if line.role != "note"][:_SAMPLE]
    answers = [line for line in spoken if line.role == "respondent"]
    statements = [
        line for line in spoken if line.role == "respondent" or not has_question(line.text)
    ]
    if 3 * sum(map(_is_stock, statements)) < len(statements):
        return False
    texts = [name, *map(_as_typed, (*header, *lines[:_SAMPLE]))]
    if len({phrase for text in texts for phrase in _phrases(text)}) < 3:
        return False
    personal = sum(_is_personal(line) and not _is_stock(line) for line in answers)
    return 4 * personal <= len(answers) and not _is_answered(spoken, len(answers))


def _is_answered(spoken: Sequence[Line], answers: int) -> bool:
    """Whether most questions get a real reply. In minutes, a question is a rare thing."""
    pairs = [
        (line, after)
        for line, after in pairwise(spoken)
        if (line.role, after.role) == ("interviewer", "respondent") and has_question(line.text)
    ]
    if 2 * len(pairs) < answers:
        pairs = [pair for pair in pairs if is_addressed(pair[0].text)]
    return 2 * sum(_is_a_reply(*pair) for pair in pairs) >= len(pairs) > 0


def _is_a_reply(question: Line, line: Line) -> bool:
    said = words_of(line.text)
    if line.text.endswith("?") or (FIRST_PERSON.isdisjoint(said) and said[:1] == ["you"]):
        return False
    business = all(map(_OF_BUSINESS.fullmatch, _phrases(line.text)))
    return not _is_stock(line) or (business and not _is_stock(question))


def _as_typed(line: Line) -> str:
    """What was taken for a label may be "Total due" or "Sat May 6"."""
    return (
        f"{line.speaker}: {line.text}"
        if line.speaker and not role_word(line.speaker)
        else line.text
    )


def _phrases(text: str) -> list[str]:
    return [match[0] for match in _PHRASE.finditer(plain(text[:1200]))]


def _is_stock(line: Line) -> bool:
    return len(_phrases(_as_typed(line))) * _REACH >= min(len(line.text), 1200)


def _is_personal(line: Line) -> bool:
    """Reports quote residents, and guides say what to say, so quotations do not count."""
    said = words_of(line.text if line.text[0] in '"“' else _QUOTED.sub("", line.text))
    return not (FIRST_PERSON.isdisjoint(said) and OPINION.isdisjoint(said))
