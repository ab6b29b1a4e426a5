"""All that can be learnt from one file alone. This is the slow half of the stage, and is cached."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from heardhere.read.model import Part, SourceFile
from heardhere.transcript import consent, kinds, people
from heardhere.transcript.cast import Expected, cast_lines
from heardhere.transcript.consent import Refusal
from heardhere.transcript.cues import asks
from heardhere.transcript.dates import Readings, choose_date, dates_in
from heardhere.transcript.habits import with_plain_labels
from heardhere.transcript.header import named_in
from heardhere.transcript.ids import outline
from heardhere.transcript.labels import take_labels
from heardhere.transcript.lines import Line, lines_of
from heardhere.transcript.model import Status, Turn
from heardhere.transcript.notes import is_write_up, mark_notes, mark_signed_notes
from heardhere.transcript.pairing import paired
from heardhere.transcript.roles import (
    Guesses,
    guess,
    join_turns,
    overall_confidence,
    settle,
)
from heardhere.transcript.runons import cut_run_ons
from heardhere.transcript.second_thoughts import second_thoughts
from heardhere.transcript.sections import Section, sections
from heardhere.transcript.shingles import Shingles, shingles_of
from heardhere.transcript.times import mark_unheard, without_stamps
from heardhere.transcript.words import FIRST_PERSON, SECOND_PERSON, words_of

_DATED = re.compile(r"\b(?:date(?: of interview)?:|today is|today['’]?s date is).{6,40}", re.I)
_FOR_ALL = re.compile(r"\b(?:all|any|none|these|releases|either|neither)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Draft:
    """One interview, or a file that is none, before the other files have had their say."""

    path: str
    part: int | None
    status: Status
    problem: str | None
    outline: str  # what its id is made from
    shingles: Shingles
    digest: str = ""  # the same for two drafts with the same words
    header: tuple[Turn, ...] = ()
    turns: tuple[Turn, ...] = ()
    confidence: float = 1.0
    lines: tuple[Line, ...] = ()  # kept only while some roles are guesses
    guesses: Guesses | None = None
    group: bool = False
    surveyed: bool = False
    date: Readings = frozenset()
    refusals: tuple[Refusal, ...] = ()
    respondents: tuple[str, ...] = ()  # as the header or a survey names them
    names: tuple[str, ...] = ()
    margins: tuple[str, ...] = ()
    fields: tuple[tuple[str, str], ...] = ()


def draft_file(file: SourceFile, interviewer: str, date_order: str) -> tuple[Draft, ...]:
    """One draft for each interview in the file. `interviewer` is from the details sheet."""
    if file.failure or not any(part.paragraphs for part in file.parts):
        problem = file.problem if file.failure else file.problem or kinds.EMPTY
        return (Draft(file.path, None, file.failure or "empty", problem, "", shingles_of(())),)
    found = [(part, section) for part in file.parts for section in _sections(part)]
    # A refusal at the top of a file of several interviews may speak for them all.
    top = consent.refusals_in((line.text for line in found[0][1].header), "its header")
    shared = [refusal for refusal in top if _FOR_ALL.search(refusal.wording)]
    return tuple(
        _draft(
            file.path, n if len(found) > 1 else None, part, section, interviewer, date_order, shared
        )
        for n, (part, section) in enumerate(found, 1)
    )


def _sections(part: Part) -> list[Section]:
    lines = lines_of(part.paragraphs)
    if kinds.is_coding_sheet(part.paragraphs):
        return [Section([], lines)]
    if not any(line.role == "respondent" for line in lines):
        texts = without_stamps([line.text for line in lines])
        lines = [
            line if text is line.text else line._replace(text=text, lead=0)
            for line, text in zip(lines, texts, strict=True)
            if text
        ]
    return paired(sections(lines))


def _draft(
    path: str,
    number: int | None,
    part: Part,
    section: Section,
    interviewer: str,
    date_order: str,
    shared: list[Refusal],
) -> Draft:
    surveyed = any(line.role == "respondent" for line in section.body)
    expected = Expected(people.listed_names(interviewer), *named_in(section.header))
    labelled = take_labels(with_plain_labels(mark_signed_notes(section.body)), expected.everyone)
    preamble = _preamble_length(labelled)
    header, labelled = section.header + labelled[:preamble], labelled[preamble:]
    lines = cast_lines(labelled, expected)
    if not surveyed:
        lines = cut_run_ons(mark_notes(lines))
        lines = [line._replace(text=mark_unheard(line.text)) for line in lines]
    guesses = guess(lines)
    settled = settle(lines, guesses)
    name = PurePosixPath(path).stem
    if not header and not lines:
        status: Status = "empty"
        problem: str | None = (
            "Its row has no answers. Nothing needs doing." if number else kinds.EMPTY
        )
    else:
        problem = None if surveyed else kinds.objection(header, settled, name)
        problem = kinds.CODING_SHEET if kinds.is_coding_sheet(part.paragraphs) else problem
        status = "interview" if problem in (None, kinds.MAYBE) else "not-interview"
    fields = dict(part.fields)
    above = [line.text for line in header]
    notes = [line.text for line in lines if line.role == "note"]
    ends = (line.text[:400] for line in (*section.body[:12], *section.body[-4:]))
    dated = [match[0] for text in ends if (match := _DATED.search(text))]
    shingles = shingles_of(settled)
    speakers = {line.speaker for line in lines}
    respondents = part.names if surveyed else tuple(expected.respondents[:10])
    return Draft(
        path,
        number,
        status,
        problem,
        outline(line.text for line in section.body),
        shingles,
        hashlib.sha256(
            shingles.hashes.tobytes() + repr((respondents, fields)).encode()
        ).hexdigest(),
        header=tuple(Turn("note", text, header=True) for text in above),
        turns=join_turns(settled),
        confidence=overall_confidence(settled),
        lines=tuple(lines) if guesses else (),
        guesses=guesses,
        group=kinds.is_group(header, settled),
        surveyed=surveyed,
        date=_date(
            fields.get("Date", ""),
            above + dated,
            part.margins,
            "" if surveyed else path,
            date_order,
        ),
        refusals=(
            *_refusals(path, above, notes, part, lines),
            *second_thoughts(above, settled),
            *(shared if number != 1 else ()),
        ),
        respondents=respondents,
        names=(*part.names, *_other_spellings(labelled, speakers)),
        margins=part.margins,
        fields=tuple(field for field in part.fields if field[0] not in ("Date", "Consent")),
    )


def _preamble_length(lines: list[Line]) -> int:
    """In a labelled file, what stands above the first label is header, unless it is talk."""
    first = next((n for n, line in enumerate(lines) if line.speaker), 0)
    if len({line.speaker for line in lines} - {None}) < 2 and len(lines) > first + 1:
        return 0
    if sum(bool(line.speaker) for line in lines) < first / 4:
        return 0
    written_up = False
    for number, line in enumerate(lines[:first]):
        written_up = written_up or is_write_up(line.text)
        personal = not written_up and not (FIRST_PERSON | SECOND_PERSON).isdisjoint(
            words_of(line.text)
        )
        if (personal or line.text.endswith("?")) and not consent.is_about_consent(line.text):
            return number
    return first


def _date(
    field: str, header: list[str], margins: tuple[str, ...], path: str, order: str
) -> Readings:
    stated = sorted(header, key=lambda text: "date" not in text[:20].lower())
    file = PurePosixPath(path)
    # A page's footer often dates the form or the printout, so it comes last.
    texts = [field, *stated, file.stem, *(text for text in margins if "©" not in text)]
    return choose_date(readings for text in texts for readings in dates_in(text, order))


def _refusals(
    path: str, header: list[str], notes: list[str], part: Part, lines: list[Line]
) -> list[Refusal]:
    joined = consent.answered_below([*header, *(line.text for line in lines)], len(header))
    # A record of consent may follow a line that ended the header; an answer to a question is talk.
    opening = [
        line.text
        for before, line in zip(["", *(line.text for line in lines)], lines[:6], strict=False)
        if not line.role and not asks(before) and len(line.text) < 400
    ]
    remarks = filter(consent.is_about_consent, (*notes, *opening, *part.margins))
    asides = sorted({f"{line.speaker} {line.aside}" for line in lines if line.aside})
    refusals = [
        *consent.refusals_in((*header, *joined), "its header"),
        *(r for r in consent.refusals_in((*remarks, *asides), consent.NOTED) if r.clear),
        *consent.refusals_in(PurePosixPath(path).with_suffix("").parts, "its file name"),
    ]
    for name, value in part.fields:
        if name == "Consent" and (answer := consent.answer_of(value)) != "yes":
            refusals.append(Refusal(value or "(blank)", "its consent column", answer))
    return refusals


def _other_spellings(labelled: list[Line], speakers: set[str | None]) -> list[str]:
    """Labels that were merged into a fuller one are still names to hide."""
    labels = {line.speaker for line in labelled if line.speaker} - speakers
    return sorted(s for s in labels if len(s) > 3 and not people.role_word(s))
