"""Tells interviews from what else lands in the folder: notes, blank forms and coding sheets."""

import re
from collections.abc import Sequence
from itertools import pairwise

from heardhere.read.model import Paragraph
from heardhere.text.word_lists import word_set
from heardhere.transcript import words
from heardhere.transcript.cues import asks, has_question
from heardhere.transcript.lines import Line, table_rows
from heardhere.transcript.paperwork import OPINION, is_paperwork, names_a_resident
from heardhere.transcript.runons import is_addressed
from heardhere.transcript.sequence import chance_alone
from heardhere.transcript.topics import names_a_topic
from heardhere.transcript.words import words_of

FEWEST_WORDS = 8  # of a text that answers no question and is still counted

_IF_IT_IS = 'If it is an interview, type "Respondent:" before an answer.'
EMPTY = "It holds no words. Remove it, or put in the copy that has the text."
UNANSWERED = "It has questions but no answers. If it is a blank form, remove it. " + _IF_IT_IS
HEADER_ONLY = "It has a heading but no conversation. Put in the copy that has the text."
CODING_SHEET = (
    "It looks like a coding sheet or a list, not an interview. Move it out of the folder."
)
PAPERWORK = "It reads like the project's paperwork, not an interview. " + _IF_IT_IS
NOTES = "It reads like notes: nobody is asked, and nobody answers. " + _IF_IT_IS

MAYBE = (
    "Nobody is asked anything in it, so it may be notes. It is counted as one resident's answers. "
    'If it is not, remove it, or write "not-interview" under Status in the details sheet.'
)

_THIRD_PERSON = word_set("he she hes shes his her him")
_VOICE = (
    words.FIRST_PERSON
    | words.WE
    | _THIRD_PERSON
    | OPINION
    | word_set(
        "want wants need needs should better worse good bad great nice fewer less too enough lack "
        "fix change concern concerns safe quiet friendly beautiful cheap cheaper expensive nothing "
        "nobody everybody everyone people folks children used they theyre more"
    )
)
_ENGLISH = word_set("the this that and with")
_TOWN = word_set(
    "town city village county community neighbor neighbour neighborhood neighbourhood downtown "
    "family families kid teen youth senior friend home house housing rent renter landlord school "
    "college teacher library job work wage business businesses shop store grocery restaurant "
    "market farm mill factory park parking trail river lake beach mountain tree pool playground "
    "sport football baseball road street sidewalk pothole traffic bus buses train bike crime "
    "police drug hospital doctor clinic health church churches festival parade fair music art "
    "history council mayor tax taxes water internet year building"
)
_PROJECT_TALK = word_set(
    "agenda audio batteries budget codes coding deadline email flyer flyers interviewer "
    "interviewers interviews meeting recorder recorders recording recordings releases spreadsheet "
    "stories storytellers team themes transcribe transcribed transcript transcripts upload "
    "volunteers"
)
_CODING = word_set(
    "code codes coder coding theme themes category excerpt excerpts tally tag tags tone"
)
_PAPERWORK = re.compile(
    r"\b(?:agenda|(?<!\d )minutes|to-? ?do|instructions?|guide(?:lines)?|checklist|schedule"
    r"|template|read ?me"
    r"|sign[- ]?(?:in|up)|(?:meeting|planning|training|team|committee) notes|codes|coding|codebook"
    r"|(?:release|consent) form|flyer|mtg|action items|press release"
    r"|tips|themes|roster|protocol|script|calendar|invoice|contacts|prospects|tally"
    r"|cheat sheet|value statements"
    r"|(?:call|contact|phone|mailing) list"
    r"|(?:people|who) to (?:call|ask|contact|interview|talk to))\b",
    re.IGNORECASE,
)
_GROUP = re.compile(
    r"\b(?:focus group|group (?:interview|discussion)|participants|attend(?:ing|ees)|interviewees"
    r"|(?:each|both|any|all|either|rest) of you|you (?:two|both)|go around"
    r"|anyone else|anybody else)\b",
    re.IGNORECASE,
)


def is_coding_sheet(paragraphs: Sequence[Paragraph]) -> bool:
    """Mostly a table, whose columns are not those of a conversation."""
    tabled = [paragraph for paragraph in paragraphs if paragraph.cell]
    if sum(len(p.text) for p in tabled) <= 0.7 * sum(len(p.text) for p in paragraphs):
        return False
    rows = table_rows(tabled)
    names = [words_of(cell[0].text) for cell in rows[0]]
    headings = {word for name in names if len(name) <= 3 for word in name}
    if headings & {"speaker", "question", "questions", "answer", "response", "interviewer"}:
        return False
    if len(names) > 1 and headings & _CODING:
        return True
    wide = sum(len(row) > 3 for row in rows) > len(rows) / 2
    return wide and not any(asks(cell[0].text) for row in rows for cell in row)


def objection(header: Sequence[Line], lines: Sequence[Line], name: str) -> str | None:
    """Why it is no interview, or MAYBE, which leaves it one. `lines` have their roles."""
    spoken = [line for line in lines if line.role != "note"]
    answers = [line for line in spoken if line.role == "respondent"]
    if not answers:
        return UNANSWERED if spoken else HEADER_ONLY
    insisted = any(line.speaker == "Respondent" for line in answers)
    if not insisted and is_paperwork(header, lines, name.replace("_", " ")):
        return PAPERWORK
    if any(line.speaker and line.confidence == 1 for line in answers):
        return None
    if len({line.speaker for line in spoken} - {None}) > 1:
        return None
    if _is_unanswered(spoken):
        return UNANSWERED
    said = words_of(" ".join(line.text for line in answers)[:20_000])
    personal = _share(said, words.FIRST_PERSON)
    about_the_project = len(_PROJECT_TALK.intersection(said)) > 1 and (
        _share(said, _PROJECT_TALK) > 0.04
    )
    of_another = sum(map(_THIRD_PERSON.__contains__, said))
    written_up = of_another > max(2, len(said) / 40) and not about_the_project
    headings_of_minutes = [
        line.text for line in spoken if line.text.lower().startswith("action item")
    ]
    opening = spoken[:1] if spoken[0].text.endswith("?") else spoken  # an answer is no title
    first = [line.text for line in (*header, *opening)[:2] if len(line.text) < 80]
    first = [text for text in first if words.FIRST_PERSON.isdisjoint(words_of(text))]
    title = " ".join([name.replace("_", " "), *first, *headings_of_minutes])
    answered = sum(
        _is_prompt(line) and after.role == "respondent" for line, after in pairwise(spoken)
    )
    headings = sum(
        line.role == "interviewer"
        and (
            "listed" in after.marks - line.marks
            or (names_a_topic(line) and after.role == "respondent" and not names_a_topic(after))
        )
        for line, after in pairwise(spoken)
    )
    if _PAPERWORK.search(title):
        asked = sum(
            line.role == "interviewer" and after.role == "respondent" and is_addressed(line.text)
            for line, after in pairwise(spoken)
        )
        tabled = any("column 2" in line.marks for line in spoken)  # excerpts, in a sheet
        if (asked >= 2 and (personal or not about_the_project)) or (
            personal > 0.02 and len(said) > 60
        ):
            return None
        return (
            MAYBE
            if written_up or (personal > 0.04 and not (tabled or about_the_project))
            else PAPERWORK
        )
    if _has_no_voice(spoken) and not names_a_resident(header, name):
        return NOTES
    if answered > len(spoken) // 12 or max(answered, headings) >= 3:
        return None
    if personal > 0.012:
        return None if len(answers) < len(spoken) else MAYBE
    return NOTES if about_the_project or len(said) < FEWEST_WORDS else MAYBE


def _has_no_voice(spoken: Sequence[Line]) -> bool:
    """Whether it is English in which nobody asks, nobody judges, and a town never comes up."""
    # A single line may be all that somebody wrote on a card.
    if len(spoken) == 1 or any(has_question(line.text) for line in spoken):
        return False
    said = words_of(" ".join(line.text for line in spoken)[:20_000])
    voiced = sum(word in _VOICE or word.removesuffix("s") in _TOWN for word in said)
    english = not _ENGLISH.isdisjoint(said) or (
        2 * sum(word in words.common_words() for word in said) > len(said)
    )
    return english and voiced <= len(said) // 120


def _share(said: Sequence[str], kind: frozenset[str]) -> float:
    return sum(map(kind.__contains__, said)) / max(len(said), 1)


def _is_unanswered(spoken: Sequence[Line]) -> bool:
    questions = [
        n for n, line in enumerate(spoken) if line.role == "interviewer" and has_question(line.text)
    ]
    if not questions:
        return False
    replies = [line.text for line in spoken[questions[0] :] if line.role == "respondent"][:200]
    real = [
        text
        for text, chance in zip(replies, chance_alone(replies), strict=True)
        if not (chance > 0.5 and (has_question(text) or text.lower().startswith("thank")))
        and not text.endswith(":")
    ]
    spoke_first = sum(len(line.text) for line in spoken[: questions[0]]) > 600
    return len(real) <= (len(questions) - 1) // 6 and sum(map(len, real)) < 80 and not spoke_first


def _is_prompt(line: Line) -> bool:
    set_apart = line.text.endswith(":") or bool(line.marks & {"bold", "italic", "number"})
    return line.role == "interviewer" and (set_apart or has_question(line.text))


def is_group(header: Sequence[Line], lines: Sequence[Line]) -> bool:
    speakers = {line.speaker for line in lines if line.role == "respondent"}
    named = speakers - {None, "Respondent", "Interviewee", "R", "A"}
    if named:
        return len(named) > 1
    addressed = sum(
        bool(_GROUP.search(line.text)) for line in lines[:60] if line.role == "interviewer"
    )
    return addressed > 1 or any(_GROUP.search(line.text) for line in header)
