"""heardhere check"""

import json
import sys
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, Annotated

import typer

from heardhere.commands.console import say, say_notices, working
from heardhere.commands.options import CacheFolder, Config, Corpus, Jobs
from heardhere.errors import Notice
from heardhere.text.phrasing import count

if TYPE_CHECKING:
    from heardhere.intake import Intake
    from heardhere.project.load import Project
    from heardhere.publish.review.files import Entry
    from heardhere.transcript.model import Transcript
    from heardhere.work.workers import Workers

ROWS = 15  # of the table; the review has them all


def check(
    corpus: Corpus = None,
    config: Config = None,
    cache: CacheFolder = None,
    jobs: Jobs = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print what was read, names and all, and no review.")
    ] = False,
) -> None:
    """Show how each file was read, and write the private review.

    Exits with 1 when something needs a person.

    Example: heardhere check "My interviews"
    """
    from heardhere.intake import take_in
    from heardhere.project.load import load_project
    from heardhere.publish.review.files import entries_of, tally

    project = load_project(config, corpus=corpus, cache=cache)
    with working(project, jobs) as workers:
        intake = take_in(project, workers)
        try:
            entries = entries_of(intake.transcripts)
            notices = [notice for notice in intake.notices if not notice.left_out]
            doubtful_words = 0
            if not as_json:
                notices, doubtful_words = _review(intake, entries, notices, project, workers)
        finally:
            workers.erase(intake.withheld)
    urgent = [entry for entry in entries if entry.needs_a_person]
    if as_json:
        _print_json(intake.transcripts)
        say_notices(notices)
    else:
        _print_table(urgent)
        say_notices(notices)
        typer.echo(f"{tally(entries)}. {count(len(urgent), 'file needs', 'files need')} a look.")
        if doubtful_words:
            typer.echo(
                f"Among what is left in, {count(doubtful_words, 'word')} could name a person."
            )
        say(f"Open {project.review / 'index.html'} in a browser. It is private: do not publish it.")
    if urgent or notices or doubtful_words:
        raise typer.Exit(1)


def _review(
    intake: "Intake",
    entries: Sequence["Entry"],
    notices: list[Notice],
    project: "Project",
    workers: "Workers",
) -> tuple[list[Notice], int]:
    """Writes the review. Gives all notices, and the number of words that may be names."""
    from heardhere.privacy.protect import protect
    from heardhere.publish.renderer import renderer_for
    from heardhere.publish.review.files import files_review
    from heardhere.publish.review.folder import write_review
    from heardhere.publish.review.names import names_review

    protected = protect(intake, project, workers)
    notices = [*notices, *protected.notices]
    renderer = renderer_for(project)
    write_review(
        project,
        chain(
            files_review(renderer, entries, notices), names_review(renderer, protected.redaction)
        ),
    )
    return notices, len({word for words in protected.redaction.doubts.values() for word in words})


def _print_table(urgent: Sequence["Entry"]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    if not urgent:
        return
    columns = (Column("File", overflow="fold", ratio=2), Column("Read as", ratio=1))
    table = Table(
        *columns, Column("What to do", overflow="fold", ratio=4), box=None, pad_edge=False
    )
    for entry in urgent[:ROWS]:
        table.add_row(entry.name, entry.state, entry.transcript.problem)
    if len(urgent) > ROWS:
        table.caption = f"{len(urgent) - ROWS:,} more are in the review."
    # In a log, each row stays on one line, where it can be searched for.
    width = None if sys.stdout.isatty() else 600
    console = Console(markup=False, emoji=False, highlight=False, width=width)
    with console.capture() as shown:
        console.print(table)
    typer.echo("\n".join(line.rstrip() for line in shown.get().splitlines()))


def _print_json(transcripts: Sequence["Transcript"]) -> None:
    sys.stdout.write('{"files": [')
    for number, transcript in enumerate(transcripts):
        entry = {
            "path": transcript.path,
            **({"part": transcript.part} if transcript.part else {}),
            "status": transcript.status,
            "id": transcript.id,
            "duplicate_of": transcript.duplicate_of,
            "date": transcript.date and transcript.date.isoformat(),
            "confidence": transcript.confidence,
            "problem": transcript.problem,
            "turns": [
                {"role": turn.role, "speaker": turn.speaker, "text": turn.text}
                | ({"withheld": True} if turn.withheld else {})
                for turn in transcript.turns
            ],
        }
        sys.stdout.write(("," if number else "") + "\n" + json.dumps(entry))
    sys.stdout.write("\n]}\n")
