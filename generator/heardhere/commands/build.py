"""heardhere build"""

import time
from pathlib import Path
from typing import Annotated

import typer

from heardhere.commands.console import say, say_notices, working
from heardhere.commands.options import CacheFolder, Config, Corpus, Jobs
from heardhere.text.phrasing import count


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
    started = time.perf_counter()
    from heardhere.build import build_site
    from heardhere.project.load import load_project

    project = load_project(config, corpus=corpus, site=output, cache=cache, recall=False)
    with working(project, jobs) as workers:
        report = build_site(project, workers)
    say_notices(report.notices)
    left_out = sum(notice.left_out for notice in report.notices)
    say(
        f"Built {count(report.interviews, 'interview')} ({count(report.passages, 'passage')}, "
        f"{count(report.words, 'word')}) in {time.perf_counter() - started:.1f} seconds; "
        f"{count(left_out, 'file')} left out."
    )
    say(f'Open {project.site / "index.html"} in a browser, or run "heardhere serve".')
    if strict and left_out:
        raise typer.Exit(1)
