"""The corrections sheet: the coordinator's last word on a passage."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from heardhere.analysis.meaning.themes import themes_of
from heardhere.errors import Notice
from heardhere.privacy.model import Correction, CutTranscript, Exchange, Passage, Stance
from heardhere.privacy.references import REFERENCE, Finder, lies_within
from heardhere.project.load import Project
from heardhere.project.sheets import NO, YES, Row, read_sheet

SHEET = "corrections"
COLUMNS = {
    "reference": ("reference", "passage", "ref"),
    "withhold": ("withhold", "withheld", "hide"),
    "themes": ("themes",),
    "stance": ("stance",),
    "keep out of summaries": ("keep out of summaries", "leave out of summaries", "no summary"),
    "off topic": ("off topic",),
    "note": ("note", "comment", "reason", "why"),
}
_YES, _NO = (*YES, "1"), (*NO, "0")
MOST_THEMES = 3


def apply_corrections(
    cuts: Sequence[CutTranscript], project: Project
) -> tuple[list[CutTranscript], list[Notice], set[str]]:
    """The corrected interviews, what needs a person, and the ids that must be held back."""
    finder, by_id = Finder(cuts), {cut.id: cut for cut in cuts}
    decided: dict[str, dict[str, Correction | None]] = {}  # None withholds
    notices, held = [], set()
    for row in read_sheet(project, SHEET, COLUMNS, required="reference"):
        if not REFERENCE.search(row["reference"].lower()):
            raise row.error('that is not a reference. Use the passage\'s "Copy reference" button')
        withhold, matches = _answer(row, "withhold"), finder.matches(row["reference"])
        correction = _correction(row, project, Correction())
        row_name = f'The row that starts "{row["reference"][:30]}"'
        for match in matches:
            passages = decided.setdefault(match.interview, {})
            if withhold and match.passage:
                passages.update(dict.fromkeys(passage.id for passage in match.reach))
            elif withhold and not lies_within(row["reference"], by_id[match.interview].withheld):
                held.add(match.interview)
                fix = (
                    f"{row_name} in {row.sheet} withholds a passage that has since been changed. "
                    'If its words are gone, delete the row; if not, mark them "[off the record]" '
                    "in the transcript, then delete the row."
                )
                notices.append(Notice(by_id[match.interview].source.path, fix, left_out=True))
            elif match.passage and (earlier := passages.get(match.passage.id, correction)):
                passages[match.passage.id] = _correction(row, project, earlier)
        if not any(match.passage or withhold for match in matches):
            notices.append(Notice(row.sheet, f"{row_name} matches no passage now. Check it."))
    corrected = [_corrected(cut, decided[cut.id]) if cut.id in decided else cut for cut in cuts]
    return corrected, notices, held


def _corrected(cut: CutTranscript, decided: dict[str, Correction | None]) -> CutTranscript:
    def corrected(passage: Passage) -> Passage:
        return replace(passage, correction=decided.get(passage.id) or passage.correction)

    exchanges = tuple(Exchange(e.prompt, tuple(map(corrected, e.passages))) for e in cut.exchanges)
    withheld = {name for name, correction in decided.items() if correction is None}
    return replace(cut, exchanges=exchanges).without(withheld)


def _correction(row: Row, project: Project, earlier: Correction) -> Correction:
    """A later row adds to an earlier one about the same passage."""
    stance = next((s for s in get_args(Stance) if row["stance"].lower().startswith(s)), None)
    if row["stance"] and not stance:
        raise row.error(f'"{row["stance"]}" is not a stance. Write praise, concern, wish or none')
    keep_out, off_topic = _answer(row, "keep out of summaries"), _answer(row, "off topic")
    return Correction(
        themes=_themes(row, project) if row["themes"] else earlier.themes,
        stance=stance or earlier.stance,
        in_summary=earlier.in_summary if keep_out is None else not keep_out,
        on_topic=earlier.on_topic if off_topic is None else not off_topic,
    )


def _themes(row: Row, project: Project) -> tuple[str, ...]:
    themes = themes_of(project.settings)
    known = {name.lower(): theme.id for theme in themes for name in (theme.id, theme.name)}
    # Whole names first, since a name may hold a comma or "and".
    names = "|".join(map(re.escape, sorted([*known, "none", "and"], key=len, reverse=True)))
    words = re.findall(rf"(?:{names})(?!\w)|\w+", row["themes"].lower())
    chosen = dict.fromkeys(known.get(w, w) for w in words if w in known or w not in ("none", "and"))
    if unknown := [name for name in chosen if name not in known.values()]:
        choices = ", ".join(theme.id for theme in themes)
        raise row.error(f'"{unknown[0]}" is not a theme. Choose from {choices}, or write none')
    if len(chosen) > MOST_THEMES:
        raise row.error(f"a passage can have up to {MOST_THEMES} themes. Take some out")
    return tuple(chosen)


def _answer(row: Row, column: str) -> bool | None:
    cell = row[column].lower().rstrip(".!")
    if cell and cell not in (*_YES, *_NO, column):
        raise row.error(f'"{row[column]}" under "{column}" is unclear. Write yes or no')
    return cell not in _NO if cell else None
