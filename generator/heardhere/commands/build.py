"""heardhere build"""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from heardhere.commands.console import say, say_notices, working
from heardhere.commands.options import CacheFolder, Config, Corpus, Jobs
from heardhere.errors import writing_to
from heardhere.text.phrasing import count

if TYPE_CHECKING:
    from heardhere.project.load import Project


def build(
    corpus: Corpus = None,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="SITE", help="Where to build.  [default: site]"),
    ] = None,
    config: Config = None,
    cache: CacheFolder = None,
    jobs: Jobs = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Exit with 1 if any file was left out.")
    ] = False,
) -> None:
    """Build the site from the transcripts.

    Example: heardhere build "My interviews" -o site
    """
    from heardhere.project.load import load_project

    project = load_project(config, corpus=corpus, site=output, cache=cache, recall=False)
    left_out = build_and_report(project, jobs)
    say(f'Open {project.site / "index.html"} in a browser, or run "heardhere serve".')
    if strict and left_out:
        raise typer.Exit(1)


def build_and_report(project: "Project", jobs: int | None = None) -> int:
    """Gives the number of files that were left out."""
    started = time.perf_counter()
    from heardhere.build import build_site

    with working(project, jobs) as workers, writing_to(project.site):
        report = build_site(project, workers)
    say_notices(report.notices)
    left_out = len({notice.path for notice in report.notices if notice.left_out})
    say(
        f"Built {count(report.interviews, 'interview')} ({count(report.passages, 'passage')}, "
        f"{count(report.words, 'word')}) in {time.perf_counter() - started:.1f} seconds; "
        f"{count(left_out, 'file')} left out."
    )
    return left_out
