"""Whether a sentence makes sense to a stranger, as a score from 0 to 1.

Each fault multiplies the score. Some are in the sentence itself. Others are words that point
back, which are no fault where what they point to is shown too.
"""

import math
import re
from collections.abc import Iterator

from heardhere.analysis.language.model import CLEAR
from heardhere.analysis.language.opinion import is_request
from heardhere.analysis.language.words import HIDDEN, PERSON, Sentence
from heardhere.analysis.meaning.themes import DEFAULT_THEMES
from heardhere.text.word_lists import word_set

COMFORTABLE = 38  # words; a longer spoken sentence has usually lost its way

_FLAWS = [
    (re.compile(pattern, re.IGNORECASE), score)
    for pattern, score in [
        (r"\?\W*$", 0.25),
        (r"(?:[-–—…,;:]|\.\s?\.)\W{0,3}$|^\W{0,2}[-–—….]", 0.2),  # broken off, or taken up again
        (r"^\[(?!name)", 0.5),  # the typist's words
        (r"--|[–—]", 0.7),
        (r"…|\.\s?\.", 0.5),
        (r"[,:] [\"“]", 0.55),  # a scrap of dialogue
        (r"[\[(<*][^\])>*]{0,20}(?:inaud|unintel|indec|indist|unclear|unknown|omitted|\?)", 0.3),
    ]
]
_ABOUT_THE_INTERVIEW = re.compile(
    r"\b(?:(?:tape|voice|the|that|your|this) recorder|(?:is|are) (?:it|this|that|we|you) "
    r"(?:thing )?(?:on|recording|taping)|(?:being|start|stop|started|stopped) record(?:ed|ing)"
    r"|(?:the|this|that) (?:tape|microphone|mic|recording|transcript|release form|consent form)"
    r"|(?:on|off) (?:the record|tape)|end of tape|this interview|(?:your|good|next|that) question"
    r"|thanks? (?:you|for)|can you hear me|my name is|i (?:do not|don't|can't) (?:remember|recall)"
    r"|(?:you|we|i)(?:'ve| have| had| haven't)? mention(?:ed)?|(?:you|don't) ask(?:ed)? me"
    r"|(?:going to|gonna|may|might) sound|i wanted to tell you"
    r"|i forg[eo]t (?:wh|his|her|the name)\w*)\b"
)
# A question that lost its mark, or words once said to somebody else
_TO_SOMEBODY = re.compile(
    r"^(?:wh\w+|how) (?:did|do|does|can|could) \b|\b(?:i|we) (?:want|expect|need|told) you\b"
)
_MUTTERING = re.compile(
    r"\b(?:u[hm]+|you know,|i mean,|like,|you see,|i don't know|and so forth|or whatever"
    r"|(?:as|like) i (?:said|say|told|mentioned)|(\w+(?: \w+)?),? \1\b)(?!\w)"
)
_OPENERS = word_set("well oh and but so now um uh okay actually see")
_REPLIES = word_set("yes yeah yep no nope right sure exactly absolutely probably maybe definitely")
_FOLLOWERS = word_set(
    "because which who or then also plus anyway otherwise instead besides except however therefore"
    " second third another other same neither nor finally again later meanwhile afterwards both"
    " like"
)
_CONDITIONS = word_set("if with while when whenever although though unless until since ever to")
_RELATIVES = word_set("who that which")
_VERB_GROUP = re.compile(r"V[RV]*")
_ASIDE = re.compile(
    r"at any rate|for (?:instance|example)|not really|on the other|in other words"
    r"|the (?:second|third|other) (?:is|was)|there (?:was|were) (?:a|one)\b|as far as"
)
_COMPARING = word_set("though also too either same latter former else other others another such")
_SHE = word_set("she her hers herself")
_HE = _SHE | word_set("he him his himself")
_THEY = word_set("they them their theirs 'em")
_THAT = word_set("that this these those")
_THERE = word_set("there")
_WHERE = word_set("in at into near behind")
_AFTER_NOUN = re.compile(r"D[AN]*N$")  # "the garden there is lovely"
_POINTERS = _HE | _THEY | _THAT | _THERE | {"it", "its", "one", "ones"}
_SAYING = word_set("said says asked told")
_MEN = word_set(
    "father dad daddy papa son brother husband grandfather grandpa grandson uncle nephew man boy"
    " guy fellow"
)
_WOMEN = word_set(
    "mother mom mum mama momma daughter sister wife grandmother grandma granddaughter aunt niece"
    " woman girl lady"
)
_ROLES = word_set(
    """cousin kid child baby friend neighbor neighbour person somebody teacher doctor nurse mayor
    governor president senator principal pastor preacher minister owner landlord tenant boss chief
    officer driver librarian coach manager lawyer judge sheriff partner"""
)
_PEOPLE = _MEN | _WOMEN | _ROLES
_GROUPS = word_set(
    """people everybody everyone somebody nobody family council county city town state government
    school library company plant church clinic hospital board department police crew staff union
    committee store mill"""
)
_THEME_NOUNS = {word for theme in DEFAULT_THEMES for word in theme.words}
_HERE_AND_NOW = word_set(
    "town city county state country community area place neighborhood year day week summer winter"
    " spring fall morning"
)
_ONE_IN_TOWN = _GROUPS | _HERE_AND_NOW | _THEME_NOUNS | word_set("world weather future past")
_IN_A_SERIES = word_set("second third other next same rest latter")
_SPECIFYING = word_set("of on at in for by that who where i we you over from")
_DEFINITE = re.compile(r"D[ANP]*[NS]")
_BE = word_set("is are was were 's 're be been ai isn't used has have had will would 'll 'd should")
# "it is hard to", "it would be nice if", "it takes an hour to": this "it" points to nothing
_EMPTY_IT = re.compile(
    r"it (?!\S+ (?:\S+ )?(?:going|prior|because|close|next|due|supposed|\w+ed to) )"
    r"(?:(?:'s|is|was|'d be|would be) (?:[\w']+ ){1,4}?(?:to|that|if|when|how|for \w+ to) "
    r"|(?:takes|took|seem\w*|rain\w*|snow\w*|comes to|feels like) )"
)
_SUBJECT_AND_VERB = re.compile(r"[NSPU@CDG][^.]*V|[NSP@]\..*\.R*V")
# A question that yes or no would answer, or a remark, makes nothing of a fragment that follows.
_OPEN_QUESTION = word_set(
    """what where why which how tell describe favorite favourite hope hopes change worries concerns
    anything comments"""
)


def stands_alone(sentence: str) -> bool:
    """Judged by each word's usual kind, so no model is loaded."""
    return clarity(Sentence(sentence))[0] >= CLEAR


def clarity(
    sentence: Sentence, before: Sentence | None = None, *, reply: bool = False
) -> tuple[float, float]:
    """The score with nothing around it, and after `before`, which is a question for a `reply`."""
    lower = [token.lower() for token in sentence.tokens]
    if not any(word.content for word in sentence.words):
        return 0.0, 0.0
    own = math.prod(_flaws(sentence, lower))
    leaning = math.prod(_leanings(sentence, lower))
    pointing = math.prod(_pointers(sentence, lower, None))
    alone = own * leaning * pointing
    if before is None:
        return alone, alone
    if pointing < 1:
        pointing = math.prod(_pointers(sentence, lower, before))
    leaning = max(leaning, _fitness_to_lean_on(before, sentence)) if reply else math.sqrt(leaning)
    return alone, max(alone, own * pointing * leaning)


def _fitness_to_lean_on(question: Sentence, reply: Sentence) -> float:
    if set(reply.lemmas) <= set(question.lemmas):
        return 0.0  # an echo
    lower = [token.lower() for token in question.tokens]
    return openness(lower) * min(1, 25 / len(lower))


def openness(question: list[str]) -> float:
    """1 for a question, as lower-case tokens, that can head whatever is said in answer to it."""
    heading = len(question) < 9 and not {".", "?", "!"}.intersection(question[-1:])
    about_somebody = _HE.intersection(question) or _THEY.intersection(question)
    return (1.0 if heading or _OPEN_QUESTION.intersection(question) else 0.55) * (
        0.6 if about_somebody else 1.0
    )


def _flaws(sentence: Sentence, lower: list[str]) -> Iterator[float]:
    text = sentence.text.lower().replace("’", "'")
    yield min(1.0, COMFORTABLE / (text.count(" ") + 1)) ** 2
    if not text.endswith(".") or "." in sentence.kinds[:-1]:
        yield from (score for pattern, score in _FLAWS if pattern.search(text))
        if (text.count('"') + text.count("“") + text.count("”")) % 2:
            yield 0.2
        elif text[0] in '"“' and text[-1] in '"”':
            yield 0.5  # somebody else's words
        if _SAYING.intersection(lower):
            yield 0.6  # a scrap of a story
    if _ABOUT_THE_INTERVIEW.search(text):
        yield 0.05
    if _TO_SOMEBODY.search(text):
        yield 0.4
    yield 0.85 ** len(_MUTTERING.findall(text))
    yield 0.7 ** lower.count(HIDDEN)
    if PERSON in lower:  # "my son [name]" tells who it is; "[name] ran for office" does not
        yield 0.85 ** lower.count(PERSON) * (1.0 if _PEOPLE.intersection(lower) else 0.6)


def _leanings(sentence: Sentence, lower: list[str]) -> Iterator[float]:
    """Signs that it completes a thought that began earlier."""
    kinds = sentence.kinds
    first = next((n for n, t in enumerate(lower) if t not in _OPENERS and kinds[n] != "."), 0)
    if first:
        yield 0.8 if lower[0] in ("but", "so") else 0.9
    if lower[first] in _FOLLOWERS or (lower[first] in _REPLIES and kinds[first + 1 :][:1] == "."):
        yield 0.5
    finite = _clause_kinds(sentence, lower)
    headless = finite[first] == "V" or not _SUBJECT_AND_VERB.search(finite)
    if headless and not is_request(sentence):
        yield 0.3
    elif lower[first] in _CONDITIONS and len(_VERB_GROUP.findall(finite)) < 2:
        yield 0.3  # "If there's a job."
    elif _only_describes(finite, lower):
        yield 0.35
    if _ASIDE.match(" ".join(lower[first : first + 3])):
        yield 0.6
    if (terms := len(kinds) - sentence.content_kinds.count("-")) < 3:
        yield 0.35 * terms
    yield from _unintroduced(sentence, lower, first)
    if _COMPARING.intersection(lower):
        yield 0.75


def _only_describes(finite: str, lower: list[str]) -> bool:
    """As in "The people who packed up and left", whose verbs all belong to the "who"."""
    verb = finite.find("V")
    if not any(lower[n] in _RELATIVES and finite[n - 1] in "NSP" for n in range(1, verb)):
        return False
    return sum(lower[group.start() - 1] != "and" for group in _VERB_GROUP.finditer(finite)) < 2


def _clause_kinds(sentence: Sentence, lower: list[str]) -> str:
    """With "there" as a possible subject, and no verb in "to work"."""
    return "".join(
        "U" if token == "there" else "O" if (previous, kind) == ("to", "V") else kind
        for previous, token, kind in zip(["", *lower], lower, sentence.kinds, strict=False)
    )


def _unintroduced(sentence: Sentence, lower: list[str], first: int) -> Iterator[float]:
    """Any town has "the library", but "the girls" and "the door" belong to a story."""
    for phrase in _DEFINITE.finditer(sentence.kinds):
        start, head = phrase.start(), phrase.end() - 1
        if lower[start] != "the" or "P" in phrase[0]:
            continue
        lemma, following = sentence.words[head].lemma, lower[head + 1 : head + 2]
        if lower[start + 1] in _IN_A_SERIES:
            yield 0.5 if start == first else 0.8
        elif (
            head == start + 1
            and lemma not in _ONE_IN_TOWN
            and not _SPECIFYING.intersection(following)
        ):
            yield 0.55 if start == first or lower[head] in _PEOPLE else 0.95


def _pointers(sentence: Sentence, lower: list[str], before: Sentence | None) -> Iterator[float]:
    """A score for each kind of word that points to something that is not there."""
    faults: dict[str, float] = {}
    for place in [n for n, token in enumerate(lower) if token in _POINTERS]:
        kinds = sentence.kinds[:place] + (before.kinds if before else "")
        nouns = sentence.content_kinds[:place] + (before.content_kinds if before else "")
        earlier = {*lower[:place], *map(str.lower, before.tokens if before else ())}
        token, named = lower[place], "N" in nouns or "P" in nouns
        if token in ("him", "them") and not before and len(_VERB_GROUP.findall(kinds)) < 2:
            faults[token] = 0.3  # it cannot be the subject of its own verb
        elif token in _HE:
            if "@" not in kinds and not earlier & _PEOPLE - (_MEN if token in _SHE else _WOMEN):
                faults["he"] = 0.6 if kinds[:2] == "PP" else 0.15
        elif token in _THEY:
            if "S" not in nouns and not (token in ("they", "their") and earlier & _GROUPS):
                faults["they"] = 0.7 if "P" in nouns else 0.5 if named else 0.4
        elif token in _THAT:
            score = _pointing_that(sentence, lower, place, named or "S" in nouns)
            faults["that"] = min(faults.get("that", 1.0), math.sqrt(score) if before else score)
        elif token in _THERE:
            exists = _BE.intersection(lower[place + 1 : place + 3]) and not _AFTER_NOUN.search(
                sentence.kinds[:place]
            )
            where = _WHERE.intersection(earlier)
            if not (exists or (named and where) or (before and named)):
                faults["there"] = 0.35
        elif token in ("one", "ones"):
            if not named and "S" not in nouns and not _counts_something(sentence, lower, place):
                faults["one"] = 0.5
        elif not _EMPTY_IT.match(" ".join(lower[place : place + 9])):
            people = sum(token in _PEOPLE for token in earlier)
            thing = nouns.count("N") + nouns.count("P") > people
            doubt = 0.5 if sentence.kinds[place - 1 : place] == "I" else 0.85  # "part of it"
            faults.setdefault("it", 0.3 if not thing else 1.0 if before else doubt)
    return iter(faults.values())


def _pointing_that(sentence: Sentence, lower: list[str], place: int, after_noun: bool) -> float:
    kinds = sentence.kinds
    previous, following = kinds[place - 1 : place], kinds[place + 1 : place + 2]
    if lower[place] == "that" and previous and previous in "NSPC@":
        return 1.0  # "a job that pays"
    if lower[place] == "that" and previous and previous in "VGAR" and following in tuple("UDPS@I"):
        return 1.0  # "I think that we"
    if following and following in "NSAP":
        here = lower[place] in ("this", "these") and _HERE_AND_NOW.intersection(
            word.lemma for word in sentence.words[place + 1 : place + 3]
        )
        return 1.0 if here else 0.55 if after_noun else 0.45
    return 0.45 if after_noun else 0.3


def _counts_something(sentence: Sentence, lower: list[str], place: int) -> bool:
    following = sentence.kinds[place + 1 : place + 2]
    return following in ("N", "A", "C") or lower[place + 1 : place + 2] == ["of"]
