"""heardhere check"""

import json

import typer

from heardhere.commands.console import working
from heardhere.commands.options import CacheFolder, Config, Corpus


def check(
    corpus: Corpus = None,
    config: Config = None,
    cache: CacheFolder = None,
    as_json: bool = typer.Option(False, "--json"),
) -> None:
    """Show how each file was read."""
    from heardhere.intake import take_in
    from heardhere.project.load import load_project

    project = load_project(config, corpus=corpus, cache=cache)
    with working(project) as workers:
        intake = take_in(project, workers)
    files = [
        {"path": t.path, "status": t.status, "id": t.id, "turns": [vars(u) for u in t.turns]}
        for t in intake.transcripts
    ]
    print(json.dumps({"files": files}))
