"""The private review of files and speakers: a list, worst first, and a page for each transcript."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from heardhere.errors import Notice
from heardhere.publish.renderer import File, Renderer
from heardhere.text.phrasing import count
from heardhere.transcript.model import DOUBTFUL, Status, Transcript
from heardhere.transcript.problems import needs_a_person

# Worst first, with what each is called.
STATES: dict[Status, str] = {
    "unreadable": "Not read",
    "not-interview": "Not an interview",
    "empty": "Empty",
    "withheld": "Withheld",
    "ignored": "Ignored",
    "interview": "Interview",
    "duplicate": "Copy",
}


@dataclass(frozen=True)
class Entry:
    transcript: Transcript
    needs_a_person: bool

    @property
    def name(self) -> str:
        return self.transcript.name

    @property
    def state(self) -> str:
        transcript = self.transcript
        if transcript.status == "interview" and transcript.confidence < 0.995:
            return f"Interview, {transcript.confidence:.0%} sure"
        return STATES[transcript.status]

    @property
    def page(self) -> str | None:
        """None where there is nothing to show, or the words must not be shown."""
        shown = self.transcript.status in ("interview", "not-interview") and self.transcript.turns
        return f"files/{self.transcript.id}.html" if shown else None


def entries_of(transcripts: Sequence[Transcript]) -> list[Entry]:
    """Worst first. Lock files and other clutter are left out."""
    entries = [
        Entry(t, needs_a_person(t)) for t in transcripts if t.problem or t.status != "ignored"
    ]
    order = list(STATES)
    return sorted(
        entries,
        key=lambda e: (
            not e.needs_a_person,
            order.index(e.transcript.status),
            e.transcript.confidence,
        ),
    )


def tally(entries: Sequence[Entry]) -> str:
    """As in "38 interviews; left out: 2 copies, 1 withheld"."""
    counts = Counter(entry.transcript.status for entry in entries)
    left_out = [
        count(counts[status], "copy", "copies")
        if status == "duplicate"
        else f"{counts[status]:,} {state.lower()}"
        for status, state in STATES.items()
        if counts[status] and status != "interview"
    ]
    interviews = count(counts["interview"], "interview")
    return f"{interviews}; left out: {', '.join(left_out)}" if left_out else interviews


def files_review(
    renderer: Renderer, entries: Sequence[Entry], notices: Sequence[Notice]
) -> Iterator[File]:
    """index.html, and the pages under files/."""
    yield renderer.page(
        "index.html", "review/files.html", entries=entries, notices=notices, tally=tally(entries)
    )
    shown = [entry for entry in entries if entry.page]
    for entry, following in zip(shown, [*shown[1:], None], strict=False):
        assert entry.page
        yield renderer.page(
            entry.page,
            "review/transcript.html",
            entry=entry,
            following=following,
            doubtful_below=DOUBTFUL,
        )
