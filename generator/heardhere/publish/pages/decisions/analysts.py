"""Every passage with its themes and stance, as a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from heardhere.collection.collect import Collection
from heardhere.publish.formats.spreadsheet import to_csv
from heardhere.publish.renderer import File, interview_url
from heardhere.text.phrasing import short_question

ROWS_A_FILE = 80_000  # GitHub refuses a file of over 100 MiB

_COLUMNS = (
    *("interview", "passage", "question", "question id", "text", "themes", "stance", "sentiment"),
    *("corrected", "group interview", "date", "link"),
)


def passage_sheets(collection: Collection, *, in_order: bool) -> Iterator[File]:
    """Without `in_order`, an interview's rows do not show in which order it was spoken."""
    details = sorted({name for i in collection.interviews for name, _ in i.transcript.details})
    rows = _rows(collection, details, in_order)
    for number in count(1):
        if not (part := list(islice(rows, ROWS_A_FILE))):
            return
        name = "passages" if number == 1 else f"passages-{number}"
        yield File(f"data/{name}.csv", to_csv([(*_COLUMNS, *details), *part]))


def _rows(
    collection: Collection, details: Sequence[str], in_order: bool
) -> Iterator[tuple[object, ...]]:
    asked = {a: question.id for question in collection.findings.questions for a in question.answers}
    for interview in collection.interviews:
        transcript, known = interview.transcript, dict(interview.transcript.details)
        for passage, meaning in interview.published(in_order=in_order):
            corrected = passage.correction.themes is not None or passage.correction.stance
            yield (
                interview.id,
                passage.id,
                short_question(passage.question, 400),
                asked.get((interview.id, passage.id), ""),
                passage.text,
                "; ".join(meaning.themes),
                meaning.stance,
                round(meaning.sentiment, 2),
                "yes" if corrected else "no",
                "yes" if transcript.group else "no",
                transcript.period or "",
                interview_url(interview.id, passage.id),
                *(known.get(name, "") for name in details),
            )
