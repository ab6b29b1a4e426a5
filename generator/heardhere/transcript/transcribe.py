"""The transcript stage from end to end: each file alone, then what the files say of each other."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace

from heardhere.errors import Notice
from heardhere.project.load import Project
from heardhere.read.details import read_details
from heardhere.read.folder import details_sheets
from heardhere.read.model import SourceFile
from heardhere.transcript import kinds
from heardhere.transcript.consent import Refusal, silence
from heardhere.transcript.dates import choose_date
from heardhere.transcript.details import SHEET, Details, match_details
from heardhere.transcript.draft import Draft, draft_file
from heardhere.transcript.duplicates import copies
from heardhere.transcript.ids import make_ids
from heardhere.transcript.model import Transcript
from heardhere.transcript.problems import doubt_about, refusal_message
from heardhere.transcript.recurring import Questions
from heardhere.work.workers import Task, Workers


def transcribe(
    files: Sequence[SourceFile], project: Project, workers: Workers
) -> tuple[tuple[Transcript, ...], tuple[Notice, ...]]:
    """One transcript for each interview, and for each file that holds none, in order of path."""
    order = project.settings.corpus.date_order
    sheet = "".join(path.name for path in details_sheets(project)[:1])
    paths = [file.path for file in files if file.problem or not file.failure]
    rows, notices = match_details(read_details(project), paths, sheet, order)
    details = {file.path: rows.get(file.path) or Details() for file in files}
    tasks = [_task(file, details[file.path].interviewer, order) for file in files]
    drafts = [
        _overruled(
            draft, details[draft.path], names_hidden=project.settings.privacy.names == "hide"
        )
        for made in workers.map("Finding the speakers", draft_file, tasks)
        for draft in made
    ]
    groups = _groups(drafts, details)
    first, drafts = drafts, _with_recurring_questions(drafts, groups, details)
    # What seemed a copy may only have shared a form's printed text.
    if any(drafts[n] is not first[n] for group in groups for n in group[1:]) or any(
        old.status != new.status for old, new in zip(first, drafts, strict=True)
    ):
        groups = _groups(drafts, details)
    # An interview has first claim to an id, before its copies and before what is no interview.
    heads = sorted(
        (g[0] for g in groups), key=lambda n: (drafts[n].status != "interview", drafts[n].digest)
    )
    claims = [*heads, *(number for group in groups for number in group[1:])]
    sources = ((drafts[n].path, _which_part(drafts[n]), drafts[n].outline) for n in claims)
    ids = dict(zip(claims, make_ids(sources, project.settings.privacy.key), strict=True))
    transcripts = [
        transcript
        for group in groups
        for transcript in _conclude([drafts[n] for n in group], [ids[n] for n in group], details)
    ]
    return tuple(sorted(transcripts, key=lambda t: (t.path, t.part or 0))), tuple(notices)


def _which_part(draft: Draft) -> str:
    return " ".join(draft.respondents) or draft.digest if draft.part else ""


def _task(file: SourceFile, interviewer: str, date_order: str) -> Task:
    pickled = pickle.dumps(file)  # several times quicker than the repr that is the usual key
    key = (hashlib.sha256(pickled).hexdigest(), interviewer, date_order)
    return Task((file, interviewer, date_order), len(pickled) / 4e6, key=key, owner=file.path)


def _overruled(draft: Draft, details: Details, *, names_hidden: bool) -> Draft:
    """With the details sheet's status, date, consent and columns."""
    refusals = [
        r
        for r in draft.refusals
        if r.answer != "unclear" or not details.consented or draft.surveyed
    ]
    draft = replace(
        draft,
        date=choose_date([details.date, draft.date])
        if not draft.surveyed
        else draft.date or details.date,
        refusals=tuple(
            r for r in refusals + details.refusals if r.answer != "unnamed" or not names_hidden
        ),
        fields=tuple((details.columns | dict(draft.fields)).items()),
    )
    return _overruled_status(draft, details)


def _overruled_status(draft: Draft, details: Details) -> Draft:
    if not details.status or not (draft.turns or draft.header):
        return draft
    if details.status != "interview":
        problem = f'Its status in {SHEET} is "{details.status}". Clear that cell to bring it back.'
        return replace(draft, status=details.status, problem=problem)
    if not any(turn.role == "respondent" for turn in draft.turns):
        return draft
    return replace(draft, status="interview", problem=None)


def _groups(drafts: Sequence[Draft], details: dict[str, Details]) -> list[list[int]]:
    """Each interview's copies, the one to keep first. Any other file is a group of one."""
    spoken = [n for n, draft in enumerate(drafts) if draft.shingles.answering.any()]
    # A file that is no interview still takes part when it refuses consent, for its copies' sake.
    compared = [
        n
        for n in spoken
        if drafts[n].status == "interview"
        or any(refusal.clear for refusal in drafts[n].refusals)
        or drafts[n].problem == kinds.NOTES
    ]
    groups = [[compared[k] for k in group] for group in copies([drafts[n] for n in compared])]
    for group in groups:
        group.sort(
            key=lambda n: (drafts[n].status != "interview", not details[drafts[n].path].status)
        )
    return groups + [[n] for n in sorted(set(range(len(drafts))) - set(compared))]


def _with_recurring_questions(
    drafts: list[Draft], groups: list[list[int]], details: dict[str, Details]
) -> list[Draft]:
    open_to_doubt = (None, kinds.MAYBE, kinds.NOTES, kinds.UNANSWERED)
    wanted = [n for n, d in enumerate(drafts) if d.guesses and d.problem in open_to_doubt]
    if not wanted:
        return drafts
    # A survey counts once, or its questions would outvote every other file.
    corpus = [
        draft.shingles
        for draft in (drafts[group[0]] for group in groups)
        if draft.problem in open_to_doubt and not (draft.surveyed and (draft.part or 1) > 1)
    ]
    questions, drafts = Questions(corpus), list(drafts)
    for number in wanted:
        drafts[number] = _overruled_status(
            questions.reread(drafts[number]), details[drafts[number].path]
        )
    return drafts


def _conclude(
    group: list[Draft], ids: list[str], details: dict[str, Details]
) -> Iterator[Transcript]:
    """The transcripts of one interview's copies. What one copy knows holds for them all."""
    kept = group[0]
    refusals: dict[Refusal, str] = {
        refusal: draft.path
        for draft in reversed(group)
        for refusal in draft.refusals
        # The "Y / N" of a form that is nearly blank says nothing of the one that was filled in.
        if refusal.clear or 2 * len(draft.shingles.hashes) >= len(kept.shingles.hashes)
    }
    withheld = bool(refusals) and silence(kept.turns, list(refusals)) is None
    date = choose_date(
        [*(details[d.path].date for d in group if not d.surveyed), *(d.date for d in group)]
    )
    columns = {name: value for draft in reversed(group) for name, value in draft.fields}
    for draft, name in zip(group, ids, strict=True):
        turns = (refusals and silence(draft.turns, list(refusals))) or draft.turns
        transcript = Transcript(
            draft.path,
            name,
            draft.status,
            draft.header + turns,
            draft.part,
            date=next(iter(date)) if len(date) == 1 else None,
            details=tuple(columns.items()),
            names=(*draft.names, *filter(None, [details[draft.path].interviewer])),
            margins=draft.margins,
            group=draft.group,
            confidence=draft.confidence,
            problem=draft.problem,
        )
        insisted = details[draft.path].status == "interview" and draft.path != kept.path
        if draft is not kept and not insisted:
            transcript = replace(transcript, duplicate_of=kept.path, original_id=ids[0])
        if draft.status != "interview":
            yield replace(transcript, duplicate_of=None)
        elif withheld or (refusals and insisted and turns is draft.turns):
            problem = refusal_message(refusals, draft.path, group=draft.group)
            yield replace(transcript, status="withheld", problem=problem)
        elif transcript.duplicate_of:
            problem = f'It is a copy of "{kept.path}", which is counted. Nothing needs doing.'
            yield replace(transcript, status="duplicate", problem=problem)
        else:
            yield replace(transcript, problem=draft.problem or doubt_about(transcript, date))
