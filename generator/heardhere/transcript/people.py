"""What a label or a header calls somebody: a role, a name, initials or a description."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from heardhere.read.model import Role
from heardhere.text.word_lists import word_set
from heardhere.transcript import words
from heardhere.transcript.words import common_words, words_of

_ASKING = word_set(
    "interviewer facilitator moderator researcher host question questioner q ques qn "
    "i int intv iv mod me listener gatherer"
)
_ANSWERING = word_set(
    "interviewee respondent participant narrator informant subject guest resident storyteller "
    "teller answer response reply a ans r resp p"
)
_OFTEN_MISSPELT = ("interviewer", "interviewee", "respondent", "participant", "facilitator")
_ROLE_LABEL = re.compile(
    r"(?:the |story |male |female |follow ?up )?([a-z]+) ?(\d{0,3}|[a-e]|one|two)"
)
_PERSON = word_set(
    "man woman boy girl male female lady gentleman guy kid child teen teenager "
    "student mother father "
    "mom dad wife husband son daughter friend person speaker voice old yo owner customer neighbor "
    "neighbour volunteer teacher unknown unidentified both all everyone group students grader "
    "grandma grandpa grandmother grandfather sister brother waitress someone audience several"
)
_NOT_IN_A_DESCRIPTION = (
    words.FIRST_PERSON
    | words.WE
    | words.SECOND_PERSON
    | words.QUESTION_WORDS
    | word_set("he she they it is was are were said says told asked goes that thats this for")
)
# What people type before a colon that is nobody's name
_DISCOURSE = word_set(
    "probe probes prompt prompts follow followup read instructions directions "
    "note notes nb ps example examples eg problem problems also first second third "
    "last finally why "
    "what how where when who so and but or yes no ok okay well like plus pro pros con cons likes "
    "dislikes story summary quote comment comments edit update reason reasons because wish wishes "
    "idea ideas value values theme themes topic other good bad best worst part "
    "section one two date "
    "time place location name age address phone email yeah um oh right concern concerns tape side"
)
_PARTICLES = word_set("de del della da di du la le van von der den bin al el and")


@lru_cache(maxsize=4096)
def role_word(label: str) -> tuple[Role, str] | None:
    """The role that a label states, and one spelling of it: "Interviwer #2" is "Interviewer 2"."""
    match = _ROLE_LABEL.fullmatch(" ".join(words_of(label)))
    if not match:
        return None
    word, number = match.groups()
    if len(word) > 7 and word not in _ANSWERING and word not in common_words():
        # "Interviewer" and "Interviewee" differ only at the end, so the end decides.
        nearest = min(_OFTEN_MISSPELT, key=lambda w: (OSA.distance(word, w), w[-1] != word[-1]))
        word = nearest if OSA.distance(word, nearest) <= 2 else word
    if word not in _ASKING and word not in _ANSWERING:
        return None
    numbers_the_question = word in ("q", "a", "question", "answer")
    spelling = word.title() + (f" {number.upper()}" if number and not numbers_the_question else "")
    return "interviewer" if word in _ASKING else "respondent", spelling


def is_short_role(label: str) -> bool:
    """ "R" and "Me" usually state a role, but may be somebody's initial, or either speaker."""
    return role_word(label) is not None and sum(map(str.isalpha, label)) <= 2


def is_description(label: str) -> bool:
    """As in "12 year old girl" and "Woman in red hat"."""
    said = words_of(label)
    return len(said) <= 7 and bool(_PERSON & set(said)) and _NOT_IN_A_DESCRIPTION.isdisjoint(said)


def is_capitalised(text: str) -> bool:
    """Whether it is written as a name is."""
    parts = re.findall(r"[^\W_][\w'’]*", text)
    capital = [not part[0].islower() or part in _PARTICLES for part in parts]
    return 0 < len(parts) <= 6 and all(capital) and parts[0][0].isalpha()


def is_unusual(text: str) -> bool:
    """Whether it holds a word that is not an everyday one, as most names do."""
    return any(word not in common_words() and not word.isdigit() for word in words_of(text))


def could_be_label(label: str) -> bool:
    said = words_of(label)
    if role_word(label) or is_description(label):
        return True
    if said[0] in _DISCOURSE and not (label.isupper() and len(label) <= 3 and label != "OK"):
        return len(said) > 1 and is_capitalised(label) and is_unusual(label)
    lower_name = len(said) <= 2 and not any(word in common_words() for word in said if word[1:])
    return is_capitalised(label) or (lower_name and said[0].isalpha())


def name_words(name: str) -> list[str]:
    return [word for word in words_of(name) if word not in words.TITLES]


def is_short_for(short: str, name: str) -> bool:
    """Whether "Rosa", "Ms. Quintanilla", "Rosa Q." or "RQ" could stand for "Rosa Quintanilla"."""
    few, full = name_words(short), name_words(name)
    titles = [words.TITLES.intersection(words_of(text)) for text in (short, name)]
    if not few or not full or (all(titles) and titles[0] != titles[1]):
        return False
    initials, letters = "".join(word[0] for word in full), "".join(few)
    if len(letters) <= 3 and letters in (initials, initials[0], initials[0] + initials[-1]):
        return True
    return all(word in full or (n > 0 and word in initials) for n, word in enumerate(few))


def is_same_person(one: str, other: str) -> bool:
    return is_short_for(one, other) or is_short_for(other, one)


def is_misspelling(one: str, other: str) -> bool:
    first, second = " ".join(name_words(one)), " ".join(name_words(other))
    if first == second or any(map(str.isdigit, first + second)):
        return False
    return min(len(first), len(second)) > 4 and OSA.distance(first, second) <= 1 + len(first) // 12


def listed_names(text: str) -> list[str]:
    """The people in "Ann Lee (host), Bo Ray and Cy"."""
    parts = re.split(r"[,;/&+]|\band\b", re.sub(r"\([^()]*\)", "", text))
    return [part.strip() for part in parts if any(map(str.isalpha, part))]
