"""The phrases that a project's call lists, minutes, forms, flyers and reports are made of."""

import re

from heardhere.transcript.dates import MONTH
from heardhere.transcript.words import plain

_DAY = r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?"
# What is printed for a reader
_PRINTED = {
    "call list": r"\d{3}[-. ]\d{4}|0\d{3,4} \d{3} ?\d{3,4}|\w@\w+|www|https?"
    r"|(?:people|names|who|time|still|need) to (?:call|contact|reach|interview)"
    r"|left (?:a )?(?:message|msg)|voice ?mail|no answer|call(?:ed)? (?:back|after|before|again)"
    r"|e-?mailed|follow up|(?:re)?scheduled|confirmed|referred by|not interested|wrong number",
    "form": r"please (?:answer|return|print|write|circle|check|tick|fill|complete|sign|use)"
    r"|(?:wrong|right) answers|this (?:form|sheet|page|survey|questionnaire)|all that apply"
    r"|(?:circle|check|tick) one|your (?:answers|responses)|office use|in your own words"
    r"|thank(?:s| you)(?: \w+ much)? for (?:agreeing|taking|your)|(?:should|will) take about"
    r"|examples? (?:might|could|include)|all (?:the|my|our) questions"
    r"|hand (?:this|it) in|when you (?:are done|finish)|draw a (?:picture|map)|questions for",
    "guide": r"probes?|open-ended|ice ?breaker|warm[- ]?up|introduce yourself|thank them"
    r"|(?:ask|let|tell|remind|give|encourage) them|ask (?:about|for|if|why)|if (?:they|needed|time)"
    r"|^(?:try to|make sure|be sure|remember to|skip|avoid|listen for|explain|offer to|encourage)"
    r"|(?:do not|dont) interrupt|take notes|eye contact|batteries"
    r"|^(?:start|begin|end|finish|close) (?:by|with|each)|^(?:never|always) (?:ask|say|use|argue)"
    r"|turn (?:on|off) (?:the|your)|quiet (?:spot|room)|interviewing",
    "consent": r"i (?:agree to|consent|understand that|have read|confirm|authori[sz]e)|hereby"
    r"|undersigned|voluntary|participation|permission to|withdraw|at any time|confidential\w*"
    r"|signature|by signing|liab(?:le|ility)|all rights|copyright|warrant(?:y|ies)|licen[sc]e[ds]"
    r"|(?:release|consent) forms?|known risks|(?:may|will) be (?:used|recorded|kept|asked)"
    r"|i (?:allow|permit|grant|waive)|by taking part|(?:use|share|publish) my (?:\w+ )?"
    r"(?:words|story|photo\w*|name|voice)|my name (?:will|may)|^(?:signed|witness|name and date)$",
    "flyer or letter": r"(?:share|sharing|tell|hear) (?:us )?your (?:story|stories|ideas|voice)"
    r"|hear from you|join us|(?:all|everyone|kids)(?: are| is)? welcome|open to (?:all|the public)"
    r"|you(?:re| are) invited|refreshments|rsvp|sign up|more info(?:rmation)?|contact us"
    r"|volunteers (?:needed|wanted)|^dear|^sincerely|regards|enclosed|attached|immediate release"
    r"|(?:needs?|wants?) your|your (?:story|voice) (?:matters|counts)|(?:find|follow) us on"
    r"|(?:sponsored|hosted|presented) by|(?:stop by|visit) our|(?:and|come) tell us|admission"
    r"|^(?:from|to|cc|subject)(?=:)|^(?:hi|hello) \w+(?=,$)|^(?:thanks|cheers|best)(?=,(?: \w+)?$)",
}
# What papers are about, and a resident may talk about too
_BUSINESS = {
    "schedule": rf"^{_DAY}\b(?= *$|[ ,.]+(?:\w+\.? )?\d).{{0,8}}?|\d\d?(?::\d\d)? ?[ap]\.?m"
    r"|tb[acd]|(?:can|to) cover|shifts? (?:open|\d)|time slots?"
    rf"|{MONTH}\.? \d\d?(?:st|nd|rd|th)?",
    "minutes": r"call(?:ed)? to order|seconded|motion (?:to|carried|passed)|adjourn\w*|quorum"
    r"|(?:old|new|other) business|next (?:meeting|steps)|action items?|agenda|treasurers?"
    r"|minutes (?:of|from|were|approved)|^(?:present|absent|apologies|regrets)(?=:)|reported that"
    r"|steering|attendees|tabled|timeline|discussion (?:of|on|about)|welcomed everyone|went over"
    r"|(?:will|to) (?:draft|send|book|email|contact|circulate|look into)|deadline"
    r"|(?:it was|the (?:group|committee|board)) (?:agreed|decided|discussed)",
    "invoice": r"invoice|receipt|bill(?:ed)? to|(?:sub)?total(?=:| due| [$£€])|payable|payment"
    r"|(?:amount|balance) due|\d[\d,]*\.\d\d|qty|reimburse\w*",
    "report": r"grant(?:ee|s)?(?!:)|funders?|funds|budget|outcomes|objectives|deliverables"
    r"|findings|outreach|(?:final|interim|progress|annual) report|stakeholders"
    r"|report(?:ing)? (?:to|period)"
    r"|residents (?:named|said|told|mentioned)",
    "any": r"(?:the|this|our) project|interview(?:s|ers|ees)|(?:an|each|be) interview(?:ed)?"
    r"|volunteers|recorders?|transcri(?:be|pts?|ption)|coordinator|storytellers?|participants"
    r"|listening sessions|upload|audio|folder|spreadsheet",
}
_PHRASE = re.compile(rf"\b(?:{'|'.join((_PRINTED | _BUSINESS).values())})\b")
_OF_BUSINESS = re.compile("|".join(_BUSINESS.values()))
_REACH = 200  # characters that one phrase can mark as paperwork
_LONGEST = 1200  # characters of a line that are looked at


def phrases_in(text: str) -> list[str]:
    return [match[0] for match in _PHRASE.finditer(plain(text[:_LONGEST]))]


def is_stock(text: str) -> bool:
    return len(phrases_in(text)) * _REACH >= min(len(text), _LONGEST)


def is_only_business(text: str) -> bool:
    """Whether it has stock phrases, but only such as a resident might use."""
    return bool(found := phrases_in(text)) and all(map(_OF_BUSINESS.fullmatch, found))
